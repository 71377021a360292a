//! `kinrow gomocup`.

use std::process::ExitCode;

use anyhow::Result;
use kinrow::Watch;
use kinrow::bot::{self, Settings};
use kinrow_arena::brain;

use crate::args::Options;

#[derive(clap::Args)]
pub struct GomocupArgs {
    /// Any built-in bot, such as level:8
    #[arg(long, default_value = "best")]
    bot: String,
}

pub fn run(args: &GomocupArgs, options: &Options) -> Result<ExitCode> {
    // A wrong name is refused now, and not at the first move.
    bot::by_name(&args.bot, &Settings::default())?;
    let defaults = brain::Defaults {
        bot: args.bot.trim().to_ascii_lowercase(),
        seed: Some(options.seed()),
        time: options.time(),
        nodes: options.budget(&Watch::new()).nodes(),
        threads: options.threads_for_a_move(),
        memory: Some(options.solver_memory()),
    };
    brain::run(defaults, std::io::stdin(), std::io::stdout())?;
    Ok(ExitCode::SUCCESS)
}
