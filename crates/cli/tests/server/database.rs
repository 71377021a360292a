//! Database files of this release, of others, and damaged ones.

use std::fs;
use std::path::Path;
use std::time::Duration;

use rusqlite::Connection;
use serde_json::Value as Json;
use tempfile::TempDir;

use crate::running::{Server, needs_the_page, serve_command};

const DATABASE_V1: &[u8] = include_bytes!("../samples/games-v1.sqlite");

fn folder_with(database: &[u8]) -> TempDir {
    let data = TempDir::new().unwrap();
    fs::write(data.path().join("games.sqlite"), database).unwrap();
    data
}

fn assert_refused_untouched(data: &Path, cause: &str) {
    let path = data.join("games.sqlite");
    let before = fs::read(&path).unwrap();
    let mut command = assert_cmd::Command::from_std(serve_command(data));
    let output = command.args(["--port", "0"]).timeout(Duration::from_secs(60)).output().unwrap();
    let message = String::from_utf8(output.stderr).unwrap();
    assert_eq!(output.status.code(), Some(2), "{message}");
    assert!(message.contains(path.to_str().unwrap()) && message.contains(cause), "{message}");
    assert!(fs::read(&path).unwrap() == before);
}

#[test]
fn a_database_of_version_1_opens_whole() {
    needs_the_page!();
    let data = folder_with(DATABASE_V1);
    let server = Server::on(data.path(), "--port 0");
    let exported: Json = serde_json::from_str(include_str!("../samples/game-v1.json")).unwrap();
    assert_eq!(server.get("/api/games/sample"), exported);

    // The other games hold the reasons of each built-in bot.
    let listing = server.get("/api/games");
    let games = listing["games"].as_array().unwrap();
    assert_eq!(games.len(), 9);
    for game in games {
        let record = server.get(&format!("/api/games/{}", game["id"].as_str().unwrap()));
        assert_eq!(record["moves"], game["moves"]);
        assert!(record["tree"].as_array().unwrap().iter().any(|step| step["choice"].is_object()));
        let mut link = game["setup"].clone();
        let moves: Vec<String> = serde_json::from_value(game["moves"].clone()).unwrap();
        link["moves"] = moves.join(",").into();
        let found = server.ok("POST /api/explore", &link)["games"].take();
        assert!(found.as_array().unwrap().iter().any(|found| found["saved"] == *game), "{game}");
    }
}

#[test]
fn a_database_of_version_1_is_upgraded_once_and_then_holds_comments() {
    needs_the_page!();
    let data = folder_with(DATABASE_V1);
    let mut record: Json = serde_json::from_str(include_str!("../samples/game-v1.json")).unwrap();
    record["tree"][1]["comment"] = "Forced.".into();
    Server::on(data.path(), "--port 0").ok("POST /api/games", &record);
    assert_eq!(Server::on(data.path(), "--port 0").get("/api/games/sample"), record);
    let database = Connection::open(data.path().join("games.sqlite")).unwrap();
    assert_eq!(database.pragma_query_value(None, "user_version", |row| row.get(0)), Ok(6));
}

#[test]
fn a_database_of_version_2_opens_whole() {
    needs_the_page!();
    let data = folder_with(include_bytes!("../samples/games-v2.sqlite"));
    let server = Server::on(data.path(), "--port 0");
    let exported: Json =
        serde_json::from_str(include_str!("../samples/game-v1-annotated.json")).unwrap();
    assert!(exported["stated"].is_object() && exported["tree"][0]["comment"].is_string());
    assert_eq!(server.get(&format!("/api/games/{}", exported["id"].as_str().unwrap())), exported);
}

