//! What a second thread gains, and the memory that batches take.

use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Context, Result, ensure};

use crate::draw::Openings;
use crate::program::{build_kinrow, peak_megabytes};

/// Threads make the nodes of one position a matter of luck, so several are timed.
const HARD: [(&str, &str); 6] = [
    ("connect4", ""),
    ("connect4", "3"),
    ("connect4", "23"),
    ("connect4:6x7", ""),
    ("connect4:8x5", ""),
    ("connect4:9x4", ""),
];

#[derive(clap::Args)]
pub struct Threads {
    /// Take turns this many times
    #[arg(long, default_value_t = 3, value_parser = clap::value_parser!(u32).range(1..))]
    rounds: u32,
}

impl Threads {
    /// Fails if threads change an answer, or a batch passes `--memory`.
    pub fn run(self) -> Result<()> {
        let kinrow = build_kinrow()?;
        let mut openings = Openings::new(1)?;
        let mut draw = |count, stones| -> Result<Vec<String>> {
            (0..count).map(|_| Ok(openings.random(stones)?.to_string())).collect()
        };
        let (early, easy) = (draw(1_000, 10)?, draw(100_000, 26)?);

        println!("| Mean seconds, no book | One thread | Two | Ratio |\n|---|---|---|---|");
        for (game, moves) in HARD {
            self.compare(&format!("`{}`", [game, moves].join(" ").trim()), |threads| {
                let arguments = ["solve", game, moves, "--no-book", "--threads", threads];
                Ok(Command::new(&kinrow).args(arguments).output()?.stdout)
            })?;
        }
        self.compare("A batch of 1,000 positions of 10 stones", |threads| {
            Ok(batch(&kinrow, &["--no-book", "--threads", threads], &early)?.0)
        })?;

        println!("\n| Batch with `--all` on two threads | `--memory` | Peak |\n|---|---|---|");
        let batches = [(&easy[..10_000], 140), (&easy, 140), (&early, 140), (&early, 20)];
        for (positions, megabytes) in batches {
            let arguments = ["--all", "--threads", "2", "--memory", &format!("{megabytes}MB")];
            let peak =
                batch(&kinrow, &arguments, positions)?.1.context("only Linux tells the peak")?;
            let (count, stones) = (positions.len(), positions[0].len());
            println!("| {count} positions of {stones} stones | {megabytes} MB | {peak:.0} MB |");
            ensure!(peak <= f64::from(megabytes), "memory passed its limit");
        }
        Ok(())
    }

    fn compare<T: PartialEq>(&self, name: &str, solve: impl Fn(&str) -> Result<T>) -> Result<()> {
        let (mut seconds, mut first_answer) = ([0.0; 2], None);
        for _ in 0..self.rounds {
            for (threads, seconds) in ["1", "2"].into_iter().zip(&mut seconds) {
                let start = Instant::now();
                let answer = solve(threads)?;
                *seconds += start.elapsed().as_secs_f64() / f64::from(self.rounds);
                ensure!(
                    first_answer.as_ref().is_none_or(|first| *first == answer),
                    "{name}: the answers differ"
                );
                first_answer.get_or_insert(answer);
            }
        }
        let [one, two] = seconds;
        println!("| {name} | {one:.2} | {two:.2} | {:.2} |", one / two);
        Ok(())
    }
}

/// The answers, and the peak memory in MB.
fn batch(
    kinrow: &Path,
    arguments: &[&str],
    positions: &[String],
) -> Result<(Vec<String>, Option<f64>)> {
    let mut command = Command::new(kinrow);
    command.args(["solve", "connect4", "-"]).args(arguments);
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
    let mut stdin = child.stdin.take().context("no pipe to the solver")?;
    let lines = BufReader::new(child.stdout.take().context("no pipe from the solver")?).lines();
    let answers: Vec<String> = std::thread::scope(|scope| {
        scope.spawn(|| stdin.write_all((positions.join("\n") + "\n").as_bytes()));
        lines.take(positions.len()).collect::<Result<_, _>>()
    })?;
    // The program lives until its input is closed.
    let peak = peak_megabytes(child.id());
    drop(stdin);
    ensure!(child.wait()?.success() && answers.len() == positions.len(), "the batch failed");
    Ok((answers, peak))
}
