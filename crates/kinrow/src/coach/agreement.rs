//! Makes the assessments before and after a move agree, so that no blame rests on a short search alone.

use kinrow_rules::{Move, Position};
use kinrow_solver::Proven;
use kinrow_solver::internal::Meter;

use super::assessment::Assessment;
use super::judgement::DOUBTFUL_DROP;
use super::{Coach, Worth, is_spent};

/// So many moves are tried in place of a blamed one, before that is taken to be as good as any.
const ALTERNATIVES: usize = 5;

/// Carries over what one of the assessments round `mv` shows of the other.
pub(super) fn reconcile(before: &mut Assessment, mv: Move, after: &mut Assessment) {
    let played = after.worth.of_the_last_move();
    let is_comparable = played.is_win() || (before.worth.proven, played.proven) == (None, None);
    if is_comparable && played.rank() > before.worth.rank() {
        let is_exact = played.plies == Some(1);
        *before = Assessment { worth: Worth { is_exact, ..played }, line: vec![mv] };
    }
    if before.worth.is_loss() && after.worth.proven.is_none() {
        // Every move loses, but the search that showed it kept no move to answer this one with.
        *after = Assessment { worth: Worth::proof(Proven::Win, None, false), line: Vec::new() };
    }
    if before.worth.is_win() && before.best() == Some(mv) && after.worth.proven.is_none() {
        let plies = before.worth.plies.map(|plies| plies - 1);
        after.worth = Worth::proof(Proven::Loss, plies, before.worth.is_exact);
    }
}

/// Whether a move would be blamed on the word of an estimate of the position before it.
pub(super) fn is_blamed_by_an_estimate(before: &Assessment, after: &Assessment) -> bool {
    let played = after.worth.of_the_last_move();
    let has_fallen = played.is_loss() || before.worth.outlook >= played.outlook + DOUBTFUL_DROP;
    before.worth.proven.is_none() && has_fallen
}

impl Coach {
    /// Gives the move that `before` prefers to `mv` a search of its own, which may refute it too.
    pub(super) fn second_opinion(
        &mut self,
        position: &Position,
        mut before: Assessment,
        (mv, after): (Move, &Assessment),
        meter: &mut Meter,
    ) -> Assessment {
        let played = after.worth.of_the_last_move();
        for _ in 0..ALTERNATIVES {
            if is_spent(meter) || !is_blamed_by_an_estimate(&before, after) {
                return before;
            }
            let other = before.best().filter(|&best| best != mv);
            if let Some(later) = other.and_then(|other| position.after(other).ok()) {
                let answer = meter.share(30, |meter| self.assess(&later, meter));
                let worth = answer.worth.of_the_last_move();
                if worth.proven == Some(Proven::Draw) {
                    return before;
                }
                if !worth.is_loss() {
                    let line = Vec::from_iter(other);
                    return Assessment { worth: Worth { is_exact: false, ..worth }, line };
                }
            }
            // The search now knows the refutation, and looks elsewhere.
            before = meter.share(20, |meter| self.assess(position, meter));
        }
        if !is_blamed_by_an_estimate(&before, after) {
            return before;
        }
        Assessment { worth: Worth::estimate(f32::from(played.outlook) / 100.0), line: vec![mv] }
    }
}
