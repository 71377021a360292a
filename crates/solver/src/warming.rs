//! Gives a search threads, and then the large table, only once it has turned out to be long.

use kinrow_rules::{Move, Position};

use crate::budget::{Meter, Stopped};
use crate::narrowing::Prover;
use crate::workbench::Workbench;

/// Starting threads takes about as long as a thousand nodes, at each question.
const NODES_ALONE: u64 = 30_000;
/// The first nodes in a large table each make the system clear several huge pages.
const PAGE_CLEARING_NODES: u64 = 500;

pub(crate) struct Warming<'a> {
    bench: &'a Workbench,
    position: &'a Position,
    /// Made on first use, because on a large board that takes longer than a spent budget allows.
    prover: Option<Box<dyn Prover + 'a>>,
    nodes: u64,
    /// The counts of nodes at which the threads join in, and the large table is taken into use.
    crew_from: u64,
    large_from: u64,
}

impl<'a> Warming<'a> {
    pub fn new(bench: &'a Workbench, position: &'a Position, meter: &Meter) -> Self {
        let is_alone = meter.is_repeatable() || bench.settings.threads == 1;
        let crew_from = if is_alone { u64::MAX } else { NODES_ALONE };
        let large_from = bench.cold_nodes_left(position.game());
        Warming { bench, position, prover: None, nodes: 0, crew_from, large_from }
    }
}

impl Prover for Warming<'_> {
    fn ask(&mut self, target: i32, meter: &mut Meter) -> Result<(i32, Move), Stopped> {
        loop {
            meter.check()?;
            if self.nodes >= self.large_from {
                self.bench.warm_up();
                meter.expect_slow(PAGE_CLEARING_NODES);
            }
            let is_crew = self.nodes >= self.crew_from;
            let prover =
                self.prover.get_or_insert_with(|| self.bench.prover(self.position, is_crew));
            let changes = [self.crew_from, self.large_from].into_iter();
            let next_change = changes.filter(|&nodes| nodes > self.nodes).min().unwrap_or(u64::MAX);

            let nodes_before = meter.nodes();
            let answer = meter.at_most(next_change - self.nodes, |meter| prover.ask(target, meter));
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
