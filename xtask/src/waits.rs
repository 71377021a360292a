//! How long one waits for the score of every move, with Kinrow's opening book and beside peers.

use std::io::{BufRead, BufReader, Write};
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Context, Result, ensure};

use crate::program::{build_kinrow, file_name};

/// An easy position, asked first so that no solver's start-up is counted.
const WARM_UP: &str = "44455554221";

#[derive(clap::Args)]
pub struct Waits {
    /// A file of positions, one a line
    file: PathBuf,
    /// The path of a solver that, given -a, prints `POSITION SCORE...` at once for each line; may be repeated
    #[arg(long = "peer", value_name = "PATH")]
    peers: Vec<PathBuf>,
    /// Use only the first N lines
    #[arg(long, value_name = "N")]
    lines: Option<usize>,
}

impl Waits {
    /// Fails if any score differs.
    pub fn run(self) -> Result<()> {
        let text =
            std::fs::read_to_string(&self.file).with_context(|| self.file.display().to_string())?;
        let positions: Vec<&str> = text.lines().take(self.lines.unwrap_or(usize::MAX)).collect();
        ensure!(!positions.is_empty(), "there are no positions");
        let mut kinrow = Command::new(build_kinrow()?);
        kinrow.args(["solve", "connect4", "-", "--threads", "1"]);

        println!(
            "| Milliseconds | Mean | Median | 99th percentile | Worst |\n|---|---|---|---|---|"
        );
        let mut first_answers = None;
        for mut solver in [kinrow].into_iter().chain(self.peers.iter().map(Command::new)) {
            let name = file_name(solver.get_program().as_ref());
            let (answers, mut waits) =
                ask_each(solver.arg("-a"), &positions).context(name.clone())?;
            let expected: &Vec<String> = first_answers.get_or_insert_with(|| answers.clone());
            for (answer, expected) in answers.iter().zip(expected) {
                ensure!(answer == expected, "{name} says {answer:?}, and kinrow {expected:?}");
            }
            waits.sort_by(f64::total_cmp);
            let mean = waits.iter().sum::<f64>() / waits.len() as f64;
            let [median, high, worst] =
                [50, 99, 100].map(|percent| waits[(waits.len() * percent).div_ceil(100) - 1]);
            println!("| {name} | {mean:.2} | {median:.2} | {high:.1} | {worst:.1} |");
        }
        Ok(())
    }
}

/// Each position's answer, and the milliseconds that it took.
fn ask_each(solver: &mut Command, positions: &[&str]) -> Result<(Vec<String>, Vec<f64>)> {
    let mut child = solver.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
    let mut stdin = child.stdin.take().context("no pipe to the solver")?;
    let mut answers =
        BufReader::new(child.stdout.take().context("no pipe from the solver")?).lines();
    let mut ask = move |position: &str| -> Result<(String, f64)> {
        let start = Instant::now();
        stdin.write_all(format!("{position}\n").as_bytes())?;
        let answer = answers.next().with_context(|| format!("no answer to {position}"))??;
        Ok((answer, start.elapsed().as_secs_f64() * 1e3))
    };
    let asked = ask(WARM_UP).and_then(|_| positions.iter().map(|position| ask(position)).collect());
    drop(ask);
    child.wait()?;
    asked
}
