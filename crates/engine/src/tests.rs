//! The engine's own board, held equal to the rules.

use std::sync::atomic::AtomicU64;

use kinrow_rules::{Board, Cell, GameKind, GameSpec, Side};
use kinrow_solver::Instructions;

use crate::board::{PatternBoard, points_in, scramble};
use crate::lines::Point;
use crate::network::{AccumulatorStack, Evaluator, Network, ScoredMoves};
use crate::patterns::FIVE;
use crate::score::{EvalNoise, WIN};
use crate::table::{Entry, Table};

const RULES: [GameKind; 5] =
    [GameKind::Gomoku, GameKind::Standard, GameKind::Renju, GameKind::Caro, GameKind::Caro6];

/// Plays seeded games of stones that crowd together and never make five, and shows `check` each move.
fn each_move(games: u64, mut check: impl FnMut(&PatternBoard, &Board)) {
    for seed in 0..games {
        let draw = |count: u64, among: usize| scramble(seed << 16 | count) as usize % among;
        let (width, height) = (5 + draw(0, 22), 5 + draw(1, 22));
        let game = GameSpec::new(RULES[seed as usize % 5], width, height, 5).unwrap();
        let corner = (draw(2, height - 4), draw(3, width - 4));
        let mut stones = Board::new(game);
        let mut board = PatternBoard::new(&stones, Side::First, [Point::NOWHERE; 2]);
        for count in 2..70 {
            let cell = Cell::new(
                (corner.0 + draw(2 * count, 8)) as u8,
                (corner.1 + draw(2 * count + 1, 8)) as u8,
            );
            let side = board.to_move;
            if stones.can_play(cell, side) && !stones.wins_at(cell, side) {
                // A move that is taken back must leave no trace.
                let other = points_in(&board.empty_rows()).next().unwrap();
                board.play(other);
                board.undo();
                board.play(cell.into());
                stones.set(cell, Some(side));
                check(&board, &stones);
            }
        }
    }
}

fn can_win(stones: &Board, side: Side) -> bool {
    stones.playable(side).any(|cell| stones.wins_at(cell, side))
}

fn with(stones: &Board, cell: Cell, side: Side) -> Board {
    let mut stones = stones.clone();
    stones.set(cell, Some(side));
    stones
}

#[test]
fn fives_and_forbidden_points_are_those_of_the_rules() {
    let (mut fives, mut forbidden) = (0, 0);
    each_move(300, |board, stones| {
        for point in points_in(&board.empty_rows()) {
            for side in Side::BOTH {
                assert_eq!(
                    board.strength(point, side) >= FIVE,
                    stones.wins_at(point.cell(), side),
                    "{stones:?}"
                );
            }
            assert_eq!(
                board.is_legal(point),
                stones.can_play(point.cell(), board.to_move),
                "{stones:?}"
            );
            forbidden += usize::from(!board.is_legal(point));
        }
        assert_eq!(board.five(board.to_move).is_some(), can_win(stones, board.to_move));
        fives += usize::from(board.five(board.to_move).is_some());
    });
    assert!(fives > 100 && forbidden > 20, "{fives} {forbidden}");
}

#[test]
fn every_answer_to_a_four_is_among_the_blocks() {
    let mut far_ends = 0;
    each_move(600, |board, stones| {
        let (me, them) = (board.to_move, board.to_move.other());
        let Some(five) = board.five(them) else { return };
        let stops = |&cell: &Cell| {
            cell == five.cell() || !with(stones, cell, me).wins_at(five.cell(), them)
        };
        let empty = stones.game().cells().filter(|&cell| stones.get(cell).is_none());
        let mut blocks: Vec<Cell> = board.blocks(five, them).map(Point::cell).collect();
        blocks.sort();
        assert_eq!(blocks, empty.filter(stops).collect::<Vec<_>>(), "{stones:?}");
        far_ends += blocks.len() - 1;
    });
    assert!(far_ends > 5, "{far_ends}");
}

