use std::collections::BTreeSet;

use kinrow::chain::{Chain, Rule};
use kinrow::{Budget, Move, Position};
use proptest::prelude::*;

use crate::games::{any_game, choose, late_position, position, seeded};
use crate::reference::Exhaustion;

/// The rule that fires, and every move that some seed picks.
fn verdict(bot: &str, game: &str, moves: &str) -> String {
    let position = position(game, moves);
    let choices: Vec<_> = (0..60).map(|seed| choose(bot, &position, seed)).collect();
    let moves: BTreeSet<String> =
        choices.iter().map(|choice| position.game().format_move(choice.mv)).collect();
    format!("{}: {}", choices[0].reason.rule_name().unwrap(), Vec::from_iter(moves).join(" "))
}

#[test]
fn classic_follows_the_textbook_in_order() {
    for (game, moves, expected) in [
        ("gomoku", "d4 d6 e4 e6 f4 f6 g4 g6", "complete-run: c4 h4"),
        ("gomoku", "d4 d6 e4 e6 f4 f6 c6 g6", "block-run: h6"),
        ("gomoku", "d4 d6 e5 e7 f6 f8", "extend-open-run: c3 g7"),
        ("gomoku", "a1 d6 a3 d7 a5 d8", "block-open-run: d5 d9"),
        ("gomoku", "d5 d6 a3 d7 a5 d8", "near-last: c7 c8 c9 d9 e7 e8 e9"),
        ("connect4", "4455", "extend-open-run: 3 6"),
        ("connect4", "12121", "block-run: 1"),
        // Second's run of two has both ends in the air, so they are not free.
        ("connect4", "3443", "near-last: 2 3 4"),
        // The end of First's run would make six, which renju forbids.
        ("renju", "b1 a1 c1 a9 d1 c9 e1 e9 g1 o15", "near-last: n14 n15 o14"),
        ("tictactoe", "X../.../...", "near-last: a1 a2 b1 b2 b3 c1 c2 c3"),
    ] {
        assert_eq!(verdict("rules:classic", game, moves), expected, "{moves}");
    }
}

#[test]
fn sharp_sees_what_classic_misses() {
    for (game, moves, expected) in [
        ("gomoku", "d4 a1 e4 a3 g4 a5 h4 o15", "win: f4"),
        ("gomoku", "d4 a1 e4 a3 g4 a5 h4", "block-win: f4"),
        ("gomoku", "d4 a1 f4 a3 g4 o15", "open-four: e4"),
        ("gomoku", "d4 a1 f4 a3 g4", "block-open-four: e4"),
        ("gomoku", "e8 d8 f8 h4 g8 a1 h5 a3 h6 a15 h7 o15", "fork: h8"),
        ("gomoku", "e8 d8 f8 h4 g8 a1 h5 a3 h6 a15 h7", "block-fork: h8"),
        ("gomoku", "e8 d8 f8 a1 g8 a3 h6 a15 h7 o15", "forced-win: h8"),
        ("gomoku", "e8 d8 f8 a1 g8 a3 h6 a15 h7", "block-forced-win: h8"),
        ("gomoku", "f8 a1 g8 a15 h6 o1 h7 o15", "double-three: h8"),
        ("gomoku", "f8 a1 g8 a15 h6 o1 h7", "block-double-three: h8"),
    ] {
        assert_eq!(verdict("rules:sharp", game, moves), expected, "{moves}");
        assert!(verdict("rules:classic", game, moves).starts_with("near-last"), "{moves}");
    }
    assert_eq!(verdict("rules:sharp", "tictactoe", "X../.O./..X"), "block-fork: a2 b1 b3 c2");
}

#[test]
fn sharp_does_not_play_under_their_winning_cell() {
    let diagram = "......./......./......./......./OOO..../XXO..XX";
    let verdict = verdict("rules:sharp", "connect4", diagram);
    assert!(verdict.starts_with("not-under") && !verdict.contains('4'), "{verdict}");
}

#[test]
fn a_pattern_fits_in_any_direction_and_either_way_round() {
    for (moves, expected) in [
        ("d4 a1 f4 a3 g4", "e4"),
        ("g4 a1 e4 a3 d4", "f4"),
        ("h5 a1 h7 a3 h8", "h6"),
        ("d4 a1 e5 a3 g7", "f6"),
        ("k4 a1 i6 a3 h7", "j5"),
    ] {
        assert_eq!(verdict("rules:_O*OO_,random", "gomoku", moves), format!("_O*OO_: {expected}"));
    }
    // The edge is not an empty cell.
    assert!(verdict("rules:_O*OO_,random", "gomoku", "a4 o1 c4 o3 d4").starts_with("random"));
}

