//! Opening files of any format, and exporting in each.

use serde_json::{Value as Json, json};

use crate::running::{Server, needs_the_page};

const ANNOTATED: &str =
    "(;RU[renju]PB[Ada]PW[Bo]RE[W+R]EV[Cup]C[A game.];B[hh]C[Centre.](;W[ig];B[gg])(;W[hg]))";

fn import(server: &Server, query: &str, file: &str) -> Json {
    let kind = [("Content-Type", "application/octet-stream")];
    server
        .begin(&format!("POST /api/import?{query}"), &kind, file.as_bytes())
        .answer()
        .unwrap()
        .json()
}

fn counts(report: &Json) -> [u64; 3] {
    ["read", "added", "failed"].map(|field| report[field].as_u64().unwrap())
}

/// A request to export the file's first game, after `moves`.
fn wish(report: &Json, moves: &str, to: &str) -> Json {
    let mut wish = report["first"]["setup"].clone();
    (wish["id"], wish["moves"], wish["to"]) =
        (report["first"]["id"].clone(), moves.into(), to.into());
    wish
}

#[test]
fn a_file_opened_twice_is_saved_once_in_its_own_order() {
    needs_the_page!();
    let server = Server::start();
    let file: String = (0..150).map(|number| format!("(;PB[{number}];B[hh])")).collect();
    assert_eq!(counts(&import(&server, "", &file)), [150, 150, 0]);
    assert_eq!(counts(&import(&server, "", &file)), [150, 0, 0]);
    let listing = server.get("/api/games?limit=200");
    let names = listing["games"]
        .as_array()
        .unwrap()
        .iter()
        .map(|game| game["setup"]["name"].as_str().unwrap());
    assert!(names.eq((0..150).map(|number| number.to_string())));
}

#[test]
fn all_that_a_file_says_is_kept_through_play_and_every_export() {
    needs_the_page!();
    let server = Server::start();
    let report = import(&server, "name=cup.sgf", ANNOTATED);
    let id = report["first"]["id"].as_str().unwrap();
    let export = |moves, to| {
        server.ok("POST /api/export", &wish(&report, moves, to))["text"]
            .as_str()
            .unwrap()
            .to_owned()
    };
    for to in ["sgf", "json"] {
        let again = import(&server, "", &export("h8", to));
        assert_eq!((counts(&again), &again["first"]), ([1, 0, 0], &report["first"]), "{to}");
    }
    assert_eq!(
        (export("h8", "moves"), export("h8h9", "moves")),
        ("h8i9g9\n".into(), "h8h9\n".into())
    );
    assert_eq!(export("h8", "svg").matches("<circle").count(), 1);

    server.ok(&format!("PUT /api/games/{id}"), &wish(&report, "h8h9a1", ""));
    import(&server, "", ANNOTATED);
    let record = server.ok(&format!("DELETE /api/games/{id}"), &Json::Null);
    assert_eq!(
        (&record["moves"], &record["tree"][0]["comment"]),
        (&json!(["h8", "h9", "a1"]), &json!("Centre."))
    );
    assert_eq!(record["stated"], json!({ "outcome": "second", "cause": "resignation" }));
    assert_eq!(
        (&record["comment"], &record["tags"]),
        (&json!("A game."), &json!({ "Event": "Cup" }))
    );
    server.ok("POST /api/games", &record);
    assert_eq!(server.get(&format!("/api/games/{id}")), record);
}

#[test]
fn the_pages_own_export_keeps_its_bots_and_their_reasons() {
    needs_the_page!();
    let (server, file) = (Server::start(), include_str!("../samples/game-v1.json"));
    assert_eq!(counts(&import(&server, "", file)), [1, 1, 0]);
    assert_eq!(server.get("/api/games/sample"), serde_json::from_str::<Json>(file).unwrap());
}

#[test]
fn a_retry_takes_only_the_games_that_failed() {
    needs_the_page!();
    let (server, file) = (Server::start(), "h8i9\nh8a1i8a2j8a3k8a4m8b1l8b2");
    let report = import(&server, "", file);
    let failure = &report["failures"][0];
    assert_eq!((counts(&report), &report["notes"][0]["code"]), ([1, 1, 1], &json!("assumed-game")));
    assert_eq!(
        (&failure["setting"], &failure["fitting"][0]["name"]),
        (&json!("game"), &json!("standard"))
    );
    assert_eq!(counts(&import(&server, "game=standard&retry=true", file)), [1, 1, 0]);
    assert_eq!(server.get("/api/games")["total"], 2);
}

#[test]
fn what_cannot_be_done_is_refused_and_saves_nothing() {
    needs_the_page!();
    let server = Server::start();
    assert_eq!(import(&server, "", &"1212121\n".repeat(10_001))["code"], "too-many-games");
    assert_eq!(import(&server, "game=chess", "4453")["code"], "unknown-game");
    assert_eq!(import(&server, "", "hello")["failures"][0]["problem"]["code"], "no-game");
    let as_form = server.begin("POST /api/import", &[("Content-Type", "text/plain")], b"4453");
    assert_eq!(as_form.answer().unwrap().status, 415);
    assert_eq!(server.get("/api/games")["total"], 0);
    for (to, code) in [("psq", "set-up-stones"), ("pdf", "bad-field")] {
        let wish = json!({ "game": "tictactoe", "start": "X../.../...", "to": to });
        assert_eq!(server.ask("POST /api/export", &wish).1["code"], code);
    }
}
