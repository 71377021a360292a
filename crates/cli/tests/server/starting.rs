//! Starting and stopping.

use std::net::TcpListener;
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

use serde_json::json;
use tempfile::TempDir;

use crate::running::{PATH, Server, needs_the_page, serve_command};
use crate::system::{send_signal, stops};

fn save_games(server: &Server, count: u32) {
    for id in 0..count {
        server.ok(&format!("PUT /api/games/{id}"), &json!({ "game": "gomoku", "moves": "h8" }));
    }
}

/// How many games a copy of the database file holds, without the files beside it.
fn games_in_a_copy(data: &Path) -> Option<u32> {
    let elsewhere = TempDir::new().unwrap();
    let copy = elsewhere.path().join("games.sqlite");
    std::fs::copy(data.join("games.sqlite"), &copy).unwrap();
    let database = rusqlite::Connection::open(copy).unwrap();
    database.query_one("SELECT count(*) FROM games", [], |row| row.get(0)).ok()
}

#[test]
fn while_it_is_idle_the_database_file_holds_every_game() {
    needs_the_page!();
    let data = TempDir::new().unwrap();
    let server = Server::on(data.path(), "--port 0");
    for count in [3, 20] {
        save_games(&server, count);
        // The limit only turns a hang into a failure.
        let deadline = Instant::now() + Duration::from_secs(60);
        while games_in_a_copy(data.path()) != Some(count) {
            assert!(Instant::now() < deadline);
            std::thread::sleep(Duration::from_millis(50));
        }
    }
}

#[test]
fn after_any_way_of_stopping_the_database_file_holds_every_game() {
    needs_the_page!();
    let others = if cfg!(unix) { &["HUP", "QUIT"][..] } else { &[] };
    for &signal in stops().iter().map(|stop| &stop.0).chain(others) {
        let data = TempDir::new().unwrap();
        // With a second server on the folder, closing the database is not enough.
        let [mut server, _other] = [(); 2].map(|()| Server::on(data.path(), "--port 0"));
        save_games(&server, 20);
        send_signal(&server.child, signal);
        if signal == "HUP" && is_under_nohup() {
            send_signal(&server.child, "TERM");
        }
        assert!(server.child.wait().unwrap().success(), "{signal}");
        assert_eq!(games_in_a_copy(data.path()), Some(20), "{signal}");
    }
}

/// Then the servers that the tests start ignore a hang-up too.
fn is_under_nohup() -> bool {
    Command::new("sh").args(["-c", "kill -HUP $$"]).status().unwrap().success()
}

#[test]
#[cfg(unix)]
fn under_nohup_it_outlives_its_terminal() {
    needs_the_page!();
    let (data, mut nohup) = (TempDir::new().unwrap(), Command::new("nohup"));
    nohup.arg(PATH).args(serve_command(data.path()).get_args()).args(["--port", "0"]);
    let server = Server::spawn(&mut nohup);
    send_signal(&server.child, "HUP");
    save_games(&server, 20);
    assert_eq!(server.get("/api/games")["total"], 20);
}

#[test]
fn a_port_that_is_taken_gives_way_to_another() {
    needs_the_page!();
    let (data, holder) = (TempDir::new().unwrap(), TcpListener::bind("127.0.0.1:0").unwrap());
    let taken = holder.local_addr().unwrap().port();
    let server = Server::on(data.path(), &format!("--port {taken}"));
    assert_ne!(server.port, taken);
    assert_eq!(server.get("/api/games")["total"], 0);
}

#[test]
#[cfg(target_os = "linux")]
fn with_no_command_it_opens_a_browser_and_saves_in_the_data_folder() {
    use std::os::unix::fs::PermissionsExt;
    needs_the_page!();
    let home = TempDir::new().unwrap();
    let (browser, pipe) = (home.path().join("browser"), home.path().join("opened"));
    assert!(Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    std::fs::write(&browser, format!("#!/bin/sh\necho \"$1\" > '{}'\n", pipe.display())).unwrap();
    std::fs::set_permissions(&browser, PermissionsExt::from_mode(0o755)).unwrap();

    let mut command = Command::new(PATH);
    command.args(["--port", "0"]).env("XDG_DATA_HOME", home.path()).env("BROWSER", &browser);
    let server = Server::spawn(&mut command);
    let (sender, opened) = std::sync::mpsc::channel();
    std::thread::spawn(move || sender.send(std::fs::read_to_string(pipe).unwrap()));
    let opened = opened.recv_timeout(Duration::from_secs(60)).unwrap();
    assert_eq!(opened, format!("http://127.0.0.1:{}/\n", server.port));
    assert!(home.path().join("kinrow/games.sqlite").is_file());
}

#[test]
fn ctrl_c_stops_it_in_mid_search_and_leaves_one_file() {
    needs_the_page!();
    let data = TempDir::new().unwrap();
    let mut server = Server::on(data.path(), "--port 0");
    server.ok("PUT /api/games/a", &json!({ "game": "gomoku", "moves": "h8" }));
    let slow = json!({ "game": "gomoku", "bot": "minimax:depth=9", "time": "30s" }).to_string();
    let search = server.begin("POST /api/move", &[], slow.as_bytes());
    server.await_load(1, 0);

    send_signal(&server.child, "INT");
    assert!(server.child.wait().unwrap().success());
    assert!(search.answer().is_none_or(|answer| answer.status != 200));
    assert_eq!(std::fs::read_dir(data.path()).unwrap().count(), 1);
}

#[test]
fn options_that_cannot_work_are_refused_at_the_start() {
    needs_the_page!();
    let data = TempDir::new().unwrap();
    let file = data.path().join("a file");
    std::fs::write(&file, "").unwrap();
    let refusal = |command: &mut Command| {
        let output = command.output().unwrap();
        assert_eq!((output.status.code(), output.stdout.len()), (Some(2), 0));
        String::from_utf8(output.stderr).unwrap()
    };
    assert!(refusal(&mut serve_command(&file)).contains("a file"));
    assert!(refusal(serve_command(data.path()).args(["--time", "1h"])).contains("30 seconds"));
    assert!(refusal(serve_command(data.path()).args(["--port", "65536"])).contains("65536"));
    assert!(refusal(Command::new(PATH).args(["--no-open", "show", "gomoku"])).contains("serve"));
}
