//! Matches, on threads here or as tasks for an executor.

mod terms;

use std::path::{Path, PathBuf};

use kinrow::Watch;
use kinrow_arena::matches::{
    Arena, Fixture, Folder, Game, MatchError, Referee, Report, Schedule, Settings, Tally,
};
use kinrow_cli::shared::{match_json, match_table};
use pyo3::exceptions::PyOSError;
use pyo3::prelude::*;

use crate::errors::{bad_input, without_flags};
use crate::json;
use crate::position::Position;
use crate::waiting::{Stop, wait_for};
use terms::{Program, Terms};

/// A [`Fixture`] as it travels: its number, its seats and its opening.
type Ticket = (u64, [usize; 2], Py<Position>);

/// The seed of the match in the folder `out`, or a new one.
#[pyfunction]
pub fn usual_seed(out: Option<PathBuf>) -> u64 {
    kinrow_cli::shared::usual_seed(out.as_deref())
}

/// The object of `kinrow arena --json`, and the table. `pool` is a `kinrow._pool.Pool`.
#[pyfunction]
pub fn play_match<'py>(
    py: Python<'py>,
    terms: Terms,
    program: Program<'py>,
    out: Option<PathBuf>,
    pool: Option<&Bound<'py, PyAny>>,
) -> PyResult<(Bound<'py, PyAny>, String)> {
    let settings = program.applied_to(terms.settings())?;
    let report = match pool {
        Some(pool) => play_in_pool(pool, &settings, out.as_deref())?,
        None => play_here(py, &terms, &settings, out.as_deref())?,
    };
    Ok((json::to_python(py, &match_json(&settings, &report))?, match_table(&settings, &report)))
}

fn play_here(
    py: Python<'_>,
    terms: &Terms,
    settings: &Settings,
    out: Option<&Path>,
) -> PyResult<Report> {
    let watch = Watch::new();
    let report = wait_for(py, &watch, |caller| {
        let make_bot = |name: &str, seed, _| terms.bot(name, seed, caller);
        let arena = Arena::new(settings).with_bots(&make_bot).with_threads(terms.games_at_once());
        arena.with_folder(out).with_watch(&watch).run()
    });
    report?.map_err(refusal)
}

/// The tally takes each number once and in order, so it does not matter where or how often a game ran.
fn play_in_pool(
    pool: &Bound<'_, PyAny>,
    settings: &Settings,
    out: Option<&Path>,
) -> PyResult<Report> {
    let py = pool.py();
    let (mut schedule, mut tally) =
        (Schedule::new(settings).map_err(refusal)?, Tally::new(settings));
    let folder = out.map(|path| Folder::open(path, settings, &mut tally));
    let folder = folder.transpose().map_err(bad_input)?;
    let resumed = tally.report().games;
    while !tally.report().is_finished {
        let room = pool.call_method0("room")?.extract()?;
        let fixtures: Vec<Fixture> = py.detach(|| {
            schedule.by_ref().filter(|fixture| !tally.has(fixture.number)).take(room).collect()
        });
        if !fixtures.is_empty() {
            let ticket = |it: Fixture| (it.number, it.seats, Position(it.opening));
            pool.call_method1("submit", (Vec::from_iter(fixtures.into_iter().map(ticket)),))?;
            continue;
        }
        let (_, lines): (usize, Vec<String>) = pool.call_method0("take")?.extract()?;
        let stranger =
            || bad_input("a worker gave a game that is not of this match; is its Kinrow the same?");
        for line in lines {
            let game: Game = serde_json::from_str(&line).map_err(|_| stranger())?;
            folder.iter().try_for_each(|folder| folder.append(&game)).map_err(bad_input)?;
            tally.add(game).then_some(()).ok_or_else(stranger)?;
        }
        py.detach(|| folder.iter().try_for_each(Folder::sync)).map_err(bad_input)?;
    }
    Ok(Report { resumed, ..tally.report().clone() })
}

/// An executor's task. Each game comes back as its line of `games.jsonl`.
#[pyfunction]
pub fn play_games(
    py: Python<'_>,
    terms: Terms,
    tickets: Vec<Ticket>,
    stop: &Stop,
) -> PyResult<Vec<String>> {
    let settings = terms.settings();
    let lines = wait_for(py, &stop.0, |caller| {
        let make_bot = |name: &str, seed, _| terms.bot(name, seed, caller);
        let (mut referee, mut lines) = (Referee::new(&settings, &make_bot), Vec::new());
        for (number, seats, opening) in &tickets {
            let fixture =
                Fixture { number: *number, seats: *seats, opening: opening.get().0.clone() };
            let Some(game) = referee.play(&fixture, &stop.0)? else { break };
            lines.push(serde_json::to_string(&game).expect("a game is plain data"));
        }
        Ok(lines)
    });
    lines?.map_err(refusal)
}

fn refusal(error: MatchError) -> PyErr {
    match error {
        MatchError::Settings(cause) => bad_input(without_flags(cause)),
        MatchError::Thread(cause) => PyOSError::new_err(format!("cannot start a thread: {cause}")),
        _ => bad_input(error),
    }
}
