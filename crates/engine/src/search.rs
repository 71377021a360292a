//! Principal-variation search.
//!
//! It prunes hard, yet a score of [`PROVEN`] or more, as a lower bound, is a proof: a position counts
//! as lost only when every legal move was refuted. Where moves were left out it is [`BELIEVED`] lost,
//! and a window beyond that value makes the defender try them all.

use kinrow_solver::internal::{Meter, Stopped};

use crate::field::Field;
use crate::fours::Fours;
use crate::inference::{Hidden, Inference, Pool};
use crate::lines::Point;
use crate::moves::{Experience, Queue};
use crate::network::HIDDEN;
use crate::score::{BELIEVED, INFINITE, PROVEN, is_decided, win_at};
use crate::shapes::FOUR;
use crate::table::{Entry, Table};
use crate::tuning::Tuning;

/// Depths are counted in these parts of a ply.
pub const PLY: i32 = 64;
pub const MAX_PLY: usize = 128;
/// A chain of fours inside the search has at most so many fours, and is sought for so many steps.
pub const CHAIN: (u32, u32) = (16, 48);
const SINGULAR_DEPTH: i32 = 6 * PLY;
/// So many of the moves that failed before a refutation are held against their record.
const BLAMED: usize = 12;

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

/// What one call of the search is asked.
#[derive(Clone, Copy)]
struct Task {
    alpha: i32,
    beta: i32,
    depth: i32,
    ply: usize,
    expects_cut: bool,
    /// A move to leave out, to see how good the others are.
    without: Point,
}

impl Task {
    fn is_main_line(self) -> bool {
        self.beta - self.alpha > 1
    }

    fn reply(self, depth: i32) -> Task {
        let expects_cut = !self.is_main_line() && !self.expects_cut;
        let (alpha, beta, ply) = (-self.beta, -self.alpha, self.ply + 1);
        Task { alpha, beta, depth, ply, expects_cut, without: Point::NOWHERE }
    }

    /// `base`, and `by_depth` for each ply of depth.
    fn scaled(self, base: i32, by_depth: i32) -> i32 {
        base + by_depth * self.depth / PLY
    }
}

/// A position whose moves are being tried.
struct Node {
    task: Task,
    is_threatened: bool,
    best: i32,
    best_move: Point,
    tried: usize,
    failed: [Point; BLAMED],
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

    fn try_moves(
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

    fn may_try(&self, task: Task, point: Point) -> bool {
        point != task.without
            && self.field.lines.is_empty(point)
            && self.field.is_legal(point)
            && (task.ply > 0 || !self.barred.contains(&point))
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

impl Node {
    fn new(task: Task, is_threatened: bool, best: i32) -> Node {
        let failed = [Point::NOWHERE; BLAMED];
        Node { task, is_threatened, best, best_move: Point::NOWHERE, tried: 0, failed }
    }
}

/// About sixteen times the binary logarithm, the same on every machine.
fn log2(number: u32) -> i32 {
    let whole = number.ilog2();
    (16 * whole + ((16 * number) >> whole) - 16) as i32
}
