//! The bitboard solver for boards with gravity. `docs/solver.md` says why each shortcut is sound.

mod abdada;
mod children;
mod claimeven;
mod columns;
mod guarding;
#[cfg(target_arch = "x86_64")]
mod halves;
mod history;
mod lanes;
mod layout;
mod lines;
mod masks;
mod node;
mod order;
mod search;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
mod simd128;
#[cfg(test)]
mod tests;

use kinrow_rules::GameSpec;

use crate::instructions::{Instructions, Vectors};
use crate::mtd::Prover;
use crate::table::{Table, Tiers, WideTiers};
use lanes::{Lanes, MAX_LANES};
use layout::{Backend, ByteColumns, Packed, Scalar};
pub use order::{FEATURES, OrderWeights, WEIGHTS};
use search::GravityProver;
pub(crate) use search::Root;

/// Whether the board fits `bits`, with a spare bit on each column.
pub(crate) fn fits(game: GameSpec, bits: usize) -> bool {
    game.has_gravity() && game.width() * (game.height() + 1) <= bits
}

type Boxed<'a> = Box<dyn Prover + Send + 'a>;

impl<'a> Root<'a, '_> {
    /// A prover for a game that [`fits`] 64 bits.
    pub fn on_64_bits(self, instructions: Instructions, table: Tiers<'a>) -> Boxed<'a> {
        match instructions.vectors {
            #[cfg(target_arch = "x86_64")]
            Vectors::Avx512(simd) => self.prover_64(layout::Vector(simd), table),
            #[cfg(target_arch = "x86_64")]
            Vectors::Avx2(simd) => self.prover_64(layout::Vector(simd), table),
            #[cfg(target_arch = "aarch64")]
            Vectors::Neon(simd) => self.prover_64(layout::Vector(simd), table),
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            Vectors::Baseline => self.prover_64(simd128::Simd128, table),
            #[cfg(not(all(target_arch = "wasm32", target_feature = "simd128")))]
            Vectors::Baseline => self.prover_64(Scalar::default(), table),
        }
    }

    /// A prover for a game that [`fits`] 128 bits.
    pub fn on_128_bits(self, instructions: Instructions, table: WideTiers<'a>) -> Boxed<'a> {
        #[cfg(target_arch = "x86_64")]
        if let Some(simd) = instructions.avx2() {
            return self.prover_128(halves::WideVector(simd), table);
        }
        #[cfg(not(target_arch = "x86_64"))]
        let _ = instructions;
        self.prover_128(Scalar::default(), table)
    }

    /// A shift of 128 bits is far quicker by a constant, so the usual heights are compiled apart.
    fn prover_128(
        self,
        backend: impl Backend<Word = u128> + 'a,
        table: WideTiers<'a>,
    ) -> Boxed<'a> {
        let game = self.position.game();
        match (game.k(), game.height(), game.width()) {
            (4, ..=7, ..=16) => self.packed_as::<_, 4, 8>(backend, table),
            (4, 8, _) => self.packed_as::<_, 4, 9>(backend, table),
            (5, ..=7, ..=16) => self.packed_as::<_, 5, 8>(backend, table),
            _ => self.packed(backend, table),
        }
    }

    fn prover_64<B: Backend<Word = u64> + 'a>(self, backend: B, table: Tiers<'a>) -> Boxed<'a> {
        let game = self.position.game();
        let size = (game.k(), game.height(), game.width());
        if let (4, ..=7, ..=8) = size {
            return Box::new(GravityProver::new(ByteColumns { backend }, table, self));
        }
        // A constant stride saves a quarter of the time. Narrow backends, such as a browser's, are
        // spared the extra code.
        if const { B::Lanes::COUNT == MAX_LANES } {
            match size {
                (4, ..=5, ..=10) => return self.packed_as::<B, 4, 6>(backend, table),
                (4, 6, _) => return self.packed_as::<B, 4, 7>(backend, table),
                (4, 8, _) => return self.packed_as::<B, 4, 9>(backend, table),
                (4, 9, _) => return self.packed_as::<B, 4, 10>(backend, table),
                _ => {}
            }
        }
        self.packed(backend, table)
    }

    fn packed<B: Backend + 'a>(
        self,
        backend: B,
        table: impl Table<B::Word> + Send + 'a,
    ) -> Boxed<'a> {
        match self.position.game().k() {
            4 => self.packed_as::<B, 4, 0>(backend, table),
            _ => self.packed_as::<B, 0, 0>(backend, table),
        }
    }

    fn packed_as<B: Backend + 'a, const K: u32, const STRIDE: u32>(
        self,
        backend: B,
        table: impl Table<B::Word> + Send + 'a,
    ) -> Boxed<'a> {
        let layout = Packed::<B, K, STRIDE>::new(backend, self.position.game());
        Box::new(GravityProver::new(layout, table, self))
    }
}
