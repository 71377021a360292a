use kinrow::{
    Cell, Forbidden, GameKind, GameSpec, IllegalMove, Maps, Move, Outcome, Position, Side, Weights,
};
use proptest::prelude::*;

use crate::games::{any_game, position, random_game, seeded};
use crate::reference::Plain;

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn outcomes_moves_and_window_scores_follow_their_definitions(game in any_game(1..=9, 1..=6), seed: u64) {
        for position in random_game(game, seed) {
            let plain = Plain::of(&position);
            prop_assert_eq!(position.outcome(), plain.outcome(), "{:?}", position);
            let in_play = !position.is_over();
            prop_assert_eq!(position.legal_moves(), if in_play { plain.moves() } else { Vec::new() });
            prop_assert_eq!(position.window_score(&Weights::default()), in_play.then(|| plain.window_score()));
            prop_assert_eq!(position.winning_line().is_some_and(|line| line.len() >= game.k()), position.winner().is_some());
        }
    }

    #[test]
    fn undo_restores_everything_and_after_changes_nothing(game in any_game(1..=26, 1..=7), seed: u64) {
        let mut history = random_game(game, seed);
        let mut position = history.pop().unwrap();
        prop_assert_eq!(&position.start(), &history[0]);
        for before in history.into_iter().rev() {
            let later = position.clone();
            let mv = position.undo().unwrap();
            prop_assert_eq!(position.after(mv).unwrap(), later);
            prop_assert_eq!(&position, &before);
            prop_assert_eq!((position.played(), position.outcome()), (before.played(), None));
            prop_assert_eq!(position.legal_moves(), before.legal_moves());
        }
        prop_assert_eq!(position.undo(), None);
    }

    #[test]
    fn maps_kept_from_the_last_stone_equal_maps_made_afresh(game in any_game(1..=10, 2..=9), seed: u64) {
        let history = random_game(game, seed);
        let mut maps = Maps::new(history[0].board());
        for position in &history[1..] {
            maps.update(position.board(), *position.played().last().unwrap());
            prop_assert_eq!(&maps, &Maps::new(position.board()));
            prop_assert_eq!(Side::BOTH.map(|side| maps.grid(side)), Side::BOTH.map(|side| Plain::of(position).map(side)));
        }
        for pair in history.windows(2).rev() {
            maps.update(pair[0].board(), *pair[1].played().last().unwrap());
            prop_assert_eq!(&maps, &Maps::new(pair[0].board()));
        }
    }

    /// Second's stones stay in the bottom rows, so First's crowd together and false threes are common.
    #[test]
    fn forbidden_points_follow_their_definition_on_crowded_boards(picks in prop::collection::vec(0..81_u8, 30)) {
        let mut position = position("renju:11x20", "");
        let mut replies = position.game().cells().filter(|cell| cell.row >= 12 && (cell.column + 2 * cell.row) % 5 != 0);
        for pick in picks {
            let Ok(mut next) = position.after(Move::Cell(Cell::new(1 + pick / 9, 1 + pick % 9))) else { continue };
            if next.play(Move::Cell(replies.next().unwrap())).is_ok() {
                position = next;
            }
        }
        let plain = Plain::of(&position);
        for cell in position.game().cells().filter(|&cell| position.board().get(cell).is_none()) {
            prop_assert_eq!(position.board().forbidden(cell), plain.forbidden((cell.row.into(), cell.column.into())), "{:?} {:?}", position, cell);
        }
    }
}

#[test]
fn a_line_made_on_the_last_empty_cell_is_a_win_not_a_draw() {
    assert_eq!(
        position("tictactoe", "a3 b3 c3 a2 b2 c2 b1 a1 c1").outcome(),
        Some(Outcome::Win(Side::First))
    );
}

#[test]
fn each_rule_has_its_own_view_of_six_in_a_row_and_of_a_blocked_five() {
    let six = "a1 a3 b1 c3 c1 e3 e1 g3 f1 i3 d1";
    let blocked = "b1 a1 c1 g1 d1 e3 e1 g3 f1";
    let at_the_edge = "a1 f1 b1 c3 c1 e3 d1 g3 e1";
    let wins =
        |game| [six, blocked, at_the_edge].map(|moves| position(game, moves).winner().is_some());
    assert_eq!(wins("gomoku"), [true, true, true]);
    assert_eq!(wins("standard"), [false, true, true]);
    assert_eq!(wins("caro"), [false, false, true]);
    assert_eq!(wins("caro6"), [true, false, true]);
    assert_eq!(
        position("renju", "o15 a1 a3 b1 c3 c1 e3 e1 g5 f1 i3 d1").winner(),
        Some(Side::Second)
    );
}

#[test]
fn a_side_whose_only_cell_is_forbidden_draws() {
    let stuck = position("renju:11x1", "b1 a1 c1 h1 d1 i1 f1 j1 g1 k1");
    assert_eq!(stuck.forbidden_points(), [(Cell::new(0, 4), Forbidden::Overline)]);
    assert!(stuck.is_draw());
    assert!(position("renju:11x1", &stuck.board().to_string()).is_draw());
}

#[test]
fn an_illegal_move_names_its_fault_and_changes_nothing() {
    let cell = |row, column| Move::Cell(Cell::new(row, column));
    for (game, moves, mv, fault) in [
        ("connect4", "111111", Move::Column(0), IllegalMove::ColumnFull),
        ("connect4", "", Move::Column(200), IllegalMove::OffBoard),
        ("connect4", "", cell(5, 0), IllegalMove::WrongKind),
        ("connect4", "1212121", Move::Column(3), IllegalMove::GameOver),
        ("tictactoe", "", Move::Column(0), IllegalMove::WrongKind),
        ("tictactoe", "b2", cell(1, 1), IllegalMove::Occupied),
        ("tictactoe", "", cell(255, 255), IllegalMove::OffBoard),
        (
            "renju",
            "h7 a1 h6 a3 g8 a5 f8 a7",
            cell(7, 7),
            IllegalMove::Forbidden(Forbidden::DoubleThree),
        ),
    ] {
        let mut tried = position(game, moves);
        assert_eq!(tried.play(mv), Err(fault));
        assert_eq!(tried, position(game, moves));
    }
}

#[test]
fn connect_four_has_69_windows() {
    let game = GameSpec::from(GameKind::Connect4);
    // A lone stone scores 1 for each window through it, and each window has four cells.
    let alone = |cell| {
        let mut board = kinrow::Board::new(GameSpec::new(GameKind::TicTacToe, 7, 6, 4).unwrap());
        board.set(cell, Some(Side::First));
        Position::from_board(board).unwrap().window_score(&Weights::default()).unwrap()
    };
    assert_eq!(game.cells().map(alone).sum::<i64>(), 69 * 4);
}

#[test]
fn the_longest_window_outgrows_32_bits() {
    let moves: String =
        ('a'..='y').map(|column| format!("{column}1 {column}{} ", 10 + column as u8 % 2)).collect();
    let position = position("gomoku:26x26:26", &moves);
    let score = position.window_score(&Weights::default()).unwrap();
    assert!(score > i64::from(u32::MAX));
    assert_eq!(score, Plain::of(&position).window_score());
}
