//! Matches on disk: stopping, resuming, and the stored format.

use std::process::{Child, Command, Stdio};

use serde_json::Value as Json;

use super::mock::{Mock, wait_until};
use crate::program::PATH;
use crate::system::{send_signal, stoppable, stops};

const HANGING: &str = "gomoku:7x7 @hang-later random --games 12 --seed 3 --time 100s";
const QUICK: &str = "connect4 maps random";

/// A match whose engine hangs in its fourth game, until the file `behave` exists.
fn hanging_match(mock: &Mock) -> Child {
    let words = mock.words(&format!("arena {HANGING} --threads 1 --out ./out --json"));
    let mut command = stoppable(PATH);
    let child = command.args(words).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    wait_until("the engine hangs", || mock.path("hanging").exists());
    child
}

fn moves(mock: &Mock) -> Vec<Json> {
    mock.games().iter().map(|game| game["moves"].clone()).collect()
}

#[test]
fn after_ctrl_c_or_kill_9_no_process_is_left_and_the_match_resumes() {
    let whole = Mock::new();
    whole.write("behave", "");
    let expected = whole.arena(HANGING);
    for stop in stops().into_iter().map(Some).chain([None]) {
        let mock = Mock::new();
        let mut child = hanging_match(&mock);
        match stop {
            Some((signal, _)) => send_signal(&child, signal),
            None => child.kill().unwrap(),
        }
        let output = child.wait_with_output().unwrap();
        assert_eq!(mock.games().len(), 3);
        if let Some((_, status)) = stop {
            assert_eq!(output.status.code(), Some(status));
            let report: Json = serde_json::from_slice(&output.stdout).unwrap();
            assert_eq!([&report["games"], &report["forfeits"]], [3, 0]);
            assert_eq!(report["finished"], false);
        }
        mock.expect_no_process();

        mock.write("behave", "");
        assert_eq!(mock.arena(&format!("{HANGING} --threads 3"))["pairs"], expected["pairs"]);
        assert_eq!(moves(&mock), moves(&whole));
    }
}

#[test]
fn a_folder_takes_one_match_at_a_time_and_can_be_read_meanwhile() {
    let mock = Mock::new();
    let mut child = hanging_match(&mock);
    let ran = mock.run(&format!("arena {HANGING} --out ./out"));
    let games = mock.games().len();
    // Windows refuses to read what is locked, which Wine does not imitate.
    let is_locked = std::fs::File::open(mock.path("out/games.jsonl")).unwrap().try_lock().is_err();
    child.kill().and_then(|()| child.wait()).unwrap();
    assert_eq!((games, is_locked), (3, cfg!(unix)));
    assert!(ran.status == 2 && ran.stderr.contains("another match is being played"));
}

#[test]
fn missing_and_torn_games_are_played_again_and_a_match_can_grow() {
    let (mock, whole) = (Mock::new(), Mock::new());
    let seed = mock.arena(&format!("{QUICK} --games 7"))["seed"].clone();
    let text = mock.read("out/games.jsonl");
    mock.write("out/games.jsonl", &text[text.find('\n').unwrap() + 1..text.len() - 20]);

    let grown = mock.arena(&format!("{QUICK} --games 20"));
    let expected = whole.arena(&format!("{QUICK} --games 20 --seed {seed} --threads 1"));
    assert_eq!((&grown["pairings"], mock.games()), (&expected["pairings"], whole.games()));
    assert_eq!(mock.arena(&format!("{QUICK} --games 4"))["games"], 4);
    assert_eq!(mock.games().len(), 20);
}

