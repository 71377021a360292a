//! What a window is worth.

use std::str::FromStr;

use crate::GameSpec;
use crate::quote::quote;

/// Why some weights were refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum WeightsError {
    /// A weight is not a whole number within [`Weights::MAX`] of zero.
    #[error("the weight {} is not a whole number between -10^15 and 10^15; write weights like 1/2/5", quote(.0))]
    BadWeight(String),
    /// There are none, or more than the longest window has cells.
    #[error("give from 1 to {} weights", GameSpec::MAX_SIDE)]
    BadCount,
}

/// The worth of a window with 1, 2, 3… stones of one side and none of the other.
///
/// A window is k cells in a line. The default is 1, 2, 5, 14, 41…: past the weights given, each is
/// three times the last, less one, up to [`Weights::MAX`]. Reads from text such as `1/2/5`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Weights([i64; GameSpec::MAX_SIDE + 1]);

impl Weights {
    /// The largest weight. With it the sum over the largest board still fits 64 bits.
    pub const MAX: i64 = 1_000_000_000_000_000;

    /// Weights that begin with `given`, the first being for one stone.
    ///
    /// # Errors
    ///
    /// No weights, too many, or one further from zero than [`Weights::MAX`].
    pub fn new(given: &[i64]) -> Result<Weights, WeightsError> {
        if !(1..=GameSpec::MAX_SIDE).contains(&given.len()) {
            return Err(WeightsError::BadCount);
        }
        match given.iter().find(|weight| !(-Self::MAX..=Self::MAX).contains(weight)) {
            Some(weight) => Err(WeightsError::BadWeight(weight.to_string())),
            None => Ok(Weights::continued(given)),
        }
    }

    /// The worth of a window with `stones` stones of one side; 0 for none, or for more than any window holds.
    pub fn get(&self, stones: usize) -> i64 {
        self.0.get(stones).copied().unwrap_or(0)
    }

    fn continued(given: &[i64]) -> Weights {
        let mut weights = [0; GameSpec::MAX_SIDE + 1];
        weights[1..=given.len()].copy_from_slice(given);
        for stones in given.len() + 1..weights.len() {
            weights[stones] = (3 * weights[stones - 1] - 1).clamp(-Self::MAX, Self::MAX);
        }
        Weights(weights)
    }
}

impl Default for Weights {
    fn default() -> Weights {
        Weights::continued(&[1])
    }
}

impl FromStr for Weights {
    type Err = WeightsError;

    fn from_str(text: &str) -> Result<Weights, WeightsError> {
        let weight =
            |word: &str| word.trim().parse().map_err(|_| WeightsError::BadWeight(word.to_owned()));
        Weights::new(&text.split('/').map(weight).collect::<Result<Vec<_>, _>>()?)
    }
}
