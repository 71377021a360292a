//! The Gomocup protocol from both ends, and matches between bots.
//!
//! This crate serves the `kinrow` command, and is no part of the stable interface.

pub mod brain;
pub mod engine;
pub mod matches;
pub mod openings;
pub mod protocol;
pub mod stats;

/// A name, a path or an engine's words, fit for one line of a terminal.
pub fn printable(text: &str) -> String {
    text.replace(char::is_control, "?")
}
