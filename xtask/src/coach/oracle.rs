//! `kinrow review` against another solver.

use std::collections::{BTreeSet, HashMap};
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use kinrow::GameKind;
use serde_json::Value as Json;

use super::{level_game, positions_of};
use crate::program::build_kinrow;
use crate::race::timed;

#[derive(clap::Args)]
pub struct Oracle {
    /// A solver that reads one position a line and prints `POSITION SCORE`
    #[arg(long, value_name = "PATH")]
    peer: PathBuf,
    /// Games between levels 1 to 16
    #[arg(long, default_value_t = 500)]
    games: u64,
}

impl Oracle {
    /// Fails at the first `before`, `after` or verdict that the peer's scores contradict.
    pub fn run(self) -> Result<()> {
        let play = |seed| level_game(GameKind::Connect4.into(), 1..=16, seed);
        let games: Vec<_> = (0..self.games).map(play).collect::<Result<_>>()?;
        let input: String = games.iter().map(|game| format!("{game}\n")).collect();
        let mut kinrow = Command::new(build_kinrow()?);
        let (reviews, seconds) = timed(kinrow.args(["review", "connect4", "-", "--json"]), &input)?;
        ensure!(reviews.lines().count() == games.len(), "a game has no review");
        let positions: BTreeSet<String> = games.iter().flat_map(positions_of).collect();
        let scores = self.scores(&positions)?;

        let mut checked = 0;
        for (game, review) in games.iter().zip(reviews.lines()) {
            let (moves, review) = (game.to_string(), serde_json::from_str::<Json>(review)?);
            let last_score = game.winner().map_or(0, |_| (44 - moves.len() as i32) / 2);
            for index in 0..moves.len() {
                let before = scores[&moves[..index]];
                let after =
                    if index + 1 == moves.len() { last_score } else { -scores[&moves[..=index]] };
                let judged = &review["moves"][index];
                let told = ["before", "after", "verdict"].map(|field| judged[field].as_str());
                let expected = [result(before), result(after), verdict(before, after)];
                ensure!(told == expected.map(Some), "{moves}: expected {expected:?}, got {judged}");
                checked += 1;
            }
        }
        let each = 1000.0 * seconds / games.len() as f64;
        println!(
            "{checked} moves of {} games agree; a review took {each:.0} ms of CPU",
            games.len()
        );
        Ok(())
    }

    fn scores<'a>(&self, positions: &'a BTreeSet<String>) -> Result<HashMap<&'a str, i32>> {
        let input: String = positions.iter().map(|moves| format!("{moves}\n")).collect();
        let (answers, _) = timed(&mut Command::new(&self.peer), &input).context("the peer")?;
        let score = |line: &str| line.split_whitespace().last()?.parse().ok();
        let scores: Vec<i32> = answers.lines().map_while(score).collect();
        ensure!(scores.len() == positions.len(), "the peer gave {} scores", scores.len());
        Ok(positions.iter().map(String::as_str).zip(scores).collect())
    }
}

fn result(score: i32) -> &'static str {
    ["loss", "draw", "win"][(score.signum() + 1) as usize]
}

fn verdict(before: i32, after: i32) -> &'static str {
    match (before == after, result(before) == result(after), after > 0) {
        (true, ..) => "best",
        (_, false, _) => "mistake",
        (_, _, true) => "slow",
        _ => "good",
    }
}
