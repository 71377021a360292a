//! Strong play in games of five in a row, where proof is mostly out of reach.
//!
//! Programs should depend on the `kinrow` crate, whose `best` plays with this engine. Nothing here
//! is part of the stable interface.

mod board;
mod cells;
mod deepening;
mod depth;
mod engine;
mod lines;
mod network;
mod pace;
mod patterns;
mod pv;
mod rows;
mod score;
mod search;
mod table;
mod tactical_board;
#[cfg(test)]
mod tests;
mod threats;
mod tuning;
mod vcf;
mod wasm_hints;

pub use engine::{Engine, Pv, Report};
pub use network::Network;
pub use score::{EvalNoise, Score};
pub use tactical_board::{TacticalBoard, Threats};
pub use tuning::Tuning;
