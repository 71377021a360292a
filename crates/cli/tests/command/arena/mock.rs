//! A folder for a match, and for the notes of the mock engine in `engine.sh`.

use std::path::PathBuf;
use std::process::Command;
use std::time::Duration;

use serde_json::Value as Json;

use crate::program::{Ran, run_words};

const SCRIPT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/command/arena/engine.sh");

pub struct Mock(tempfile::TempDir);

impl Mock {
    pub fn new() -> Mock {
        Mock(tempfile::Builder::new().prefix("a match").tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap_or_default()
    }

    pub fn write(&self, name: &str, text: impl AsRef<[u8]>) {
        std::fs::write(self.path(name), text).unwrap();
    }

    /// The words of `line`, in which `@MANNER` is the mock engine and `./NAME` lies in the folder.
    pub fn words(&self, line: &str) -> Vec<String> {
        let folder = self.0.path().display();
        let expand = |word: &str| match (word.strip_prefix('@'), word.strip_prefix("./")) {
            (Some(manner), _) => format!("cmd:sh '{SCRIPT}' \"{folder}\" {manner}"),
            (_, Some(name)) => format!("{folder}/{name}"),
            _ => word.to_owned(),
        };
        line.split_whitespace().map(expand).collect()
    }

    pub fn run(&self, line: &str) -> Ran {
        run_words(self.words(line), "")
    }

    /// The report of a match that must succeed, and that is kept in `./out`.
    pub fn arena(&self, line: &str) -> Json {
        let ran = self.run(&format!("arena {line} --out ./out --json"));
        assert_eq!(ran.status, 0, "{line}: {}", ran.stderr);
        ran.objects().remove(0)
    }

    /// The games in `./out` by number, without their times.
    pub fn games(&self) -> Vec<Json> {
        let text = self.read("out/games.jsonl");
        let mut games: Vec<Json> = text.lines().map(|line| line.parse().unwrap()).collect();
        games.iter_mut().for_each(|game| game["match"]["nanoseconds"] = Json::Null);
        games.sort_by_key(|game| game["match"]["number"].as_u64());
        games
    }

    pub fn processes(&self) -> usize {
        self.read("processes").lines().count()
    }

    pub fn expect_no_process(&self) {
        assert!(self.processes() > 0);
        let is_running = |id: &str| {
            let state = match cfg!(target_os = "linux") {
                true => std::fs::read_to_string(format!("/proc/{id}/stat")).unwrap_or_default(),
                false => {
                    let listed = Command::new("ps").args(["-o", "stat=", "-p", id]).output();
                    String::from_utf8(listed.unwrap().stdout).unwrap()
                }
            };
            // A zombie is dead, and only waits for the system to collect it.
            state
                .rsplit(") ")
                .next()
                .is_some_and(|state| !state.is_empty() && !state.starts_with('Z'))
        };
        wait_until("every process has ended", || !self.read("processes").lines().any(is_running));
    }
}

/// The limit only ends a hang.
pub fn wait_until(what: &str, is_so: impl Fn() -> bool) {
    for _ in 0..6_000 {
        if is_so() {
            return;
        }
        std::thread::sleep(Duration::from_millis(10));
    }
    panic!("it never came true that {what}");
}
