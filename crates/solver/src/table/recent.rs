//! A table for 64-bit keys that keeps only the latest result in each place, and fits the processor's cache.
//!
//! ```text
//!  63                            12 11       6 5        0
//! | low 52 bits of scrambled key   | lower+32  | 32-upper |
//! ```
//!
//! The high bits of the scrambled key are the index, so index and entry name exactly one key.

use std::hint::select_unpredictable;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::memory::prefetch;
use super::{SCORE_LIMIT, SCRAMBLE};
use crate::score::Bounds;

const DATA_BITS: u32 = 12;
const INDEX_BITS: u32 = 15;

#[derive(Clone, Copy)]
pub(crate) struct RecentTable<'a> {
    entries: &'a [AtomicU64; 1 << INDEX_BITS],
}

impl<'a> RecentTable<'a> {
    pub const BYTES: usize = 8 << INDEX_BITS;

    pub fn new(words: &'a [AtomicU64]) -> Self {
        RecentTable { entries: words.first_chunk().expect("the memory has the table's size") }
    }

    #[inline(always)]
    fn place(self, key: u64) -> (&'a AtomicU64, u64) {
        let scrambled = key.wrapping_mul(SCRAMBLE);
        (&self.entries[(scrambled >> (64 - INDEX_BITS)) as usize], scrambled << DATA_BITS)
    }

    #[inline(always)]
    pub fn prefetch(self, key: u64) {
        prefetch(self.place(key).0);
    }

    #[inline(always)]
    pub fn probe(self, key: u64) -> Bounds {
        let (entry, mark) = self.place(key);
        let data = entry.load(Relaxed) ^ mark;
        let data = select_unpredictable(data >> DATA_BITS == 0, data as i32, 0);
        Bounds { lower: (data >> 6) - SCORE_LIMIT, upper: SCORE_LIMIT - (data & 63) }
    }

    #[inline(always)]
    pub fn store(self, key: u64, bounds: Bounds) {
        let (entry, mark) = self.place(key);
        let data = (bounds.lower + SCORE_LIMIT).max(0) << 6 | (SCORE_LIMIT - bounds.upper).max(0);
        entry.store(mark | data as u64, Relaxed);
    }
}

/// The same for 128-bit keys, in the same room. Only one thread may use it, as an entry is two words.
///
/// The first word is the key's high half. That is also mixed into the low half, which then is stored
/// as a short key is, with 7 bits for each bound.
#[derive(Clone, Copy)]
pub(crate) struct WideRecentTable<'a> {
    entries: &'a [[AtomicU64; 2]; 1 << WIDE_BITS],
}

/// The bits of a wide table's index, which leave as many for the bounds.
const WIDE_BITS: u32 = INDEX_BITS - 1;
/// Beyond any score on a board of under 127 cells.
const WIDE_SCORE_LIMIT: i32 = 64;

impl<'a> WideRecentTable<'a> {
    pub fn new(words: &'a [AtomicU64]) -> Self {
        let entries = words.as_chunks().0.first_chunk();
        WideRecentTable { entries: entries.expect("the memory has the table's size") }
    }

    #[inline(always)]
    fn place(self, [low, high]: [u64; 2]) -> (&'a [AtomicU64; 2], u64) {
        let scrambled = (low ^ high.wrapping_mul(SCRAMBLE).rotate_left(29)).wrapping_mul(SCRAMBLE);
        (&self.entries[(scrambled >> (64 - WIDE_BITS)) as usize], scrambled << WIDE_BITS)
    }

    #[inline(always)]
    pub fn prefetch(self, key: [u64; 2]) {
        prefetch(&self.place(key).0[0]);
    }

    #[inline(always)]
    pub fn probe(self, key: [u64; 2]) -> Bounds {
        let ([high, entry], mark) = self.place(key);
        let data = entry.load(Relaxed) ^ mark;
        let differences = data >> WIDE_BITS | (high.load(Relaxed) ^ key[1]);
        let data = select_unpredictable(differences == 0, data as i32, 0);
        Bounds { lower: (data >> 7) - WIDE_SCORE_LIMIT, upper: WIDE_SCORE_LIMIT - (data & 127) }
    }

    #[inline(always)]
    pub fn store(self, key: [u64; 2], Bounds { lower, upper }: Bounds) {
        let ([high, entry], mark) = self.place(key);
        let data = (lower + WIDE_SCORE_LIMIT).max(0) << 7 | (WIDE_SCORE_LIMIT - upper).max(0);
        high.store(key[1], Relaxed);
        entry.store(mark | data as u64, Relaxed);
    }
}

#[cfg(test)]
mod tests {
    use super::super::{Memory, unscramble};
    use super::*;

    #[test]
    fn keys_that_differ_in_one_scrambled_bit_are_told_apart() {
        let memory = Memory::new(RecentTable::BYTES).unwrap();
        let (table, scrambled) = (RecentTable::new(memory.words()), 0x1234_5678_9abc_def0);
        table.store(unscramble(scrambled), Bounds { lower: -30, upper: 30 });
        assert_eq!(table.probe(unscramble(scrambled)), Bounds { lower: -30, upper: 30 });
        for bit in 0..64 {
            let found = table.probe(unscramble(scrambled ^ 1 << bit));
            assert_eq!(found, Bounds { lower: -32, upper: 32 }, "bit {bit}");
        }
    }

    #[test]
    fn wide_keys_that_differ_in_one_bit_are_told_apart() {
        let memory = Memory::new(RecentTable::BYTES).unwrap();
        let (table, scrambled) = (WideRecentTable::new(memory.words()), 0x1234_5678_9abc_def0);
        let key = |scrambled, high: u64| {
            [unscramble(scrambled) ^ high.wrapping_mul(SCRAMBLE).rotate_left(29), high]
        };
        table.store(key(scrambled, 5), Bounds { lower: -62, upper: 62 });
        assert_eq!(table.probe(key(scrambled, 5)), Bounds { lower: -62, upper: 62 });
        for bit in 0..64 {
            for other in [key(scrambled ^ 1 << bit, 5), key(scrambled, 5 ^ 1 << bit)] {
                assert_eq!(table.probe(other), Bounds { lower: -64, upper: 64 }, "bit {bit}");
            }
        }
    }
}
