//! Seeded games and positions for the tests.

use std::ops::RangeInclusive;

use kinrow::bot::{self, Choice, Settings};
use kinrow::{Budget, GameKind, GameSpec, Position};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        max_shrink_iters: 200,
        ..ProptestConfig::default()
    }
}

pub fn position(game: &str, text: &str) -> Position {
    Position::parse(game.parse().unwrap(), text).unwrap()
}

pub fn choose(name: &str, position: &Position, seed: u64) -> Choice {
    let mut bot = bot::by_name(name, &Settings::default().with_seed(seed)).unwrap();
    bot.choose(position, &Budget::unlimited()).unwrap()
}

/// Any kind of game, with sides in `sides` and k in `k`.
pub fn any_game(
    sides: RangeInclusive<usize>,
    k: RangeInclusive<usize>,
) -> impl Strategy<Value = GameSpec> {
    (prop::sample::select(GameKind::ALL), sides.clone(), sides, k).prop_map(
        |(kind, width, height, k)| {
            GameSpec::new(kind, width, height, if kind == GameKind::Renju { 5 } else { k }).unwrap()
        },
    )
}

/// Every position of one random game, from the start to the end.
pub fn random_game(game: GameSpec, seed: u64) -> Vec<Position> {
    let mut random = bot::by_name("random", &Settings::default().with_seed(seed)).unwrap();
    let next = |position: &Position| {
        position.after(random.choose(position, &Budget::unlimited()).ok()?.mv).ok()
    };
    std::iter::successors(Some(Position::new(game)), next).collect()
}

/// A position in play with `free` empty cells, or as few as random moves that win nothing can leave.
pub fn late_position(game: GameSpec, free: usize, seed: u64) -> Position {
    let mut position = Position::new(game);
    let mut state = seed;
    while position.board().free_count() > free {
        let mut children: Vec<Position> =
            position.legal_moves().into_iter().map(|mv| position.after(mv).unwrap()).collect();
        children.retain(|child| !child.is_over());
        // Leaving no win on the board makes for positions that take some searching.
        let has_win = |child: &Position| {
            child
                .board()
                .playable(child.to_move())
                .any(|cell| child.board().wins_at(cell, child.to_move()))
        };
        if !children.iter().all(has_win) {
            children.retain(|child| !has_win(child));
        }
        if children.is_empty() {
            break;
        }
        state = state.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        position = children.swap_remove((state >> 33) as usize % children.len());
    }
    position
}
