//! Works out how a file of bare moves is written, and where its games end.

use std::collections::HashSet;

use super::line::{MoveLine, Notation};
use super::moves::MoveText;
use super::words::Word;
use super::{Found, next_found};
use crate::record::draft::{Draft, MAX_LINE};
use crate::record::scanner::Scanner;
use crate::record::{Fault, Lines, Options, RecordError, rule};

/// Nothing wraps its text at fewer characters than this.
const WRAPPED_WIDTH: usize = 40;
/// One game cannot have more: a number for each move, and a few words beside.
const MAX_WORDS: usize = 2 * MAX_LINE + 8;

#[derive(Clone, Copy)]
pub(in crate::record) struct Layout {
    pub(super) notation: Notation,
    pub(super) ends: Ends,
}

/// Where a game ends, beside at a result.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Ends {
    AtEachLine,
    /// Where the move numbers start again.
    BeforeMoveOne,
    /// At a blank line, or prose.
    AtGaps,
    Never,
}

struct Sample<'a> {
    words: Vec<Word<'a>>,
    line: usize,
    width: usize,
}

impl Layout {
    pub fn of(start: Scanner, options: &Options) -> Result<Layout, RecordError> {
        let notation = notation(start, options);
        let ends = match options.lines {
            Some(Lines::Each) => Ends::AtEachLine,
            Some(Lines::Joined) => Ends::Never,
            None => ends(&sample(start, notation, options), notation, options)?,
        };
        Ok(Layout { notation, ends })
    }
}

/// The first lines of moves, as far as a result.
fn sample<'a>(mut scanner: Scanner<'a>, notation: Notation, options: &Options) -> Vec<Sample<'a>> {
    let (mut lines, mut count) = (Vec::new(), 0);
    while (lines.len() < 2 || count <= MAX_WORDS)
        && let Some(found) = next_found(&mut scanner, notation, options.game)
    {
        if let Found::Moves(MoveLine { words, .. }, text) = found {
            let has_ended = matches!(words.last(), Some(Word::Result(_)));
            count += words.len();
            lines.push(Sample { words, line: scanner.line, width: text.len() });
            if has_ended {
                break;
            }
        }
    }
    lines
}

fn notation(start: Scanner, options: &Options) -> Notation {
    let lines_in = |notation| sample(start, notation, options);
    let moves_in = |notation: Notation| -> usize {
        let lines = lines_in(notation);
        lines.iter().flat_map(|line| &line.words).map(|&word| notation.moves_in(word)).sum()
    };
    // No column is 0 or below, and nearly every opening has such an offset.
    let has_offsets = || {
        lines_in(Notation::Offsets).first().is_some_and(|first| {
            let is_short = |word: &Word| matches!(word, Word::Digits(digits) if digits.len() <= 3);
            let is_low = |word: &Word| matches!(word, Word::Digits(digits) if digits.starts_with(['-', '0']));
            first.words.iter().all(is_short) && first.words.iter().any(is_low)
        })
    };
    match options.game {
        Some(game) if game.has_gravity() && game.width() > 9 => Notation::WideColumns,
        Some(game) if game.has_gravity() && moves_in(Notation::Columns) > 0 => Notation::Columns,
        _ if moves_in(Notation::Cells) > 0 => Notation::Cells,
        Some(_) => Notation::Offsets,
        None if has_offsets() => Notation::Offsets,
        None => Notation::Columns,
    }
}

fn ends(lines: &[Sample], notation: Notation, options: &Options) -> Result<Ends, RecordError> {
    let moves =
        |line: &Sample| line.words.iter().map(|&word| notation.moves_in(word)).sum::<usize>();
    let [first, _, ..] = lines else { return Ok(Ends::AtEachLine) };
    if matches!(first.words[0], Word::Number(_)) {
        return Ok(Ends::BeforeMoveOne);
    }
    if notation == Notation::Offsets {
        return Ok(Ends::AtEachLine);
    }
    if lines.iter().all(|line| moves(line) <= 1) || is_wrapped(lines) {
        return Ok(Ends::Never);
    }
    let paragraph =
        lines.chunk_by(|above, below| above.line + 1 == below.line).find(|part| part.len() > 1);
    if paragraph.is_some_and(|part| part.len() < lines.len() && is_wrapped(part)) {
        return Ok(Ends::AtGaps);
    }

    // `Some(true)` for a finished game, and `None` for an illegal one.
    let replay = |lines: &[Sample]| {
        let mut text = MoveText::new(Draft::at(first.line), notation);
        lines.iter().for_each(|line| text.take(line.words.clone(), line.line));
        match rule::settle(text.finish_bare(), options) {
            Ok(record) => Some(record.outcome().is_some()),
            Err(error) => (!error.fitting.is_empty()
                && matches!(*error.fault, Fault::WhichGame(_)))
            .then_some(false),
        }
    };
    let Some(is_whole_finished) = replay(lines) else { return Ok(Ends::AtEachLine) };
    let alone: Vec<Option<bool>> = lines.chunks(1).map(replay).collect();
    match (alone.contains(&Some(true)), is_whole_finished || alone.contains(&None)) {
        (true, _) => Ok(Ends::AtEachLine),
        (false, true) => Ok(Ends::Never),
        (false, false) => Err(Fault::WhichLines.at(lines[1].line)),
    }
}

/// Whether these are long lines of cells that hardly repeat. Separate games soon share cells, while
/// one repeat is likelier a slip, which must be reported.
fn is_wrapped(lines: &[Sample]) -> bool {
    let cells = |line: &Sample| -> Vec<String> {
        let cell = |word: &Word| match word {
            Word::Cell(name) => Some(name.to_ascii_lowercase()),
            _ => None,
        };
        line.words.iter().filter_map(cell).collect()
    };
    let full_lines = &lines[..lines.len() - 1];
    if full_lines.iter().any(|line| line.width < WRAPPED_WIDTH) {
        return false;
    }
    let by_line: Vec<Vec<String>> = lines.iter().map(cells).collect();
    let all = by_line.concat();
    let begin_alike = by_line[1..].iter().any(|line| line.first() == all.first());
    !begin_alike && all.iter().collect::<HashSet<_>>().len() + 1 >= all.len()
}
