//! The routes that save nothing, held against the command.

use std::process::Command;

use serde_json::{Value as Json, json};

use crate::running::{PATH, Server, needs_the_page};

fn command(line: &str) -> Json {
    let output = Command::new(PATH).args(line.split_whitespace()).arg("--json").output().unwrap();
    serde_json::from_slice(&output.stdout).unwrap()
}

#[test]
fn a_position_is_as_the_command_shows_it() {
    needs_the_page!();
    let server = Server::start();
    for (game, moves) in [
        ("connect4", "111111"),
        ("connect4", "1212121"),
        ("renju", "g8a1i8a3h7a5h9a7"),
        ("tictactoe", "XOX/XOO/OXX"),
    ] {
        let served = server.ok("POST /api/position", &json!({ "game": game, "moves": moves }));
        let shown = command(&format!("show {game} {moves}"));
        let mut legal: Vec<String> = serde_json::from_value(shown["legal"].clone()).unwrap();
        legal.sort();
        assert!(served["legal"].as_object().unwrap().keys().eq(&legal));
        for field in ["to_move", "outcome", "forbidden"] {
            assert_eq!(served[field], shown[field], "{game} {moves}: {field}");
        }
    }
}

#[test]
fn a_link_is_brought_into_one_spelling() {
    needs_the_page!();
    let link = json!({
        "game": " Amoba:5X5:4", "start": "c3 d4", "moves": "1. B2", "bot": "Human", "bot2": "",
        "side": "FIRST", "name": " Ann ", "time": "0.5s",
    });
    let opened = Server::start().ok("POST /api/open", &link);
    let expected = json!({
        "game": "gomoku:5x5:4", "start": "...../...O./..X../...../.....", "bot": "human",
        "bot2": null, "side": "first", "symbol": "black", "name": "Ann", "name2": null,
        "time": "500ms",
    });
    assert_eq!(opened["setup"], expected);
    assert_eq!(opened["position"]["moves"], json!(["b2"]));
}

#[test]
fn the_solvers_view_is_that_of_solve_all() {
    needs_the_page!();
    let (server, moves) = (Server::start(), "44455554221");
    let question = json!({ "game": "connect4", "moves": moves, "bot": "perfect", "time": "30s" });
    let served = server.ok("POST /api/thinking", &question);
    let scores = &command(&format!("solve connect4 {moves} --all"))["moves"];
    assert_eq!(served["moves"].as_array().unwrap().len(), 7);
    for weighed in served["moves"].as_array().unwrap() {
        let score = scores[weighed["move"].as_str().unwrap()].as_i64().unwrap();
        // A score is 22 less the winner's stones at the end. Here First has 6 and Second, to move, 5.
        let (result, stones) = if score > 0 { ("win", 5) } else { ("loss", 6) };
        let moves = 22 - score.abs() - stones;
        assert_eq!(weighed["worth"], json!({ "kind": "proven", "result": result, "moves": moves }));
    }
}

#[test]
fn the_best_of_minimaxs_values_is_the_value_of_its_move() {
    needs_the_page!();
    let server = Server::start();
    for (moves, bot) in [("", "minimax:depth=1"), ("44", "alphabeta:depth=5,weights=1/3/9")] {
        let question = json!({ "game": "connect4", "moves": moves, "bot": bot, "time": "30s" });
        let served = server.ok("POST /api/thinking", &question);
        let scores = served["moves"].as_array().unwrap().iter();
        let best = scores.filter_map(|weighed| weighed["worth"]["score"].as_i64()).max();
        assert_eq!(best, command(&format!("move connect4 {moves} --bot {bot}"))["value"].as_i64());
        assert_eq!(best, server.ok("POST /api/move", &question)["reason"]["score"].as_i64());
    }
}

#[test]
fn searches_queue_up_to_a_limit_and_hold_up_nothing_else() {
    const QUEUE: usize = 256;
    needs_the_page!();
    let data = tempfile::TempDir::new().unwrap();
    let server = Server::on(data.path(), "--port 0 --threads 1");
    let slow = json!({ "game": "gomoku", "bot": "minimax:depth=9", "time": "30s" });
    let quick = json!({ "game": "tictactoe", "bot": "random" });
    let begin = |body: &Json| server.begin("POST /api/move", &[], body.to_string().as_bytes());

    let view = server.begin("POST /api/thinking", &[], slow.to_string().as_bytes());
    server.await_load(1, 0);
    server.ok("POST /api/move", &quick);
    drop(view);
    server.await_load(0, 0);

    let running = begin(&slow);
    server.await_load(1, 0);
    let mut waiting: Vec<_> = (0..QUEUE).map(|_| begin(&quick)).collect();
    server.await_load(1, QUEUE as u64);
    let (status, refusal) = server.ask("POST /api/move", &quick);
    assert_eq!((status, &refusal["code"]), (429, &json!("busy")));
    server.ok("POST /api/position", &quick);
    server.ok("PUT /api/games/a", &quick);

    // Those who hang up leave the queue, and the rest get their turn.
    waiting.truncate(3);
    server.await_load(1, 3);
    drop(running);
    server.await_load(0, 0);
    assert!(waiting.into_iter().all(|request| request.answer().unwrap().status == 200));
}
