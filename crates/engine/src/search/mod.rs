//! Principal-variation search.
//!
//! It prunes hard, yet a score of [`PROVEN`](crate::score::PROVEN) or more, as a lower bound, is a
//! proof: a position counts as lost only when every legal move was refuted. Where moves were left out
//! its score is `-LIKELY_WIN`, and a window beyond that value makes the defender try them all.

mod corrections;
mod history;
mod move_loop;
mod move_picker;
mod node;

use bytemuck::Zeroable;
use corrections::{Context, Corrections};
use history::MoveHistory;
use kinrow_solver::{Meter, Stopped};
use move_loop::{MoveLoop, NodeFlags};
use move_picker::MovePicker;
use node::Node;

use crate::board::PatternBoard;
use crate::depth::{MAX_PLY, ONE_PLY};
use crate::lines::Point;
use crate::network::{AccumulatorStack, Evaluator, Hidden};
use crate::score::{damped, is_decided, win_at};
use crate::table::{Entry, Table};
use crate::tuning::Tuning;
use crate::vcf::{Vcf, VcfLimits};
use crate::wasm_hints::preload;

type SearchResult = Result<i32, Stopped>;

/// What one thread has learned from its searches so far.
#[derive(Zeroable)]
pub struct History {
    moves: MoveHistory,
    corrections: Corrections,
}

/// One thread's search of one position. After [`Stopped`] its board is left where it stopped.
pub struct Search<'a> {
    pub board: PatternBoard,
    pub meter: &'a mut Meter,
    /// Root moves that are not to be tried.
    pub excluded_root_moves: Vec<Point>,
    /// The last root move that raised alpha, with its score.
    pub best_root_move: Option<(Point, i32)>,
    /// Whether evaluations are [`damped`].
    pub is_damped: bool,
    accumulators: AccumulatorStack<'a>,
    table: Table<'a>,
    tuning: Tuning,
    vcf: Vcf,
    history: &'a mut History,
    /// By ply.
    static_evals: [i32; MAX_PLY],
    /// Those that no node is using.
    pickers: Vec<MovePicker>,
}

