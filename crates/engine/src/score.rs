//! The search's numbers, for the side to move, and what they mean.
//!
//! ```text
//! -WIN .. -PROVEN   -LIKELY_WIN   -ESTIMATE .. ESTIMATE   LIKELY_WIN   PROVEN .. WIN
//! ```

/// A five on the board. One made `n` plies from the root is `WIN - n`.
pub const WIN: i32 = 30_000;
pub const PROVEN: i32 = WIN - 1_000;
/// Every defence that was tried lost, but not all were tried.
pub const LIKELY_WIN: i32 = 20_000;
pub const INFINITE: i32 = WIN + 1;
const ESTIMATE: i32 = 4_000;
/// A lead of 97%, from which a search looks for a proof rather than for a greater lead.
pub const WINNING: i32 = 700;
const DAMPING: i32 = 16;

pub fn win_at(ply: usize) -> i32 {
    WIN - ply as i32
}

pub fn is_decided(score: i32) -> bool {
    score.abs() >= LIKELY_WIN
}

/// An estimate with little left of what lies beyond [`WINNING`]. Otherwise a side that is far ahead
/// would prune the quiet moves that win by force, for falling short of its estimate.
#[inline(always)]
pub fn damped(score: i32) -> i32 {
    let lead = score.clamp(-WINNING, WINNING);
    if is_decided(score) { score } else { lead + (score - lead) / DAMPING }
}

pub fn undamped(score: i32) -> i32 {
    let lead = score.clamp(-WINNING, WINNING);
    let whole = lead + (score - lead) * DAMPING;
    if is_decided(score) { score } else { whole.clamp(-ESTIMATE, ESTIMATE) }
}

/// An error added to every estimate, to weaken the play and to vary it. Proofs stay sound.
#[derive(Clone, Copy, Debug, Default)]
pub struct EvalNoise {
    /// Decides the errors.
    pub seed: u64,
    /// The greatest of them, up to 4,000.
    pub size: i32,
}

impl EvalNoise {
    /// The error in judging what `key` stands for.
    #[inline(always)]
    pub fn of(self, key: u64) -> i32 {
        (i32::from(crate::board::scramble(key ^ self.seed) as i16) * self.size) >> 15
    }
}

/// What a search found for the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Score {
    /// Proven: its five stands after no more than this many plies.
    Win(u32),
    /// Proven: the other side's five stands after no more than this many plies.
    Loss(u32),
    /// Every defence that was tried lost.
    SeemsWon,
    /// Every move that was tried lost.
    SeemsLost,
    /// The logit of the expected score, times [`Score::PER_LOGIT`].
    Estimate(i32),
}

impl Score {
    /// An estimate of this many expects a score of 73%.
    pub const PER_LOGIT: f32 = 200.0;

    #[inline(always)]
    pub(crate) fn of_logit(logit: f32) -> i32 {
        (logit * Score::PER_LOGIT).clamp(-ESTIMATE as f32, ESTIMATE as f32) as i32
    }

    pub(crate) fn of(number: i32) -> Score {
        match number {
            PROVEN.. => Score::Win((WIN - number) as u32),
            LIKELY_WIN.. => Score::SeemsWon,
            _ if number <= -PROVEN => Score::Loss((WIN + number) as u32),
            _ if number <= -LIKELY_WIN => Score::SeemsLost,
            _ => Score::Estimate(number),
        }
    }

    /// The share of a point that the side to move expects.
    pub fn expectation(self) -> f32 {
        1.0 / (1.0 + (-self.number() as f32 / Score::PER_LOGIT).exp())
    }

    /// A number that orders scores, and is the estimate where there is one.
    pub fn number(self) -> i32 {
        match self {
            Score::Win(plies) => WIN - plies as i32,
            Score::Loss(plies) => plies as i32 - WIN,
            Score::SeemsWon => LIKELY_WIN,
            Score::SeemsLost => -LIKELY_WIN,
            Score::Estimate(number) => number,
        }
    }
}
