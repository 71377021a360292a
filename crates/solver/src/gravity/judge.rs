//! The positions one move on, a child to a lane, and what their stones show at a glance.

use super::lanes::{Lanes, Word};
use super::lines::winning_cells;
use super::path::Path;
use super::shape::Shape;

/// "Mine" are the stones of the side that made the move.
#[derive(Clone, Copy)]
pub(super) struct Children<'a, P: Path> {
    pub path: P,
    pub shape: &'a Shape<P::Word>,
    pub mine: P::Lanes,
    pub theirs: P::Lanes,
    pub empty: P::Lanes,
    pub playable: P::Lanes,
    /// The empty cells that would complete a line of mine.
    pub threats: P::Lanes,
}

impl<'a, P: Path> Children<'a, P> {
    /// The positions after each lane's move, given the stones before it.
    #[inline(always)]
    pub fn new(
        path: P,
        shape: &'a Shape<P::Word>,
        [mine, theirs]: [P::Word; 2],
        moves: P::Lanes,
    ) -> Self {
        let (mine, theirs) = (path.splat(mine) | moves, path.splat(theirs));
        let board = path.splat(shape.board);
        let empty = board & !(mine | theirs);
        let playable = (mine | theirs).plus(path.splat(shape.bottom)) & board;
        let threats = winning_cells(path, mine) & empty;
        Children { path, shape, mine, theirs, empty, playable, threats }
    }

    /// Their moves after which I cannot win at once.
    #[inline(always)]
    pub fn safe_replies(&self) -> P::Lanes {
        let zero = self.path.splat(P::Word::ZERO);
        let urgent = self.threats & self.playable;
        let second_urgent = urgent & urgent.minus(self.path.splat(1.into()));
        let replies = urgent.if_zero(self.playable, second_urgent.if_zero(urgent, zero));
        replies & !self.threats.down(1)
    }

    /// A key is my stones with a bit on top of each column, which names the position exactly.
    #[inline(always)]
    pub fn keys(&self, free: i32) -> P::Lanes {
        let key = self.mine | (self.mine | self.theirs).plus(self.path.splat(self.shape.bottom));
        self.path.fold_mirror(key, self.shape, free)
    }
}