#[test]
fn an_illegal_move_from_your_own_rule_passes_to_the_next() {
    let stubborn = Rule::new("stubborn", |_: &Position| vec![Move::Column(0), Move::Column(99)]);
    let mut bot = Chain::new("mine", [stubborn, Rule::named("random").unwrap()]).unwrap().bot(0);
    let mut rule =
        |moves| bot.choose(&position("connect4", moves), &Budget::unlimited()).unwrap().reason;
    assert_eq!(rule("11111").rule_name(), Some("stubborn"));
    assert_eq!(rule("111111").rule_name(), Some("random"));
}

#[test]
fn a_chain_file_of_version_1_opens_whole() {
    let chain = Chain::from_toml(include_str!("../samples/chain-v1.toml")).unwrap();
    assert_eq!(chain.name(), "careful");
    assert_eq!(
        Vec::from_iter(chain.rules().iter().map(Rule::name)),
        ["win", "block-win", "close the gap", "_X*X_", "lookahead"]
    );
    let choice =
        chain.bot(0).choose(&position("gomoku", "d4 a1 f4 a3 g4"), &Budget::unlimited()).unwrap();
    assert_eq!(choice.reason.rule_name(), Some("close the gap"));
}

#[test]
fn a_broken_chain_file_is_refused_with_its_line() {
    let deep = format!("rules = {}", "[".repeat(100_000));
    for (text, message) in [
        (
            "rules = [\n'random',\n'win',\n]",
            "line 3: the last rule, \"win\", may not apply; end the chain with random, near-last or lookahead",
        ),
        ("\r\nrules = ['winn', 'random']", "line 2: unknown rule \"winn\""),
        (
            "rules = [\n{ pattern = 'XXO' }, 'random']",
            "line 2: the pattern \"XXO\" needs exactly one *",
        ),
        ("rules = [{ pattern = 'X*?' }, 'random']", "may hold only X"),
        ("rules = [{ name = 'x' }, 'random']", "needs a pattern"),
        ("rules = [7]", "a rule is a name"),
        ("rules = []", "has no rules"),
        ("name = 'x'", "needs a list"),
        ("name = \"\\u001b[2J\"\nrules = ['random']", "one line of text"),
        ("\n\nrule = ['random']", "line 3: unknown key \"rule\""),
        ("version = 2\nlinks = []", "version 1 only"),
        ("name = 'x'\nrules = ['win' 'random']", "line 2: this is not TOML"),
        (&deep, "this is not TOML"),
    ] {
        let error = Chain::from_toml(text).unwrap_err().to_string();
        assert!(error.contains(message) && !error.contains('\n'), "{error}");
    }
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn the_rules_that_claim_a_win_do_win(game in any_game(3..=8, 2..=5), seed: u64) {
        let free = if game.has_gravity() { 13 } else { 8 };
        let position = late_position(game, free, seed);
        prop_assume!(position.board().free_count() <= free);
        let mut truth = Exhaustion::default();
        for rule in ["win", "open-four", "fork", "forced-win"] {
            let choice = choose(&format!("rules:{rule},random"), &position, seed);
            if choice.reason.rule_name() == Some(rule) {
                prop_assert!(truth.score_of_move(&position, choice.mv) > 0, "{} {:?}", rule, position);
            }
        }
    }

    #[test]
    fn lookahead_plays_a_move_with_the_value_of_two_ply_minimax(game in any_game(2..=6, 2..=5), free in 2..20_usize, seed: u64) {
        use kinrow::search::Value;
        let position = late_position(game, free, seed);
        let after = position.after(choose("rules:lookahead", &position, seed).mv).unwrap();
        let reached = match (after.winner(), after.is_draw()) {
            (Some(side), _) => Value::Win { side, plies: 1 },
            (None, true) => Value::Score(0),
            (None, false) => match choose("minimax:depth=1", &after, 0).value.unwrap() {
                Value::Win { side, .. } => Value::Win { side, plies: 2 },
                score => score,
            },
        };
        prop_assert_eq!(choose("minimax:depth=2", &position, 0).value, Some(reached));
    }
}
