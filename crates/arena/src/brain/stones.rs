//! The stones that the manager has told of. They need not be those of any game.

use kinrow::{Board, Cell, GameSpec, Position, Side};

#[derive(Clone, Default)]
pub struct Stones {
    /// Oldest first, as far as the order is known.
    placed: Vec<(Cell, Side)>,
    second_to_move: bool,
}

impl Stones {
    /// From the lines of `BOARD`: each cell, and whether its stone is the mover's own.
    pub fn of_board(lines: &[(Cell, bool)]) -> Stones {
        let own = lines.iter().filter(|&&(_, is_own)| is_own).count();
        let second_to_move = match (2 * own).cmp(&lines.len()) {
            _ if 2 * own + 1 == lines.len() => true,
            std::cmp::Ordering::Equal => false,
            // Somebody has passed, or it is a study. The first stone is First's.
            _ => !lines[0].1,
        };
        let side = |is_own: bool| Side::BOTH[usize::from(is_own == second_to_move)];
        Stones {
            placed: lines.iter().map(|&(cell, is_own)| (cell, side(is_own))).collect(),
            second_to_move,
        }
    }

    pub fn to_move(&self) -> Side {
        Side::BOTH[usize::from(self.second_to_move)]
    }

    pub fn is_empty(&self) -> bool {
        self.placed.is_empty()
    }

    /// Adds a stone of the side to move.
    pub fn play(&mut self, cell: Cell) -> Result<(), &'static str> {
        if self.placed.iter().any(|&(taken, _)| taken == cell) {
            return Err("the cell is taken");
        }
        self.placed.push((cell, self.to_move()));
        self.second_to_move ^= true;
        Ok(())
    }

    pub fn lift(&mut self, cell: Cell) -> Result<(), &'static str> {
        let index = self.placed.iter().position(|&(taken, _)| taken == cell);
        self.placed.remove(index.ok_or("the cell holds no stone")?);
        self.second_to_move ^= true;
        Ok(())
    }

    pub fn board(&self, game: GameSpec) -> Board {
        let mut board = Board::new(game);
        for &(cell, side) in self.placed.iter().filter(|&&(cell, _)| game.contains(cell)) {
            board.set(cell, Some(side));
        }
        board
    }

    /// The position, with its history if the stones came in an order of play.
    pub fn position(&self, game: GameSpec) -> Option<Position> {
        let (board, mut replayed) = (self.board(game), Position::new(game));
        let is_played =
            self.placed.iter().all(|&(cell, _)| replayed.play(game.move_to(cell)).is_ok());
        let position = match is_played && *replayed.board() == board {
            true => replayed,
            false => Position::from_board(board).ok()?,
        };
        Some(position).filter(|position| position.to_move() == self.to_move())
    }
}
