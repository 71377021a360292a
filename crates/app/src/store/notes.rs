//! The limits on all the comments and marks of one game, which keep its exported file readable.

use kinrow::record::MAX_MARKS;
use rusqlite::Connection;

use crate::problem::{Code, Problem};
use crate::wire::Record;

/// Refuses a change that has left `game` with too many notes. It reads only the steps that have any.
pub(super) fn check_room(change: &Connection, game: i64) -> Result<(), Problem> {
    // The 11 and the 9 are the names of the two fields, with their punctuation.
    let (bytes, marks): (f64, f64) = change
        .prepare_cached(
            "SELECT total(bytes), total(marks) FROM (
                 SELECT iif(comment IS NULL, 0, 11 + octet_length(json_quote(comment)))
                            + coalesce(9 + octet_length(marks), 0) AS bytes,
                        json_array_length(marks) AS marks
                 FROM steps INDEXED BY steps_with_notes
                 WHERE game = ?1 AND (comment NOT NULL OR marks NOT NULL)
                 UNION ALL
                 SELECT octet_length(about), json_array_length(about, '$.marks')
                 FROM games WHERE number = ?1
             )",
        )?
        .query_one([game], |row| Ok((row.get(0)?, row.get(1)?)))?;
    if bytes as usize > Record::MAX_NOTE_BYTES {
        let limit = Record::MAX_NOTE_BYTES;
        let error = format!("the comments and marks of a game may take no more than {limit} bytes");
        return Err(Problem::new(Code::TooLarge, error).with("limit", limit));
    }
    if marks as usize > MAX_MARKS {
        let limit = format!("a game may hold no more than {MAX_MARKS} labels and marks");
        return Err(Problem::bad_field("marks", &marks.to_string(), limit));
    }
    Ok(())
}
