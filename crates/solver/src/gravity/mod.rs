//! The bitboard solver for boards with gravity. `docs/solver.md` says why each shortcut is sound.

#[cfg(target_arch = "x86_64")]
mod halves;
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
use crate::table::{Table, Tiers, WideTiers};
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
    pub fn on_128_bits(self, instructions: Instructions, table: WideTiers<'a>) -> Boxed<'a> {
        #[cfg(target_arch = "x86_64")]
        if let Some(simd) = instructions.avx2() {
            return self.wide(halves::WideVector(simd), table);
        }
        #[cfg(not(target_arch = "x86_64"))]
        let _ = instructions;
        self.wide(Scalar::default(), table)
    }

    /// A shift of 128 bits is far quicker by a constant, so the usual heights are compiled apart.
    fn wide(self, unit: impl Unit<Word = u128> + 'a, table: WideTiers<'a>) -> Boxed<'a> {
        let game = self.position.game();
        match (game.k(), game.height(), game.width()) {
            (4, ..=7, ..=16) => self.packed_as::<_, 4, 8>(unit, table),
            (4, 8, _) => self.packed_as::<_, 4, 9>(unit, table),
            (5, ..=7, ..=16) => self.packed_as::<_, 5, 8>(unit, table),
            _ => self.packed(unit, table),
        }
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
        match self.position.game().k() {
            4 => self.packed_as::<U, 4, 0>(unit, table),
            _ => self.packed_as::<U, 0, 0>(unit, table),
        }
    }

    fn packed_as<U: Unit + 'a, const K: u32, const STRIDE: u32>(
        self,
        unit: U,
        table: impl Table<U::Word> + Send + 'a,
    ) -> Boxed<'a> {
        let path = Packed::<U, K, STRIDE>::new(unit, self.position.game());
        Box::new(GravityProver::new(path, table, self))
    }
}
