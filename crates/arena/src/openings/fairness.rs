//! Which seeded openings are worth playing.

use kinrow::internal::Book;
use kinrow::{Board, Budget, Cell, Direction, GameKind, GameSpec, Position, Proven, Solver};

/// Nodes and not time, so that every machine accepts the same openings.
const NODES: u64 = 100_000;
const SOLVER_MEMORY: usize = 8_000_000;

pub enum Fairness {
    /// The solver proves a draw.
    Drawn(Box<Solver>),
    /// No seeded stone makes a threat.
    Quiet,
    /// The game goes on.
    Any,
}

pub enum Judgement {
    Fair,
    Unfair,
    /// A search ran out of nodes.
    Undecided,
}

impl Fairness {
    pub fn strictest(game: GameSpec) -> Fairness {
        let most_cells = if game.has_gravity() { 30 } else { 25 };
        let is_solvable = has_book(game) || game.cell_count() <= most_cells;
        let solver = is_solvable.then(|| Solver::with_memory(SOLVER_MEMORY).ok()).flatten();
        solver.map_or(Fairness::Quiet, |solver| Fairness::Drawn(Box::new(solver)))
    }

    /// Takes the next weaker standard, if there is one.
    pub fn relax(&mut self) -> bool {
        *self = match self {
            Fairness::Drawn(_) => Fairness::Quiet,
            Fairness::Quiet => Fairness::Any,
            Fairness::Any => return false,
        };
        true
    }

    /// Whether the stone just put on `cell` may stay.
    pub fn allows(&self, board: &Board, cell: Cell) -> bool {
        !matches!(self, Fairness::Quiet) || !is_threat(board, cell)
    }

    pub fn judge(&mut self, opening: &Position) -> Judgement {
        let Fairness::Drawn(solver) = self else { return Judgement::Fair };
        // Draws are the costliest positions to prove, so the book has plenty. Looking takes one node.
        let is_looked_up =
            has_book(opening.game()) && opening.board().stone_count() <= Book::MOST_STONES;
        let budget = Budget::unlimited().with_nodes(if is_looked_up { 1 } else { NODES });
        match solver.solve_weak(opening, &budget).result() {
            Some(Proven::Draw) => Judgement::Fair,
            None if !is_looked_up => Judgement::Undecided,
            _ => Judgement::Unfair,
        }
    }
}

fn has_book(game: GameSpec) -> bool {
    game == GameKind::Connect4.into()
}

/// Whether a window through the stone on `cell` lacks one stone, or two where k is five or more.
fn is_threat(board: &Board, cell: Cell) -> bool {
    let (game, owner) = (board.game(), board.get(cell));
    let k = game.k() as isize;
    let gaps_in = |direction, first: isize| {
        (first..first + k).try_fold(0, |gaps, steps| {
            match board.get(game.step(cell, direction, steps)?) {
                None => Some(gaps + 1),
                stone => (stone == owner).then_some(gaps),
            }
        })
    };
    let most_gaps = if k >= 5 { 2 } else { 1 };
    Direction::ALL.into_iter().any(|direction| {
        (1 - k..=0).any(|first| gaps_in(direction, first).is_some_and(|gaps| gaps <= most_gaps))
    })
}
