//! `--opening` and `--clock`.

use serde_json::json;

use crate::program::run;

#[test]
fn play_asks_for_each_step_and_refuses_what_the_rule_forbids() {
    let lines = "h9\nh8 h9 j10\nswap\ng8\ndeclare 2\nkeep\nf7 g6\nundo\ng5\nf7\ng9\ndraw\naccept\n";
    let ran = run("play renju --opening soosorv-8 --bot human --json", lines);
    assert!(
        ran.stderr
            .contains("line 1: step 1 (\"h9\") is not allowed: this stone must go in the centre")
    );
    let end = ran.objects().pop().unwrap();
    assert_eq!(end["position"], "h8h9j10g8f7g9");
    assert_eq!([&end["opener"], &end["outcome"], &end["cause"]], ["second", "draw", "agreement"]);

    let refused = run("play gomoku --opening rif", "");
    assert_eq!((refused.status, refused.stderr.contains("is for renju")), (2, true));
}

#[test]
fn the_computer_opens_and_a_person_cannot_choose_for_it() {
    let ran = run(
        "play standard --opening swap2 --bot level:3 --second --clock 5+3 --json",
        "two a1 a2 keep\nresign\n",
    );
    let said = ran.objects();
    assert_eq!(said[0]["steps"].as_array().unwrap().len(), 3);
    assert_eq!([&said[1]["seat"], &said[1]["step"]], ["responder", "choose"]);
    assert!(said[2]["error"].as_str().unwrap().contains("is not allowed"));
    assert_eq!([&said[3]["outcome"], &said[3]["cause"]], ["first", "resignation"]);
}

#[test]
fn an_ordinary_game_of_renju_takes_a_pass() {
    let ran = run("play renju h8a1h9 --bot human --json", "pass\nh10\npass\npass\n");
    let end = ran.objects().pop().unwrap();
    assert_eq!(
        (&end["steps"], &end["cause"]),
        (&json!(["pass", "h10", "pass", "pass"]), &json!("passes"))
    );
}

#[test]
fn a_match_credits_each_game_to_the_bot_that_ended_with_the_colour() {
    let mock = crate::arena::mock::Mock::new();
    let line = "renju level:14 random --opening soosorv-8 --games 16 --nodes 2000 --seed 3";
    assert_eq!(mock.arena(line)["wins"], 16);
    let games = mock.games();
    for (game, opener) in games.iter().zip(["level:14", "random"].iter().cycle()) {
        assert_eq!(game["players"][game["tags"]["Opener"].as_str().unwrap()], *opener);
        assert_eq!(game["players"][game["outcome"].as_str().unwrap()], "level:14");
    }
    assert!(games.iter().any(|game| game["match"]["swapped"] == true));
    // The folder is read back with the same result, and only under the same rule.
    assert_eq!(mock.arena(line)["wins"], 16);
    let other = mock.run(&format!("arena {} --out ./out", line.replace("soosorv-8", "rif")));
    assert!(other.stderr.contains("opening \"soosorv-8\", not \"rif\""), "{}", other.stderr);
}

#[test]
fn an_outside_engine_takes_its_own_decisions_in_swap2() {
    let mock = crate::arena::mock::Mock::new();
    let report = mock.arena("gomoku @swap level:12 --opening swap2 --games 2 --nodes 2000");
    // It cannot swap when it is to open. In the other game it swaps, and plays on.
    assert_eq!([&report["losses"], &report["forfeits"]], [2, 1]);
    let games = mock.games();
    assert!(games[0]["comment"].as_str().unwrap().ends_with("answered \"SWAP\", at SWAP2BOARD"));
    assert!(games[1]["tags"]["OpeningSteps"].as_str().unwrap().ends_with("; B: swap"));

    let mock = crate::arena::mock::Mock::new();
    // An outside engine goes by the time, and a busy computer must not make it forfeit.
    let mut words = mock
        .words("arena gomoku random --opening swap2 --games 2 --time 50ms --tolerance 30s --json");
    words.insert(2, format!("cmd:{}", env!("CARGO_BIN_EXE_pbrain-kinrow")));
    let report = crate::program::run_words(words, "").objects().remove(0);
    assert_eq!([&report["wins"], &report["forfeits"]], [2, 0]);
}
