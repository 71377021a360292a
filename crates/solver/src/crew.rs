//! Several threads on one question. Each searches the whole of it, and steps round the others' work.

use std::panic::resume_unwind;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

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
        let (size, is_over) = (self.0.len(), Arc::new(AtomicBool::new(false)));
        let work = |prover: &mut dyn Prover, mut meter: Meter| {
            let answer = prover.ask(target, &mut meter);
            is_over.store(true, Relaxed);
            (answer.ok(), meter.nodes())
        };
        let (leader, helpers) = self.0.split_first_mut().expect("a crew has a leader");
        let outcomes: Vec<_> = std::thread::scope(|scope| {
            // A thread that the system refuses is simply not there.
            let threads: Vec<_> = helpers
                .iter_mut()
                .filter_map(|helper| {
                    let meter = meter.branch(size, &is_over);
                    let thread = std::thread::Builder::new();
                    thread.spawn_scoped(scope, move || work(&mut **helper, meter)).ok()
                })
                .collect();
            let own = work(&mut **leader, meter.branch(size, &is_over));
            let joined = threads.into_iter().map(|thread| thread.join());
            let others = joined.map(|outcome| outcome.unwrap_or_else(|panic| resume_unwind(panic)));
            [own].into_iter().chain(others).collect()
        });
        meter.add_branches(outcomes.iter().map(|(_, nodes)| nodes).sum());
        outcomes.into_iter().find_map(|(answer, _)| answer).ok_or(Stopped)
    }
}
