//! Where a bitboard's key is looked up, by how full its board is.

use super::{LongTable, MOST_FREE_UNSHARED, RecentTable, ShortTable, Table};
use crate::book::Book;
use crate::score::Bounds;

#[derive(Clone, Copy)]
pub(crate) struct Tiers<'a> {
    pub recent: RecentTable<'a>,
    pub large: ShortTable<'a>,
    /// The table that stood in for the large one until now. It is read and no longer written.
    pub earlier: Option<ShortTable<'a>>,
    pub book: Option<Book>,
}

impl Table<u64> for Tiers<'_> {
    #[inline(always)]
    fn prefetch(&self, keys: &[u64], free: i32) {
        if free > MOST_FREE_UNSHARED {
            keys.iter().for_each(|&key| self.large.prefetch(key));
        }
    }

    #[inline(always)]
    fn get(&self, key: u64, free: i32) -> Bounds {
        if free <= MOST_FREE_UNSHARED {
            self.recent.get(key)
        } else if free >= Book::LEAST_FREE
            && let Some((score, _)) = self.book.and_then(|book| book.look_up(key))
        {
            Bounds::exactly(score)
        } else {
            let known = self.large.get(key);
            self.earlier.map_or(known, |earlier| known.and(earlier.get(key)))
        }
    }

    #[inline(always)]
    fn put(&self, key: u64, free: i32, bounds: Bounds, nodes: u64) {
        if free <= MOST_FREE_UNSHARED {
            self.recent.put(key, bounds);
        } else {
            self.large.put(key, bounds, nodes);
        }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct WideTiers<'a> {
    pub recent: LongTable<'a>,
    pub large: LongTable<'a>,
}

impl<'a> WideTiers<'a> {
    #[inline(always)]
    fn tier(&self, free: i32) -> LongTable<'a> {
        if free <= MOST_FREE_UNSHARED { self.recent } else { self.large }
    }
}

impl Table<u128> for WideTiers<'_> {
    #[inline(always)]
    fn prefetch(&self, keys: &[u128], free: i32) {
        if free > MOST_FREE_UNSHARED {
            keys.iter().for_each(|&key| self.large.prefetch(&halves(key)));
        }
    }

    #[inline(always)]
    fn get(&self, key: u128, free: i32) -> Bounds {
        self.tier(free).get(&halves(key))
    }

    #[inline(always)]
    fn put(&self, key: u128, free: i32, bounds: Bounds, nodes: u64) {
        self.tier(free).put(&halves(key), bounds, nodes);
    }
}

#[inline(always)]
fn halves(key: u128) -> [u64; 2] {
    [key as u64, (key >> 64) as u64]
}
