//! Where a bitboard's key is looked up, by how full its board is.

use super::{LongTable, MAX_FREE_UNSHARED, RecentTable, ShortTable, Table, WideRecentTable};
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
        if free > MAX_FREE_UNSHARED {
            keys.iter().for_each(|&key| self.large.prefetch(key));
            if let Some(earlier) = self.earlier {
                keys.iter().for_each(|&key| earlier.prefetch(key));
            }
        } else {
            keys.iter().for_each(|&key| self.recent.prefetch(key));
        }
    }

    #[inline(always)]
    fn probe(&self, key: u64, free: i32) -> Bounds {
        if free <= MAX_FREE_UNSHARED {
            self.recent.probe(key)
        } else if free >= Book::MIN_FREE
            && let Some((score, _)) = self.book.and_then(|book| book.look_up(key))
        {
            Bounds::exactly(score)
        } else {
            let known = self.large.probe(key);
            self.earlier.map_or(known, |earlier| known.and(earlier.probe(key)))
        }
    }

    #[inline(always)]
    fn store(&self, key: u64, free: i32, bounds: Bounds, nodes: u64) {
        if free <= MAX_FREE_UNSHARED {
            self.recent.store(key, bounds);
        } else {
            self.large.store(key, bounds, nodes);
        }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct WideTiers<'a> {
    pub recent: WideRecentTable<'a>,
    pub large: LongTable<'a>,
}

impl Table<u128> for WideTiers<'_> {
    #[inline(always)]
    fn prefetch(&self, keys: &[u128], free: i32) {
        if free > MAX_FREE_UNSHARED {
            keys.iter().for_each(|&key| self.large.prefetch(&halves(key)));
        } else {
            keys.iter().for_each(|&key| self.recent.prefetch(halves(key)));
        }
    }

    #[inline(always)]
    fn probe(&self, key: u128, free: i32) -> Bounds {
        if free <= MAX_FREE_UNSHARED {
            self.recent.probe(halves(key))
        } else {
            self.large.probe(&halves(key))
        }
    }

    #[inline(always)]
    fn store(&self, key: u128, free: i32, bounds: Bounds, nodes: u64) {
        if free <= MAX_FREE_UNSHARED {
            self.recent.store(halves(key), bounds);
        } else {
            self.large.store(&halves(key), bounds, nodes);
        }
    }
}

#[inline(always)]
fn halves(key: u128) -> [u64; 2] {
    [key as u64, (key >> 64) as u64]
}
