//! A position under search, and its children.

use super::lanes::Word;

/// A position in which the side to move cannot win at once, and need not lose at once.
#[derive(Clone, Copy)]
pub(super) struct Node<W> {
    pub mine: W,
    pub theirs: W,
    /// The empty cells that would complete a line of mine. The root leaves them out.
    pub my_threats: W,
    /// The empty cells that would complete a line of theirs.
    pub their_threats: W,
    /// The moves after which they cannot win at once. Never empty.
    pub safe_moves: W,
    pub free: i32,
    /// The bit of their latest move; 0 if not known.
    pub last_move: u8,
    /// Every move is expected to fail, because theirs was the first tried in search of a cutoff.
    pub is_all_node: bool,
}

/// An index for each bit of the widest word, and one for no bit at all.
pub(super) const SQUARES: usize = 129;

/// Room for a move in every column of the widest board, in whole vectors.
pub(super) const SLOTS: usize = 32;

/// A node's moves from left to right, one to a slot, each with what is known of its child.
#[derive(Clone, Copy, Default)]
pub(super) struct MoveList<W> {
    pub moves: [W; SLOTS],
    pub threats: [W; SLOTS],
    pub replies: [W; SLOTS],
    pub keys: [W; SLOTS],
    /// The highest is searched first.
    pub ranks: [i32; SLOTS],
}

impl<W: Word> MoveList<W> {
    /// The child in `slot`, which is searched after the moves in `failed`.
    #[inline(always)]
    pub fn child(&self, parent: &Node<W>, slot: usize, failed: W) -> Node<W> {
        Node {
            mine: parent.theirs,
            theirs: parent.mine | self.moves[slot],
            my_threats: parent.their_threats & !self.moves[slot],
            their_threats: self.threats[slot],
            safe_moves: self.replies[slot],
            free: parent.free - 1,
            last_move: self.moves[slot].lsb_index() as u8,
            is_all_node: !parent.is_all_node && failed == W::ZERO,
        }
    }

    /// Takes the slot of the highest rank out of `slots`.
    #[inline(always)]
    pub fn pick_best(&self, slots: &mut u32) -> Option<usize> {
        let ranked = set_bits(*slots).map(|slot| self.ranks[slot] << 5 | slot as i32);
        let slot = (ranked.max()? & 31) as usize;
        *slots &= !(1 << slot);
        Some(slot)
    }
}

#[inline(always)]
pub(super) fn set_bits(mut bits: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(lowest)
    })
}
