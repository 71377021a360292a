//! `cargo xtask train`: fits the network to self-play games.

use std::collections::BTreeMap;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use fearless_simd::{Level, dispatch};
use kinrow::GameKind;
use kinrow_engine::Score;
use kinrow_engine::network::CHANNELS;
use kinrow_engine::training::Sight;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;

use super::games::{self, Game};
use super::gradient::{Cells, Lesson, Loss};
use super::model::{Model, Vector, Weights, plus, replace};

const BATCH: usize = 1024;
const BATCHES_BETWEEN_SAVES: usize = 2000;
/// One game in so many is kept out of training, to measure the loss on.
const HELD_OUT: usize = 64;

#[derive(clap::Args)]
pub struct Train {
    /// Files of self-play games. With none, the untrained network is written
    games: Vec<PathBuf>,
    /// The unrounded weights. An unfinished run goes on from them, and a new one starts from them
    #[arg(long, value_name = "FILE")]
    checkpoint: PathBuf,
    /// Where the network goes
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// Millions of positions to show
    #[arg(long, default_value_t = 10.0)]
    millions: f32,
    /// The learning rate at the start; it falls to nothing
    #[arg(long, default_value_t = 0.004)]
    rate: f32,
    /// How much of a position's target comes from the next position's, and not from its own search
    #[arg(long, default_value_t = 0.6)]
    hindsight: f32,
}

#[derive(Clone, Copy)]
struct Sample {
    game: u32,
    finding: u16,
    target: f32,
}

/// What the positions on one size of board share.
struct Size {
    sight: Sight,
    empty: Cells,
    empty_pool: Vector,
    of_pool: Vector,
}

struct Trainer {
    games: Vec<Game>,
    model: Model,
    gradient: Weights,
    sizes: BTreeMap<usize, Size>,
    dice: Pcg64Mcg,
}

impl Train {
    pub fn run(self) -> Result<()> {
        let mut dice = Pcg64Mcg::seed_from_u64(self.games.len() as u64);
        let mut model = Model::new(&mut dice);
        let progress =
            if self.checkpoint.exists() { model.load(&self.checkpoint)?.fract() } else { 0.0 };
        if self.games.is_empty() {
            return replace(&self.out, &model.network().write());
        }
        let games = games::read(&self.games)?;
        let samples = games.iter().enumerate().flat_map(|(index, game)| self.samples(index, game));
        let (held_out, shown): (Vec<_>, Vec<_>) =
            samples.partition(|sample| (sample.game as usize / 2).is_multiple_of(HELD_OUT));
        ensure!(!shown.is_empty(), "there are too few games");
        println!("{} games, {} positions", games.len(), held_out.len() + shown.len());
        let mut trainer =
            Trainer { games, model, gradient: Weights::zero(), sizes: BTreeMap::new(), dice };

        let (level, batches) = (Level::new(), (self.millions * 1e6) as usize / BATCH);
        let mut loss = Loss::default();
        for batch in (progress * batches as f32) as usize + 1..=batches {
            let progress = batch as f32 / batches as f32;
            let pick = |_| shown.choose(&mut trainer.dice).copied();
            let samples: Vec<Sample> = (0..BATCH).filter_map(pick).collect();
            let rate = self.rate * (1.0 - progress).min(progress * 50.0);
            dispatch!(level, _ => trainer.learn(&samples, Some(rate), &mut loss));
            if batch % BATCHES_BETWEEN_SAVES == 0 || batch == batches {
                let mut unseen = Loss::default();
                dispatch!(level, _ => trainer.learn(&held_out, None, &mut unseen));
                println!("{:3.0}%: {}; held out: {}", 100.0 * progress, told(loss), told(unseen));
                loss = Loss::default();
                trainer.model.save(&self.checkpoint, progress)?;
            }
        }
        replace(&self.out, &trainer.model.network().write())
    }

    fn samples(&self, index: usize, game: &Game) -> Vec<Sample> {
        let (mut samples, mut later) = (Vec::new(), None);
        let played = &game.played[game.opening_length()..];
        for (finding, (found, &played)) in game.findings.iter().zip(played).enumerate().rev() {
            let own = 1.0 / (1.0 + (-f32::from(found.score) / Score::PER_LOGIT).exp());
            // What followed a stray move says nothing of the position.
            let is_open = i32::from(found.score).abs() < Score::SeemsWon.number();
            let target = match later.filter(|_| played == found.best && is_open) {
                Some(later) => own + self.hindsight * (1.0 - later - own),
                None => own,
            };
            later = Some(target);
            // The search settles these without asking the network.
            let is_evident = i32::from(found.score) >= Score::Win(3).number()
                || i32::from(found.score) <= Score::Loss(2).number();
            if !is_evident {
                samples.push(Sample { game: index as u32, finding: finding as u16, target });
            }
        }
        samples
    }
}

fn told(loss: Loss) -> String {
    format!("value {:.5}, policy {:.4}", loss.value / loss.positions, loss.policy / loss.positions)
}

impl Trainer {
    /// With no `rate` the loss is only measured.
    #[inline(always)]
    fn learn(&mut self, samples: &[Sample], rate: Option<f32>, loss: &mut Loss) {
        let mut cells = Cells::default();
        self.sizes.clear();
        for sample in samples {
            let game = &self.games[sample.game as usize];
            let size = self.sizes.entry(game.spec.width()).or_insert_with(|| {
                let (sight, mut empty) = (Sight::new(game.spec), Cells::default());
                let empty_pool = empty.look(&self.model, &sight, std::iter::empty());
                Size { sight, empty, empty_pool, of_pool: [0.0; CHANNELS] }
            });
            let found = game.findings[usize::from(sample.finding)];
            let lesson = Lesson {
                played: &game.played[..game.opening_length() + usize::from(sample.finding)],
                is_swapped: game.spec.kind() != GameKind::Renju && self.dice.random(),
                target: sample.target,
                best: (i32::from(found.score) > Score::Loss(6).number()).then_some(found.best),
            };
            let board = (&size.sight, &size.empty_pool);
            let of_pool = cells.learn(&self.model, board, &lesson, &mut self.gradient, loss);
            size.of_pool = plus(size.of_pool, &of_pool, -1.0);
        }
        for size in self.sizes.values() {
            size.empty.pass_back(&size.of_pool, None, &mut self.gradient);
        }
        match rate {
            Some(rate) => self.model.step(&mut self.gradient, rate),
            None => self.gradient = Weights::zero(),
        }
    }
}
