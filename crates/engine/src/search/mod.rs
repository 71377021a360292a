//! Principal-variation search.
//!
//! It prunes hard, yet a score of [`PROVEN`] or more, as a lower bound, is a proof: a position counts
//! as lost only when every legal move was refuted. Where moves were left out it is `BELIEVED` lost,
//! and a window beyond that value makes the defender try them all.

mod expansion;
mod experience;
mod queue;
mod task;

use experience::Experience;
use kinrow_solver::internal::{Meter, Stopped};
use queue::Queue;
use task::{Node, Task};

use crate::field::Field;
use crate::fours::Fours;
use crate::inference::{Inference, Pool};
use crate::lines::Point;
use crate::network::HIDDEN;
use crate::score::{PROVEN, is_decided, win_at};
use crate::table::{Entry, Table};
use crate::tuning::Tuning;

/// Depths are counted in these parts of a ply.
pub const PLY: i32 = 64;
pub const MAX_PLY: usize = 128;
/// A chain of fours inside the search has at most so many fours, and is sought for so many steps.
pub const CHAIN: (u32, u32) = (16, 48);

type Found = Result<i32, Stopped>;

/// One thread's search of one position. After [`Stopped`] its field is left where it stopped.
pub struct Search<'a> {
    pub field: Field,
    pub meter: &'a mut Meter,
    /// Root moves that are not to be tried.
    pub barred: Vec<Point>,
    /// The last root move that raised alpha, with its score.
    pub leader: Option<(Point, i32)>,
    inference: Inference<'a>,
    table: Table<'a>,
    tuning: Tuning,
    fours: Fours,
    experience: Box<Experience>,
    pools: Box<[Pool; MAX_PLY]>,
    queues: Vec<Queue>,
}

