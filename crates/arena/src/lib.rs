//! Bots that are separate programs: the Gomocup protocol from both ends, Python files, and matches
//! on threads with a folder for their games.
//!
//! This crate serves the `kinrow` command, and is no part of the stable interface.

pub mod bots;
pub mod brain;
pub mod draft;
pub mod engine;
mod external;
pub mod fingerprint;
pub mod matches;
mod process;
pub mod protocol;
pub mod script;
mod text_file;
