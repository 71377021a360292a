//! The network in floating point, and the optimiser that moves it.
//!
//! Most of the table's rows are rarely seen. So each is learned as a sum of parts that many rows
//! share, and a remainder of its own that is kept small.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use bytemuck::Zeroable;
use kinrow_engine::network::{CHANNELS, Head, Network, UNIT};
use kinrow_engine::training::{ROWS, classes_of_row, halves_of_row};
use rand::RngExt;
use rand_pcg::Pcg64Mcg;

pub type Vector = [f32; CHANNELS];

/// A vector for each row, on whole cache lines.
#[derive(Zeroable)]
#[repr(C, align(64))]
pub struct Rows(pub [Vector; ROWS]);

/// For each side, straight or diagonal, and class of line.
const CLASS_PARTS: usize = 2 * 2 * 9;
/// One side's stones and gaps in one half of a line, up to the first cell that it cannot use.
const RUNS: usize = 32;
const SHARED_PARTS: usize = CLASS_PARTS + 2 * RUNS * RUNS;
/// Four rows must add up within 16 bits.
const GREATEST_WEIGHT: f32 = 30.0;

/// Weights, or their gradients, or the optimiser's averages of those.
pub struct Weights {
    pub rows: Box<Rows>,
    shared: Vec<Vector>,
    pub heads: [Head; 2],
}

impl Weights {
    pub fn zero() -> Weights {
        let (rows, shared) = (bytemuck::zeroed_box(), vec![[0.0; CHANNELS]; SHARED_PARTS]);
        Weights { rows, shared, heads: [Head::zeroed(); 2] }
    }

    /// The remainders first.
    fn numbers(&mut self) -> impl Iterator<Item = &mut [f32]> {
        let tables = [self.rows.0.as_flattened_mut(), self.shared.as_flattened_mut()];
        tables.into_iter().chain(self.heads.iter_mut().flat_map(Head::numbers))
    }
}

pub struct Model {
    pub weights: Weights,
    /// The sum of each row's parts.
    pub table: Box<Rows>,
    parts: Vec<[usize; 4]>,
    means: Weights,
    squares: Weights,
    steps: i32,
}

impl Model {
    /// Random weights, but for a liking for long lines, without which the first games would teach nothing.
    pub fn new(dice: &mut Pcg64Mcg) -> Model {
        let mut weights = Weights::zero();
        let mut scatter = |numbers: &mut [f32], size: f32| {
            numbers.iter_mut().for_each(|number| *number = dice.random_range(-size..size));
        };
        scatter(weights.shared[..CLASS_PARTS].as_flattened_mut(), 0.15);
        for head in &mut weights.heads {
            scatter(head.first.weights.as_flattened_mut(), 0.2);
            scatter(head.second.weights.as_flattened_mut(), 0.3);
            scatter(head.value.weights.as_flattened_mut(), 0.05);
            head.policy.biases[0] = 4.0;
        }
        for (index, part) in weights.shared[..CLASS_PARTS].iter_mut().enumerate() {
            part[0] = 0.2 * (index % 9) as f32;
        }
        let classes = classes_of_row();
        let parts = (0..ROWS).map(|row| parts_of(row, classes(row))).collect();
        let (table, means, squares) = (bytemuck::zeroed_box(), Weights::zero(), Weights::zero());
        let mut model = Model { weights, table, parts, means, squares, steps: 0 };
        model.add_up_rows();
        model
    }

    #[inline(always)]
    fn add_up_rows(&mut self) {
        for ((sum, remainder), parts) in
            self.table.0.iter_mut().zip(&self.weights.rows.0).zip(&self.parts)
        {
            *sum = parts
                .iter()
                .fold(*remainder, |sum, &part| plus(sum, &self.weights.shared[part], 1.0));
        }
    }

