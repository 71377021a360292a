//! Saved games, in SQLite.
//!
//! Saving only ever adds moves to a game's tree. So a request can be repeated or arrive late, and two
//! tabs can play one game, and nothing is lost.

mod chains;
mod file;
mod puzzles;

use std::collections::HashMap;
use std::path::Path;

use kinrow::{GameSpec, Position};
use rusqlite::types::Type;
use rusqlite::{Connection, OptionalExtension, Row, TransactionBehavior, params};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::problem::{Code, Problem};
use super::wire::{About, GameId, Outcome, Record, Setup, Step, Summary};

pub use puzzles::Kept;

pub struct Store(Connection);

impl Store {
    pub fn open(folder: &Path) -> anyhow::Result<Store> {
        file::open(folder).map(Store)
    }

    /// Adds the moves of `record` to the game with its id. `position` is the end of its main line.
    /// Tells whether the game is new.
    pub fn merge(&mut self, record: &Record, position: &Position) -> Result<bool, Problem> {
        let change = self.0.transaction_with_behavior(TransactionBehavior::Immediate)?;
        let known = Known::read(&change, &record.id)?;
        let is_new = known.is_none();
        let game = match known {
            None => insert_game(&change, record, position)?,
            Some(known) => known.update(&change, record, position)?,
        };
        add_steps(&change, game, &record.tree)?;
        change.commit()?;
        Ok(is_new)
    }

    /// Saves each game whose id is new, and leaves the others as they are. Gives how many were new.
    pub fn add_new(&mut self, games: &[(Record, Position)]) -> Result<usize, Problem> {
        let change = self.0.transaction_with_behavior(TransactionBehavior::Immediate)?;
        let mut added = 0;
        for (record, position) in games {
            if Known::read(&change, &record.id)?.is_none() {
                add_steps(&change, insert_game(&change, record, position)?, &record.tree)?;
                added += 1;
            }
        }
        change.commit()?;
        Ok(added)
    }

    pub fn record(&mut self, id: &GameId) -> Result<Option<Record>, Problem> {
        Ok(read_record(&*self.0.transaction()?, id)?)
    }

    /// Deletes a game, and gives what it held.
    pub fn delete(&mut self, id: &GameId) -> Result<Option<Record>, Problem> {
        let change = self.0.transaction_with_behavior(TransactionBehavior::Immediate)?;
        let record = read_record(&change, id)?;
        change.execute("DELETE FROM games WHERE id = ?", [id.as_str()])?;
        change.commit()?;
        Ok(record)
    }

    pub fn count(&self) -> Result<u32, Problem> {
        Ok(self.0.query_one("SELECT count(*) FROM games", [], |row| row.get(0))?)
    }

    /// The finished games in which a level may have played, the oldest first.
    pub fn results_against_levels(&self) -> Result<Vec<(Setup, Outcome)>, Problem> {
        let mut query = self.0.prepare_cached(
            "SELECT setup, outcome FROM games WHERE outcome <> 'null' AND setup LIKE '%level%'
             ORDER BY updated, number",
        )?;
        let results = query.query_map([], |row| Ok((parsed(row, 0)?, parsed(row, 1)?)))?;
        Ok(results.collect::<Result<_, _>>()?)
    }

    /// The latest first.
    pub fn list(&self, offset: u32, limit: u32) -> Result<Vec<Summary>, Problem> {
        let mut query = self.0.prepare_cached(
            "SELECT id, setup, moves, diagram, outcome, updated, about FROM games
             ORDER BY updated DESC, number DESC LIMIT ? OFFSET ?",
        )?;
        let summaries = query.query_map([limit, offset], |row| {
            let setup: Setup = parsed(row, 1)?;
            let game: GameSpec = setup.game.parse().map_err(|error| unreadable(1, error))?;
            Ok(Summary {
                id: row.get(0)?,
                setup,
                game: game.into(),
                moves: parsed(row, 2)?,
                diagram: row.get(3)?,
                outcome: parsed(row, 4)?,
                stated: parsed::<About>(row, 6)?.stated,
                updated: row.get(5)?,
            })
        })?;
        Ok(summaries.collect::<Result<_, _>>()?)
    }
}

fn insert_game(change: &Connection, record: &Record, position: &Position) -> rusqlite::Result<i64> {
    let Record { id, setup, moves, outcome, started, updated, .. } = record;
    let (diagram, about) = (position.board().to_string(), json(&record.about));
    change
        .prepare_cached(
            "INSERT INTO games (id, setup, moves, diagram, outcome, started, updated, about)
             VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
        )?
        .insert(params![
            id,
            json(setup),
            json(moves),
            diagram,
            json(outcome),
            started,
            updated,
            about
        ])
}

/// The row of a game that is being added to.
struct Known {
    number: i64,
    setup: Setup,
    moves: Vec<String>,
    outcome: Option<Outcome>,
    updated: i64,
}

