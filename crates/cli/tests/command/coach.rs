//! `kinrow review` and `kinrow puzzles`.

use serde_json::{Value as Json, json as object};

use crate::program::{json, run, text, utf16};

fn column(review: &Json, field: &str) -> Json {
    review["moves"].as_array().unwrap().iter().map(|judged| judged[field].clone()).collect()
}

#[test]
fn a_review_has_the_fields_of_the_interface() {
    let review = json("review tictactoe a1 b1 b2 c1 c3");
    assert_eq!(column(&review, "move"), object!(["a1", "b1", "b2", "c1", "c3"]));
    assert_eq!(column(&review, "before"), object!(["draw", "draw", "win", "loss", "win"]));
    assert_eq!(column(&review, "after"), object!(["draw", "loss", "win", "loss", "win"]));
    assert_eq!(column(&review, "verdict"), object!(["best", "mistake", "best", "good", "best"]));
    assert_eq!(column(&review, "better"), object!([null, "b2", null, "c3", null]));
    assert_eq!(review["moves"][3]["line"], object!(["c1", "c3"]));
    assert_eq!(review["moves"][3]["idea"], "unblocked-line");
    let shares = object!({"decisive": 2, "first": {"kept": 3, "moves": 3}, "second": {"kept": 1, "moves": 2}});
    assert_eq!((&review["summary"], &review["complete"]), (&shares, &object!(true)));
}

#[test]
fn the_text_leads_with_the_deciding_move() {
    let review = text("review connect4 4455336");
    assert!(review.lines().nth(2).unwrap().starts_with("Decided by move 4"), "{review}");
    assert!(review.contains("allows a fork") && review.contains("Second 2 of 3 (67%)"));
}

#[test]
fn a_record_in_any_format_is_reviewed_like_its_moves() {
    let expected = json("review gomoku h8 a1 i8 a2 j8 --nodes 20000");
    let sgf = "(;GM[4]SZ[15];B[hh];W[ao];B[ih];W[an];B[jh])";
    let cut_off = "(;GM[4]SZ[15];B[hh];W[ao];B[ih];W[an];B[jh];W[";
    for file in [sgf.as_bytes().to_vec(), utf16(sgf, u16::to_le_bytes), cut_off.as_bytes().to_vec()]
    {
        let ran = run("review - --game gomoku --nodes 20000 --json", file);
        assert_eq!((ran.status, ran.objects()), (0, vec![expected.clone()]), "{}", ran.stderr);
    }
}

#[test]
fn an_illegal_move_is_named_and_the_other_games_go_on() {
    let ran = run("review connect4 44444441", "");
    assert!(
        ran.status == 2 && ran.stderr.contains("move 7") && ran.stdout.is_empty(),
        "{}",
        ran.stderr
    );
    for line in ["review connect4 - --json", "review - --game connect4 --lines each --json"] {
        let ran = run(line, "445\n44444441\n12\n");
        let [first, bad, last] = &ran.objects()[..] else { panic!("{}", ran.stdout) };
        assert!(ran.status == 2 && bad["error"].as_str().unwrap().contains("move 7"));
        assert_eq!(
            [first, last].map(|it| column(it, "move")),
            [object!(["4", "4", "5"]), object!(["1", "2"])]
        );
    }
    assert!(run("review no-such-file.psq", "").stderr.contains("cannot read"));
    assert_eq!(json("review connect4")["moves"], object!([]));
}

#[test]
fn live_verdicts_come_first_and_the_last_word_on_each_move_holds() {
    let mut lines = run("review gomoku h8 a1 i8 a2 j8 --nodes 50000 --live --json", "").objects();
    let review = lines.pop().unwrap();
    for judged in review["moves"].as_array().unwrap() {
        assert_eq!(lines.iter().rfind(|line| line["number"] == judged["number"]), Some(judged));
    }
}

#[cfg(unix)]
#[test]
fn ctrl_c_prints_what_has_been_found() {
    use std::io::{BufRead, BufReader};
    use std::process::{Command, Stdio};

    let words = ["review", "renju", "h8 i9 g9 i7 i8", "--time", "1h", "--live", "--json"];
    let mut child =
        Command::new(crate::program::PATH).args(words).stdout(Stdio::piped()).spawn().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
    lines.next().unwrap();
    Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]).status().unwrap();
    let review: Json = serde_json::from_str(&lines.last().unwrap()).unwrap();
    assert_eq!((&review["complete"], child.wait().unwrap().code()), (&object!(false), Some(130)));
    assert!(!review["moves"].as_array().unwrap().is_empty());
}

#[test]
fn each_puzzle_has_the_one_answer_that_solve_gives() {
    let from_self_play = run("puzzles connect4 --count 8 --seed 1 --json", "").objects();
    let from_games = run("puzzles connect4 --from - --json", "4455336\n").objects();
    assert!(from_self_play.len() == 8 && !from_games.is_empty());
    for puzzle in from_self_play.iter().chain(&from_games) {
        let solved =
            json(&format!("solve connect4 {} --all", puzzle["position"].as_str().unwrap()));
        let least = i64::from(puzzle["task"] == "win");
        let scores = solved["moves"].as_object().unwrap().iter();
        let answers =
            scores.filter(|(_, score)| score.as_i64() >= Some(least)).map(|(mv, _)| mv.as_str());
        assert_eq!(Vec::from_iter(answers), [puzzle["solution"][0].as_str().unwrap()]);
        assert!(puzzle["theme"].is_string());
    }
}

#[test]
fn too_few_puzzles_are_a_note_and_no_error() {
    let ran = run("puzzles tictactoe:2x2:3", "");
    assert!(ran.status == 0 && ran.stdout.is_empty() && ran.stderr.contains("found 0 positions"));
}
