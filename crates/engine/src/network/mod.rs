//! The network that judges a position and its moves. It is updated from the last stone, like an NNUE.
//!
//! 1. Each of an empty cell's four lines picks a row of a table. The rows' sum, clamped, is the
//!    cell's features from First's perspective. The same with the colours exchanged gives Second's.
//! 2. The features of all cells are added up, less those of the empty board, so the board's size
//!    plays no part. That is the accumulator.
//! 3. The head of the side to move turns the accumulator into a value, and into the weights by which a
//!    cell's features make its move's logit.
//!
//! The trainer's `student.py` is the same network in floating point, and writes the file.

mod accumulator;
mod head;
mod vectors;

use std::sync::{Arc, LazyLock};

pub(crate) use accumulator::{AccumulatorStack, Evaluator, ScoredMoves};
use bytemuck::Zeroable;
use head::Head;
pub(crate) use head::Hidden;
use kinrow_rules::{GameKind, Side};
use vectors::Row;

use crate::rows::{ROWS, exchanged_rows};

#[cfg(not(feature = "supplied-data"))]
macro_rules! weights {
    ($name:literal) => {
        include_bytes!(concat!("../../data/", $name))[..]
    };
}
#[cfg(feature = "supplied-data")]
macro_rules! weights {
    ($name:literal) => {
        kinrow_solver::supplied_data($name)
    };
}

/// Features for each cell from one side's perspective.
const PERSPECTIVE: usize = 32;
/// First's features, and then Second's.
pub(crate) const CHANNELS: usize = 2 * PERSPECTIVE;
/// What 1.0 is in a row, a feature and a logit.
const UNIT: i16 = 256;
/// The greatest feature. The changes that one stone makes to 33 cells then fit 16 bits.
const FEATURE_CAP: i16 = 3 * UNIT;

/// A whole set of weights.
#[derive(Zeroable)]
pub struct Network {
    /// What a line adds to a cell's features, by the cells of the line.
    /// It is padded to a power of two, so that an index needs a mask and no bounds check.
    rows: [Row; ROWS.next_power_of_two()],
    /// By the side to move.
    heads: [Head; 2],
}

impl Network {
    /// What 1.0 is in the logits of moves.
    pub const LOGIT: f32 = UNIT as f32;

    /// The built-in network for a rule.
    pub fn of(kind: GameKind) -> Arc<Network> {
        macro_rules! built_in {
            ($name:literal) => {{
                static NETWORK: LazyLock<Arc<Network>> = LazyLock::new(|| {
                    Network::read(&weights!($name)).expect("the weights fit the network").into()
                });
                NETWORK.clone()
            }};
        }
        match kind {
            GameKind::Standard => built_in!("standard.weights"),
            GameKind::Renju => built_in!("renju.weights"),
            GameKind::Caro | GameKind::Caro6 => built_in!("caro.weights"),
            _ => built_in!("gomoku.weights"),
        }
    }

    /// `None` if the file is not of a network of this size.
    ///
    /// The file is little-endian: First's half of each row as 16-bit whole numbers, and then each head's weights as
    /// 32-bit floats, in the order of its fields.
    pub fn read(file: &[u8]) -> Option<Box<Network>> {
        let mut network: Box<Network> = bytemuck::zeroed_box();
        let (rows, rest) = file.split_at_checked(2 * PERSPECTIVE * ROWS)?;
        let rows = rows.as_chunks().0.as_chunks::<PERSPECTIVE>().0;
        for ((row, own), exchanged) in network.rows.iter_mut().zip(rows).zip(exchanged_rows()) {
            row.0[..PERSPECTIVE].copy_from_slice(&own.map(i16::from_le_bytes));
            row.0[PERSPECTIVE..].copy_from_slice(&rows[exchanged].map(i16::from_le_bytes));
        }
        let (floats, []) = rest.as_chunks() else { return None };
        let floats: Vec<f32> = floats.iter().map(|&bytes| f32::from_le_bytes(bytes)).collect();
        let mut floats = floats.as_slice();
        for side in Side::BOTH {
            network.heads[side as usize].read(&mut floats, side)?;
        }
        floats.is_empty().then_some(network)
    }
}
