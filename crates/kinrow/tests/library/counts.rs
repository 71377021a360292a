use std::collections::HashMap;

use kinrow::{Budget, CountError, GameSpec, Position, count};
use proptest::prelude::*;

use crate::games::{any_game, seeded};

fn plain_counts(game: GameSpec, depth: usize) -> (Vec<u64>, u128) {
    let mut level = HashMap::from([(Position::new(game), 1_u128)]);
    let (mut positions, mut games) = (vec![1], 0);
    for _ in 0..depth.min(game.cell_count()) {
        let mut next = HashMap::new();
        for (position, paths) in level {
            for mv in position.legal_moves() {
                *next.entry(position.after(mv).unwrap()).or_default() += paths;
            }
        }
        level = next;
        positions.push(level.len() as u64);
        games += level
            .iter()
            .filter(|(position, _)| position.is_over())
            .map(|(_, paths)| paths)
            .sum::<u128>();
    }
    (positions, games)
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn counts_equal_a_plain_walk(game in any_game(1..=4, 1..=4), depth in 0..12_usize) {
        let depth = if game.cell_count() > 9 && !game.has_gravity() { depth.min(4) } else { depth };
        let counts = count(game, depth, 1_000_000, &Budget::unlimited()).unwrap();
        prop_assert_eq!((counts.positions, counts.games), plain_counts(game, depth));
    }
}

#[test]
fn the_largest_and_the_thinnest_boards_count_like_the_rest() {
    for (game, depth) in
        [("connect4:26x26", 3), ("connect4:1x26", 26), ("renju:11x1", 11), ("gomoku:26x26:1", 50)]
    {
        let game = game.parse().unwrap();
        let counts = count(game, depth, 10_000_000, &Budget::unlimited()).unwrap();
        assert_eq!((counts.positions, counts.games), plain_counts(game, depth), "{game}");
    }
}

#[test]
fn a_count_that_cannot_finish_says_so() {
    let game = "connect4".parse().unwrap();
    assert!(matches!(
        count(game, 42, 200_000, &Budget::unlimited()),
        Err(CountError::OutOfMemory { .. })
    ));
    let stopped = count(game, 42, 10_000_000, &Budget::unlimited().with_nodes(100)).unwrap();
    assert_eq!((stopped.positions, stopped.finished), (vec![1, 7, 49, 238], false));
}
