//! What the course asks beside the right answers to legal calls.

use super::boards::{NODES, Node, action_of};
use super::module::{Answer, Case, Function, Module};
use super::{Sweeps, answers_of, without};
use crate::check::mishaps::Mishap;
use crate::check::report::{Finding, Report, cause};
use crate::script::Contents;

const OUTSIDE: [[i8; 2]; 6] = [[-1, 2], [0, -1], [-2, -2], [3, 1], [1, 3], [3, 3]];

/// What plays well, but fails the course's own tests.
pub fn notes(sweeps: &Sweeps, contents: &Contents) -> Vec<String> {
    let other_type = |function: Function, wanted: &str| {
        let right = answers_of(sweeps, function).iter().filter(|answer| answer.is_right);
        let mut types = right.filter_map(|it| it.reply.as_ref().ok()).map(|it| &it.type_name);
        let found = types.find(|name| !name.contains(wanted))?.replace("NoneType", "None");
        let name = function.name();
        Some(crate::printable(&format!(
            "{name} returns {found} where the course asks for {wanted}. It plays the same, but \
             check50 may refuse it."
        )))
    };
    let own_marks = "X, O and EMPTY are not the course's \"X\", \"O\" and None. It was asked in its \
                     own marks, which check50 does not do.";
    let notes = [
        contents.has_own_marks.then(|| own_marks.to_owned()),
        other_type(Function::Actions, "set"),
        other_type(Function::Result, "list"),
        other_type(Function::Terminal, "bool"),
    ];
    notes.into_iter().flatten().collect()
}

pub fn check(module: &mut Module, contents: &Contents, mended: &[Function], report: &mut Report) {
    let is_blamed = |function: Function, but: &str| {
        let mut findings = report.findings.iter().filter(|finding| finding.code != but);
        !contents.has(function.name())
            || findings.any(|finding| finding.function.as_deref() == Some(function.name()))
    };
    let mut found = Vec::new();
    let others = without(mended, Function::Result);
    if !is_blamed(Function::Result, "") && !is_blamed(Function::InitialState, "") {
        found.extend(shared_rows(module, &others));
    }
    if !is_blamed(Function::Result, "changed-board") {
        // A stand-in must not be what makes it fail.
        let finding = illegal_actions(module, &others);
        found.extend(
            finding.filter(|_| others.is_empty() || illegal_actions(module, &[]).is_some()),
        );
    }
    report.findings.extend(found);
}

fn shared_rows(module: &mut Module, mended: &[Function]) -> Option<Finding> {
    let got = module.first_move(mended).filter(|board| board == "X../X../X..")?;
    let finding =
        Finding::new("wrong-answer", "X../.../... from result(initial_state(), (0, 0))", &got);
    Some(finding.in_function(Function::InitialState.name()).at(&NODES[0].position).because(cause(
        "shared-rows",
        "The three rows are one list, as in [[EMPTY] * 3] * 3, and even a deep copy keeps them so.",
    )))
}

fn illegal_actions(module: &mut Module, mended: &[Function]) -> Option<Finding> {
    let illegal = |node: &'static Node| {
        let taken = (0..9).filter(|&cell| node.grid.0[cell] != 0).map(action_of);
        let case = move |action| Case { function: Function::Result, node, action: Some(action) };
        taken.chain(OUTSIDE).map(case)
    };
    let cases: Vec<Case> =
        NODES.iter().take_while(|node| node.grid.stones() <= 2).flat_map(illegal).collect();
    let answers = module.sweep(&cases, mended);
    let is_refusal = |answer: &&Answer| matches!(&answer.reply, Err(Mishap::Raised(_)));
    let accepted: Vec<&Answer> = answers.iter().filter(|answer| !is_refusal(answer)).collect();
    let on_taken = accepted.iter().find(|answer| answer.case.cell().is_some());
    let shown = on_taken.or(accepted.first())?;
    let is_negative = |it: &&Answer| it.case.action.is_some_and(|[i, j]| i < 0 || j < 0);
    let why = if on_taken.is_none() && accepted.iter().all(is_negative) {
        cause(
            "negative-index",
            "Python counts a negative index from the end, so it raises nothing by itself. Test \
             whether the action is in actions(board).",
        )
    } else {
        cause("unchecked-action", "It does not raise when the action is not in actions(board).")
    };
    let finding =
        Finding::new("accepts-illegal-move", &shown.case.about("an exception"), &shown.got());
    Some(shown.case.place(finding).because(why))
}
