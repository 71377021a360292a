//! Checks wins by trying every defence. It knows the rules, and that a threat to win must be met.

use std::collections::HashSet;

use kinrow::bot::{self, Bot, Settings};
use kinrow::{Board, Cell, Move, Position, Side};

use super::nodes;

/// The cells on which `side` would win now, if it were to move.
pub fn winning_cells(board: &Board, side: Side) -> Vec<Cell> {
    board.playable(side).filter(|&cell| board.wins_at(cell, side)).collect()
}

fn wins_at_once(position: &Position) -> bool {
    !position.is_over() && !winning_cells(position.board(), position.to_move()).is_empty()
}

/// Full-width search to a fixed depth. The move that worked last is tried first.
#[derive(Default)]
pub struct Plodder(Vec<Vec<Move>>);

impl Plodder {
    /// Whether `mv` wins within so many of the mover's `moves`, itself included.
    pub fn wins_with(&mut self, position: &Position, mv: Move, moves: u32) -> bool {
        let later = position.after(mv).unwrap();
        if later.is_over() || moves == 1 {
            return later.winner().is_some();
        }
        let holds = |plodder: &mut Plodder, defence| {
            let after = later.after(defence).unwrap();
            after.is_over() || !plodder.wins_within(&after, moves - 1)
        };
        !wins_at_once(&later) && !self.any(&later, holds)
    }

    pub fn wins_within(&mut self, position: &Position, moves: u32) -> bool {
        wins_at_once(position)
            || (moves > 1
                && self.any(position, |plodder, mv| plodder.wins_with(position, mv, moves)))
    }

    fn any(
        &mut self,
        position: &Position,
        mut works: impl FnMut(&mut Plodder, Move) -> bool,
    ) -> bool {
        let depth = position.board().stone_count();
        self.0.resize(self.0.len().max(depth + 1), Vec::new());
        let mut moves = position.legal_moves();
        moves.sort_by_cached_key(|mv| {
            self.0[depth].iter().rev().position(|known| known == mv).unwrap_or(usize::MAX)
        });
        let found = moves.into_iter().find(|&mv| works(self, mv));
        self.0[depth].retain(|&known| Some(known) != found);
        self.0[depth].extend(found);
        found.is_some()
    }
}

/// Replays a proof of any length. A bot names the winner's moves, and nothing that it says is trusted.
pub struct Replay {
    adviser: Box<dyn Bot>,
    won: HashSet<Board>,
}

impl Replay {
    pub fn new() -> Replay {
        Replay { adviser: bot::by_name("best", &Settings::default()).unwrap(), won: HashSet::new() }
    }

    /// Whether the side that has just moved wins, whatever the other does.
    pub fn every_defence_loses(&mut self, position: &Position) -> bool {
        let loses = |mv| self.is_won(&position.after(mv).unwrap());
        position.winner().is_some()
            || (!position.is_over() && position.legal_moves().into_iter().all(loses))
    }

    /// Whether the side to move wins.
    pub fn is_won(&mut self, position: &Position) -> bool {
        if position.is_over() || wins_at_once(position) || self.won.contains(position.board()) {
            return !position.is_over();
        }
        let mv = self.adviser.choose(position, &nodes(2_000_000)).unwrap().mv;
        self.every_defence_loses(&position.after(mv).unwrap())
            && self.won.insert(position.board().clone())
    }
}

#[test]
fn the_checkers_refuse_what_is_not_won() {
    let position = crate::games::position("gomoku:9x9", "d5 a1 e5 a9");
    assert!(!Plodder::default().wins_within(&position, 3));
    let blocked = crate::games::position("tictactoe", "b2 a1");
    assert!(!Replay::new().is_won(&blocked));
    let open_three = crate::games::position("gomoku:9x9", "d5 a1 e5 a9 f5 i1");
    assert!(Plodder::default().wins_within(&open_three, 2) && Replay::new().is_won(&open_three));
}
