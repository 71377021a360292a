//! Which moves of a position are tried, and how deep.

use kinrow_solver::Stopped;

use super::Search;
use super::move_picker::MovePicker;
use super::node::Node;
use crate::depth::{MAX_PLY, ONE_PLY};
use crate::lines::Point;
use crate::network::Hidden;
use crate::patterns::FOUR;
use crate::score::{INFINITE, LIKELY_WIN, PROVEN, is_decided, win_at};
use crate::table::Entry;
use crate::wasm_hints::preload;

const SINGULAR_DEPTH: i32 = 7 * ONE_PLY;
/// A move is extended twice if the others fall this far short. Nearer the root only, or a line would never end.
const DOUBLE_MARGIN: i32 = 80;
const DOUBLE_PLIES: usize = 24;
/// So many of the moves that failed before a cut-off lose history.
const PENALISED: usize = 12;
/// The table entries of so many likely moves are preloaded together.
const PRELOADED: i32 = 8;

/// What the position itself says about how to search its moves.
#[derive(Clone, Copy, Default)]
pub struct NodeFlags {
    /// The other side threatens a four that cannot be stopped.
    pub is_threatened: bool,
    /// The static evaluation is higher than it was at the mover's last turn.
    pub is_improving: bool,
}

/// A position whose moves are being tried.
pub struct MoveLoop {
    /// Its alpha rises as moves are tried.
    pub node: Node,
    flags: NodeFlags,
    pub best: i32,
    pub best_move: Point,
    move_count: usize,
    has_raised_alpha: bool,
    tried: [Point; PENALISED],
}

impl MoveLoop {
    pub fn new(node: Node, flags: NodeFlags, best: i32) -> MoveLoop {
        let (best_move, tried) = (Point::NOWHERE, [Point::NOWHERE; PENALISED]);
        MoveLoop { node, flags, best, best_move, move_count: 0, has_raised_alpha: false, tried }
    }
}

