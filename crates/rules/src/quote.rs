//! Small helpers for messages.

const MAX_QUOTED_CHARS: usize = 40;

/// As much of `text` as [`quote`] needs, so that an error about a huge word stays small.
pub(crate) fn excerpt(text: &str) -> String {
    text.chars().take(MAX_QUOTED_CHARS + 1).collect()
}

/// A user's text, made fit for a one-line message: quoted, cut short, with control characters escaped.
pub fn quote(text: &str) -> String {
    let mut quoted = String::from('"');
    for character in text.chars().take(MAX_QUOTED_CHARS) {
        match character {
            '"' | '\'' | '\\' => quoted.push(character),
            _ => quoted.extend(character.escape_debug()),
        }
    }
    if text.chars().nth(MAX_QUOTED_CHARS).is_some() {
        quoted.push('…');
    }
    quoted + "\""
}

/// A count with its noun: "1 move", "2 moves".
pub fn plural(count: impl TryInto<u64>, noun: &str) -> String {
    match count.try_into().unwrap_or(u64::MAX) {
        1 => format!("1 {noun}"),
        count => format!("{count} {noun}s"),
    }
}
