//! The transposition table, shared between threads without locks.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use kinrow_solver::{bucket_index, prefetch};

use crate::depth::ONE_PLY;
use crate::lines::Point;
use crate::score::PROVEN;
use crate::wasm_hints::IS_WASM;

/// Four entries of two words: the data, and the whole hash exclusive-or the data. An entry that two
/// threads tore then matches no position.
type Bucket = [AtomicU64; 8];

#[derive(Clone, Copy)]
pub struct Entry {
    pub best: Point,
    /// It means nothing if it is neither bound.
    pub score: i32,
    pub depth: i32,
    pub static_eval: i32,
    pub is_lower_bound: bool,
    pub is_upper_bound: bool,
    pub has_tried_vcf: bool,
}

const MAX_DEPTH: i32 = (1 << 13) - 1;

impl Entry {
    pub fn unsearched(static_eval: i32) -> Entry {
        Entry {
            best: Point::NOWHERE,
            score: 0,
            depth: 0,
            static_eval,
            is_lower_bound: false,
            is_upper_bound: false,
            has_tried_vcf: false,
        }
    }

    /// With a move that is proven to win.
    pub fn won(self, best: Point, score: i32) -> Entry {
        Entry { best, score, is_lower_bound: true, is_upper_bound: false, ..self }
    }

    /// ```text
    /// 63  56  55     54      53    52   40 39     26 25   10 9    0
    /// | age | VCF | upper | lower | depth | static  | score | best |
    /// ```
    fn pack(self, age: u8) -> u64 {
        let fields = [
            (self.has_tried_vcf.into(), 1),
            (self.is_upper_bound.into(), 1),
            (self.is_lower_bound.into(), 1),
            (self.depth.clamp(0, MAX_DEPTH), 13),
            (self.static_eval, 14),
            (self.score, 16),
            (self.best.index() as i32, 10),
        ];
        let append =
            |data: u64, (field, bits): (i32, u32)| data << bits | field as u64 & ((1 << bits) - 1);
        fields.into_iter().fold(age.into(), append)
    }

    fn unpack(data: u64) -> Entry {
        Entry {
            best: Point::unpack(data as u32),
            score: ((data >> 10) as i16).into(),
            static_eval: ((data >> 24) as i16 >> 2).into(),
            depth: (data >> 40) as i32 & MAX_DEPTH,
            is_lower_bound: data >> 53 & 1 != 0,
            is_upper_bound: data >> 54 & 1 != 0,
            has_tried_vcf: data >> 55 & 1 != 0,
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
    fn with_win_delayed(self, plies: i32) -> Entry {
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
        self.buckets[bucket_index(hash, self.buckets.len())].as_chunks().0
    }

    /// Does nothing in WebAssembly, where the search preloads a [`sample`](Self::sample) instead.
    #[inline(always)]
    pub fn prefetch(self, hash: u64) {
        if !IS_WASM {
            prefetch(&self.entries(hash)[0][0]);
        }
    }

    /// Reads a word of the position's bucket.
    #[inline(always)]
    pub fn sample(self, hash: u64) -> u64 {
        self.entries(hash)[0][0].load(Relaxed)
    }

    #[inline(always)]
    pub fn probe(self, hash: u64, ply: usize) -> Option<Entry> {
        self.entries(hash).iter().find_map(|[data, check]| {
            let data = data.load(Relaxed);
            (data ^ check.load(Relaxed) == hash)
                .then(|| Entry::unpack(data).with_win_delayed(ply as i32))
        })
    }

    pub fn store(self, hash: u64, ply: usize, entry: Entry) {
        const DEPTH_FOR_AGE: i32 = 4 * ONE_PLY;
        let worth = |[data, check]: &&[AtomicU64; 2]| {
            let data = data.load(Relaxed);
            let age = i32::from(self.age.wrapping_sub((data >> 56) as u8));
            match data ^ check.load(Relaxed) == hash {
                true => i32::MIN,
                false => Entry::unpack(data).depth - DEPTH_FOR_AGE * age,
            }
        };
        if let Some([data, check]) = self.entries(hash).iter().min_by_key(worth) {
            let packed = entry.with_win_delayed(-(ply as i32)).pack(self.age);
            data.store(packed, Relaxed);
            check.store(packed ^ hash, Relaxed);
        }
    }
}
