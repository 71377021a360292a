//! `cargo xtask spsa` fits the search's numbers, and `cargo xtask duel` tries out a change.
//!
//! Both play pairs of games from even openings at a fixed number of nodes, and keep them for training.

use std::fs::{self, File};
use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex, PoisonError};

use anyhow::{Context, Result};
use kinrow_arena::stats::Pairs;
use kinrow_engine::Tuning;
use kinrow_engine::network::Network;
use rand::RngExt;
use rand_pcg::Pcg64Mcg;

use super::games;
use super::selfplay::{Setting, engine_with, read_network};
use crate::together::side_by_side;

/// After a pair won with both colours, each number moves by twice this share of its step.
const RATE: f64 = 0.02;

#[derive(clap::Args)]
pub struct Spsa {
    #[command(flatten)]
    setting: Setting,
    /// Stop when the file holds this many pairs of games
    #[arg(long)]
    pairs: usize,
    /// Holds the numbers so far, one `name=value` a line
    #[arg(long, value_name = "FILE")]
    numbers: PathBuf,
}

#[derive(clap::Args)]
pub struct Duel {
    #[command(flatten)]
    setting: Setting,
    /// Pairs of games to play
    #[arg(long)]
    pairs: usize,
    /// The challenger's network [default: the same]
    #[arg(long, value_name = "FILE")]
    challenger: Option<PathBuf>,
    /// The challenger's numbers, such as "gap=500 width=40"
    #[arg(long, default_value = "")]
    set: String,
}

type Player = (Tuning, Option<Arc<Network>>);

/// The first player's points, from 0 to 2.
fn play_pair(
    setting: &Setting,
    players: [Player; 2],
    file: &File,
    dice: &mut Pcg64Mcg,
) -> Result<f64> {
    let opening = setting.opening(&mut engine_with(&players[1].1), 100, dice);
    let mut points = 0.0;
    for order in [[0, 1], [1, 0]] {
        let mut engines = Vec::new();
        for (tuning, network) in order.map(|index| &players[index]) {
            let mut engine = engine_with(network);
            engine.tuning = *tuning;
            engines.push(engine);
        }
        let (game, first_scores) = setting.play(opening.clone(), &mut engines, 0.0, dice)?;
        game.append_to(file)?;
        points += if order[0] == 0 { first_scores } else { 1.0 - first_scores };
    }
    Ok(points)
}

/// The numbers of [`Tuning`], unrounded, with those in `text` in their place.
fn parse(text: &str) -> Result<Vec<f64>> {
    let mut tuning = Tuning::default();
    let known = tuning.numbers();
    let mut numbers: Vec<f64> = known.iter().map(|(_, number, _)| f64::from(**number)).collect();
    for word in text.split_whitespace() {
        let (name, value) =
            word.split_once('=').with_context(|| format!("{word} is not name=value"))?;
        let index = known.iter().position(|known| known.0 == name);
        numbers[index.with_context(|| format!("no number is called {name}"))?] = value.parse()?;
    }
    Ok(numbers)
}

/// `numbers`, each moved by its own of `steps`.
fn shifted(numbers: &[f64], steps: impl Iterator<Item = f64>) -> Tuning {
    let mut tuning = Tuning::default();
    for (((_, number, step), value), steps) in tuning.numbers().into_iter().zip(numbers).zip(steps)
    {
        *number = (value + steps * f64::from(step)).round().max(0.0) as i32;
    }
    tuning
}

impl Spsa {
    pub fn run(self) -> Result<()> {
        let setting = &self.setting;
        let (network, (file, done)) = (read_network(&setting.weights)?, games::open(&setting.out)?);
        let numbers = Mutex::new(parse(&fs::read_to_string(&self.numbers).unwrap_or_default())?);
        let numbers = || numbers.lock().unwrap_or_else(PoisonError::into_inner);
        let next = AtomicUsize::new(done / 2);
        side_by_side(setting.threads, |_| {
            while let pair = next.fetch_add(1, Relaxed)
                && pair < self.pairs
            {
                let (mut dice, now) = (setting.dice(pair), numbers().clone());
                let signs: Vec<f64> =
                    now.iter().map(|_| if dice.random() { 1.0 } else { -1.0 }).collect();
                let player = |way: f64| {
                    (shifted(&now, signs.iter().map(|sign| sign * way)), network.clone())
                };
                let lead = 2.0
                    * (play_pair(setting, [player(1.0), player(-1.0)], &file, &mut dice)? - 1.0);
                let (mut numbers, mut text) = (numbers(), String::new());
                for (index, (name, _, step)) in Tuning::default().numbers().into_iter().enumerate()
                {
                    numbers[index] += RATE * lead * signs[index] * f64::from(step);
                    numbers[index] = numbers[index].max(0.0);
                    text += &format!("{name}={:.2}\n", numbers[index]);
                }
                fs::write(&self.numbers, text)?;
            }
            Ok(())
        })?;
        Ok(())
    }
}

impl Duel {
    pub fn run(self) -> Result<()> {
        let setting = &self.setting;
        let (network, (file, _)) = (read_network(&setting.weights)?, games::open(&setting.out)?);
        let tuning = shifted(&parse(&self.set)?, std::iter::repeat(0.0));
        let challenger = (tuning, read_network(&self.challenger)?.or(network.clone()));
        let players = [challenger, (Tuning::default(), network)];
        let points = side_by_side(setting.threads, |thread| {
            let pairs = (thread..self.pairs).step_by(setting.threads);
            let play = |pair| play_pair(setting, players.clone(), &file, &mut setting.dice(pair));
            pairs.map(play).collect::<Result<Vec<_>>>()
        })?;
        let mut pairs = Pairs::default();
        points.concat().iter().for_each(|points| pairs.0[(2.0 * points) as usize] += 1);
        let elo = pairs.elo().context("no pair was played")?;
        println!("{:+.0} ± {:.0} Elo over {} pairs", elo.difference, elo.error, pairs.count());
        Ok(())
    }
}
