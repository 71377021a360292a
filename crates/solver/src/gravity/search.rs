//! The null-window search on bitboards.

use kinrow_rules::{Move, Position};

use super::judge::Children;
use super::lanes::{Lanes, Word};
use super::lines::winning_cells;
use super::path::Path;
use super::shape::Shape;
use crate::budget::{Meter, Stopped};
use crate::narrowing::Prover;
use crate::score::{Bounds, win_with};
use crate::table::Table;

/// A position in which the side to move cannot win at once, and need not lose at once.
#[derive(Clone, Copy)]
struct Node<W> {
    mine: W,
    theirs: W,
    /// The empty cells that would complete a line of theirs.
    their_threats: W,
    /// The moves after which they cannot win at once. Never empty.
    safe_moves: W,
    free: i32,
}

/// A node's children, by column.
struct Brood<W, const COLUMNS: usize> {
    /// A bit for each column whose child is still to be searched.
    open: u32,
    threats: [W; COLUMNS],
    replies: [W; COLUMNS],
    keys: [W; COLUMNS],
    promise: [W; COLUMNS],
}

pub(super) struct GravityProver<P: Path, T, const COLUMNS: usize> {
    path: P,
    shape: Shape<P::Word, COLUMNS>,
    table: T,
    stones: [P::Word; 2],
    free: i32,
    /// The column of the latest move to reach its target. The root's comes last.
    good_column: u32,
}

impl<P: Path, T: Table<P::Word>, const COLUMNS: usize> Prover for GravityProver<P, T, COLUMNS> {
    fn ask(&mut self, target: i32, meter: &mut Meter) -> Result<(i32, Move), Stopped> {
        let ([mine, theirs], free, zero) = (self.stones, self.free, P::Word::ZERO);
        let empty = self.shape.board & !(mine | theirs);
        let playable = (mine | theirs).plus(self.shape.bottom) & empty;
        let wins = winning_cells(self.path, mine) & playable;
        if wins != zero {
            meter.tick()?;
            return Ok((win_with(free), Move::Column(self.shape.column_of(wins))));
        }

        // Seen from their side with no move added, the replies are my moves.
        let root = Children::new(self.path, &self.shape, [theirs, mine], self.path.splat(zero));
        let first_lane = |lanes: P::Lanes| {
            let mut words = [zero; COLUMNS];
            lanes.store(&mut words);
            words[0]
        };
        let (their_threats, safe_moves) =
            (first_lane(root.threats()), first_lane(root.safe_replies()));
        if safe_moves == zero {
            meter.tick()?;
            // Block one threat, even in a lost game.
            let blocks = their_threats & playable;
            let column = self.shape.column_of(blocks.if_zero(playable, blocks));
            return Ok((-win_with(free - 1), Move::Column(column)));
        }

        let node = Node { mine, theirs, their_threats, safe_moves, free };
        let any_safe_move = Move::Column(self.shape.column_of(safe_moves));
        if let Some(bound) = bounds_of_node(free).answer(target) {
            meter.tick()?;
            return Ok((bound, any_safe_move));
        }
        let bound = self.search(&node, target, meter)?;
        Ok((
            bound,
            if bound >= target { Move::Column(self.good_column as u8) } else { any_safe_move },
        ))
    }
}

/// The scores that a [`Node`] can have: neither side wins with its next stone.
#[inline(always)]
fn bounds_of_node(free: i32) -> Bounds {
    Bounds { lower: -win_with(free - 3), upper: win_with(free - 2) }
}

impl<P: Path, T: Table<P::Word>, const COLUMNS: usize> GravityProver<P, T, COLUMNS> {
    pub fn new(path: P, table: T, position: &Position) -> Self {
        let shape = Shape::new(position.game(), path.stride());
        let (board, mover) = (position.board(), position.to_move());
        let stones = [shape.stones(board, mover), shape.stones(board, mover.other())];
        GravityProver {
            path,
            shape,
            table,
            stones,
            free: board.free_count() as i32,
            good_column: 0,
        }
    }

    /// Is the score at least `target`? Gives a lower bound of `target` or more, or an upper bound under it.
    ///
    /// [`bounds_of_node`] must leave the question open.
    fn search(
        &mut self,
        node: &Node<P::Word>,
        target: i32,
        meter: &mut Meter,
    ) -> Result<i32, Stopped> {
        self.path.enter(
            #[inline(always)]
            || self.expand(node, target, meter),
        )
    }

