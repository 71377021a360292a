//! The moves that have caused cutoffs lately. Repeating a refutation also leads back to positions
//! that are in the table.

use super::lanes::Word;
use super::node::{Node, SQUARES};
use crate::table::SCRAMBLE;

/// Fuller positions are so many that they would drown what was learned early on. So early ones,
/// with more empty cells than this, have tables of their own.
const MAX_FREE_LATE: i32 = 22;
/// Positions with more empty cells than this update those tables.
const MAX_FREE_UNLIKE_EARLY: i32 = 18;

const BONUS: i32 = 4096;
const MALUS: i32 = -3072;
/// A score is a moving average, in which the latest outcome weighs 1 / 2^this.
const DECAY_BITS: i32 = 4;

const THREAT_HASH_BITS: u32 = 10;
const NO_MOVE: u8 = u8::MAX;

/// Moves are given by their bits.
pub(super) struct History {
    /// Late and then early, each with an even and an odd number of empty cells.
    stages: [Stage; 4],
    /// The move that last caused a cutoff, for each number of empty cells.
    killers: [u8; SQUARES],
    /// The same for each side, by a hash of both sides' threats and the latest move.
    replies: [[u8; 2]; 1 << THREAT_HASH_BITS],
}

#[derive(Clone, Copy)]
pub(super) struct Stage {
    /// How often each move has caused a cutoff lately, when it could be played.
    pub scores: [i32; SQUARES],
    /// The move that last caused a cutoff after each move of theirs.
    pub countermoves: [u8; SQUARES],
}

impl History {
    pub fn new() -> History {
        History {
            stages: [Stage { scores: [0; SQUARES], countermoves: [NO_MOVE; SQUARES] }; 4],
            killers: [NO_MOVE; SQUARES],
            replies: [[NO_MOVE; 2]; 1 << THREAT_HASH_BITS],
        }
    }

    #[inline(always)]
    pub fn stage<W>(&self, node: &Node<W>) -> &Stage {
        &self.stages[stage_of(node)]
    }

    #[inline(always)]
    pub fn killer<W>(&self, node: &Node<W>) -> u8 {
        self.killers[node.free as usize]
    }

    #[inline(always)]
    pub fn reply<W: Word>(&self, node: &Node<W>) -> u8 {
        self.replies[threat_hash(node)][node.free as usize % 2]
    }

    /// Notes that `cutoff` reached the target at `node`, after each of `failed` did not.
    #[inline(always)]
    pub fn update<W: Word>(&mut self, node: &Node<W>, cutoff: W, failed: W) {
        if node.safe_moves == cutoff {
            return;
        }
        let (parity, bit) = (node.free as usize % 2, cutoff.lsb_index() as u8);
        self.killers[node.free as usize] = bit;
        self.replies[threat_hash(node)][parity] = bit;
        self.stages[parity].update(node, cutoff, failed);
        if node.free > MAX_FREE_UNLIKE_EARLY {
            self.stages[2 + parity].update(node, cutoff, failed);
        }
    }
}

impl Stage {
    #[inline(always)]
    fn update<W: Word>(&mut self, node: &Node<W>, cutoff: W, failed: W) {
        self.countermoves[usize::from(node.last_move)] = cutoff.lsb_index() as u8;

        let mut remaining = node.safe_moves;
        while remaining != W::ZERO {
            let cell = remaining.pop_lsb();
            let outcome =
                i32::from(cell == cutoff) * BONUS + i32::from(cell & failed != W::ZERO) * MALUS;
            let score = &mut self.scores[cell.lsb_index() as usize];
            *score += (outcome - *score) >> DECAY_BITS;
        }
    }
}

#[inline(always)]
pub(super) fn stage_of<W>(node: &Node<W>) -> usize {
    2 * usize::from(node.free > MAX_FREE_LATE) + node.free as usize % 2
}

#[inline(always)]
fn threat_hash<W: Word>(node: &Node<W>) -> usize {
    let threats = node.their_threats.hash64() ^ node.my_threats.hash64().rotate_left(29);
    let mixed = threats.wrapping_add(u64::from(node.last_move).wrapping_mul(SCRAMBLE));
    (mixed.wrapping_mul(SCRAMBLE) >> (64 - THREAT_HASH_BITS)) as usize
}
