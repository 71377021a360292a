//! Splits a line of moves into its words.

use crate::record::scanner::is_blank;
use crate::{Outcome, Side};

#[derive(Clone, Copy, PartialEq)]
pub(in crate::record) enum Word<'a> {
    /// A move number, without its dot.
    Number(&'a str),
    Cell(&'a str),
    /// Columns, or one of a pair of offsets.
    Digits(&'a str),
    /// The end of a game; `None` for `*`, which leaves the result open.
    Result(Option<Outcome>),
    /// The colour chosen in Swap2.
    Choice(Side),
    /// `--`, the turn that a choice in Swap2 skips, or a pass.
    Skip,
    Other(&'a str),
}

pub(in crate::record) fn words(text: &str) -> Vec<Word<'_>> {
    let mut words = Vec::new();
    for mut rest in text.split(|letter| is_blank(letter) || matches!(letter, ',' | ';')) {
        let whole = rest;
        while !rest.is_empty() {
            let (word, length) = first_word(rest, rest.len() == whole.len());
            words.push(word);
            rest = &rest[length..];
        }
    }
    words
}

pub(in crate::record) fn result(text: &str) -> Option<Outcome> {
    match text {
        "1-0" | "1–0" => Some(Outcome::Win(Side::First)),
        "0-1" | "0–1" => Some(Outcome::Win(Side::Second)),
        "1/2-1/2" | "½-½" => Some(Outcome::Draw),
        _ => None,
    }
}

/// The word that `text` begins with, and its length. `text` holds no separator.
fn first_word(text: &str, is_whole: bool) -> (Word<'_>, usize) {
    let whole = |word| (word, text.len());
    let digits_from = |start: usize| text[start..].bytes().take_while(u8::is_ascii_digit).count();
    let first = text.as_bytes()[0];
    match text {
        "--" => return whole(Word::Skip),
        "*" => return whole(Word::Result(None)),
        _ if result(text).is_some() => return whole(Word::Result(result(text))),
        _ if text.eq_ignore_ascii_case("black") => return whole(Word::Choice(Side::First)),
        _ if text.eq_ignore_ascii_case("white") => return whole(Word::Choice(Side::Second)),
        _ => {}
    }
    if first.is_ascii_alphabetic() && digits_from(1) > 0 {
        let length = 1 + digits_from(1);
        return (Word::Cell(&text[..length]), length);
    }
    let sign = usize::from(first == b'-' && is_whole);
    let (digits, after) = text.split_at(sign + digits_from(sign));
    let after_dots = after.trim_start_matches(['.', ')']);
    let is_date =
        after_dots.contains(['.', '-', '/', ':']) && after_dots.starts_with(char::is_numeric);
    match after {
        _ if digits.len() == sign => whole(Word::Other(text)),
        "" => whole(Word::Digits(text)),
        _ if sign == 0 && after_dots.len() < after.len() && !is_date => {
            (Word::Number(digits), text.len() - after_dots.len())
        }
        _ if after.starts_with(char::is_alphabetic) => (Word::Digits(digits), digits.len()),
        _ => whole(Word::Other(text)),
    }
}
