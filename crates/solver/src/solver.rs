//! The solver that programs hold: it owns the tables and picks the search for each game.

use std::fmt;
use std::sync::{Arc, OnceLock};

use kinrow_rules::{GameSpec, Move, Position};

use crate::budget::Meter;
use crate::narrowing::{Approach, Goal, Prover, narrow};
use crate::placement::{self, PlacementProver};
use crate::plain::PlainProver;
use crate::score::{Bounds, win_with};
use crate::table::{LongTable, Memory, ShortTable, Tiers};
use crate::warming::Warming;
use crate::{Budget, Instructions, MemoryError, Solution, gravity};

const SMALL_TABLE_BYTES: usize = ShortTable::MIN_BYTES;

/// A solver leaves its large table untouched until it has searched this many nodes, so easy work
/// costs neither the memory nor the time to clear it.
const WARM_UP_NODES: u64 = 100_000;

/// Finds the exact value of a position in any game.
///
/// What it learns stays in its table and speeds up later positions of the same game. The table costs
/// nothing until a search needs it.
///
/// ```
/// # use kinrow_rules::{GameKind, Position};
/// # use kinrow_solver::{Budget, Proven, Solver};
/// let position = Position::parse(GameKind::Connect4.into(), "4455")?;
/// let solution = Solver::new().solve(&position, &Budget::unlimited());
/// assert_eq!(solution.result(), Some(Proven::Win));
/// assert_eq!(solution.score(), Some(18));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Solver {
    instructions: Instructions,
    large_bytes: usize,
    large: Arc<SharedTable>,
    small: Memory,
    nodes: u64,
}

struct SharedTable {
    /// Keys mean different things in different games, so the first game solved claims the table.
    game: OnceLock<GameSpec>,
    memory: Memory,
}

impl SharedTable {
    fn new(memory: Memory) -> Arc<SharedTable> {
        Arc::new(SharedTable { game: OnceLock::new(), memory })
    }
}

impl Solver {
    /// The bytes that [`Solver::new`] gives to its tables.
    pub const DEFAULT_MEMORY: usize = 128_000_000;

    /// A solver with [`DEFAULT_MEMORY`](Self::DEFAULT_MEMORY), or as much of it as the machine gives.
    pub fn new() -> Solver {
        let bytes = large_table_bytes(Solver::DEFAULT_MEMORY);
        Solver::around(SharedTable::new(Memory::up_to(bytes, SMALL_TABLE_BYTES)), bytes)
    }

    /// A solver whose tables take `bytes`, or 2 MiB if that is more.
    ///
    /// # Errors
    ///
    /// The machine cannot give that much.
    pub fn with_memory(bytes: usize) -> Result<Solver, MemoryError> {
        let large_bytes = large_table_bytes(bytes);
        let memory = Memory::new(large_bytes).map_err(|_| MemoryError::Unavailable(bytes))?;
        Ok(Solver::around(SharedTable::new(memory), large_bytes))
    }

    /// Uses `instructions` in place of the fastest that the machine has.
    #[must_use]
    pub fn with_instructions(self, instructions: Instructions) -> Solver {
        Solver { instructions, ..self }
    }

    /// A solver for another thread. The two share their large table while they solve the same game,
    /// and the new one adds 1 MiB of its own.
    ///
    /// ```
    /// # use kinrow_rules::{GameKind, Position};
    /// # use kinrow_solver::{Budget, Solver};
    /// let solver = Solver::new();
    /// let scores = std::thread::scope(|scope| {
    ///     let threads = ["4455", "44455554221"].map(|moves| {
    ///         let position = Position::parse(GameKind::Connect4.into(), moves).unwrap();
    ///         let mut solver = solver.fork();
    ///         scope.spawn(move || solver.solve(&position, &Budget::unlimited()).score())
    ///     });
    ///     threads.map(|thread| thread.join().unwrap())
    /// });
    /// assert_eq!(scores, [Some(18), Some(-15)]);
    /// ```
    #[must_use]
    pub fn fork(&self) -> Solver {
        Solver::around(self.large.clone(), self.large_bytes).with_instructions(self.instructions)
    }

    /// The exact score, or the bounds found when the budget ends.
    ///
    /// A finished game has a score too: 0, or that of the loss just suffered.
    pub fn solve(&mut self, position: &Position, budget: &Budget) -> Solution {
        self.solve_on(position, &mut Meter::start(budget))
    }

    /// Win, draw or loss alone, which is quicker than the score.
    pub fn solve_weak(&mut self, position: &Position, budget: &Budget) -> Solution {
        self.pursue(position, Goal::Result, &mut Meter::start(budget))
    }

    /// What each legal move is worth to the side that plays it, in the order of
    /// [`Position::legal_moves`]. The moves share the one budget.
    pub fn solve_moves(&mut self, position: &Position, budget: &Budget) -> Vec<(Move, Solution)> {
        self.pursue_moves(position, Goal::Score, budget)
    }

