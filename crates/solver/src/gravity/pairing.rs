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
    pub fn secure_lanes(&self, target: i32, free: i32, their_threats: P::Word) -> u32 {
        let answer_rows = self.path.splat(self.shape.answer_rows);
        let is_even = free % 2 == 0;
        let mut secure = if is_even { self.by_answering(answer_rows, target) } else { 0 };

        // A threat of mine on another row ends its column early, which changes the number of cells
        // left by an odd amount.
        let odd_threats = self.threats & !answer_rows & !self.playable;
        let mut turned = self.first_column_of(odd_threats);
        let mut lacking = turned.zero_lanes();
        if is_even && lacking != P::Lanes::EVERY {
            let second = self.first_column_of(odd_threats & !turned);
            (turned, lacking) = (turned | second, second.zero_lanes());
        }
        if lacking != P::Lanes::EVERY {
            secure |= self.by_answering(answer_rows ^ turned, target) & !lacking;
        }

        if target < i32::from(!is_even) {
            // Zugzwang may take a guarded cell from me in the end, so it must lie this high.
            let late = self.shape.top_rows(-2 * target);
            let odd_rows = !self.shape.answer_rows;
            let rows = if is_even {
                [odd_rows & late; 2]
            } else if their_threats & odd_rows == P::Word::ZERO {
                [!odd_rows & late, odd_rows]
            } else {
                [odd_rows, !odd_rows & late]
            };
            secure |= self.by_guarding(rows, their_threats);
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

    /// I never play under the cells of `rows` in two columns, and all their lines need one of those.
    /// The first column is picked by a threat, and every other is tried as the second.
    #[inline(always)]
    fn by_guarding(&self, rows: [P::Word; 2], their_threats: P::Word) -> u32 {
        let (path, k) = (self.path, self.path.k());
        // A line up a column that lacks two stones could force me to play under a guarded cell.
        let room = self.theirs | self.empty;
        let nearly_full = if k > 2 { run_starts(self.theirs, 1, k - 2) } else { room };
        let unguardable = self.columns_of(run_starts(room, 1, k) & nearly_full);
        let guardable = self.empty & !self.playable & !unguardable;
        let (first, second) = (guardable & path.splat(rows[0]), guardable & path.splat(rows[1]));

        let urgent = first & path.splat(their_threats);
        let first_column = self.first_column_of(urgent.if_zero(first & self.threats, urgent));
        let room = room & !(self.denied_by(first) & first_column);
        let zero = path.splat(P::Word::ZERO);
        let (mut starts, mut cells) = (zero, zero);
        for step in crossing_steps(path) {
            let lines = run_starts(room, step, k);
            (starts, cells) = (starts | lines, cells | run_cells(lines, step, k));
        }

        // A bit anywhere in a column rules it out: a line ends before it, starts after it, or
        // crosses it in a cell that they can get.
        let start_columns = path.width_at_most().saturating_sub(k).max(1);
        let unfit = run_cells_downwards(starts, path.stride(), start_columns).down(path.stride())
            | run_cells(starts, path.stride(), start_columns).up(path.stride() * k)
            | (cells & !(self.denied_by(second) & !first_column));
        let guard = path.splat(self.shape.guard);
        let fit = guard & !(unfit | guard).minus(path.splat(self.shape.bottom));
        !fit.zero_lanes() & P::Lanes::EVERY
    }

    /// The cells that they cannot get while I guard `cells`: those, and all above a threat among them.
    #[inline(always)]
    fn denied_by(&self, cells: P::Lanes) -> P::Lanes {
        cells | !self.under_lowest(cells & self.threats)
    }

    /// In each column, the cells under the lowest of `cells`; the whole column if it has none.
    #[inline(always)]
    fn under_lowest(&self, cells: P::Lanes) -> P::Lanes {
        let stops = cells | self.path.splat(self.shape.guard);
        stops.minus(self.path.splat(self.shape.bottom)) & !stops
    }

    /// The whole of the leftmost column that holds one of `cells`.
    #[inline(always)]
    fn first_column_of(&self, cells: P::Lanes) -> P::Lanes {
        self.columns_of(cells & !cells.minus(self.path.splat(1.into())))
    }

    /// The whole of each column that holds one of `cells`.
    #[inline(always)]
    fn columns_of(&self, cells: P::Lanes) -> P::Lanes {
        let tops =
            cells.plus(self.path.splat(self.shape.board)) & self.path.splat(self.shape.guard);
        tops.minus(tops.down(self.shape.height))
    }
}
