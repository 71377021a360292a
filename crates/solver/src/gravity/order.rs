//! Which child is searched first. Order changes the time that a search takes, and never its answer.

use super::history::{History, stage_of};
use super::lanes::Word;
use super::layout::Layout;
use super::lines::{crossing_steps, holds_one, run_cells_downwards, run_starts};
use super::masks::Masks;
use super::node::{MoveList, Node, SQUARES, set_bits};

/// What a move is ranked by, in the order of the weights.
pub const FEATURES: [&str; 15] = [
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
    "it is the countermove to their latest move",
    "it is the killer move of this ply",
    "an earlier test proved it nearly good enough",
    "it is the last reply to their latest move among the same threats",
    "it lies under a threat of mine",
];

/// The weight of each of [`FEATURES`]: late in the game with an even and an odd number of empty
/// cells, and then the same early on. The first four are for a side that asks for a draw at most, and
/// the others for one that asks for a win. They are in proportion to a move's history score, which runs
/// from -3,072 to 4,096.
pub type OrderWeights = [[i32; FEATURES.len()]; 8];

/// `cargo xtask tune` prints these.
pub const WEIGHTS: OrderWeights = [
    [1062, 547, 736, 1732, 1777, 326, 331, -433, 218, -158, 837, 530, 51, 673, -564],
    [755, 278, -6, 998, 1732, 248, 289, -527, 72, 460, 655, 411, 286, 534, -385],
    [2081, 1004, 1616, 2080, 2433, 803, 341, -408, 233, 222, 1054, 654, 211, -7, -507],
    [1256, 1037, 668, 1420, 2465, 582, 371, -399, 94, 577, 1080, 661, 472, 47, -332],
    [564, 601, 542, 1483, 2318, 331, 126, -444, 118, -392, 950, 769, 965, 731, -323],
    [556, 251, -168, 1143, 1645, 317, 160, -452, 32, 434, 925, 661, 687, 737, -609],
    [2298, 1072, 1563, 1854, 3003, 881, 191, -332, 261, -72, 907, 292, 392, 144, -330],
    [1514, 689, 641, 1515, 3603, 727, 226, -340, 82, 812, 958, 574, 545, -118, -1242],
];

/// With more empty cells than this a move's search is long, and always worth ranking in full.
const MAX_FREE_ROUGH: i32 = 20;

/// Ranks moves by their threats, their lines and their [`History`].
pub(super) struct MoveOrder<W> {
    weights: OrderWeights,
    pub history: History,
    from_edge: [u8; SQUARES],
    /// The starts of the lines through each cell, in each crossing direction.
    lines_through: [[W; 3]; SQUARES],
}

impl<W: Word> MoveOrder<W> {
    pub fn new(layout: impl Layout, width: u32, weights: OrderWeights) -> Self {
        let from_edge = |bit: usize| {
            let column = bit as u32 / layout.stride();
            column.min(width.saturating_sub(1 + column)) as u8
        };
        let lines_through = |bit: usize| {
            let cell = W::from(1).shl(bit as u32);
            crossing_steps(layout).map(|step| run_cells_downwards(cell, step, layout.k()))
        };
        MoveOrder {
            weights,
            history: History::new(),
            from_edge: std::array::from_fn(from_edge),
            lines_through: std::array::from_fn(lines_through),
        }
    }

    /// Fills in the rank of each of `slots`. Those in `near` are known to score nearly `target`.
    #[inline(always)]
    pub fn rank<L: Layout<Word = W>>(
        &self,
        layout: L,
        masks: &Masks<W>,
        (node, target): (&Node<W>, i32),
        (slots, near): (u32, u32),
        list: &mut MoveList<W>,
    ) {
        if node.is_all_node && node.free <= MAX_FREE_ROUGH {
            return self.rank_roughly(node, slots, list);
        }
        let (k, stage) = (layout.k(), self.history.stage(node));
        let weights = &self.weights[4 * usize::from(target > 0) + stage_of(node)];
        let stones = node.mine | node.theirs;
        let my_rows = if node.free % 2 == 1 { masks.even_rows } else { !masks.even_rows };
        let [mut my_lines, mut their_lines] = [[W::ZERO; 3]; 2];
        for (index, step) in crossing_steps(layout).into_iter().enumerate() {
            let open = run_starts(masks.board & !node.theirs, step, k);
            my_lines[index] = open & holds_one(node.mine, step, k);
            their_lines[index] = run_starts(masks.board & !node.mine, step, k);
        }
        let countermove = stage.countermoves[usize::from(node.last_move)];
        let (killer, reply) = (self.history.killer(node), self.history.reply(node));

        for slot in set_bits(slots) {
            let cell = list.moves[slot];
            let bit = cell.lsb_index() as usize;
            let playable = (stones | cell).plus(masks.bottom);
            // A threat right above one of theirs can never be played.
            let threats = list.threats[slot] & !(node.their_threats & !cell).shl(1);
            let through = &self.lines_through[bit];
            let crossing = |lines: [W; 3]| {
                (lines[0] & through[0]).popcount()
                    + (lines[1] & through[1]).popcount()
                    + (lines[2] & through[2]).popcount()
            };
            let features: [u32; FEATURES.len()] = [
                threats.popcount(),
                (threats & my_rows & !playable).popcount(),
                (threats & playable).popcount(),
                (threats & playable.shl(1)).popcount(),
                (threats & threats.shl(1)).popcount(),
                crossing(my_lines),
                crossing(their_lines),
                list.replies[slot].popcount(),
                self.from_edge[bit].into(),
                (cell & my_rows).popcount(),
                (countermove == bit as u8).into(),
                (killer == bit as u8).into(),
                near >> slot & 1,
                (reply == bit as u8).into(),
                (cell.shl(1) & node.my_threats).popcount(),
            ];
            let mut rank = stage.scores[bit];
            for (feature, weight) in features.into_iter().zip(weights) {
                rank += feature as i32 * weight;
            }
            list.ranks[slot] = rank;
        }
    }

    /// Where every move is to be searched anyway, a rough order costs fewer nodes than it saves time.
    #[inline(always)]
    fn rank_roughly(&self, node: &Node<W>, slots: u32, list: &mut MoveList<W>) {
        let stage = self.history.stage(node);
        let countermove = stage.countermoves[usize::from(node.last_move)];
        for slot in set_bits(slots) {
            let bit = list.moves[slot].lsb_index() as usize;
            list.ranks[slot] = stage.scores[bit] + 1000 * list.threats[slot].popcount() as i32
                - 300 * list.replies[slot].popcount() as i32
                + 200 * i32::from(self.from_edge[bit])
                + 450 * i32::from(countermove == bit as u8);
        }
    }
}
