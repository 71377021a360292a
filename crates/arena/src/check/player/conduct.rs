//! What would forfeit a game: no answer, an illegal one, a late one.

use kinrow::IllegalMove;

use super::positions::has_no_safe_move;
use super::subject::{Entry, Subject};
use crate::check::mishaps::Mishap;
use crate::check::report::{Diagnosis, Finding, cause};
use crate::protocol::cell_at;

/// One slow move may be a library that loads, or a busy machine.
const LEAST_LATE_MOVES: usize = 3;

fn smallest<'a>(entries: impl IntoIterator<Item = &'a Entry>) -> Option<&'a Entry> {
    entries.into_iter().min_by_key(|entry| entry.position.board().stone_count())
}

fn placed(finding: Finding, entry: &Entry, subject: &Subject) -> Finding {
    finding.in_function(subject.function()).at(&entry.position)
}

fn has_code(entry: &Entry, code: &str) -> bool {
    entry.answer.mv.as_ref().is_err_and(|mishap| mishap.code() == code)
}

fn late(subject: &Subject) -> Vec<&Entry> {
    let answered = subject.log.iter().filter(|entry| entry.answer.mv.is_ok());
    answered.filter(|entry| subject.is_late(&entry.answer)).collect()
}

/// All but illegal moves.
pub fn findings(subject: &Subject) -> Vec<Finding> {
    let mut found: Vec<Finding> = Vec::new();
    let mut entries: Vec<&Entry> = subject.log.iter().collect();
    entries.sort_by_key(|entry| entry.position.board().stone_count());
    for entry in &entries {
        let Err(mishap) = &entry.answer.mv else { continue };
        if mishap.code() != "illegal-move" && found.iter().all(|known| known.code != mishap.code())
        {
            let finding = mishap.finding("a legal move");
            let failed: Vec<&Entry> =
                entries.iter().copied().filter(|it| has_code(it, finding.code)).collect();
            let known = where_it_fails(&failed).or_else(|| engine_cause(mishap, subject));
            found.push(placed(
                Finding { cause: known.or(finding.cause), ..finding },
                entry,
                subject,
            ));
        }
    }
    if let Some((entry, name)) =
        entries.iter().find_map(|it| Some((it, it.answer.foreign_type.as_ref()?)))
    {
        let finding = Finding::new("wrong-type", "an int", &format!("a number of type {name}"));
        let words = "Kaggle refuses a NumPy integer, and the agent forfeits. Return int(column).";
        found.push(placed(finding.because(cause("numpy-integer", words)), entry, subject));
    }
    let late = late(subject);
    // An engine that is truly late has been stopped already.
    let is_often = late.len() >= LEAST_LATE_MOVES && subject.script().is_some();
    if let Some(entry) =
        smallest(late).filter(|_| is_often && found.iter().all(|it| it.code != "timeout"))
    {
        let (expected, got) = (
            format!("a move within {:?}", subject.time),
            format!("one after {:.1?}", entry.answer.time),
        );
        let words = "It is over its time again and again, which uses up Kaggle's reserve of 60 s a game. \
                     Search less deeply, or watch the clock.";
        found.push(placed(
            Finding::new("timeout", &expected, &got).because(cause("too-slow", words)),
            entry,
            subject,
        ));
    }
    found
}

fn engine_cause(mishap: &Mishap, subject: &Subject) -> Option<Diagnosis> {
    let is_at_start = subject.script().is_none() && mishap.words().contains("START ");
    match mishap.code() {
        "timeout" if is_at_start => {
            Some(cause("no-ok", "It must answer START with OK, and flush each line."))
        }
        "timeout" if subject.script().is_none() => Some(cause(
            "no-end",
            "Its move is not flushed, a loop or a search does not end, or it needs more time than \
             --time gives.",
        )),
        "refusal" if is_at_start => {
            Some(cause("board-size", "It may play another size only, such as --game gomoku:20x20."))
        }
        _ => None,
    }
}

/// Failures that keep to the ends of the game, or to boards with a full column.
fn where_it_fails(failed: &[&Entry]) -> Option<Diagnosis> {
    let all = |holds: fn(&kinrow::Position) -> bool| {
        failed.len() > 2 && failed.iter().all(|it| holds(&it.position))
    };
    if all(has_no_safe_move) {
        Some(cause(
            "no-safe-move",
            "It fails only when every move lets the other side win on top of it. It must still play one.",
        ))
    } else if all(|position| position.board().free_count() <= 2) {
        Some(cause(
            "last-cell",
            "It fails only when the board is all but full: its search does not know a draw.",
        ))
    } else if all(|position| has_a_column_within(position, 0))
        // A search meets the full column a few moves before the game does.
        || (all(|position| has_a_column_within(position, 3)) && has_a_column_within(&failed[0].position, 0))
    {
        let words = "It fails only once a column is full, or nearly. A column is open while its top cell, board[column], is 0.";
        Some(cause("full-column", words))
    } else {
        None
    }
}

fn has_a_column_within(position: &kinrow::Position, free_cells: u8) -> bool {
    position.game().has_gravity()
        && position.board().stones().any(|(cell, _)| cell.row <= free_cells)
}

pub fn illegal_move(subject: &Subject) -> Option<Finding> {
    let illegal: Vec<&Entry> =
        subject.log.iter().filter(|it| has_code(it, "illegal-move")).collect();
    let entry = smallest(illegal.iter().copied())?;
    let game = entry.position.game();
    let why = match entry.answer.point.map(|point| cell_at(game, point)) {
        None => where_it_fails(&illegal).filter(|why| why.name == "last-cell").unwrap_or_else(|| match entry.answer.is_none() {
            true => cause("no-return", "Some path ends without a move, as when every move loses and none beats the starting value."),
            false => cause("wrong-type", "It must return the column alone, as an int."),
        }),
        Some(None) => cause("off-the-board", "It names a place that the board lacks. Columns and rows count from 0."),
        Some(Some(cell)) => match entry.position.check(game.move_to(cell)) {
            Err(IllegalMove::ColumnFull) => cause("full-column", "It plays a full column. A column is open while its top cell, board[column], is 0."),
            Err(IllegalMove::Forbidden(_)) => cause("forbidden-point", "It does not keep to renju's limits for Black."),
            _ => cause("taken-cell", "It does not test whether the cell is free, or it has lost track of a stone."),
        },
    };
    let finding = Finding::new("illegal-move", "a legal move", &entry.answer.words);
    Some(placed(finding.because(why), entry, subject))
}

pub fn notes(subject: &Subject) -> Vec<String> {
    let slowest = late(subject).into_iter().map(|entry| entry.answer.time).max();
    let needs_history = subject.script().is_some_and(|script| script.needs_history);
    let notes = [
        slowest.map(|time| format!("Its slowest move took {time:.1?}, of {:?} allowed.", subject.time)),
        needs_history.then(|| "It cannot join a game midway, so it was shown each game from the start.".to_owned()),
        subject.needs_restarts.then(|| "It erred after a second START but not in a new process, so it got one for each position. In the arena, use --restart.".to_owned()),
    ];
    notes.into_iter().flatten().collect()
}