#[test]
fn a_database_of_version_3_opens_with_its_chains_and_puzzles() {
    needs_the_page!();
    let data = folder_with(include_bytes!("../samples/games-v3.sqlite"));
    let server = Server::on(data.path(), "--port 0");
    assert_eq!(server.get("/api/games/sample")["moves"].as_array().unwrap().len(), 7);
    assert_eq!(server.get("/api/chains")["saved"][0]["chain"]["rules"][1]["pattern"], "OO*O");
    let [learned, missed, set_up] = [1, 2, 3].map(|id| server.get(&format!("/api/puzzles/{id}")));
    assert!(learned["due"].is_null() && learned["task"] == "save");
    assert!(missed["misses"] == 1 && missed["within"] == 2);
    assert!(set_up["start"] == "..X/.O./X.." && set_up["position"]["moves"][0] == "a3");
    assert_eq!(
        server.ok("POST /api/puzzles/2/reveal", &serde_json::json!({}))["solution"][0],
        "j8"
    );
}

#[test]
fn a_database_of_version_4_opens_with_its_promoted_line_and_its_result() {
    needs_the_page!();
    let data = folder_with(include_bytes!("../samples/games-v4.sqlite"));
    let server = Server::on(data.path(), "--port 0");
    let record = server.get("/api/games/promoted");
    assert!(record["outcome"] == "first" && record["original"]["result"] == "second");
    assert_eq!(server.get("/api/levels")["games"][0]["results"][0]["losses"], 1);
}

/// To make a sample, start `kinrow serve --data DIR` on an empty folder, open these two files in
/// this order, and show the explorer once, which fills the catalogue. Stop the server with Ctrl-C,
/// and copy `DIR/games.sqlite`.
///
/// ```text
/// (;RU[renju]LB[aa:start];B[hh]LB[hg:A]TR[ig](;W[ig]C[Usual.])(;W[ii]))
/// (;RU[Yamaguchi]PB[Ada]PW[Bo]RE[B+R]EV[Cup]DT[2021-05-02];B[hh];W[hg];B[jf])
/// ```
#[test]
fn databases_of_versions_5_and_6_open_with_their_marks_and_their_catalogue() {
    needs_the_page!();
    assert_has_marks_and_catalogue(include_bytes!("../samples/games-v5.sqlite"));
    assert_has_marks_and_catalogue(include_bytes!("../samples/games-v6.sqlite"));
}

fn assert_has_marks_and_catalogue(sample: &[u8]) {
    let data = folder_with(sample);
    let server = Server::on(data.path(), "--port 0");
    let position = serde_json::json!({ "game": "renju", "moves": "h8g8" });
    let found = server.ok("POST /api/explore?player=ada&from=2020", &position);
    // The position is its own mirror image in row 8, so j10 lies on either of two cells.
    let next = found["games"][0]["next"].as_str();
    assert!(found["score"]["first"] == 1 && matches!(next, Some("f6" | "f10")), "{found}");
    let records = server.get("/api/backup")["games"].take();
    assert_eq!(records[0]["tree"][0]["marks"][0]["label"], "A");
    let plain = server.get(&format!("/api/games/{}", records[1]["id"].as_str().unwrap()));
    assert_eq!(plain["tree"][2]["cell"], "j10");
}

#[test]
fn a_newer_or_foreign_database_is_left_untouched() {
    needs_the_page!();
    for (start, change, cause) in [
        (DATABASE_V1, "PRAGMA user_version = 7", "newer Kinrow"),
        (DATABASE_V1, "DROP TABLE steps", "damaged"),
        (&[], "CREATE TABLE recipes (name)", "another program's"),
    ] {
        let data = folder_with(start);
        Connection::open(data.path().join("games.sqlite")).unwrap().execute_batch(change).unwrap();
        assert_refused_untouched(data.path(), cause);
    }
}

#[test]
fn a_damaged_database_is_left_untouched() {
    const PAGE: usize = 4096;
    needs_the_page!();
    let mut overwritten = DATABASE_V1.to_vec();
    overwritten[DATABASE_V1.len() - PAGE..].fill(0xa5);
    let cut_off = [&DATABASE_V1[..50], &DATABASE_V1[..2 * PAGE]];
    for bytes in [b"x", &b"my notes, not a database\n"[..], &overwritten].into_iter().chain(cut_off)
    {
        assert_refused_untouched(folder_with(bytes).path(), "damaged");
    }
}
