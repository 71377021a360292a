//! Finds what is wrong with somebody's bot: a CS50 module, a Kaggle agent or a Gomocup engine.
//!
//! Causes are told from behaviour alone. Each known fault predicts which answers are wrong, or
//! what they are, and it is named only if the bot's answers agree.

mod class;
mod cs50;
mod mishaps;
mod player;
mod report;

use std::io;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use kinrow::{Budget, GameKind, GameSpec};

use crate::engine::{Engine, StartError};
use crate::script::{self, Host, Loading, Script, ScriptError};
pub use class::files_in;
use mishaps::Mishap;
use player::Subject;
pub use report::{Diagnosis, Finding, Kind, Level, Report, Share};

const UTF16: &str = "The file is in UTF-16, which Python itself cannot load. Save it as UTF-8.";

/// How a bot is checked.
#[derive(Clone, Debug)]
pub struct Settings {
    /// The game, unless it is the usual one for the bot's kind.
    pub game: Option<GameSpec>,
    /// The time for one answer, unless it is the usual one for the bot's kind.
    pub time: Option<Duration>,
    /// After this long no more positions are begun.
    pub limit: Option<Duration>,
    /// The bytes that an engine is told to keep to.
    pub told_memory: usize,
    /// The bytes at which a bot is stopped.
    pub most_memory: usize,
    /// Decides the positions, and a Python bot's random numbers.
    pub seed: u64,
}

/// Why there was no check. A bot that fails is no such thing.
#[derive(Debug, thiserror::Error)]
pub enum CheckError {
    /// The file cannot be used.
    #[error(transparent)]
    Script(#[from] ScriptError),
    /// The program cannot be run.
    #[error(transparent)]
    Engine(#[from] StartError),
    /// The folder cannot be used.
    #[error("cannot check the folder {}: {}", script::shown(.0), .1)]
    Folder(PathBuf, io::Error),
}

/// Checks a CS50 module or a Kaggle agent, which runs it.
///
/// # Errors
///
/// The file or Python is missing, or the file holds no bot for the game.
pub fn file(file: &Path, settings: &Settings) -> Result<Report, CheckError> {
    let start = Instant::now();
    let mut host = Host::start(file, settings.most_memory)?;
    host.loading_time = host.loading_time.max(settings.time.unwrap_or_default());
    let loading = Loading { seed: settings.seed, ..Loading::default() };
    let loaded = host.load(&loading, &Budget::unlimited());
    let contents = loaded.as_ref().ok().and_then(|reply| reply.contents.clone());
    let contents = contents.unwrap_or_default();
    if let Err(mishap) = Mishap::sift(loaded) {
        let kind = match contents.kind() {
            Some(script::Kind::Cs50) => Kind::Cs50,
            Some(script::Kind::Kaggle) if contents.likely_agent.is_some() => Kind::Kaggle,
            _ => Kind::Unknown,
        };
        return Ok(Report { findings: vec![mishap.at_import()], ..Report::new(kind, None) });
    }
    let no_bot = || ScriptError::NoBot(file.to_owned());
    let kind = contents.kind().ok_or_else(no_bot)?;
    if let Some(game) = settings.game.filter(|&game| !kind.plays(game)) {
        return Err(ScriptError::WrongGame(file.to_owned(), kind, game).into());
    }
    let with_a_note = |mut report: Report| {
        report.notes.extend(contents.is_utf16.then(|| UTF16.to_owned()));
        report
    };
    if kind == script::Kind::Cs50 {
        return Ok(with_a_note(cs50::check(host, &contents, settings, start)));
    }
    let game = settings.game.unwrap_or(GameKind::Connect4.into());
    let script = Script::loaded(host, file, &contents, settings.seed)?;
    let mut subject = Subject::agent(script, settings);
    let misplaced = subject.find_the_agent(&contents, game).map_err(|()| no_bot())?;
    let mut report = player::check(subject, game, settings, start);
    report.findings.splice(..0, misplaced);
    Ok(with_a_note(report))
}

/// Checks the Gomocup engine that `command` starts.
///
/// # Errors
///
/// The program cannot be run.
pub fn engine(command: &str, settings: &Settings) -> Result<Report, CheckError> {
    let engine = Engine::start(command, settings.told_memory)?;
    let subject = Subject::engine(engine.with_memory_limit(settings.most_memory), settings);
    let game = settings.game.unwrap_or(GameKind::Gomoku.into());
    Ok(player::check(subject, game, settings, Instant::now()))
}

/// The time for one part of a check.
#[derive(Clone, Copy)]
struct Deadline {
    start: Instant,
    limit: Duration,
}

impl Deadline {
    fn left(self) -> Duration {
        self.limit.saturating_sub(self.start.elapsed())
    }

    fn has_passed(self) -> bool {
        self.left().is_zero()
    }

    /// One of so many equal parts of what is left.
    fn part(self, of: u32) -> Deadline {
        Deadline { start: Instant::now(), limit: self.left() / of }
    }
}

fn note_on_printing(bytes: u64) -> Option<String> {
    (bytes > 0).then(|| format!("It printed {bytes} bytes, which were ignored."))
}
