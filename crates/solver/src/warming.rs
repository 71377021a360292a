//! Moves a search from the small table to the large one, once it has turned out to be long.

use kinrow_rules::Move;

use crate::budget::{Meter, Stopped};
use crate::narrowing::Prover;

/// The first nodes in a large table each make the system clear several huge pages.
const PAGE_CLEARING_NODES: u64 = 500;

pub(crate) struct Warming<'a, F> {
    /// Makes a prover that uses the large table, or one that does not.
    make_prover: F,
    /// Made on first use, because on a large board that takes longer than a spent budget allows.
    prover: Option<Box<dyn Prover + 'a>>,
    cold_nodes_left: u64,
}

impl<'a, F: Fn(bool) -> Box<dyn Prover + 'a>> Warming<'a, F> {
    pub fn new(cold_nodes: u64, make_prover: F) -> Self {
        Warming { make_prover, prover: None, cold_nodes_left: cold_nodes }
    }
}

impl<'a, F: Fn(bool) -> Box<dyn Prover + 'a>> Prover for Warming<'a, F> {
    fn ask(&mut self, target: i32, meter: &mut Meter) -> Result<(i32, Move), Stopped> {
        meter.check()?;
        let is_warm = self.cold_nodes_left == 0;
        let prover = self.prover.get_or_insert_with(|| (self.make_prover)(is_warm));
        if is_warm {
            meter.expect_slow(PAGE_CLEARING_NODES);
            return prover.ask(target, meter);
        }
        let nodes_before = meter.nodes();
        let answer = meter.at_most(self.cold_nodes_left, |meter| prover.ask(target, meter));
        self.cold_nodes_left -= meter.nodes() - nodes_before;
        if self.cold_nodes_left > 0 {
            return answer;
        }
        self.prover = None;
        answer.or_else(|Stopped| self.ask(target, meter))
    }
}
