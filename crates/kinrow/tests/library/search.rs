use kinrow::search::{
    Algorithm, Bound, Game, Keep, LeafTree, MoveOrder, Node, ScoredPosition, Search, Value,
};
use kinrow::{Budget, Move, Position, Side, Weights};
use proptest::prelude::*;

use crate::games::{any_game, choose, late_position, position, seeded};
use crate::reference::Plain;

fn scored(position: &Position, order: MoveOrder) -> ScoredPosition {
    ScoredPosition::new(position, &Weights::default(), order)
}

fn plain_value(position: &Position, ply: u32, depth: u32) -> Value {
    if let Some(side) = position.winner() {
        return Value::Win { side, plies: ply };
    }
    if position.is_draw() || ply == depth {
        return Value::Score(if position.is_draw() {
            0
        } else {
            Plain::of(position).window_score()
        });
    }
    let values = position
        .legal_moves()
        .into_iter()
        .map(|mv| plain_value(&position.after(mv).unwrap(), ply + 1, depth));
    if position.to_move() == Side::First { values.max() } else { values.min() }.unwrap()
}

fn size<M>(node: &Node<M>) -> u64 {
    1 + node.children.iter().map(size).sum::<u64>()
}

/// Checks the values, bounds and cut-offs of an alpha-beta tree against the whole minimax tree.
fn check_against(pruned: &Node<Move>, whole: &Node<Move>, above: &mut Vec<Node<Move>>) {
    match pruned.bound {
        Bound::Exact => assert_eq!(whole.value, pruned.value),
        Bound::AtLeast => assert!(whole.value >= pruned.value),
        Bound::AtMost => assert!(whole.value <= pruned.value),
        other => panic!("a finished search has no {other:?} bound"),
    }
    let skipped: Vec<Move> =
        whole.children[pruned.children.len()..].iter().filter_map(|child| child.mv).collect();
    assert_eq!(pruned.cutoff.as_ref().map_or(Vec::new(), |cutoff| cutoff.skipped.clone()), skipped);
    if let Some(cutoff) = &pruned.cutoff {
        let cause = &above[cutoff.limit_ply as usize];
        assert_eq!(cause.to_move, pruned.to_move.other());
        assert!(cause.children.iter().any(|child| child.value == cutoff.limit));
        assert!(!pruned.value.is_better_for(cause.to_move, cutoff.limit));
    }
    above.push(pruned.clone());
    pruned
        .children
        .iter()
        .zip(&whole.children)
        .for_each(|(pruned, whole)| check_against(pruned, whole, above));
    above.pop();
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn alphabeta_equals_minimax_from_no_more_nodes(game in any_game(2..=6, 2..=5), free in 1..12_usize, depth in 1..=4_u32, seed: u64) {
        let position = late_position(game, free, seed);
        let expected = plain_value(&position, 0, depth);
        for order in [MoveOrder::Centre, MoveOrder::Natural] {
            let run = |algorithm| Search::new(algorithm).with_depth(depth).run(&mut scored(&position, order), &Budget::unlimited());
            let (whole, pruned) = (run(Algorithm::Minimax), run(Algorithm::AlphaBeta));
            prop_assert_eq!((whole.value, pruned.value), (Some(expected), Some(expected)));
            prop_assert_eq!(&pruned.line, &whole.line);
            prop_assert_eq!(plain_value(&position.after(pruned.line[0]).unwrap(), 1, depth), expected);
            prop_assert!(pruned.nodes <= whole.nodes);
        }
    }

    #[test]
    fn a_recording_tells_the_truth(game in any_game(2..=5, 3..=4), depth in 1..=5_u32, seed: u64) {
        let position = late_position(game, 7, seed);
        let record = |algorithm, levels, nodes| {
            let mut keep = Keep::default();
            (keep.levels, keep.nodes) = (levels, nodes);
            let search = Search::new(algorithm).with_depth(depth);
            search.record(&mut scored(&position, MoveOrder::Centre), &Budget::unlimited(), keep).unwrap()
        };
        let whole = record(Algorithm::Minimax, None, 10_000);
        let pruned = record(Algorithm::AlphaBeta, None, 10_000);
        prop_assert_eq!((size(&whole.root), size(&pruned.root)), (whole.answer.nodes, pruned.answer.nodes));
        check_against(&pruned.root, &whole.root, &mut Vec::new());

        let top = record(Algorithm::AlphaBeta, None, 60);
        prop_assert!(size(&top.root) <= 60);
        prop_assert_eq!(top.cut_at_level.is_some(), pruned.answer.nodes > 60);
        prop_assert_eq!(&top, &record(Algorithm::AlphaBeta, Some(top.cut_at_level.unwrap_or(9)), 0));
    }
}

