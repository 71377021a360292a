//! All that can be said of a node's children without searching them, a child to a lane.

use super::lanes::{Lanes, Word};
use super::lines::{crossing_steps, holds_two, run_starts, winning_cells};
use super::path::Path;
use super::shape::Shape;

// What each feature adds to a move's promise, fitted to the node counts of seeded random positions.
const THREAT: u8 = 22;
const THREAT_PLAYABLE_NOW: u8 = 16;
/// They cannot play in that column any more.
const THREAT_ONE_UP: u8 = 40;
const MY_LINE_WITH_TWO: u8 = 8;
/// Taken away, so a move that spoils their lines comes earlier.
const THEIR_OPEN_LINE: u8 = 3;

/// The positions one move on. "Mine" are the stones of the side that made that move.
#[derive(Clone, Copy)]
pub(super) struct Children<P: Path> {
    path: P,
    mine: P::Lanes,
    theirs: P::Lanes,
    empty: P::Lanes,
    playable: P::Lanes,
    /// The empty cells that would complete a line of mine.
    threats: P::Lanes,
    bottom: P::Lanes,
    guard: P::Lanes,
    answer_rows: P::Lanes,
}

impl<P: Path> Children<P> {
    /// The positions after each lane's move, given the stones before it.
    #[inline(always)]
    pub fn new<const COLUMNS: usize>(
        path: P,
        shape: &Shape<P::Word, COLUMNS>,
        [mine, theirs]: [P::Word; 2],
        moves: P::Lanes,
    ) -> Self {
        let (mine, theirs) = (path.splat(mine) | moves, path.splat(theirs));
        let (bottom, board) = (path.splat(shape.bottom), path.splat(shape.board));
        let empty = board & !(mine | theirs);
        Children {
            path,
            mine,
            theirs,
            empty,
            playable: (mine | theirs).plus(bottom) & board,
            threats: winning_cells(path, mine) & empty,
            bottom,
            guard: path.splat(shape.guard),
            answer_rows: path.splat(shape.answer_rows),
        }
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

    /// Zero where they have no line left to make.
    #[inline(always)]
    pub fn their_room(&self) -> P::Lanes {
        self.lines_in(self.theirs | self.empty)
    }

    /// Zero where I cannot lose if I answer each of their moves in the same column (Allis's claimeven).
    /// The number of empty cells must be even.
    ///
    /// Columns with an odd number of empty cells are then even in number, so their lowest cells can
    /// be paired off. I count on none of those.
    #[inline(always)]
    pub fn their_room_against_answers(&self) -> P::Lanes {
        let k = self.path.k();
        let claimed = self.claimed();
        // The game ends before they get above a threat that I am sure to fill.
        let reachable = self.under_lowest(self.threats & claimed);
        let theirs = self.theirs | (self.empty & !claimed & reachable);
        let mut room = run_starts(theirs, 1, k);
        for step in crossing_steps(self.path) {
            // Likewise a line of mine is complete before any parallel one above it.
            let my_lines = run_starts(self.mine | claimed, step, k);
            room = room | (run_starts(theirs, step, k) & self.under_lowest(my_lines));
        }
        room
    }

    /// Not zero where answering in the same column gives me a line whose new stones all lie in `rows`.
    #[inline(always)]
    pub fn my_lines_from_answers(&self, rows: P::Word) -> P::Lanes {
        self.lines_in(self.mine | (self.claimed() & self.path.splat(rows)))
    }

    /// A key is my stones with a bit on top of each column, which names the position exactly. Mirror
    /// images share the smaller of their two.
    #[inline(always)]
    pub fn keys(&self, width: u32) -> P::Lanes {
        let key = self.mine | (self.mine | self.theirs).plus(self.bottom);
        key.lesser(self.path.mirror(key, width))
    }

    /// How promising each move looks. This orders the search and never decides a score.
    #[inline(always)]
    pub fn promise(&self, their_threats: P::Word) -> P::Lanes {
        let k = self.path.k();
        // A threat right above one of theirs can never be played.
        let threats = self.threats & !self.path.splat(their_threats).up(1);
        let mut promise = threats
            .tally(THREAT)
            .plus((threats & self.playable).tally(THREAT_PLAYABLE_NOW))
            .plus((threats & self.playable.up(1)).tally(THREAT_ONE_UP));
        for step in crossing_steps(self.path) {
            let my_lines = run_starts(self.mine | self.empty, step, k);
            let their_lines = run_starts(self.theirs | self.empty, step, k);
            promise = promise
                .plus((my_lines & holds_two(self.mine, step, k)).tally(MY_LINE_WITH_TWO))
                .minus(their_lines.tally(THEIR_OPEN_LINE));
        }
        promise
    }

    #[inline(always)]
    pub fn threats(&self) -> P::Lanes {
        self.threats
    }

    /// The empty cells that I get by always answering in the same column.
    #[inline(always)]
    fn claimed(&self) -> P::Lanes {
        self.empty & self.answer_rows & !self.playable
    }

    /// In each column, the cells under the lowest of `cells`; the whole column if it has none.
    #[inline(always)]
    fn under_lowest(&self, cells: P::Lanes) -> P::Lanes {
        let stops = cells | self.guard;
        stops.minus(self.bottom) & !stops
    }

    /// The first cell of each line that lies within `room`.
    #[inline(always)]
    fn lines_in(&self, room: P::Lanes) -> P::Lanes {
        let mut starts = run_starts(room, 1, self.path.k());
        for step in crossing_steps(self.path) {
            starts = starts | run_starts(room, step, self.path.k());
        }
        starts
    }
}
