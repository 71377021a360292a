//! Tells a line of moves from a title or other prose.

use super::diagram;
use super::words::{Word, words};
use crate::record::scanner::{after_word, is_blank};

/// These may stand before the moves on their line, with a number and a colon.
const LABELS: [&str; 5] = ["moves", "position", "pos", "opening", "game"];

#[derive(Clone, Copy, PartialEq)]
pub(in crate::record) enum Notation {
    Cells,
    /// Each digit is a column.
    Columns,
    /// Each number is a column, on boards past nine columns.
    WideColumns,
    /// Pairs of numbers, counted from the centre.
    Offsets,
}

impl Notation {
    /// How many moves `word` is, or halves of a move for offsets.
    pub fn moves_in(self, word: Word) -> usize {
        match (self, word) {
            (Notation::Cells, Word::Cell(_)) => 1,
            (Notation::Columns, Word::Digits(digits)) => digits.len(),
            (Notation::WideColumns | Notation::Offsets, Word::Digits(_)) => 1,
            _ => 0,
        }
    }
}

pub(super) struct MoveLine<'a> {
    pub words: Vec<Word<'a>>,
    /// Prose after the moves.
    pub remark: Option<&'a str>,
}

impl<'a> MoveLine<'a> {
    /// `None` for prose. A line that is mostly moves counts as moves, so that a slip in it is reported.
    pub fn of(text: &'a str, notation: Notation) -> Option<MoveLine<'a>> {
        if diagram::row(text).is_some() {
            return None;
        }
        let (text, remark) = without_remark(without_label(text), notation);
        let words = words(text.trim_matches(['"', '`']));
        let moves: usize = words.iter().map(|&word| notation.moves_in(word)).sum();
        let is_foreign = |word: &&Word| match word {
            Word::Cell(_) | Word::Digits(_) => notation.moves_in(**word) == 0,
            Word::Choice(_) | Word::Skip => notation != Notation::Cells,
            Word::Other(_) => true,
            Word::Number(_) | Word::Result(_) => false,
        };
        let foreign = words.iter().filter(is_foreign).count();
        let is_moves = match (foreign, notation) {
            (0, _) => moves > 0 || matches!(words.last(), Some(Word::Result(Some(_)))),
            (_, Notation::Cells) => moves > foreign,
            // Titles are full of numbers, so here a line must be nearly all digits.
            _ => {
                let digits = text.bytes().filter(u8::is_ascii_digit).count();
                let letters = text.chars().filter(|letter| letter.is_alphabetic()).count();
                moves > 0 && !is_foreign(&&words[0]) && digits > 2 * letters
            }
        };
        is_moves.then_some(MoveLine { words, remark })
    }

    pub fn begins_with_move_one(&self) -> bool {
        self.words.first() == Some(&Word::Number("1"))
    }
}

fn without_label(text: &str) -> &str {
    let after = |label: &&str| {
        let rest = after_word(text, label)?;
        rest.trim_start_matches(|letter: char| letter == ' ' || letter.is_ascii_digit())
            .strip_prefix(':')
    };
    LABELS.iter().find_map(after).unwrap_or(text)
}

/// Splits off a comment after `#`, a score, or prose that follows two cells or more and names none.
fn without_remark(text: &str, notation: Notation) -> (&str, Option<&str>) {
    if let Some(at) = text.find('#') {
        return (&text[..at], Some(&text[at..]));
    }
    // Pascal Pons's test files put a score after the moves.
    if let (Notation::Columns, &[moves, score]) =
        (notation, &text.split_whitespace().collect::<Vec<_>>()[..])
        && moves.bytes().all(|byte| byte.is_ascii_digit())
        && score.parse::<i8>().is_ok_and(|number| number < 100 && (number <= 0 || moves.len() > 2))
    {
        return (moves, Some(score));
    }
    let is_colour = |word: &str| matches!(words(word)[..], [Word::Choice(_)]);
    let is_prose = |word: &str| {
        word.starts_with('(')
            || word.chars().take(3).filter(|letter| letter.is_alphabetic()).count() == 3
    };
    let cells = |text| words(text).iter().filter(|word| matches!(word, Word::Cell(_))).count();
    // A colour is Swap2's choice among moves, and prose in "White resigns".
    let (mut end_of_moves, mut at) = (0, 0);
    for word in text.split_inclusive(is_blank) {
        at += word.len();
        match (is_colour(word), is_prose(word)) {
            (true, _) => {}
            (false, false) => end_of_moves = at,
            (false, true) => {
                let (moves, remark) = text.split_at(end_of_moves);
                let is_remark =
                    notation == Notation::Cells && cells(moves) >= 2 && cells(remark) == 0;
                return if is_remark { (moves, Some(remark)) } else { (text, None) };
            }
        }
    }
    (text, None)
}
