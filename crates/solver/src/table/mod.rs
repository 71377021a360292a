//! Transposition tables. Each holds enough of a key to tell it from every other, so none can
//! confuse two positions; a full table only forgets.

mod long;
mod memory;
mod short;

pub(crate) use long::LongTable;
pub(crate) use memory::Memory;
pub use memory::MemoryError;
pub(crate) use short::{ShortTable, Tiers};

use crate::score::Bounds;

/// Remembers bounds by key. `free` is the number of empty cells in the key's position.
pub(crate) trait Table<Key> {
    /// Starts loading the place where `key` would be.
    fn prefetch(&self, key: Key, free: i32);

    fn get(&self, key: Key, free: i32) -> Bounds;

    /// Adds `bounds`, which took `nodes` to prove, to what is known.
    fn put(&self, key: Key, free: i32, bounds: Bounds, nodes: u64);
}

/// 2^64 over the golden ratio. It is odd, so multiplying by it never makes two keys equal.
const SCRAMBLE: u64 = 0x9e37_79b9_7f4a_7c15;

/// Maps `hash` onto `0..count`, keeping the order.
#[inline(always)]
fn scale(hash: u64, count: usize) -> usize {
    ((u128::from(hash) * count as u128) >> 64) as usize
}
