//! A saved game with all its variations. This is also the file that the page exports and opens.

use std::time::{SystemTime, UNIX_EPOCH};

use kinrow::Position;
use serde::{Deserialize, Serialize};

use super::view::Outcome;
use super::{Choice, GameId, GameView, Setup};
use crate::output::move_names;
use crate::serve::problem::{Code, Problem};

const FORMAT: &str = "kinrow-game";
const VERSION: u32 = 1;
/// The end of the year 9999, in milliseconds. Browsers refuse to print much later dates.
const LAST_MOMENT: i64 = 253_402_300_799_999;

#[derive(Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, export_to = "api.ts", rename = "GameRecord"))]
pub struct Record {
    format: String,
    version: u32,
    pub id: String,
    #[serde(flatten)]
    pub setup: Setup,
    /// The main line: the one that was finished last, or else the one that was played last.
    pub moves: Vec<String>,
    pub outcome: Option<Outcome>,
    /// In milliseconds since 1970.
    pub started: i64,
    pub updated: i64,
    /// Every move of every variation, each after the one that it follows.
    pub tree: Vec<Step>,
}

#[derive(Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, export_to = "api.ts"))]
pub struct Step {
    /// Where in the tree the move before it stands; `null` for a first move.
    pub after: Option<usize>,
    #[serde(rename = "move")]
    pub mv: String,
    pub cell: String,
    /// Why a bot played it.
    pub choice: Option<Choice>,
}

/// A saved game as the list shows it.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, export_to = "api.ts"))]
pub struct Summary {
    pub id: String,
    pub setup: Setup,
    pub game: GameView,
    pub moves: Vec<String>,
    pub diagram: String,
    pub outcome: Option<Outcome>,
    pub updated: i64,
}

impl Record {
    /// The most moves in one game, its variations included.
    pub const MAX_STEPS: usize = 10_000;
    /// Room for that many, each with a reason, however the file is indented or encoded.
    pub const MAX_FILE_BYTES: usize = 16 << 20;

    /// A game played just now, of the one line that leads to `position`.
    pub fn of_line(id: &GameId, setup: Setup, position: &Position) -> Record {
        let game = position.game();
        let moves = move_names(game, &position.moves());
        let steps = moves.iter().zip(position.played()).enumerate().map(|(index, (mv, &cell))| {
            let (after, cell) = (index.checked_sub(1), game.format_cell(cell));
            Step { after, mv: mv.clone(), cell, choice: None }
        });
        let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
        let now = now.as_millis() as i64;
        Record {
            tree: steps.collect(),
            outcome: position.outcome().map(Outcome::from),
            ..Record::bare(id.as_str().to_owned(), setup, moves, (now, now))
        }
    }

    /// A record with no outcome and no tree yet.
    pub fn bare(id: String, setup: Setup, moves: Vec<String>, times: (i64, i64)) -> Record {
        let (format, version, (started, updated)) = (FORMAT.to_owned(), VERSION, times);
        let (outcome, tree) = (None, Vec::new());
        Record { format, version, id, setup, moves, outcome, started, updated, tree }
    }

    pub fn too_many_steps() -> Problem {
        let limit = Record::MAX_STEPS;
        let error = format!("a game and its variations may hold no more than {limit} moves");
        Problem::new(Code::TooManyMoves, error).with("limit", limit)
    }

    /// Reads an exported file, and replays every move. Also gives the position after the main line.
    pub fn from_file(text: &str) -> Result<(Record, Position), Problem> {
        #[derive(Deserialize)]
        struct Heading {
            format: String,
            version: u32,
        }
        let heading: Heading = serde_json::from_str(text).map_err(bad_record)?;
        if heading.format != FORMAT {
            return Err(bad_record(format!("its format is not {FORMAT}")));
        }
        if heading.version > VERSION {
            let found = heading.version;
            let error = format!("the file has version {found}, and this Kinrow reads {VERSION}");
            return Err(Problem::new(Code::NewerRecord, error));
        }
        let mut read: Record = serde_json::from_str(text).map_err(bad_record)?;
        if [read.started, read.updated].iter().any(|time| !(0..=LAST_MOMENT).contains(time)) {
            return Err(bad_record("started and updated must lie in the years 1970 to 9999"));
        }
        if read.tree.len() > Record::MAX_STEPS {
            return Err(Record::too_many_steps());
        }
        let (setup, position) = read.setup.link(&read.moves).read()?;
        replay(&mut read.tree, &position.start())?;

        // The main line goes after the tree, in case the tree leaves it out.
        let mut record = Record::of_line(&GameId::new(&read.id)?, setup, &position);
        let offset = read.tree.len();
        record.tree.iter_mut().for_each(|step| step.after = step.after.map(|index| index + offset));
        record.tree.splice(..0, read.tree);
        Ok((Record { started: read.started, updated: read.updated, ..record }, position))
    }
}

/// Checks each step against the rules, and writes its move and cell in their one spelling.
fn replay(tree: &mut [Step], start: &Position) -> Result<(), Problem> {
    let game = start.game();
    let mut positions: Vec<Position> = Vec::new();
    for (index, step) in tree.iter_mut().enumerate() {
        let fault = |cause: &dyn std::fmt::Display| bad_record(format!("tree[{index}]: {cause}"));
        let before = step.after.map_or(Some(start), |after| positions.get(after));
        let mut position = before.ok_or_else(|| fault(&"it must follow an earlier move"))?.clone();
        let mv = game.parse_move(&step.mv).map_err(|error| fault(&error))?;
        let cell = position.play(mv).map_err(|error| fault(&error))?;
        (step.mv, step.cell) = (game.format_move(mv), game.format_cell(cell));
        positions.push(position);
    }
    Ok(())
}

fn bad_record(cause: impl std::fmt::Display) -> Problem {
    Problem::new(Code::BadRecord, format!("the file is not a game that Kinrow saved: {cause}"))
}