    #[inline(always)]
    fn expand(
        &mut self,
        node: &Node<P::Word>,
        target: i32,
        meter: &mut Meter,
    ) -> Result<i32, Stopped> {
        debug_assert!(node.safe_moves != P::Word::ZERO);
        debug_assert_eq!(bounds_of_node(node.free).answer(target), None);
        meter.tick()?;
        let (free, reply_target) = (node.free - 1, 1 - target);
        let blank = [P::Word::ZERO; COLUMNS];
        let mut brood =
            Brood { open: 0, threats: blank, replies: blank, keys: blank, promise: blank };

        // 1. Judge every child by its stones alone.
        if let Some(bound) = self.judge(node, target, &mut brood) {
            return Ok(bound);
        }

        // 2. Look every child up before searching any. Asking for all first overlaps the waits for memory.
        for column in set_bits(brood.open) {
            self.table.prefetch(brood.keys[column], free);
        }
        let mut best = Bounds::UNKNOWN.lower;
        for column in set_bits(brood.open) {
            let known = self.table.get(brood.keys[column], free);
            if -known.upper >= target {
                self.good_column = column as u32;
                return Ok(-known.upper);
            }
            let fails = -known.lower < target;
            best = best.max(if fails { -known.lower } else { best });
            brood.open &= !(u32::from(fails) << column);
        }

        // 3. Search the rest, the most promising first.
        while let Some(column) = brood.take_most_promising() {
            let child = Node {
                mine: node.theirs,
                theirs: node.mine | (node.safe_moves & self.shape.columns[column]),
                their_threats: brood.threats[column],
                safe_moves: brood.replies[column],
                free,
            };
            let nodes_before = meter.nodes();
            let reply = self.search(&child, reply_target, meter)?;
            let learned = Bounds::from_answer(reply, reply_target);
            self.table.put(brood.keys[column], free, learned, meter.nodes() - nodes_before);
            if -reply >= target {
                self.good_column = column as u32;
                return Ok(-reply);
            }
            best = best.max(-reply);
        }
        Ok(best)
    }

    /// Answers the question if a child's stones settle it, and otherwise fills in `brood`.
    #[inline(always)]
    fn judge(
        &mut self,
        node: &Node<P::Word>,
        target: i32,
        brood: &mut Brood<P::Word, COLUMNS>,
    ) -> Option<i32> {
        let (path, shape) = (self.path, &self.shape);
        let safe_moves = path.splat(node.safe_moves);
        let every_lane = (1 << P::Lanes::COUNT) - 1;
        // With an even number of cells left after my move, I can answer each of theirs.
        let i_answer = node.free % 2 == 1;
        let latest_win = win_with(node.free - 4);
        // A proof by answering waits until no child wins outright, so that all paths visit the same nodes.
        let mut secured = 0;

        for first in (0..COLUMNS).step_by(P::Lanes::COUNT) {
            let moves = safe_moves & safe_moves.load(&shape.columns[first..]);
            let open = !moves.zero_lanes() & every_lane;
            if open == 0 {
                continue;
            }
            let children = Children::new(path, shape, [node.mine, node.theirs], moves);
            let replies = children.safe_replies();
            let winners = replies.zero_lanes() & open;
            if winners != 0 {
                self.good_column = first as u32 + winners.trailing_zeros();
                return Some(win_with(node.free - 2));
            }
            if target > latest_win || secured != 0 {
                continue;
            }

            let secure = if i_answer {
                let mut secure = children.their_room_against_answers().zero_lanes();
                if target > 0 && secure != 0 {
                    // Each two empty cells above the winning stone add one to the score.
                    let rows = shape.under_top_rows(2 * (target as u32 - 1));
                    secure &= !children.my_lines_from_answers(rows).zero_lanes();
                }
                secure
            } else if target <= 0 {
                children.their_room().zero_lanes()
            } else {
                0
            };
            secured = (secure & open) << first;
            if secured != 0 {
                continue;
            }

            brood.open |= open << first;
            children.threats().store(&mut brood.threats[first..]);
            replies.store(&mut brood.replies[first..]);
            children.keys(shape.width).store(&mut brood.keys[first..]);
            let promise = children.promise(node.their_threats);
            promise
                .plus(promise.load(&shape.centrality[first..]))
                .store(&mut brood.promise[first..]);
        }

        if target > latest_win {
            return Some(latest_win);
        }
        (secured != 0).then(|| {
            self.good_column = secured.trailing_zeros();
            target.max(0)
        })
    }
}

impl<W: Word, const COLUMNS: usize> Brood<W, COLUMNS> {
    #[inline(always)]
    fn take_most_promising(&mut self) -> Option<usize> {
        let rank = |column: usize| (self.promise[column].low_half() as i32) << 5 | column as i32;
        let column = (set_bits(self.open).map(rank).max()? & 31) as usize;
        self.open &= !(1 << column);
        Some(column)
    }
}

#[inline(always)]
fn set_bits(mut bits: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(lowest)
    })
}
