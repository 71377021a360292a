//! The masks of one board size.
//!
//! Bits run up each column and then on to the next. With a byte to a column, 7x6 is:
//!
//! ```text
//!  6 14 22 30 38 46 54   <- guard row, always empty
//!  5 13 21 29 37 45 53
//!  4 12 20 28 36 44 52
//!  3 11 19 27 35 43 51
//!  2 10 18 26 34 42 50
//!  1  9 17 25 33 41 49
//!  0  8 16 24 32 40 48
//! ```

use kinrow_rules::{Board, Cell, GameSpec, Side};

use super::lanes::Word;

pub(super) struct Shape<W, const COLUMNS: usize> {
    game: GameSpec,
    stride: u32,
    pub width: u32,
    pub board: W,
    pub bottom: W,
    pub guard: W,
    /// The top row and every second one below it: the cells of a side that always answers in the same column.
    pub answer_rows: W,
    /// The cells of each column; zero past the last.
    pub columns: [W; COLUMNS],
    /// What each column adds to a move's rank: more towards the middle.
    pub centrality: [W; COLUMNS],
}

impl<W: Word, const COLUMNS: usize> Shape<W, COLUMNS> {
    pub fn new(game: GameSpec, stride: u32) -> Self {
        let (width, height) = (game.width(), game.height() as u32);
        assert!(width <= COLUMNS && height < stride, "{game} does not fit this layout");
        let one = W::from(1);
        let bottom = (0..width as u32).fold(W::ZERO, |row, column| row | one.up(column * stride));
        let for_columns = |value: &dyn Fn(usize) -> W| {
            std::array::from_fn(|column| if column < width { value(column) } else { W::ZERO })
        };
        Shape {
            game,
            stride,
            width: width as u32,
            board: bottom.up(height).minus(bottom),
            bottom,
            guard: bottom.up(height),
            answer_rows: (0..height)
                .rev()
                .step_by(2)
                .fold(W::ZERO, |rows, row| rows | bottom.up(row)),
            columns: for_columns(&|column| one.up(height).minus(one).up(column as u32 * stride)),
            centrality: for_columns(&|column| W::from(2 * column.min(width - 1 - column) as u8)),
        }
    }

    /// The stones of `side`.
    pub fn stones(&self, board: &Board, side: Side) -> W {
        let bit = |cell: Cell| {
            let rows_below = self.game.height() as u32 - 1 - u32::from(cell.row);
            W::from(1).up(u32::from(cell.column) * self.stride + rows_below)
        };
        let own = board.stones().filter(|&(_, owner)| owner == side);
        own.fold(W::ZERO, |stones, (cell, _)| stones | bit(cell))
    }

    /// The column of the lowest bit of `cells`.
    pub fn column_of(&self, cells: W) -> u8 {
        (cells.lowest_bit() / self.stride) as u8
    }

    /// The cells with at least `rows` rows above them.
    #[inline(always)]
    pub fn under_top_rows(&self, rows: u32) -> W {
        self.bottom.up((self.game.height() as u32).saturating_sub(rows)).minus(self.bottom)
    }
}
