//! Other people's test files. They are read from `KINROW_DATA`, or from `shared/data` beside the checkout.

use kinrow_testing::data_file;
use serde_json::Value as Json;

use crate::program::{json, run};

fn read(name: &str) -> Option<String> {
    data_file(name).map(|path| std::fs::read_to_string(path).unwrap())
}

/// The rows under the heading; none if the data is absent.
pub fn rows(name: &str) -> Vec<Vec<String>> {
    let Some(text) = read(name) else { return Vec::new() };
    let rows: Vec<Vec<String>> =
        text.lines().skip(1).map(|line| line.split('\t').map(str::to_owned).collect()).collect();
    assert!(!rows.is_empty(), "{name}");
    rows
}

fn check_scores(set: &str, lines: usize) {
    let Some(text) = read(&format!("connect4/Test_{set}")) else { return };
    let expected: Vec<&str> = text.lines().take(lines).collect();
    let positions: String =
        expected.iter().map(|line| format!("{}\n", line.split(' ').next().unwrap())).collect();
    for command in ["solve connect4 -", "solve connect4 - --no-book"] {
        let ran = run(command, positions.as_str());
        assert_eq!((ran.status, expected.len()), (0, lines));
        assert_eq!(Vec::from_iter(ran.stdout.lines()), expected, "{command}");
    }
}

#[test]
fn pascal_pons_scores_quick_part() {
    for (set, lines) in [
        ("L3_R1", 1000),
        ("L2_R1", 1000),
        ("L2_R2", 1000),
        ("L1_R1", 1000),
        ("L1_R2", 100),
        ("L1_R3", 3),
    ] {
        check_scores(set, lines);
    }
}

#[test]
#[ignore = "slow"]
fn pascal_pons_scores_of_the_two_hardest_sets() {
    check_scores("L1_R2", 1000);
    check_scores("L1_R3", 1000);
}

#[test]
fn positions_that_other_programs_got_wrong() {
    for row in rows("cases.tsv") {
        let [arguments, field, right, point] = &row[..] else { panic!("{row:?}") };
        // A busy machine can use up the time before the search begins.
        let arguments = arguments.replace("--time 200ms", "--nodes 200000");
        let ran = run(&format!("{arguments} --json"), "");
        let answer = match ran.objects().first().map(|object| &object[field]) {
            None if ran.status == 2 => "error".to_owned(),
            Some(Json::String(text)) => text.clone(),
            other => other.unwrap().to_string(),
        };
        assert!(right.split(' ').any(|value| value == answer), "{point}: {answer}");
    }
}

#[test]
fn renju_forbidden_points() {
    for row in [rows("renju/forbidden.tsv"), rows("renju/disputed.tsv")].concat() {
        let (shown, mv, kind) = (json(&format!("show renju {}", row[0])), row[1].as_str(), &row[2]);
        assert_eq!(shown["forbidden"][mv].as_str().unwrap_or("legal"), kind, "{row:?}");
        assert_eq!(
            shown["legal"].as_array().unwrap().contains(&mv.into()),
            kind == "legal",
            "{row:?}"
        );
    }
}

#[test]
fn connect_four_positions_to_ply_11() {
    let published: Vec<u64> = rows("connect4/counts_by_ply_7x6.tsv")
        .iter()
        .take(12)
        .map(|row| row[4].parse().unwrap())
        .collect();
    if !published.is_empty() {
        assert_eq!(json("count connect4 --depth 11")["positions"], Json::from(published));
    }
}

fn check_totals(sizes: std::ops::Range<u64>) {
    for row in rows("connect4/counts_by_size.tsv") {
        let published: u64 = row[2].parse().unwrap();
        if sizes.contains(&published) {
            let counted = json(&format!("count connect4:{}x{}", row[0], row[1]));
            let total: u64 =
                counted["positions"].as_array().unwrap().iter().filter_map(Json::as_u64).sum();
            assert_eq!(total, published, "{row:?}");
        }
    }
}

#[test]
fn connect_four_positions_on_small_boards() {
    check_totals(0..2_000_000);
}

#[test]
#[ignore = "slow"]
fn connect_four_positions_on_boards_with_up_to_100_million() {
    check_totals(2_000_000..100_000_000);
}

fn check_empty_boards(cells: std::ops::RangeInclusive<u32>) {
    for row in rows("connect4/outcomes_by_size.tsv") {
        if cells.contains(&(row[0].parse::<u32>().unwrap() * row[1].parse::<u32>().unwrap())) {
            assert_eq!(
                json(&format!("solve connect4:{}x{} --no-book", row[0], row[1]))["score"]
                    .to_string(),
                row[4],
                "{row:?}"
            );
        }
    }
}

#[test]
fn empty_boards_of_up_to_36_cells() {
    check_empty_boards(0..=36);
}

#[test]
#[ignore = "slow"]
fn empty_boards_of_up_to_42_cells() {
    check_empty_boards(37..=42);
}

#[test]
fn the_engine_proves_the_forced_wins_of_gomoku() {
    let rows = rows("gomoku/wins.tsv");
    for row in &rows {
        let found = json(&format!("move {} {} --nodes 1000000", row[0], row[1]));
        assert_eq!(found["proven"], "win", "{row:?}");
    }
}
