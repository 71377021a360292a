//! Which row of the network's table stands for the eight cells round an empty one on a line.

use kinrow_rules::{Cell, GameKind, GameSpec, Side};

use crate::lines::{Lines, Point, WALL, code};
use crate::shapes::Shapes;

/// Up to four cells of three kinds, and then wall: 1 + 3 + 9 + 27 + 81.
const HALVES: usize = 121;
/// A line and its mirror image share a row.
pub const STRAIGHT_ROWS: usize = HALVES * (HALVES + 1) / 2;
/// Diagonals have rows of their own, after those of the straight lines.
pub const ROWS: usize = 2 * STRAIGHT_ROWS;

/// `cells` are codes, the nearest first.
pub fn half_index(cells: &[u32]) -> usize {
    let on_board = cells.iter().take(4).take_while(|&&cell| cell != WALL);
    on_board.fold(0, |index, &cell| 3 * index + 1 + cell as usize)
}

pub fn row_of(one_half: usize, other_half: usize) -> usize {
    let (low, high) = (one_half.min(other_half), one_half.max(other_half));
    high * (high + 1) / 2 + low
}

/// The cells to either side, the nearest first: 0 for empty, 1 for First, 2 for Second, 3 for wall.
pub fn halves_of_row(row: usize) -> [[u32; 4]; 2] {
    let row = row % STRAIGHT_ROWS;
    let high = ((8 * row + 1).isqrt() - 1) / 2;
    [high, row - high * (high + 1) / 2].map(|mut index| {
        let mut cells = [WALL; 4];
        while index > 0 {
            cells.rotate_right(1);
            cells[0] = ((index - 1) % 3) as u32;
            index = (index - 1) / 3;
        }
        cells
    })
}

/// Finds the rows of whole positions on one board.
pub struct Sight {
    game: GameSpec,
    empty: Lines,
}

impl Sight {
    /// For boards of the size of `game`.
    pub fn new(game: GameSpec) -> Sight {
        Sight { game, empty: Lines::new(game) }
    }

    /// Tells `each` of every empty cell, with its four rows.
    #[inline(always)]
    pub fn look(
        &self,
        stones: impl Iterator<Item = (Cell, Side)>,
        mut each: impl FnMut(Cell, [u16; 4]),
    ) {
        let (shapes, mut lines) = (Shapes::of(GameKind::Gomoku), self.empty.clone());
        stones.for_each(|(cell, side)| lines.flip(cell.into(), code(side)));
        for point in self.game.cells().map(Point::from).filter(|&point| lines.is_empty(point)) {
            each(point.cell(), shapes.around(&lines, point).map(|shape| shape.row()));
        }
    }
}
