//! How the engine learns: it plays itself, and its network is fitted to what its searches found.

mod games;
mod gradient;
mod model;
mod selfplay;
mod spsa;
#[cfg(test)]
mod tests;
mod train;

pub use selfplay::SelfPlay;
pub use spsa::{Duel, Spsa};
pub use train::Train;
