//! What a review costs.

use std::io::{BufRead, BufReader, Write};
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use kinrow::GameKind;

use super::{level_game, positions_of};
use crate::program::{build_kinrow, peak_megabytes};
use crate::race::{cpu_seconds_of_children, timed};

const TARGET_RATIO: f64 = 10.0;
const LONG_GAME: usize = 60;
const MOST_SECONDS: f64 = 10.0;
const MOST_MEGABYTES: f64 = 300.0;

#[derive(clap::Args)]
pub struct Race {
    /// A solver with no book, which reads one position a line
    #[arg(long, value_name = "PATH")]
    peer: PathBuf,
    /// Games between levels 3 to 12
    #[arg(long, default_value_t = 3)]
    games: u64,
    /// Stop the peer after so many seconds on one game; the ratios are then the least that they can be
    #[arg(long, default_value_t = 3600)]
    patience: u64,
}

impl Race {
    /// Fails unless every review takes under a tenth of the peer's time.
    pub fn run(self) -> Result<()> {
        let kinrow = build_kinrow()?;
        println!(
            "| CPU seconds | Review | With `--no-book` | Peer | Peer / review | Peer / `--no-book` |"
        );
        println!("|---|---|---|---|---|---|");
        let mut least = f64::INFINITY;
        for seed in 1..=self.games {
            let game = level_game(GameKind::Connect4.into(), 3..=12, seed)?;
            let review = |more: &[&str]| {
                let words = ["review", "connect4", "-", "--json"];
                let (review, seconds) =
                    timed(Command::new(&kinrow).args(words).args(more), &format!("{game}\n"))?;
                ensure!(!review.contains(r#""estimate":true"#), "{game} was not solved");
                Ok(seconds)
            };
            let (usual, bookless) = (review(&[])?, review(&["--no-book", "--time", "1h"])?);
            let (peer, over) = self.time_the_peer(&positions_of(&game))?;
            let (ratio, bookless_ratio) = (peer / usual, peer / bookless);
            println!(
                "| `{game}` | {usual:.3} | {bookless:.1} | {over}{peer:.0} | {over}{ratio:.0} | {over}{bookless_ratio:.0} |"
            );
            least = least.min(ratio);
        }
        ensure!(least > TARGET_RATIO, "a review took over a tenth of the peer's time");
        Ok(())
    }

    /// Its CPU seconds, and `over ` if it was stopped.
    fn time_the_peer(&self, positions: &[String]) -> Result<(f64, &'static str)> {
        let (before, started) = (cpu_seconds_of_children()?, Instant::now());
        let mut peer = Command::new(&self.peer);
        let mut peer =
            peer.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).spawn()?;
        writeln!(peer.stdin.take().context("no pipe to the peer")?, "{}", positions.join("\n"))?;
        let mut over = "";
        while peer.try_wait()?.is_none() {
            if started.elapsed().as_secs() >= self.patience {
                peer.kill()?;
                over = "over ";
            }
            std::thread::sleep(Duration::from_millis(50));
        }
        Ok((cpu_seconds_of_children()? - before, over))
    }
}

/// Reviews the first sixty moves of a game between strong levels, with the usual budget.
pub fn check_the_budget() -> Result<()> {
    let games = (1..).map(|seed| level_game(GameKind::Gomoku.into(), 15..=17, seed));
    let mut long =
        games.filter(|game| game.as_ref().map_or(true, |it| it.played().len() >= LONG_GAME));
    let mut game = long.next().context("no long game")??;
    while game.played().len() > LONG_GAME {
        game.undo();
    }

    let mut command = Command::new(build_kinrow()?);
    command.args(["review", "gomoku", "-", "--json", "--live"]);
    let started = Instant::now();
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
    let mut stdin = child.stdin.take().context("no pipe to the program")?;
    writeln!(stdin, "{game}")?;
    let mut times = Vec::new();
    for line in BufReader::new(child.stdout.take().context("no pipe from the program")?).lines() {
        times.push(started.elapsed().as_secs_f64());
        if line?.contains(r#""summary""#) {
            break;
        }
    }
    // The program lives until its input is closed.
    let peak = peak_megabytes(child.id()).context("only Linux tells the peak memory")?;
    drop(stdin);
    ensure!(child.wait()?.success() && times.len() > LONG_GAME, "the review failed");
    let (first, glance, whole) = (times[0], times[LONG_GAME - 1], times[times.len() - 1]);
    println!("{game}");
    println!(
        "First verdict {first:.2} s, sixtieth {glance:.2} s, whole review {whole:.2} s, peak {peak:.0} MB"
    );
    ensure!(whole <= MOST_SECONDS && peak <= MOST_MEGABYTES, "the review is over its budget");
    Ok(())
}
