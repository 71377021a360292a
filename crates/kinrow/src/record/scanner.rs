//! A place in a file's text.

use super::{Fault, RecordError};
use crate::Position;

#[derive(Clone, Copy)]
pub(super) struct Scanner<'a> {
    pub rest: &'a str,
    /// The line on which `rest` begins, from 1.
    pub line: usize,
}

impl<'a> Scanner<'a> {
    /// Moves past `length` bytes, and gives them.
    pub fn take(&mut self, length: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(length);
        self.line += taken.bytes().filter(|&byte| byte == b'\n').count();
        self.rest = rest;
        taken
    }

    pub fn take_while(&mut self, is_wanted: impl Fn(char) -> bool) -> &'a str {
        self.take(self.rest.find(|letter| !is_wanted(letter)).unwrap_or(self.rest.len()))
    }

    /// Moves to the next thing that can be seen, and tells whether there is one.
    pub fn skip_blanks(&mut self) -> bool {
        self.take_while(is_blank);
        !self.rest.is_empty()
    }

    /// The rest of this line.
    pub fn take_line(&mut self) -> &'a str {
        self.take(self.rest.find('\n').unwrap_or(self.rest.len())).trim_matches(is_blank)
    }

    /// The next line that is not blank. The scanner stays on that line.
    pub fn next_line(&mut self) -> Option<&'a str> {
        self.skip_blanks().then(|| self.take_line())
    }
}

/// White space, or what is unseen in joined files and text copied from the web.
pub(super) fn is_blank(letter: char) -> bool {
    letter.is_whitespace() || matches!(letter, '\u{feff}' | '\u{200b}' | '\u{1a}')
}

/// `text` after `prefix`, in any letter case.
pub(super) fn after_word<'a>(text: &'a str, prefix: &str) -> Option<&'a str> {
    let (start, rest) = text.split_at_checked(prefix.len())?;
    start.eq_ignore_ascii_case(prefix).then_some(rest)
}

/// Refuses a line of moves that no game could fill, before it is split into words.
pub(super) fn check_length(text: &str, line: usize) -> Result<(), RecordError> {
    let limit = Position::MAX_TEXT_BYTES;
    match text.len() > limit {
        true => {
            Err(Fault::Malformed(format!("it is longer than the limit of {limit} bytes")).at(line))
        }
        false => Ok(()),
    }
}