#[test]
fn a_move_that_is_no_defence_loses_to_a_four_that_nothing_stops() {
    let mut checked = 0;
    each_move(150, |board, stones| {
        let (me, them) = (board.to_move, board.to_move.other());
        let is_quiet = board.five(me).or(board.five(them)).is_none();
        if !is_quiet || board.winning_cell(them).is_none() || stones.game().cell_count() > 160 {
            return;
        }
        let defences = board.defences();
        for cell in stones
            .playable(me)
            .filter(|cell| defences[usize::from(cell.row)] >> cell.column & 1 == 0)
        {
            let mut after = board.clone();
            after.play(cell.into());
            let four =
                after.winning_cell(them).unwrap_or_else(|| panic!("{stones:?} {cell:?}")).cell();
            let stones = with(stones, cell, me);
            assert!(stones.can_play(four, them));
            let stones = with(&stones, four, them);
            let wins: Vec<Cell> =
                stones.playable(them).filter(|&cell| stones.wins_at(cell, them)).collect();
            let still_wins = |stones: Board| {
                wins.iter().any(|&win| stones.get(win).is_none() && stones.wins_at(win, them))
            };
            assert!(!can_win(&stones, me));
            assert!(
                stones.playable(me).all(|answer| still_wins(with(&stones, answer, me))),
                "{stones:?}"
            );
            checked += 1;
        }
    });
    assert!(checked > 1000, "{checked}");
}

#[test]
fn the_network_updated_from_the_last_stone_answers_as_it_does_from_the_whole_board() {
    let network = Network::of(GameKind::Gomoku);
    let evaluator = |instructions: Instructions| Evaluator {
        network: &network,
        level: instructions.level(),
        noise: EvalNoise::default(),
    };
    let answers = |accumulators: &mut AccumulatorStack, board: &PatternBoard, ply: usize| {
        let ((value, hidden), mut moves) = (accumulators.value(board, ply), ScoredMoves::new());
        accumulators.score_moves(board, &hidden, (&board.empty_rows(), |_| 0), &mut moves);
        (value, moves.all().to_vec(), board.hash)
    };
    for instructions in Instructions::available() {
        let mut accumulators = None;
        each_move(20, |board, stones| {
            let ply = stones.stone_count() - 1;
            if ply == 0 {
                accumulators = Some(AccumulatorStack::new(evaluator(instructions), board));
                return;
            }
            let accumulators = accumulators.as_mut().unwrap();
            accumulators.update(board, ply);
            // A line that is left must leave no trace.
            let mut further = board.clone();
            for (step, point) in points_in(&board.empty_rows()).step_by(7).take(2).enumerate() {
                further.play(point);
                accumulators.update(&further, ply + 1 + step);
            }
            let afresh = PatternBoard::new(stones, board.to_move, board.last_moves());
            let mut portable = AccumulatorStack::new(evaluator(Instructions::PORTABLE), &afresh);
            assert_eq!(answers(accumulators, board, ply), answers(&mut portable, &afresh, 0));
        });
    }
}

#[test]
fn except_in_renju_the_network_answers_the_same_with_the_colours_exchanged() {
    each_move(10, |board, stones| {
        let mut exchanged = Board::new(board.game);
        stones.stones().for_each(|(cell, side)| exchanged.set(cell, Some(side.other())));
        let exchanged = PatternBoard::new(&exchanged, board.to_move.other(), board.last_moves());
        let network = Network::of(board.game.kind());
        let level = Instructions::default().level();
        let evaluator = Evaluator { network: &network, level, noise: EvalNoise::default() };
        let [one, other] = [board, &exchanged].map(|board| {
            let mut accumulators = AccumulatorStack::new(evaluator, board);
            let ((value, hidden), mut moves) = (accumulators.value(board, 0), ScoredMoves::new());
            accumulators.score_moves(board, &hidden, (&board.empty_rows(), |_| 0), &mut moves);
            (value, moves.all().to_vec())
        });
        assert_eq!(one == other, board.game.kind() != GameKind::Renju, "{stones:?}");
    });
}

#[test]
fn an_entry_comes_back_from_the_table_as_it_went_in() {
    let words = [const { AtomicU64::new(0) }; 64];
    let table = Table::new(&words, 255);
    for (score, static_eval) in [(-WIN + 9, 8000), (WIN - 9, -8000), (-1, -1), (0, 0)] {
        let entry = Entry { depth: 5760, ..Entry::unsearched(static_eval) };
        table.store(7, 3, entry.won(Point::at(25, 25), score));
        let found = table.probe(7, 3).unwrap();
        assert_eq!((found.score, found.static_eval, found.depth), (score, static_eval, 5760));
        assert_eq!(found.best, Point::at(25, 25));
        assert!(found.is_lower_bound && !found.is_upper_bound && !found.has_tried_vcf);
    }
}

#[test]
fn a_file_of_another_size_is_no_network() {
    let file = include_bytes!("../data/gomoku.weights");
    assert!(Network::read(file).is_some());
    assert!(Network::read(&file[..file.len() - 4]).is_none());
    assert!(Network::read(&[&file[..], &[0]].concat()).is_none());
    assert!(Network::read(&[&file[..], &[0; 4]].concat()).is_none());
}
