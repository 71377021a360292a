//! A search written down: every node's value and bounds, and every cut-off with its cause.

use kinrow_rules::Side;

use super::algorithms::{Observer, unbounded};
use super::{Answer, Value};

/// How a node's value relates to its true minimax value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Bound {
    /// They are equal.
    Exact,
    /// The true value is this or more.
    AtLeast,
    /// The true value is this or less.
    AtMost,
}

/// Why a node's last moves were never tried. The move that caused it is the node's last child.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Cutoff<M> {
    /// What the other side can already get elsewhere. The last child is no better for it.
    pub limit: Value,
    /// The ply of the node above at which the other side has that choice; the root is 0.
    pub limit_ply: u32,
    /// The moves never tried.
    pub skipped: Vec<M>,
}

/// One position that a search visited.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Node<M> {
    /// The move that led here; `None` at the root.
    pub mv: Option<M>,
    /// Whose turn it is here.
    pub to_move: Side,
    /// The value that the search gave it, for First.
    pub value: Value,
    /// Whether that value is exact.
    pub bound: Bound,
    /// What First could already get elsewhere on arrival. Minimax keeps no bounds.
    pub alpha: Option<Value>,
    /// What Second could already get elsewhere on arrival.
    pub beta: Option<Value>,
    /// The cut-off here, if moves were skipped.
    pub cutoff: Option<Box<Cutoff<M>>>,
    /// The moves tried, in order. Empty at a leaf, and at the lowest level that was kept.
    pub children: Vec<Node<M>>,
}

/// A search with the top of its tree. After a stop it holds the root's finished moves.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Recording<M> {
    /// What the whole search found and counted.
    pub answer: Answer<M>,
    /// The position searched.
    pub root: Node<M>,
    /// How many plies were kept, if the search went deeper; `None` if this is the whole tree.
    pub cut_at_level: Option<u32>,
}

/// The two-ply table needs this many.
const LEVELS_ALWAYS_KEPT: usize = 2;

pub(super) struct Recorder<M> {
    /// The nodes from the root to the current one, none of them finished.
    path: Vec<Node<M>>,
    levels: usize,
    deepest_ply: usize,
    max_nodes: usize,
    kept_nodes: usize,
}

impl<M: Copy> Recorder<M> {
    pub fn new(to_move: Side, levels: u32, max_nodes: usize) -> Self {
        let path = vec![unfinished(None, to_move, unbounded())];
        Recorder { path, levels: levels as usize, deepest_ply: 0, max_nodes, kept_nodes: 1 }
    }

    pub fn finish(mut self, answer: Answer<M>) -> Recording<M> {
        let mut root = self.path.swap_remove(0);
        root.value = answer.value;
        root.bound = match root.to_move {
            _ if answer.finished => Bound::Exact,
            Side::First => Bound::AtLeast,
            Side::Second => Bound::AtMost,
        };
        let cut_at_level = (self.deepest_ply > self.levels).then_some(self.levels as u32);
        Recording { answer, root, cut_at_level }
    }

    fn drop_lowest_level(&mut self) {
        self.levels = self.levels.min(self.deepest_ply) - 1;
        for (ply, node) in self.path.iter_mut().enumerate() {
            self.kept_nodes -= prune(node, self.levels.saturating_sub(ply));
        }
    }
}

/// Keeps `levels` plies under `node`, and counts the nodes removed from the lowest level.
fn prune<M>(node: &mut Node<M>, levels: usize) -> usize {
    match levels {
        0 => std::mem::take(&mut node.children).len(),
        _ => node.children.iter_mut().map(|child| prune(child, levels - 1)).sum(),
    }
}

/// A node on the path. Its `bound` stays `Exact` until something under it is skipped.
fn unfinished<M>(mv: Option<M>, to_move: Side, [alpha, beta]: [Value; 2]) -> Node<M> {
    let [no_alpha, no_beta] = unbounded();
    Node {
        mv,
        to_move,
        value: Value::Score(0),
        bound: Bound::Exact,
        alpha: (alpha != no_alpha).then_some(alpha),
        beta: (beta != no_beta).then_some(beta),
        cutoff: None,
        children: Vec::new(),
    }
}

impl<M: Copy> Observer<M> for Recorder<M> {
    fn enter(&mut self, mv: M, to_move: Side, alpha: Value, beta: Value) {
        self.deepest_ply = self.deepest_ply.max(self.path.len());
        self.path.push(unfinished(Some(mv), to_move, [alpha, beta]));
    }

    fn cut_off(&mut self, skipped: &[M]) {
        let is_kept = self.path.len() <= self.levels + 1;
        let Some((node, above)) = self.path.split_last_mut() else { return };
        let mover = node.to_move;
        let limit_at = |node: &Node<M>| if mover == Side::First { node.beta } else { node.alpha };
        let Some(limit) = limit_at(node).filter(|_| !skipped.is_empty()) else { return };
        node.bound = Bound::AtLeast;
        if is_kept {
            // The limit was set by the lowest node that did not itself arrive with it.
            let setter = above.iter().rposition(|node| limit_at(node) != Some(limit));
            let limit_ply = setter.unwrap_or(0) as u32;
            node.cutoff = Some(Box::new(Cutoff { limit, limit_ply, skipped: skipped.to_vec() }));
        }
    }

    fn leave(&mut self, value: Value) {
        let Some(mut node) = self.path.pop() else { return };
        node.value = value;
        node.bound = match node.bound {
            Bound::Exact => Bound::Exact,
            _ if node.alpha.is_some_and(|alpha| value <= alpha) => Bound::AtMost,
            _ if node.beta.is_some_and(|beta| value >= beta) => Bound::AtLeast,
            _ => Bound::Exact,
        };
        let ply = self.path.len();
        let parent = &mut self.path[ply - 1];
        if node.bound != Bound::Exact {
            parent.bound = node.bound;
        }
        if ply <= self.levels {
            node.children.shrink_to_fit();
            parent.children.push(node);
            self.kept_nodes += 1;
        }
        while self.kept_nodes > self.max_nodes
            && self.levels.min(self.deepest_ply) > LEVELS_ALWAYS_KEPT
        {
            self.drop_lowest_level();
        }
    }
}
