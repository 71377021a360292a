//! The openings met so far, in fixed memory.

use kinrow::internal::symmetries;
use kinrow::{GameSpec, Position};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;

const WORDS: usize = 1 << 16;

/// One bit for each hash. A collision only makes a new opening pass for an old one, and be skipped.
/// Turned and mirrored boards count as the same.
pub struct Seen {
    symmetries: Vec<Vec<u16>>,
    /// A random number for each cell and side.
    keys: Vec<[u64; 2]>,
    bits: Vec<u64>,
}

impl Seen {
    pub fn new(game: GameSpec) -> Seen {
        let mut random = Pcg64Mcg::seed_from_u64(0);
        let keys = game.cells().map(|_| [random.random(), random.random()]).collect();
        Seen { symmetries: symmetries(game), keys, bits: vec![0; WORDS] }
    }

    pub fn contains(&self, position: &Position) -> bool {
        let (word, bit) = self.place_of(position);
        self.bits[word] & bit != 0
    }

    pub fn insert(&mut self, position: &Position) {
        let (word, bit) = self.place_of(position);
        self.bits[word] |= bit;
    }

    pub fn clear(&mut self) {
        self.bits.fill(0);
    }

    fn place_of(&self, position: &Position) -> (usize, u64) {
        let game = position.game();
        let stones: Vec<_> = position.board().stones().collect();
        let hashes = self.symmetries.iter().map(|image| {
            stones.iter().fold(0, |hash, &(cell, side)| {
                hash ^ self.keys[usize::from(image[game.index(cell)])][side as usize]
            })
        });
        let hash = hashes.min().unwrap_or_default();
        ((hash / 64 % WORDS as u64) as usize, 1 << (hash % 64))
    }
}
