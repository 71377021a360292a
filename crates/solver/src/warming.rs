//! Moves a search from the small table to the large one, once it has turned out to be long.

use kinrow_rules::Move;

use crate::budget::{Meter, Stopped};
use crate::narrowing::Prover;

/// The first nodes in a large table each make the system clear several huge pages.
const PAGE_CLEARING_NODES: u64 = 500;

pub(crate) struct Warming<'a, F> {
    /// Makes a prover that uses the large table, or one that does not.
    make_prover: F,
    prover: Box<dyn Prover + 'a>,
    cold_nodes_left: u64,
}

impl<'a, F: Fn(bool) -> Box<dyn Prover + 'a>> Warming<'a, F> {
    pub fn new(cold_nodes: u64, make_prover: F) -> Self {
        Warming { prover: make_prover(cold_nodes == 0), make_prover, cold_nodes_left: cold_nodes }
    }
}

impl<'a, F: Fn(bool) -> Box<dyn Prover + 'a>> Prover for Warming<'a, F> {
    fn ask(&mut self, target: i32, meter: &mut Meter) -> Result<(i32, Move), Stopped> {
        if self.cold_nodes_left > 0 {
            let nodes_before = meter.nodes();
            let answer =
                meter.at_most(self.cold_nodes_left, |meter| self.prover.ask(target, meter));
            self.cold_nodes_left -= meter.nodes() - nodes_before;
            if self.cold_nodes_left == 0 {
                self.prover = (self.make_prover)(true);
            }
            if answer.is_ok() || self.cold_nodes_left > 0 {
                return answer;
            }
        }
        meter.expect_slow(PAGE_CLEARING_NODES);
        self.prover.ask(target, meter)
    }
}
