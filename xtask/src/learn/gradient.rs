//! The loss on one position, and its gradient.

use kinrow::{Cell, Side};
use kinrow_engine::network::{CHANNELS, FEATURE_CAP, Layer, POOL_SCALE, nearness_index};
use kinrow_engine::training::Sight;

use super::model::{Model, Vector, Weights, plus};

/// The value's loss counts this many times as much as the policy's.
const VALUE_WEIGHT: f32 = 3.0;

pub struct Lesson<'a> {
    pub played: &'a [Cell],
    /// Whether the sides are shown with each other's colours.
    pub is_swapped: bool,
    /// The mover's expected score.
    pub target: f32,
    /// `None` where every move loses.
    pub best: Option<Cell>,
}

#[derive(Clone, Copy, Default)]
pub struct Loss {
    pub positions: f64,
    pub value: f64,
    pub policy: f64,
}

/// The empty cells of a position.
#[derive(Default)]
pub struct Cells {
    places: Vec<(Cell, [u16; 4])>,
    features: Vec<Vector>,
    chances: Vec<f32>,
}

impl Cells {
    /// Takes in a position, and gives the sum of its features.
    #[inline(always)]
    pub fn look(
        &mut self,
        model: &Model,
        sight: &Sight,
        stones: impl Iterator<Item = (Cell, Side)>,
    ) -> Vector {
        self.places.clear();
        self.features.clear();
        sight.look(stones, |cell, rows| self.places.push((cell, rows)));
        let mut pool = [0.0; CHANNELS];
        for (_, rows) in &self.places {
            let mut features = model.table.0[usize::from(rows[0])];
            for &row in &rows[1..] {
                features = plus(features, &model.table.0[usize::from(row)], 1.0);
            }
            for feature in &mut features {
                *feature = feature.clamp(0.0, FEATURE_CAP);
            }
            pool = plus(pool, &features, 1.0);
            self.features.push(features);
        }
        pool
    }

    /// Passes the gradient of the pool, and that of each move's logit, back to the rows.
    #[inline(always)]
    pub fn pass_back(&self, of_pool: &Vector, policy: Option<&Vector>, gradient: &mut Weights) {
        for (index, ((_, rows), features)) in self.places.iter().zip(&self.features).enumerate() {
            let mut back =
                policy.map_or(*of_pool, |policy| plus(*of_pool, policy, self.chances[index]));
            for (back, &feature) in back.iter_mut().zip(features) {
                *back = if (feature > 0.0) & (feature < FEATURE_CAP) { *back } else { 0.0 };
            }
            for &row in rows {
                let row = &mut gradient.rows.0[usize::from(row)];
                *row = plus(*row, &back, 1.0);
            }
        }
    }

    /// Adds the lesson's loss and gradient to the sums, and gives the gradient of the pool.
    #[inline(always)]
    pub fn learn(
        &mut self,
        model: &Model,
        (sight, empty_pool): (&Sight, &Vector),
        lesson: &Lesson,
        gradient: &mut Weights,
        loss: &mut Loss,
    ) -> Vector {
        let side_at = |ply: usize| Side::after_stones(ply + usize::from(lesson.is_swapped));
        let stones = lesson.played.iter().enumerate().map(|(ply, &cell)| (cell, side_at(ply)));
        let pool = plus(self.look(model, sight, stones), empty_pool, -1.0);
        let inputs = plus([0.0; CHANNELS], &pool, POOL_SCALE);
        let mover = side_at(lesson.played.len()) as usize;
        let (head, back) = (&model.weights.heads[mover], &mut gradient.heads[mover]);

        let first = head.first.apply(&inputs).map(|output| output.max(0.0));
        let second = head.second.apply(&first).map(|output| output.max(0.0));
        let [logit] = head.value.apply(&second);
        let miss = 1.0 / (1.0 + (-logit).exp()) - lesson.target;
        loss.positions += 1.0;
        loss.value += f64::from(miss * miss);
        let of_second = through(&head.value, &mut back.value, &second, &[VALUE_WEIGHT * miss]);
        let mut of_first =
            through(&head.second, &mut back.second, &first, &gated(of_second, &second));

        let policy = head.policy.apply(&first);
        if let Some(best) = lesson.best {
            let mut last_moves = lesson.played.iter().rev();
            let last_moves = [(); 2].map(|()| *last_moves.next().unwrap_or(&Cell::new(99, 99)));
            let nearness = |cell: Cell| {
                last_moves.map(|last| {
                    nearness_index(
                        cell.row.abs_diff(last.row).into(),
                        cell.column.abs_diff(last.column).into(),
                    )
                })
            };
            self.chances.clear();
            for ((cell, _), features) in self.places.iter().zip(&self.features) {
                let [theirs, own] = nearness(*cell);
                self.chances.push(
                    dot(features, &policy) + head.nearness[0][theirs] + head.nearness[1][own],
                );
            }
            softmax(&mut self.chances);
            let mut of_policy = [0.0; CHANNELS];
            for (((cell, _), features), chance) in
                self.places.iter().zip(&self.features).zip(&mut self.chances)
            {
                if *cell == best {
                    loss.policy -= f64::from(chance.ln());
                    *chance -= 1.0;
                }
                of_policy = plus(of_policy, features, *chance);
                let [theirs, own] = nearness(*cell);
                back.nearness[0][theirs] += *chance;
                back.nearness[1][own] += *chance;
            }
            of_first =
                plus(of_first, &through(&head.policy, &mut back.policy, &first, &of_policy), 1.0);
        }
        let of_inputs = through(&head.first, &mut back.first, &inputs, &gated(of_first, &first));
        let of_pool = plus([0.0; CHANNELS], &of_inputs, POOL_SCALE);
        self.pass_back(&of_pool, lesson.best.map(|_| &policy), gradient);
        of_pool
    }
}

#[inline(always)]
fn softmax(logits: &mut [f32]) {
    let greatest = logits.iter().fold(f32::MIN, |greatest, &logit| greatest.max(logit));
    logits.iter_mut().for_each(|logit| *logit = (*logit - greatest).max(-20.0).exp());
    let scale = 1.0 / logits.iter().sum::<f32>();
    logits.iter_mut().for_each(|chance| *chance *= scale);
}

/// Adds to a layer's gradient, and gives that of its inputs.
#[inline(always)]
fn through<const IN: usize, const OUT: usize>(
    layer: &Layer<IN, OUT>,
    gradient: &mut Layer<IN, OUT>,
    inputs: &[f32; IN],
    of_outputs: &[f32; OUT],
) -> [f32; IN] {
    gradient.biases = plus(gradient.biases, of_outputs, 1.0);
    let mut of_inputs = [0.0; IN];
    for index in 0..IN {
        gradient.weights[index] = plus(gradient.weights[index], of_outputs, inputs[index]);
        of_inputs[index] = dot(&layer.weights[index], of_outputs);
    }
    of_inputs
}

#[inline(always)]
fn gated<const N: usize>(gradient: [f32; N], outputs: &[f32; N]) -> [f32; N] {
    std::array::from_fn(|index| if outputs[index] > 0.0 { gradient[index] } else { 0.0 })
}

/// In eight sums side by side, so that it becomes vector code.
#[inline(always)]
fn dot<const N: usize>(one: &[f32; N], other: &[f32; N]) -> f32 {
    let mut sums = [0.0; 8];
    for index in 0..N {
        sums[index % 8] += one[index] * other[index];
    }
    ((sums[0] + sums[4]) + (sums[2] + sums[6])) + ((sums[1] + sums[5]) + (sums[3] + sums[7]))
}
