//! Bots by name, including those that the library cannot make because they live in a file.

use std::path::Path;

use anyhow::{Context, Result};
use kinrow::bot::{self, Bot, Settings};
use kinrow::chain::Chain;

use crate::input;

pub fn make(name: &str, seed: u64, memory: usize) -> Result<Box<dyn Bot>> {
    if let Some(path) = chain_file(name) {
        let read = || {
            Ok::<_, anyhow::Error>(Chain::from_toml(&input::read_file(
                path,
                Chain::MAX_FILE_BYTES,
            )?)?)
        };
        // A path is shown whole, unlike other quoted text: its end is the part that matters.
        let shown = path.replace(char::is_control, "?");
        return Ok(read().with_context(|| format!("the chain file {shown}"))?.bot(seed));
    }
    let mut settings = Settings::default().with_seed(seed);
    settings.memory = Some(memory);
    Ok(bot::by_name(name, &settings)?)
}

/// Whether `name` points at a program or a file.
pub fn is_outside(name: &str) -> bool {
    let kind = name.split(':').next().unwrap_or_default().trim().to_ascii_lowercase();
    matches!(kind.as_str(), "cmd" | "py") || chain_file(name).is_some()
}

fn chain_file(name: &str) -> Option<&str> {
    let (kind, path) = name.split_once(':')?;
    let is_toml =
        Path::new(path).extension().is_some_and(|ending| ending.eq_ignore_ascii_case("toml"));
    (kind.eq_ignore_ascii_case("rules") && (is_toml || path.contains(['/', '\\']))).then_some(path)
}
