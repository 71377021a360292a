use crate::program::{Ran, run, run_words};

fn assert_refused(ran: &Ran, message: &str) {
    assert_eq!((ran.status, ran.stdout.as_str()), (2, ""), "{}", ran.stderr);
    let sentence = ran.stderr.trim_end();
    assert!(sentence.contains(message), "{sentence}");
    assert!(sentence.len() < 500 && !sentence.contains(char::is_control), "{sentence}");
}

#[test]
fn bad_input_gets_status_2_and_one_sentence() {
    // Windows starts no program with a line of over 32,767 characters.
    let (length, moves) = match cfg!(windows) {
        true => (30_000, "四".repeat(30_000)),
        false => (50_000, "4".repeat(100_000)),
    };
    let deep = format!("tree --leaves {}", "[".repeat(length));
    let long = format!("show connect4 {moves}");
    let long_option = format!("show connect4 --time {}", "\u{1b}".repeat(length));
    for (arguments, message) in [
        ("show chess", "unknown game \"chess\"; the games are tictactoe"),
        ("show gomoku:27x5", "width must be from 1 to 26"),
        ("show gomoku:5x0", "height must be from 1 to 26"),
        ("show gomoku:5x5:99999999999999999999999", "k must be from 1 to 26"),
        ("show gomoku:15", "write NAME[:WxH[:K]]"),
        ("show renju:15x15:6", "renju takes only k = 5"),
        ("show connect4 1111111 --json", "move 7 (1) cannot be played"),
        ("show tictactoe a1b1a2b2a3c3", "move 6 (c3) cannot be played: the game is already over"),
        (
            "show renju h7a1h6a3g8a5f8a7h8",
            "move 9 (h8) cannot be played: it is forbidden in renju (double-three)",
        ),
        ("show tictactoe OO./.../...", "the diagram is impossible"),
        ("move connect4 1212121", "the game is already over"),
        ("move connect4 --bot genius", "unknown bot \"genius\""),
        ("move connect4 --bot random:depth=2", "takes none"),
        ("move connect4 --bot minimax", "give it a depth"),
        ("play connect4 --bot minimax", "give it a depth"),
        ("move connect4 --bot minimax:depth=0", "from 1 to 1000"),
        ("move connect4 --bot alphabeta:weights=1/x", "the weight \"x\""),
        (
            "move connect4 --bot rules:win,block-win",
            "end the chain with random, near-last or lookahead",
        ),
        ("move connect4 --bot rules:absent.toml", "the chain file absent.toml"),
        ("move connect4 --time soon", "such as 100ms"),
        ("solve connect4 --memory lots", "such as 64MB"),
        ("solve connect4 --memory 9EB", "cannot give"),
        ("solve connect4 - --threads 0", "--threads"),
        ("solve", "<GAME>"),
        ("slove connect4", "solve"),
        ("count gomoku --depth 9", "use --depth 3"),
        ("tree connect4 --bot random", "has no search tree"),
        (
            "tree connect4 --bot minimax:depth=7 --levels 7",
            "7 levels of this tree are past the limit of 66 MB",
        ),
        ("tree gomoku --bot minimax:depth=2 --svg", "leaves wide"),
        ("solve connect4 --memory 512", "with its unit"),
        ("tree --leaves [[1,2],[3", "column 9"),
        ("tree --leaves [[1,2],[]]", "tree[1] is empty"),
        ("tree --leaves [[1,2.5]]", "tree[0][1]"),
        ("tree --leaves [[1,2]] --bot minimax:depth=1", "only leaves have scores"),
        ("bench --instructions abacus", "portable"),
        (&deep, "nested past the limit of 100 lists at character 101"),
        (&long, "limit of 65536 bytes"),
        (&long_option, "--time"),
    ] {
        assert_refused(&run(arguments, ""), message);
    }
}

#[test]
fn a_broken_chain_file_is_named_with_its_line() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("broken.toml");
    for (bytes, message) in [
        (b"name = 'x'\nrules = ['nope']".to_vec(), "broken.toml: line 2: unknown rule"),
        (b"\n\nname = '\xe9'".to_vec(), "broken.toml: line 3: it holds bytes that are not text"),
        (vec![b' '; 3_000_000], "longer than the limit"),
    ] {
        std::fs::write(&path, bytes).unwrap();
        assert_refused(
            &run_words(["move", "gomoku", "--bot", &format!("rules:{}", path.display())], ""),
            message,
        );
    }
}

#[cfg(unix)]
#[test]
fn an_argument_that_is_not_text_is_named() {
    use std::os::unix::ffi::OsStrExt;
    let words = [&b"show"[..], b"connect4", b"4\xff"].map(std::ffi::OsStr::from_bytes);
    assert_refused(&run_words(words, ""), "argument 3");
}
