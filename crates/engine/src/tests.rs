//! The engine's own board, held equal to the rules.

use kinrow_rules::{Board, Cell, GameKind, GameSpec, Side};
use kinrow_solver::Instructions;

use crate::field::{Field, points_in, scramble};
use crate::inference::Inference;
use crate::lines::Point;
use crate::network::Network;
use crate::rows::{ROWS, half_index, halves_of_row, row_of};
use crate::score::Misjudgement;
use crate::shapes::FIVE;

const RULES: [GameKind; 5] =
    [GameKind::Gomoku, GameKind::Standard, GameKind::Renju, GameKind::Caro, GameKind::Caro6];

/// Plays seeded games of stones that crowd together and never make five, and shows `check` each move.
fn each_move(games: u64, mut check: impl FnMut(&Field, &Board)) {
    for seed in 0..games {
        let draw = |count: u64, among: usize| scramble(seed << 16 | count) as usize % among;
        let (width, height) = (5 + draw(0, 22), 5 + draw(1, 22));
        let game = GameSpec::new(RULES[seed as usize % 5], width, height, 5).unwrap();
        let corner = (draw(2, height - 4), draw(3, width - 4));
        let mut board = Board::new(game);
        let mut field = Field::new(&board, Side::First, [Point::NOWHERE; 2]);
        for count in 2..70 {
            let cell = Cell::new(
                (corner.0 + draw(2 * count, 8)) as u8,
                (corner.1 + draw(2 * count + 1, 8)) as u8,
            );
            let side = field.to_move;
            if board.can_play(cell, side) && !board.wins_at(cell, side) {
                // A move that is taken back must leave no trace.
                let other = points_in(&field.empty_rows()).next().unwrap();
                field.play(other);
                field.undo();
                field.play(cell.into());
                board.set(cell, Some(side));
                check(&field, &board);
            }
        }
    }
}

fn can_win(board: &Board, side: Side) -> bool {
    board.playable(side).any(|cell| board.wins_at(cell, side))
}

fn with(board: &Board, cell: Cell, side: Side) -> Board {
    let mut board = board.clone();
    board.set(cell, Some(side));
    board
}

#[test]
fn fives_and_forbidden_points_are_those_of_the_rules() {
    let (mut fives, mut forbidden) = (0, 0);
    each_move(300, |field, board| {
        for point in points_in(&field.empty_rows()) {
            for side in Side::BOTH {
                assert_eq!(
                    field.strength(point, side) >= FIVE,
                    board.wins_at(point.cell(), side),
                    "{board:?}"
                );
            }
            assert_eq!(
                field.is_legal(point),
                board.can_play(point.cell(), field.to_move),
                "{board:?}"
            );
            forbidden += usize::from(!field.is_legal(point));
        }
        assert_eq!(field.five(field.to_move).is_some(), can_win(board, field.to_move));
        fives += usize::from(field.five(field.to_move).is_some());
    });
    assert!(fives > 100 && forbidden > 20, "{fives} {forbidden}");
}

#[test]
fn every_answer_to_a_four_is_among_the_parries() {
    let mut far_ends = 0;
    each_move(600, |field, board| {
        let (me, them) = (field.to_move, field.to_move.other());
        let Some(five) = field.five(them) else { return };
        let stops =
            |&cell: &Cell| cell == five.cell() || !with(board, cell, me).wins_at(five.cell(), them);
        let empty = board.game().cells().filter(|&cell| board.get(cell).is_none());
        let mut parries: Vec<Cell> = field.parries(five, them).map(Point::cell).collect();
        parries.sort();
        assert_eq!(parries, empty.filter(stops).collect::<Vec<_>>(), "{board:?}");
        far_ends += parries.len() - 1;
    });
    assert!(far_ends > 5, "{far_ends}");
}

#[test]
fn a_move_that_is_no_defence_loses_to_a_four_that_nothing_stops() {
    let mut checked = 0;
    each_move(150, |field, board| {
        let (me, them) = (field.to_move, field.to_move.other());
        let is_quiet = field.five(me).or(field.five(them)).is_none();
        if !is_quiet || field.winning_cell(them).is_none() || board.game().cell_count() > 160 {
            return;
        }
        let defences = field.defences();
        for cell in board
            .playable(me)
            .filter(|cell| defences[usize::from(cell.row)] >> cell.column & 1 == 0)
        {
            let mut after = field.clone();
            after.play(cell.into());
            let four =
                after.winning_cell(them).unwrap_or_else(|| panic!("{board:?} {cell:?}")).cell();
            let board = with(board, cell, me);
            assert!(board.can_play(four, them));
            let board = with(&board, four, them);
            let wins: Vec<Cell> =
                board.playable(them).filter(|&cell| board.wins_at(cell, them)).collect();
            let still_wins = |board: Board| {
                wins.iter().any(|&win| board.get(win).is_none() && board.wins_at(win, them))
            };
            assert!(!can_win(&board, me));
            assert!(
                board.playable(me).all(|answer| still_wins(with(&board, answer, me))),
                "{board:?}"
            );
            checked += 1;
        }
    });
    assert!(checked > 1000, "{checked}");
}

#[test]
fn the_pool_updated_from_the_last_stone_is_the_pool_of_the_whole_board() {
    let network = Network::of(GameKind::Gomoku);
    for instructions in Instructions::available() {
        let inference = Inference {
            network: &network,
            level: instructions.level(),
            misjudgement: Misjudgement::default(),
        };
        let mut pool = Default::default();
        each_move(20, |field, board| {
            if board.stone_count() == 1 {
                pool = Default::default();
            }
            inference.update(field, &mut pool);
            let afresh = Field::new(board, field.to_move, field.last_moves());
            assert_eq!((pool, field.hash), (inference.pool(&afresh), afresh.hash));
        });
    }
}

#[test]
fn a_row_stands_for_its_two_halves() {
    for row in 0..ROWS / 2 {
        let [one, other] = halves_of_row(row).map(|cells| half_index(&cells));
        assert_eq!(row_of(one, other), row);
    }
}

#[test]
fn a_network_reads_back_from_its_file_and_from_no_other() {
    let file = include_bytes!("../data/gomoku.weights");
    assert!(Network::read(file).unwrap().write() == file);
    assert!(Network::read(&file[..file.len() - 4]).is_none());
    assert!(Network::read(&[&file[..], &[0]].concat()).is_none());
}
