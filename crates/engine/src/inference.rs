//! Runs the network on a field, with vector code chosen at run time. Every choice gives the same numbers.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, i16x16, i32x8};
use kinrow_rules::Board;

use crate::field::{Field, points_in};
use crate::lines::{POINT_BITS, POINTS, Point};
use crate::network::{CHANNELS, FEATURE_CAP, HIDDEN, Network, POOL_SCALE, UNIT};
use crate::score::{Misjudgement, Score};
use crate::shapes::Shape;

const VECTORS: usize = CHANNELS / 16;
/// The binary places in the weights of a cell's features.
const POLICY_BITS: u32 = 9;

/// The sum of all cells' features, less that of the empty board.
pub type Pool = [i32; CHANNELS];
/// The outputs of the first layer.
pub type Hidden = [f32; HIDDEN];

#[derive(Clone, Copy)]
pub struct Inference<'a> {
    pub network: &'a Network,
    pub level: Level,
    pub misjudgement: Misjudgement,
}

#[derive(Clone, Copy)]
struct Features<S: Simd>([i16x16<S>; VECTORS]);

impl<S: Simd> Features<S> {
    #[inline(always)]
    fn of(simd: S, numbers: &[i16; CHANNELS]) -> Self {
        let mut vectors = [i16x16::splat(simd, 0); VECTORS];
        for (vector, numbers) in vectors.iter_mut().zip(numbers.as_chunks::<16>().0) {
            *vector = i16x16::from_slice(simd, numbers);
        }
        Features(vectors)
    }

    #[inline(always)]
    fn row(simd: S, network: &Network, shape: Shape) -> Self {
        Features::of(simd, &network.rows[usize::from(shape.row())].0)
    }

    #[inline(always)]
    fn sum(simd: S, network: &Network, shapes: &[Shape; 4]) -> Self {
        let mut sum = Features::row(simd, network, shapes[0]);
        for &shape in &shapes[1..] {
            sum = sum.plus(Features::row(simd, network, shape));
        }
        sum
    }

    #[inline(always)]
    fn plus(mut self, other: Self) -> Self {
        for index in 0..VECTORS {
            self.0[index] += other.0[index];
        }
        self
    }

    #[inline(always)]
    fn minus(mut self, other: Self) -> Self {
        for index in 0..VECTORS {
            self.0[index] -= other.0[index];
        }
        self
    }

    #[inline(always)]
    fn clamped(mut self, simd: S) -> Self {
        let cap = i16x16::splat(simd, (FEATURE_CAP * UNIT) as i16);
        for vector in &mut self.0 {
            *vector = vector.max(i16x16::splat(simd, 0)).min(cap);
        }
        self
    }

    #[inline(always)]
    fn dot(self, simd: S, other: Self) -> i32 {
        let mut sum = i32x8::splat(simd, 0);
        for index in 0..VECTORS {
            sum += simd.pairwise_dot_product_i16x16(self.0[index], other.0[index]);
        }
        simd.reduce_sum_i32x8(sum)
    }

    #[inline(always)]
    fn add_to(self, pool: &mut Pool) {
        let mut numbers = [0; CHANNELS];
        for (vector, numbers) in self.0.iter().zip(numbers.as_chunks_mut::<16>().0) {
            vector.store_slice(numbers);
        }
        for (total, number) in pool.iter_mut().zip(numbers) {
            *total += i32::from(number);
        }
    }
}

