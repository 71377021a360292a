//! The ways to hold a board. The search is written once, and compiled for each.

use fearless_simd::prelude::*;
use fearless_simd::u64x4;
use kinrow_rules::GameSpec;

use super::lanes::{Lanes, Word};
use super::shape::Shape;

/// How many children are judged at once, and with which instructions.
pub(super) trait Unit: Copy + Send {
    type Word: Word;
    type Lanes: Lanes<Word = Self::Word>;

    fn splat(self, word: Self::Word) -> Self::Lanes;

    /// Runs `work` with this unit's instructions switched on.
    #[inline(always)]
    fn enter<T>(self, work: impl FnOnce() -> T) -> T {
        work()
    }
}

/// Four 64-bit boards in one vector.
#[derive(Clone, Copy)]
pub(super) struct Vector<S>(pub S);

impl<S: Simd> Unit for Vector<S> {
    type Word = u64;
    type Lanes = u64x4<S>;

    #[inline(always)]
    fn splat(self, word: u64) -> u64x4<S> {
        self.0.splat_u64x4(word)
    }

    #[inline(always)]
    fn enter<T>(self, work: impl FnOnce() -> T) -> T {
        self.0.vectorize(work)
    }
}

/// One board at a time.
#[derive(Clone, Copy, Default)]
pub(super) struct Scalar<W>(std::marker::PhantomData<W>);

impl<W: Word> Unit for Scalar<W> {
    type Word = W;
    type Lanes = W;

    #[inline(always)]
    fn splat(self, word: W) -> W {
        word
    }
}

/// Where the cells lie in a word.
pub(super) trait Path: Unit {
    /// Bits from one column to the next.
    fn stride(self) -> u32;
    fn k(self) -> u32;
    fn width_at_most(self) -> u32;

    /// Gives mirror images the same key, wherever that is worth its time.
    fn fold_mirror(self, keys: Self::Lanes, shape: &Shape<Self::Word>, free: i32) -> Self::Lanes;
}

macro_rules! unit_of_path {
    () => {
        type Word = U::Word;
        type Lanes = U::Lanes;

        #[inline(always)]
        fn splat(self, word: U::Word) -> U::Lanes {
            self.unit.splat(word)
        }

        #[inline(always)]
        fn enter<T>(self, work: impl FnOnce() -> T) -> T {
            self.unit.enter(work)
        }
    };
}

/// Four in a row with a byte to a column, so that every shift is a constant.
#[derive(Clone, Copy)]
pub(super) struct Bytes<U> {
    pub unit: U,
}

impl<U: Unit> Unit for Bytes<U> {
    unit_of_path!();
}

impl<U: Unit<Word = u64>> Path for Bytes<U> {
    #[inline(always)]
    fn stride(self) -> u32 {
        8
    }

    #[inline(always)]
    fn k(self) -> u32 {
        4
    }

    #[inline(always)]
    fn width_at_most(self) -> u32 {
        8
    }

    #[inline(always)]
    fn fold_mirror(self, keys: U::Lanes, shape: &Shape<u64>, _: i32) -> U::Lanes {
        keys.lesser(keys.reverse_bytes().down(64 - 8 * shape.width))
    }
}

/// Any board. `K` is k and `STRIDE` the bits to a column, each 0 where it is known only at run time.
#[derive(Clone, Copy)]
pub(super) struct Packed<U, const K: u32, const STRIDE: u32> {
    unit: U,
    stride: u32,
    width: u32,
    k: u32,
}

/// Fuller positions seldom meet their mirror image.
const MOST_STONES_MIRRORED: i32 = 16;

impl<U, const K: u32, const STRIDE: u32> Packed<U, K, STRIDE> {
    pub fn new(unit: U, game: GameSpec) -> Self {
        let (width, k) = (game.width() as u32, game.k() as u32);
        Packed { unit, stride: game.height() as u32 + 1, width, k }
    }
}

impl<U: Unit, const K: u32, const STRIDE: u32> Unit for Packed<U, K, STRIDE> {
    unit_of_path!();
}

impl<U: Unit, const K: u32, const STRIDE: u32> Path for Packed<U, K, STRIDE> {
    #[inline(always)]
    fn stride(self) -> u32 {
        if STRIDE == 0 { self.stride } else { STRIDE }
    }

    #[inline(always)]
    fn k(self) -> u32 {
        if K == 0 { self.k } else { K }
    }

    #[inline(always)]
    fn width_at_most(self) -> u32 {
        self.width
    }

    #[inline(always)]
    fn fold_mirror(self, keys: U::Lanes, shape: &Shape<U::Word>, free: i32) -> U::Lanes {
        if (shape.width * shape.height) as i32 - free > MOST_STONES_MIRRORED {
            return keys;
        }
        let (one, stride) = (U::Word::from(1), self.stride());
        let first_column = self.splat(one.up(stride).minus(one));
        let mut mirrored = self.splat(U::Word::ZERO);
        for column in 0..shape.width {
            mirrored = mirrored.up(stride) | (keys.down(column * stride) & first_column);
        }
        keys.lesser(mirrored)
    }
}
