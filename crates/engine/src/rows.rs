//! Which row of the network's table stands for the eight cells round an empty one on a line.

use crate::lines::WALL;
use crate::network::CHANNELS;

/// The network sees so many cells to either side.
pub const REACH: usize = 4;
/// A row has a 16-bit number for each channel.
pub const ROW_BYTES: usize = size_of::<[i16; CHANNELS]>();
/// Up to four cells of three kinds, and then wall: 1 + 3 + 9 + 27 + 81.
const HALVES: usize = 121;
/// A line and its mirror image share a row.
pub const STRAIGHT_ROWS: usize = HALVES * (HALVES + 1) / 2;
/// Diagonals have rows of their own, after those of the straight lines.
pub const ROWS: usize = 2 * STRAIGHT_ROWS;

/// `cells` are codes, the nearest first.
pub fn half_index(cells: &[u32]) -> usize {
    let on_board = cells.iter().take(REACH).take_while(|&&cell| cell != WALL);
    on_board.fold(0, |index, &cell| 3 * index + 1 + cell as usize)
}

/// The index of the same cells with the colours exchanged.
fn exchanged_half(index: usize) -> usize {
    match index.checked_sub(1) {
        Some(rest) => 3 * exchanged_half(rest / 3) + 1 + (3 - rest % 3) % 3,
        None => 0,
    }
}

/// For each row, that of the same line with the colours exchanged.
pub fn exchanged_rows() -> impl Iterator<Item = usize> {
    let lines = (0..HALVES).flat_map(|high| (0..=high).map(move |low| (low, high)));
    let straight = lines.map(|(low, high)| row_of(exchanged_half(low), exchanged_half(high)));
    straight.clone().chain(straight.map(|row| row + STRAIGHT_ROWS))
}

pub fn row_of(one_half: usize, other_half: usize) -> usize {
    let (low, high) = (one_half.min(other_half), one_half.max(other_half));
    high * (high + 1) / 2 + low
}