impl Inference<'_> {
    /// The pool, from every cell.
    pub fn pool(self, field: &Field) -> Pool {
        let empty = Field::new(&Board::new(field.game), field.to_move, [Point::NOWHERE; 2]);
        let [mut pool, baseline] =
            [field, &empty].map(|field| dispatch!(self.level, simd => self.total(simd, field)));
        pool.iter_mut().zip(baseline).for_each(|(total, baseline)| *total -= baseline);
        pool
    }

    #[inline(always)]
    fn total<S: Simd>(self, simd: S, field: &Field) -> Pool {
        let mut total = [0; CHANNELS];
        for point in points_in(&field.empty_rows()) {
            Features::sum(simd, self.network, field.shapes_at(point))
                .clamped(simd)
                .add_to(&mut total);
        }
        total
    }

    /// Turns the pool before the field's last move into the pool after it.
    #[inline]
    pub fn update(self, field: &Field, pool: &mut Pool) {
        dispatch!(self.level, simd => self.update_with(simd, field, pool));
    }

    #[inline(always)]
    fn update_with<S: Simd>(self, simd: S, field: &Field, pool: &mut Pool) {
        let taken = Features::sum(simd, self.network, field.shapes_at(field.last_moves()[0]));
        let mut gain = Features::of(simd, &[0; CHANNELS]).minus(taken.clamped(simd));
        for change in field.last_changes() {
            let shapes = field.shapes_at(change.point);
            let now = Features::sum(simd, self.network, shapes);
            let changed =
                Features::row(simd, self.network, shapes[usize::from(change.direction % 4)]);
            let before = now.minus(changed).plus(Features::row(simd, self.network, change.before));
            gain = gain.plus(now.clamped(simd).minus(before.clamped(simd)));
        }
        gain.add_to(pool);
    }

    /// What the position is worth to the side to move.
    #[inline]
    pub fn value(self, field: &Field, pool: &Pool, hidden: &mut Hidden) -> i32 {
        dispatch!(self.level, _ => self.value_with(field, pool, hidden))
            + self.misjudgement.of(field.hash)
    }

    #[inline(always)]
    fn value_with(self, field: &Field, pool: &Pool, hidden: &mut Hidden) -> i32 {
        let head = &self.network.heads[field.to_move as usize];
        let mut inputs = [0.0; CHANNELS];
        for (input, &total) in inputs.iter_mut().zip(pool) {
            *input = total as f32 * (POOL_SCALE / UNIT);
        }
        *hidden = rectified(head.first.apply(&inputs));
        let second = rectified(head.second.apply(hidden));
        // Eight sums side by side, where one would wait for each addition in turn.
        let mut sums = [0.0; 8];
        let weights = head.value.weights.as_flattened().as_chunks::<8>().0;
        for (inputs, weights) in second.as_chunks::<8>().0.iter().zip(weights) {
            for lane in 0..8 {
                sums[lane] += inputs[lane] * weights[lane];
            }
        }
        let [a, b, c, d, e, f, g, h] = sums;
        Score::of_logit(((a + e) + (c + g)) + ((b + f) + (d + h)) + head.value.biases[0])
    }

    /// Adds each of `cells` to `moves`, under its logit.
    #[inline]
    pub fn rate(self, field: &Field, hidden: &Hidden, cells: &[u32; 32], moves: &mut Vec<i32>) {
        dispatch!(self.level, simd => self.rate_with(simd, field, hidden, cells, moves));
    }

    #[inline(always)]
    fn rate_with<S: Simd>(
        self,
        simd: S,
        field: &Field,
        hidden: &Hidden,
        cells: &[u32; 32],
        moves: &mut Vec<i32>,
    ) {
        let head = &self.network.heads[field.to_move as usize];
        let mut weights = [0; CHANNELS];
        for (whole, weight) in weights.iter_mut().zip(head.policy.apply(hidden)) {
            *whole =
                rounded((weight * (1 << POLICY_BITS) as f32).clamp(-32_000.0, 32_000.0)) as i16;
        }
        let (weights, last_moves) = (Features::of(simd, &weights), field.last_moves());
        for point in points_in(&cells[..field.game.height()]) {
            let features = Features::sum(simd, self.network, field.shapes_at(point)).clamped(simd);
            let mut logit = features.dot(simd, weights) >> POLICY_BITS;
            for (last, bonuses) in
                last_moves.iter().zip(&self.network.nearness[field.to_move as usize])
            {
                logit += i32::from(bonuses[POINTS + point.index() - last.index()]);
            }
            moves.push(logit << POINT_BITS | point.index() as i32);
        }
    }
}

/// The nearest whole number, for one under four million. Unlike a cast, this becomes vector code.
#[inline(always)]
fn rounded(number: f32) -> i32 {
    const SHIFT: f32 = (3 << 22) as f32;
    (number + SHIFT).to_bits() as i32 - SHIFT.to_bits() as i32
}

#[inline(always)]
fn rectified(mut outputs: Hidden) -> Hidden {
    for output in &mut outputs {
        *output = if *output > 0.0 { *output } else { 0.0 };
    }
    outputs
}
