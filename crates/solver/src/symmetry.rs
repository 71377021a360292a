//! The turns and reflections of a board, under which every rule is the same.

use kinrow_rules::{Cell, GameSpec};

/// For each symmetry, the index of the cell that each cell goes to. The first moves nothing.
pub fn symmetries(game: GameSpec) -> Vec<Vec<u16>> {
    let (last_row, last_column) = (game.height() as u8 - 1, game.width() as u8 - 1);
    let image = |number: u8, Cell { row, column }| {
        let column = if number & 1 == 0 { column } else { last_column - column };
        let row = if number & 2 == 0 { row } else { last_row - row };
        let moved = if number & 4 == 0 { Cell::new(row, column) } else { Cell::new(column, row) };
        game.index(moved) as u16
    };
    let count = match (game.has_gravity(), last_row == last_column) {
        (true, _) => 2,
        (false, false) => 4,
        (false, true) => 8,
    };
    (0..count).map(|number| game.cells().map(|cell| image(number, cell)).collect()).collect()
}
