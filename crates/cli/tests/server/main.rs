//! Tests of `kinrow serve`: its routes over HTTP, and its page in a browser.

mod browser;
mod chains;
mod coach;
mod database;
mod files;
mod guards;
mod lessons;
mod routes;
mod running;
mod saved_games;
mod starting;
mod trees;
