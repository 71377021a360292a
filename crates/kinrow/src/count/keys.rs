//! A short, exact key for any set of n stones: the rank of their cells among all sets of n cells (the
//! combinatorial number system), then a bit for each stone's side.

use kinrow_rules::{Cell, GameSpec, Side};

/// A key has a bit for each stone, so no more than this can fit.
const MAX_STONES: usize = 128;

pub(super) struct Keys {
    game: GameSpec,
    cells: Vec<Cell>,
    /// `choose[r][n]` is n choose r, or `u128::MAX` if that is larger.
    choose: Vec<Vec<u128>>,
}

impl Keys {
    pub fn new(game: GameSpec) -> Keys {
        let mut choose = vec![vec![1_u128; game.cell_count() + 1]];
        for r in 1..=MAX_STONES {
            let mut row = vec![0_u128];
            for n in 0..game.cell_count() {
                row.push(row[n].saturating_add(choose[r - 1][n]));
            }
            choose.push(row);
        }
        Keys { game, cells: game.cells().collect(), choose }
    }

    /// Whether every key of `stones` stones fits in `bits` bits.
    pub fn fit(&self, stones: usize, bits: u32) -> bool {
        let rank_bits = |row: &Vec<u128>| 128 - row[self.cells.len()].leading_zeros();
        self.choose.get(stones).is_some_and(|row| rank_bits(row) + stones as u32 <= bits)
    }

    /// The key of `stones`, which are in reading order, together with one more.
    pub fn encode(&self, stones: &[(Cell, Side)], added: (Cell, Side)) -> u128 {
        let (before, after) = stones.split_at(stones.partition_point(|&stone| stone < added));
        let (mut rank, mut sides, mut count) = (0, 0, 0);
        before.iter().chain([&added]).chain(after).for_each(|&(cell, side)| {
            count += 1;
            rank += self.choose[count][self.game.index(cell)];
            sides = sides << 1 | side as u128;
        });
        rank << count | sides
    }

    /// Puts the `count` stones of `key` into `stones`, in reading order.
    pub fn decode(&self, key: u128, count: usize, stones: &mut Vec<(Cell, Side)>) {
        let (mut rank, mut sides, mut index) = (key >> count, key, self.cells.len());
        stones.clear();
        for row in self.choose[1..=count].iter().rev() {
            while row[index] > rank {
                index -= 1;
            }
            rank -= row[index];
            stones.push((self.cells[index], Side::BOTH[(sides & 1) as usize]));
            sides >>= 1;
        }
        stones.reverse();
    }
}
