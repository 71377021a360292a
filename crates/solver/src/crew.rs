//! Several threads on one question. Each searches the whole of it, and steps round the others' work.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use kinrow_rules::Move;

use crate::budget::{Meter, Stopped};
use crate::narrowing::Prover;
use crate::table::SCRAMBLE;

const CLAIM_BITS: u32 = 12;

/// Which positions are being searched just now. It may err, as it only ever postpones a move.
pub(crate) struct Claims(Box<[AtomicU64]>);

impl Claims {
    pub fn new() -> Claims {
        Claims(bytemuck::zeroed_slice_box(1 << CLAIM_BITS))
    }

    /// Claims the position with this digest, unless another thread has.
    pub fn take(&self, digest: u64) -> bool {
        self.place(digest).swap(digest, Relaxed) != digest
    }

    pub fn is_taken(&self, digest: u64) -> bool {
        self.place(digest).load(Relaxed) == digest
    }

    pub fn release(&self, digest: u64) {
        self.place(digest).store(0, Relaxed);
    }

    fn place(&self, digest: u64) -> &AtomicU64 {
        &self.0[(digest.wrapping_mul(SCRAMBLE) >> (64 - CLAIM_BITS)) as usize]
    }
}

/// Provers of one position that share their large table and their [`Claims`]. Never empty.
pub(crate) struct Crew<'a>(pub Vec<Box<dyn Prover + Send + 'a>>);

impl Prover for Crew<'_> {
    fn ask(&mut self, target: i32, meter: &mut Meter) -> Result<(i32, Move), Stopped> {
        let provers = self.0.iter_mut().collect();
        let answers = meter.race(provers, |prover, meter| prover.ask(target, meter).ok());
        answers.into_iter().flatten().next().ok_or(Stopped)
    }
}
