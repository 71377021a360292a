//! The rule builder's routes.

use std::fs;
use std::process::Command;

use kinrow::chain::Chain;
use kinrow::search::{Algorithm, MoveOrder, ScoredPosition, Search, Value};
use kinrow::{Budget, Position, Proven, Solver, Weights};
use serde_json::{Value as Json, json};
use tempfile::TempDir;

use crate::running::{PATH, Server, needs_the_page};

const CLASSIC: &str = "complete-run,block-run,extend-open-run,block-open-run,near-last";

fn chain(links: &str) -> Json {
    let link = |name: &str| json!({ "name": name, "pattern": name.contains('*').then_some(name) });
    json!({ "name": "mine", "rules": links.split(',').map(link).collect::<Vec<_>>() })
}

fn import(server: &Server, file: &[u8]) -> Json {
    let kind = [("Content-Type", "application/octet-stream")];
    server.begin("POST /api/chain/import", &kind, file).answer().unwrap().json()
}

/// The last answer, and every lost game.
fn measure(server: &Server, links: &str, game: &str, count: usize) -> (Json, Vec<Json>) {
    let (mut pairs, mut lost, mut answer) = (Vec::new(), Vec::new(), Json::Null);
    for _ in 0..count {
        let question = json!({ "chain": chain(links), "game": game, "pairs": pairs });
        answer = server.ok("POST /api/chain/measure", &question);
        pairs.push(answer["pair"].clone());
        lost.extend_from_slice(answer["lost"].as_array().unwrap());
    }
    (answer, lost)
}

fn fault(server: &Server, links: &str, lost: &Json) -> Json {
    let mut question = lost.clone();
    question["chain"] = chain(links);
    server.ok("POST /api/chain/fault", &question)
}

#[test]
fn an_exported_chain_plays_in_the_command_and_opens_again() {
    needs_the_page!();
    let server = Server::start();
    let mut mine = chain("win,_O*OO_,random");
    mine["name"] = "../Ödön's \"best\" \\ 😀".into();
    mine["rules"][1]["name"] = "close \"the\" gap # now".into();
    let file = server.ok("POST /api/chain/export", &mine);
    assert_eq!(file["name"], "ödön-s-best.toml");

    let (folder, text) = (TempDir::new().unwrap(), file["text"].as_str().unwrap());
    fs::write(folder.path().join("mine.toml"), text).unwrap();
    let words = "move gomoku e8,a1,g8,a3,h8 --bot rules:mine.toml --json".split(' ');
    let output = Command::new(PATH).args(words).current_dir(&folder).output().unwrap();
    let answer: Json = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!((&answer["move"], &answer["rule"]), (&json!("f8"), &mine["rules"][1]["name"]));

    let windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let wide: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [text.as_bytes(), windows.as_bytes(), &wide] {
        assert_eq!(import(&server, bytes), mine);
    }
    let faulty = import(&server, b"rules = [\n\"win\",\n\"wim\"]");
    assert!(faulty["error"].as_str().unwrap().starts_with("line 3: unknown rule"), "{faulty}");
}

#[test]
fn saved_chains_outlast_the_server() {
    needs_the_page!();
    let data = TempDir::new().unwrap();
    let server = Server::on(data.path(), "--port 0");
    for (id, links) in [("a", "random"), ("b", "random"), ("c", "lookahead"), ("a", "X*X,random")] {
        server.ok(&format!("PUT /api/chains/{id}"), &chain(links));
    }
    server.ok("DELETE /api/chains/b", &Json::Null);
    assert_eq!(server.ask("PUT /api/chains/c", &chain("win")).0, 400);
    drop(server);
    assert_eq!(
        Server::on(data.path(), "--port 0").get("/api/chains")["saved"],
        json!([{ "id": "a", "chain": chain("X*X,random") }, { "id": "c", "chain": chain("lookahead") }])
    );
}

#[test]
fn a_saved_chain_of_a_later_version_hides_no_other() {
    needs_the_page!();
    let data = TempDir::new().unwrap();
    let server = Server::on(data.path(), "--port 0");
    server.ok("PUT /api/chains/a", &chain("random"));
    let database = rusqlite::Connection::open(data.path().join("games.sqlite")).unwrap();
    database.execute("INSERT INTO chains VALUES ('b', 'version = 2', 0)", []).unwrap();
    let shelf = server.get("/api/chains");
    assert_eq!(shelf["saved"], json!([{ "id": "a", "chain": chain("random") }]));
    assert!(shelf["unreadable"]["error"].as_str().unwrap().contains("chain b: line 1"), "{shelf}");
}

