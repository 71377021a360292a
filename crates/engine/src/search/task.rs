//! The state of one position in the search.

use super::PLY;
use crate::lines::Point;

/// So many of the moves that failed before a refutation are held against their record.
pub const BLAMED: usize = 12;

/// What one call of the search is asked.
#[derive(Clone, Copy)]
pub struct Task {
    pub alpha: i32,
    pub beta: i32,
    pub depth: i32,
    pub ply: usize,
    pub expects_cut: bool,
    /// A move to leave out, to see how good the others are.
    pub without: Point,
}

impl Task {
    pub fn is_main_line(self) -> bool {
        self.beta - self.alpha > 1
    }

    pub fn reply(self, depth: i32) -> Task {
        let expects_cut = !self.is_main_line() && !self.expects_cut;
        let (alpha, beta, ply) = (-self.beta, -self.alpha, self.ply + 1);
        Task { alpha, beta, depth, ply, expects_cut, without: Point::NOWHERE }
    }

    /// `base`, and `by_depth` for each ply of depth.
    pub fn scaled(self, base: i32, by_depth: i32) -> i32 {
        base + by_depth * self.depth / PLY
    }
}

/// A position whose moves are being tried.
pub struct Node {
    pub task: Task,
    pub is_threatened: bool,
    pub best: i32,
    pub best_move: Point,
    pub tried: usize,
    pub failed: [Point; BLAMED],
}

impl Node {
    pub fn new(task: Task, is_threatened: bool, best: i32) -> Node {
        let failed = [Point::NOWHERE; BLAMED];
        Node { task, is_threatened, best, best_move: Point::NOWHERE, tried: 0, failed }
    }
}