impl<'a> Search<'a> {
    pub fn new(
        field: Field,
        inference: Inference<'a>,
        table: Table<'a>,
        tuning: Tuning,
        meter: &'a mut Meter,
    ) -> Search<'a> {
        Search {
            pools: Box::new([inference.pool(&field); MAX_PLY]),
            queues: (0..MAX_PLY).map(|_| Queue::default()).collect(),
            experience: Experience::new(),
            fours: Fours::default(),
            barred: Vec::new(),
            leader: None,
            field,
            meter,
            inference,
            table,
            tuning,
        }
    }

    /// Searches the root, where the side to move must have no cell that makes five.
    pub fn run(&mut self, alpha: i32, beta: i32, plies: u32) -> Found {
        let depth = plies as i32 * PLY;
        self.search(Task {
            alpha,
            beta,
            depth,
            ply: 0,
            expects_cut: false,
            without: Point::NOWHERE,
        })
    }

    fn search(&mut self, mut task: Task) -> Found {
        self.meter.tick()?;
        let (me, ply) = (self.field.to_move, task.ply);
        let is_whole = task.without == Point::NOWHERE && ply > 0;
        let five = self.field.five(me.other());

        // 1. What the shapes settle.
        if is_whole {
            if self.field.five(me).is_some() {
                return Ok(win_at(ply + 1));
            }
            if self.field.free == 0 || ply + 1 == MAX_PLY {
                return Ok(0);
            }
            if five.is_none()
                && let Some(win) = self.field.evident_win()
            {
                return Ok(win_at(ply + win.plies as usize));
            }
            if win_at(ply + 3) <= task.alpha {
                return Ok(task.alpha);
            }
        }
        if let Some(five) = five {
            return self.parry(five, task);
        }

        // 2. What the table knows. A proof holds at any depth.
        let known = self.table.get(self.field.hash, ply);
        if let Some(entry) = known.filter(|_| is_whole) {
            let is_deep = entry.depth >= task.depth && !task.is_main_line();
            if entry.is_proof() || (is_deep && entry.settles(task.alpha, task.beta)) {
                return Ok(entry.score);
            }
        }

        // 3. The network's opinion, which is enough where it is far above the window.
        self.update_pool(task);
        let mut hidden = [0.0; HIDDEN];
        let value = self.inference.value(&self.field, &self.pools[ply], &mut hidden);
        let value = match known {
            Some(entry) if entry.settles(value, value) && !is_decided(entry.score) => entry.score,
            _ => value,
        };
        let is_threatened = self.field.winning_cell(me.other()).is_some();
        let may_prune =
            is_whole && !task.is_main_line() && !is_decided(task.alpha) && !is_decided(task.beta);
        let tuning = &self.tuning;
        let is_ample = value - task.scaled(tuning.surplus, tuning.surplus_by_depth) >= task.beta;
        if (task.depth <= 0 && value >= task.beta) || (may_prune && is_ample && !is_threatened) {
            return Ok(value);
        }

        // 4. A chain of fours: all that is tried at the horizon, or far under the window.
        if is_whole
            && known.is_none()
            && let Some(win) = self.fours.find(&mut self.field, CHAIN.0, CHAIN.1)
        {
            return Ok(win_at(ply + win.plies as usize));
        }
        let is_hopeless =
            value + task.scaled(tuning.deficit, tuning.deficit_by_depth) <= task.alpha;
        if task.depth <= 0 || (may_prune && is_hopeless) {
            return Ok(value);
        }

        // 5. The moves.
        let known = known.filter(|entry| entry.best != Point::NOWHERE);
        if known.is_none() && task.depth > 3 * PLY {
            task.depth -= tuning.unknown_reduction;
        }
        let node = self.try_moves(task, known, is_threatened, &hidden)?;
        if task.without == Point::NOWHERE && (ply > 0 || self.barred.is_empty()) {
            let entry = Entry {
                best: known
                    .filter(|_| node.best <= task.alpha)
                    .map_or(node.best_move, |entry| entry.best),
                score: node.best,
                depth: task.depth,
                is_lower_bound: node.best > task.alpha,
                is_upper_bound: node.best < task.beta,
            };
            self.table.put(self.field.hash, ply, entry);
        }
        Ok(node.best)
    }

    fn update_pool(&mut self, task: Task) {
        if task.ply > 0 && task.without == Point::NOWHERE {
            self.pools[task.ply] = self.pools[task.ply - 1];
            self.inference.update(&self.field, &mut self.pools[task.ply]);
        }
    }

    /// Answers a four, at no cost in depth.
    fn parry(&mut self, five: Point, task: Task) -> Found {
        self.update_pool(task);
        let mut node = Node::new(task, false, -win_at(task.ply + 2));
        for point in self.field.parries(five, self.field.to_move.other()) {
            if self.may_try(task, point) {
                let score =
                    self.after(point, |search| search.search(node.task.reply(task.depth)))?;
                if self.take(&mut node, point, score) {
                    break;
                }
            }
        }
        Ok(node.best)
    }

    fn may_try(&self, task: Task, point: Point) -> bool {
        point != task.without
            && self.field.lines.is_empty(point)
            && self.field.is_legal(point)
            && (task.ply > 0 || !self.barred.contains(&point))
    }

    /// The score of a move, from `reply`'s search of the position after it.
    #[inline(always)]
    fn after(&mut self, point: Point, reply: impl FnOnce(&mut Self) -> Found) -> Found {
        self.table.prefetch(self.field.hash_after(point));
        self.field.play(point);
        let score = -reply(self)?;
        self.field.undo();
        Ok(score)
    }

    /// Takes note of a move's score, and tells whether it ends the node's search.
    fn take(&mut self, node: &mut Node, point: Point, score: i32) -> bool {
        if let Some(place) = node.failed.get_mut(node.tried) {
            *place = point;
        }
        node.tried += 1;
        if score > node.best || node.best_move == Point::NOWHERE {
            (node.best, node.best_move) = (node.best.max(score), point);
        }
        let raises = score > node.task.alpha;
        if raises {
            node.task.alpha = score;
            if node.task.ply == 0 {
                self.leader = Some((point, score));
            }
        }
        // Any proven win will do: a quicker one is not worth a search.
        score >= node.task.beta || (raises && score >= PROVEN)
    }
}
