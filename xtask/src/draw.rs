//! Positions of our own, so that nothing is tuned on the public test sets.

use std::io::Write;

use anyhow::{Context, Result};
use kinrow::bot::{self, Bot, Settings};
use kinrow::{Budget, GameKind, GameSpec, Move, Position, Solver};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

/// How often a good player makes a best move.
const BEST_MOVE_CHANCE: f64 = 0.7;

#[derive(clap::Args)]
pub struct Draw {
    /// How many positions
    #[arg(long, default_value_t = 100)]
    count: usize,
    /// How many stones each has; several are taken in turn
    #[arg(long, default_value = "12", value_delimiter = ',', value_parser = clap::value_parser!(u8).range(..=36))]
    stones: Vec<u8>,
    /// Play well: mostly a best move, and otherwise one of the three best
    #[arg(long)]
    well_played: bool,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

impl Draw {
    pub fn run(self) -> Result<()> {
        let mut openings = Openings::new(self.seed)?;
        for &stones in self.stones.iter().cycle().take(self.count) {
            let position = match self.well_played {
                true => openings.well_played(stones)?,
                false => openings.random(stones)?,
            };
            writeln!(std::io::stdout(), "{position}")?;
        }
        Ok(())
    }
}

/// Draws positions that do not end within two plies, as those take no solving.
pub struct Openings {
    pub game: GameSpec,
    player: Box<dyn Bot>,
    judge: Box<dyn Bot>,
    solver: Solver,
    random: Pcg64,
}

impl Openings {
    pub fn new(seed: u64) -> Result<Openings> {
        Ok(Openings {
            game: GameKind::Connect4.into(),
            player: bot::by_name("random", &Settings::default().with_seed(seed))?,
            judge: bot::by_name("alphabeta:depth=2", &Settings::default())?,
            solver: Solver::new(),
            random: Pcg64::seed_from_u64(seed),
        })
    }

    pub fn random(&mut self, stones: u8) -> Result<Position> {
        self.draw(stones, |this, position| {
            Ok(this.player.choose(position, &Budget::unlimited())?.mv)
        })
    }

    fn well_played(&mut self, stones: u8) -> Result<Position> {
        self.draw(stones, |this, position| {
            let mut moves = this.solver.solve_moves(position, &Budget::unlimited());
            moves.sort_by_key(|(_, solution)| std::cmp::Reverse(solution.score()));
            let worst =
                if this.random.random_bool(BEST_MOVE_CHANCE) { 0 } else { 2.min(moves.len() - 1) };
            let least = moves[worst].1.score();
            moves.retain(|(_, solution)| solution.score() >= least);
            Ok(moves.choose(&mut this.random).context("no move")?.0)
        })
    }

    fn draw(
        &mut self,
        stones: u8,
        choose: impl Fn(&mut Openings, &Position) -> Result<Move>,
    ) -> Result<Position> {
        loop {
            let mut position = Position::new(self.game);
            while position.played().len() < stones.into() && !position.is_over() {
                position.play(choose(self, &position)?)?;
            }
            if !position.is_over()
                && self.judge.choose(&position, &Budget::unlimited())?.proven.is_none()
            {
                return Ok(position);
            }
        }
    }
}
