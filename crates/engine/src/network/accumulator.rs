//! Runs the network along a line of play, with vector code chosen at run time. Every choice gives the
//! same numbers.

use bytemuck::Zeroable;
use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, i16x16, i32x8};
use kinrow_rules::Board;

use super::head::{Accumulator, Head, Hidden, LayerSums, POLICY_BITS};
use super::vectors::{PARTS, Row};
use super::{CHANNELS, FEATURE_CAP, Network};
use crate::board::{PatternBoard, points_in};
use crate::lines::{POINT_BITS, POINTS, Point, set_bits};
use crate::patterns::Pattern;
use crate::score::{EvalNoise, Score};
use crate::wasm_hints::{IS_WASM, pinned};

/// A network, and how it is to be run.
#[derive(Clone, Copy)]
pub struct Evaluator<'a> {
    pub network: &'a Network,
    pub level: Level,
    pub noise: EvalNoise,
}

/// The accumulators of the positions from a search's root to its present node.
pub struct AccumulatorStack<'a> {
    evaluator: Evaluator<'a>,
    /// By ply. It never shrinks.
    stack: Vec<Accumulator>,
    room: Box<LayerSums>,
}

impl Network {
    #[inline(always)]
    fn row(&self, pattern: &Pattern) -> &Row {
        &self.rows[pattern.row() % self.rows.len()]
    }

    #[inline(always)]
    fn rows_at(&self, board: &PatternBoard, point: Point) -> [&Row; 4] {
        let [a, b, c, d] = board.patterns_at(point);
        [self.row(a), self.row(b), self.row(c), self.row(d)]
    }

    /// The sum of all cells' features.
    #[inline(always)]
    fn total<S: Simd>(&self, simd: S, board: &PatternBoard) -> Accumulator {
        let mut total = [0; CHANNELS];
        for point in points_in(&board.empty_rows()) {
            let (rows, mut features) = (self.rows_at(board, point), Row::zeroed());
            for part in 0..PARTS {
                features.set_part(part, features_of(simd, rows, part));
            }
            features.add_to(simd, &{ total }, &mut total);
        }
        total
    }

    /// Writes what the board's last move did to that sum into `gain`.
    #[inline(always)]
    fn gain<S: Simd>(&self, simd: S, board: &PatternBoard, gain: &mut Row) {
        let taken = self.rows_at(board, board.last_moves()[0]);
        for part in 0..PARTS {
            gain.set_part(part, -features_of(simd, taken, part));
        }
        // Once its address is hidden, each part has to be stored before the next is loaded.
        let gain = pinned(gain);
        for change in board.last_changes() {
            let along = |turn: usize| self.row(&change.patterns[change.direction ^ turn]);
            let (added, removed) = (along(0), self.row(change.before));
            let [a, b, c] = [along(1), along(2), along(3)];
            for part in 0..PARTS {
                let others = a.part(simd, part) + b.part(simd, part) + c.part(simd, part);
                let now = clamped(simd, others + added.part(simd, part));
                let before = clamped(simd, others + removed.part(simd, part));
                gain.set_part(part, gain.part(simd, part) + (now - before));
            }
        }
    }
}

#[inline(always)]
fn clamped<S: Simd>(simd: S, sum: i16x16<S>) -> i16x16<S> {
    sum.max(i16x16::splat(simd, 0)).min(i16x16::splat(simd, FEATURE_CAP))
}

/// A part of the features of a cell with these rows.
#[inline(always)]
fn features_of<S: Simd>(simd: S, [a, b, c, d]: [&Row; 4], part: usize) -> i16x16<S> {
    clamped(simd, a.part(simd, part) + b.part(simd, part) + c.part(simd, part) + d.part(simd, part))
}

