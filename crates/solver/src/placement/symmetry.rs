//! The turns and reflections of a board.

use kinrow_rules::{Cell, GameSpec};

use super::cells_of;

/// For each symmetry but the identity, where each cell goes.
pub(super) struct Symmetries(Vec<Vec<u8>>);

impl Symmetries {
    pub fn of(game: GameSpec) -> Symmetries {
        let (last_row, last_column) = (game.height() as u8 - 1, game.width() as u8 - 1);
        let image = |number: u8, Cell { row, column }| {
            let row = if number & 1 == 0 { row } else { last_row - row };
            let column = if number & 2 == 0 { column } else { last_column - column };
            let moved =
                if number & 4 == 0 { Cell::new(row, column) } else { Cell::new(column, row) };
            game.index(moved) as u8
        };
        let count = if last_row == last_column { 8 } else { 4 };
        let table = |number| game.cells().map(|cell| image(number, cell)).collect();
        Symmetries((1..count).map(table).collect())
    }

    /// The same two sets of cells for every image of `sets`.
    pub fn least(&self, sets: [u64; 2]) -> [u64; 2] {
        let moved = |table: &Vec<u8>| {
            sets.map(|set| cells_of(set).fold(0, |image, cell| image | 1 << table[cell]))
        };
        self.0.iter().map(moved).fold(sets, Ord::min)
    }
}