#[test]
fn a_faulty_chain_is_refused_and_a_path_is_no_rule() {
    needs_the_page!();
    let (server, folder) = (Server::start(), TempDir::new().unwrap());
    let path = folder.path().join("good.toml");
    fs::write(&path, "rules = [\"random\"]").unwrap();
    for (links, cause) in [
        (path.to_str().unwrap(), "rule 1: unknown rule"),
        ("win,X**,random", "rule 2: the pattern"),
        ("random,win", "may not apply"),
        (&format!("{}random", "win,".repeat(100)), "limit of 100 rules"),
    ] {
        let question = json!({ "chain": chain(links), "game": "connect4", "side": "second" });
        for route in ["POST /api/chain/reply", "POST /api/chain/measure"] {
            let (_, problem) = server.ask(route, &question);
            assert!(problem["error"].as_str().unwrap().contains(cause), "{problem}");
        }
    }
    let pairs = json!([{ "level": 0, "results": ["win", "win"] }]);
    let question = json!({ "chain": chain("random"), "game": "connect4", "pairs": pairs });
    assert_eq!(server.ask("POST /api/chain/measure", &question).1["code"], "bad-field");
}

#[test]
fn a_reply_tells_what_each_rule_would_play() {
    needs_the_page!();
    let links = "X*X,block-win,win,block-win,random";
    let question =
        json!({ "chain": chain(links), "game": "connect4", "moves": "121212", "side": "second" });
    let turn = &Server::start().ok("POST /api/chain/reply", &question)["turn"];
    assert_eq!((&turn["rule"], &turn["choice"]["move"]), (&json!(1), &json!("2")));
    let every_column = ["1", "2", "3", "4", "5", "6", "7"];
    assert_eq!(turn["offers"], json!([[], ["2"], ["1"], ["2"], every_column]));
}

#[test]
fn known_chains_get_the_ratings_of_the_manual() {
    needs_the_page!();
    let server = Server::start();
    for (links, game, elo) in
        [("random", "connect4", 0), (CLASSIC, "connect4", 303), (CLASSIC, "gomoku", 769)]
    {
        let rating = &measure(&server, links, game, 100).0["rating"];
        let (found, error) = (rating["elo"].as_i64().unwrap(), rating["error"].as_i64().unwrap());
        // The manual's figure is from 200 games too.
        assert!((found - elo).abs() < 2 * error && error < 70, "{links} {game}: {rating}");
    }
    assert!(measure(&server, CLASSIC, "tictactoe", 2).0["rating"].is_null());
}

#[test]
fn a_blamed_move_loses_and_is_the_blamed_rules_own() {
    needs_the_page!();
    let (server, all) = (Server::start(), Budget::unlimited());
    let mut solver = Solver::new();
    for game in ["tictactoe", "connect4"] {
        let lost = measure(&server, CLASSIC, game, 12).1;
        let faults = lost.iter().take(5).map(|lost| fault(&server, CLASSIC, lost));
        let faults: Vec<Json> = faults.filter(Json::is_object).collect();
        assert!(!faults.is_empty(), "{game}");
        for fault in faults {
            let moves: Vec<String> =
                serde_json::from_value(fault["board"]["position"]["moves"].clone()).unwrap();
            let position = Position::parse(game.parse().unwrap(), &moves.join(",")).unwrap();
            let after = |field: &str| position.clone().after_moves(fault[field].as_str().unwrap());
            let mut loses = |after: Position| {
                !after.is_over() && solver.solve_weak(&after, &all).result() == Some(Proven::Win)
            };
            assert!(loses(after("played").unwrap()), "{fault}");
            assert!(fault["reaches"].is_null() || !loses(after("better").unwrap()), "{fault}");

            let blamed = CLASSIC.split(',').nth(fault["rule"].as_u64().unwrap() as usize);
            let choices = (0..100).map(|seed| CLASSIC.parse::<Chain>().unwrap().bot(seed));
            let mut choices = choices.map(|mut bot| bot.choose(&position, &all).unwrap());
            assert!(choices.any(|choice| choice.reason.rule_name() == blamed
                && position.game().format_move(choice.mv) == fault["played"]));
        }
    }
}

#[test]
fn the_blame_goes_back_past_moves_that_came_too_late() {
    needs_the_page!();
    let server = Server::start();
    // White lets an open three stand with g7, and then blocks one end of the four.
    let moves = ["h8", "h9", "i8", "i9", "g8", "g7", "j8", "k8", "f8"];
    let lost = json!({ "game": "gomoku", "moves": moves, "side": "second" });
    let found = fault(&server, "block-win,near-last,OOO*,random", &lost);
    assert_eq!((&found["played"], &found["rule"]), (&json!("g7"), &json!(1)), "{found}");
    assert!(["f8", "j8"].contains(&found["better"].as_str().unwrap()), "{found}");
    let position = Position::parse("gomoku".parse().unwrap(), &moves[..6].join(",")).unwrap();
    let mut game = ScoredPosition::new(&position, &Weights::default(), MoveOrder::Centre);
    let search = Search::new(Algorithm::AlphaBeta).with_depth(3);
    assert!(matches!(search.run(&mut game, &Budget::unlimited()).value, Some(Value::Win { .. })));

    // This chain would not have played g7, so none of its rules is blamed.
    assert!(fault(&server, "OOO*,random", &lost).is_null());
    let won =
        json!({ "chain": chain("random"), "game": "gomoku", "moves": moves, "side": "first" });
    assert_eq!(server.ask("POST /api/chain/fault", &won).0, 400);
}
