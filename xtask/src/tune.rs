//! Fits the weights of the solver's move order to the nodes that our own random positions take.
//!
//! Each step solves one position twice, with all weights nudged at random one way and then the
//! other, and moves towards the cheaper (Spall's SPSA).

use std::array::from_fn;

use anyhow::Result;
use kinrow::{Budget, Position, Solver};
use kinrow_solver::{FEATURES, OrderWeights, WEIGHTS};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use crate::draw::Openings;

/// How far each weight is nudged. Features that count up to several get less.
const NUDGES: [f64; FEATURES.len()] =
    [250., 250., 300., 250., 500., 70., 60., 90., 70., 150., 200., 200., 700., 300., 500.];
const FIRST_STEP: f64 = 0.005;
const MOST_NODES: u64 = 60_000;
/// These take turns, so that the weights suit odd heights too.
const SIZES: [&str; 8] = ["7x6", "8x5", "7x6", "6x7", "7x6", "7x7", "7x6", "7x6"];

#[derive(clap::Args)]
pub struct Tune {
    /// How many positions to learn from. To go on from a run, put its weights in the solver
    #[arg(long, default_value_t = 100_000)]
    steps: u32,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

impl Tune {
    pub fn run(self) -> Result<()> {
        let (mut random, mut openings) =
            (Pcg64::seed_from_u64(self.seed), Openings::new(self.seed)?);
        let mut weights = WEIGHTS.map(|side| side.map(f64::from));
        let mut mean_square = 0.0;
        for step in 1..=self.steps {
            openings.game = format!("connect4:{}", SIZES[step as usize % SIZES.len()]).parse()?;
            let cells = openings.game.cells().count() as u8;
            let position = openings.random(cells - random.random_range(24..32))?;
            let nudges =
                WEIGHTS.map(|_| NUDGES.map(|size| if random.random() { size } else { -size }));
            let cost = |way| cost(&position, rounded(moved(weights, nudges, way)));
            let difference = cost(1.0)? - cost(-1.0)?;
            mean_square += (difference * difference - mean_square) / f64::from(step.min(5_000));
            let slope = (difference / mean_square.sqrt().max(0.01)).clamp(-4.0, 4.0);
            let rate = FIRST_STEP * (1.0 - f64::from(step) / f64::from(self.steps));
            weights = moved(weights, nudges, -rate * slope);
        }
        println!("{:?}", rounded(weights));
        Ok(())
    }
}

type Weights = [[f64; FEATURES.len()]; WEIGHTS.len()];

fn moved(weights: Weights, nudges: Weights, by: f64) -> Weights {
    from_fn(|side| from_fn(|index| weights[side][index] + by * nudges[side][index]))
}

fn rounded(weights: Weights) -> OrderWeights {
    weights.map(|side| side.map(|weight| weight.round() as i32))
}

/// The low power keeps a few hard positions from drowning the rest.
fn cost(position: &Position, weights: OrderWeights) -> Result<f64> {
    let mut solver = Solver::with_memory(0)?.without_book().with_order_weights(weights);
    let solution = solver.solve(position, &Budget::unlimited().with_nodes(MOST_NODES));
    Ok((solution.nodes() as f64).powf(0.3))
}
