//! A board that finds wins, threats and their answers without scanning every cell.

use crate::windows::Windows;
use crate::{Board, Cell, Direction, GameKind, Side, Weights};

/// A [`Board`] with its [`Windows`]. It has no turn, so either side can be asked what it could do.
#[derive(Clone)]
pub struct ThreatBoard {
    board: Board,
    windows: Windows,
}

impl ThreatBoard {
    /// Starts from the stones on `board`.
    pub fn new(board: &Board, weights: &Weights) -> ThreatBoard {
        ThreatBoard { board: board.clone(), windows: Windows::new(board, weights) }
    }

    /// The stones.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The window counts.
    pub fn windows(&self) -> &Windows {
        &self.windows
    }

    /// Puts a stone on the empty `cell`.
    #[inline]
    pub fn put(&mut self, cell: Cell, side: Side) {
        debug_assert_eq!(self.board.get(cell), None);
        self.board.set(cell, Some(side));
        self.windows.add(cell, side);
    }

    /// Takes the stone of `side` off `cell`.
    #[inline]
    pub fn take(&mut self, cell: Cell, side: Side) {
        debug_assert_eq!(self.board.get(cell), Some(side));
        self.board.set(cell, None);
        self.windows.remove(cell, side);
    }

    /// Looks at the board with one more stone on it.
    #[inline]
    pub fn with<T>(&mut self, cell: Cell, side: Side, look: impl FnOnce(&mut Self) -> T) -> T {
        self.put(cell, side);
        let seen = look(self);
        self.take(cell, side);
        seen
    }

    /// The cells that `side` can play in windows that lack exactly `needed` of its stones, in reading order.
    pub fn cells_towards(&self, side: Side, needed: usize) -> Vec<Cell> {
        let cells = self.windows.lacking(side, needed).flatten().copied();
        let mut cells: Vec<Cell> = cells.filter(|&cell| self.board.get(cell).is_none()).collect();
        cells.sort_unstable();
        cells.dedup();
        cells.retain(|&cell| self.board.can_play(cell, side));
        cells
    }

    /// The cells on which `side` would win now, in reading order.
    pub fn wins(&self, side: Side) -> Vec<Cell> {
        let mut cells = self.cells_towards(side, 1);
        cells.retain(|&cell| self.board.wins_at(cell, side));
        cells
    }

    /// Every move by `side` after which the other side cannot win at once, given that it now `threatens` to.
    pub fn parries(&mut self, side: Side, threatens: Cell) -> Vec<Cell> {
        let mut cells = vec![threatens];
        let game = self.board.game();
        if matches!(game.kind(), GameKind::Caro | GameKind::Caro6) {
            // A stone just past the line can spoil it too, by closing its second end.
            for direction in Direction::ALL {
                let run = self.board.run(threatens, direction, side.other());
                if run.len() == game.k() {
                    cells.extend(game.step(run[0], direction, -1));
                    cells.extend(game.step(run[run.len() - 1], direction, 1));
                }
            }
        }
        cells.retain(|&cell| {
            self.board.can_play(cell, side)
                && self.with(cell, side, |after| after.wins(side.other()).is_empty())
        });
        cells
    }

    /// The moves of `side`, those that gain the most window score first, and of equals the most central.
    pub fn moves_by_promise(&self, side: Side) -> Vec<Cell> {
        let game = self.board.game();
        let mut cells: Vec<Cell> = self.board.playable(side).collect();
        cells.sort_by_cached_key(|&cell| (-self.windows.gain(cell, side), game.remoteness(cell)));
        cells
    }
}
