//! The bitboard solver for boards with gravity. `docs/solver.md` says why each shortcut is sound.

mod judge;
mod lanes;
mod lines;
mod path;
mod search;
mod shape;

use fearless_simd::dispatch;
use kinrow_rules::{GameSpec, Position};

use crate::Instructions;
use crate::narrowing::Prover;
use crate::table::{LongTable, Tiers};
use path::{Portable, Vector, Wide};
use search::GravityProver;

/// Whether the game is four in a row on at most 8x7, where each column is one byte of a word.
pub(crate) fn fits_bytes(game: GameSpec) -> bool {
    game.has_gravity() && game.k() == 4 && game.width() <= 8 && game.height() <= 7
}

/// Whether the board fits 128 bits, with a spare bit on each column.
pub(crate) fn fits_wide(game: GameSpec) -> bool {
    game.has_gravity() && game.width() * (game.height() + 1) <= 128
}

/// A prover for a game that [`fits_bytes`].
pub(crate) fn byte_prover<'a>(
    position: &Position,
    instructions: Instructions,
    table: Tiers<'a>,
) -> Box<dyn Prover + 'a> {
    match instructions.vectors {
        Some(level) => dispatch!(level, simd => {
            Box::new(GravityProver::<_, _, 8>::new(Vector(simd), table, position)) as Box<dyn Prover>
        }),
        None => Box::new(GravityProver::<_, _, 8>::new(Portable, table, position)),
    }
}

/// A prover for a game that [`fits_wide`].
pub(crate) fn wide_prover<'a>(position: &Position, table: LongTable<'a>) -> Box<dyn Prover + 'a> {
    let path = Wide::new(position.game());
    Box::new(GravityProver::<_, _, { GameSpec::MAX_SIDE }>::new(path, table, position))
}
