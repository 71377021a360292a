//! The null-window search on bitboards.

use kinrow_rules::{Move, Position};

use super::children::Children;
use super::lanes::{Lanes, MAX_LANES, Word};
use super::layout::Layout;
use super::lines::winning_cells;
use super::masks::Masks;
use super::node::{MoveList, Node, set_bits};
use super::order::{MoveOrder, OrderWeights};
use crate::budget::{Meter, Stopped};
use crate::mtd::Prover;
use crate::parallel::{Abdada, BusyTable};
use crate::score::{Bounds, win_with};
use crate::table::Table;

/// A move that an earlier test proved to score this near the target may well reach it.
const NEAR_TARGET: i32 = 2;

/// The position to be searched, with what its search needs beside a table.
#[derive(Clone, Copy)]
pub(crate) struct Root<'a, 'p> {
    pub position: &'p Position,
    pub weights: OrderWeights,
    /// The positions that other threads are searching, if several share this root.
    pub busy: Option<&'a BusyTable>,
}

pub(super) struct GravityProver<'a, L: Layout, T> {
    search: Search<'a, L, T>,
    stones: [L::Word; 2],
    /// A move list for each ply, so that no node spends time clearing its own.
    stack: Vec<MoveList<L::Word>>,
}

impl<'a, L: Layout, T: Table<L::Word>> GravityProver<'a, L, T> {
    pub fn new(layout: L, table: T, root: Root<'a, '_>) -> Self {
        let masks = Masks::new(root.position.game(), layout.stride());
        let order = MoveOrder::new(layout, masks.width, root.weights);
        let free = root.position.board().free_count();
        let abdada = root.busy.map(|busy| Abdada::new(busy, free as i32));
        GravityProver {
            stones: masks.stones(root.position),
            search: Search { layout, masks, table, order, abdada, cutoff_move: L::Word::ZERO },
            stack: vec![MoveList::default(); free],
        }
    }
}

impl<L: Layout, T: Table<L::Word>> Prover for GravityProver<'_, L, T> {
    fn test(&mut self, target: i32, meter: &mut Meter) -> Result<(i32, Move), Stopped> {
        if let Some(abdada) = &mut self.search.abdada {
            // Each test has a new meter.
            abdada.next_look = 0;
        }
        let (bound, cells) = self.search.test(self.stones, target, &mut self.stack, meter)?;
        Ok((bound, Move::Column(self.search.masks.column_of(cells))))
    }
}

pub(super) struct Search<'a, L: Layout, T> {
    layout: L,
    masks: Masks<L::Word>,
    pub table: T,
    order: MoveOrder<L::Word>,
    pub abdada: Option<Abdada<'a, L::Word>>,
    /// The latest move to cause a cutoff. The root's comes last.
    cutoff_move: L::Word,
}

/// The scores that a [`Node`] can have: neither side wins with its next stone.
#[inline(always)]
fn bounds_of_node(free: i32) -> Bounds {
    Bounds { lower: -win_with(free - 3), upper: win_with(free - 2) }
}