#[test]
fn other_settings_and_damaged_files_are_refused_by_name() {
    let mock = Mock::new();
    let refusal = |line: &str| {
        let ran = mock.run(&format!("arena {line} --out ./out"));
        assert_eq!(ran.status, 2, "{line}");
        ran.stderr
    };
    // A command that played no game does not claim the folder.
    assert!(refusal("connect4 minimax minimax").contains("give it a depth"));
    mock.arena(&format!("{QUICK} --games 2 --seed 1"));
    mock.write("openings", "44");
    for (line, words) in [
        ("connect4 maps random --seed 2", "seed 1, not 2"),
        ("connect4 maps random --time 5ms", "time none, not \"5ms\""),
        ("connect4 maps random --openings ./openings", "other openings"),
        ("connect4 random maps", "bots [\"maps\",\"random\"], not"),
        ("gomoku maps random", "game \"connect4\", not \"gomoku\""),
    ] {
        assert!(refusal(line).contains(words), "{}", refusal(line));
    }
    mock.write("out/games.jsonl", mock.read("out/games.jsonl") + "{}\n");
    assert!(refusal(QUICK).contains("games.jsonl: line 3 is no game of this match"));
    mock.write("out/match.json", r#"{"format":"kinrow-match","version":3}"#);
    assert!(refusal(QUICK).contains("match.json: another version"));
}

#[test]
fn a_long_match_goes_on_from_a_bookmark_with_the_games_of_an_unbroken_one() {
    // These are the book's openings, the solver's that run out and come again, and the network's.
    for game in ["connect4", "tictactoe", "connect4:4x4", "gomoku:7x7"] {
        let (mock, whole) = (Mock::new(), Mock::new());
        let line = format!("{game} random random --seed 1 --threads 1 --games");
        mock.arena(&format!("{line} 4201"));
        let bookmarks = mock.read("out/openings.jsonl");
        assert_eq!(bookmarks.lines().count(), 2);
        let expected = whole.arena(&format!("{line} 4400"));
        assert_eq!(mock.arena(&format!("{line} 4400"))["pairings"], expected["pairings"]);
        assert!(mock.games() == whole.games(), "{game}");
        assert_eq!(mock.read("out/openings.jsonl"), bookmarks);
    }
}

#[test]
fn a_bookmark_is_used_if_it_is_whole_and_made_again_if_it_is_not() {
    let line = "connect4 random random --seed 1 --threads 1 --games";
    let whole = Mock::new();
    whole.arena(&format!("{line} 2100"));
    let bookmark = whole.read("out/openings.jsonl");
    let mut reseeded: Json = bookmark.parse().unwrap();
    reseeded["random"][0] = 1.into();
    for (text, is_the_same) in
        [(format!("{reseeded}\n"), false), (bookmark[..99].to_owned(), true), ("{}\n".into(), true)]
    {
        let mock = Mock::new();
        mock.arena(&format!("{line} 2060"));
        mock.write("out/openings.jsonl", text);
        mock.arena(&format!("{line} 2100"));
        assert_eq!(mock.games() == whole.games(), is_the_same);
        assert_eq!(mock.read("out/openings.jsonl") == bookmark, is_the_same);
    }
}

#[test]
fn a_pair_that_is_half_played_keeps_its_opening() {
    // As if an earlier release had drawn another opening from the same seed.
    let (mock, other) = (Mock::new(), Mock::new());
    mock.arena(&format!("{QUICK} --games 1 --seed 1"));
    other.arena(&format!("{QUICK} --games 1 --seed 2"));
    let opening = |game: &Json| game["moves"].as_array().unwrap()[..6].to_vec();
    assert_ne!(opening(&mock.games()[0]), opening(&other.games()[0]));
    mock.write("out/games.jsonl", other.read("out/games.jsonl"));
    mock.arena(&format!("{QUICK} --games 2"));
    assert_eq!(opening(&mock.games()[1]), opening(&other.games()[0]));
}

#[test]
fn a_folder_of_version_2_resumes() {
    let mock = Mock::new();
    std::fs::create_dir(mock.path("out")).unwrap();
    mock.write("out/match.json", include_str!("../../samples/match-v2/match.json"));
    mock.write("out/games.jsonl", include_str!("../../samples/match-v2/games.jsonl"));
    mock.write("mine.toml", include_str!("../../samples/match-v2/mine.toml"));
    let stored = mock.games();
    let mut command = Command::new(PATH);
    command.args("arena tictactoe rules:mine.toml random --games 6 --out out".split(' '));
    let output = command.current_dir(mock.path("")).output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
    assert_eq!((&mock.games()[..4], mock.games().len()), (&stored[..], 6));
}

#[test]
fn a_folder_of_version_1_resumes() {
    let mock = Mock::new();
    std::fs::create_dir(mock.path("out")).unwrap();
    mock.write("out/match.json", include_str!("../../samples/match-v1/match.json"));
    mock.write("out/games.jsonl", include_str!("../../samples/match-v1/games.jsonl"));
    mock.write("openings", "X../.O./...\nb2\n");
    #[cfg(windows)]
    mock.install("bin/false", super::mock::quitter());
    let stored = mock.games();
    let line = "tictactoe perfect random cmd:false --gauntlet --openings ./openings --time 100ms";
    let report = mock.arena(&format!("{line} --games 4"));
    assert_eq!([&report["games"], &report["losses"], &report["seed"]], [8, 0, 5]);
    assert_eq!([&report["standings"][2]["forfeits"], &report["pairings"][1]["wins"]], [4, 4]);
    assert_eq!(mock.games(), stored);
    assert!(mock.read("out/match.json").contains(r#""version": 2"#));

    assert_eq!(mock.arena(&format!("{line} --games 6"))["games"], 12);
    let fields = |game: &Json| game.as_object().unwrap().keys().cloned().collect::<Vec<_>>();
    assert!(fields(&stored[0]).iter().all(|field| fields(&mock.games()[11]).contains(field)));
}
