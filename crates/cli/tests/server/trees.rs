//! The search viewer's routes.

use std::process::Command;

use serde_json::{Value as Json, json};

use crate::running::{PATH, Server, needs_the_page};

fn command_tree(words: &str) -> Json {
    let mut command = Command::new(PATH);
    let output = command.args(["tree", "--json"]).args(words.split(' ')).output().unwrap();
    serde_json::from_slice(&output.stdout).unwrap()
}

/// The command's nested nodes in the order of the search, each with its parent's place.
fn in_order<'a>(node: &'a Json, parent: usize, all: &mut Vec<(&'a Json, usize)>) {
    let index = all.len();
    all.push((node, parent));
    node["children"].as_array().unwrap().iter().for_each(|child| in_order(child, index, all));
}

#[test]
fn every_node_is_the_one_that_the_command_records() {
    needs_the_page!();
    let server = Server::start();
    for (game, moves, bot) in [
        ("connect4", "3344", "alphabeta:depth=5,order=natural,weights=1/3/9"),
        ("tictactoe", "b2a1c3", "minimax"),
        ("renju", "h8h9", "alphabeta:depth=2"),
    ] {
        let expected = command_tree(&format!("{game} {moves} --bot {bot}"));
        let answer =
            server.ok("POST /api/tree", &json!({ "game": game, "moves": moves, "bot": bot }));
        let (tree, mut nodes) = (&answer["tree"], Vec::new());
        in_order(&expected["tree"], 0, &mut nodes);
        assert_eq!(answer["nodes"], nodes.len());
        let looked_up = |table: &str, place: &Json| {
            place.as_u64().map_or(Json::Null, |place| tree[table][place as usize].clone())
        };
        let value = |place: &Json| match looked_up("scale", place) {
            Json::String(digits) => digits.parse().unwrap(),
            win => win["side"].clone(),
        };
        let (bounds, cutoffs) =
            (tree["bounds"].as_str().unwrap(), tree["cutoffs"].as_array().unwrap());
        for (index, (node, parent)) in nodes.into_iter().enumerate() {
            assert_eq!(tree["parents"][index], parent);
            assert_eq!(looked_up("edges", &tree["moves"][index])["move"], node["move"]);
            for (column, field) in [("values", "value"), ("alphas", "alpha"), ("betas", "beta")] {
                assert_eq!(value(&tree[column][index]), node[field], "{game} {index} {field}");
            }
            let bound = match &bounds[index..=index] {
                ">" => "at-least",
                "<" => "at-most",
                _ => "exact",
            };
            assert_eq!(bound, node["bound"]);
            let cutoff =
                cutoffs.iter().find(|cutoff| cutoff["node"] == index).unwrap_or(&Json::Null);
            assert_eq!(cutoff["limit_ply"], node["cutoff"]["limit_ply"]);
            assert_eq!(
                cutoff["skipped"],
                json!(node["cutoff"]["skipped"].as_array().map(Vec::len))
            );
        }
    }
}

#[test]
fn a_typed_tree_keeps_its_skipped_leaves_and_all_their_digits() {
    needs_the_page!();
    let leaves = "[[9007199254740993,9007199254740994],[9007199254740992,[20,−30]]]";
    let answer = Server::start().ok("POST /api/tree", &json!({ "leaves": leaves }));
    let tree = &answer["tree"];
    assert_eq!(tree["bounds"], "====<=---");
    assert_eq!(tree["scale"][tree["values"][0].as_u64().unwrap() as usize], "9007199254740993");
    assert_eq!(tree["scale"][0], "-30");
}

#[test]
fn counts_are_those_of_the_textbooks() {
    needs_the_page!();
    let server = Server::start();
    let counts = |question| server.ok("POST /api/tree/counts", &question);
    assert_eq!(counts(json!({ "game": "tictactoe", "bot": "alphabeta" }))[0]["nodes"], 549_946);
    assert_eq!(counts(json!({ "game": "connect4", "bot": "minimax:depth=4" }))[0]["nodes"], 2_801);
    assert_eq!(
        counts(json!({ "game": "connect4", "bot": "minimax:depth=9" }))[0]["finished"],
        false
    );

    // With the best moves first, alpha-beta scores 3 + 3 - 1 of these nine leaves.
    let typed = counts(json!({ "leaves": "[[4,1,7],[9,8,6],[5,3,2]]" }));
    assert_eq!(typed[3]["leaves"], "[[6,8,9],[2,3,5],[1,4,7]]");
    assert_eq!([&typed[0]["nodes"], &typed[1]["nodes"], &typed[3]["nodes"]], [13, 13, 4 + 5]);
}

#[test]
fn what_cannot_be_recorded_is_refused_with_its_cause() {
    needs_the_page!();
    let server = Server::start();
    let deep = format!("{}1{}", "[".repeat(101), "]".repeat(101));
    for (question, code, cause) in [
        (json!({ "game": "connect4", "bot": "minimax:depth=7" }), "tree-too-large", "200000 nodes"),
        (json!({ "game": "connect4:26x26:26", "bot": "minimax" }), "tree-too-large", "limit of"),
        (json!({ "game": "connect4", "moves": "1212121" }), "game-over", "over"),
        (json!({ "game": "connect4", "bot": "rules:mine.toml" }), "bad-bot", "no search tree"),
        (json!({}), "missing-game", "game"),
        (json!({ "leaves": "[[1],[]]" }), "bad-leaves", "tree[1]"),
        (json!({ "leaves": deep }), "bad-leaves", "limit of 100"),
        (json!({ "leaves": "[[1,2],3]", "bot": "minimax:depth=1" }), "bad-leaves", "depth=1"),
        (json!({ "leaves": format!("[{}1]", "1,".repeat(10_000)) }), "too-large", "20000 bytes"),
    ] {
        let (_, problem) = server.ask("POST /api/tree", &question);
        assert_eq!(problem["code"], code, "{problem}");
        assert!(problem["error"].as_str().unwrap().contains(cause), "{problem}");
    }
}
