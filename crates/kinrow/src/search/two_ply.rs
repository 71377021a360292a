//! The top of a recorded search as a table: a row for each move, a column for each reply.

use super::{Bound, Node, Recording};

/// The first two plies of a search. Moves and replies are in their natural order.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct TwoPlyTable<'a, M> {
    /// The column headings: every reply that follows some move.
    pub replies: Vec<M>,
    /// A row for each move.
    pub rows: Vec<TwoPlyRow<'a, M>>,
}

/// One move and the replies to it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct TwoPlyRow<'a, M> {
    /// The move.
    pub mv: M,
    /// The position after it. Its value is the row's worst for the mover, and its cut-off lists the
    /// replies that were skipped.
    pub node: &'a Node<M>,
    /// The position after each of [`TwoPlyTable::replies`]; `None` where that is illegal or was skipped.
    pub cells: Vec<Option<&'a Node<M>>>,
    /// Whether the search chose this row.
    pub chosen: bool,
}

impl<M: Copy + Ord> Recording<M> {
    /// The two-ply table of this search.
    pub fn two_ply_table(&self) -> TwoPlyTable<'_, M> {
        let moves = &self.root.children;
        let tried = moves.iter().flat_map(|node| &node.children).filter_map(|reply| reply.mv);
        let skipped =
            moves.iter().filter_map(|node| node.cutoff.as_ref()).flat_map(|cut| &cut.skipped);
        let mut replies: Vec<M> = tried.chain(skipped.copied()).collect();
        replies.sort_unstable();
        replies.dedup();

        let mut rows = Vec::new();
        for (node, mv) in moves.iter().filter_map(|node| Some((node, node.mv?))) {
            let mut cells = vec![None; replies.len()];
            for reply in &node.children {
                if let Some(Ok(column)) = reply.mv.map(|mv| replies.binary_search(&mv)) {
                    cells[column] = Some(reply);
                }
            }
            rows.push(TwoPlyRow {
                mv,
                node,
                cells,
                chosen: node.bound != Bound::Unknown && self.answer.best_move() == Some(mv),
            });
        }
        rows.sort_by_key(|row| row.mv);
        TwoPlyTable { replies, rows }
    }
}
