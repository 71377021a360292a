//! Proofs with no search, by answering each of their moves with a cell paired to it.
//!
//! `docs/solver.md` gives the argument for each. They are to move, and cannot win at once.

use super::judge::Children;
use super::lanes::{Lanes, Word};
use super::lines::{crossing_steps, run_cells, run_cells_downwards, run_starts};
use super::path::Path;

impl<P: Path> Children<'_, P> {
    /// A bit for each lane in which I am sure to score `target`, with `free` cells empty.
    #[inline(always)]
    pub fn secure_lanes(&self, target: i32, free: i32) -> u32 {
        let answer_rows = self.path.splat(self.shape.answer_rows);
        if free % 2 == 0 {
            let secure = self.by_answering(answer_rows, target);
            if target >= 0 {
                return secure;
            }
            let late_cells = self.path.splat(self.shape.top_rows(-2 * target));
            return secure | self.by_guarding([!answer_rows & late_cells]);
        }

        let mut secure = 0;
        let odd_threats = self.threats & !answer_rows & !self.playable;
        let without = odd_threats.zero_lanes();
        if without != P::Lanes::EVERY {
            let first = odd_threats & !odd_threats.minus(self.path.splat(1.into()));
            secure = self.by_answering(answer_rows ^ self.columns_of(first), target) & !without;
        }
        if target <= 0 {
            let late_cells = self.path.splat(self.shape.top_rows(-2 * target));
            secure |= self.by_guarding([!answer_rows, answer_rows & late_cells]);
        }
        secure
    }

    /// I answer every move in its own column, and so get each cell of `my_rows` that is not playable yet.
    #[inline(always)]
    fn by_answering(&self, my_rows: P::Lanes, target: i32) -> u32 {
        let k = self.path.k();
        let claimed = self.empty & my_rows & !self.playable;
        let sure_threats = self.threats & claimed;
        // The game ends before they get above a threat that I am sure to fill.
        let theirs = self.theirs | (self.empty & !claimed & self.under_lowest(sure_threats));
        let mut room = run_starts(theirs, 1, k);
        for step in crossing_steps(self.path) {
            // Likewise a line of mine is complete before any parallel one above it.
            let my_lines = run_starts(self.mine | claimed, step, k);
            room = room | (run_starts(theirs, step, k) & self.under_lowest(my_lines));
        }
        let secure = room.zero_lanes();
        if target <= 0 || secure == 0 {
            return secure;
        }

        // Each two cells that stay empty add one to the score: those above my line, or above my threats.
        let low_cells = claimed & !self.path.splat(self.shape.top_rows(2 * (target - 1)));
        let mut low_lines = self.path.splat(P::Word::ZERO);
        for step in crossing_steps(self.path) {
            low_lines = low_lines | run_starts(self.mine | low_cells, step, k);
        }
        let shunned = self.empty & !self.under_lowest(sure_threats.down(1));
        let needed = self.path.splat(P::Word::from(2 * target as u8));
        let enough_shunned = (shunned.tally().lesser(needed) ^ needed).zero_lanes();
        secure & (!low_lines.zero_lanes() | enough_shunned)
    }

    /// One column meets all their lines in cells of one of `guardable`, and I never play under those.
    #[inline(always)]
    fn by_guarding<const N: usize>(&self, guardable: [P::Lanes; N]) -> u32 {
        let (path, k) = (self.path, self.path.k());
        let room = self.theirs | self.empty;
        let zero = path.splat(P::Word::ZERO);
        let (mut starts, mut cells) = (zero, zero);
        for step in crossing_steps(path) {
            let lines = run_starts(room, step, k);
            (starts, cells) = (starts | lines, cells | run_cells(lines, step, k));
        }

        // A bit anywhere in a column rules it out: first where some line misses it.
        let start_columns = path.width_at_most().saturating_sub(k).max(1);
        let before = run_cells_downwards(starts, path.stride(), start_columns);
        let after = run_cells(starts, path.stride(), start_columns);
        let mut unfit = before.down(path.stride()) | after.up(path.stride() * k);
        // A column line that lacks two stones could force me to play under the guarded cell.
        let nearly_full = if k > 2 { run_starts(self.theirs, 1, k - 2) } else { room };
        unfit = unfit | (run_starts(room, 1, k) & nearly_full);

        let guard = path.splat(self.shape.guard);
        let mut fit = zero;
        for rows in guardable {
            let unfit = unfit | (cells & !(rows & self.empty & !self.playable));
            fit = fit | !(unfit | guard).minus(path.splat(self.shape.bottom));
        }
        !(fit & guard).zero_lanes() & P::Lanes::EVERY
    }

    /// In each column, the cells under the lowest of `cells`; the whole column if it has none.
    #[inline(always)]
    fn under_lowest(&self, cells: P::Lanes) -> P::Lanes {
        let stops = cells | self.path.splat(self.shape.guard);
        stops.minus(self.path.splat(self.shape.bottom)) & !stops
    }

    /// The whole of each column that holds one of `cells`.
    #[inline(always)]
    fn columns_of(&self, cells: P::Lanes) -> P::Lanes {
        let tops =
            cells.plus(self.path.splat(self.shape.board)) & self.path.splat(self.shape.guard);
        tops.minus(tops.down(self.shape.height))
    }
}
