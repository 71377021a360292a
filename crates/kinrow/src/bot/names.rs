//! Opponents by name.

use std::str::FromStr;

use kinrow_rules::WeightsError;
use kinrow_rules::internal::quote;
use kinrow_solver::{MemoryError, Solver};

use super::best::{Best, Perfect};
use super::simple::{MapsBot, RandomBot};
use super::{Bot, Dice, SearchBot};
use crate::chain::{Chain, ChainError};
use crate::search::{Algorithm, MoveOrder, Search};

/// What a bot is given when it is made.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Settings {
    /// Decides its random moves and breaks its ties.
    pub seed: u64,
    /// The bytes for its tables, if it keeps any. `None` is [`Solver::DEFAULT_MEMORY`].
    pub memory: Option<usize>,
}

impl Settings {
    /// These settings with another seed.
    #[must_use]
    pub fn with_seed(self, seed: u64) -> Settings {
        Settings { seed, ..self }
    }
}

/// Why a name gave no bot.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NameError {
    /// No bot has this name.
    #[error("unknown bot {}; the bots are random, maps, minimax[:depth=N], alphabeta[:depth=N], rules:classic, rules:sharp, rules:RULE,RULE…, perfect and best", quote(.0))]
    UnknownBot(String),
    /// A [`SearchBot`] was wanted, and this is something else.
    #[error("the bot {} has no search tree; use minimax[:depth=N] or alphabeta[:depth=N]", quote(.0))]
    NotASearch(String),
    /// An option is unknown, or its value cannot be used.
    #[error("cannot use the bot option {}: {expected}", quote(option))]
    #[non_exhaustive]
    BadOption {
        /// The option as given.
        option: String,
        /// What would do.
        expected: &'static str,
    },
    /// The weights of a search are wrong.
    #[error(transparent)]
    Weights(#[from] WeightsError),
    /// The rules of a chain are wrong.
    #[error(transparent)]
    Chain(#[from] ChainError),
    /// The memory asked for cannot be had.
    #[error(transparent)]
    Memory(#[from] MemoryError),
}

/// Makes the opponent called `name`.
///
/// | Name | Plays |
/// |---|---|
/// | `random` | any legal move |
/// | `maps` | its own longest run, unless the other side's is longer |
/// | `minimax`, `alphabeta` | a [`SearchBot`], with options such as `alphabeta:depth=6` |
/// | `rules:classic`, `rules:sharp`, `rules:win,block-win,random` | a [`Chain`] |
/// | `perfect` | the quickest win or the slowest loss; out of budget, the move of `best` |
/// | `best` | the solver's move where it finishes, and a deepening search's elsewhere |
///
/// Given a budget with no limit, `perfect` and `best` take one second a move (ten million nodes
/// without the `system` feature).
///
/// # Errors
///
/// Says what is wrong with the name or its options.
pub fn by_name(name: &str, settings: &Settings) -> Result<Box<dyn Bot>, NameError> {
    let solver = || settings.memory.map_or_else(|| Ok(Solver::new()), Solver::with_memory);
    bot_with_solver(name, settings.seed, solver)
}

/// As [`by_name`], but a bot that needs a solver asks `solver` for it.
pub fn bot_with_solver(
    name: &str,
    seed: u64,
    solver: impl FnOnce() -> Result<Solver, MemoryError>,
) -> Result<Box<dyn Bot>, NameError> {
    let (kind, options) = split(name);
    let dice = Dice::new(seed);
    let best = || solver().map(Best::new);
    Ok(match kind.as_str() {
        "minimax" | "alphabeta" => Box::new(name.parse::<SearchBot>()?),
        "rules" => options.parse::<Chain>()?.bot(seed),
        "random" | "maps" | "perfect" | "best" if !options.is_empty() => {
            return Err(NameError::BadOption {
                option: options.to_owned(),
                expected: "this bot takes none",
            });
        }
        "random" => Box::new(RandomBot(dice)),
        "maps" => Box::new(MapsBot::new(dice)),
        "perfect" => Box::new(Perfect(best()?)),
        "best" => Box::new(best()?),
        _ => return Err(NameError::UnknownBot(name.to_owned())),
    })
}

fn split(name: &str) -> (String, &str) {
    let (kind, options) = name.split_once(':').unwrap_or((name, ""));
    (kind.trim().to_ascii_lowercase(), options.trim())
}

impl FromStr for SearchBot {
    type Err = NameError;

    fn from_str(name: &str) -> Result<SearchBot, NameError> {
        let (kind, options) = split(name);
        let mut bot = SearchBot::new(match kind.as_str() {
            "minimax" => Algorithm::Minimax,
            "alphabeta" => Algorithm::AlphaBeta,
            _ => return Err(NameError::NotASearch(name.to_owned())),
        });
        for option in options.split(',').filter(|option| !option.trim().is_empty()) {
            let refuse = |expected| NameError::BadOption { option: option.to_owned(), expected };
            let lowered = option.to_ascii_lowercase();
            match lowered.split_once('=').map(|(key, value)| (key.trim(), value.trim())) {
                Some(("depth", plies)) => {
                    let depth =
                        plies.parse().ok().filter(|depth| (1..=Search::MAX_DEPTH).contains(depth));
                    bot.depth =
                        Some(depth.ok_or_else(|| refuse("the depth is a number from 1 to 1000"))?);
                }
                Some(("weights", weights)) => bot.weights = weights.parse()?,
                Some(("order", "centre" | "center")) => bot.order = MoveOrder::Centre,
                Some(("order", "natural")) => bot.order = MoveOrder::Natural,
                _ => {
                    return Err(refuse(
                        "the options are depth=N, weights=1/2/5 and order=centre or natural",
                    ));
                }
            }
        }
        Ok(bot)
    }
}
