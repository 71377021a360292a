//! Positions of our own, so that nothing is tuned on the public test sets.

use std::io::Write;

use anyhow::Result;
use kinrow::bot::{self, Bot, Settings};
use kinrow::{Budget, GameKind, Position};

#[derive(clap::Args)]
pub struct Draw {
    /// How many positions
    #[arg(long, default_value_t = 100)]
    count: usize,
    /// How many stones each has
    #[arg(long, default_value_t = 12, value_parser = clap::value_parser!(u8).range(..=36))]
    stones: u8,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

impl Draw {
    pub fn run(self) -> Result<()> {
        let mut random = bot::by_name("random", &Settings::default().with_seed(self.seed))?;
        let mut judge = bot::by_name("alphabeta:depth=2", &Settings::default())?;
        let mut left = self.count;
        while left > 0 {
            let position = random_position(&mut *random, self.stones)?;
            // A position that ends within two plies takes no solving.
            if !position.is_over()
                && judge.choose(&position, &Budget::unlimited())?.proven.is_none()
            {
                writeln!(std::io::stdout(), "{position}")?;
                left -= 1;
            }
        }
        Ok(())
    }
}

fn random_position(random: &mut dyn Bot, stones: u8) -> Result<Position> {
    let mut position = Position::new(GameKind::Connect4.into());
    while position.played().len() < stones.into() && !position.is_over() {
        position.play(random.choose(&position, &Budget::unlimited())?.mv)?;
    }
    Ok(position)
}
