//! A folder gives one table.

use std::fs;

use super::{edited, source};
use crate::arena::mock::Mock;

fn class() -> Mock {
    let mock = Mock::new();
    for folder in ["007", "ada/week0", "ada/.git"] {
        fs::create_dir_all(mock.path(folder)).unwrap();
    }
    mock.write("ada/week0/submission.py", source("remembering.py"));
    mock.write("ada/week0/one_step.py", source("one_step.py"));
    mock.write("ada/.git/hook.py", "");
    mock.write("=1+1, \"Bob\".py", edited("one_step.py", &[["random.choice(free)", "0"]]));
    mock.write("zoë.py", "def broken(:");
    mock
}

#[test]
fn each_student_has_a_row_and_names_stay_text() {
    let ran = class().run("check ./ --game connect4:4x4:3 --csv");
    assert_eq!(ran.status, 1);
    let mut reader = csv::Reader::from_reader(ran.stdout.as_bytes());
    let rows: Vec<Vec<String>> = reader.deserialize().map(Result::unwrap).collect();
    let starts: Vec<&[String]> = rows.iter().map(|row| &row[..5]).collect();
    let expected = [
        ["'007", "", "false", "", "holds no Python file"],
        ["'=1+1, \"Bob\".py", "kaggle", "false", "1", "my_agent: full-column"],
        ["ada/week0/submission.py", "kaggle", "true", "0", ""],
        ["zoë.py", "unknown", "false", "1", "syntax"],
    ];
    assert_eq!(starts, expected);
}

#[test]
fn the_table_and_the_json_have_the_same_rows() {
    let mock = class();
    let table = mock.run("check ./ --game connect4:4x4:3").stdout;
    let objects = mock.run("check ./ --game connect4:4x4:3 --json").objects();
    assert_eq!(objects.len(), 4);
    for (line, object) in table.lines().skip(1).zip(&objects) {
        assert!(line.starts_with(object["file"].as_str().unwrap()), "{table}");
        assert_eq!(line.ends_with("none"), object["ok"]);
    }
    assert!(table.contains("No fault in 1 of 4 files"));
}
