//! Diagrams: on one line with `/` between the rows, or a row a line as `kinrow show` prints them.

use crate::record::draft::{Draft, Rule, Start};
use crate::record::scanner::{Scanner, after_word, is_blank};
use crate::{GameKind, GameSpec, Position};

/// What `kinrow show` prints under a board.
const FOOTERS: [&str; 6] =
    ["First (", "Second (", "It is a draw", "Legal moves:", "Forbidden (#)", "Window score"];
const STONES_AND_DOT: [char; 5] = ['X', 'x', 'O', 'o', '.'];
/// On a smaller board k is anyone's guess.
const MIN_GOMOKU_SIDE: usize = 10;

pub(super) struct Row {
    label: Option<usize>,
    /// `X`, `O`, `.`, and `#` for a point that renju forbids.
    cells: String,
}

pub(super) fn row(text: &str) -> Option<Row> {
    // A row's number stands apart from its cells, which tells it from the move number `12.`.
    let labelled =
        text.split_once(is_blank).and_then(|(label, rest)| Some((label.parse().ok()?, rest)));
    let marks = labelled.map_or(text, |(_, rest)| rest.trim_end_matches(char::is_numeric));
    let is_row = marks.chars().all(|letter| "xXoO.#|".contains(letter) || is_blank(letter))
        && marks.contains(STONES_AND_DOT);
    is_row.then(|| Row {
        label: labelled.map(|(label, _)| label),
        cells: marks.replace(|letter| letter == '|' || is_blank(letter), ""),
    })
}

/// Reads the diagram at which the scanner stands, if it stands at one.
pub(super) fn read<'a>(scanner: &mut Scanner<'a>, given: Option<GameSpec>) -> Option<Draft<'a>> {
    let mut ahead = *scanner;
    let text = ahead.take_line();
    let (rows, has_gravity) = match on_one_line(text) {
        Some(rows) => (rows, false),
        None => on_several_lines(&mut ahead, row(text)?, given)?,
    };
    let size = (rows[0].chars().count(), rows.len());
    let diagram = rows.join("/");
    let rule = match size {
        (3, 3) if !has_gravity => Rule::Likely(GameKind::TicTacToe.into()),
        (7, 6) => Rule::Likely(GameKind::Connect4.into()),
        _ if diagram.contains('#') => Rule::Likely(GameKind::Renju.into()),
        (width, height) if width.min(height) >= MIN_GOMOKU_SIDE && !has_gravity => Rule::Unstated,
        _ => {
            Rule::Unknown("a diagram of this size does not show how many in a row win", Vec::new())
        }
    };
    let start = Start::Diagram(diagram.replace('#', "."));
    let draft = Draft { rule, size: Some(size), start, ..Draft::at(scanner.line) };
    *scanner = ahead;
    Some(draft)
}

/// A stray letter leaves it a diagram, so that the slip is reported.
fn on_one_line(text: &str) -> Option<Vec<String>> {
    // In a batch, `kinrow show` prints a tab and a sentence after the diagram.
    let text = text.split('\t').next().filter(|text| text.len() <= Position::MAX_TEXT_BYTES)?;
    let text = text.trim_matches(['"', '`']).replace(is_blank, "");
    let marks = text.matches(STONES_AND_DOT).count();
    let others = text.chars().count() - marks - text.matches('/').count();
    (text.contains('/') && marks > 4 * others).then(|| text.split('/').map(str::to_owned).collect())
}

/// The rows, and whether the columns are numbered, as they are with gravity.
fn on_several_lines(
    scanner: &mut Scanner,
    first: Row,
    given: Option<GameSpec>,
) -> Option<(Vec<String>, bool)> {
    let width = first.cells.len();
    let usual = GameKind::ALL.iter().map(|&kind| GameSpec::from(kind));
    let fitting = given.into_iter().chain(usual).find(|game| game.width() == width);
    let height = first.label.or(fitting.map(GameSpec::height));
    let mut rows = vec![first.cells];
    loop {
        let mut ahead = *scanner;
        let Some(next) = ahead.next_line().and_then(row) else { break };
        // A blank line parts two diagrams, unless rows are still missing.
        let is_apart = ahead.line > scanner.line + 1 || next.label.is_some();
        if (is_apart && rows.len() >= height.unwrap_or(0)) || rows.len() > GameSpec::MAX_SIDE {
            break;
        }
        rows.push(next.cells);
        *scanner = ahead;
    }
    if rows.len() == 1 && height != Some(1) {
        return None;
    }

    let mut has_gravity = false;
    loop {
        let mut ahead = *scanner;
        match ahead.next_line() {
            Some(text) if is_column_labels(text, width) => has_gravity = text.starts_with('1'),
            Some(text) if FOOTERS.iter().any(|start| after_word(text, start).is_some()) => {}
            _ => return Some((rows, has_gravity)),
        }
        *scanner = ahead;
    }
}

/// Whether `text` is `1 2 3 …` or `a b c …`, up to `width`.
fn is_column_labels(text: &str, width: usize) -> bool {
    let labels = || text.split_whitespace();
    let is_label = |(label, index): (&str, u8)| {
        label.parse() == Ok(index + 1) || label.as_bytes().eq_ignore_ascii_case(&[b'a' + index])
    };
    width <= GameSpec::MAX_SIDE && labels().count() == width && labels().zip(0..).all(is_label)
}

/// Whether the line before `below` is the column labels above a diagram.
pub(super) fn is_heading(text: &str, mut below: Scanner) -> bool {
    text.starts_with("1 ")
        && below
            .next_line()
            .and_then(row)
            .is_some_and(|row| is_column_labels(text, row.cells.len()))
}
