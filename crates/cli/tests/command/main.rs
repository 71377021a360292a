//! Tests of the built program, used as people and scripts use it.

#[cfg(unix)]
mod arena;
mod bad_input;
mod batches;
mod commands;
mod gomocup;
mod program;
mod public_data;
#[cfg(unix)]
mod terminal;
