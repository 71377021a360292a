//! The search of a node's children while other threads are at the same question.
//!
//! All threads search a node's first child, which they split further down. Of the other children
//! each takes one that nobody has claimed, and comes back to the rest (Weill's ABDADA).

use super::lanes::Word;
use super::node::{Brood, Node, set_bits};
use super::path::Path;
use super::search::Search;
use crate::budget::{Meter, Stopped};
use crate::crew::Claims;
use crate::score::Bounds;
use crate::table::{MOST_FREE_UNSHARED, Table};

/// A child with fewer empty cells is searched sooner than threads could agree about it.
pub(super) const LEAST_FREE_SHARED: i32 = MOST_FREE_UNSHARED + 3;

/// With this many empty cells a needless search is costly, so threads part only after two moves have failed.
const LEAST_FREE_WARY: i32 = 27;

/// One thread's part in a crew.
pub(super) struct Sharing<'a, W> {
    claims: &'a Claims,
    /// The key, empty cells and target of each child that this thread is inside.
    inside: Vec<(W, i32, i32)>,
    /// The empty cells and the answer of one of those that another thread has finished.
    overtaken: Option<(i32, i32)>,
}

impl<'a, W> Sharing<'a, W> {
    pub fn new(claims: &'a Claims) -> Self {
        Sharing { claims, inside: Vec::new(), overtaken: None }
    }
}

impl<'a, P: Path, T: Table<P::Word>> Search<'a, P, T> {
    /// Searches the children in `open`, given the `best` bound of the others.
    #[inline(never)]
    pub fn share_children(
        &mut self,
        (node, target): (&Node<P::Word>, i32),
        (mut open, mut best): (u32, i32),
        (brood, deeper): (&Brood<P::Word>, &mut [Brood<P::Word>]),
        meter: &mut Meter,
    ) -> Result<i32, Stopped> {
        let claims = self.sharing().claims;
        let (mut postponed, mut failed) = (0_u32, P::Word::ZERO);
        loop {
            // Until moves have failed, the next may be all that is needed. So join whoever is at it.
            let failures = node.safe_moves.count() - (open | postponed).count_ones();
            let splits = failures > u32::from(node.free >= LEAST_FREE_WARY);
            let may_postpone = splits && open != 0;
            let joined =
                set_bits(open).find(|&slot| !splits && claims.is_taken(brood.keys[slot].digest()));
            let next = joined
                .or_else(|| brood.take_best(&mut open))
                .or_else(|| brood.take_best(&mut postponed));
            let Some(slot) = next else { return Ok(best) };
            open &= !(1 << slot);
            self.leave_if_overtaken()?;

            let key = brood.keys[slot];
            let is_mine = claims.take(key.digest());
            if may_postpone && !is_mine {
                postponed |= 1 << slot;
                continue;
            }
            let reply = self.share_child(&brood.child(node, slot), key, 1 - target, deeper, meter);
            if is_mine {
                claims.release(key.digest());
            }
            let bound = -reply?;
            if bound >= target {
                self.settle_on(node, brood.moves[slot], failed);
                return Ok(bound);
            }
            (best, failed) = (best.max(bound), failed | brood.moves[slot]);
        }
    }

    fn share_child(
        &mut self,
        child: &Node<P::Word>,
        key: P::Word,
        target: i32,
        deeper: &mut [Brood<P::Word>],
        meter: &mut Meter,
    ) -> Result<i32, Stopped> {
        if let Some(bound) = self.table.get(key, child.free).answer(target) {
            return Ok(bound);
        }
        let nodes_before = meter.nodes();
        self.sharing().inside.push((key, child.free, target));
        let answer = self.search(child, target, deeper, meter);
        self.sharing().inside.pop();
        if let Ok(bound) = answer {
            let learned = Bounds::from_answer(bound, target);
            self.table.put(key, child.free, learned, meter.nodes() - nodes_before);
        }
        let overtaken = self.sharing().overtaken.take_if(|(free, _)| *free == child.free);
        overtaken.map_or(answer, |(_, bound)| Ok(bound))
    }

    /// Fails, as far up as that child, if another thread has answered a child that this one is inside.
    fn leave_if_overtaken(&mut self) -> Result<(), Stopped> {
        let (table, Some(sharing)) = (&self.table, &mut self.sharing) else { return Ok(()) };
        let answered =
            |&(key, free, target): &_| Some((free, table.get(key, free).answer(target)?));
        sharing.overtaken = sharing.inside.iter().find_map(answered);
        sharing.overtaken.map_or(Ok(()), |_| Err(Stopped))
    }

    fn sharing(&mut self) -> &mut Sharing<'a, P::Word> {
        self.sharing.as_mut().expect("only a crew shares")
    }
}
