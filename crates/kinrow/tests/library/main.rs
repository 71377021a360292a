//! Tests of the library, against plain implementations and published figures.

mod book;
mod bots;
mod chains;
mod counts;
mod games;
mod notation;
mod records;
mod reference;
mod rules;
mod search;
mod solver;
