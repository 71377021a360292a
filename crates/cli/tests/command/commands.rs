use serde_json::{Value as Json, json};

use crate::program::{json, run, run_words, text, utf16};

/// Every field of `expected` has that value in `actual`.
fn assert_fields(actual: &Json, expected: Json) {
    for (field, value) in expected.as_object().unwrap() {
        assert_eq!(actual.get(field), Some(value), "{field} of {actual}");
    }
}

#[test]
fn show_gives_the_facts_of_a_position() {
    assert_fields(
        &json("show tictactoe X.X/.O./..."),
        json!({
            "to_move": "second", "outcome": null, "legal": ["b3", "a2", "c2", "a1", "b1", "c1"], "line": [], "forbidden": {},
            "window_score": 2,
            "maps": { "first": [[0, 2, 0], [1, 0, 1], [0, 0, 0]], "second": [[0, 1, 0], [1, 0, 1], [1, 1, 1]] },
        }),
    );
    assert_fields(
        &json("show connect4 1212121"),
        json!({ "outcome": "first", "legal": [], "line": ["a4", "a3", "a2", "a1"], "window_score": null }),
    );
    assert_fields(
        &json("show renju h7a1h6a3g8a5f8a7"),
        json!({ "forbidden": { "h8": "double-three" } }),
    );
    assert!(
        text("show tictactoe b2 a3")
            .starts_with(" 3 O . .\n 2 . X .\n 1 . . .\n   a b c\n\nFirst (X) to move.\n")
    );
}

#[test]
fn move_gives_the_move_and_its_grounds() {
    assert_fields(
        &json("move connect4 --bot minimax:depth=1"),
        json!({ "move": "4", "value": 7, "nodes": 8, "pv": ["4"], "proven": null, "rule": null }),
    );
    assert_fields(
        &json("move connect4 33441 --bot alphabeta:depth=4"),
        json!({ "move": "2", "proven": null }),
    );
    assert_fields(
        &json("move connect4 33445 --bot alphabeta:depth=4"),
        json!({ "value": "first", "proven": "loss" }),
    );
    assert_fields(
        &json("move connect4 12121 --bot rules:classic"),
        json!({
            "move": "1", "rule": "block-run", "reason": "Column 1 blocks the opponent's run a3 a2 a1 (rule: block-run).",
        }),
    );
    assert_eq!(text("move connect4 121212"), "1\nColumn 1 wins at once.\n");
}

#[test]
fn a_seed_repeats_a_run_and_no_seed_does_not() {
    let moves =
        |seed: &str| run(&format!("move gomoku - --bot random {seed}"), "\n".repeat(20)).stdout;
    assert_eq!(moves("--seed 7"), moves("--seed 7"));
    assert_ne!(moves("--seed 7"), moves("--seed 8"));
    assert_ne!(moves(""), moves(""));
}

#[test]
fn a_chain_file_reads_however_it_was_saved() {
    let chain = "name = \"über\"\nrules = [\n  { name = \"schließen\", pattern = \"_o*oo_\" },\n  \"Random\",\n]\n";
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("my chain.TOML");
    let windows = format!("\u{feff}{}", chain.replace('\n', "\r\n"));
    for bytes in [
        chain.into(),
        windows.into(),
        chain.replace('\n', "\r").into(),
        utf16(chain, u16::to_le_bytes),
    ] {
        std::fs::write::<_, Vec<u8>>(&path, bytes).unwrap();
        let ran = run_words(
            [
                "move",
                "gomoku",
                "d4a1f4a3g4",
                "--json",
                "--bot",
                &format!("rules:{}", path.display()),
            ],
            "",
        );
        assert_fields(&ran.objects()[0], json!({ "move": "e4", "rule": "schließen" }));
    }
}

#[test]
fn solve_gives_scores_in_each_form() {
    assert_eq!(text("solve connect4 4455"), "4455 18\n");
    assert_eq!(text("solve connect4 44455554221 --weak"), "44455554221 -1\n");
    assert_eq!(text("solve connect4:3x2:2 11 -a"), "11 -1000 2 -2\n");
    assert_eq!(text("solve connect4 -a -b 7x6.book"), " -2 -1 0 1 0 -1 -2\n");
    assert_eq!(text("solve connect4 -w -a"), " -1 -1 0 1 0 -1 -1\n");
    assert_fields(&json("solve connect4"), json!({ "score": 1, "move": "4", "nodes": 1 }));
    assert_fields(
        &json("solve connect4 44455554221 --no-book"),
        json!({ "result": "loss", "score": -15 }),
    );
    assert_fields(
        &json("solve tictactoe X../.O./..X --all"),
        json!({
            "result": "draw", "score": 0, "moves": { "b3": 0, "c3": -2, "a2": 0, "c2": 0, "a1": -2, "b1": 0 },
        }),
    );
    assert_fields(
        &json("solve connect4 --no-book --nodes 1000"),
        json!({ "result": "unknown", "score": null, "nodes": 1000 }),
    );
    assert_fields(
        &json("solve gomoku --all --time 20ms"),
        json!({ "result": "unknown", "score": null }),
    );
}

