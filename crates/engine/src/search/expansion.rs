//! Which moves of a position are tried, and how deep.

use kinrow_solver::internal::Stopped;

use super::queue::Queue;
use super::task::{BLAMED, Node, Task};
use super::{MAX_PLY, PLY, Search};
use crate::inference::Hidden;
use crate::lines::Point;
use crate::score::{BELIEVED, INFINITE, PROVEN, is_decided, win_at};
use crate::shapes::FOUR;
use crate::table::Entry;

const SINGULAR_DEPTH: i32 = 6 * PLY;

impl Search<'_> {
    pub(super) fn try_moves(
        &mut self,
        task: Task,
        known: Option<Entry>,
        is_threatened: bool,
        hidden: &Hidden,
    ) -> Result<Node, Stopped> {
        let least = if is_threatened { -win_at(task.ply + 4) } else { -INFINITE };
        let mut node = Node::new(task, is_threatened, least);
        let first = known.map_or(Point::NOWHERE, |entry| entry.best);
        if let Some(entry) = known.filter(|entry| self.may_try(task, entry.best)) {
            let extension = match self.best_of_the_others(task, entry)? {
                Some(others) if others >= task.beta && !is_decided(others) => {
                    return Ok(Node { best: others, best_move: first, ..node });
                }
                Some(others) if others < self.singular_bound(task, entry) => {
                    self.tuning.singular_extension
                }
                _ => 0,
            };
            if self.try_move(&mut node, first, 0, extension)? {
                return Ok(node);
            }
        }

        let mut queue = std::mem::take(&mut self.queues[task.ply]);
        let near = if is_threatened {
            self.field.defences()
        } else if task.ply == 0 {
            self.field.empty_rows()
        } else {
            self.field.near_rows()
        };
        let mut is_done = self.try_cells(&mut node, &near, first, hidden, &mut queue)?;
        if !is_done && !is_threatened && node.best <= -PROVEN {
            let mut far = self.field.empty_rows();
            far.iter_mut().zip(near).for_each(|(far, near)| *far &= !near);
            is_done = self.try_cells(&mut node, &far, first, hidden, &mut queue)?;
        }
        self.queues[task.ply] = queue;
        // With no legal move the game is drawn.
        if !is_done && node.best == -INFINITE && task.without == Point::NOWHERE {
            node.best = 0;
        }
        Ok(node)
    }

    /// Tells whether the node needs no further move.
    fn try_cells(
        &mut self,
        node: &mut Node,
        cells: &[u32; 32],
        tried: Point,
        hidden: &Hidden,
        queue: &mut Queue,
    ) -> Result<bool, Stopped> {
        let (task, tuning) = (node.task, self.tuning);
        let breadth = if task.ply == 0 { 2 } else { 1 };
        let width = breadth * task.scaled(tuning.width, tuning.width_by_depth) / 16;
        let rescue = breadth * task.scaled(tuning.rescue, tuning.rescue_by_depth) / 16;
        queue.moves.clear();
        self.inference.rate(&self.field, hidden, cells, &mut queue.moves);
        self.experience.mend(&self.field, task.ply, &tuning, &mut queue.moves);
        queue.start(breadth * task.scaled(tuning.gap, tuning.gap_by_depth));
        loop {
            let is_lost = node.best <= -BELIEVED;
            if !is_lost && (node.tried as i32 >= width || !queue.has_likely_move()) {
                return Ok(true);
            }
            let Some((point, gap)) = queue.next() else { return Ok(false) };
            if is_lost && node.task.alpha >= -BELIEVED && node.tried as i32 >= rescue {
                node.best = -BELIEVED;
                return Ok(true);
            }
            if point != tried && self.may_try(task, point) && self.try_move(node, point, gap, 0)? {
                return Ok(true);
            }
        }
    }

    /// Tells whether the move refutes the position. `gap` is how far its logit is under the best.
    fn try_move(
        &mut self,
        node: &mut Node,
        point: Point,
        gap: i32,
        extension: i32,
    ) -> Result<bool, Stopped> {
        let (task, tuning) = (node.task, &self.tuning);
        let cost =
            match (self.field.strength(point, self.field.to_move) >= FOUR, node.is_threatened) {
                (true, true) => tuning.delay_cost,
                (true, false) => tuning.four_cost,
                (false, true) => tuning.defence_cost,
                (false, false) => PLY,
            };
        let depth = task.depth - cost + extension;
        let reduced = (depth - self.reduction(node, gap)).max(depth.min(1));
        let is_first = node.tried == 0;
        let score = self.after(point, |search| {
            if is_first {
                return search.search(task.reply(depth));
            }
            let test = Task { beta: task.alpha + 1, ..task }.reply(depth);
            let mut reply = search.search(Task { depth: reduced, expects_cut: true, ..test })?;
            if -reply > task.alpha && reduced < depth {
                reply = search.search(test)?;
            }
            if -reply > task.alpha && -reply < task.beta {
                reply = search.search(task.reply(depth))?;
            }
            Ok(reply)
        })?;
        let refutes = self.take(node, point, score);
        if refutes {
            let failed = &node.failed[..(node.tried - 1).min(BLAMED)];
            self.experience.note(&self.field, task.ply, task.depth, point, failed);
        }
        Ok(refutes)
    }

    fn reduction(&self, node: &Node, gap: i32) -> i32 {
        let (task, tuning) = (node.task, &self.tuning);
        // A defence must be refuted in full, so a shallow try is wasted.
        if task.alpha < -BELIEVED {
            return 0;
        }
        let lateness = log2(node.tried as u32 + 1) * log2((task.depth / PLY) as u32 + 1);
        let reduction = tuning.late_reduction * lateness / 256
            + tuning.gap_reduction * gap.min(2048) / 256
            + i32::from(task.expects_cut) * tuning.cut_reduction
            - i32::from(task.is_main_line()) * tuning.main_line_relief;
        reduction.max(0)
    }

    fn singular_bound(&self, task: Task, entry: Entry) -> i32 {
        entry.score - task.scaled(0, self.tuning.singular_margin)
    }

    /// A shallow search without the table's move, where that move is good and may be the only one.
    fn best_of_the_others(&mut self, task: Task, entry: Entry) -> Result<Option<i32>, Stopped> {
        let is_trusted = entry.is_lower_bound && entry.depth >= task.depth - 3 * PLY;
        let is_wanted = task.depth >= SINGULAR_DEPTH && (1..MAX_PLY / 2).contains(&task.ply);
        if !is_trusted
            || !is_wanted
            || is_decided(entry.score)
            || is_decided(task.beta)
            || task.without != Point::NOWHERE
        {
            return Ok(None);
        }
        let beta = self.singular_bound(task, entry);
        let test =
            Task { alpha: beta - 1, beta, depth: task.depth / 2, without: entry.best, ..task };
        // Under its own bound the result is only a ceiling, and must not pass for a cut-off.
        self.search(test).map(|others| Some(if others < beta { -INFINITE } else { others }))
    }
}

/// About sixteen times the binary logarithm, the same on every machine.
fn log2(number: u32) -> i32 {
    let whole = number.ilog2();
    (16 * whole + ((16 * number) >> whole) - 16) as i32
}
