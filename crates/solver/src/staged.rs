//! Gives a search threads, and then the large table, only once it has turned out to be long.

use kinrow_rules::{Move, Position};

use crate::budget::{Meter, Stopped};
use crate::context::SearchContext;
use crate::mtd::Prover;

/// Starting threads takes about as long as a thousand nodes, at each test.
const SERIAL_NODES: u64 = 30_000;
/// The first nodes in a large table each make the system clear several huge pages.
const PAGE_CLEARING_NODES: u64 = 500;

pub(crate) struct StagedProver<'a> {
    context: &'a SearchContext,
    position: &'a Position,
    /// Made on first use, because on a large board that takes longer than a spent budget allows.
    prover: Option<Box<dyn Prover + 'a>>,
    nodes: u64,
    /// The counts of nodes at which the threads join in, and the large table is taken into use.
    parallel_from: u64,
    large_from: u64,
}

impl<'a> StagedProver<'a> {
    pub fn new(context: &'a SearchContext, position: &'a Position, meter: &Meter) -> Self {
        let is_serial = meter.is_repeatable() || context.settings.threads == 1;
        let parallel_from = if is_serial { u64::MAX } else { SERIAL_NODES };
        let large_from = context.small_table_nodes_left(position.game());
        StagedProver { context, position, prover: None, nodes: 0, parallel_from, large_from }
    }
}

impl Prover for StagedProver<'_> {
    fn test(&mut self, target: i32, meter: &mut Meter) -> Result<(i32, Move), Stopped> {
        loop {
            meter.check()?;
            if self.nodes >= self.large_from {
                self.context.use_large_table();
                meter.expect_slow(PAGE_CLEARING_NODES);
            }
            let is_parallel = self.nodes >= self.parallel_from;
            let prover = self
                .prover
                .get_or_insert_with(|| self.context.prover(self.position, self.nodes, is_parallel));
            let small_until = self.context.small_table_useful_nodes(self.position.game());
            let changes = [self.parallel_from, self.large_from, small_until].into_iter();
            let next_change = changes.filter(|&nodes| nodes > self.nodes).min().unwrap_or(u64::MAX);

            let nodes_before = meter.nodes();
            let answer =
                meter.at_most(next_change - self.nodes, |meter| prover.test(target, meter));
            self.nodes += meter.nodes() - nodes_before;
            if answer.is_err() {
                // If the budget has ended too, the next round finds that out.
                self.nodes = next_change;
            }
            if self.nodes >= next_change {
                self.prover = None;
            }
            if answer.is_ok() {
                return answer;
            }
        }
    }
}
