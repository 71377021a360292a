use kinrow::bot::{self, Bot, BotError, Reason, Settings};
use kinrow::{Budget, Position, Proven, Side, Solver};
use proptest::prelude::*;

use crate::games::{any_game, choose, late_position, position, random_game, seeded};
use crate::reference::{Exhaustion, Plain};

const BOTS: [&str; 14] = [
    "level:2",
    "level:8",
    "level:11",
    "level:20",
    "best:lines=3",
    "random",
    "maps",
    "minimax:depth=2",
    "alphabeta:depth=5",
    "rules:classic",
    "rules:sharp",
    "rules:lookahead",
    "perfect",
    "best",
];

fn make(name: &str, seed: u64) -> Box<dyn Bot> {
    bot::by_name(name, &Settings::default().with_seed(seed)).unwrap()
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn every_bot_plays_legally_and_repeatably_on_any_budget(game in any_game(1..=26, 1..=7), nodes in prop::sample::select(&[0, 1, 40, 3000][..]), seed: u64) {
        let (mut history, budget) = (random_game(game, seed), Budget::unlimited().with_nodes(nodes));
        let end = history.pop().unwrap();
        for name in BOTS {
            for position in [&history[seed as usize % history.len()], &history[history.len() - 1]] {
                let choice = make(name, seed).choose(position, &budget).unwrap();
                prop_assert_eq!(&make(name, seed).choose(position, &budget).unwrap(), &choice);
                prop_assert_eq!(choice.line[0], choice.mv);
                prop_assert!(choice.line.iter().try_fold(position.clone(), |position, &mv| position.after(mv)).is_ok());
                prop_assert!(choice.nodes <= nodes.max(1));
                prop_assert!(choice.explain(position).contains(&game.format_move(choice.mv)));
            }
            prop_assert_eq!(make(name, seed).choose(&end, &budget), Err(BotError::GameOver));
        }
    }

    #[test]
    fn maps_takes_its_best_cell_unless_the_dangerous_one_is_higher(game in any_game(2..=8, 3..=6), seed: u64) {
        let mut bot = make("maps", seed);
        // The same bot follows two games, so it must notice that the second is not the first going on.
        for position in [random_game(game, seed), random_game(game, !seed)].concat().iter().filter(|position| !position.is_over()) {
            let cells: Vec<_> = position.legal_moves().into_iter().map(|mv| position.check(mv).unwrap()).collect();
            let maps = [position.to_move(), position.to_move().other()].map(|side| Plain::of(position).map(side));
            let at = |map: usize, cell: &kinrow::Cell| maps[map][usize::from(cell.row)][usize::from(cell.column)];
            let [best, dangerous] = [0, 1].map(|map| cells.iter().map(|cell| at(map, cell)).max().unwrap());
            let played = position.check(bot.choose(position, &Budget::unlimited()).unwrap().mv).unwrap();
            prop_assert_eq!(at(usize::from(dangerous > best), &played), best.max(dangerous));
        }
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn whatever_a_bot_calls_proven_is_true_and_its_move_keeps_it(game in any_game(3..=8, 3..=5), seed: u64) {
        let position = late_position(game, if game.has_gravity() { 13 } else { 8 }, seed);
        prop_assume!(position.board().free_count() <= if game.has_gravity() { 13 } else { 8 });
        let mut truth = Exhaustion::default();
        for (name, nodes) in ["best", "perfect", "alphabeta"].into_iter().flat_map(|name| [8, 30, 100, 400, 100_000].map(|nodes| (name, nodes))) {
            let choice = make(name, 0).choose(&position, &Budget::unlimited().with_nodes(nodes)).unwrap();
            let kept = truth.score_of_move(&position, choice.mv).signum();
            if let Some(proven) = choice.proven {
                prop_assert_eq!([truth.score(&position).signum(), kept], [proven as i32 - 1; 2], "{} {:?}", name, position);
            }
            prop_assert!(choice.reason != Reason::SafeDraw || kept >= 0);
            for other in position.legal_moves().into_iter().filter(|&other| other != choice.mv) {
                prop_assert!(choice.reason != Reason::OnlyMove || truth.score_of_move(&position, other) < 0);
            }
        }
    }
}

#[test]
fn two_random_players_get_the_published_shares_of_tic_tac_toe() {
    const GAMES: u64 = 40_000;
    let mut wins = [0; 3];
    for seed in 0..GAMES {
        let end = random_game("tictactoe".parse().unwrap(), seed).pop().unwrap();
        wins[end.winner().map_or(2, |side| side as usize)] += 1;
    }
    for (wins, share) in wins.into_iter().zip([737.0 / 1260.0, 121.0 / 420.0, 8.0 / 63.0]) {
        // Four standard errors.
        assert!((f64::from(wins) / GAMES as f64 - share).abs() < 0.01, "{wins} against {share}");
    }
}

/// Plays every possible sequence of replies, and counts the games.
fn never_loses(bot: &mut dyn Bot, side: Side, position: &Position) -> u32 {
    assert_ne!(position.winner(), Some(side.other()), "{position:?}");
    let moves = match position.to_move() {
        _ if position.is_over() => return 1,
        mover if mover == side => vec![bot.choose(position, &Budget::unlimited()).unwrap().mv],
        _ => position.legal_moves(),
    };
    moves.into_iter().map(|mv| never_loses(bot, side, &position.after(mv).unwrap())).sum()
}

#[test]
fn perfect_is_unbeaten_at_tic_tac_toe() {
    for side in Side::BOTH {
        assert!(never_loses(&mut *make("perfect", 0), side, &position("tictactoe", "")) > 50);
    }
}

#[test]
fn out_of_budget_perfect_plays_the_move_of_best_and_says_so() {
    let (start, budget) = (position("connect4:7x7", ""), Budget::unlimited().with_nodes(20_000));
    let choice = make("perfect", 0).choose(&start, &budget).unwrap();
    assert_eq!(
        (choice.mv, choice.proven),
        (make("best", 0).choose(&start, &budget).unwrap().mv, None)
    );
    assert!(choice.explain(&start).contains("out of time"));
}

#[test]
fn perfect_opens_connect_four_from_the_book() {
    let start = position("connect4", "");
    let choice = make("perfect", 0).choose(&start, &Budget::unlimited().with_nodes(20)).unwrap();
    assert_eq!(
        (start.game().format_move(choice.mv), choice.proven),
        ("4".into(), Some(Proven::Win))
    );
}

#[test]
fn best_proves_a_win_by_fours_on_a_large_board() {
    let mut position =
        position("gomoku", "c3 b3 d3 f7 e3 o1 f4 o3 f5 o5 g5 o7 h5 o9 g8 o11 g7 a15");
    let choice = make("best", 0).choose(&position, &Budget::unlimited().with_nodes(2_000)).unwrap();
    assert_eq!(choice.proven, Some(Proven::Win));
    position.play(choice.mv).unwrap();
    assert_eq!(
        Solver::new().solve_weak(&position, &Budget::unlimited().with_nodes(5_000_000)).result(),
        Some(Proven::Loss)
    );
}

#[test]
fn a_hopeless_search_is_refused_with_a_depth_that_would_do() {
    for (name, game) in [
        ("minimax", "connect4"),
        ("alphabeta", "gomoku:26x26"),
        ("alphabeta", "tictactoe:4x4:4"),
        ("minimax:depth=30", "connect4"),
    ] {
        let start = position(game, "");
        let Err(BotError::Hopeless { algorithm, suggested_depth, .. }) =
            make(name, 0).choose(&start, &Budget::unlimited())
        else {
            panic!("{name} took on {game}")
        };
        assert!(
            choose(&format!("{}:depth={suggested_depth}", algorithm.name()), &start, 0).nodes
                < 10_000_000
        );
    }
    assert_eq!(choose("alphabeta", &position("connect4:4x4", ""), 0).proven, Some(Proven::Draw));
}

#[test]
fn a_deep_search_that_is_stopped_still_blocks_a_line() {
    let position = position("connect4", "71727");
    let choice = make("minimax:depth=20", 0)
        .choose(&position, &Budget::unlimited().with_nodes(10_000))
        .unwrap();
    assert_eq!(choice.mv, kinrow::Move::Column(6));
}
