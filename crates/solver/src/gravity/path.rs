//! The three ways to hold a board. The search is written once, and compiled for each.

use fearless_simd::prelude::*;
use fearless_simd::u64x8;
use kinrow_rules::GameSpec;

use super::lanes::{Lanes, Word};

pub(super) trait Path: Copy {
    type Word: Word;
    type Lanes: Lanes<Word = Self::Word>;

    /// Bits from one column to the next.
    #[inline(always)]
    fn stride(self) -> u32 {
        8
    }

    #[inline(always)]
    fn k(self) -> u32 {
        4
    }

    fn splat(self, word: Self::Word) -> Self::Lanes;

    /// The boards with their `width` columns in reverse order.
    fn mirror(self, boards: Self::Lanes, width: u32) -> Self::Lanes;

    /// Runs `work` with this path's instructions switched on.
    #[inline(always)]
    fn enter<T>(self, work: impl FnOnce() -> T) -> T {
        work()
    }
}

/// A byte to a column, and all of a node's children in one vector.
#[derive(Clone, Copy)]
pub(super) struct Vector<S>(pub S);

impl<S: Simd> Path for Vector<S> {
    type Word = u64;
    type Lanes = u64x8<S>;

    #[inline(always)]
    fn splat(self, word: u64) -> u64x8<S> {
        self.0.splat_u64x8(word)
    }

    #[inline(always)]
    fn mirror(self, boards: u64x8<S>, width: u32) -> u64x8<S> {
        boards.swap_bytes() >> (64 - 8 * width)
    }

    #[inline(always)]
    fn enter<T>(self, work: impl FnOnce() -> T) -> T {
        self.0.vectorize(work)
    }
}

/// A byte to a column, and one child at a time.
#[derive(Clone, Copy)]
pub(super) struct Portable;

impl Path for Portable {
    type Word = u64;
    type Lanes = u64;

    #[inline(always)]
    fn splat(self, word: u64) -> u64 {
        word
    }

    #[inline(always)]
    fn mirror(self, board: u64, width: u32) -> u64 {
        board.swap_bytes() >> (64 - 8 * width)
    }
}

/// 128 bits, with the height and k chosen at run time.
#[derive(Clone, Copy)]
pub(super) struct Wide {
    stride: u32,
    k: u32,
}

impl Wide {
    pub fn new(game: GameSpec) -> Wide {
        Wide { stride: game.height() as u32 + 1, k: game.k() as u32 }
    }
}

impl Path for Wide {
    type Word = u128;
    type Lanes = u128;

    #[inline(always)]
    fn stride(self) -> u32 {
        self.stride
    }

    #[inline(always)]
    fn k(self) -> u32 {
        self.k
    }

    #[inline(always)]
    fn splat(self, word: u128) -> u128 {
        word
    }

    #[inline(always)]
    fn mirror(self, board: u128, width: u32) -> u128 {
        let column = |index: u32| board >> (index * self.stride) & ((1 << self.stride) - 1);
        (0..width).fold(0, |mirrored, index| mirrored << self.stride | column(index))
    }
}
