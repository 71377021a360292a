//! The check of `minimax`, on as many positions as the time allows.

use std::cmp::Reverse;
use std::time::Duration;

use super::boards::{NODES, Node, action_of, action_text, cell_of, letter};
use super::module::{Answer, Case, Function, Module};
use super::{Sweeps, move_causes, note_on_time, rule_causes};
use crate::check::Deadline;
use crate::check::mishaps::Mishap;
use crate::check::report::{Finding, Report, Share, cause};

/// One more free cell makes a search about nine times as long. Far more than that is no search.
const MOST_GROWTH: f64 = 40.0;
/// A module that answers the empty board from memory needs no longer.
const GLANCE: Duration = Duration::from_millis(300);
const RETRIES: usize = 12;
const NO_FIRST_MOVE: &str = "minimax gave no move for the empty board in the time that was left. A \
                             plain search is that slow; --limit 2m tells it from one that never ends.";

pub fn chosen(answer: &Answer) -> Option<usize> {
    cell_of(*answer.reply.as_ref().ok()?.cells.first()?)
}

pub fn is_right(answer: &Answer) -> bool {
    answer.changed().is_none()
        && chosen(answer).is_some_and(|cell| answer.case.node.keeps_the_result(cell))
}

pub fn check(module: &mut Module, sweeps: &Sweeps, mended: &[Function], report: &mut Report) {
    let finished = NODES.iter().filter(|node| node.is_over());
    let finished: Vec<Case> = finished.map(case).collect();
    let mut answers = ask_in_play(module, mended);
    answers.sort_by_key(|answer| answer.case.node.grid.stones());
    report.trials.push(Share::of(Function::Minimax.name(), answers.iter().map(is_right)));

    let wrong: Vec<&Answer> = answers.iter().filter(|answer| !is_right(answer)).collect();
    let all = Function::Minimax.cases().len();
    if answers.len() < all && !answers.iter().any(is_stopped) {
        report.notes.push(note_on_time(Function::Minimax, answers.len(), all));
        if answers.iter().all(|answer| answer.case.node.grid.stones() > 0) {
            report.notes.push(NO_FIRST_MOVE.to_owned());
        }
    }
    let found = match wrong.first() {
        None => {
            report.notes.extend(slower_wins(&answers));
            None
        }
        // It may be written to suit the very functions that were replaced, or share their helpers.
        Some(_) if !mended.is_empty() && !fails_again(module, &wrong, &[]) => return,
        Some(_) if !mended.is_empty() && move_causes::is_echo(&answers, sweeps) => return,
        Some(first) => {
            let mut finding = finding(first, &answers, sweeps);
            if finding.cause.is_none() && !fails_again(module, &wrong, mended) {
                finding.cause = Some(rule_causes::hidden_state());
            }
            Some(finding)
        }
    };
    let is_a_search = found.as_ref().is_none_or(|finding| finding.code == "wrong-move");
    report.findings.extend(found);
    if is_a_search {
        let own = after_the_end(module, &finished, mended);
        let is_own =
            |_: &Finding| mended.is_empty() || after_the_end(module, &finished, &[]).is_some();
        report.findings.extend(own.filter(is_own));
    }
}

fn case(node: &'static Node) -> Case {
    Case { function: Function::Minimax, node, action: None }
}

fn is_stopped(answer: &Answer) -> bool {
    matches!(answer.reply, Err(Mishap::Stopped(_)))
}

/// The cheapest positions come first. Near the empty board, mirror images wait until the end.
fn ask_in_play(module: &mut Module, mended: &[Function]) -> Vec<Answer> {
    let turn = |case: &Case| {
        let grid = case.node.grid;
        (grid.stones() <= 2 && !grid.is_canonical(), Reverse(grid.stones()))
    };
    let mut cases = Function::Minimax.cases();
    cases.sort_by_key(turn);
    module.load(mended);
    // Mishaps may have used up the time, and then it still gets a turn.
    let deadline =
        Deadline { limit: module.deadline.left().max(module.time), ..module.deadline.part(1) };
    let mut answers: Vec<Answer> = Vec::new();
    for group in cases.chunk_by(|one, next| turn(one) == turn(next)) {
        let seconds = answers.iter().filter_map(|it| it.reply.as_ref().ok()).map(|it| it.seconds);
        let time = Duration::from_secs_f64(seconds.fold(0.0, f64::max) * MOST_GROWTH);
        let time = time.max(module.time * if group[0].node.grid.stones() < 5 { 3 } else { 1 });
        // Near the empty board a call is long, and one that our own limit cuts short is no fault.
        // Any other gets all its time, or a loop would pass for the end of ours.
        let is_long = group[0].node.grid.stones() < 2;
        let parts = group.chunks(if is_long { 1 } else { usize::MAX });
        for part in parts.take_while(|_| !deadline.has_passed()) {
            let allowed = if is_long { time.min(deadline.left().max(GLANCE)) } else { time };
            answers.extend(module.ask(part, allowed, deadline));
            if answers.last().is_some_and(is_stopped) {
                if allowed == time || !answers.last().is_some_and(is_late) {
                    return answers;
                }
                answers.pop();
                return with_the_empty_board(answers, module, mended);
            }
        }
    }
    with_the_empty_board(answers, module, mended)
}

