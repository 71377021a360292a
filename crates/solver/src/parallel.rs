//! Several threads on one null-window test. Each searches the whole tree, and defers the nodes that
//! another is busy with.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use kinrow_rules::Move;

use crate::budget::{Meter, Stopped};
use crate::mtd::Prover;
use crate::table::{MAX_FREE_UNSHARED, SCRAMBLE};

/// A child with fewer empty cells is searched sooner than threads could agree about it.
const MIN_FREE_SHARED: i32 = 28;
/// Under a fuller root the threads still share so many plies, as far as the large table reaches.
const PLIES_SHARED: i32 = 8;

const INDEX_BITS: u32 = 12;

/// Which positions are being searched just now. It may err, as it only ever postpones a move.
pub(crate) struct BusyTable(Box<[AtomicU64]>);

impl BusyTable {
    pub fn new() -> BusyTable {
        BusyTable(bytemuck::zeroed_slice_box(1 << INDEX_BITS))
    }

    /// Marks the position with this hash as busy. False if it already was.
    pub fn insert(&self, hash: u64) -> bool {
        self.place(hash).swap(hash, Relaxed) != hash
    }

    pub fn contains(&self, hash: u64) -> bool {
        self.place(hash).load(Relaxed) == hash
    }

    pub fn remove(&self, hash: u64) {
        self.place(hash).store(0, Relaxed);
    }

    fn place(&self, hash: u64) -> &AtomicU64 {
        &self.0[(hash.wrapping_mul(SCRAMBLE) >> (64 - INDEX_BITS)) as usize]
    }
}

/// One thread's state in a parallel search of bitboards of type `W`.
pub(crate) struct Abdada<'a, W> {
    pub busy: &'a BusyTable,
    /// The fewest empty cells of a child that the threads agree about.
    pub min_free: i32,
    /// The count of nodes at which to look again whether an ancestor has been answered.
    pub next_look: u64,
    /// The key, empty cells and target of each child that this thread is inside.
    pub ancestors: Vec<(W, i32, i32)>,
    /// The empty cells and the answer of one of those that another thread has finished.
    pub answered_elsewhere: Option<(i32, i32)>,
}

impl<'a, W> Abdada<'a, W> {
    pub fn new(busy: &'a BusyTable, root_free: i32) -> Self {
        let min_free = (root_free - PLIES_SHARED).clamp(MAX_FREE_UNSHARED + 3, MIN_FREE_SHARED);
        Abdada { busy, min_free, next_look: 0, ancestors: Vec::new(), answered_elsewhere: None }
    }
}

/// Provers of one position that share their large table and their [`BusyTable`]. Never empty.
pub(crate) struct ParallelProver<'a>(pub Vec<Box<dyn Prover + Send + 'a>>);

impl Prover for ParallelProver<'_> {
    fn test(&mut self, target: i32, meter: &mut Meter) -> Result<(i32, Move), Stopped> {
        let provers = self.0.iter_mut().collect();
        let answers = meter.race(provers, |prover, meter| prover.test(target, meter).ok());
        answers.into_iter().flatten().next().ok_or(Stopped)
    }
}
