//! What the search has found out, shared between threads without locks.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use kinrow_solver::internal::prefetch;

use crate::lines::Point;
use crate::score::PROVEN;

/// Four entries of two words: the data, and the whole hash exclusive-or the data. An entry that two
/// threads tore then matches no position.
type Bucket = [AtomicU64; 8];

#[derive(Clone, Copy)]
pub struct Entry {
    pub best: Point,
    pub score: i32,
    pub depth: i32,
    pub is_lower_bound: bool,
    pub is_upper_bound: bool,
}

impl Entry {
    /// ```text
    /// 63    56 55  50   49      48    47    32 31    16 15     0
    /// | age   | 0    | upper | lower | depth  | score  | best   |
    /// ```
    fn pack(self, age: u8) -> u64 {
        let bounds = u64::from(self.is_upper_bound) << 1 | u64::from(self.is_lower_bound);
        let fields = [self.depth.max(0) as u16, self.score as u16, self.best.index() as u16];
        fields
            .iter()
            .fold(u64::from(age) << 8 | bounds, |data, &field| data << 16 | u64::from(field))
    }

    fn unpack(data: u64) -> Entry {
        Entry {
            best: Point::unpack(data as u32),
            score: ((data >> 16) as i16).into(),
            depth: ((data >> 32) as u16).into(),
            is_lower_bound: data >> 48 & 1 != 0,
            is_upper_bound: data >> 49 & 1 != 0,
        }
    }

    pub fn is_proof(self) -> bool {
        (self.is_lower_bound && self.score >= PROVEN)
            || (self.is_upper_bound && self.score <= -PROVEN)
    }

    /// Whether the score settles a search with this window.
    pub fn settles(self, alpha: i32, beta: i32) -> bool {
        (self.is_lower_bound && self.score >= beta) || (self.is_upper_bound && self.score <= alpha)
    }

    /// The table counts a win's plies from its own position, and the search from the root.
    fn further(self, plies: i32) -> Entry {
        let shift = if self.score.abs() >= PROVEN { self.score.signum() * plies } else { 0 };
        Entry { score: self.score - shift, ..self }
    }
}

#[derive(Clone, Copy)]
pub struct Table<'a> {
    buckets: &'a [Bucket],
    /// Counts searches. Older entries make way first.
    age: u8,
}

impl<'a> Table<'a> {
    pub fn new(words: &'a [AtomicU64], age: u8) -> Table<'a> {
        Table { buckets: words.as_chunks().0, age }
    }

    #[inline(always)]
    fn entries(self, hash: u64) -> &'a [[AtomicU64; 2]] {
        let index = (u128::from(hash) * self.buckets.len() as u128) >> 64;
        self.buckets[index as usize].as_chunks().0
    }

    #[inline(always)]
    pub fn prefetch(self, hash: u64) {
        prefetch(&self.entries(hash)[0][0]);
    }

    #[inline(always)]
    pub fn get(self, hash: u64, ply: usize) -> Option<Entry> {
        self.entries(hash).iter().find_map(|[data, check]| {
            let data = data.load(Relaxed);
            (data ^ check.load(Relaxed) == hash).then(|| Entry::unpack(data).further(ply as i32))
        })
    }

    pub fn put(self, hash: u64, ply: usize, entry: Entry) {
        const DEPTH_FOR_AGE: i32 = 4 * crate::search::PLY;
        let worth = |[data, check]: &&[AtomicU64; 2]| {
            let data = data.load(Relaxed);
            let age = i32::from(self.age.wrapping_sub((data >> 56) as u8));
            match data ^ check.load(Relaxed) == hash {
                true => i32::MIN,
                false => Entry::unpack(data).depth - DEPTH_FOR_AGE * age,
            }
        };
        if let Some([data, check]) = self.entries(hash).iter().min_by_key(worth) {
            let packed = entry.further(-(ply as i32)).pack(self.age);
            data.store(packed, Relaxed);
            check.store(packed ^ hash, Relaxed);
        }
    }
}