impl Known {
    fn read(change: &Connection, id: &str) -> rusqlite::Result<Option<Known>> {
        change
            .prepare_cached(
                "SELECT number, setup, moves, outcome, updated FROM games WHERE id = ?",
            )?
            .query_one([id], |row| {
                let (setup, moves, outcome) = (parsed(row, 1)?, parsed(row, 2)?, parsed(row, 3)?);
                Ok(Known { number: row.get(0)?, setup, moves, outcome, updated: row.get(4)? })
            })
            .optional()
    }

    /// Decides which line is now the main one, and gives the game's number.
    fn update(
        self,
        change: &Connection,
        record: &Record,
        position: &Position,
    ) -> Result<i64, Problem> {
        if self.setup != record.setup {
            let error = format!("the id {} belongs to another game", record.id);
            return Err(Problem::new(Code::IdTaken, error));
        }
        // Neither a late request nor an old export takes the game back.
        let is_later = record.moves.starts_with(&self.moves) || record.updated >= self.updated;
        if !is_later || self.moves.starts_with(&record.moves) {
            return Ok(self.number);
        }
        change
            .prepare_cached("UPDATE games SET updated = ? WHERE number = ?")?
            .execute([record.updated, self.number])?;
        // A result stands while other moves are tried, until another line has one.
        if self.outcome.is_none() || record.outcome.is_some() {
            let (moves, diagram) = (json(&record.moves), position.board().to_string());
            change
                .prepare_cached(
                    "UPDATE games SET moves = ?, diagram = ?, outcome = ? WHERE number = ?",
                )?
                .execute(params![moves, diagram, json(&record.outcome), self.number])?;
        }
        Ok(self.number)
    }
}

fn add_steps(change: &Connection, game: i64, tree: &[Step]) -> Result<(), Problem> {
    let mut numbers: HashMap<(Option<u32>, String), u32> = change
        .prepare_cached("SELECT after, move, number FROM steps WHERE game = ?")?
        .query_map([game], |row| Ok(((row.get(0)?, row.get(1)?), row.get(2)?)))?
        .collect::<Result<_, _>>()?;
    let mut write = change.prepare_cached(
        "INSERT INTO steps (game, number, after, move, cell, choice, comment)
         VALUES (?, ?, ?, ?, ?, ?, ?)
         ON CONFLICT DO UPDATE SET choice = coalesce(excluded.choice, choice),
                                   comment = coalesce(excluded.comment, comment)",
    )?;
    let mut stored_as: Vec<u32> = Vec::new();
    for step in tree {
        let (after, unused) = (step.after.map(|index| stored_as[index]), numbers.len() as u32);
        let number = *numbers.entry((after, step.mv.clone())).or_insert(unused);
        if numbers.len() > Record::MAX_STEPS {
            return Err(Record::too_many_steps());
        }
        if number == unused || step.choice.is_some() || step.comment.is_some() {
            let choice = step.choice.as_ref().map(json);
            write.execute(params![
                game,
                number,
                after,
                step.mv,
                step.cell,
                choice,
                step.comment
            ])?;
        }
        stored_as.push(number);
    }
    Ok(())
}

fn read_record(database: &Connection, id: &GameId) -> rusqlite::Result<Option<Record>> {
    let found = database
        .prepare_cached(
            "SELECT number, setup, moves, outcome, started, updated, about FROM games WHERE id = ?",
        )?
        .query_one([id.as_str()], |row| {
            let (id, times) = (id.as_str().to_owned(), (row.get(4)?, row.get(5)?));
            let mut record = Record::bare(id, parsed(row, 1)?, parsed(row, 2)?, times);
            (record.outcome, record.about) = (parsed(row, 3)?, parsed(row, 6)?);
            Ok((row.get::<_, i64>(0)?, record))
        });
    let Some((game, mut record)) = found.optional()? else { return Ok(None) };
    record.tree = database
        .prepare_cached(
            "SELECT after, move, cell, coalesce(choice, 'null'), comment FROM steps
             WHERE game = ? ORDER BY number",
        )?
        .query_map([game], |row| {
            let after = row.get::<_, Option<u32>>(0)?.map(|number| number as usize);
            let (mv, cell, comment) = (row.get(1)?, row.get(2)?, row.get(4)?);
            Ok(Step { after, mv, cell, choice: parsed(row, 3)?, comment })
        })?
        .collect::<Result<_, _>>()?;
    Ok(Some(record))
}

fn json(value: &impl Serialize) -> String {
    serde_json::json!(value).to_string()
}

fn parsed<T: DeserializeOwned>(row: &Row, column: usize) -> rusqlite::Result<T> {
    serde_json::from_str(&row.get::<_, String>(column)?).map_err(|error| unreadable(column, error))
}

fn unreadable(
    column: usize,
    error: impl std::error::Error + Send + Sync + 'static,
) -> rusqlite::Error {
    rusqlite::Error::FromSqlConversionFailure(column, Type::Text, Box::new(error))
}
