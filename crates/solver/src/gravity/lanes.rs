//! One bitboard, or several side by side, behind the same operations.

use std::ops::{BitAnd, BitOr, BitXor, Not};

use fearless_simd::prelude::*;
use fearless_simd::u64x8;

/// Bitboards that are all worked on at once. Arithmetic wraps.
pub(super) trait Lanes:
    Copy + BitAnd<Output = Self> + BitOr<Output = Self> + BitXor<Output = Self> + Not<Output = Self>
{
    type Word: Word;
    const COUNT: usize;

    /// A lane from each of the first `words`. `self` only shows that the instructions are there.
    fn load(self, words: &[Self::Word]) -> Self;
    fn store(self, words: &mut [Self::Word]);

    fn up(self, bits: u32) -> Self;
    fn down(self, bits: u32) -> Self;
    fn plus(self, other: Self) -> Self;
    fn minus(self, other: Self) -> Self;
    fn lesser(self, other: Self) -> Self;
    /// The number of set bits in each lane, times `weight`.
    fn tally(self, weight: u8) -> Self;
    /// Takes each lane from `then` where this one is zero, and from `otherwise` elsewhere.
    fn if_zero(self, then: Self, otherwise: Self) -> Self;
    /// A bit for each lane that is zero.
    fn zero_lanes(self) -> u32;
}

/// A single bitboard.
pub(super) trait Word: Lanes<Word = Self> + Ord + From<u8> {
    const ZERO: Self;
    fn lowest_bit(self) -> u32;
    fn low_half(self) -> u32;
}

macro_rules! single_lane {
    ($word:ty) => {
        impl Word for $word {
            const ZERO: Self = 0;

            #[inline(always)]
            fn lowest_bit(self) -> u32 {
                self.trailing_zeros()
            }
            #[inline(always)]
            fn low_half(self) -> u32 {
                self as u32
            }
        }

        impl Lanes for $word {
            type Word = $word;
            const COUNT: usize = 1;

            #[inline(always)]
            fn load(self, words: &[Self]) -> Self {
                words[0]
            }
            #[inline(always)]
            fn store(self, words: &mut [Self]) {
                words[0] = self;
            }
            #[inline(always)]
            fn up(self, bits: u32) -> Self {
                self.unbounded_shl(bits)
            }
            #[inline(always)]
            fn down(self, bits: u32) -> Self {
                self.unbounded_shr(bits)
            }
            #[inline(always)]
            fn plus(self, other: Self) -> Self {
                self.wrapping_add(other)
            }
            #[inline(always)]
            fn minus(self, other: Self) -> Self {
                self.wrapping_sub(other)
            }
            #[inline(always)]
            fn lesser(self, other: Self) -> Self {
                self.min(other)
            }
            #[inline(always)]
            fn tally(self, weight: u8) -> Self {
                Self::from(self.count_ones() * u32::from(weight))
            }
            #[inline(always)]
            fn if_zero(self, then: Self, otherwise: Self) -> Self {
                if self == 0 { then } else { otherwise }
            }
            #[inline(always)]
            fn zero_lanes(self) -> u32 {
                u32::from(self == 0)
            }
        }
    };
}

single_lane!(u64);
single_lane!(u128);

impl<S: Simd> Lanes for u64x8<S> {
    type Word = u64;
    const COUNT: usize = 8;

    #[inline(always)]
    fn load(self, words: &[u64]) -> Self {
        Self::from_slice(self.simd, &words[..8])
    }
    #[inline(always)]
    fn store(self, words: &mut [u64]) {
        self.store_slice(&mut words[..8]);
    }
    #[inline(always)]
    fn up(self, bits: u32) -> Self {
        self << bits
    }
    #[inline(always)]
    fn down(self, bits: u32) -> Self {
        self >> bits
    }
    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        self + other
    }
    #[inline(always)]
    fn minus(self, other: Self) -> Self {
        self - other
    }
    #[inline(always)]
    fn lesser(self, other: Self) -> Self {
        self.min(other)
    }
    #[inline(always)]
    fn tally(self, weight: u8) -> Self {
        self.count_ones() * u64::from(weight)
    }
    #[inline(always)]
    fn if_zero(self, then: Self, otherwise: Self) -> Self {
        self.simd_eq(0).select(then, otherwise)
    }
    #[inline(always)]
    fn zero_lanes(self) -> u32 {
        self.simd_eq(0).to_bitmask() as u32
    }
}
