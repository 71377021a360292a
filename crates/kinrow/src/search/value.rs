//! What a position is worth to a search.

use std::cmp::Ordering;
use std::fmt;

use kinrow_rules::Side;

/// The worth of a position for First. A win outranks every score, and a quicker win a slower one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Value {
    /// An estimate, or 0 for a drawn game.
    Score(i64),
    /// A forced win.
    Win {
        /// Who wins.
        side: Side,
        /// How many moves after the root of the search.
        plies: u32,
    },
}

impl Value {
    /// Worse for `side` than anything that a move can lead to.
    pub(crate) fn worst_for(side: Side) -> Value {
        Value::Win { side: side.other(), plies: 0 }
    }

    /// Whether `side` would rather have this than `other`.
    pub fn is_better_for(self, side: Side, other: Value) -> bool {
        match side {
            Side::First => self > other,
            Side::Second => self < other,
        }
    }

    fn rank(self) -> (i8, i64) {
        match self {
            Value::Win { side: Side::First, plies } => (1, -i64::from(plies)),
            Value::Score(score) => (0, score),
            Value::Win { side: Side::Second, plies } => (-1, plies.into()),
        }
    }
}

impl Ord for Value {
    fn cmp(&self, other: &Value) -> Ordering {
        self.rank().cmp(&other.rank())
    }
}

impl PartialOrd for Value {
    fn partial_cmp(&self, other: &Value) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// Prints a score as its number, and a win as `X in 3` or `O in 4`.
impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Value::Score(score) => score.fmt(f),
            Value::Win { side, plies } => f.pad(&format!("{} in {plies}", side.symbol())),
        }
    }
}
