//! What a position or a move is worth to one side.

use kinrow_solver::Proven;

/// How things stand for one side: proven, or an estimate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Worth {
    /// The result with best play, where it is proven.
    pub proven: Option<Proven>,
    /// With a proven win or loss, the winner's line stands after no more than so many plies. The
    /// worth of a move counts that move.
    pub plies: Option<u32>,
    /// Whether no win is quicker and no loss slower than [`plies`](Self::plies).
    pub is_exact: bool,
    /// The score that the side expects, in percent. It is 0 or 100 only with a proof.
    pub outlook: u8,
}

impl Worth {
    pub(super) fn proof(result: Proven, plies: Option<u32>, is_exact: bool) -> Worth {
        let outlook = match result {
            Proven::Loss => 0,
            Proven::Draw => 50,
            Proven::Win => 100,
        };
        Worth { proven: Some(result), plies, is_exact, outlook }
    }

    /// From the share of a point that is expected.
    pub(super) fn estimate(expectation: f32) -> Worth {
        let outlook = (100.0 * expectation).round().clamp(1.0, 99.0) as u8;
        Worth { proven: None, plies: None, is_exact: false, outlook }
    }

    pub(super) fn is_win(self) -> bool {
        self.proven == Some(Proven::Win)
    }

    pub(super) fn is_loss(self) -> bool {
        self.proven == Some(Proven::Loss)
    }

    /// The worth of the move that led to a position of this worth, to the side that played it.
    pub(super) fn of_the_last_move(self) -> Worth {
        let proven = self.proven.map(|result| match result {
            Proven::Loss => Proven::Win,
            Proven::Draw => Proven::Draw,
            Proven::Win => Proven::Loss,
        });
        let plies = self.plies.map(|plies| plies + 1);
        Worth { proven, plies, outlook: 100 - self.outlook, ..self }
    }

    /// Orders worths: a quicker win and a slower loss are better.
    pub(super) fn rank(self) -> (u8, i64) {
        let plies = self.plies.map_or(i64::MAX, i64::from);
        (self.outlook, if self.is_loss() { plies } else { -plies })
    }
}
