//! Strong play in games of five in a row, where proof is mostly out of reach.
//!
//! Programs should depend on the `kinrow` crate, whose `best` plays with this engine. Nothing here
//! is part of the stable interface.

mod deepening;
mod engine;
mod field;
mod fours;
mod inference;
mod line;
mod lines;
pub mod network;
mod rows;
mod score;
mod search;
mod shapes;
mod table;
#[cfg(test)]
mod tests;
mod threats;
mod tuning;

pub use engine::{Engine, Line, Report};
pub use score::{Misjudgement, Score};
pub use tuning::Tuning;

/// What a trainer needs to see a position as the network does.
pub mod training {
    pub use crate::rows::{ROWS, Sight, halves_of_row};
    pub use crate::shapes::classes_of_row;
}
