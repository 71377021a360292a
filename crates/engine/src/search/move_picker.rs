//! The order in which moves are tried.

use std::cmp::Reverse;

use crate::lines::{POINT_BITS, POINTS, Point};
use crate::network::ScoredMoves;

/// Scored moves, handed out best first. Few are ever wanted, so at first only the likely ones are sorted.
pub struct MovePicker {
    pub moves: ScoredMoves,
    /// The likely moves, and all of them once those have been given.
    sorted: Box<[i32; POINTS]>,
    given: usize,
    likely: usize,
}

impl MovePicker {
    pub fn new() -> MovePicker {
        MovePicker {
            moves: ScoredMoves::new(),
            sorted: bytemuck::zeroed_box(),
            given: 0,
            likely: 0,
        }
    }

    /// Starts on `moves`, of which those within `margin` of the best are likely to be wanted.
    pub fn start(&mut self, margin: i32) {
        let least = ((self.moves.best >> POINT_BITS) - margin) << POINT_BITS;
        let (sorted, mut likely) = (&mut *self.sorted, 0);
        // Which moves are likely is hard to predict, so each is written and only counted if it is.
        for &scored in &*self.moves.all() {
            sorted[likely % POINTS] = scored;
            likely += usize::from(scored >= least);
        }
        sort(&mut sorted[..likely]);
        (self.given, self.likely) = (0, likely);
    }

    /// The likely moves, the best first.
    pub fn likely(&self) -> impl Iterator<Item = Point> {
        self.sorted[..self.likely].iter().map(|&scored| Point::unpack(scored as u32))
    }

    pub fn has_likely_move(&self) -> bool {
        self.given < self.likely
    }

    /// The next move, and how far its logit is under the best.
    pub fn next(&mut self) -> Option<(Point, i32)> {
        let (best, moves) = (self.moves.best, self.moves.all());
        let sorted = &mut self.sorted[..moves.len()];
        if self.given == self.likely {
            sorted.copy_from_slice(moves);
            sort(sorted);
        }
        let scored = *sorted.get(self.given)?;
        self.given += 1;
        Some((Point::unpack(scored as u32), (best >> POINT_BITS) - (scored >> POINT_BITS)))
    }
}

fn sort(moves: &mut [i32]) {
    moves.sort_unstable_by_key(|&scored| Reverse(scored));
}