#[test]
fn minimax_visits_the_published_numbers_of_nodes() {
    assert_eq!(choose("minimax:depth=4", &position("connect4", ""), 0).nodes, 2_801);
    assert_eq!(choose("minimax", &position("tictactoe", ""), 0).nodes, 549_946);
}

#[test]
fn a_win_outranks_every_score_and_is_better_the_sooner_it_comes() {
    let win = |side, plies| Value::Win { side, plies };
    let rising = [
        win(Side::Second, 2),
        win(Side::Second, 4),
        Value::Score(i64::MIN),
        Value::Score(i64::MAX),
        win(Side::First, 3),
        win(Side::First, 1),
    ];
    assert!(rising.is_sorted_by(|a, b| a < b));
}

#[test]
fn the_two_ply_table_shows_each_rows_worst_and_the_chosen_row() {
    let mut tree: LeafTree = "[[10,12],[7,20,30]]".parse().unwrap();
    let recording = Search::new(Algorithm::AlphaBeta)
        .record(&mut tree, &Budget::unlimited(), Keep::default())
        .unwrap();
    let table = recording.two_ply_table();
    let row = |index: usize| {
        let row = &table.rows[index];
        (
            row.cells.iter().map(|cell| cell.map(|node| node.value)).collect::<Vec<_>>(),
            row.node.value,
            row.chosen,
        )
    };
    let score = Value::Score;
    assert_eq!(row(0), (vec![Some(score(10)), Some(score(12)), None], score(10), true));
    assert_eq!(row(1), (vec![Some(score(7)), None, None], score(7), false));
    assert_eq!(recording.answer.leaves, 3);
}

#[test]
fn a_stopped_search_leaves_the_game_as_it_was_and_claims_nothing() {
    let mut game = scored(&position("connect4", "44"), MoveOrder::Centre);
    let before = (game.score(), game.moves());
    for nodes in [0, 1, 5, 500] {
        let answer = Search::new(Algorithm::AlphaBeta)
            .run(&mut game, &Budget::unlimited().with_nodes(nodes));
        assert_eq!((answer.nodes, answer.finished, answer.exhaustive), (nodes, false, false));
        assert!(answer.best_move().is_some());
        assert_eq!((game.score(), game.moves()), before);
    }
}

#[test]
fn weights_change_the_value() {
    // The middle column's lowest cell lies in seven windows.
    assert_eq!(
        choose("minimax:depth=1,weights=10/20/50", &position("connect4", ""), 0).value,
        Some(Value::Score(70))
    );
}

#[test]
fn a_stopped_recording_shows_every_node_visited_and_no_false_bound() {
    let mut tree: LeafTree = "[[-5,-7],[-9,-1],[-6]]".parse().unwrap();
    let search = Search::new(Algorithm::Minimax);
    for nodes in 1..9 {
        let budget = Budget::unlimited().with_nodes(nodes);
        let recording = search.record(&mut tree, &budget, Keep::default()).unwrap();
        assert_eq!(size(&recording.root), nodes);
        let expected = if nodes < 4 {
            (None, Bound::Unknown)
        } else {
            (Some(Value::Score(-7)), Bound::AtLeast)
        };
        assert_eq!((recording.answer.value, recording.root.bound), expected);
    }
}

#[test]
fn a_recording_that_outgrows_its_memory_ends_the_search() {
    let mut keep = Keep::default();
    (keep.levels, keep.bytes) = (Some(40), 100_000);
    let mut game = scored(&position("gomoku", ""), MoveOrder::Centre);
    let refusal = Search::new(Algorithm::AlphaBeta).with_depth(40).record(
        &mut game,
        &Budget::unlimited(),
        keep,
    );
    assert_eq!(refusal.unwrap_err().levels, 40);
}
