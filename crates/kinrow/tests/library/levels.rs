use std::collections::HashSet;

use kinrow::bot::{self, LEVELS, Reason, Settings};
use kinrow::{Budget, Position};
use proptest::prelude::*;

use crate::games::{any_game, choose, position, random_game, seeded};

fn can_win_at_once(position: &Position) -> bool {
    position.legal_moves().into_iter().any(|mv| position.after(mv).unwrap().winner().is_some())
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn from_level_four_a_win_is_taken_and_from_eight_one_is_blocked(game in any_game(4..=10, 3..=5), seed: u64) {
        let budget = Budget::unlimited().with_nodes(seed % 3 * 200);
        for position in random_game(game, seed).iter().rev().skip(1).take(4) {
            let wins = can_win_at_once(position);
            let can_block = position.legal_moves().into_iter().any(|mv| !can_win_at_once(&position.after(mv).unwrap()));
            // With gravity a move can open a win, which is another oversight than a missed block.
            let board = position.board();
            let is_threatened = board.playable(position.to_move().other()).any(|cell| board.wins_at(cell, position.to_move().other()));
            for level in 4..=LEVELS {
                let mut bot = bot::by_name(&format!("level:{level}"), &Settings::default().with_seed(seed)).unwrap();
                let after = position.after(bot.choose(position, &budget).unwrap().mv).unwrap();
                prop_assert_eq!(after.winner().is_some(), wins, "level {} {:?}", level, position);
                let must_block = level >= 8 && !wins && is_threatened && can_block;
                prop_assert!(!must_block || !can_win_at_once(&after), "level {} {:?}", level, position);
            }
        }
    }
}

#[test]
fn a_weak_level_overlooks_diagonals_gaps_and_lines_far_from_the_last_move() {
    let blocks = |moves: &str| {
        let position = position("gomoku", moves);
        let has_blocked = |&seed: &u64| {
            choose("level:5", &position, seed).reason.rule_name() == Some("block-win")
        };
        (0..400).filter(has_blocked).count()
    };
    let plain = blocks("h8 g8 i8 a1 j8 a3 k8");
    let diagonal = blocks("h8 g7 i9 a1 j10 a3 k11");
    let gap = blocks("h8 g8 i8 a1 k8 a3 l8");
    let far = blocks("h8 g8 i8 a1 j8 a3 k8 a5 o15");
    for hidden in [diagonal, gap, far] {
        assert!(hidden > 20 && hidden + 20 < plain, "{plain} {diagonal} {gap} {far}");
    }
}

#[test]
fn the_lowest_levels_say_which_rule_they_followed() {
    let position = position("connect4", "4453");
    assert!(matches!(choose("level:1", &position, 0).reason, Reason::Random { .. }));
    assert!(
        (2..=8).all(|level| choose(&format!("level:{level}"), &position, 0)
            .reason
            .rule_name()
            .is_some())
    );
}

#[test]
fn every_level_varies_its_games_with_the_seed_and_repeats_them_with_the_same() {
    for (game, level) in ["connect4", "gomoku"]
        .into_iter()
        .flat_map(|game| (1..=LEVELS).map(move |level| (game, level)))
    {
        let play = |seed| {
            let mut bot =
                bot::by_name(&format!("level:{level}"), &Settings::default().with_seed(seed))
                    .unwrap();
            let mut position = position(game, "");
            for _ in 0..7 {
                let choice = bot.choose(&position, &Budget::unlimited().with_nodes(3000)).unwrap();
                position.play(choice.mv).unwrap();
            }
            position.to_string()
        };
        assert_eq!(play(0), play(0));
        assert!((0..6).map(play).collect::<HashSet<_>>().len() > 1, "{game} level {level}");
    }
}

#[test]
fn there_are_twenty_levels() {
    for name in ["level", "level:0", "level:21", "level:x", "level:-1", "level:3,4"] {
        let error = bot::by_name(name, &Settings::default()).err().unwrap();
        assert!(error.to_string().contains("level:1 to level:20"), "{error}");
    }
}
