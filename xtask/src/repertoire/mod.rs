//! Makes the repertoire of the opening trainer.
//!
//! It is small, but not proven to be the smallest. The course's words and a test state the number
//! that `--every` gives, so change them with it.

mod search;

use anyhow::{Context, Result};

#[derive(clap::Args)]
pub struct Repertoire {
    /// At so many of Second's first turns every reply is covered, and later those that resist longest
    #[arg(long, default_value_t = 2)]
    every: usize,
    /// How often to search again, more widely, for fewer moves to learn
    #[arg(long, default_value_t = 16)]
    rounds: usize,
}

impl Repertoire {
    pub fn run(self) -> Result<()> {
        let Repertoire { every, rounds } = self;
        let (mut search, mut found) = (search::Search::new(every)?, Vec::new());
        for round in 1..=rounds {
            let (lines, moves) = search.round()?;
            eprintln!("round {round}: {} lines, with {moves} moves to learn", lines.len());
            found.push((moves, lines));
        }
        let (_, lines) = found.iter().min_by_key(|it| it.0).context("--rounds is at least 1")?;
        println!("# Made by `cargo xtask repertoire --every {every} --rounds {rounds}`.");
        println!("version = 1\nlines = [");
        lines.iter().for_each(|line| println!("  \"{line}\","));
        println!("]");
        Ok(())
    }
}
