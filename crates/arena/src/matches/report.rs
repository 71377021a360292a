//! The state of a match, in numbers.

use std::time::Duration;

use crate::stats::{Pairs, Verdict};

/// A match so far, or at its end.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Report {
    /// The games counted, of all pairings.
    pub games: u64,
    /// How many of those were read from the folder, and not played in this run.
    pub resumed: u64,
    /// Every game is played, or the test is decided.
    pub is_finished: bool,
    /// What the test accepted.
    pub verdict: Option<Verdict>,
    /// Each bot against all of its opponents, in the order of the settings.
    pub standings: Vec<Standing>,
    /// Each two bots that meet.
    pub pairings: Vec<Pairing>,
    /// The openings ran out, and were made longer.
    pub openings_were_extended: bool,
    /// The longer ones ran out too, and some came again.
    pub openings_were_repeated: bool,
}

/// Games from one bot's side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Results {
    /// Its wins, the opponent's forfeits among them.
    pub wins: u64,
    /// Its draws.
    pub draws: u64,
    /// Its losses, its forfeits among them.
    pub losses: u64,
    /// The games that it forfeited.
    pub forfeits: u64,
    /// The whole pairs, which give the Elo.
    pub pairs: Pairs,
}

/// One bot in the whole match.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Standing {
    /// Its games.
    pub results: Results,
    /// The moves that it made.
    pub moves: u64,
    /// The time that it took over them.
    pub time: Duration,
    /// The number of the first game that it forfeited, and why.
    pub first_forfeit: Option<(u64, String)>,
}

/// Two bots' games against each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pairing {
    /// Their places in the settings.
    pub bots: [usize; 2],
    /// From the side of the first of them.
    pub results: Results,
}

impl Results {
    /// How many games there are.
    pub fn games(&self) -> u64 {
        self.wins + self.draws + self.losses
    }

    /// The share of the points, from 0 to 1; `None` with no game.
    pub fn score(&self) -> Option<f64> {
        let points = self.wins as f64 + self.draws as f64 / 2.0;
        (self.games() > 0).then(|| points / self.games() as f64)
    }
}

impl Standing {
    /// The mean time for a move; `None` with no move.
    pub fn time_per_move(&self) -> Option<Duration> {
        (self.moves > 0).then(|| self.time.div_f64(self.moves as f64))
    }
}
