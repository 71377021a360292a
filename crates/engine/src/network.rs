//! The weights that judge a position and its moves.
//!
//! An empty cell's features are the sum of a row for each of its four lines, clamped. The features of
//! all cells are pooled, less those of the empty board, so the board's size plays no part. Two small
//! layers turn the pool into the value. The first also gives the weights by which a cell's features
//! make its move's logit.

use std::sync::{Arc, LazyLock};

use bytemuck::{Pod, Zeroable};
use kinrow_rules::GameKind;

use crate::lines::POINTS;
use crate::rows::ROWS;

/// Features for each cell.
pub const CHANNELS: usize = 32;
/// The width of the two layers.
pub const HIDDEN: usize = 32;
/// What 1.0 is in a row, a feature and a logit.
pub const UNIT: f32 = 256.0;
/// The greatest feature. The changes that one stone makes to 33 cells then fit 16 bits.
pub const FEATURE_CAP: f32 = 3.0;
/// The pool is multiplied by this on its way into the first layer.
pub const POOL_SCALE: f32 = 0.125;
/// Rows or columns between two cells are counted to one less than this.
pub const DISTANCES: usize = 8;

/// What one line adds to a cell's features.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
pub struct Row(pub [i16; CHANNELS]);

/// A fully connected layer.
#[derive(Clone, Copy, Zeroable)]
#[repr(C)]
pub struct Layer<const IN: usize, const OUT: usize> {
    /// By input, so that a vector of outputs is summed in the same order on every machine.
    pub weights: [[f32; OUT]; IN],
    /// Added to each output.
    pub biases: [f32; OUT],
}

impl<const IN: usize, const OUT: usize> Layer<IN, OUT> {
    /// The outputs, before any activation.
    #[inline(always)]
    pub fn apply(&self, inputs: &[f32; IN]) -> [f32; OUT] {
        let mut outputs = self.biases;
        for (input, weights) in inputs.iter().zip(&self.weights) {
            for (output, weight) in outputs.iter_mut().zip(weights) {
                *output += input * weight;
            }
        }
        outputs
    }

    fn numbers(&mut self) -> [&mut [f32]; 2] {
        [self.weights.as_flattened_mut(), &mut self.biases]
    }
}

/// The layers for one side to move.
#[derive(Clone, Copy, Zeroable)]
#[repr(C, align(64))]
pub struct Head {
    /// From the pool.
    pub first: Layer<CHANNELS, HIDDEN>,
    /// From the first layer.
    pub second: Layer<HIDDEN, HIDDEN>,
    /// From the first layer, to the weights of a cell's features.
    pub policy: Layer<HIDDEN, CHANNELS>,
    /// Added to a move's logit, by its distance from the other side's last move and from the mover's.
    pub nearness: [[f32; DISTANCES * DISTANCES]; 2],
    /// From the second layer, to the logit of the mover's expected score.
    pub value: Layer<HIDDEN, 1>,
}

impl Head {
    /// Every weight, in the order of the file.
    pub fn numbers(&mut self) -> impl Iterator<Item = &mut [f32]> {
        let Head { first, second, policy, nearness, value } = self;
        let layers = [first.numbers(), second.numbers(), policy.numbers(), value.numbers()];
        layers.into_iter().flatten().chain([nearness.as_flattened_mut()])
    }
}

/// The place in [`Head::nearness`] for two cells so many rows and columns apart.
#[inline(always)]
pub fn nearness_index(rows: usize, columns: usize) -> usize {
    match rows.max(columns) {
        further if further < DISTANCES - 1 => further * DISTANCES + rows.min(columns),
        _ => DISTANCES * DISTANCES - 1,
    }
}

/// A whole set of weights. Its file is the rows and then the heads, little-endian.
#[derive(Zeroable)]
pub struct Network {
    /// By the cells of a line.
    pub rows: [Row; ROWS],
    /// By the side to move.
    pub heads: [Head; 2],
    /// Each head's nearness, in [`UNIT`]s, by the difference of two points plus `POINTS`.
    pub(crate) nearness: [[[i16; 2 * POINTS]; 2]; 2],
}

impl Network {
    /// The built-in network for a rule.
    pub fn of(kind: GameKind) -> Arc<Network> {
        fn built_in(file: &[u8]) -> Arc<Network> {
            Network::read(file).expect("the built-in weights fit the network").into()
        }
        static FREESTYLE: LazyLock<Arc<Network>> =
            LazyLock::new(|| built_in(include_bytes!("../data/gomoku.weights")));
        static RENJU: LazyLock<Arc<Network>> =
            LazyLock::new(|| built_in(include_bytes!("../data/renju.weights")));
        if kind == GameKind::Renju { RENJU.clone() } else { FREESTYLE.clone() }
    }

    /// `None` if the file is not of a network of this size.
    pub fn read(file: &[u8]) -> Option<Box<Network>> {
        let mut network: Box<Network> = bytemuck::zeroed_box();
        let (rows, heads) = file.split_at_checked(size_of_val(&network.rows))?;
        let weights: &mut [i16] = bytemuck::cast_slice_mut(&mut network.rows);
        for (weight, &bytes) in weights.iter_mut().zip(rows.as_chunks().0) {
            *weight = i16::from_le_bytes(bytes);
        }
        let (mut numbers, rest) = (heads.as_chunks().0.iter(), heads.len() % 4);
        for weight in network.heads.iter_mut().flat_map(Head::numbers).flatten() {
            *weight = f32::from_le_bytes(*numbers.next()?);
        }
        let by_distance = network.heads.map(|head| head.nearness);
        for (tables, bonuses) in
            network.nearness.as_flattened_mut().iter_mut().zip(by_distance.as_flattened())
        {
            for (offset, bonus) in tables.iter_mut().enumerate() {
                // Columns more than 16 apart read as the next row's, and are as far either way.
                let (rows, columns) =
                    (((offset + 16) / 32).abs_diff(32), ((offset + 16) % 32).abs_diff(16));
                *bonus = (bonuses[nearness_index(rows, columns)] * UNIT) as i16;
            }
        }
        (numbers.len() + rest == 0).then_some(network)
    }

    /// The file that [`read`](Self::read) takes.
    pub fn write(&self) -> Vec<u8> {
        let rows = self.rows.iter().flat_map(|row| row.0).flat_map(i16::to_le_bytes);
        let mut heads = self.heads;
        let heads = heads.iter_mut().flat_map(Head::numbers).flatten();
        rows.chain(heads.flat_map(|weight| weight.to_le_bytes())).collect()
    }
}
