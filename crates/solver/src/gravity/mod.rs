//! The bitboard solver for boards with gravity. `docs/solver.md` says why each shortcut is sound.

mod judge;
mod lanes;
mod lines;
mod node;
mod order;
mod pairing;
mod path;
mod search;
mod shape;
mod sharing;

use kinrow_rules::{GameSpec, Position};

use crate::Instructions;
use crate::crew::Claims;
use crate::instructions::Vectors;
use crate::narrowing::Prover;
use crate::table::{LongTable, Table, Tiers};
pub use order::{FEATURES, OrderWeights, WEIGHTS};
use path::{Bytes, Packed, Scalar, Unit, Vector};
use search::GravityProver;
use shape::Shape;

/// Whether the board fits `bits`, with a spare bit on each column.
pub(crate) fn fits(game: GameSpec, bits: usize) -> bool {
    game.has_gravity() && game.width() * (game.height() + 1) <= bits
}

/// The table key of a position on at most 8x7, before its mirror image is considered.
pub(crate) fn byte_key(position: &Position) -> u64 {
    let shape = Shape::<u64>::new(position.game(), 8);
    let [mover, last_mover] = shape.stones(position);
    last_mover | ((mover | last_mover) + shape.bottom)
}

/// What a prover is made from, beside its table.
#[derive(Clone, Copy)]
pub(crate) struct Task<'a, 'p> {
    pub position: &'p Position,
    pub weights: OrderWeights,
    /// Those of its crew, if it has one.
    pub claims: Option<&'a Claims>,
}

type Boxed<'a> = Box<dyn Prover + Send + 'a>;

impl<'a> Task<'a, '_> {
    /// A prover for a game that [`fits`] 64 bits.
    pub fn on_64_bits(self, instructions: Instructions, table: Tiers<'a>) -> Boxed<'a> {
        match instructions.vectors {
            #[cfg(target_arch = "x86_64")]
            Vectors::Avx512(simd) => self.narrow(Vector(simd), table),
            #[cfg(target_arch = "x86_64")]
            Vectors::Avx2(simd) => self.narrow(Vector(simd), table),
            #[cfg(target_arch = "aarch64")]
            Vectors::Neon(simd) => self.narrow(Vector(simd), table),
            Vectors::None => self.narrow(Scalar::default(), table),
        }
    }

    /// A prover for a game that [`fits`] 128 bits.
    pub fn on_128_bits(self, table: LongTable<'a>) -> Boxed<'a> {
        self.packed(Scalar::default(), table)
    }

    fn narrow(self, unit: impl Unit<Word = u64> + 'a, table: Tiers<'a>) -> Boxed<'a> {
        let game = self.position.game();
        if game.k() == 4 && game.width() <= 8 && game.height() <= 7 {
            Box::new(GravityProver::new(Bytes { unit }, table, self))
        } else {
            self.packed(unit, table)
        }
    }

    fn packed<U: Unit + 'a>(self, unit: U, table: impl Table<U::Word> + Send + 'a) -> Boxed<'a> {
        let game = self.position.game();
        match game.k() {
            4 => Box::new(GravityProver::new(Packed::<U, 4>::new(unit, game), table, self)),
            _ => Box::new(GravityProver::new(Packed::<U, 0>::new(unit, game), table, self)),
        }
    }
}
