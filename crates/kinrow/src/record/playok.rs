//! PlayOK's text: tags as in chess PGN, then numbered moves and a result.

use kinrow_rules::internal::quote;

use super::draft::{Draft, Rule};
use super::plain::{MoveText, Notation, result, words};
use super::reader::mark_at;
use super::scanner::{Scanner, check_length, is_blank};
use super::{Note, Stated};
use crate::GameKind;

/// The first number of `GameType` for gomoku. The second is the board's side.
const GOMOKU: &str = "61";
const QUOTES: [char; 3] = ['"', '“', '”'];
/// The usual spelling of tags, for files in another letter case.
const SPELLINGS: [&str; 8] =
    ["Event", "Site", "Date", "Round", "Time", "TimeControl", "BlackElo", "WhiteElo"];

pub(super) fn begins(text: &str) -> bool {
    tag_name(text).is_some()
}

/// The name of the tag that `text` begins with, and what follows its opening quote.
fn tag_name(text: &str) -> Option<(&str, &str)> {
    let inside = text.strip_prefix('[')?;
    let (name, rest) =
        inside.split_at(inside.find(|letter: char| !letter.is_ascii_alphanumeric())?);
    let value = rest.trim_start_matches(is_blank).strip_prefix(QUOTES)?;
    (!name.is_empty()).then_some((name, value))
}

pub(super) fn read<'a>(scanner: &mut Scanner<'a>) -> Draft<'a> {
    let mut draft = Draft::at(scanner.line);
    read_tags(scanner, &mut draft);
    let mut moves = MoveText::new(draft, Notation::Cells).with_any_numbers();
    while !moves.has_ended && scanner.skip_blanks() && mark_at(scanner.rest).is_none() {
        let text = scanner.take_line();
        match check_length(text, scanner.line) {
            Ok(()) => moves.take(words(text), scanner.line),
            Err(error) => moves.draft.fail(error),
        }
    }
    if !moves.has_ended {
        moves.draft.note(Note::CutOff);
    }

    // `Black` is whoever opened, and after Swap2 that player may have the white stones.
    let ratings =
        if moves.is_swapped { ["SecondElo", "FirstElo"] } else { ["FirstElo", "SecondElo"] };
    let mut draft = moves.finish();
    for (by_seat, by_side) in ["BlackElo", "WhiteElo"].into_iter().zip(ratings) {
        let rating = draft.tags.remove(by_seat).unwrap_or_default();
        draft.tag(by_side, &rating);
    }
    draft
}

fn read_tags(scanner: &mut Scanner, draft: &mut Draft) {
    let mut first_name = None;
    while scanner.skip_blanks()
        && let Some((name, rest)) = tag_name(scanner.rest)
        // A game with no moves ends where its first tag comes again.
        && first_name != Some(name)
    {
        first_name.get_or_insert(name);
        let line = scanner.line;
        scanner.take(scanner.rest.len() - rest.len());
        match take_value(scanner) {
            Some(value) => read_tag(draft, name, value.trim(), line),
            None => draft.malformed(line, format!("the tag {} has no closing \"]", quote(name))),
        }
    }
}

/// The text up to a quote and a bracket on this line. A name may hold either alone.
fn take_value(scanner: &mut Scanner) -> Option<String> {
    let start = scanner.rest;
    loop {
        let part = scanner.take_while(|letter| !matches!(letter, ']' | '\n'));
        if !scanner.rest.starts_with(']') {
            return None;
        }
        let read = &start[..start.len() - scanner.rest.len()];
        scanner.take(1);
        if part.trim_end().ends_with(QUOTES) {
            let value = read.trim_end().strip_suffix(QUOTES)?;
            return Some(value.replace("\\\"", "\"").replace("\\\\", "\\"));
        }
    }
}

fn read_tag(draft: &mut Draft, name: &str, value: &str, line: usize) {
    if matches!(value, "" | "?" | "-") {
        return;
    }
    let standard = Rule::Stated(GameKind::Standard.into());
    match name.to_ascii_lowercase().as_str() {
        "black" => draft.players.first = Some(value.to_owned()),
        "white" => draft.players.second = Some(value.to_owned()),
        "result" => draft.stated = result(value).map(|outcome| Stated::new(outcome, None)),
        "gametype" => {
            let mut numbers = value.split(',').map(str::trim);
            if numbers.next() != Some(GOMOKU) {
                draft.malformed(line, format!("the GameType {} is not gomoku's", quote(value)));
            }
            draft.size = numbers.next().and_then(|side| side.parse().ok()).map(|side| (side, side));
            draft.rule = standard;
        }
        lowered => {
            if lowered == "site" && value.eq_ignore_ascii_case("playok") {
                draft.rule = standard;
            }
            let usual = SPELLINGS.into_iter().find(|usual| usual.eq_ignore_ascii_case(name));
            draft.tag(usual.unwrap_or(name), value);
        }
    }
}
