//! `kinrow arena` and `cmd:` bots.

mod engines;
mod folders;
mod mock;
mod reports;
