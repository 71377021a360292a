//! A folder gives one table.

use std::fs;
use std::process::Stdio;

use assert_cmd::Command;
use serde_json::json;

use super::{edited, source};
use crate::arena::mock::{Mock, wait_until};
use crate::system::{python, send_signal, stoppable};

/// A name that a spreadsheet would take for a formula. Windows allows no quotes in it.
const BOB: &str = if cfg!(windows) { "=1+1, Bob.py" } else { "=1+1, \"Bob\".py" };

fn class() -> Mock {
    let mock = Mock::new();
    for folder in ["007", "ada/week0", "ada/.git"] {
        fs::create_dir_all(mock.path(folder)).unwrap();
    }
    mock.write("ada/week0/submission.py", source("remembering.py"));
    mock.write("ada/week0/one_step.py", source("one_step.py"));
    mock.write("ada/.git/hook.py", "");
    mock.write(BOB, edited("one_step.py", &[["random.choice(free)", "0"]]));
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
        [&format!("'{BOB}"), "kaggle", "false", "1", "my_agent: full-column"],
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

/// Each row's name, and its first cause or why it has none.
fn rows(stdout: &str) -> Vec<String> {
    let row = |line: &str| {
        let row: serde_json::Value = line.parse().unwrap();
        let verdict = row["error"].as_str().or(row["findings"][0]["cause"].as_str());
        let verdict = verdict.unwrap_or("sound").split(':').next().unwrap();
        format!("{}: {verdict}", row["file"].as_str().unwrap())
    };
    stdout.lines().map(row).collect()
}

/// Its streams are pipes, because under Wine it does not start on those of the tests.
fn run_python(mock: &Mock, words: &[&str]) {
    Command::new(python()).args(words).current_dir(mock.path("")).assert().success();
}

#[test]
fn every_hand_in_has_a_row_whatever_its_form() {
    let mock = Mock::new();
    let agent = source("one_step.py");
    for folder in ["class/group/ada", "class/group/bob", "class/group/cy", "packed/__MACOSX"] {
        fs::create_dir_all(mock.path(folder)).unwrap();
    }
    let notebook = |cells: &[&str]| {
        let cell = |text: &&str| json!({ "cell_type": "code", "source": [text] });
        json!({ "cells": Vec::from_iter(cells.iter().map(cell)) }).to_string()
    };
    let around = ["!pip install x\nfrom absent import make\nconfig = make()", "def show(a): pass"];
    for (name, text) in [
        ("class/group/main.py", agent.clone()),
        ("class/group/ada/main.py", agent.clone()),
        ("class/group/ada/notes.py", "print(1)".to_owned()),
        ("class/group/bob/mine.py", agent.clone()),
        ("class/dee.py.txt", agent.clone()),
        ("class/eve.ipynb", notebook(&[around[0], &agent, around[1]])),
        ("class/fay.ipynb", notebook(&[&format!("%%writefile submission.py\n{agent}"), "1 / 0"])),
        ("class/gus.pdf", String::new()),
        ("class/hal.zip", "no zip".to_owned()),
        ("class/README.md", String::new()),
        ("packed/main.py", source("remembering.py")),
        ("packed/one_step.py", agent.clone()),
        ("packed/__MACOSX/main.py", String::new()),
    ] {
        mock.write(name, text);
    }
    for (tool, archive) in [("zipfile", "class/ida.zip"), ("tarfile", "class/jo.tar.gz")] {
        run_python(&mock, &["-m", tool, "-c", archive, "packed"]);
    }
    let expected = [
        "dee.py.txt: sound",
        "eve.ipynb: sound",
        "fay.ipynb: sound",
        "group/ada/main.py: sound",
        "group/bob/mine.py: sound",
        "group/cy: holds no Python file",
        "group/main.py: sound",
        "gus.pdf: is no Python file, notebook, zip or tar archive",
        "hal.zip: cannot be opened",
        "ida.zip/packed/main.py: sound",
        "jo.tar.gz/packed/main.py: sound",
    ];
    assert_eq!(rows(&mock.run("check ./class --game connect4:3x3:3 --json").stdout), expected);
    let alone = mock.run("check ./class/ida.zip --game connect4:3x3:3 --json");
    assert_eq!(rows(&alone.stdout), ["ida.zip/packed/main.py: sound"]);
}

#[test]
fn a_name_that_only_the_students_system_allows_is_still_checked() {
    let mock = Mock::new();
    let pack = "import sys, zipfile\nwith zipfile.ZipFile(sys.argv[1], 'w') as packed:\n    \
                for name in 'aux.py', 'why?.py', 'Al Jr./bot.py', '.. /up.py': packed.writestr(name, 'def agent(:')";
    run_python(&mock, &["-c", pack, "all.zip"]);
    let rows = rows(&mock.run("check ./all.zip --json").stdout);
    assert!(rows.len() == 4 && rows.iter().all(|row| row.ends_with(".py: syntax")), "{rows:?}");
}

#[test]
fn an_interrupted_check_keeps_the_finished_rows() {
    let mock = Mock::new();
    mock.write("ada.py", "def broken(:");
    let started = format!("open({:?}, 'w').write('yes')", mock.path(".started"));
    mock.write("bob.py", format!("import time\n{started}\ntime.sleep(600)"));
    mock.write("cy.py", source("one_step.py"));
    let mut command = stoppable(crate::program::PATH);
    command.args(mock.words("check ./ --threads 1 --json"));
    let child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    wait_until("the second check has begun", || !mock.read(".started").is_empty());
    send_signal(&child, "INT");
    let ended = child.wait_with_output().unwrap();
    let expected = ["ada.py: syntax", "bob.py: not checked", "cy.py: not checked"];
    assert_eq!(rows(&String::from_utf8(ended.stdout).unwrap()), expected);
    assert_eq!(ended.status.code(), Some(130));
}
