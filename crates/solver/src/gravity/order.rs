//! Which child is searched first. Order changes the time that a search takes, and never its answer.

use super::lanes::{Lanes, Word};
use super::lines::{crossing_steps, holds_one, run_cells_downwards, run_starts};
use super::node::{Brood, Node, set_bits};
use super::path::Path;
use super::shape::Shape;

/// What a move is judged by, in the order of the weights.
pub const FEATURES: [&str; 13] = [
    "my threats",
    "my threats on the rows that zugzwang gives me",
    "my threats that can be played now",
    "my threats one cell up",
    "my threats on top of one another",
    "my lines that get a second stone",
    "their lines that it spoils",
    "their safe replies",
    "columns from the edge",
    "it lies on a row that zugzwang gives me",
    "it last worked against their latest move",
    "it last worked after my latest move",
    "it last worked at this ply",
];

/// The weight of each of [`FEATURES`]: late in the game with an even and an odd number of empty
/// cells, and then the same early on. They are in proportion to a move's record, which runs from
/// -3,072 to 4,096.
pub type OrderWeights = [[i32; FEATURES.len()]; 4];

/// `cargo xtask tune` prints these.
pub const WEIGHTS: OrderWeights = [
    [996, 637, 827, 1348, 2123, 351, 242, -336, 195, -217, 912, 457, 588],
    [531, 526, 23, 1109, 1876, 362, 251, -480, 60, 280, 1021, 295, 462],
    [2105, 895, 1535, 1891, 2879, 777, 290, -256, 351, 165, 851, 634, 411],
    [1296, 671, 270, 1568, 2626, 773, 340, -427, 98, 875, 1049, 313, 600],
];

/// Fuller positions are so many that they would drown what was learned early on. So early ones,
/// with more empty cells than this, have experience of their own.
const MOST_FREE_LATE: i32 = 22;
/// Positions with more empty cells than this add to that experience.
const MOST_FREE_UNLIKE_EARLY: i32 = 18;

const WORKED: i32 = 4096;
const FAILED: i32 = -3072;
/// Each outcome moves a record this many halvings of the way towards it.
const MEMORY_BITS: i32 = 4;

/// An index for each bit of the widest word, and one for no bit at all.
const PLACES: usize = 129;

/// Ranks moves by their stones and by what has worked so far. Repeating a refutation also leads
/// back to positions that are in the table.
pub(super) struct Order {
    /// In the order of [`OrderWeights`].
    sides: [Experience; 4],
    /// The latest good move with each number of empty cells.
    by_ply: [u8; PLACES],
    from_edge: [u8; PLACES],
}

#[derive(Clone, Copy)]
struct Experience {
    weights: [i32; FEATURES.len()],
    /// How often each move has worked of late, when it could be played.
    records: [i32; PLACES],
    by_their_move: [u8; PLACES],
    by_my_move: [u8; PLACES],
}

impl Order {
    pub fn new(stride: u32, width: u32, weights: OrderWeights) -> Order {
        let none = [u8::MAX; PLACES];
        let side = |weights| Experience {
            weights,
            records: [0; PLACES],
            by_their_move: none,
            by_my_move: none,
        };
        let from_edge = |bit: usize| {
            let column = bit as u32 / stride;
            column.min(width.saturating_sub(1 + column)) as u8
        };
        Order { sides: weights.map(side), by_ply: none, from_edge: std::array::from_fn(from_edge) }
    }

    /// Fills in the rank of each of `slots`.
    #[inline(always)]
    pub fn rank<P: Path>(
        &self,
        path: P,
        shape: &Shape<P::Word>,
        node: &Node<P::Word>,
        slots: u32,
        brood: &mut Brood<P::Word>,
    ) {
        let stage = usize::from(node.free > MOST_FREE_LATE);
        let (k, side) = (path.k(), &self.sides[2 * stage + node.free as usize % 2]);
        let stones = node.mine | node.theirs;
        let my_rows = if node.free % 2 == 1 { shape.answer_rows } else { !shape.answer_rows };
        let steps = crossing_steps(path);
        let (mut my_lines, mut their_lines) = ([P::Word::ZERO; 3], [P::Word::ZERO; 3]);
        for (index, step) in steps.into_iter().enumerate() {
            my_lines[index] =
                run_starts(shape.board & !node.theirs, step, k) & holds_one(node.mine, step, k);
            their_lines[index] = run_starts(shape.board & !node.mine, step, k);
        }
        let [their_last, my_last] = node.last_moves.map(usize::from);
        let recalled = [
            side.by_their_move[their_last],
            side.by_my_move[my_last],
            self.by_ply[node.free as usize],
        ];

        for slot in set_bits(slots) {
            let cell = brood.moves[slot];
            let bit = cell.lowest_bit() as usize;
            let playable = (stones | cell).plus(shape.bottom);
            // A threat right above one of theirs can never be played.
            let threats = brood.threats[slot] & !(node.their_threats & !cell).up(1);
            let (mut grown, mut spoiled) = (0, 0);
            for (index, step) in steps.into_iter().enumerate() {
                let through_cell = run_cells_downwards(cell, step, k);
                grown += (my_lines[index] & through_cell).count();
                spoiled += (their_lines[index] & through_cell).count();
            }
            let features: [u32; FEATURES.len()] = [
                threats.count(),
                (threats & my_rows & !playable).count(),
                (threats & playable).count(),
                (threats & playable.up(1)).count(),
                (threats & threats.up(1)).count(),
                grown,
                spoiled,
                brood.replies[slot].count(),
                self.from_edge[bit].into(),
                (cell & my_rows).count(),
                (recalled[0] == bit as u8).into(),
                (recalled[1] == bit as u8).into(),
                (recalled[2] == bit as u8).into(),
            ];
            let mut rank = side.records[bit];
            for (feature, weight) in features.into_iter().zip(side.weights) {
                rank += feature as i32 * weight;
            }
            brood.ranks[slot] = rank;
        }
    }

    /// Notes that `good` reached the target at `node`, after each of `failed` did not.
    #[inline(always)]
    pub fn learn<W: Word>(&mut self, node: &Node<W>, good: W, failed: W) {
        if node.safe_moves == good {
            return;
        }
        let parity = node.free as usize % 2;
        self.by_ply[node.free as usize] = good.lowest_bit() as u8;
        self.sides[parity].learn(node, good, failed);
        if node.free > MOST_FREE_UNLIKE_EARLY {
            self.sides[2 + parity].learn(node, good, failed);
        }
    }
}

impl Experience {
    #[inline(always)]
    fn learn<W: Word>(&mut self, node: &Node<W>, good: W, failed: W) {
        let [their_last, my_last] = node.last_moves.map(usize::from);
        self.by_their_move[their_last] = good.lowest_bit() as u8;
        self.by_my_move[my_last] = good.lowest_bit() as u8;

        let mut waiting = node.safe_moves;
        while waiting != W::ZERO {
            let cell = waiting.take_lowest();
            let outcome =
                i32::from(cell == good) * WORKED + i32::from(cell & failed != W::ZERO) * FAILED;
            let record = &mut self.records[cell.lowest_bit() as usize];
            *record += (outcome - *record) >> MEMORY_BITS;
        }
    }
}
