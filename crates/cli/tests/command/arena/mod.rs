//! `kinrow arena` and `cmd:` bots.

mod engines;
mod folders;
pub mod mock;
mod reports;
