//! A number for each channel, and the vector arithmetic on them.

use bytemuck::Zeroable;
use fearless_simd::prelude::*;
use fearless_simd::{i16x16, i32x8};

use super::CHANNELS;

/// A row is worked through in so many vectors.
pub const PARTS: usize = CHANNELS / 16;

/// It starts on a cache line.
#[derive(Clone, Copy, Zeroable)]
#[repr(C, align(64))]
pub struct Row(pub [i16; CHANNELS]);

impl Row {
    #[inline(always)]
    pub fn part<S: Simd>(&self, simd: S, part: usize) -> i16x16<S> {
        i16x16::from_slice(simd, &self.0.as_chunks::<16>().0[part])
    }

    #[inline(always)]
    pub fn set_part<S: Simd>(&mut self, part: usize, numbers: i16x16<S>) {
        numbers.store_slice(&mut self.0.as_chunks_mut::<16>().0[part]);
    }

    /// Reads a number from each of its cache lines.
    #[inline(always)]
    pub fn sample(&self) -> i32 {
        self.0.chunks(32).map(|line| i32::from(line[0])).sum()
    }

    /// Writes `before` plus this row into `after`.
    #[inline(always)]
    pub fn add_to<S: Simd>(&self, simd: S, before: &[i32; CHANNELS], after: &mut [i32; CHANNELS]) {
        let (before, after) = (before.as_chunks::<8>().0, after.as_chunks_mut::<8>().0);
        for part in 0..PARTS {
            let (low, high) = self.part(simd, part).widen();
            for (index, half) in [(2 * part, low), (2 * part + 1, high)] {
                (half + i32x8::from_slice(simd, &before[index])).store_slice(&mut after[index]);
            }
        }
    }
}
