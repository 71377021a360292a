//! The layers that turn the accumulator into a value and a policy, for one side to move.

use bytemuck::Zeroable;
use fearless_simd::prelude::*;
use fearless_simd::{f32x8, i16x16, i32x8};
use kinrow_rules::Side;

use super::vectors::Row;
use super::{CHANNELS, PERSPECTIVE, UNIT};
use crate::lines::{POINTS, Point};
use crate::wasm_hints::IS_WASM;

const HIDDEN: usize = 32;
/// The second layer's outputs are multiplied in so many pairs.
const PRODUCTS: usize = 32;
/// The accumulator is shifted down by so many bits on its way into the first layer.
const ACCUMULATOR_BITS: u32 = 3;
/// The greatest input of a layer, and its greatest weight. A layer's sums then fit 32 bits.
const ACTIVATION_CAP: i16 = 15 * UNIT;
const WEIGHT_CAP: f32 = 8.0;
/// The binary places in a layer's weights.
const WEIGHT_BITS: u32 = 10;
/// What 1.0 is in a layer's outputs.
const OUTPUT_UNIT: f32 = ((UNIT as i32) << WEIGHT_BITS) as f32;
/// The binary places in the weights of a cell's features.
pub const POLICY_BITS: u32 = 9;
/// Rows or columns between two cells are counted to one less than this.
const DISTANCES: usize = 8;

/// The sum of all cells' features, less that of the empty board.
pub type Accumulator = [i32; CHANNELS];
/// The outputs of the first layer.
pub type Hidden = [i16; HIDDEN];

/// Room for the sums of each layer. It is kept, since in V8 clearing an array of this size takes a call.
#[derive(Zeroable)]
#[repr(C, align(64))]
pub struct LayerSums {
    first: [i32; HIDDEN],
    second: [i32; 2 * PRODUCTS],
    policy: [i32; CHANNELS],
}

/// A fully connected layer with `2 * PAIRS` inputs.
#[derive(Clone, Copy, Zeroable)]
#[repr(C, align(64))]
struct Layer<const PAIRS: usize, const OUT: usize> {
    /// Inputs go in pairs, since one instruction multiplies two and adds the products.
    weights: [[[i16; 2]; OUT]; PAIRS],
    biases: [i32; OUT],
}

impl<const PAIRS: usize, const OUT: usize> Layer<PAIRS, OUT> {
    /// The file has the weights output by output, and then the biases.
    fn read(&mut self, floats: &mut &[f32]) -> Option<()> {
        for output in 0..OUT {
            for (input, weight) in floats.split_off(..2 * PAIRS)?.iter().enumerate() {
                let whole = in_units(weight.clamp(-WEIGHT_CAP, WEIGHT_CAP), 1_i16 << WEIGHT_BITS);
                self.weights[input / 2][output][input % 2] = whole as i16;
            }
        }
        for (bias, &read) in self.biases.iter_mut().zip(floats.split_off(..OUT)?) {
            *bias = in_units(read, OUTPUT_UNIT);
        }
        Some(())
    }

    #[inline(always)]
    fn apply<S: Simd>(&self, simd: S, inputs: &[i16], outputs: &mut [i32; OUT]) {
        /// So many vectors of sums stay in registers, while so many pairs of inputs are added to them.
        /// V8 loads a whole step's weights before it uses any, so they must fit beside the sums.
        const AT_ONCE: usize = if IS_WASM { 2 } else { 4 };
        const STEP: usize = 4 / AT_ONCE;
        const { assert!(OUT.is_multiple_of(8 * AT_ONCE) && PAIRS.is_multiple_of(STEP)) };
        let biases = self.biases.as_chunks::<8>().0;
        let blocks = outputs.as_chunks_mut::<8>().0.as_chunks_mut::<AT_ONCE>().0;
        for (block, outputs) in blocks.iter_mut().enumerate() {
            let mut sums = [i32x8::splat(simd, 0); AT_ONCE];
            for index in 0..AT_ONCE {
                sums[index] = i32x8::from_slice(simd, &biases[AT_ONCE * block + index]);
            }
            let steps = inputs.as_chunks().0.as_chunks::<STEP>().0;
            for (pairs, weights) in steps.iter().zip(self.weights.as_chunks::<STEP>().0) {
                for (&[low, high], weights) in pairs.iter().zip(weights) {
                    let pair = i32::from(low as u16) | i32::from(high) << 16;
                    let pair: i16x16<S> = i32x8::splat(simd, pair).bitcast();
                    let weights = &weights.as_flattened().as_chunks::<16>().0[AT_ONCE * block..];
                    for index in 0..AT_ONCE {
                        let weights = i16x16::from_slice(simd, &weights[index]);
                        sums[index] += simd.pairwise_dot_product_i16x16(pair, weights);
                    }
                }
            }
            for (sums, outputs) in sums.into_iter().zip(outputs) {
                sums.store_slice(outputs);
            }
        }
    }
}

#[derive(Clone, Copy, Zeroable)]
#[repr(C)]
pub struct Head {
    /// Added to a move's logit, for the other side's last move and for the mover's. The index is the
    /// difference of the two points plus `POINTS`.
    nearness: [[i16; 2 * POINTS]; 2],
    first: Layer<{ CHANNELS / 2 }, HIDDEN>,
    second: Layer<{ HIDDEN / 2 }, { 2 * PRODUCTS }>,
    policy: Layer<{ HIDDEN / 2 }, CHANNELS>,
    /// From the first layer and the products, to the logit of the mover's expected score.
    value: [f32; HIDDEN + PRODUCTS],
    value_bias: f32,
}

