//! Makes bots and budgets for requests, and keeps the solver's tables between them.

use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use kinrow::bot::{Bot, BotError, BotSpec, Choice, Settings, engine_plays};
use kinrow::text::quote;
use kinrow::{Budget, GameSpec, MemoryError, Position, Solver, Watch};

use super::problem::{Code, Problem};

/// No search for a move runs longer.
pub const MAX_MOVE_TIME: Duration = Duration::from_secs(30);
/// For `best`, `perfect` and the solver, which use what they are given.
const SOLVER_TIME: Duration = Duration::from_secs(1);
/// For the other bots, which stop by themselves unless they are told to search very deep.
const CLASSIC_TIME: Duration = Duration::from_secs(10);
const MAX_BOT_BYTES: usize = 2000;

/// What a host allows the searches.
pub struct Limits {
    /// For a move whose request names no time.
    pub time: Option<Duration>,
    /// For a move.
    pub nodes: Option<u64>,
    /// Gives the seed for each move and each new puzzle.
    pub seeds: Box<dyn Fn() -> u64 + Send + Sync>,
    /// How many of the solver's tables are kept: one for each job that may use one at a time.
    pub tables: usize,
    /// The size of each, and of each coach's.
    pub table_bytes: usize,
}

pub struct Searcher {
    limits: Limits,
    /// A table for each game lately searched, the latest last.
    tables: Mutex<Vec<(GameSpec, Arc<Solver>)>>,
    engine: Mutex<Option<KeptEngine>>,
}

/// The bot that made the last move of five in a row. Its next search goes on from what that one found.
struct KeptEngine {
    game: GameSpec,
    name: String,
    bot: Box<dyn Bot>,
}

impl Searcher {
    pub fn new(limits: Limits) -> Searcher {
        Searcher { limits, tables: Mutex::default(), engine: Mutex::default() }
    }

    pub fn seed(&self) -> u64 {
        (self.limits.seeds)()
    }

    pub fn choose(
        &self,
        name: &str,
        position: &Position,
        time: Option<Duration>,
        watch: &Watch,
    ) -> Result<Choice, Problem> {
        self.with_bot(name, position, time, watch, |bot, budget| bot.choose(position, budget))
    }

    /// Hands `work` the bot called `name`, and its budget for a move in `position`.
    pub fn with_bot<T>(
        &self,
        name: &str,
        position: &Position,
        time: Option<Duration>,
        watch: &Watch,
        work: impl FnOnce(&mut dyn Bot, &Budget) -> Result<T, BotError>,
    ) -> Result<T, Problem> {
        let (game, spec) = (position.game(), read_bot(name)?);
        // Under a limit on nodes a move must not depend on the moves before it.
        if is_the_engine(&spec, game) && self.limits.nodes.is_none() {
            let lock = || self.engine.lock().unwrap_or_else(PoisonError::into_inner);
            let kept = lock().take().filter(|kept| kept.game == game && kept.name == name);
            let mut bot = match kept {
                Some(kept) => kept.bot,
                None => self.make(name, &spec, position, || self.own_solver())?,
            };
            let done = work(&mut *bot, &self.budget(time, SOLVER_TIME, watch));
            *lock() = Some(KeptEngine { game, name: name.to_owned(), bot });
            return Ok(done?);
        }
        let mut table = None;
        let solver = || Ok(table.insert(self.table(game)?).fork());
        let mut bot = self.make(name, &spec, position, solver)?;
        let usual_time = if table.is_some() { SOLVER_TIME } else { CLASSIC_TIME };
        Ok(work(&mut *bot, &self.budget(time, usual_time, watch))?)
    }

    /// With tables of its own.
    pub fn bot(&self, name: &str, position: &Position) -> Result<Box<dyn Bot>, Problem> {
        self.make(name, &read_bot(name)?, position, || self.own_solver())
    }

    fn own_solver(&self) -> Result<Solver, MemoryError> {
        Solver::with_memory(self.limits.table_bytes)
    }

    /// `name` is what `spec` was read from, and serves only the error.
    fn make(
        &self,
        name: &str,
        spec: &BotSpec,
        position: &Position,
        solver: impl FnOnce() -> Result<Solver, MemoryError>,
    ) -> Result<Box<dyn Bot>, Problem> {
        // A bot that is made for one move must not repeat the draws of the last one.
        let seed = self.seed().wrapping_add(position.board().stone_count() as u64);
        let settings = Settings::default().with_seed(seed).with_memory(self.limits.table_bytes);
        spec.bot_with_solver(&settings, solver).map_err(|error| Problem::bad_bot(name, error))
    }

    /// The time asked for, or else the host's, or else `usual`.
    pub fn budget(&self, time: Option<Duration>, usual: Duration, watch: &Watch) -> Budget {
        let time = time.or(self.limits.time).unwrap_or(usual);
        let budget = Budget::unlimited().with_watch(watch).with_time(time);
        self.limits.nodes.into_iter().fold(budget, Budget::with_nodes)
    }

    /// A solver to fork for `game`. While it is held, its table is not replaced.
    pub fn table(&self, game: GameSpec) -> Result<Arc<Solver>, MemoryError> {
        let mut tables = self.tables.lock().unwrap_or_else(PoisonError::into_inner);
        let solver = match tables.iter().position(|(known, _)| *known == game) {
            Some(index) => tables.remove(index).1,
            None => Arc::new(Solver::with_memory(self.limits.table_bytes)?),
        };
        if tables.len() >= self.limits.tables
            && let Some(idle) = tables.iter().position(|(_, held)| Arc::strong_count(held) == 1)
        {
            tables.remove(idle);
        }
        tables.push((game, solver.clone()));
        Ok(solver)
    }
}

/// Whether `bot` plays `game` with the engine for five in a row, at full strength.
pub fn is_the_engine(bot: &BotSpec, game: GameSpec) -> bool {
    matches!(bot, BotSpec::Best { .. } | BotSpec::Perfect) && engine_plays(game)
}

/// Refuses a bot that the page cannot have, or that could never answer in `position`.
pub fn check_bot(name: &str, position: &Position) -> Result<(), Problem> {
    if let BotSpec::Search(search) = read_bot(name)?
        && !position.is_over()
    {
        search.prepare(position, &Budget::unlimited().with_time(MAX_MOVE_TIME))?;
    }
    Ok(())
}

pub fn read_bot(name: &str) -> Result<BotSpec, Problem> {
    if name.len() > MAX_BOT_BYTES {
        return Err(Problem::bad_field("bot", name, format!("the limit is {MAX_BOT_BYTES} bytes")));
    }
    let spec: BotSpec = name.parse().map_err(|error| Problem::bad_bot(name, error))?;
    // The library would not make it either. This only says so clearly.
    if !spec.is_built_in() {
        let error = format!("{} names a program or a file, which no request may do", quote(name));
        return Err(Problem::new(Code::OutsideBot, error).about(name));
    }
    Ok(spec)
}

pub fn parse_time(text: &str) -> Result<Duration, Problem> {
    let time =
        kinrow::limits::parse_time(text).map_err(|hint| Problem::bad_field("time", text, hint))?;
    if time > MAX_MOVE_TIME {
        let limit = MAX_MOVE_TIME.as_secs();
        let error = format!("the time {} is past the limit of {limit} seconds", quote(text));
        return Err(Problem::new(Code::TimeLimit, error).with("limit", limit));
    }
    Ok(time)
}
