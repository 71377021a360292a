//! Solvers side by side. A peer is any program that reads one position a line and prints `POSITION SCORE`.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, bail, ensure};

use crate::program::{build_kinrow, file_name};

#[derive(clap::Args)]
pub struct Race {
    /// Files of `POSITION` or `POSITION SCORE` lines
    #[arg(required = true)]
    files: Vec<PathBuf>,
    /// The path of a solver to race, set up for one thread and no book; may be repeated
    #[arg(long = "peer", value_name = "PATH", required = true)]
    peers: Vec<PathBuf>,
    /// Use only the first N lines of each file
    #[arg(long, value_name = "N")]
    lines: Option<usize>,
    /// Take turns this many times, and report each solver's best time
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..))]
    rounds: u32,
}

impl Race {
    /// Fails if any score differs, or if a peer is faster on any file.
    pub fn run(self) -> Result<()> {
        let mut kinrow = Command::new(build_kinrow()?);
        kinrow.args(["solve", "connect4", "-", "--no-book", "--threads", "1"]);
        let mut solvers: Vec<Command> =
            [kinrow].into_iter().chain(self.peers.iter().map(Command::new)).collect();

        let names: Vec<String> =
            solvers.iter().map(|solver| file_name(solver.get_program().as_ref())).collect();
        println!("| CPU seconds | {} | Fastest peer / kinrow |", names.join(" | "));
        println!("|---|{}---|", "---|".repeat(names.len()));
        let mut lost = Vec::new();
        for file in &self.files {
            let seconds =
                self.race(file, &mut solvers).with_context(|| file.display().to_string())?;
            let ratio = seconds[1..].iter().copied().fold(f64::INFINITY, f64::min) / seconds[0];
            let times: Vec<String> =
                seconds.iter().map(|seconds| format!("{seconds:.2}")).collect();
            println!("| `{}` | {} | {ratio:.1} |", file_name(file), times.join(" | "));
            lost.extend((ratio < 1.0).then(|| file_name(file)));
        }
        ensure!(lost.is_empty(), "a peer was faster on {}", lost.join(", "));
        Ok(())
    }

    fn race(&self, file: &Path, solvers: &mut [Command]) -> Result<Vec<f64>> {
        let text = std::fs::read_to_string(file)?;
        let lines = text.lines().take(self.lines.unwrap_or(usize::MAX));
        let (positions, mut scores): (Vec<&str>, Vec<Option<i32>>) =
            lines.map(position_and_score).unzip();
        let input = positions.join("\n") + "\n";
        let mut best = vec![f64::INFINITY; solvers.len()];
        for _ in 0..self.rounds {
            for (solver, best) in solvers.iter_mut().zip(&mut best) {
                let name = file_name(solver.get_program().as_ref());
                let (output, seconds) = timed(solver, &input).with_context(|| name.clone())?;
                check_scores(&output, &mut scores).context(name)?;
                *best = best.min(seconds);
            }
        }
        Ok(best)
    }
}

fn position_and_score(line: &str) -> (&str, Option<i32>) {
    let (position, score) = line.split_once(' ').unwrap_or((line, ""));
    (position, score.trim().parse().ok())
}

/// Where the file gives no score, the first solver's stands for the rest to match.
fn check_scores(output: &str, scores: &mut [Option<i32>]) -> Result<()> {
    ensure!(
        output.lines().count() == scores.len(),
        "{} answers to {} positions",
        output.lines().count(),
        scores.len()
    );
    for ((line, expected), number) in output.lines().zip(scores).zip(1..) {
        match position_and_score(line) {
            (_, Some(score)) if score == *expected.get_or_insert(score) => {}
            _ => bail!("line {number}: got {line:?}, expected the score {expected:?}"),
        }
    }
    Ok(())
}

/// What `solver` prints, and the CPU seconds, user and system, that it took.
pub fn timed(solver: &mut Command, input: &str) -> Result<(String, f64)> {
    let before = cpu_seconds_of_children()?;
    let mut child =
        solver.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn()?;
    let mut stdin = child.stdin.take().context("no pipe to the solver")?;
    let output = std::thread::scope(|scope| {
        // A solver that stops reading shows up as missing answers.
        scope.spawn(move || stdin.write_all(input.as_bytes()));
        child.wait_with_output()
    })?;
    ensure!(output.status.success(), "it ended with {}", output.status);
    Ok((String::from_utf8(output.stdout)?, cpu_seconds_of_children()? - before))
}

#[cfg(unix)]
pub fn cpu_seconds_of_children() -> Result<f64> {
    use nix::sys::resource::{UsageWho, getrusage};
    use nix::sys::time::TimeValLike;
    let usage = getrusage(UsageWho::RUSAGE_CHILDREN)?;
    Ok((usage.user_time() + usage.system_time()).num_microseconds() as f64 / 1e6)
}

#[cfg(not(unix))]
pub fn cpu_seconds_of_children() -> Result<f64> {
    bail!("measuring CPU time needs a Unix system")
}

#[cfg(test)]
mod tests {
    use super::check_scores;

    #[test]
    fn a_wrong_or_missing_score_fails_the_race() {
        let mut scores = [Some(18), None];
        assert!(check_scores("4455 18\n44 1\n", &mut scores).is_ok());
        for output in ["4455 17\n44 1\n", "4455 18\n44 0\n", "4455 18\n\n", "4455 18\n"] {
            assert!(check_scores(output, &mut scores).is_err(), "{output}");
        }
    }
}
