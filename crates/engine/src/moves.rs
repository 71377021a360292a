//! The order in which moves are tried: the network's policy, mended by what the search has seen.

use kinrow_rules::Side;

use crate::field::Field;
use crate::lines::{POINT_BITS, POINTS, Point};
use crate::search::{MAX_PLY, PLY};
use crate::tuning::Tuning;

/// A move's record runs from minus this to this.
const BEST_RECORD: i32 = 1 << 13;

/// Which moves have refuted positions lately.
pub struct Experience {
    killers: [Point; MAX_PLY],
    counters: [[Point; POINTS]; 2],
    records: [[i16; POINTS]; 2],
}

impl Experience {
    pub fn new() -> Box<Experience> {
        Box::new(Experience {
            killers: [Point::NOWHERE; MAX_PLY],
            counters: [[Point::NOWHERE; POINTS]; 2],
            records: [[0; POINTS]; 2],
        })
    }

    /// `best` refuted the position, after `failed` had not.
    pub fn note(&mut self, field: &Field, ply: usize, depth: i32, best: Point, failed: &[Point]) {
        let side = field.to_move;
        self.killers[ply] = best;
        self.counters[side as usize][field.last_moves()[0].index()] = best;
        let bonus = (depth * 160 / PLY).clamp(80, 1600);
        self.shift(side, best, bonus);
        failed.iter().for_each(|&point| self.shift(side, point, -bonus));
    }

    fn shift(&mut self, side: Side, point: Point, bonus: i32) {
        let record = &mut self.records[side as usize][point.index()];
        *record += (bonus - i32::from(*record) * bonus.abs() / BEST_RECORD) as i16;
    }

    /// Adds to the logits of `moves` what speaks for each.
    pub fn mend(&self, field: &Field, ply: usize, tuning: &Tuning, moves: &mut [i32]) {
        let side = field.to_move as usize;
        let (killer, counter) =
            (self.killers[ply], self.counters[side][field.last_moves()[0].index()]);
        for rated in moves {
            let point = Point::unpack(*rated as u32);
            let bonus = i32::from(self.records[side][point.index()]) * tuning.history / BEST_RECORD
                + i32::from(point == killer) * tuning.killer
                + i32::from(point == counter) * tuning.counter;
            *rated += bonus << POINT_BITS;
        }
    }
}

/// Rated moves, handed out best first. Few are ever wanted, so only the likely ones are sorted.
#[derive(Default)]
pub struct Queue {
    /// Each is a logit above a point.
    pub moves: Vec<i32>,
    given: usize,
    sorted: usize,
    best_logit: i32,
}

impl Queue {
    /// Starts on `moves`, of which those within `gap` of the best are likely to be wanted.
    pub fn start(&mut self, gap: i32) {
        self.best_logit = self.moves.iter().max().map_or(0, |best| best >> POINT_BITS);
        let least = (self.best_logit - gap) << POINT_BITS;
        (self.given, self.sorted) = (0, 0);
        for index in 0..self.moves.len() {
            let is_likely = self.moves[index] >= least;
            self.moves.swap(index, self.sorted);
            self.sorted += usize::from(is_likely);
        }
        self.moves[..self.sorted].sort_unstable_by_key(|&rated| std::cmp::Reverse(rated));
    }

    pub fn has_likely_move(&self) -> bool {
        self.given < self.sorted
    }

    /// The next move, and how far its logit is under the best.
    pub fn next(&mut self) -> Option<(Point, i32)> {
        if self.given == self.sorted {
            self.moves[self.given..].sort_unstable_by_key(|&rated| std::cmp::Reverse(rated));
        }
        let rated = *self.moves.get(self.given)?;
        self.given += 1;
        Some((Point::unpack(rated as u32), self.best_logit - (rated >> POINT_BITS)))
    }
}
