//! The null-window search on bitboards.

use kinrow_rules::Move;

use super::Task;
use super::judge::Children;
use super::lanes::{Lanes, Word};
use super::lines::winning_cells;
use super::node::{Brood, Node, set_bits};
use super::order::Order;
use super::path::Path;
use super::shape::Shape;
use super::sharing::{LEAST_FREE_SHARED, Sharing};
use crate::budget::{Meter, Stopped};
use crate::narrowing::Prover;
use crate::score::{Bounds, win_with};
use crate::table::Table;

pub(super) struct GravityProver<'a, P: Path, T> {
    search: Search<'a, P, T>,
    stones: [P::Word; 2],
    /// One for each ply, so that no node spends time clearing its own.
    broods: Vec<Brood<P::Word>>,
}

impl<'a, P: Path, T: Table<P::Word>> GravityProver<'a, P, T> {
    pub fn new(path: P, table: T, task: Task<'a, '_>) -> Self {
        let shape = Shape::new(task.position.game(), path.stride());
        let order = Order::new(path.stride(), shape.width, task.weights);
        let sharing = task.claims.map(Sharing::new);
        GravityProver {
            stones: shape.stones(task.position),
            search: Search { path, shape, table, order, sharing, good_move: P::Word::ZERO },
            broods: vec![Brood::default(); task.position.board().free_count()],
        }
    }
}

impl<P: Path, T: Table<P::Word>> Prover for GravityProver<'_, P, T> {
    fn ask(&mut self, target: i32, meter: &mut Meter) -> Result<(i32, Move), Stopped> {
        let (bound, cells) = self.search.ask(self.stones, target, &mut self.broods, meter)?;
        Ok((bound, Move::Column(self.search.shape.column_of(cells))))
    }
}

pub(super) struct Search<'a, P: Path, T> {
    path: P,
    shape: Shape<P::Word>,
    pub table: T,
    order: Order,
    pub sharing: Option<Sharing<'a, P::Word>>,
    /// The latest move to reach its target. The root's comes last.
    good_move: P::Word,
}

/// The scores that a [`Node`] can have: neither side wins with its next stone.
#[inline(always)]
fn bounds_of_node(free: i32) -> Bounds {
    Bounds { lower: -win_with(free - 3), upper: win_with(free - 2) }
}

