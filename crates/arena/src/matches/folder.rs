//! A match on disk: its settings in `match.json`, and its games in `games.jsonl`.

use std::fs::{self, File, TryLockError};
use std::io::{self, BufRead, BufReader, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use serde_json::{Value as Json, json};

use super::{Game, Settings, Tally};
use crate::printable;

const SETTINGS_FILE: &str = "match.json";
const GAMES_FILE: &str = "games.jsonl";
const FORMAT: &str = "kinrow-match";
const VERSION: u64 = 1;
/// Far more than the longest list of openings takes, or the longest game with the longest names.
const MAX_SETTINGS_BYTES: u64 = 128 << 20;
const MAX_LINE_BYTES: u64 = 4 << 20;

/// What is wrong with a folder, or with a file in it.
#[derive(Debug, thiserror::Error)]
#[error("{}: {cause}", printable(&path.to_string_lossy()))]
pub struct FolderError {
    path: PathBuf,
    cause: String,
}

impl FolderError {
    fn new(path: &Path, cause: impl ToString) -> FolderError {
        FolderError { path: path.to_owned(), cause: printable(&cause.to_string()) }
    }
}

/// A match's folder, locked against other runs until it is dropped.
pub struct Folder {
    path: PathBuf,
    games: File,
}

impl Folder {
    /// The seed of the match in the folder at `path`, if it holds one that can be read.
    pub fn seed_in(path: &Path) -> Option<u64> {
        stored_settings(&path.join(SETTINGS_FILE)).ok()??["seed"].as_u64()
    }

    /// Makes the folder, or checks that it holds this match and adds its games to `tally`.
    pub fn open(
        path: &Path,
        settings: &Settings,
        tally: &mut Tally,
    ) -> Result<Folder, FolderError> {
        let refuse = |cause: &str| FolderError::new(path, cause);
        fs::create_dir_all(path)
            .map_err(|error| refuse(&format!("no folder can be there: {error}")))?;
        let (settings_path, games_path) = (path.join(SETTINGS_FILE), path.join(GAMES_FILE));
        let in_games = |error| FolderError::new(&games_path, error);
        let games = File::options().read(true).append(true).create(true).open(&games_path);
        let folder = Folder { games: games.map_err(in_games)?, path: games_path.clone() };
        // On a file system that has no locks, the match is played without one.
        if let Err(TryLockError::WouldBlock) = folder.games.try_lock() {
            return Err(refuse("another match is being played into this folder"));
        }

        let (stored, wanted) = (stored_settings(&settings_path)?, as_json(settings));
        if folder.games.metadata().map_err(in_games)?.len() == 0 {
            // With no game there is nothing to mix up, so a command that failed can be put right.
            write_whole(&settings_path, &wanted)
                .map_err(|error| FolderError::new(&settings_path, error))?;
            return Ok(folder);
        }
        let stored = stored.ok_or_else(|| refuse("it has games but no match.json"))?;
        if let Some(difference) = difference(&stored, &wanted) {
            return Err(refuse(&format!(
                "it holds a match with {difference}; give the same settings, or another folder"
            )));
        }
        folder.read_games(tally).map_err(in_games)?;
        Ok(folder)
    }

    /// Hands the game to the system in one write, after which it survives the end of this process.
    pub fn append(&self, game: &Game) -> Result<(), FolderError> {
        let write = || {
            let mut line = serde_json::to_vec(game)?;
            line.push(b'\n');
            (&self.games).write_all(&line)
        };
        write().map_err(|error| FolderError::new(&self.path, error))
    }

    /// Makes the games so far survive a power cut too.
    pub fn sync(&self) -> Result<(), FolderError> {
        self.games.sync_data().map_err(|error| FolderError::new(&self.path, error))
    }

    fn read_games(&self, tally: &mut Tally) -> io::Result<()> {
        let (mut reader, mut line, mut whole_bytes) = (BufReader::new(&self.games), Vec::new(), 0);
        for number in 1_u64.. {
            line.clear();
            let length = (&mut reader).take(MAX_LINE_BYTES).read_until(b'\n', &mut line)? as u64;
            if !line.ends_with(b"\n") && length < MAX_LINE_BYTES {
                break;
            }
            let is_blank = line.trim_ascii().is_empty();
            if !is_blank && !serde_json::from_slice(&line).is_ok_and(|game| tally.add(game)) {
                return Err(io::Error::other(format!(
                    "line {number} is no game of this match; delete it, and the game is played again"
                )));
            }
            whole_bytes += length;
        }
        // A last line with no end was torn by a crash. Its game is played again.
        if line.is_empty() {
            Ok(())
        } else {
            File::options().write(true).open(&self.path)?.set_len(whole_bytes)
        }
    }
}

/// All but the number of games, which may change from run to run.
fn as_json(settings: &Settings) -> Json {
    json!({
        "format": FORMAT,
        "version": VERSION,
        "game": settings.game.to_string(),
        "bots": settings.bots,
        "gauntlet": settings.gauntlet,
        "seed": settings.seed,
        "time": settings.time.map(|time| format!("{time:?}")),
        "nodes": settings.nodes,
        "memory": settings.memory,
        "tolerance": format!("{:?}", settings.tolerance),
        "restart": settings.restart,
        "sprt": settings.sprt,
        "opening_moves": settings.openings.moves,
        "repeat_openings": settings.openings.repeat,
        "openings": settings.openings.listed,
    })
}

/// The first setting that differs, in words.
fn difference(stored: &Json, wanted: &Json) -> Option<String> {
    // Read back as the stored one was, because parsing may change the last digit of a fraction.
    let wanted: Json = serde_json::from_str(&wanted.to_string()).ok()?;
    let (key, value) = wanted.as_object()?.iter().find(|(key, value)| stored[key] != **value)?;
    let shown = |value: &Json| if value.is_null() { "none".to_owned() } else { value.to_string() };
    Some(match key.as_str() {
        "openings" => "other openings".to_owned(),
        _ => format!("{} {}, not {}", key.replace('_', "-"), shown(&stored[key]), shown(value)),
    })
}

fn stored_settings(path: &Path) -> Result<Option<Json>, FolderError> {
    let file = match File::open(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
        opened => opened.map_err(|error| FolderError::new(path, error))?,
    };
    let stored: Json = serde_json::from_reader(BufReader::new(file.take(MAX_SETTINGS_BYTES)))
        .map_err(|error| FolderError::new(path, error))?;
    match (stored["format"] == FORMAT, stored["version"] == VERSION) {
        (true, true) => Ok(Some(stored)),
        (true, false) => Err(FolderError::new(path, "another version of Kinrow wrote it")),
        (false, _) => Err(FolderError::new(path, "it is not the settings of a Kinrow match")),
    }
}

/// A crash leaves the old file or the new one, and never half of one.
fn write_whole(path: &Path, json: &Json) -> io::Result<()> {
    let draft = path.with_extension("json.new");
    let mut file = File::create(&draft)?;
    file.write_all(format!("{json:#}\n").as_bytes())?;
    file.sync_all()?;
    fs::rename(draft, path)
}
