//! Plays a draft's moves under one rule.

use std::collections::HashMap;

use super::draft::{Draft, DraftStep, Spot, Start};
use super::model::{append, followers};
use super::{Fault, Note, Record, RecordError, Step};
use crate::{Board, Cell, GameSpec, Position, PositionError};

/// The position after the main line.
pub(super) fn main_line(draft: &Draft, game: GameSpec) -> Result<Position, RecordError> {
    let mut position = start(&draft.start, game).map_err(|fault| fault.at(draft.line))?;
    let backwards = std::iter::successors(draft.last, |&index| draft.steps[index].after);
    for index in backwards.collect::<Vec<_>>().into_iter().rev() {
        let step = &draft.steps[index];
        play(&mut position, step).map_err(|fault| fault.at(step.line))?;
    }
    Ok(position)
}

/// The whole game, given the `end` of its main line.
pub(super) fn record(mut draft: Draft, end: Position) -> Result<Record, RecordError> {
    let mut record = Record::new(end);
    if draft.steps.len() == record.steps.len() {
        for (step, read) in record.steps.iter_mut().zip(&mut draft.steps) {
            step.comment = read.comment.take();
        }
    } else {
        add_variations(&mut draft, &mut record)?;
    }
    let Draft { players, stated, comment, tags, notes, .. } = draft;
    Ok(Record { players, stated, comment, tags, notes, ..record })
}

/// Walks the draft's tree with one position. A move that is given twice in one place becomes one step.
fn add_variations(draft: &mut Draft, record: &mut Record) -> Result<(), RecordError> {
    let followers = followers(draft.steps.iter().map(|step| step.after));
    let steps = &mut record.steps;
    let mut known: HashMap<_, _> =
        steps.iter().enumerate().map(|(index, step)| ((step.after, step.cell), index)).collect();
    let (mut position, mut first_cut, mut count) = (record.end.start(), None, 0);
    let mut path = vec![(None, followers[0].iter())];
    while let Some((after, untried)) = path.last_mut() {
        let (after, Some(&index)) = (*after, untried.next()) else {
            path.pop();
            position.undo();
            continue;
        };
        let read = &draft.steps[index];
        match play(&mut position, read) {
            Ok(cell) => {
                let number = *known.entry((after, cell)).or_insert(steps.len());
                if number == steps.len() {
                    let mv = position.game().move_to(cell);
                    steps.push(Step { after, mv, cell, comment: None });
                }
                append(&mut steps[number].comment, read.comment.as_deref().unwrap_or_default());
                path.push((Some(number), followers[index + 1].iter()));
            }
            Err(fault) if draft.has_own_tree => {
                return Err(Fault::Malformed(format!("tree[{index}]: {fault}")).at(read.line));
            }
            Err(fault) => {
                first_cut.get_or_insert((read.line, fault));
                count += 1;
            }
        }
    }
    draft.notes.extend(first_cut.map(|(line, fault)| Note::VariationsCut { count, line, fault }));
    Ok(())
}

fn start(start: &Start, game: GameSpec) -> Result<Position, Fault> {
    match start {
        Start::Empty => Ok(Position::new(game)),
        Start::Diagram(text) => {
            let position = Position::parse(game, text)?;
            match position.played() {
                [] => Ok(position),
                _ => Err(Fault::Malformed("the start must be a diagram".to_owned())),
            }
        }
        Start::Stones(stones) => {
            let mut board = Board::new(game);
            let off = |cause| Fault::Malformed(format!("a set-up stone in {cause}"));
            for (row, line) in (0..).zip(stones.iter()) {
                for (column, &stone) in (0..).zip(line).filter(|(_, stone)| stone.is_some()) {
                    board.set(cell_at(game, column, row).map_err(off)?, stone);
                }
            }
            Ok(Position::from_board(board).map_err(PositionError::Impossible)?)
        }
    }
}

/// Leaves the position as it was if it fails.
fn play(position: &mut Position, step: &DraftStep) -> Result<Cell, Fault> {
    let (game, number) = (position.game(), position.played().len() + 1);
    let unreadable = |cause: String| Fault::Unreadable { number, cause };
    let aim = |column, row| {
        let cell = cell_at(game, column, row).map_err(unreadable)?;
        let mv = game.move_to(cell);
        match position.check(mv) {
            Ok(filled) if filled != cell => {
                let [aimed, filled] = [cell, filled].map(|cell| game.format_cell(cell));
                Err(unreadable(format!("a stone dropped at {aimed} would land on {filled}")))
            }
            _ => Ok(mv),
        }
    };
    let from_centre = |side: usize, offset: i32| offset.saturating_add(side as i32 / 2);
    let mv = match step.spot {
        Spot::Named(ref name) => {
            game.parse_move(name).map_err(|error| unreadable(error.to_string()))?
        }
        Spot::FromCorner(column, row) => aim(column, row)?,
        Spot::FromCentre(right, down) => {
            aim(from_centre(game.width(), right), from_centre(game.height(), down))?
        }
        Spot::Faulty(ref cause) => return Err(unreadable(cause.clone())),
    };
    if let Some(side) = step.side.filter(|&side| side != position.to_move()) {
        let name = game.format_move(mv);
        return Err(unreadable(format!("{side} plays {name}, but it is {}'s turn", side.other())));
    }
    position.play(mv).map_err(|cause| {
        let name = game.format_move(mv);
        Fault::Illegal { number, name, game, cause }
    })
}

fn cell_at(game: GameSpec, column: i32, row: i32) -> Result<Cell, String> {
    let cell = u8::try_from(row).ok().zip(u8::try_from(column).ok());
    cell.map(|(row, column)| Cell::new(row, column)).filter(|&cell| game.contains(cell)).ok_or_else(
        || {
            let [column, row] = [column, row].map(|index| i64::from(index) + 1);
            let (width, height) = (game.width(), game.height());
            format!("column {column}, row {row} from the top is off the {width}x{height} board")
        },
    )
}
