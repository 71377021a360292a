//! The stones that the manager has told of. They need not be those of any game.

use kinrow::{Board, Cell, GameSpec, Position, Side};

/// The protocol tells whose a stone is, and leaves its colour to be worked out.
#[derive(Clone, Copy, PartialEq)]
pub enum Owner {
    Engine,
    Opponent,
}

/// Oldest first, as far as the order is known.
#[derive(Default)]
pub struct Stones(Vec<(Cell, Owner)>);

impl Stones {
    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        self.0.iter().map(|&(cell, _)| cell)
    }

    pub fn put(&mut self, cell: Cell, owner: Owner) -> Result<(), &'static str> {
        if self.cells().any(|taken| taken == cell) {
            return Err("the cell is taken");
        }
        self.0.push((cell, owner));
        Ok(())
    }

    pub fn lift(&mut self, cell: Cell) -> Result<(), &'static str> {
        let index = self.cells().position(|taken| taken == cell);
        self.0.remove(index.ok_or("the cell holds no stone")?);
        Ok(())
    }

    /// Gives the stones to the two owners in turn, so that the last is `last`'s.
    pub fn share_out(&mut self, last: Owner) {
        let other = if last == Owner::Engine { Owner::Opponent } else { Owner::Engine };
        for (stone, owner) in self.0.iter_mut().rev().zip([last, other].into_iter().cycle()) {
            stone.1 = owner;
        }
    }

    /// The engine's side, if it is to move.
    pub fn side(&self) -> Side {
        let own = self.0.iter().filter(|&&(_, owner)| owner == Owner::Engine).count();
        match self.len().checked_sub(2 * own) {
            Some(0) => Side::First,
            Some(1) => Side::Second,
            // Somebody has passed, or it is a study. The first stone is First's.
            _ if self.0[0].1 == Owner::Engine => Side::First,
            _ => Side::Second,
        }
    }

    pub fn board(&self, game: GameSpec) -> Board {
        let (mut board, side) = (Board::new(game), self.side());
        for &(cell, owner) in &self.0 {
            board.set(cell, Some(if owner == Owner::Engine { side } else { side.other() }));
        }
        board
    }

    /// The position with the engine to move, and its history if the stones came in an order of play.
    pub fn position(&self, game: GameSpec) -> Option<Position> {
        let (board, mut replayed) = (self.board(game), Position::new(game));
        let is_played = self.cells().all(|cell| replayed.play(game.move_to(cell)).is_ok());
        let position = match is_played && *replayed.board() == board {
            true => replayed,
            false => Position::from_board(board).ok()?,
        };
        Some(position).filter(|position| position.to_move() == self.side())
    }
}
