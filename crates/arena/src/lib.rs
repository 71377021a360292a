//! The Gomocup protocol from both ends, and matches between bots.
//!
//! This crate serves the `kinrow` command, and is no part of the stable interface.

pub mod brain;
pub mod protocol;
