//! Outside engines, good and bad.

use super::mock::{BRAIN, EXIT, Mock};
use crate::program::run_words;
use crate::system::{is_wine, python_running};

/// So that a busy machine makes no engine late.
const PATIENT: &str = "--time 100s --threads 1";

#[test]
fn a_faulty_engine_forfeits_each_game_with_its_reason_and_leaves_no_process() {
    let hasty = "--time 10ms --tolerance 1s";
    for (manner, flags, cause, words) in [
        ("crash", PATIENT, "crash", "EXIT: 3 (its last error: \"out of ?[31mcheese\")"),
        ("crash-with-child", PATIENT, "crash", "ended with EXIT: 4"),
        ("mute", PATIENT, "crash", "closed its output"),
        ("hang", hasty, "time", "gave no answer in 1.01s"),
        ("deaf", hasty, "time", "gave no answer in 1.01s"),
        ("flood", PATIENT, "flood", "printed over 16 MB"),
        ("flood-one-line", PATIENT, "flood", "printed over 16 MB"),
        ("flood-errors", PATIENT, "flood", "printed over 16 MB"),
        ("refuse", PATIENT, "error", "said \"ERROR no memory\""),
        ("always=0,0", PATIENT, "illegal-move", "played 0,0, but the cell is taken"),
        ("always=15,-1", PATIENT, "illegal-move", "played 15,-1, but it is off the board"),
    ] {
        // Under Wine, the output of a process with a hidden console stays open until it ends.
        if is_wine() && manner == "mute" {
            continue;
        }
        let mock = Mock::new();
        let report = mock.arena(&format!("gomoku @{manner} random --games 2 {flags}"));
        assert_eq!([&report["losses"], &report["forfeits"]], [2, 2], "{manner}");
        assert_eq!(report["standings"][0]["forfeits"], 0);
        for (game, winner) in mock.games().iter().zip(["second", "first"]) {
            assert_eq!([&game["stated"]["outcome"], &game["stated"]["cause"]], [winner, cause]);
            assert!(game["outcome"].is_null());
            assert!(
                game["comment"].as_str().unwrap().contains(&words.replace("EXIT", EXIT)),
                "{game}"
            );
        }
        mock.expect_no_process();
    }
}

#[test]
fn a_forbidden_move_forfeits_in_renju() {
    let mock = Mock::new();
    mock.write("openings", "h7a1h6a3g8a5f8a7");
    mock.arena(&format!("renju @always=7,7 random --games 1 --openings ./openings {PATIENT}"));
    let reason = "First played 7,7, but it is forbidden in renju (double-three)";
    assert_eq!(mock.games()[0]["comment"], reason);
}

#[test]
fn an_engine_with_odd_manners_plays_the_same_games_as_a_plain_one() {
    let played = |manner: &str, flags: &str| {
        let mock = Mock::new();
        let line = format!("gomoku:9x7 @{manner} random --games 4 --seed 1 {PATIENT} {flags}");
        assert_eq!(mock.arena(&line)["forfeits"], 0, "{manner}");
        mock.expect_no_process();
        let moves: Vec<_> = mock.games().iter().map(|game| game["moves"].clone()).collect();
        (moves, mock.processes())
    };
    let (moves, processes) = played("plain", "");
    assert_eq!(processes, 1);
    assert_eq!(played("plain", "--restart"), (moves.clone(), 4));
    for (manner, processes) in [("chatty", 1), ("suggest", 1), ("one-game", 4), ("lingering", 3)] {
        assert_eq!(played(manner, ""), (moves.clone(), processes), "{manner}");
    }
}

#[test]
fn an_engine_is_told_the_rules_the_limits_and_then_each_move() {
    let mock = Mock::new();
    let words = mock.words("move standard - --bot @plain --nodes 500 --memory 115MB");
    let ran = run_words(words, "h8i9\nh8i9a15c3\n\n");
    let moves: Vec<_> = ran.stdout.lines().map(|line| &line[..4]).collect();
    assert_eq!((moves, ran.stderr.as_str()), (vec!["a15\t", "b15\t", "a15\t"], ""));
    let start = "START 15|INFO rule 1|INFO timeout_match 0|INFO max_memory 100000000|\
        INFO thread_num 1|INFO max_node 500|INFO timeout_turn 30000";
    let clock = "INFO time_left 2147483647";
    let expected =
        format!("{start}|{clock}|BOARD|7,7,1|8,6,2|DONE|{clock}|TURN 2,12|{start}|{clock}|BEGIN|");
    assert_eq!(mock.read("heard").replace('\n', "|").trim_end_matches("END|"), expected);
    mock.expect_no_process();
}

#[test]
fn an_engine_is_told_of_no_more_memory_than_32_bits_hold() {
    let mock = Mock::new();
    mock.arena(&format!("gomoku:7x7 @plain random --games 1 --memory 3GB {PATIENT}"));
    assert!(mock.read("heard").contains("INFO max_memory 2147483647\n"));
}

#[test]
fn a_game_with_no_rule_number_is_named_with_one_warning() {
    let mock = Mock::new();
    let ran = mock
        .run("move connect4 ......./......./......./......./...X.../..XO... --bot @always=4,99");
    assert!(ran.stdout.starts_with("5\n"), "{}", ran.stderr);
    let heard = mock.read("heard");
    assert!(heard.starts_with("RECTSTART 7,6\nINFO game connect4\n"));
    assert!(heard.contains("BOARD\n2,5,2\n3,5,1\n3,4,2\nDONE"), "{heard}");

    let ran = mock.run(&format!("arena tictactoe @plain @plain --games 4 {PATIENT}"));
    assert_eq!(ran.stderr.matches("ordinary ones ignore").count(), 1);
}

#[test]
fn an_engine_is_an_opponent_in_play_and_its_fault_is_an_error_in_move() {
    let mock = Mock::new();
    let ran = run_words(mock.words("play gomoku --bot @plain --json --time 100s"), "h8\nh9\n");
    let moves: Vec<_> =
        ran.objects().into_iter().filter_map(|event| event.get("move").cloned()).collect();
    assert_eq!(moves, ["a15", "b15"]);
    let ran = mock.run("move gomoku --bot @refuse --time 100s");
    assert!(ran.status == 2 && ran.stderr.contains("said \"ERROR no memory\""), "{}", ran.stderr);
    mock.expect_no_process();
}

#[test]
fn a_path_is_taken_whole_and_no_shell_reads_a_command() {
    let mock = Mock::new();
    mock.install("it's mine", BRAIN);
    let ask = |command: &str| {
        run_words(["move", "tictactoe", "XX./OO./...", "--bot", &format!("cmd:{command}")], "")
    };
    assert!(ask(mock.path("it's mine").to_str().unwrap()).stdout.starts_with("c3\n"));
    mock.write("echo.py", "import sys; print('ERROR', *sys.argv[1:])");
    let ran = ask(&format!("{} $HOME; * %PATH%", python_running(mock.path("echo.py"))));
    assert!(ran.stderr.contains("said \"ERROR $HOME; * %PATH%\""), "{}", ran.stderr);
}
