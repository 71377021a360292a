use kinrow::{Budget, GameKind, Position, Solver};

use crate::games::{late_position, position};

fn score(solver: &mut Solver, position: &Position) -> i32 {
    solver.solve(position, &Budget::unlimited()).score().unwrap()
}

/// Each score must be the best of its moves' scores, and its move must achieve it. That ties the
/// first plies to the later ones, which the next test searches.
#[test]
fn every_position_of_up_to_four_stones_is_looked_up() {
    let (mut solver, mut waiting) = (Solver::new(), vec![position("connect4", "")]);
    let one_node = Budget::unlimited().with_nodes(1);
    while let Some(position) = waiting.pop() {
        let solution = solver.solve(&position, &one_node);
        let children = position.legal_moves().into_iter().map(|mv| position.after(mv).unwrap());
        let children: Vec<Position> = children.collect();
        let mut worth = |child: &Position| -solver.solve(child, &one_node).score().unwrap();
        assert_eq!(solution.score(), children.iter().map(&mut worth).max(), "{position:?}");
        let after = position.after(solution.best_move().unwrap()).unwrap();
        assert_eq!(solution.score(), Some(worth(&after)), "{position:?}");
        waiting.extend(children.into_iter().filter(|child| child.played().len() <= 4));
    }
}

#[test]
fn the_book_agrees_with_a_search() {
    let (mut solver, mut searcher, mut looked_up) =
        (Solver::new(), Solver::new().without_book(), 0);
    for seed in 0..100 {
        let position = late_position(GameKind::Connect4.into(), 32 + seed as usize % 3, seed);
        let (solution, expected) =
            (solver.solve(&position, &Budget::unlimited()), score(&mut searcher, &position));
        assert_eq!(solution.score(), Some(expected), "{position:?}");
        let after = position.after(solution.best_move().unwrap()).unwrap();
        assert_eq!(-score(&mut solver, &after), expected, "{position:?}");
        looked_up += u32::from(solution.nodes() == 1);
    }
    assert!(looked_up > 40, "only {looked_up} were in the book");
}

#[test]
fn the_book_serves_a_diagram_and_no_other_game() {
    let nodes = |game, text| {
        Solver::new().solve(&position(game, text), &Budget::unlimited().with_nodes(50)).nodes()
    };
    assert_eq!(nodes("connect4", "......./......./......./......./...O.../...X..."), 1);
    assert_eq!(
        ["connect4:7x6:5", "connect4:7x7", "connect4:6x7"].map(|game| nodes(game, "44")),
        [50; 3]
    );
}