impl<L: Layout, T: Table<L::Word>> Search<'_, L, T> {
    /// As [`Prover::test`], for any game in play. The move is the lowest of the cells given.
    fn test(
        &mut self,
        [mine, theirs]: [L::Word; 2],
        target: i32,
        stack: &mut [MoveList<L::Word>],
        meter: &mut Meter,
    ) -> Result<(i32, L::Word), Stopped> {
        let zero = L::Word::ZERO;
        let empty = self.masks.board & !(mine | theirs);
        let (playable, free) =
            ((mine | theirs).plus(self.masks.bottom) & empty, empty.popcount() as i32);
        let wins = winning_cells(self.layout, mine) & playable;
        if wins != zero {
            meter.tick()?;
            return Ok((win_with(free), wins));
        }

        let node = self.node([mine, theirs]);
        if node.safe_moves == zero {
            meter.tick()?;
            // Block one threat, even in a lost game.
            let blocks = node.their_threats & playable;
            return Ok((-win_with(free - 1), blocks.if_zero(playable, blocks)));
        }
        if let Some(bound) = bounds_of_node(free).answer(target) {
            meter.tick()?;
            return Ok((bound, node.safe_moves));
        }
        let bound = self.search(&node, target, stack, meter)?;
        Ok((bound, if bound >= target { self.cutoff_move } else { node.safe_moves }))
    }

    fn node(&self, [mine, theirs]: [L::Word; 2]) -> Node<L::Word> {
        // Seen from their side with no move added, the replies are my moves.
        let no_move = self.layout.splat(L::Word::ZERO);
        let root = Children::new(self.layout, &self.masks, [theirs, mine], no_move);
        let [their_threats, safe_moves, empty] =
            [root.threats, root.safe_replies(), root.empty].map(|lanes| lanes.words()[0]);
        Node {
            mine,
            theirs,
            my_threats: L::Word::ZERO,
            their_threats,
            safe_moves,
            free: empty.popcount() as i32,
            last_move: 0,
            is_all_node: false,
        }
    }

    /// Is the score at least `target`? Gives a lower bound of `target` or more, or an upper bound under it.
    ///
    /// [`bounds_of_node`] must leave the question open.
    // Otherwise the closure becomes the recursive function, and its arguments go through memory.
    #[cfg_attr(target_family = "wasm", inline(never))]
    pub fn search(
        &mut self,
        node: &Node<L::Word>,
        target: i32,
        stack: &mut [MoveList<L::Word>],
        meter: &mut Meter,
    ) -> Result<i32, Stopped> {
        self.layout.vectorize(
            #[inline(always)]
            || self.expand(node, target, stack, meter),
        )
    }

    #[inline(always)]
    fn expand(
        &mut self,
        node: &Node<L::Word>,
        target: i32,
        stack: &mut [MoveList<L::Word>],
        meter: &mut Meter,
    ) -> Result<i32, Stopped> {
        debug_assert!(node.safe_moves != L::Word::ZERO);
        debug_assert_eq!(bounds_of_node(node.free).answer(target), None);
        meter.tick()?;
        let (free, reply_target) = (node.free - 1, 1 - target);
        let (list, deeper) = stack.split_first_mut().expect("a move list for each empty cell");

        // 1. Try the proof rules on every child.
        if let Some(bound) = self.generate_children(node, target, list) {
            return Ok(bound);
        }

        // 2. Enhanced transposition cutoff: look every child up before searching any.
        let mut open = (1_u32 << node.safe_moves.popcount()) - 1;
        let (mut best, mut near) = (Bounds::UNKNOWN.lower, 0);
        for slot in set_bits(open) {
            let known = self.table.probe(list.keys[slot], free);
            if -known.upper >= target {
                self.record_cutoff(node, list.moves[slot], L::Word::ZERO);
                return Ok(-known.upper);
            }
            near |= u32::from(-known.upper >= target - NEAR_TARGET) << slot;
            let fails = -known.lower < target;
            best = best.max(if fails { -known.lower } else { best });
            open &= !(u32::from(fails) << slot);
        }

        // 3. Search the rest, the most promising first.
        if open.count_ones() > 1 {
            self.order.rank(self.layout, &self.masks, (node, target), (open, near), list);
        }
        if self.abdada.as_ref().is_some_and(|abdada| free >= abdada.min_free) {
            return self.search_in_parallel((node, target), (open, best), (list, deeper), meter);
        }
        let mut failed = L::Word::ZERO;
        while let Some(slot) = list.pick_best(&mut open) {
            let nodes_before = meter.nodes();
            let reply =
                self.search(&list.child(node, slot, failed), reply_target, deeper, meter)?;
            let learned = Bounds::from_answer(reply, reply_target);
            self.table.store(list.keys[slot], free, learned, meter.nodes() - nodes_before);
            if -reply >= target {
                self.record_cutoff(node, list.moves[slot], failed);
                return Ok(-reply);
            }
            (best, failed) = (best.max(-reply), failed | list.moves[slot]);
        }
        Ok(best)
    }

    /// Answers the question if a child's stones settle it, and otherwise fills in `list`.
    #[inline(always)]
    fn generate_children(
        &mut self,
        node: &Node<L::Word>,
        target: i32,
        list: &mut MoveList<L::Word>,
    ) -> Option<i32> {
        let latest_win = win_with(node.free - 4);
        // All backends must visit the same nodes. So narrow vectors look at as many children as the
        // widest before they take a proof, and choose among them by effort, then by slot.
        let mut proof: Option<(usize, usize)> = None;
        let (mut remaining, mut first) = (node.safe_moves, 0);
        while remaining != L::Word::ZERO && (proof.is_none() || first % MAX_LANES != 0) {
            let moves = self.layout.splat(remaining).pop_lsbs(&mut remaining);
            moves.store(&mut list.moves[first..]);
            let filled = !moves.zero_lanes() & L::Lanes::ALL;
            let children = Children::new(self.layout, &self.masks, [node.mine, node.theirs], moves);
            let replies = children.safe_replies();
            let winners = replies.zero_lanes() & filled;
            if winners != 0 {
                self.cutoff_move = list.moves[first + winners.trailing_zeros() as usize];
                return Some(win_with(node.free - 2));
            }
            if target <= latest_win {
                children.threats.store(&mut list.threats[first..]);
                replies.store(&mut list.replies[first..]);
                children.keys(node.free - 1).store(&mut list.keys[first..]);
                // The table's entries arrive from memory while the rules are tried.
                self.table.prefetch(&list.keys[first..][..L::Lanes::COUNT], node.free - 1);
                let found = children.proof(filled, (target, node.free - 1), node.their_threats);
                if let Some(found) = found.map(|(effort, lane)| (effort, first + lane)) {
                    proof = Some(proof.map_or(found, |earlier| earlier.min(found)));
                }
            }
            first += L::Lanes::COUNT;
        }

        if target > latest_win {
            return Some(latest_win);
        }
        self.record_cutoff(node, list.moves[proof?.1], L::Word::ZERO);
        Some(target)
    }

    #[inline(always)]
    pub fn record_cutoff(&mut self, node: &Node<L::Word>, cutoff: L::Word, failed: L::Word) {
        self.cutoff_move = cutoff;
        self.order.history.update(node, cutoff, failed);
    }
}
