//! Proofs with no search, by answering each of their moves with a cell paired to it.
//!
//! `docs/solver.md` gives the argument for each. They are to move, and cannot win at once.

use super::children::Children;
use super::lanes::{Lanes, Word};
use super::layout::Layout;
use super::lines::{for_each_crossing, run_cells, run_cells_downwards, run_starts};

impl<L: Layout> Children<'_, L> {
    /// A bit for each lane in which I am sure to score `target`, with `free` cells empty.
    #[inline(always)]
    pub fn proven_by_zugzwang(&self, target: i32, free: i32) -> u32 {
        let even_rows = self.layout.splat(self.masks.even_rows);
        let is_even = free % 2 == 0;
        let mut proven = if is_even { self.by_claimeven(even_rows, target) } else { 0 };

        // A threat of mine on another row ends its column early, which changes the number of cells
        // left by an odd amount.
        let odd_threats = self.threats & !even_rows & !self.playable;
        let mut odd_columns = self.first_column_of(odd_threats);
        let mut lanes_without = odd_columns.zero_lanes();
        if is_even && lanes_without != L::Lanes::ALL {
            let second = self.first_column_of(odd_threats & !odd_columns);
            (odd_columns, lanes_without) = (odd_columns | second, second.zero_lanes());
        }
        if lanes_without != L::Lanes::ALL {
            proven |= self.by_claimeven(even_rows ^ odd_columns, target) & !lanes_without;
        }

        proven
    }

    /// I answer every move, and so get each cell of `my_rows` that is not playable yet.
    #[inline(always)]
    fn by_claimeven(&self, my_rows: L::Lanes, target: i32) -> u32 {
        let (layout, k) = (self.layout, self.layout.k());
        let zero = layout.splat(L::Word::ZERO);
        let (mut claimed, bases) = (self.empty & my_rows & !self.playable, self.playable & my_rows);
        let sure_threats = self.threats & claimed;
        // To follow up on a base gives up the claim two cells above it.
        let may_follow = bases & self.empty.shr(1) & !self.threats.shr(2);

        let room = self.room(claimed, zero);
        let (mut cells, mut unstoppable) = (run_cells(run_starts(room, 1, k), 1, k), zero);
        for_each_crossing!(layout, |step| {
            // A line of mine is complete before any parallel one above it.
            let my_lines = run_starts(self.mine | claimed, step, k);
            let unsplit = run_starts(room, step, k) & !self.split_lines(bases, step);
            let lines = unsplit & self.under_lowest(my_lines);
            cells = cells | run_cells(lines, step, k);
            unstoppable = unstoppable | (lines & !self.over_my_lines(claimed | may_follow, step));
        });
        let mut proven = cells.zero_lanes();

        // Try again with a follow-up wherever one of their lines passes just above a base.
        let hopeful = unstoppable.zero_lanes() & !proven;
        if hopeful != 0 {
            let switched = may_follow & cells.shr(1);
            claimed = claimed & !switched.shl(2);
            let followed = claimed | switched | switched.shl(1);
            let room = self.room(claimed, followed);
            let mut starts = run_starts(room & !switched.shl(1), 1, k);
            for_each_crossing!(layout, |step| {
                let split = self.split_lines(bases & !switched, step);
                let stopped = self.over_my_lines(followed, step) | split;
                starts = starts | (run_starts(room, step, k) & !stopped);
            });
            proven |= starts.zero_lanes() & hopeful;
        }
        if target <= 0 || proven == 0 {
            return proven;
        }

        // Each two cells that stay empty add one to the score: those above my line, or above my threats.
        let low_cells = claimed & !self.layout.splat(self.masks.top_rows(2 * (target - 1)));
        let mut low_lines = self.layout.splat(L::Word::ZERO);
        for_each_crossing!(self.layout, |step| {
            low_lines = low_lines | run_starts(self.mine | low_cells, step, k);
        });
        let unplayed = self.empty & !self.under_lowest(sure_threats.shr(1));
        let needed = self.layout.splat(L::Word::from(2 * target as u8));
        let enough_unplayed = (unplayed.popcount_lanes().minimum(needed) ^ needed).zero_lanes();
        proven & (!low_lines.zero_lanes() | enough_unplayed)
    }

    /// Baseinverse: the starts of the lines along `step` that need both of a pair of `bases`. The
    /// pairs are the first two cells of each run along a row.
    #[inline(always)]
    fn split_lines(&self, bases: L::Lanes, step: u32) -> L::Lanes {
        if step != self.layout.stride() {
            return self.layout.splat(L::Word::ZERO);
        }
        let pairs = bases & bases.shr(step) & !bases.shl(step);
        run_cells_downwards(pairs, step, self.layout.k() - 1)
    }
}
