//! The two line maps of the `maps` opponent.

use crate::{Board, Cell, Direction, GameSpec, Side};

/// For each side and empty cell, the longest run of that side's stones that reaches the cell.
///
/// Both ends are added, so the gap in `XX.XX` has 4. An occupied cell has 0.
///
/// ```
/// # use kinrow_rules::{Cell, GameKind, Maps, Move, Position, Side};
/// let mut position = Position::parse(GameKind::TicTacToe.into(), "a3 b2")?;
/// let mut maps = Maps::new(position.board());
///
/// let filled = position.play(Move::Cell(Cell::new(0, 2)))?;
/// maps.update(position.board(), filled);
/// assert_eq!(maps.get(Side::First, Cell::new(0, 1)), 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Maps {
    game: GameSpec,
    reach: Vec<[u8; 2]>,
}

impl Maps {
    /// Both maps, made afresh from every stone on `board`.
    pub fn new(board: &Board) -> Maps {
        let game = board.game();
        Maps { game, reach: game.cells().map(|cell| measure(board, cell)).collect() }
    }

    /// Brings the maps up to date after one stone was put on `changed`, or taken off it.
    ///
    /// Only that cell and the far ends of the runs that touch it are looked at. Given the board of
    /// another game, the maps are made afresh.
    pub fn update(&mut self, board: &Board, changed: Cell) {
        let game = board.game();
        if game != self.game || !game.contains(changed) {
            *self = Maps::new(board);
            return;
        }
        self.reach[game.index(changed)] = measure(board, changed);
        for direction in Direction::ALL {
            for sign in [-1, 1] {
                let mut ray = (1..).map_while(|steps| game.step(changed, direction, sign * steps));
                if let Some(end) = ray.find(|&cell| board.get(cell).is_none()) {
                    self.reach[game.index(end)] = measure(board, end);
                }
            }
        }
    }

    /// The number on `cell` in the map of `side`; 0 off the board.
    pub fn get(&self, side: Side, cell: Cell) -> u8 {
        if self.game.contains(cell) { self.reach[self.game.index(cell)][side as usize] } else { 0 }
    }

    /// The map of `side` as rows, top row first.
    pub fn grid(&self, side: Side) -> Vec<Vec<u8>> {
        let rows = self.reach.chunks(self.game.width());
        rows.map(|row| row.iter().map(|both| both[side as usize]).collect()).collect()
    }
}

fn measure(board: &Board, cell: Cell) -> [u8; 2] {
    match board.get(cell) {
        Some(_) => [0, 0],
        None => Side::BOTH.map(|side| board.reach(cell, side)),
    }
}
