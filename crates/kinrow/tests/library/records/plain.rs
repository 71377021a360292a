//! Moves and diagrams with no mark of a format.

use kinrow::record::{Lines, Note, Options, Setting};

use super::*;

/// Two lines of one game, as a mail program would wrap them.
const WRAPPED: &str = "h8 i9 j8 i7 k7 a1 a3 a5 a7 a9 c1 c3 c5 c7 c9\ne1 e3 e5";

#[test]
fn moves_are_read_however_they_are_written() {
    assert_each_tells(
        &Options::default(),
        &[
            ("4453", "connect4 4453$"),
            ("Cup of 2024\n2024-05-01\nRound 3\n\n4, 4, 5, 3\n", "connect4 4453$"),
            ("1. 4 4\n2. 5 3", "connect4 4453$"),
            ("4\n4\n5\n3", "connect4 4453$"),
            ("H8I9H9", "gomoku h8i9h9$"),
            ("2024\nA1 league final\nMoves: h8, i9; h9", "gomoku h8i9h9$"),
            ("1.h8 i9\n\n2.h9 j10 3.\nk11 1-0", "gomoku h8i9h9j10k11$"),
            ("1) h8\n2) i9\n3) h9", "gomoku h8i9h9$"),
            ("1. h8 i9 2. j8 white 3. -- i7", "standard h8i9j8i7$"),
            ("```\nh8 i9 # the usual start\n```", "gomoku h8i9$"),
            ("h8 i9 h9 White resigns", "gomoku h8i9h9$"),
            (WRAPPED, "c9e1e3e5$"),
            ("1212\n121", "connect4 1212121$"),
        ],
    );
    assert_each_tells(&as_game("connect4:12x6"), &[("10 11,2", "connect4:12x6 10,11,2$")]);
    assert_each_tells(&as_game("renju"), &[("0,0, 1,-1, 2,0", "renju h8i9j8$")]);
    assert_each_tells(&as_game("gomoku:20x20"), &[("0,0", "gomoku:20x20 k10$")]);
}

#[test]
fn a_slip_among_moves_is_an_error_and_not_a_title() {
    assert_each_tells(
        &Options::default(),
        &[
            ("h8 i9 zz j10", "move 3: \"zz\" is not a cell"),
            ("h8 i9 h", "move 3: \"h\" is not a cell"),
            ("44x53", "move 3: \"x53\" is not a column"),
            ("4483", "move 3: \"8\" is not a column"),
            ("1. h8 i9\n4. h9 j10", "line 2: move 3: the move number \"4.\""),
            (&WRAPPED.replace("e3", "a1"), "line 2: move 17 (a1)"),
            ("X.O/.Y./...", "row 2 of the diagram holds 'Y'"),
        ],
    );
    assert_each_tells(&as_game("gomoku"), &[("0,0, 1", "move 2: a move is a cell")]);
}

#[test]
fn what_cannot_be_told_names_the_option_that_settles_it() {
    for (text, setting) in [
        ("a1 b2 c3", Setting::Game),
        ("h8 t19", Setting::Game),
        ("0,0, 1,-1", Setting::Game),
        ("X..../...../...../...../.....", Setting::Game),
        ("4453\n1122", Setting::Lines),
        ("h8 i9\nc4 d5", Setting::Lines),
    ] {
        assert_eq!(
            games(text, &Options::default()).remove(0).unwrap_err().setting,
            Some(setting),
            "{text}"
        );
    }
    let read = |lines| {
        told("1. 4453\n2. 1122".replace(". ", ".").as_str(), &Options::default().with_lines(lines))
    };
    assert_eq!(read(Lines::Each), ["connect4 4453", "connect4 1122"]);
    assert_eq!(
        told("4453\n1122", &Options::default().with_lines(Lines::Joined)),
        ["connect4 44531122"]
    );
}

#[test]
fn several_games_are_told_apart_by_numbering_results_and_legality() {
    let other = WRAPPED.replace("i9", "i10");
    for (text, count) in [
        ("h8i9\nh8h9\n\nh8j10", 3),
        ("4453\n1212121", 2),
        ("1. h8 i9\n2. c4\nGame 2\n1. d5 e6\n2. f7", 2),
        ("h8 i9 1-0\nc4 d5 0-1", 2),
        (&format!("{WRAPPED}\n\n{other}"), 2),
        ("X../.../...\n\n...\n.X.\n...\n\n...\n.X.\nO..\n", 3),
    ] {
        let read = games(text, &Options::default());
        assert!(read.len() == count && read.iter().all(Result::is_ok), "{text}: {read:?}");
    }
}

#[test]
fn diagrams_come_on_one_line_or_several() {
    assert_each_tells(
        &Options::default(),
        &[
            ("x../.o./..x", "tictactoe X../.O./..X$"),
            ("X../.O./..X\tSecond (O) to move.", "tictactoe X../.O./..X$"),
            ("Puzzle 3\nX..\n\n.O.\n\n..X\n", "tictactoe X../.O./..X$"),
            (SHOWN, "tictactoe X../.O./..X$"),
            (&format!("1 2 3 4 5 6 7\n{}. . . X . . .", ". . . . . . .\n".repeat(5)), "/...X...$"),
        ],
    );
    assert_each_tells(&as_game("connect4"), &[("..../.X..", "connect4:4x2 ..../.X..$")]);
}

#[test]
fn titles_pass_in_silence_and_other_text_gets_a_note() {
    assert_eq!(game(format!("A title\n{SHOWN}")).notes, []);
    assert_eq!(game("A title\n4453").notes, []);
    assert!(
        matches!(&game("4453\n\nWell played").notes[..], [Note::TextSkipped { line: 3, text, .. }] if text == "Well played")
    );
    assert!(matches!(game("h8").notes[..], [Note::AssumedGame(_)]));
}

#[test]
fn the_score_in_a_line_of_pascal_pons_is_no_move() {
    let options = kinrow::record::Options::default().with_lines(kinrow::record::Lines::Each);
    let games = kinrow::record::read(b"32164625 11\n4453 -2\n44 0\n", &options);
    let moves: Vec<String> = games.map(|game| game.unwrap().position().to_string()).collect();
    assert_eq!(moves, ["32164625", "4453", "44"]);
}