fn is_late(answer: &Answer) -> bool {
    answer.reply.as_ref().is_err_and(|mishap| matches!(mishap.code(), "timeout" | "flood"))
}

/// A first move that is written out is worth a look, even when time has run out.
fn with_the_empty_board(
    mut answers: Vec<Answer>,
    module: &mut Module,
    mended: &[Function],
) -> Vec<Answer> {
    if answers.iter().all(|answer| answer.case.node.grid.stones() > 0) {
        module.load(mended);
        let deadline = Deadline { limit: GLANCE, ..module.deadline.part(1) };
        let first = module.ask(&[case(&NODES[0])], GLANCE, deadline);
        answers.extend(first.into_iter().filter(|answer| !is_late(answer)));
    }
    answers
}

/// Whether some of the cheapest wrong cases go wrong again, each in a file just loaded.
fn fails_again(module: &mut Module, wrong: &[&Answer], mended: &[Function]) -> bool {
    let deadline = Deadline { limit: module.time, ..module.deadline.part(1) };
    for answer in wrong.iter().rev().cycle().take(RETRIES) {
        module.loading.seed = module.loading.seed.wrapping_add(1);
        module.load(mended);
        if !module.ask(&[answer.case], module.time, deadline).first().is_some_and(is_right) {
            return true;
        }
    }
    false
}

fn result_words(score: i32) -> &'static str {
    ["loses", "draws", "wins"][(score.signum() + 1) as usize]
}

fn finding(first: &Answer, answers: &[Answer], sweeps: &Sweeps) -> Finding {
    let node = first.case.node;
    let best = node.grid.free().filter(|&cell| node.keeps_the_result(cell));
    let best: Vec<String> = best.map(|cell| action_text(action_of(cell))).collect();
    let expected = match best.len() == node.moves.len() {
        true => format!("any free cell, for {}", letter(node.grid.mover())),
        false => {
            let (side, result) = (letter(node.grid.mover()), result_words(node.best_score()));
            format!("{}, with which {side} {result}", best.join(" or "))
        }
    };
    let found = match &first.reply {
        Err(mishap) => {
            let finding = mishap.finding(&expected);
            let known = move_causes::no_move_found(answers).filter(|_| !is_stopped(first));
            Finding { cause: known.or(finding.cause), ..finding }
        }
        Ok(_) if first.changed().is_some() => rule_causes::changed_board(first),
        Ok(reply) => {
            let (code, remark) = match chosen(first).map(|cell| node.score_of(cell)) {
                Some(Some(score)) => ("wrong-move", result_words(score)),
                Some(None) => ("illegal-move", "is taken"),
                None if reply.cells.is_empty() => ("no-move", "is no (row, column)"),
                None => ("illegal-move", "is off the board"),
            };
            let got = format!("{}, which {remark}", reply.value);
            Finding::new(code, &expected, &got).because(move_causes::diagnose(answers, sweeps))
        }
    };
    first.case.place(found)
}

fn after_the_end(module: &mut Module, finished: &[Case], mended: &[Function]) -> Option<Finding> {
    let answers = module.sweep(finished, mended);
    let first = answers.iter().find(|answer| answer.value() != Some("None"))?;
    let finding = Finding::new("move-after-the-end", "None, as the game is over", &first.got());
    let why = cause("no-end-test", "It must begin by returning None if terminal(board).");
    Some(first.case.place(finding).because(why))
}

fn slower_wins(answers: &[Answer]) -> Option<String> {
    let is_slower = |answer: &&Answer| {
        let node = answer.case.node;
        node.best_score() > 0
            && chosen(answer).and_then(|it| node.score_of(it)) < Some(node.best_score())
    };
    let slower: Vec<&Answer> = answers.iter().filter(is_slower).collect();
    let first = slower.first()?;
    Some(format!(
        "minimax wins more slowly than it could in {}, such as with {} in {}. The win is kept, so \
         that is no fault.",
        kinrow::internal::plural(slower.len() as u64, "position"),
        first.got(),
        first.case.node.grid
    ))
}