impl<'a> AccumulatorStack<'a> {
    /// With `board` as the root.
    pub fn new(evaluator: Evaluator<'a>, board: &PatternBoard) -> AccumulatorStack<'a> {
        let empty = PatternBoard::new(&Board::new(board.game), board.to_move, [Point::NOWHERE; 2]);
        let [mut accumulator, baseline] = [board, &empty]
            .map(|board| dispatch!(evaluator.level, simd => evaluator.network.total(simd, board)));
        accumulator.iter_mut().zip(baseline).for_each(|(total, baseline)| *total -= baseline);
        AccumulatorStack { evaluator, stack: vec![accumulator], room: bytemuck::zeroed_box() }
    }

    /// Reads a little of each row that is new in the next [`update`](Self::update).
    #[inline(always)]
    pub fn sample(&self, board: &PatternBoard) -> i32 {
        let new = board.last_changes().map(|change| &change.patterns[change.direction]);
        new.map(|pattern| self.evaluator.network.row(pattern).sample()).sum()
    }

    /// Takes in the board's last move, which leads to `ply`. The plies before it must have been taken in.
    #[inline]
    pub fn update(&mut self, board: &PatternBoard, ply: usize) {
        let Evaluator { network, level, .. } = self.evaluator;
        if self.stack.len() == ply {
            self.stack.push([0; CHANNELS]);
        }
        let [before, after] = self.stack[ply - 1..].first_chunk_mut().expect("there is room");
        dispatch!(level, simd => {
            let mut gain = Row::zeroed();
            network.gain(simd, board, &mut gain);
            gain.add_to(simd, before, after);
        });
    }

    /// What the position at `ply` is worth to the side to move, and what [`score_moves`](Self::score_moves) needs.
    #[inline]
    pub fn value(&mut self, board: &PatternBoard, ply: usize) -> (i32, Hidden) {
        let head = &self.evaluator.network.heads[board.to_move as usize];
        let (logit, hidden) = dispatch!(self.evaluator.level, simd => {
            let hidden = head.hidden(simd, &self.stack[ply], &mut self.room);
            (head.value(simd, &hidden, &mut self.room), hidden)
        });
        (Score::of_logit(logit) + self.evaluator.noise.of(board.hash), hidden)
    }

    /// Puts each of `cells` into `moves`, under its logit plus its bonus.
    #[inline]
    pub fn score_moves(
        &mut self,
        board: &PatternBoard,
        hidden: &Hidden,
        (cells, bonus): (&[u32; 32], impl Fn(Point) -> i32),
        moves: &mut ScoredMoves,
    ) {
        let Evaluator { network, level, .. } = self.evaluator;
        let head = &network.heads[board.to_move as usize];
        let weights = policy_weights(level, head, hidden, &mut self.room);
        let row_pairs = &cells.as_chunks().0[..board.game.height().div_ceil(2)];
        let [near_last, near_own] = head.nearness(board.last_moves());
        let all = &mut *moves.all;
        // In a loop of their own, the bonuses of many cells are fetched from memory at once.
        let mut count = 0;
        for (pair, &[upper, lower]) in row_pairs.iter().enumerate() {
            for bit in set_bits(u64::from(upper) | u64::from(lower) << 32) {
                let point = Point::at(2 * pair, bit as usize);
                let nearness = near_last[point.index()].wrapping_add(near_own[point.index()]);
                let logit = i32::from(nearness) + bonus(point);
                all[count % POINTS] = logit << POINT_BITS | point.index() as i32;
                count += 1;
            }
        }
        moves.count = count;
        moves.best = dispatch!(level, simd => {
            let mut best = i32::MIN;
            for scored in &mut all[..count] {
                let rows = network.rows_at(board, Point::unpack(*scored as u32));
                let mut products = i32x8::splat(simd, 0);
                for part in 0..PARTS {
                    let features = features_of(simd, rows, part);
                    products += simd.pairwise_dot_product_i16x16(features, weights.part(simd, part));
                    if IS_WASM && part + 1 < PARTS {
                        let (low, high) = products.split();
                        pinned(low + high);
                    }
                }
                *scored += simd.reduce_sum_i32x8(products) >> POLICY_BITS << POINT_BITS;
                best = best.max(*scored);
            }
            best
        });
    }
}

/// Moves, each as a logit above a point.
pub struct ScoredMoves {
    all: Box<[i32; POINTS]>,
    count: usize,
    /// The greatest of them.
    pub best: i32,
}

impl ScoredMoves {
    pub fn new() -> ScoredMoves {
        ScoredMoves { all: bytemuck::zeroed_box(), count: 0, best: i32::MIN }
    }

    pub fn all(&mut self) -> &mut [i32] {
        &mut self.all[..self.count]
    }
}

/// If this is inlined in WebAssembly, V8 moves its last steps into the loop that uses the weights.
#[inline(never)]
fn policy_weights(level: Level, head: &Head, hidden: &Hidden, room: &mut LayerSums) -> Row {
    dispatch!(level, simd => head.policy(simd, hidden, room))
}