impl<P: Path, T: Table<P::Word>> Search<'_, P, T> {
    /// As [`Prover::ask`], for any game in play. The move is the lowest of the cells given.
    fn ask(
        &mut self,
        [mine, theirs]: [P::Word; 2],
        target: i32,
        broods: &mut [Brood<P::Word>],
        meter: &mut Meter,
    ) -> Result<(i32, P::Word), Stopped> {
        let zero = P::Word::ZERO;
        let empty = self.shape.board & !(mine | theirs);
        let (playable, free) =
            ((mine | theirs).plus(self.shape.bottom) & empty, empty.count() as i32);
        let wins = winning_cells(self.path, mine) & playable;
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
        let bound = self.search(&node, target, broods, meter)?;
        Ok((bound, if bound >= target { self.good_move } else { node.safe_moves }))
    }

    fn node(&self, [mine, theirs]: [P::Word; 2]) -> Node<P::Word> {
        // Seen from their side with no move added, the replies are my moves.
        let no_move = self.path.splat(P::Word::ZERO);
        let root = Children::new(self.path, &self.shape, [theirs, mine], no_move);
        let [their_threats, safe_moves, empty] = [root.threats, root.safe_replies(), root.empty]
            .map(|lanes| {
                let mut words = [P::Word::ZERO; 4];
                lanes.store(&mut words);
                words[0]
            });
        Node {
            mine,
            theirs,
            their_threats,
            safe_moves,
            free: empty.count() as i32,
            last_moves: [0; 2],
        }
    }

    /// Is the score at least `target`? Gives a lower bound of `target` or more, or an upper bound under it.
    ///
    /// [`bounds_of_node`] must leave the question open.
    pub fn search(
        &mut self,
        node: &Node<P::Word>,
        target: i32,
        broods: &mut [Brood<P::Word>],
        meter: &mut Meter,
    ) -> Result<i32, Stopped> {
        self.path.enter(
            #[inline(always)]
            || self.expand(node, target, broods, meter),
        )
    }

    #[inline(always)]
    fn expand(
        &mut self,
        node: &Node<P::Word>,
        target: i32,
        broods: &mut [Brood<P::Word>],
        meter: &mut Meter,
    ) -> Result<i32, Stopped> {
        debug_assert!(node.safe_moves != P::Word::ZERO);
        debug_assert_eq!(bounds_of_node(node.free).answer(target), None);
        meter.tick()?;
        let (free, reply_target) = (node.free - 1, 1 - target);
        let (brood, deeper) = broods.split_first_mut().expect("a brood for each empty cell");

        // 1. Judge every child by its stones alone.
        if let Some(bound) = self.judge(node, target, brood) {
            return Ok(bound);
        }

        // 2. Look every child up before searching any. Asking for all first overlaps the waits for memory.
        let children = node.safe_moves.count();
        self.table.prefetch(&brood.keys[..children as usize], free);
        let mut open = (1_u32 << children) - 1;
        let mut best = Bounds::UNKNOWN.lower;
        for slot in set_bits(open) {
            let known = self.table.get(brood.keys[slot], free);
            if -known.upper >= target {
                self.settle_on(node, brood.moves[slot], P::Word::ZERO);
                return Ok(-known.upper);
            }
            let fails = -known.lower < target;
            best = best.max(if fails { -known.lower } else { best });
            open &= !(u32::from(fails) << slot);
        }

        // 3. Search the rest, the most promising first.
        if open.count_ones() > 1 {
            self.order.rank(self.path, &self.shape, node, open, brood);
        }
        if free >= LEAST_FREE_SHARED && self.sharing.is_some() {
            return self.share_children((node, target), (open, best), (brood, deeper), meter);
        }
        let mut failed = P::Word::ZERO;
        while let Some(slot) = brood.take_best(&mut open) {
            let nodes_before = meter.nodes();
            let reply = self.search(&brood.child(node, slot), reply_target, deeper, meter)?;
            let learned = Bounds::from_answer(reply, reply_target);
            self.table.put(brood.keys[slot], free, learned, meter.nodes() - nodes_before);
            if -reply >= target {
                self.settle_on(node, brood.moves[slot], failed);
                return Ok(-reply);
            }
            (best, failed) = (best.max(-reply), failed | brood.moves[slot]);
        }
        Ok(best)
    }

    /// Answers the question if a child's stones settle it, and otherwise fills in `brood`.
    #[inline(always)]
    fn judge(
        &mut self,
        node: &Node<P::Word>,
        target: i32,
        brood: &mut Brood<P::Word>,
    ) -> Option<i32> {
        let latest_win = win_with(node.free - 4);
        // A proof by pairing waits until no child wins outright, so that all paths visit the same nodes.
        let mut secured = 0;
        let (mut waiting, mut first) = (node.safe_moves, 0);
        while waiting != P::Word::ZERO {
            let moves = self.path.splat(waiting).deal(&mut waiting);
            moves.store(&mut brood.moves[first..]);
            let dealt = !moves.zero_lanes() & P::Lanes::EVERY;
            let children = Children::new(self.path, &self.shape, [node.mine, node.theirs], moves);
            let replies = children.safe_replies();
            let winners = replies.zero_lanes() & dealt;
            if winners != 0 {
                self.good_move = brood.moves[first + winners.trailing_zeros() as usize];
                return Some(win_with(node.free - 2));
            }
            if target <= latest_win && secured == 0 {
                secured = (children.secure_lanes(target, node.free - 1, node.their_threats)
                    & dealt)
                    << first;
                children.threats.store(&mut brood.threats[first..]);
                replies.store(&mut brood.replies[first..]);
                children.keys(node.free - 1).store(&mut brood.keys[first..]);
            }
            first += P::Lanes::COUNT;
        }

        if target > latest_win {
            return Some(latest_win);
        }
        if secured == 0 {
            return None;
        }
        self.settle_on(node, brood.moves[secured.trailing_zeros() as usize], P::Word::ZERO);
        Some(target)
    }

    #[inline(always)]
    pub fn settle_on(&mut self, node: &Node<P::Word>, good: P::Word, failed: P::Word) {
        self.good_move = good;
        self.order.learn(node, good, failed);
    }
}
