//! The tree search, with the engine's network in the teacher's place and the engine as the judge.

use kinrow_engine::{Engine, Score, TacticalBoard};
use kinrow_rules::{Board, Cell, GameSpec, Move, Position, Side};
use kinrow_solver::{Budget, Meter};
use rand::SeedableRng;
use rand_pcg::Pcg64Mcg;

use crate::games::{Finding, Game};
use crate::root::Root;
use crate::samples::{POLICY_MOVES, TARGET_LENGTH, index_of, write_record};
use crate::tree::{Leaf, Tree};
use crate::{Actor, Samples, record_length, scattered};

fn position_of(game: GameSpec, record: &[i16]) -> Position {
    let mover = Side::BOTH[record[game.cell_count() + 1] as usize];
    let mut board = Board::new(game);
    for (cell, bits) in game.cells().zip(record) {
        board.set(cell, [None, Some(mover), Some(mover.other())][(bits & 3) as usize]);
    }
    Position::from_board(board).unwrap()
}

/// The share of each of `moves`, and the value.
fn opinion(engine: &Engine, board: &TacticalBoard, moves: &[Cell]) -> (Vec<(Cell, f32)>, f32) {
    let mut record = vec![0; record_length(board.game())];
    write_record(board, moves, &mut record);
    opinion_of(engine, board.game(), &record)
}

fn opinion_of(engine: &Engine, game: GameSpec, record: &[i16]) -> (Vec<(Cell, f32)>, f32) {
    let position = position_of(game, record);
    let mut rated = engine.policy(&position);
    rated.retain(|&(cell, _)| record[index_of(game, cell)] & 4 != 0);
    let weight = |logit: i32| ((logit - rated[0].1) as f32 / 256.0).exp();
    let total: f32 = rated.iter().map(|&(_, logit)| weight(logit)).sum();
    let shares = rated.iter().map(|&(cell, logit)| (cell, weight(logit) / total)).collect();
    (shares, Score::Estimate(engine.static_eval(&position)).expectation())
}

fn searched(
    engine: &Engine,
    board: &mut TacticalBoard,
    moves: &mut Vec<Cell>,
    dice: &mut Pcg64Mcg,
) -> Cell {
    let (mut tree, mut root) = (Tree::default(), Root::default());
    let (priors, value) = opinion(engine, board, moves);
    root.start(&mut tree, &priors, value, dice);
    for step in 0..64 {
        let Some(edge) = root.next(&tree, step as f32 / 64.0) else { break };
        if tree.descend(edge, board, moves) == Leaf::Open {
            let (mut priors, value) = opinion(engine, board, moves);
            tree.expand(&mut priors, value, board);
        }
    }
    root.choose(&tree).policy.first().map_or(priors[0].0, |best| best.0)
}

#[test]
fn the_policy_that_a_search_teaches_beats_the_policy_that_it_started_from() {
    let (engine, game) = (Engine::up_to(1 << 20), "gomoku:12x12".parse().unwrap());
    let (mut dice, mut moves, mut points) = (Pcg64Mcg::seed_from_u64(1), Vec::new(), 0.0);
    for _ in 0..20 {
        let opening = scattered(game, &mut dice);
        for searcher in Side::BOTH {
            let mut board = TacticalBoard::new(game);
            opening.played().iter().for_each(|&cell| board.play(cell));
            points += loop {
                let is_searcher = board.to_move() == searcher;
                let cell = match board.settle(&mut moves) {
                    Some(score) => break if is_searcher { score } else { 1.0 - score },
                    None if is_searcher => searched(&engine, &mut board, &mut moves, &mut dice),
                    None => opinion(&engine, &board, &moves).0[0].0,
                };
                board.play(cell);
            };
        }
    }
    println!("{points}");
    assert!(points >= 26.0, "{points} of 40");
}

#[test]
fn an_actors_targets_are_legal_moves_and_values_for_the_mover() {
    let mut engine = Engine::up_to(1 << 20);
    let game: GameSpec = "renju:11x11".parse().unwrap();
    let (mut actor, mut record) = (Actor::new(game, 16, 1), vec![0; record_length(game)]);
    while actor.results.len() < 48 {
        actor.ask(&mut record);
        let ((priors, value), mut answer) = (opinion_of(&engine, game, &record), [0.0; 122]);
        priors.iter().for_each(|&(cell, share)| answer[index_of(game, cell)] = share);
        answer[121] = value;
        actor.answer(&answer);
    }
    let (Samples { records, targets }, mut winners_values) = (&actor.samples, Vec::new());
    for (record, target) in records.chunks(record.len()).zip(targets.chunks(TARGET_LENGTH)) {
        let position = position_of(game, record);
        let (cells, shares) = target[1..].split_at(POLICY_MOVES);
        assert!(shares.iter().sum::<f32>() < 1.001);
        for (&cell, _) in cells.iter().zip(shares).filter(|(_, share)| **share > 0.0) {
            let cell = game.cells().nth(cell as usize).unwrap();
            assert!(position.check(Move::Cell(cell)).is_ok());
        }
        let mut meter = Meter::start(&Budget::unlimited().with_nodes(300));
        match engine.think(&position, &mut meter).unwrap().lines[0].score {
            Score::Win(_) => winners_values.push(target[0]),
            Score::Loss(_) => winners_values.push(1.0 - target[0]),
            _ => {}
        }
    }
    let count = winners_values.len() as f32;
    assert!(count > 5.0 && winners_values.iter().sum::<f32>() > 0.8 * count, "{winners_values:?}");
}

#[test]
fn a_sample_of_an_engines_game_has_the_position_before_the_move_and_the_movers_value() {
    let spec: GameSpec = "gomoku".parse().unwrap();
    let cell = |name: &str| match spec.parse_move(name) {
        Ok(Move::Cell(cell)) => cell,
        _ => panic!("{name}"),
    };
    let findings =
        [("i9", -200), ("j8", 200)].map(|(best, score)| Finding { best: cell(best), score });
    let played = ["h8", "i9", "a1"].map(cell).to_vec();
    let samples = Samples::of_game(&Game { spec, played, findings: findings.to_vec() });
    let (record, target) =
        (&samples.records[record_length(spec)..], &samples.targets[TARGET_LENGTH..]);
    assert_eq!(position_of(spec, record).board(), Position::parse(spec, "h8i9").unwrap().board());
    assert_eq!(target[1] as usize, index_of(spec, cell("j8")));
    assert!((target[0] - 0.731).abs() < 0.001 && (samples.targets[0] - 0.269).abs() < 0.001);
}
