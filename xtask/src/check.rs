//! The time and memory of `kinrow check` on a CS50 module with alpha-beta.

use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use serde_json::Value as Json;

use crate::program::{build_kinrow, peak_megabytes};
use crate::race::cpu_seconds_of_children;

const MODULE: &str =
    concat!(env!("CARGO_MANIFEST_DIR"), "/../crates/cli/tests/command/check/bots/lecture.py");
const MOST_SECONDS: f64 = 30.0;
const MOST_MEGABYTES: f64 = 200.0;
const POSITIONS_IN_PLAY: u64 = 4520;

#[derive(clap::Args)]
pub struct Check {
    /// The program to measure [default: a release build]
    #[arg(long, value_name = "PROGRAM")]
    kinrow: Option<PathBuf>,
}

impl Check {
    /// Fails unless every position is checked within the time and the memory.
    pub fn run(self) -> Result<()> {
        let mut command = Command::new(self.kinrow.map_or_else(build_kinrow, Ok)?);
        // The usual limit would keep the time down by leaving positions out.
        command.args(["check", MODULE, "--json", "--limit", "10m"]).stdout(Stdio::piped());
        let (start, cpu_before) = (Instant::now(), cpu_seconds_of_children()?);
        let (mut child, mut peak) = (command.spawn()?, 0.0f64);
        while child.try_wait()?.is_none() {
            peak = peak.max(peak_of_family(child.id()));
            std::thread::sleep(Duration::from_millis(20));
        }
        let (seconds, cpu) =
            (start.elapsed().as_secs_f64(), cpu_seconds_of_children()? - cpu_before);
        let report: Json = serde_json::from_slice(&child.wait_with_output()?.stdout)?;
        let tried = &report["trials"]["minimax"]["tried"];
        println!("| Positions for `minimax` | Time | CPU | Peak memory |\n|---|---|---|---|");
        println!("| {tried} | {seconds:.1} s | {cpu:.1} s | {peak:.0} MB |");
        ensure!(
            report["ok"] == true && *tried == POSITIONS_IN_PLAY,
            "the check was wrong: {report}"
        );
        ensure!(peak > 0.0, "only Linux tells the peak");
        ensure!(seconds < MOST_SECONDS, "it took over {MOST_SECONDS} s");
        ensure!(peak < MOST_MEGABYTES, "it took over {MOST_MEGABYTES} MB");
        Ok(())
    }
}

/// The peaks of a process and of its children, added up.
fn peak_of_family(parent: u32) -> f64 {
    let is_of_family = |&process: &u32| {
        let status = std::fs::read_to_string(format!("/proc/{process}/status"));
        process == parent || status.is_ok_and(|text| text.contains(&format!("\nPPid:\t{parent}\n")))
    };
    let entries = std::fs::read_dir("/proc").into_iter().flatten().flatten();
    let processes = entries.filter_map(|entry| entry.file_name().to_str()?.parse().ok());
    processes.filter(is_of_family).filter_map(peak_megabytes).sum()
}
