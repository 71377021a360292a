//! The rest that an engine gets between its move and the next request.
//!
//! An engine that searches on a second thread may ignore its input until that thread has tidied up,
//! which is just after the move is printed. Rapfi does, and loses the words of a quick opponent's move.

use std::time::{Duration, Instant};

/// An engine that is quicker than this on average does not search, and gets no rest.
const LEAST_REST: Duration = Duration::from_millis(1);
const MOST_REST: Duration = Duration::from_millis(10);

#[derive(Default)]
pub struct Pace {
    thinking: Duration,
    moves: u64,
    rests_until: Option<Instant>,
}

impl Pace {
    pub fn note_move(&mut self, asked_at: Instant) {
        let now = Instant::now();
        self.thinking += now - asked_at;
        self.moves += 1;
        let mean = self.thinking.div_f64(self.moves as f64);
        self.rests_until = (mean >= LEAST_REST).then(|| now + mean.min(MOST_REST));
    }

    pub fn rest(&mut self) {
        if let Some(end) = self.rests_until.take() {
            std::thread::sleep(end.saturating_duration_since(Instant::now()));
        }
    }
}
