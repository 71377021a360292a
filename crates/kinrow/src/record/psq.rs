//! Piskvork's and Gomocup's `.psq`: a heading, a line `x,y,ms` for each move, and a trailer.

use kinrow_rules::internal::quote;

use super::draft::{Draft, Rule, Spot};
use super::reader::mark_at;
use super::scanner::{Scanner, after_word};
use super::text::on_one_line;
use super::{Note, Players, Record, Stated, rule};
use crate::{GameSpec, Outcome, Side};

const HEADING: &str = "Piskvorky";
const TIMES: [char; 3] = ['x', 'X', '×'];
/// Both seats are people, so that Piskvork starts no engine. No tournament's file has these.
const OWN_SEATS: &str = "0:0";
const NO_NAME: &str = "?";
/// By their numbers in the trailer.
const RESULTS: [Outcome; 3] =
    [Outcome::Draw, Outcome::Win(Side::First), Outcome::Win(Side::Second)];

pub(super) fn begins(text: &str) -> bool {
    after_word(text, HEADING).is_some_and(|rest| {
        let is_in_size = |letter: char| letter.is_ascii_digit() || "xX× \t\u{a0}".contains(letter);
        let (size, after) =
            rest.split_at(rest.find(|letter| !is_in_size(letter)).unwrap_or(rest.len()));
        size.contains(TIMES) && (after.is_empty() || after.starts_with([',', '\n']))
    })
}

pub(super) fn read<'a>(scanner: &mut Scanner<'a>, file_name: &str) -> Draft<'a> {
    let mut draft = Draft::at(scanner.line);
    let mut heading = scanner.take_line()[HEADING.len()..].split(',').map(str::trim);
    let size = heading.next().and_then(|size| size.split_once(TIMES));
    draft.size = size.and_then(|(width, height)| {
        Some((width.trim().parse().ok()?, height.trim().parse().ok()?))
    });
    if draft.size.is_none() {
        draft.malformed(draft.line, "the heading must be like \"Piskvorky 20x20, 11:11, 0\"");
    }
    let is_own = heading.next() == Some(OWN_SEATS);
    let second_player_began = heading.next() == Some("1");

    let mut trailer = Trailer { is_own, ..Trailer::default() };
    while scanner.skip_blanks() && mark_at(scanner.rest).is_none() {
        let (text, line) = (scanner.take_line(), scanner.line);
        match (point(text), trailer.first) {
            (Some((x, y)), None) => {
                draft.play(Spot::FromCorner(x.saturating_sub(1), y.saturating_sub(1)), line);
            }
            (Some(_), Some((line, text))) => not_a_move(&mut draft, line, text),
            (None, _) => trailer.take(&mut draft, line, text, file_name),
        }
    }
    match trailer.names[..] {
        [(_, first), (_, second)] => {
            draft.players = Players { first: name(first), second: name(second) };
        }
        [(line, text)] => draft.note(Note::skipped(line, text)),
        _ => {}
    }
    // Piskvork lists the names by seat, and either seat may begin.
    if second_player_began {
        draft.players.swap();
    }
    draft
}

/// Perhaps two names, then an error code, then perhaps `result,league`.
#[derive(Default)]
struct Trailer<'a> {
    first: Option<(usize, &'a str)>,
    names: Vec<(usize, &'a str)>,
    has_code: bool,
    /// Kinrow wrote it, so its result is by colour.
    is_own: bool,
}

impl<'a> Trailer<'a> {
    fn take(&mut self, draft: &mut Draft, line: usize, text: &'a str, file_name: &str) {
        self.first.get_or_insert((line, text));
        let numbered = text.split_once(',').and_then(|(left, right)| Some((number(left)?, right)));
        match numbered {
            Some((result, league)) if self.has_code => {
                read_league(draft, result, league.trim(), self.is_own, file_name);
            }
            Some(_) => not_a_move(draft, line, text),
            None if number(text).is_some() => self.has_code = true,
            None if self.names.len() < 2 && !self.has_code => self.names.push((line, text)),
            None => draft.note(Note::skipped(line, text)),
        }
    }
}

fn read_league(draft: &mut Draft, result: i32, league: &str, is_own: bool, file_name: &str) {
    if let Some(game) = league.parse::<GameSpec>().ok().or_else(|| rule::named_in(league)) {
        draft.rule = Rule::Likely(game);
    }
    // Gomocup's 1 and 2 are the engines of a pairing, and only the file's name has the colour.
    let result = if is_own || result == 0 { Some(result) } else { result_in_name(file_name) };
    let outcome = result.and_then(|result| RESULTS.get(usize::try_from(result).ok()?));
    draft.stated = outcome.map(|&outcome| Stated::new(outcome, None));
    if !is_own {
        draft.tag("League", league);
    }
}

/// The last number of `round_engine_engine_result.psq`.
fn result_in_name(file_name: &str) -> Option<i32> {
    let (stem, _) = file_name.rsplit_once('.')?;
    let numbers: Vec<i32> = stem.rsplit('_').map_while(number).collect();
    (numbers.len() >= 4).then(|| numbers[0])
}

fn not_a_move(draft: &mut Draft, line: usize, text: &str) {
    draft.malformed(line, format!("{} is not a move such as 8,8,0", quote(text)));
}

fn number(text: &str) -> Option<i32> {
    text.trim().parse().ok()
}

fn point(text: &str) -> Option<(i32, i32)> {
    let mut fields = text.split(',');
    Some((number(fields.next()?)?, number(fields.next()?)?))
}

fn name(text: &str) -> Option<String> {
    let quoted = text.strip_prefix('"').and_then(|text| text.strip_suffix('"'));
    (text != NO_NAME).then(|| quoted.unwrap_or(text).to_owned())
}

/// In quotes if it could be taken for anything but a name.
fn name_line(name: Option<&str>) -> String {
    let Some(name) = name.map(on_one_line) else { return NO_NAME.to_owned() };
    let is_plain = name.starts_with(char::is_alphabetic) && !begins(&name) && name.trim() == name;
    if is_plain { name } else { format!("\"{name}\"") }
}

pub(super) fn write(record: &Record) -> String {
    let game = record.game();
    let mut lines = vec![format!("{HEADING} {}x{}, {OWN_SEATS}, 0", game.width(), game.height())];
    let cells = record.position().played().iter();
    lines.extend(cells.map(|cell| format!("{},{},0", cell.column + 1, cell.row + 1)));
    if record.players != Players::default() {
        lines.extend(Side::BOTH.map(|side| name_line(record.players.of(side))));
    }
    let result = RESULTS.iter().position(|&outcome| Some(outcome) == record.result());
    lines.push(format!("-1\n{},{game}\n", result.map_or(-1, |result| result as i32)));
    lines.join("\n")
}