#[test]
fn solve_says_so_when_a_board_is_beyond_it() {
    let ran = run("solve gomoku", "");
    assert_eq!((ran.status, ran.stdout.as_str()), (0, " unknown\n"));
    assert!(ran.stderr.contains("give --time"));
}

#[test]
fn a_long_solve_tells_its_bounds_off_a_terminal_too() {
    let ran = run("solve connect4:9x7 --time 10s --threads 1 --json", "");
    // 9x7 is won with a score of 5, in Christophe Steininger's table.
    let answer = &ran.objects()[0];
    let bound = |end: usize| answer["bounds"][end].as_i64().unwrap();
    assert!(answer["result"] == "unknown" && (bound(0)..bound(1)).contains(&5), "{answer}");
    assert!(ran.stderr.contains(" s, score between -"), "{}", ran.stderr);
}

#[test]
fn tic_tac_toe_has_5478_positions_and_255168_games() {
    assert_fields(
        &json("count tictactoe --depth 9"),
        json!({ "positions": [1, 9, 72, 252, 756, 1260, 1520, 1140, 390, 78], "games": 255_168 }),
    );
}

#[test]
fn tree_shows_the_two_teaching_cases() {
    assert_fields(
        &json("tree --leaves [[[-2,-4],[5,0]],[[1,-1],[3,2]]] --bot minimax"),
        json!({ "value": 1, "move": "1", "nodes": 15, "leaves": 8 }),
    );
    let pruned = json("tree --leaves [[10,12],[7,20,30]] --bot alphabeta");
    assert_fields(&pruned, json!({ "value": 10, "move": "0", "nodes": 6, "leaves": 3 }));
    assert_fields(
        &pruned["tree"]["children"][1],
        json!({
            "value": 7, "bound": "at-most", "alpha": 10, "cutoff": { "limit": 10, "limit_ply": 0, "skipped": ["1", "2"] },
        }),
    );
    let printed = text("tree --leaves [[10,12],[7,20,30]] --bot alphabeta");
    assert!(printed.contains("1 │  7 cut cut │    ≤7"), "{printed}");
    assert!(printed.contains(
        "cut off 1, 2: Second gets 7 or less here, and First already has 10 at the root"
    ));
}

#[test]
fn a_large_tree_is_counted_whole_and_printed_in_part() {
    assert_fields(
        &json("tree tictactoe --bot minimax"),
        json!({ "value": 0, "nodes": 549_946, "leaves": 255_168, "levels": 5 }),
    );
}

#[test]
fn the_svg_is_well_formed_and_draws_every_node() {
    let arguments = "tree connect4 44 --bot alphabeta:depth=3";
    let svg = text(&format!("{arguments} --svg"));
    let document = roxmltree::Document::parse(&svg).unwrap();
    let shapes = |classes: &[&str]| {
        document
            .descendants()
            .filter(|node| {
                node.has_tag_name("rect")
                    && classes.contains(&node.attribute("class").unwrap_or(""))
            })
            .count()
    };
    assert_eq!(json(arguments)["nodes"], shapes(&["max", "min"]));
    assert_eq!(text(arguments).matches("cut off").count(), shapes(&["cut"]));
}

/// A change that only reorganises code leaves this total alone. One that changes the search states the new one.
const BENCH_NODES: u64 = 2_726_349;

#[test]
fn bench_visits_the_same_nodes_with_every_instruction_set() {
    for set in kinrow::Instructions::available() {
        assert_fields(
            &json(&format!("bench --instructions {}", set.name())),
            json!({ "nodes": BENCH_NODES, "instructions": set.name() }),
        );
    }
}

#[test]
fn help_and_completions_know_every_command() {
    for output in ["--help", "completions bash", "completions zsh", "completions fish"].map(text) {
        for command in ["serve", "play", "show", "move", "solve", "count", "tree", "bench"] {
            assert!(output.contains(command), "{command}");
        }
    }
}

#[test]
fn off_a_terminal_play_reads_and_writes_lines() {
    let last_line =
        |arguments, input: &str| run(arguments, input).stdout.lines().last().unwrap().to_owned();
    assert_eq!(last_line("play connect4 121212", "1\n"), "You won!");
    assert_eq!(last_line("play connect4 121212 --second", ""), "The computer won.");
    assert_eq!(last_line("play tictactoe:2x1 --bot random", "A1\r\n"), "It is a draw.");
    assert_eq!(last_line("play tictactoe --bot human", "a1\nb1\na2\nb2\na3\nc3\n"), "X won.");

    let ran = run("play tictactoe --bot perfect --json", "a1\nb2\nnonsense\nundo\nundo\nhint\n");
    let events = ran.objects();
    let summary = |event: &Json| {
        ["position", "move", "error"]
            .iter()
            .find_map(|field| event[field].as_str())
            .unwrap()
            .to_owned()
    };
    assert_eq!(
        Vec::from_iter(events.iter().map(summary)),
        [
            "",
            "b2",
            "a1b2",
            "line 2: b2 cannot be played: the cell is taken",
            r#"line 3: "nonsense" is not a cell from a1 to c3"#,
            "",
            "line 5: there is no move to take back",
            "b2",
        ]
    );
}