    /// One step of Adam with weight decay. `gradient` is a sum over a batch, and is left zero.
    #[inline(always)]
    pub fn step(&mut self, gradient: &mut Weights, rate: f32) {
        for (row, parts) in gradient.rows.0.iter().zip(&self.parts) {
            for &part in parts {
                gradient.shared[part] = plus(gradient.shared[part], row, 1.0);
            }
        }
        self.steps += 1;
        let rate =
            rate * (1.0 - 0.999_f32.powi(self.steps)).sqrt() / (1.0 - 0.9_f32.powi(self.steps));
        let averages = self.means.numbers().zip(self.squares.numbers());
        let groups = self.weights.numbers().zip(gradient.numbers()).zip(averages);
        for (index, ((weights, gradients), (means, squares))) in groups.enumerate() {
            // The damping keeps a rare row from leaping at every sight of it.
            let (decay, damping) = if index == 0 { (0.3, 1.0) } else { (0.01, 0.1) };
            for (((weight, gradient), mean), square) in
                weights.iter_mut().zip(gradients).zip(means).zip(squares)
            {
                // The small terms keep unused weights clear of subnormal numbers, which are slow.
                *mean = 0.9 * *mean + 0.1 * *gradient + 1e-12;
                *square = 0.999 * *square + 0.001 * *gradient * *gradient + 1e-12;
                *weight -= rate * (*mean / (square.sqrt() + damping) + decay * *weight);
                *gradient = 0.0;
            }
        }
        self.add_up_rows();
    }

    pub fn network(&self) -> Box<Network> {
        let mut network: Box<Network> = bytemuck::zeroed_box();
        for (row, sum) in network.rows.iter_mut().zip(&self.table.0) {
            row.0 = sum.map(|weight| {
                (weight.clamp(-GREATEST_WEIGHT, GREATEST_WEIGHT) * UNIT).round() as i16
            });
        }
        network.heads = self.weights.heads;
        network
    }

    /// Writes the weights, after a number of the caller's.
    pub fn save(&mut self, path: &Path, progress: f32) -> Result<()> {
        let weights = self.weights.numbers().flatten().map(|weight| *weight);
        replace(
            path,
            &[progress].into_iter().chain(weights).flat_map(f32::to_le_bytes).collect::<Vec<_>>(),
        )
    }

    /// Reads what [`save`](Self::save) wrote, and gives the caller's number.
    pub fn load(&mut self, path: &Path) -> Result<f32> {
        let file =
            std::fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
        let numbers: Vec<f32> =
            file.as_chunks().0.iter().map(|&bytes| f32::from_le_bytes(bytes)).collect();
        let count = self.weights.numbers().flatten().count();
        ensure!(numbers.len() == count + 1, "{} is of another network", path.display());
        self.weights
            .numbers()
            .flatten()
            .zip(&numbers[1..])
            .for_each(|(weight, &read)| *weight = read);
        self.add_up_rows();
        Ok(numbers[0])
    }
}

/// Writes a file so that a reader never sees half of it.
pub fn replace(path: &Path, bytes: &[u8]) -> Result<()> {
    let draft = path.with_extension("draft");
    let written = std::fs::write(&draft, bytes).and_then(|()| std::fs::rename(&draft, path));
    written.with_context(|| format!("cannot write {}", path.display()))
}

#[inline(always)]
pub fn plus<const N: usize>(mut sum: [f32; N], other: &[f32; N], times: f32) -> [f32; N] {
    for (sum, other) in sum.iter_mut().zip(other) {
        *sum += other * times;
    }
    sum
}

fn parts_of(row: usize, classes: [usize; 2]) -> [usize; 4] {
    let class = |side: usize| (2 * side + row / (ROWS / 2)) * 9 + classes[side];
    let runs = |side: usize| {
        let own = side as u32 + 1;
        let [one, other] = halves_of_row(row).map(|cells| {
            let usable = cells.into_iter().take_while(|&cell| cell == 0 || cell == own);
            usable.fold(1, |run, cell| 2 * run + usize::from(cell == own))
        });
        CLASS_PARTS + (side * RUNS + one.min(other)) * RUNS + one.max(other)
    };
    [class(0), class(1), runs(0), runs(1)]
}
