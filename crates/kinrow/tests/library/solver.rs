use kinrow::{Budget, GameKind, GameSpec, Instructions, Position, Proven, Solver, Watch};
use proptest::prelude::*;

use crate::games::{any_game, choose, late_position, position, seeded};
use crate::reference::{Exhaustion, alpha_beta_score};

fn gravity(width: usize, height: usize, k: usize) -> GameSpec {
    GameSpec::new(GameKind::Connect4, width, height, k).unwrap()
}

/// Every way of asking must agree with trying every move.
fn check_against_exhaustion(position: &Position) {
    let (mut truth, budget) = (Exhaustion::default(), Budget::unlimited());
    let score = truth.score(position);
    let solutions = Instructions::available()
        .into_iter()
        .map(|set| Solver::new().with_instructions(set).solve(position, &budget));
    let solutions: Vec<_> = solutions.collect();
    assert!(solutions.iter().all(|solution| *solution == solutions[0]), "{position:?}");
    assert_eq!(solutions[0].score(), Some(score), "{position:?}");
    assert_eq!(
        truth.score_of_move(position, solutions[0].best_move().unwrap()),
        score,
        "{position:?}"
    );

    let mut solver = Solver::with_memory(0).unwrap();
    let result = [Proven::Loss, Proven::Draw, Proven::Win][(score.signum() + 1) as usize];
    assert_eq!(solver.solve_weak(position, &budget).result(), Some(result), "{position:?}");
    for (mv, solution) in solver.solve_moves(position, &budget) {
        assert_eq!(
            solution.score(),
            Some(truth.score_of_move(position, mv)),
            "{position:?} {mv:?}"
        );
    }
    for nodes in [0, 3, 20] {
        let partial = Solver::new().solve(position, &budget.clone().with_nodes(nodes));
        assert!(partial.bounds().contains(&score) && partial.nodes() <= nodes, "{position:?}");
        assert!(
            truth.score_of_move(position, partial.best_move().unwrap())
                >= *partial.bounds().start(),
            "{position:?}"
        );
    }

    let mut played = position.clone();
    for mv in choose("perfect", position, 0).line {
        assert_eq!(truth.score_of_move(&played, mv), truth.score(&played), "{played:?}");
        played.play(mv).unwrap();
    }
    let plies = played.played().len() - position.played().len();
    assert!(played.is_over());
    assert_eq!(solutions[0].plies_to_win(), played.winner().map(|_| plies as u32));
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn byte_boards_equal_exhaustion(width in 1..=8_usize, height in 1..=7_usize, free in 1..=16_usize, seed: u64) {
        let position = late_position(gravity(width, height, 4), free, seed);
        prop_assume!(position.board().free_count() <= 16);
        check_against_exhaustion(&position);
    }

    #[test]
    fn other_gravity_boards_equal_exhaustion(width in 1..=13_usize, height in 1..=13_usize, k in 1..=7_usize, seed: u64) {
        let position = late_position(gravity(width, height, k), 12, seed);
        prop_assume!(position.board().free_count() <= 13);
        check_against_exhaustion(&position);
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn small_free_boards_equal_exhaustion(width in 1..=8_usize, height in 1..=8_usize, k in 1..=5_usize, free in 1..=9_usize, seed: u64) {
        let position = late_position(GameSpec::new(GameKind::TicTacToe, width, height, k).unwrap(), free, seed);
        prop_assume!(position.board().free_count() <= 9);
        check_against_exhaustion(&position);
    }

    #[test]
    fn small_boards_of_every_rule_equal_exhaustion(game in any_game(2..=5, 2..=4), seed: u64) {
        let position = late_position(game, 9, seed);
        prop_assume!(position.board().free_count() <= 9);
        check_against_exhaustion(&position);
    }

    #[test]
    fn every_rule_equals_exhaustion(game in any_game(1..=8, 1..=5), seed: u64) {
        let position = late_position(game, 7, seed);
        prop_assume!(position.board().free_count() <= 8);
        check_against_exhaustion(&position);
    }
}

#[test]
fn the_extremes_of_each_layout_equal_exhaustion() {
    for (width, height, k) in [
        (8, 7, 4),
        (10, 5, 4),
        (10, 2, 4),
        (9, 6, 4),
        (7, 8, 4),
        (6, 9, 4),
        (16, 7, 6),
        (16, 7, 5),
        (16, 7, 4),
        (14, 8, 4),
        (17, 6, 4),
        (16, 3, 4),
        (3, 20, 4),
        (26, 1, 3),
        (26, 3, 5),
        (4, 26, 26),
        (1, 26, 1),
        (2, 26, 3),
        (26, 26, 12),
    ] {
        for seed in 0..4 {
            check_against_exhaustion(&late_position(gravity(width, height, k), 9, seed));
        }
    }
}

/// Deep enough for two guards or two odd threats to matter, where exhaustion is too slow.
#[test]
fn pairing_never_changes_a_score_in_longer_games() {
    check_against_alpha_beta(13, 48);
}

#[test]
#[ignore = "slow"]
fn pairing_never_changes_a_score_in_yet_longer_games() {
    check_against_alpha_beta(17, 120);
}

fn check_against_alpha_beta(least_free: usize, seeds: u64) {
    let boards = [
        (7, 6, 4),
        (6, 7, 4),
        (8, 5, 4),
        (5, 7, 4),
        (4, 9, 4),
        (9, 4, 4),
        (9, 6, 4),
        (7, 8, 4),
        (12, 3, 4),
        (3, 9, 3),
        (12, 2, 3),
        (7, 7, 5),
        (8, 8, 4),
        (10, 7, 5),
    ];
    for (width, height, k) in boards {
        let mut solver = Solver::new();
        for seed in 0..seeds {
            let position =
                late_position(gravity(width, height, k), least_free + seed as usize % 4, seed);
            if position.board().free_count() < least_free + 4 {
                let score = solver.solve(&position, &Budget::unlimited()).score();
                assert_eq!(score, Some(alpha_beta_score(&position)), "{position:?}");
            }
        }
    }
}

/// The long searches among these start the threads, and overfill the smallest table.
#[test]
fn threads_and_a_full_table_never_change_a_score() {
    for (width, height, k, free) in [(7, 6, 4, 33), (9, 4, 4, 30), (8, 8, 4, 40), (7, 6, 5, 34)] {
        let mut alone = Solver::new().without_book();
        let mut crews = [(2, 30_000_000), (5, 0)].map(|(threads, bytes)| {
            Solver::with_memory(bytes).unwrap().without_book().with_threads(threads)
        });
        let mut long_searches = 0;
        for seed in 0..100 {
            let position = late_position(gravity(width, height, k), free, seed);
            let expected = alone.solve(&position, &Budget::unlimited());
            long_searches += u32::from(expected.nodes() > 100_000);
            for crew in &mut crews {
                let solution = crew.solve(&position, &Budget::unlimited());
                assert_eq!(solution.score(), expected.score(), "{position:?}");
                let after = position.after(solution.best_move().unwrap()).unwrap();
                let reply = alone.solve(&after, &Budget::unlimited()).score();
                assert_eq!(reply.map(|score| -score), expected.score(), "{position:?}");
            }
            if long_searches == 3 {
                break;
            }
        }
        assert_eq!(long_searches, 3, "{width}x{height}:{k}");
    }
}

#[test]
fn threads_keep_to_a_budget() {
    let (empty, solver) = (position("connect4:8x7", ""), || Solver::new().with_threads(3));
    let by_nodes = Budget::unlimited().with_nodes(300_000);
    assert_eq!(solver().solve(&empty, &by_nodes), Solver::new().solve(&empty, &by_nodes));

    let watch = Watch::new();
    let (told, solution) = std::thread::scope(|scope| {
        let search =
            scope.spawn(|| solver().solve(&empty, &Budget::unlimited().with_watch(&watch)));
        while watch.nodes() < 1_000_000 {
            std::thread::yield_now();
        }
        let told = watch.bounds().unwrap();
        watch.cancel();
        (told, search.join().unwrap())
    });
    // 8x7 is won with a score of 2, in John Tromp's table.
    assert!(told.contains(&2) && *told.end() < 28, "{told:?}");
    assert!(solution.score().is_none() && solution.bounds().contains(&2));
    assert_eq!((watch.nodes(), watch.bounds()), (solution.nodes(), None));
}

/// Too deep for exhaustion. The plain search prunes less than the bitboard's, and takes
/// `standard`, which is the same game where no line is longer than k.
#[test]
fn the_two_searches_without_gravity_agree_in_longer_games() {
    for (width, height, k, free) in [(4, 4, 4, 14), (4, 3, 4, 11), (3, 3, 3, 8), (5, 5, 5, 15)] {
        let [mut fast, mut plain] = [(); 2].map(|()| Solver::new());
        for seed in 0..20 {
            let game = GameSpec::new(GameKind::TicTacToe, width, height, k).unwrap();
            let at = late_position(game, free - seed as usize % 4, seed);
            let twin = position(&format!("standard:{width}x{height}:{k}"), &at.to_string());
            let score = |solver: &mut Solver, at| solver.solve(at, &Budget::unlimited()).score();
            assert_eq!(score(&mut fast, &at), score(&mut plain, &twin), "{at:?}");
        }
    }
}

/// The results are from John Tromp's table, and the usual ones for m,n,k games.
#[test]
fn empty_boards_have_their_published_results_from_one_solver() {
    let mut solver = Solver::new();
    for (game, score) in [
        ("connect4:4x4", 0),
        ("connect4:6x4", -1),
        ("connect4:5x5", 0),
        ("connect4:8x4", -1),
        ("connect4:4x8", 0),
        ("connect4:6x6", -1),
        ("tictactoe", 0),
        ("tictactoe:4x4:4", 0),
        ("tictactoe:4x3:3", 3),
        ("tictactoe:5x5:4", 0),
        ("tictactoe:6x6:5", 0),
        ("standard:5x5:5", 0),
        ("gomoku:9x9:10", 0),
        ("connect4:9x9:10", 0),
    ] {
        let budget = Budget::unlimited().with_nodes(50_000_000);
        assert_eq!(solver.solve(&position(game, ""), &budget).score(), Some(score), "{game}");
    }
    let won = solver.solve_weak(&position("tictactoe:6x5:4", ""), &Budget::unlimited());
    assert_eq!(won.result(), Some(Proven::Win));
}

#[test]
fn a_finished_game_has_the_score_that_it_ended_with() {
    let solution = Solver::new().solve(&position("connect4", "1212121"), &Budget::unlimited());
    assert_eq!(
        (solution.score(), solution.best_move(), solution.plies_to_win()),
        (Some(-18), None, Some(0))
    );
}

#[test]
fn in_caro_closing_the_far_end_parries_a_four() {
    // First wins on either side of its four, unless a stone there closes the other line too.
    let position = position("caro:8x2", "O.XXXX.O/..X.O.O.");
    assert_ne!(Solver::new().solve(&position, &Budget::unlimited()).result(), Some(Proven::Loss));
    check_against_exhaustion(&position);
}

#[test]
fn a_cancelled_solve_proves_nothing() {
    let watch = Watch::new();
    watch.cancel();
    let solution =
        Solver::new().solve(&position("connect4", ""), &Budget::unlimited().with_watch(&watch));
    assert_eq!((solution.result(), solution.score(), solution.nodes()), (None, None, 0));
}

#[test]
fn a_time_limit_is_read_from_the_callers_clock() {
    use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
    use std::time::Duration;
    static READINGS: AtomicU64 = AtomicU64::new(0);
    let budget = Budget::unlimited().with_time_on(Duration::from_secs(10), || {
        Duration::from_secs(READINGS.fetch_add(1, Relaxed))
    });
    let solution = Solver::new().without_book().solve(&position("connect4", ""), &budget);
    assert_eq!(solution.result(), None);
    assert!((1..10_000).contains(&solution.nodes()));
}