/// The nearest whole number of `unit`s.
fn in_units(number: f32, unit: impl Into<f32>) -> i32 {
    (number * unit.into()).round() as i32
}

/// `numbers` shifted down by `bits`, rounded, and kept within `least..=most`.
#[inline(always)]
fn narrowed<S: Simd, const N: usize>(
    simd: S,
    numbers: &[i32; N],
    bits: u32,
    [least, most]: [i16; 2],
) -> [i16; N] {
    const { assert!(N.is_multiple_of(16)) };
    let mut narrow = [0; N];
    let pairs = numbers.as_chunks::<8>().0.as_chunks::<2>().0;
    for ([low, high], narrow) in pairs.iter().zip(narrow.as_chunks_mut::<16>().0) {
        let half = i32x8::splat(simd, 1 << (bits - 1));
        let low = (i32x8::from_slice(simd, low) + half) >> bits;
        let high = (i32x8::from_slice(simd, high) + half) >> bits;
        let both = simd.saturating_narrow_i32x8(low, high);
        both.max(i16x16::splat(simd, least)).min(i16x16::splat(simd, most)).store_slice(narrow);
    }
    narrow
}

impl Head {
    /// Takes its weights from the start of `floats`, where the mover's perspective comes first.
    pub fn read(&mut self, floats: &mut &[f32], mover: Side) -> Option<()> {
        for table in &mut self.nearness {
            let by_distance = floats.split_off(..DISTANCES * DISTANCES)?;
            for (offset, bonus) in table.iter_mut().enumerate() {
                // Columns more than 16 apart read as the next row's, and are as far either way.
                let rows = ((offset + 16) / 32).abs_diff(32);
                let columns = ((offset + 16) % 32).abs_diff(16);
                let place = match rows.max(columns) {
                    further if further < DISTANCES - 1 => further * DISTANCES + rows.min(columns),
                    _ => DISTANCES * DISTANCES - 1,
                };
                *bonus = in_units(by_distance[place], UNIT) as i16;
            }
        }
        self.first.read(floats)?;
        self.second.read(floats)?;
        self.policy.read(floats)?;
        let turn = mover as usize * PERSPECTIVE;
        self.first.weights.rotate_left(turn / 2);
        self.policy.weights.iter_mut().for_each(|weights| weights.rotate_left(turn));
        self.policy.biases.rotate_left(turn);
        self.value.copy_from_slice(floats.split_off(..HIDDEN + PRODUCTS)?);
        self.value_bias = *floats.split_off_first()?;
        Some(())
    }

    #[inline(always)]
    pub fn hidden<S: Simd>(
        &self,
        simd: S,
        accumulator: &Accumulator,
        room: &mut LayerSums,
    ) -> Hidden {
        let inputs =
            narrowed(simd, accumulator, ACCUMULATOR_BITS, [-ACTIVATION_CAP, ACTIVATION_CAP]);
        self.first.apply(simd, &inputs, &mut room.first);
        narrowed(simd, &room.first, WEIGHT_BITS, [0, ACTIVATION_CAP])
    }

    /// The logit of the mover's expected score.
    #[inline(always)]
    pub fn value<S: Simd>(&self, simd: S, hidden: &Hidden, room: &mut LayerSums) -> f32 {
        self.second.apply(simd, hidden, &mut room.second);
        let (gates, factors) = room.second.as_chunks::<8>().0.split_at(PRODUCTS / 8);
        let (of_hidden, of_products) = self.value.as_chunks::<8>().0.split_at(HIDDEN / 8);
        // Eight sums side by side, in an order that is the same on every machine.
        let mut sums = f32x8::splat(simd, 0.0);
        for (index, hidden) in hidden.as_chunks::<16>().0.iter().enumerate() {
            let (low, high) = i16x16::from_slice(simd, hidden).widen();
            for (half, weights) in [low, high].into_iter().zip(&of_hidden[2 * index..]) {
                let inputs = simd.cvt_f32_i32x8(half) * (1.0 / f32::from(UNIT));
                sums += inputs * f32x8::from_slice(simd, weights);
            }
        }
        for index in 0..PRODUCTS / 8 {
            let gates = i32x8::from_slice(simd, &gates[index]).max(i32x8::splat(simd, 0));
            let factors = i32x8::from_slice(simd, &factors[index]);
            let products = simd.cvt_f32_i32x8(gates) * simd.cvt_f32_i32x8(factors);
            let inputs = products * (1.0 / (OUTPUT_UNIT * OUTPUT_UNIT));
            sums += inputs * f32x8::from_slice(simd, &of_products[index]);
        }
        let [a, b, c, d, e, f, g, h] = sums.into();
        ((a + e) + (c + g)) + ((b + f) + (d + h)) + self.value_bias
    }

    /// The weights that make a cell's features into its move's logit.
    #[inline(always)]
    pub fn policy<S: Simd>(&self, simd: S, hidden: &Hidden, room: &mut LayerSums) -> Row {
        let bits = UNIT.ilog2() + WEIGHT_BITS - POLICY_BITS;
        self.policy.apply(simd, hidden, &mut room.policy);
        Row(narrowed(simd, &room.policy, bits, [-32_000, 32_000]))
    }

    /// By a move's point, what it gains by its distance from each of the last two.
    #[inline(always)]
    pub fn nearness(&self, last_moves: [Point; 2]) -> [&[i16; POINTS]; 2] {
        let from = |which: usize| {
            let bonuses = &self.nearness[which][POINTS - last_moves[which].index()..];
            bonuses.first_chunk().expect("the table holds every difference")
        };
        [from(0), from(1)]
    }
}
