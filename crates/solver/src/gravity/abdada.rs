//! The search of a node's children while other threads run the same test.
//!
//! All threads search a node's first child, which they split further down. Of the other children
//! each takes one that no other is busy with, and comes back to the rest (Weill's ABDADA).

use super::lanes::Word;
use super::layout::Layout;
use super::node::{MoveList, Node, set_bits};
use super::search::Search;
use crate::budget::{Meter, Stopped};
use crate::parallel::Abdada;
use crate::score::Bounds;
use crate::table::Table;

/// With this many empty cells a needless search is costly, so threads part only after two moves have failed.
const MIN_FREE_LATE_SPLIT: i32 = 27;
/// Looking all of a thread's ancestors up costs as much as several nodes.
const NODES_BETWEEN_LOOKS: u64 = 1000;

impl<'a, L: Layout, T: Table<L::Word>> Search<'a, L, T> {
    /// Searches the children in `open`, given the `best` bound of the others.
    #[inline(never)]
    pub fn search_in_parallel(
        &mut self,
        (node, target): (&Node<L::Word>, i32),
        (mut open, mut best): (u32, i32),
        (list, deeper): (&MoveList<L::Word>, &mut [MoveList<L::Word>]),
        meter: &mut Meter,
    ) -> Result<i32, Stopped> {
        let busy = self.abdada().busy;
        let (mut deferred, mut failed) = (0_u32, L::Word::ZERO);
        loop {
            // Until moves have failed, the next may be all that is needed. So join whoever is at it.
            let failures = node.safe_moves.popcount() - (open | deferred).count_ones();
            let splits = failures > u32::from(node.free >= MIN_FREE_LATE_SPLIT);
            let may_defer = splits && open != 0;
            let joined =
                set_bits(open).find(|&slot| !splits && busy.contains(list.keys[slot].hash64()));
            let next = joined
                .or_else(|| list.pick_best(&mut open))
                .or_else(|| list.pick_best(&mut deferred));
            let Some(slot) = next else { return Ok(best) };
            open &= !(1 << slot);
            self.abort_if_answered(meter.nodes())?;

            let key = list.keys[slot];
            let is_mine = busy.insert(key.hash64());
            if may_defer && !is_mine {
                deferred |= 1 << slot;
                continue;
            }
            let reply = self.search_shared_child(
                &list.child(node, slot, failed),
                key,
                1 - target,
                deeper,
                meter,
            );
            if is_mine {
                busy.remove(key.hash64());
            }
            let bound = -reply?;
            if bound >= target {
                self.record_cutoff(node, list.moves[slot], failed);
                return Ok(bound);
            }
            (best, failed) = (best.max(bound), failed | list.moves[slot]);
        }
    }

    fn search_shared_child(
        &mut self,
        child: &Node<L::Word>,
        key: L::Word,
        target: i32,
        deeper: &mut [MoveList<L::Word>],
        meter: &mut Meter,
    ) -> Result<i32, Stopped> {
        if let Some(bound) = self.table.probe(key, child.free).answer(target) {
            return Ok(bound);
        }
        let nodes_before = meter.nodes();
        self.abdada().ancestors.push((key, child.free, target));
        let answer = self.search(child, target, deeper, meter);
        self.abdada().ancestors.pop();
        if let Ok(bound) = answer {
            let learned = Bounds::from_answer(bound, target);
            self.table.store(key, child.free, learned, meter.nodes() - nodes_before);
        }
        let answered_elsewhere =
            self.abdada().answered_elsewhere.take_if(|(free, _)| *free == child.free);
        answered_elsewhere.map_or(answer, |(_, bound)| Ok(bound))
    }

    /// Fails, as far up as that child, if another thread has answered a child that this one is inside.
    fn abort_if_answered(&mut self, nodes: u64) -> Result<(), Stopped> {
        let (table, Some(abdada)) = (&self.table, &mut self.abdada) else { return Ok(()) };
        if nodes < abdada.next_look {
            return Ok(());
        }
        abdada.next_look = nodes + NODES_BETWEEN_LOOKS;
        let answered =
            |&(key, free, target): &_| Some((free, table.probe(key, free).answer(target)?));
        abdada.answered_elsewhere = abdada.ancestors.iter().find_map(answered);
        abdada.answered_elsewhere.map_or(Ok(()), |_| Err(Stopped))
    }

    fn abdada(&mut self) -> &mut Abdada<'a, L::Word> {
        self.abdada.as_mut().expect("only a parallel search gets here")
    }
}
