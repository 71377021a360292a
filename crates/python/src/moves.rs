//! Moves as Python's text, and as the numbers that learning programs call actions.

use kinrow::{Cell, GameKind, GameSpec, Move};
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyList, PyString};

use crate::errors::{bad_input, wrong_type};

const SIDE: usize = GameSpec::MAX_SIDE;

/// The notation of every column and then of every cell of the largest board. A program that steps
/// through games gets these same objects again and again.
static NAMES: PyOnceLock<Vec<Py<PyString>>> = PyOnceLock::new();

fn names(py: Python<'_>) -> &'static [Py<PyString>] {
    NAMES.get_or_init(py, || {
        let largest = |kind| GameSpec::new(kind, SIDE, SIDE, 5).expect("it is within the limits");
        let games = [GameKind::Connect4, GameKind::Gomoku].map(largest);
        let names =
            games.into_iter().flat_map(|game| all(game).map(move |mv| game.format_move(mv)));
        names.map(|name| PyString::intern(py, &name).unbind()).collect()
    })
}

pub fn list<'py>(
    py: Python<'py>,
    game: GameSpec,
    moves: impl IntoIterator<Item = Move, IntoIter: ExactSizeIterator>,
) -> PyResult<Bound<'py, PyList>> {
    let names = names(py);
    let name = |mv| match mv {
        // Rows are numbered from the bottom, so a board lies in the largest one's lower left corner.
        Move::Cell(Cell { row, column }) => {
            &names[SIDE + (SIDE - game.height() + usize::from(row)) * SIDE + usize::from(column)]
        }
        _ => &names[action_of(game, mv)],
    };
    PyList::new(py, moves.into_iter().map(name))
}

/// Every move of the game, in the order of their actions.
pub fn all(game: GameSpec) -> impl ExactSizeIterator<Item = Move> {
    let count = if game.has_gravity() { game.width() } else { game.cell_count() };
    let cell = move |index| Cell::new((index / game.width()) as u8, (index % game.width()) as u8);
    (0..count).map(move |index| game.move_to(cell(index)))
}

pub fn action_of(game: GameSpec, mv: Move) -> usize {
    match mv {
        Move::Column(column) => column.into(),
        Move::Cell(cell) => game.index(cell),
        _ => unreachable!("a move is a column or a cell"),
    }
}

pub fn of_action(game: GameSpec, action: i64) -> PyResult<Move> {
    let count = all(game).len();
    let index = usize::try_from(action).ok().filter(|&index| index < count);
    index.and_then(|index| game.cell(index)).map(|cell| game.move_to(cell)).ok_or_else(|| {
        bad_input(format!("{game} has the actions 0 to {}, and not {action}", count - 1))
    })
}

/// A number is refused, because 4 could be the fourth column or the fifth.
pub fn text_of<'a>(game: GameSpec, given: &'a Bound<'_, PyAny>) -> PyResult<&'a str> {
    let Ok(text) = given.cast::<PyString>() else {
        let example = if game.has_gravity() { "1" } else { "a1" };
        return Err(wrong_type(&format!("a move is text such as \"{example}\""), given));
    };
    text.to_str()
}

pub fn read(game: GameSpec, given: &Bound<'_, PyAny>) -> PyResult<Move> {
    game.parse_move(text_of(game, given)?).map_err(bad_input)
}
