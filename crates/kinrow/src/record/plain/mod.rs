//! Files with no mark of a format: moves and diagrams, among titles and other prose.

mod diagram;
mod layout;
mod line;
mod moves;
mod words;

use layout::Ends;
use line::MoveLine;

use super::draft::Draft;
use super::scanner::{Scanner, check_length};
use super::{Note, Options};
use crate::GameSpec;

pub(super) use layout::Layout;
pub(super) use line::Notation;
pub(super) use moves::MoveText;
pub(super) use words::{result, words};

enum Found<'a> {
    /// With the whole line.
    Moves(MoveLine<'a>, &'a str),
    /// A diagram, or a line that is refused.
    Whole(Box<Draft<'a>>),
    Prose(&'a str),
}

fn next_found<'a>(
    scanner: &mut Scanner<'a>,
    notation: Notation,
    given: Option<GameSpec>,
) -> Option<Found<'a>> {
    let mut below = *scanner;
    let text = below.next_line()?;
    if let Err(error) = check_length(text, below.line) {
        *scanner = below;
        return Some(Found::Whole(Box::new(Draft { error: Some(error), ..Draft::default() })));
    }
    scanner.skip_blanks();
    if let Some(draft) = diagram::read(scanner, given) {
        return Some(Found::Whole(Box::new(draft)));
    }
    *scanner = below;
    let moves = MoveLine::of(text, notation).filter(|_| !diagram::is_heading(text, below));
    Some(moves.map_or(Found::Prose(text), |moves| Found::Moves(moves, text)))
}

/// The next game, with the prose that follows it.
pub(super) fn read<'a>(
    scanner: &mut Scanner<'a>,
    layout: Layout,
    options: &Options,
) -> Option<Draft<'a>> {
    let next = |scanner: &mut Scanner<'a>| next_found(scanner, layout.notation, options.game);
    let mut game = loop {
        match next(scanner)? {
            Found::Prose(_) => {}
            Found::Whole(draft) => break Game::Whole(*draft),
            Found::Moves(moves, _) => {
                let mut text = MoveText::new(Draft::at(scanner.line), layout.notation);
                // A list of games may number its lines.
                if layout.ends == Ends::AtEachLine && options.lines.is_some() {
                    text = text.with_any_numbers();
                }
                take(&mut text, moves, scanner.line);
                break Game::Moves(text);
            }
        }
    };
    let mut last_line = scanner.line;
    loop {
        let mut ahead = *scanner;
        match (next(&mut ahead), &mut game) {
            (
                Some(Found::Prose(prose)),
                Game::Whole(draft) | Game::Moves(MoveText { draft, .. }),
            ) => {
                draft.note(Note::skipped(ahead.line, prose));
            }
            (Some(Found::Moves(moves, _)), Game::Moves(text))
                if !text.has_ended && goes_on(layout.ends, &moves, ahead.line - last_line) =>
            {
                text.draft.is_joined =
                    options.lines.is_none() && layout.ends != Ends::BeforeMoveOne;
                take(text, moves, ahead.line);
                last_line = ahead.line;
            }
            _ => break,
        }
        *scanner = ahead;
    }
    Some(match game {
        Game::Whole(draft) => draft,
        Game::Moves(text) => text.finish_bare(),
    })
}

enum Game<'a> {
    Whole(Draft<'a>),
    Moves(MoveText<'a>),
}

fn take<'a>(text: &mut MoveText<'a>, moves: MoveLine<'a>, line: usize) {
    text.take(moves.words, line);
    if let Some(remark) = moves.remark {
        text.draft.note(Note::skipped(line, remark));
    }
}

/// Whether `moves`, which stand `lines_down` from the last ones, belong to the same game.
fn goes_on(ends: Ends, moves: &MoveLine, lines_down: usize) -> bool {
    match ends {
        Ends::AtEachLine => matches!(moves.words[..], [words::Word::Result(_)]),
        Ends::BeforeMoveOne => !moves.begins_with_move_one(),
        Ends::AtGaps => lines_down == 1,
        Ends::Never => true,
    }
}