impl<'a> Search<'a> {
    pub fn new(
        board: PatternBoard,
        evaluator: Evaluator<'a>,
        table: Table<'a>,
        tuning: Tuning,
        history: &'a mut History,
        meter: &'a mut Meter,
    ) -> Search<'a> {
        history.moves.begin();
        Search {
            accumulators: AccumulatorStack::new(evaluator, &board),
            static_evals: [0; MAX_PLY],
            pickers: Vec::new(),
            vcf: Vcf::default(),
            excluded_root_moves: Vec::new(),
            best_root_move: None,
            is_damped: false,
            board,
            history,
            meter,
            table,
            tuning,
        }
    }

    /// Searches the root, where the side to move must have no cell that makes five.
    pub fn run(&mut self, alpha: i32, beta: i32, plies: u32) -> SearchResult {
        let depth = plies as i32 * ONE_PLY;
        self.search(Node { alpha, beta, depth, ply: 0, is_cut_node: false, excluded: None })
    }

    fn search(&mut self, mut node: Node) -> SearchResult {
        self.meter.tick()?;
        let (me, ply, hash) = (self.board.to_move, node.ply, self.board.hash);
        // The root must find a move, and a singular search asks about other moves than the best.
        let may_return_early = node.excluded.is_none() && ply > 0;
        let five = self.board.five(me.other());

        // 1. What the patterns settle.
        if may_return_early {
            if self.board.five(me).is_some() {
                return Ok(win_at(ply + 1));
            }
            if self.board.free == 0 || ply + 1 == MAX_PLY {
                return Ok(0);
            }
            if five.is_none()
                && let Some(win) = self.board.quick_win()
            {
                return Ok(win_at(ply + win.plies as usize));
            }
            if win_at(ply + 3) <= node.alpha {
                return Ok(node.alpha);
            }
        }
        if let Some(five) = five {
            return self.block(five, node);
        }

        // 2. The transposition table. A proof holds at any depth.
        let context = Context::of(&self.board);
        preload(|| (self.table.sample(hash), self.history.corrections.of(context)));
        preload(|| self.accumulators.sample(&self.board));
        let entry = self.table.probe(hash, ply);
        if let Some(entry) = entry.filter(|_| may_return_early) {
            let is_deep = entry.depth >= node.depth && !node.is_pv();
            if entry.is_proof() || (is_deep && entry.settles(node.alpha, node.beta)) {
                return Ok(entry.score);
            }
        }

        // 3. The static evaluation. The table has it for a position that was seen before.
        let mut hidden = None;
        let mut entry = entry.unwrap_or_else(|| {
            let (static_eval, outputs) = self.evaluate(node);
            hidden = Some(outputs);
            Entry::unsearched(static_eval)
        });
        let corrected = entry.static_eval + self.history.corrections.of(context);
        let corrected = if self.is_damped { damped(corrected) } else { corrected };
        self.static_evals[ply] = corrected;
        let has_better_bound = entry.settles(corrected, corrected) && !is_decided(entry.score);
        let eval = if has_better_bound { entry.score } else { corrected };
        let flags = NodeFlags {
            is_threatened: self.board.winning_cell(me.other()).is_some(),
            is_improving: ply < 2 || corrected > self.static_evals[ply - 2],
        };

        // 4. Standing pat at the horizon, and reverse futility pruning before it.
        let tuning = &self.tuning;
        let may_prune =
            may_return_early && !node.is_pv() && !is_decided(node.alpha) && !is_decided(node.beta);
        let margin = node.scaled(tuning.reverse_futility, tuning.reverse_futility_by_depth)
            - i32::from(flags.is_improving) * tuning.improving_relief;
        let is_futile = may_prune && eval - margin.max(0) >= node.beta && !flags.is_threatened;
        let mut is_leaf = is_futile || (node.depth <= 0 && eval >= node.beta);
        let mut needs_store = hidden.is_some();

        // 5. A win by fours. That is all that is tried at the horizon, and in razoring.
        if !is_leaf && may_return_early && !entry.has_tried_vcf {
            (entry.has_tried_vcf, needs_store) = (true, true);
            if let Some(win) = self.vcf.find(&mut self.board, VcfLimits::IN_SEARCH) {
                let score = win_at(ply + win.plies as usize);
                self.table.store(hash, ply, entry.won(win.point, score));
                return Ok(score);
            }
        }
        let is_razored =
            eval + node.scaled(tuning.razoring, tuning.razoring_by_depth) <= node.alpha;
        is_leaf |= node.depth <= 0 || (may_prune && is_razored);
        if is_leaf {
            if needs_store {
                self.table.store(hash, ply, entry);
            }
            return Ok(eval);
        }

        // 6. The moves.
        let with_move = Some(entry).filter(|entry| entry.best != Point::NOWHERE);
        node.depth -= self.node_reduction(node, with_move);
        let hidden = hidden.unwrap_or_else(|| self.evaluate(node).1);
        let moves = self.try_moves(node, with_move, flags, &hidden)?;
        if node.excluded.is_none() && (ply > 0 || self.excluded_root_moves.is_empty()) {
            let kept = with_move.filter(|_| moves.best <= node.alpha);
            let entry = Entry {
                best: kept.map_or(moves.best_move, |entry| entry.best),
                score: moves.best,
                depth: node.depth,
                is_lower_bound: moves.best > node.alpha,
                is_upper_bound: moves.best < node.beta,
                ..entry
            };
            self.table.store(hash, ply, entry);
            if entry.settles(corrected, corrected) {
                self.history.corrections.update(
                    context,
                    moves.best - corrected,
                    node.depth,
                    &self.tuning,
                );
            }
        }
        Ok(moves.best)
    }

    /// Internal iterative reductions: less depth for a position that the table knows little about.
    fn node_reduction(&self, node: Node, with_move: Option<Entry>) -> i32 {
        match with_move {
            _ if node.depth <= 3 * ONE_PLY => 0,
            None => self.tuning.no_table_move_reduction.min(2 * ONE_PLY),
            Some(entry) if node.is_pv() && node.ply > 0 => {
                let missing = (node.depth - entry.depth - ONE_PLY).max(0);
                (missing * self.tuning.shallow_pv_reduction / ONE_PLY).min(2 * ONE_PLY)
            }
            Some(_) => 0,
        }
    }

    fn evaluate(&mut self, node: Node) -> (i32, Hidden) {
        self.update_accumulator(node);
        self.accumulators.value(&self.board, node.ply)
    }

    fn update_accumulator(&mut self, node: Node) {
        if node.ply > 0 && node.excluded.is_none() {
            self.accumulators.update(&self.board, node.ply);
        }
    }

    /// Answers a four, at no cost in depth.
    fn block(&mut self, five: Point, node: Node) -> SearchResult {
        preload(|| self.accumulators.sample(&self.board));
        self.update_accumulator(node);
        // The network does not judge such a position, so the one before it stands in.
        self.static_evals[node.ply] = -self.static_evals[node.ply.saturating_sub(1)];
        let mut moves = MoveLoop::new(node, NodeFlags::default(), -win_at(node.ply + 2));
        for point in self.board.blocks(five, self.board.to_move.other()) {
            if self.may_try(node, point) {
                let score =
                    self.after(point, |search| search.search(moves.node.child(node.depth)))?;
                if self.record(&mut moves, point, score) {
                    break;
                }
            }
        }
        Ok(moves.best)
    }

    fn may_try(&self, node: Node, point: Point) -> bool {
        node.excluded != Some(point)
            && self.board.lines.is_empty(point)
            && self.board.is_legal(point)
            && (node.ply > 0 || !self.excluded_root_moves.contains(&point))
    }

    /// The score of a move, from `reply`'s search of the position after it.
    #[inline(always)]
    fn after(
        &mut self,
        point: Point,
        reply: impl FnOnce(&mut Self) -> SearchResult,
    ) -> SearchResult {
        self.table.prefetch(self.board.hash_after(point));
        self.board.play(point);
        let score = -reply(self)?;
        self.board.undo();
        Ok(score)
    }
}
