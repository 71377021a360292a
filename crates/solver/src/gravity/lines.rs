//! Lines on bitboards. Each column ends in a bit that stays empty, so no line wraps round an edge.

use super::lanes::Lanes;
use super::layout::Layout;

/// The bit distances between neighbours on the three lines that cross columns.
#[inline(always)]
pub(super) fn crossing_steps(layout: impl Layout) -> [u32; 3] {
    [layout.stride(), layout.stride() - 1, layout.stride() + 1]
}

/// A `for` loop over [`crossing_steps`], written out. The compiler does not unroll a long body, and
/// a shift is far quicker by a constant.
macro_rules! for_each_crossing {
    ($layout:expr, |$step:pat_param| $body:block) => {
        let [across, falling, rising] = super::lines::crossing_steps($layout);
        for_each_crossing!(across, falling, rising; $step, $body);
    };
    ($($each:ident),*; $step:pat_param, $body:block) => {$({
        let $step = $each;
        $body
    })*};
}
pub(super) use for_each_crossing;

/// The first (lowest) bit of each run of `length` set bits that lie `step` apart. `length` is at least 1.
#[inline(always)]
pub(super) fn run_starts<L: Lanes>(mut bits: L, step: u32, length: u32) -> L {
    let mut covered = 1;
    while covered < length {
        let more = covered.min(length - covered);
        bits = bits & bits.shr(step * more);
        covered += more;
    }
    bits
}

/// Every cell of the runs of `length` cells, `step` apart, that begin at `starts`.
#[inline(always)]
pub(super) fn run_cells<L: Lanes>(mut starts: L, step: u32, length: u32) -> L {
    let mut covered = 1;
    while covered < length {
        let more = covered.min(length - covered);
        starts = starts | starts.shl(step * more);
        covered += more;
    }
    starts
}

/// As [`run_cells`], for the runs that finish at `ends`.
#[inline(always)]
pub(super) fn run_cells_downwards<L: Lanes>(mut ends: L, step: u32, length: u32) -> L {
    let mut covered = 1;
    while covered < length {
        let more = covered.min(length - covered);
        ends = ends | ends.shr(step * more);
        covered += more;
    }
    ends
}

/// The first bit of each run of `length` cells, `step` apart, that holds exactly one of `stones`.
#[inline(always)]
pub(super) fn holds_one<L: Lanes>(stones: L, step: u32, length: u32) -> L {
    let (mut one, mut two) = (stones, stones & !stones);
    for offset in 1..length {
        let next = stones.shr(step * offset);
        two = two | (one & next);
        one = one | next;
    }
    one & !two
}

/// Where one more of `stones` would complete a line. May include taken cells and bits off the board.
#[inline(always)]
pub(super) fn winning_cells<L: Lanes>(layout: impl Layout, stones: L) -> L {
    let others = layout.k() - 1;
    if others == 0 {
        return stones | !stones;
    }
    // A column is only ever completed from above.
    let mut cells = run_starts(stones, 1, others).shl(others);
    for_each_crossing!(layout, |step| {
        let whole = run_starts(stones, step, others);
        cells = cells | whole.shl(step * others) | whole.shr(step);
        for before in 1..others {
            let ahead = run_starts(stones, step, others - before).shr(step);
            cells = cells | (run_starts(stones, step, before).shl(step * before) & ahead);
        }
    });
    cells
}
