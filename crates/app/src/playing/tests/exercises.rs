//! Every exercise, and what `claims.toml` says of it.

use std::collections::{BTreeMap, BTreeSet};

use kinrow::coach::Coach;
use kinrow::{Budget, Cell, Direction, Meter, Move, Position, Proven, Side, Solver};
use serde::Deserialize;
use serde_json::json;

use super::super::course::Exercise;
use super::super::referee::{Goal, Referee};
use super::{COURSES, TABLE_BYTES, Teacher, file, items, text};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Claims {
    /// These first moves are right, and no other is.
    answers: String,
    /// Each of the person's moves in this line is right, and the last solves the exercise.
    solution: Option<String>,
    facts: Vec<Fact>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Fact {
    /// The moves before the position that the fact is about.
    after: Option<String>,
    /// All the cells that would complete a line for the person.
    mine: Option<String>,
    /// The same for the opponent.
    theirs: Option<String>,
    /// The solver's result for the person: `win`, `draw` or `loss`.
    result: Option<String>,
    /// The person has these cells, in a line that the opponent has not blocked.
    line: Option<String>,
    /// The same for the opponent.
    their_line: Option<String>,
    /// A forbidden point and its limit, such as `g6 double-three`.
    forbidden: Option<String>,
    /// So many cells can be filled without playing under a threat.
    safe: Option<usize>,
    /// The strategy that is drawn claims these cells.
    claims: Option<String>,
    /// The strategy that is drawn pairs these two cells.
    pair: Option<String>,
}

fn set(text: &str) -> BTreeSet<String> {
    text.split_whitespace().map(str::to_owned).collect()
}

fn for_each_exercise(mut check: impl FnMut(&Teacher, &str, &Exercise, &Claims)) {
    for id in COURSES {
        let teacher = Teacher::of(id);
        let all: BTreeMap<String, Claims> =
            toml::from_str(&file(id, "claims.toml").unwrap()).unwrap();
        assert_eq!(all.len(), teacher.exercises().len(), "{id}");
        for name in teacher.exercises() {
            check(&teacher, &name, teacher.course.exercise(&name).unwrap(), &all[&name]);
        }
    }
}

fn names(start: &Position, moves: impl Iterator<Item = Move>) -> BTreeSet<String> {
    moves.map(|mv| start.game().format_move(mv)).collect()
}

#[test]
fn the_moves_that_are_accepted_are_the_claimed_answers_and_the_solver_agrees() {
    let mut solver = Solver::with_memory(TABLE_BYTES).unwrap();
    for_each_exercise(|_, name, Exercise { start, task, .. }, claims| {
        let is_solved = Solver::is_within_reach(start);
        let meter = Meter::start(&Budget::unlimited());
        let mut referee = Referee { solver: is_solved.then(|| solver.fork()), meter };
        let is_right =
            |&mv: &Move| referee.judge(&start.after(mv).unwrap(), *task).unwrap().is_right;
        let accepted = names(start, start.legal_moves().into_iter().filter(is_right));
        assert_eq!(accepted, set(&claims.answers), "{name}");
        if !is_solved {
            return;
        }
        let mut solved = solver.solve_moves(start, &Budget::unlimited());
        solved.retain(|(_, solution)| {
            let moves = solution.plies_to_win().map(|plies| plies.div_ceil(2));
            let is_in_sight = task.within.is_none() || moves <= task.within;
            match task.goal {
                Goal::Win => solution.result() == Some(Proven::Win) && is_in_sight,
                Goal::Hold => solution.result() != Some(Proven::Loss) || !is_in_sight,
            }
        });
        assert_eq!(names(start, solved.into_iter().map(|it| it.0)), accepted, "{name}");
    });
}

#[test]
fn the_hints_solve_every_exercise_from_each_answer() {
    for_each_exercise(|teacher, name, Exercise { start, task, has_marks, .. }, claims| {
        let question = json!({ "exercise": name });
        for first in claims.answers.split(' ').chain([""]) {
            let end = teacher.follow_the_hints(question.clone(), first);
            assert_eq!(end["grade"], "solved", "{name} after {first}");
            if task.goal == Goal::Win && task.turns.is_none() {
                assert_eq!(end["position"]["outcome"], start.to_move().name(), "{name}");
            }
        }
        let first = teacher.ask(json!({ "exercise": name, "moves": claims.answers[..1 + usize::from(!start.game().has_gravity())] }));
        assert_eq!(first["marks"].is_object(), *has_marks, "{name}");
    });
}

#[test]
fn the_solution_that_the_words_tell_is_right_at_every_move() {
    for_each_exercise(|teacher, name, _, claims| {
        let moves = Vec::from_iter(claims.solution.iter().flat_map(|line| line.split(' ')));
        for length in (1..=moves.len()).step_by(2) {
            let turn = teacher.ask(json!({ "exercise": name, "moves": moves[..length].join(" ") }));
            assert_eq!(
                turn["grade"],
                if length == moves.len() { "solved" } else { "right" },
                "{name}"
            );
        }
    });
}

/// On a large board it tries two moves next to the answer.
#[test]
fn a_wrong_move_is_answered_and_a_loss_is_played_out() {
    for_each_exercise(|teacher, name, Exercise { start, task, .. }, claims| {
        let (game, answers) = (start.game(), set(&claims.answers));
        let mut wrong = start.legal_moves();
        wrong.retain(|&mv| !answers.contains(&game.format_move(mv)));
        wrong.sort_by_key(|&mv| game.remoteness(start.check(mv).unwrap()));
        let is_early = game.has_gravity() && start.played().len() < 8;
        for &mv in wrong.iter().take(if is_early { 1 } else { 2 }) {
            let turn = teacher.ask(json!({ "exercise": name, "moves": game.format_move(mv) }));
            assert!(turn["grade"] == "wrong" || turn["grade"] == "late", "{name}");
            assert!(turn["answered"].is_object() && turn["hint"].is_null(), "{name}");
            if task.goal == Goal::Hold || turn["worth"] == "loss" {
                let line = Vec::from_iter(items(&turn["refutation"]["line"]).map(text)).join(" ");
                let end = start.after(mv).unwrap().after_moves(&line).unwrap();
                assert_eq!(end.winner(), Some(start.to_move().other()), "{name}");
            }
        }
    });
}

/// The exact search that grades a large board is not the engine's, so the engine is a second opinion.
#[test]
fn the_engine_proves_each_win_on_a_large_board() {
    let mut coach = Coach::with_solver(Solver::with_memory(TABLE_BYTES).unwrap());
    for_each_exercise(|_, name, Exercise { start, task, .. }, claims| {
        if task.goal == Goal::Hold || Solver::is_within_reach(start) {
            return;
        }
        for answer in claims.answers.split(' ') {
            let mv = start.game().parse_move(answer).unwrap();
            let judged = coach.judge(start, mv, &Budget::unlimited().with_nodes(100_000)).unwrap();
            assert_eq!(judged.after.proven, Some(Proven::Win), "{name}: {answer}");
        }
    });
}

#[test]
fn the_facts_that_the_words_state_are_true() {
    let mut solver = Solver::with_memory(TABLE_BYTES).unwrap();
    for_each_exercise(|teacher, name, Exercise { start, .. }, claims| {
        for fact in &claims.facts {
            let moves = fact.after.as_deref().unwrap_or_default();
            let at = start.clone().after_moves(moves).unwrap();
            let (me, place) = (start.to_move(), format!("{name}: {fact:?}"));
            for (cells, side) in [(&fact.mine, me), (&fact.theirs, me.other())] {
                let found = BTreeSet::from_iter(at.game().cell_names(&threats(&at, side)));
                assert!(
                    cells.as_ref().is_none_or(|cells| set(cells) == found),
                    "{place}: {found:?}"
                );
            }
            for (cells, side) in [(&fact.line, me), (&fact.their_line, me.other())] {
                assert!(
                    cells.as_ref().is_none_or(|it| is_open_line(&at, &set(it), side)),
                    "{place}"
                );
            }
            if let Some(result) = &fact.result {
                let score = solver.solve(&at, &Budget::unlimited()).score().unwrap().signum();
                let mine = if at.to_move() == me { score } else { -score };
                assert_eq!(["loss", "draw", "win"][(mine + 1) as usize], result, "{place}");
            }
            if let Some(point) = &fact.forbidden {
                let told = |(cell, limit)| format!("{} {limit}", at.game().format_cell(cell));
                assert!(
                    at.forbidden_points().into_iter().map(told).any(|it| it == *point),
                    "{place}"
                );
            }
            assert!(fact.safe.is_none_or(|count| count == safe_moves(&at)), "{place}");
            if fact.claims.is_some() || fact.pair.is_some() {
                let marks = &teacher.ask(json!({ "exercise": name, "moves": moves }))["marks"];
                let cells = |list| BTreeSet::from_iter(items(list).map(|it| text(it).to_owned()));
                let claimed = set(fact.claims.as_deref().unwrap_or_default());
                assert!(claimed.is_subset(&cells(&marks["claims"])), "{place}");
                let is_paired =
                    |pair: &String| items(&marks["pairs"]).any(|it| cells(it) == set(pair));
                assert!(fact.pair.as_ref().is_none_or(is_paired), "{place}");
            }
        }
    });
}

/// The empty cells that would complete a line for `side`, whether or not they can be played yet.
fn threats(at: &Position, side: Side) -> Vec<Cell> {
    let is_threat = |&cell: &Cell| at.board().get(cell).is_none() && at.board().wins_at(cell, side);
    at.game().cells().filter(is_threat).collect()
}

/// Whether `side` has the `cells`, and they lie in k cells in a line that hold no stone of the other's.
fn is_open_line(at: &Position, cells: &BTreeSet<String>, side: Side) -> bool {
    let (game, board) = (at.game(), at.board());
    let starts = game.cells().flat_map(|cell| Direction::ALL.map(|way| (cell, way)));
    let mut windows = starts.filter_map(|(cell, way)| {
        (0..game.k() as isize).map(|steps| game.step(cell, way, steps)).collect::<Option<Vec<_>>>()
    });
    windows.any(|mut window| {
        let is_open = window.iter().all(|&cell| board.get(cell) != Some(side.other()));
        window.retain(|&cell| board.get(cell).is_some());
        is_open && cells.is_subset(&BTreeSet::from_iter(game.cell_names(&window)))
    })
}

/// With gravity, the empty cells that are more than one row under every threat of their column.
fn safe_moves(at: &Position) -> usize {
    let all = [threats(at, Side::First), threats(at, Side::Second)].concat();
    let is_safe =
        |cell: Cell| all.iter().all(|it| it.column != cell.column || it.row + 1 < cell.row);
    at.game().cells().filter(|&cell| at.board().get(cell).is_none() && is_safe(cell)).count()
}
