//! Mends the network's policy by what the search has seen.

use kinrow_rules::Side;

use super::{MAX_PLY, PLY};
use crate::field::Field;
use crate::lines::{POINT_BITS, POINTS, Point};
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