impl Search<'_> {
    pub(super) fn try_moves(
        &mut self,
        node: Node,
        entry: Option<Entry>,
        flags: NodeFlags,
        hidden: &Hidden,
    ) -> Result<MoveLoop, Stopped> {
        let least = if flags.is_threatened { -win_at(node.ply + 4) } else { -INFINITE };
        let mut moves = MoveLoop::new(node, flags, least);
        let first = entry.map_or(Point::NOWHERE, |entry| entry.best);
        if let Some(entry) = entry.filter(|entry| self.may_try(node, entry.best)) {
            let extension = match self.singular_search(node, entry)? {
                // Multi-cut: another move fails high as well.
                Some(others) if others >= node.beta && !is_decided(others) => {
                    return Ok(MoveLoop { best: others, best_move: first, ..moves });
                }
                Some(others) => self.extension(node, self.singular_beta(node, entry) - others),
                None => 0,
            };
            if self.try_move(&mut moves, first, 0, extension)? {
                return Ok(moves);
            }
        }

        let mut picker = self.pickers.pop().unwrap_or_else(MovePicker::new);
        let near = if flags.is_threatened {
            self.board.defences()
        } else if node.ply == 0 {
            self.board.empty_rows()
        } else {
            self.board.near_rows()
        };
        let mut is_done = self.try_cells(&mut moves, &near, first, hidden, &mut picker)?;
        if !is_done && !flags.is_threatened && moves.best <= -PROVEN {
            let mut far = self.board.empty_rows();
            far.iter_mut().zip(near).for_each(|(far, near)| *far &= !near);
            is_done = self.try_cells(&mut moves, &far, first, hidden, &mut picker)?;
        }
        self.pickers.push(picker);
        // With no legal move the game is drawn.
        if !is_done && moves.best == -INFINITE && node.excluded.is_none() {
            moves.best = 0;
        }
        Ok(moves)
    }

    /// Tells whether the node needs no further move.
    fn try_cells(
        &mut self,
        moves: &mut MoveLoop,
        cells: &[u32; 32],
        tried: Point,
        hidden: &Hidden,
        picker: &mut MovePicker,
    ) -> Result<bool, Stopped> {
        let (node, tuning) = (moves.node, &self.tuning);
        let breadth = if node.ply == 0 { 2 } else { 1 };
        let limit = breadth * node.scaled(tuning.move_count, tuning.move_count_by_depth) / 16;
        let losing_limit =
            breadth * node.scaled(tuning.losing_move_count, tuning.losing_move_count_by_depth) / 16;
        let bonuses = self.history.moves.bonuses(&self.board, node.ply, tuning);
        self.accumulators.score_moves(&self.board, hidden, (cells, bonuses), &mut picker.moves);
        picker.start(breadth * node.scaled(tuning.policy_margin, tuning.policy_margin_by_depth));
        preload(|| {
            let first = picker.likely().take(limit.clamp(0, PRELOADED) as usize);
            first.fold(0, |all, point| all ^ self.table.sample(self.board.hash_after(point)))
        });
        loop {
            let (is_lost, count) = (moves.best <= -LIKELY_WIN, moves.move_count as i32);
            if !is_lost && (count >= limit || !picker.has_likely_move()) {
                return Ok(true);
            }
            let Some((point, gap)) = picker.next() else { return Ok(false) };
            if is_lost && moves.node.alpha >= -LIKELY_WIN && count >= losing_limit {
                moves.best = -LIKELY_WIN;
                return Ok(true);
            }
            if point != tried && self.may_try(node, point) && self.try_move(moves, point, gap, 0)? {
                return Ok(true);
            }
        }
    }

    /// Tells whether the move causes a cut-off. `gap` is how far its logit is under the best.
    fn try_move(
        &mut self,
        moves: &mut MoveLoop,
        point: Point,
        gap: i32,
        extension: i32,
    ) -> Result<bool, Stopped> {
        let (node, tuning) = (moves.node, &self.tuning);
        let is_four = self.board.strength(point, self.board.to_move) >= FOUR;
        let cost = match (is_four, moves.flags.is_threatened) {
            (true, true) => tuning.delay_cost,
            (true, false) => tuning.four_cost,
            (false, true) => tuning.defence_cost,
            (false, false) => ONE_PLY,
        };
        let depth = node.depth - cost + extension;
        let reduced = (depth - self.reduction(moves, gap)).max(depth.min(1));
        let is_first = moves.move_count == 0;
        let score = self.after(point, |search| {
            if is_first {
                return search.search(node.child(depth));
            }
            let null_window = Node { beta: node.alpha + 1, ..node }.child(depth);
            let mut reply =
                search.search(Node { depth: reduced, is_cut_node: true, ..null_window })?;
            if -reply > node.alpha && reduced < depth {
                reply = search.search(null_window)?;
            }
            if -reply > node.alpha && -reply < node.beta {
                reply = search.search(node.child(depth))?;
            }
            Ok(reply)
        })?;
        let cuts_off = self.record(moves, point, score);
        if cuts_off {
            let failed = &moves.tried[..(moves.move_count - 1).min(PENALISED)];
            self.history.moves.update(
                &self.board,
                (node.ply, node.depth),
                (point, failed),
                &self.tuning,
            );
        }
        Ok(cuts_off)
    }

    /// Takes note of a move's score, and tells whether it ends the node's search.
    pub(super) fn record(&mut self, moves: &mut MoveLoop, point: Point, score: i32) -> bool {
        if let Some(place) = moves.tried.get_mut(moves.move_count) {
            *place = point;
        }
        moves.move_count += 1;
        if score > moves.best || moves.best_move == Point::NOWHERE {
            (moves.best, moves.best_move) = (moves.best.max(score), point);
        }
        let raises = score > moves.node.alpha;
        if raises {
            (moves.node.alpha, moves.has_raised_alpha) = (score, true);
            if moves.node.ply == 0 {
                self.best_root_move = Some((point, score));
            }
        }
        // Any proven win will do: a quicker one is not worth a search.
        score >= moves.node.beta || (raises && score >= PROVEN)
    }

    /// The late move reduction.
    fn reduction(&self, moves: &MoveLoop, gap: i32) -> i32 {
        let (node, tuning) = (moves.node, &self.tuning);
        // A defence must be refuted in full, so a shallow try is wasted.
        if node.alpha < -LIKELY_WIN {
            return 0;
        }
        let lateness = log2(moves.move_count as u32 + 1) * log2((node.depth / ONE_PLY) as u32 + 1);
        let reduction = tuning.late_move_reduction * lateness / 256
            + tuning.policy_reduction * gap.min(2048) / 256
            + i32::from(node.is_cut_node) * tuning.cut_node_reduction
            + i32::from(!moves.flags.is_improving) * tuning.not_improving_reduction
            + i32::from(moves.has_raised_alpha && node.ply > 0) * tuning.raised_alpha_reduction
            - i32::from(node.ply == 0) * tuning.root_relief
            - i32::from(node.is_pv()) * tuning.pv_relief;
        reduction.max(0)
    }

    /// For the table's move, when all others fall `short` of the singular bound.
    fn extension(&self, node: Node, short: i32) -> i32 {
        let is_double = short > DOUBLE_MARGIN && !node.is_pv() && node.ply < DOUBLE_PLIES;
        i32::from(short > 0) * self.tuning.singular_extension
            + i32::from(is_double) * self.tuning.double_extension
    }

    fn singular_beta(&self, node: Node, entry: Entry) -> i32 {
        entry.score - node.scaled(0, self.tuning.singular_margin)
    }

    /// A shallow search without the table's move, where that move is good and may be the only one.
    fn singular_search(&mut self, node: Node, entry: Entry) -> Result<Option<i32>, Stopped> {
        let is_trusted = entry.is_lower_bound && entry.depth >= node.depth - 3 * ONE_PLY;
        let is_wanted = node.depth >= SINGULAR_DEPTH && (1..MAX_PLY / 2).contains(&node.ply);
        if !is_trusted
            || !is_wanted
            || is_decided(entry.score)
            || is_decided(node.beta)
            || node.excluded.is_some()
        {
            return Ok(None);
        }
        let (beta, depth) = (self.singular_beta(node, entry), node.depth / 2);
        let test = Node { alpha: beta - 1, beta, depth, excluded: Some(entry.best), ..node };
        // Under its own bound the result is only a ceiling, and must not pass for a cut-off.
        self.search(test)
            .map(|others| Some(if others < beta { others.min(node.beta - 1) } else { others }))
    }
}

/// About sixteen times the binary logarithm, the same on every machine.
fn log2(number: u32) -> i32 {
    let whole = number.ilog2();
    (16 * whole + ((16 * number) >> whole) - 16) as i32
}
