//! A limit on my loss with no search: I guard a few cells, and follow up everywhere else.
//!
//! `docs/solver.md` gives the argument. They are to move, and cannot win at once.

use super::children::Children;
use super::lanes::{Lanes, Word};
use super::layout::Layout;
use super::lines::{for_each_crossing, run_cells, run_cells_downwards, run_starts};
use super::node::set_bits;

impl<L: Layout> Children<'_, L> {
    /// Looks among `lanes` for one in which I am sure to score `target`, which is at most 0.
    ///
    /// It guards their threats, and then adds a guard at a time. It gives the fewest that it had to
    /// add, and the first lane in which those were enough.
    #[inline(always)]
    pub fn proven_by_guarding(
        &self,
        mut lanes: u32,
        (target, free): (i32, i32),
        their_threats: L::Word,
    ) -> Option<(usize, usize)> {
        let (layout, k) = (self.layout, self.layout.k());
        let zero = layout.splat(L::Word::ZERO);
        // A line up a column that lacks two stones would force me to play under the guard.
        let exposed = if k > 2 { run_starts(self.theirs, 1, k - 2).shl(k) } else { !zero };
        // Zugzwang takes a guard on the other rows from me in the end, so that must lie high enough.
        let my_rows = if free % 2 == 0 { self.masks.even_rows } else { !self.masks.even_rows };
        let affordable = layout.splat(my_rows | self.masks.top_rows(-2 * target));
        let mut guardable = self.empty & !self.playable & !exposed & affordable;
        let urgent = guardable & layout.splat(their_threats) & !self.threats.shl(1);
        let (mut guards, mut added) = (urgent & self.under_lowest(urgent).shl(1), 0);
        loop {
            let followed = self.empty & !guards.shr(2);
            let room = self.room(self.claimed_by(guards), followed);
            guardable = guardable & !self.columns_of(guards);
            let (mut cells, mut shared, mut unstoppable) = (zero, zero, zero);
            for_each_crossing!(layout, |step| {
                let lines = run_starts(room, step, k) & !self.over_my_lines(followed, step);
                let crossed = run_cells(lines, step, k);
                let overlaps = run_cells(lines & lines.shl(step), step, k - 1);
                (cells, shared) = (cells | crossed, shared | overlaps | (cells & crossed));
                unstoppable = unstoppable | (lines & !run_cells_downwards(guardable, step, k));
            });

            let stopped = cells.zero_lanes() & lanes;
            if stopped != 0 {
                let words = guards.words();
                let is_enough = |&lane: &usize| self.worst_loss(words[lane], free) <= -target;
                if let Some(lane) = set_bits(stopped).find(is_enough) {
                    return Some((added, lane));
                }
            }
            lanes &= unstoppable.zero_lanes() & !stopped;
            if lanes == 0 {
                return None;
            }

            // The best guard stops several lines, leaves no gap in the follow-ups, and freezes few cells.
            let mut best = cells & guardable;
            for preferred in [shared, self.playable.shl(1), !self.empty.shr(4)] {
                best = (best & preferred).if_zero(best, best & preferred);
            }
            (guards, added) = (guards | self.first_of(best), added + 1);
        }
    }

    /// Each of `guards`, which lie in different columns, and every second cell above it.
    #[inline(always)]
    fn claimed_by(&self, guards: L::Lanes) -> L::Lanes {
        let sentinels = self.layout.splat(self.masks.sentinels);
        let even = self.layout.splat(self.masks.even_rows);
        let odd = self.layout.splat(self.masks.board ^ self.masks.even_rows);
        (sentinels.minus(guards & even) & even) | (sentinels.minus(guards & odd) & odd)
    }

    /// Their highest score, if they cannot win before I have only frozen cells left to play.
    #[inline(always)]
    fn worst_loss(&self, mut guards: L::Word, free: i32) -> i32 {
        let (mut frozen, mut least_odd) = (0, i32::MAX);
        while guards != L::Word::ZERO {
            let upwards = self.masks.sentinels.minus(guards.pop_lsb()) & self.masks.board;
            let count = upwards.popcount() as i32 + 1;
            frozen += count;
            least_odd = least_odd.min(if count % 2 == 1 { count } else { i32::MAX });
        }
        // If it is their turn with that many cells left, mine comes only once an odd column is full.
        let left = if (frozen + free) % 2 == 1 { frozen } else { (frozen - least_odd).max(0) };
        left / 2
    }
}