    /// As [`solve_moves`](Self::solve_moves), for win, draw or loss alone.
    pub fn solve_moves_weak(
        &mut self,
        position: &Position,
        budget: &Budget,
    ) -> Vec<(Move, Solution)> {
        self.pursue_moves(position, Goal::Result, budget)
    }

    /// Whether a search to the end of the game has a chance. Elsewhere only quick wins can be proven.
    #[doc(hidden)]
    pub fn is_within_reach(position: &Position) -> bool {
        let most_free_cells = if gravity::fits_wide(position.game()) { 56 } else { 30 };
        position.board().free_count() <= most_free_cells
    }

    #[doc(hidden)]
    pub fn solve_on(&mut self, position: &Position, meter: &mut Meter) -> Solution {
        self.pursue(position, Goal::Score, meter)
    }

    /// Best play from the position that `solution` solved, as far as the budget reaches.
    #[doc(hidden)]
    pub fn best_line(
        &mut self,
        position: &Position,
        solution: &Solution,
        meter: &mut Meter,
    ) -> Vec<Move> {
        let (mut position, mut step, mut line) = (position.clone(), solution.clone(), Vec::new());
        while let (Some(score), Some(mv)) = (step.score(), step.best_move())
            && position.play(mv).is_ok()
        {
            line.push(mv);
            step = self.pursue(&position, Goal::MoveWorth(-score), meter);
        }
        line
    }

    fn around(large: Arc<SharedTable>, large_bytes: usize) -> Solver {
        let instructions = Instructions::default();
        Solver { instructions, large_bytes, large, small: small_table(), nodes: 0 }
    }

    fn pursue_moves(
        &mut self,
        position: &Position,
        goal: Goal,
        budget: &Budget,
    ) -> Vec<(Move, Solution)> {
        let mut meter = Meter::start(budget);
        let moves = position.legal_moves();
        let children = moves.iter().filter_map(|&mv| Some((mv, position.after(mv).ok()?)));
        let mut solved: Vec<(Move, Position, Solution)> = Vec::new();
        // An even share comes first, so that one hard move does not keep the easy ones unknown.
        for (index, (mv, child)) in children.enumerate() {
            let percent = 100_u32.div_ceil((moves.len() - index) as u32);
            let solution = meter.share(percent, |meter| self.pursue(&child, goal, meter));
            solved.push((mv, child, solution));
        }
        let finish = |(mv, child, mut solution): (Move, Position, Solution)| {
            if !goal.is_met_by(solution.bounds) {
                let again = self.pursue(&child, goal, &mut meter);
                solution.bounds = solution.bounds.and(again.bounds);
                solution.nodes += again.nodes;
            }
            (mv, solution.for_the_last_mover(mv))
        };
        solved.into_iter().map(finish).collect()
    }

    fn pursue(&mut self, position: &Position, goal: Goal, meter: &mut Meter) -> Solution {
        if position.is_over() {
            let lost = win_with(position.board().free_count() as i32 + 1);
            let score = if position.is_draw() { 0 } else { -lost };
            return Solution::new(position, Bounds::exactly(score), None);
        }
        self.claim_tables(position.game());
        let approach = match Solver::is_within_reach(position) {
            true => Approach::FromDraw,
            false => Approach::FromQuickest,
        };
        let cold_nodes = WARM_UP_NODES.saturating_sub(self.nodes);
        let make_prover = |is_warm| self.prover(position, is_warm);
        let solution =
            narrow(&mut Warming::new(cold_nodes, make_prover), position, goal, approach, meter);
        self.nodes += solution.nodes;
        solution
    }

    fn claim_tables(&mut self, game: GameSpec) {
        if *self.large.game.get_or_init(|| game) != game {
            self.large = SharedTable::new(Memory::up_to(self.large_bytes, SMALL_TABLE_BYTES));
            self.large.game.get_or_init(|| game);
            (self.small, self.nodes) = (small_table(), 0);
        }
    }

    fn prover<'a>(&'a self, position: &Position, is_warm: bool) -> Box<dyn Prover + 'a> {
        if is_warm {
            self.large.memory.expect_heavy_use();
        }
        let words = if is_warm { &self.large.memory } else { &self.small }.words();
        if gravity::fits_bytes(position.game()) {
            let tiers =
                Tiers { small: ShortTable::new(self.small.words()), large: ShortTable::new(words) };
            gravity::byte_prover(position, self.instructions, tiers)
        } else if gravity::fits_wide(position.game()) {
            gravity::wide_prover(position, LongTable::new(words))
        } else if placement::fits(position.game()) {
            Box::new(PlacementProver::new(position, LongTable::new(words)))
        } else {
            Box::new(PlainProver::new(position, LongTable::new(words)))
        }
    }
}

fn large_table_bytes(total: usize) -> usize {
    total.saturating_sub(SMALL_TABLE_BYTES).max(SMALL_TABLE_BYTES)
}

fn small_table() -> Memory {
    Memory::up_to(SMALL_TABLE_BYTES, SMALL_TABLE_BYTES)
}

impl Default for Solver {
    fn default() -> Solver {
        Solver::new()
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver")
            .field("instructions", &self.instructions.name())
            .finish_non_exhaustive()
    }
}
