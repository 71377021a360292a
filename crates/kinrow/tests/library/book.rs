use kinrow::{Budget, GameKind, Position, Solver};

use crate::games::{late_position, position};

fn score(solver: &mut Solver, position: &Position) -> i32 {
    solver.solve(position, &Budget::unlimited()).score().unwrap()
}

/// Each score must be the best of its moves' scores, and its move must achieve it.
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

/// Follows the book's moves from random starts, as its fullest entries lie on well-played lines.
#[test]
fn entries_of_every_size_agree_with_a_search() {
    let (mut solver, mut searcher) = (Solver::new(), Solver::new().without_book());
    let mut checked = [0; 15];
    for seed in 0..40 {
        let mut position = late_position(GameKind::Connect4.into(), 42 - seed as usize % 5, seed);
        while position.played().len() < checked.len() && !position.is_over() {
            let (solution, stones) =
                (solver.solve(&position, &Budget::unlimited()), position.played().len());
            let after = position.after(solution.best_move().unwrap()).unwrap();
            if solution.nodes() == 1 && stones >= 5 && checked[stones] < stones - 3 {
                assert_eq!(solution.score(), Some(score(&mut searcher, &position)), "{position:?}");
                assert_eq!(solution.score(), Some(-score(&mut searcher, &after)), "{position:?}");
                checked[stones] += 1;
            }
            position = after;
        }
    }
    assert!(!checked[5..].contains(&0), "{checked:?}");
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
