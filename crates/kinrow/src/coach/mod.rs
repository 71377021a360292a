//! The coach: why a game was lost, the proof of it, and puzzles made from it.
//!
//! ```
//! use kinrow::coach::{Coach, Theme, Verdict};
//! use kinrow::{Budget, Position};
//!
//! let game = Position::parse("connect4".parse()?, "4455336")?;
//! let review = Coach::new().review(&game, &Budget::unlimited(), |_| ());
//! let decisive = review.decisive().ok_or("nobody erred")?;
//! assert_eq!((decisive.number, decisive.verdict), (4, Verdict::Mistake));
//! assert_eq!(decisive.plan.as_ref().and_then(|plan| plan.theme), Some(Theme::Fork));
//! println!("{}", decisive.explain());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod agreement;
mod analysis;
mod assessment;
mod deadline;
mod english;
mod judgement;
mod plan;
mod proof;
mod puzzle;
mod review;
mod sparring;
mod tactics;
mod worth;

use kinrow_engine::Engine;
use kinrow_rules::GameSpec;
use kinrow_solver::internal::Meter;
use kinrow_solver::{Budget, Solver};

pub use analysis::{Analysis, Variation};
pub use judgement::{Fault, Judgement, Verdict};
pub use plan::{Plan, Theme};
pub use puzzle::{Puzzle, Task};
pub use review::Review;
pub use worth::Worth;

/// What a budget with no limit allows for a game, and for one position.
const GAME_SECONDS: u64 = 10;
const POSITION_SECONDS: u64 = 2;
/// An outlook of no more than this is as good as lost.
const HOPELESS: u8 = 10;

/// Judges moves, explains them and sets puzzles, in any game.
///
/// It solves where the end of the game is within reach. Elsewhere it proves the wins that it finds,
/// and otherwise estimates. What it learns speeds up later questions about the same game.
pub struct Coach {
    solver: Solver,
    /// Made when there is first a game for it.
    engine: Option<(GameSpec, Engine)>,
    memory: usize,
}

impl Coach {
    /// A coach with the memory of [`Solver::new`].
    pub fn new() -> Coach {
        Coach::with_solver(Solver::new())
    }

    /// A coach with the memory, threads and book of `solver`.
    pub fn with_solver(solver: Solver) -> Coach {
        Coach { memory: solver.memory(), solver, engine: None }
    }
}

impl Default for Coach {
    fn default() -> Coach {
        Coach::new()
    }
}

/// Starts spending `budget`, or `seconds` if it has no limit.
fn meter_for(budget: &Budget, seconds: u64) -> Meter {
    if budget.is_limited() {
        return Meter::start(budget);
    }
    #[cfg(feature = "system")]
    return Meter::start(&budget.clone().with_time(std::time::Duration::from_secs(seconds)));
    #[cfg(not(feature = "system"))]
    return Meter::start(&budget.clone().with_nodes(seconds * 1_000_000));
}

/// Runs `work` on one of `parts` equal parts of what is left of the budget.
fn on_a_part<T>(meter: &mut Meter, parts: usize, work: impl FnOnce(&mut Meter) -> T) -> T {
    // A share is in whole percent, which is too coarse for hundreds of parts.
    let coarse = parts.isqrt().max(1);
    let fine = (100 * coarse / parts.max(1)) as u32;
    meter.share((100 / coarse) as u32, |meter| meter.share(fine, work))
}

/// Whether nothing is left of the budget, or it was cancelled.
fn is_spent(meter: &mut Meter) -> bool {
    meter.at_most(1, Meter::tick).is_err()
}
