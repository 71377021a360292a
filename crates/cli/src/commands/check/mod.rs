//! `kinrow check`.

mod class;
mod json;
mod text;

use std::io::IsTerminal;
use std::path::Path;
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Result, ensure};
use indicatif::ProgressBar;
use kinrow::GameSpec;
use kinrow_arena::check::{self, CheckError, Report, Settings};
use kinrow_arena::engine::command_of;
use kinrow_arena::script::file_of;

use crate::args::{Options, parse_memory, parse_time};
use crate::{bots, output};

/// The exit status when a bot has a fault.
const FAULT_FOUND: u8 = 1;

#[derive(clap::Args)]
#[command(after_help = "\
Checking a file runs it, with your rights. --time is for one answer [default: 3s for a function of
a module, 2s for an agent, 100ms for an engine].
Exit status: 0 no fault, 1 a fault, 2 bad input.")]
pub struct CheckArgs {
    /// A CS50 tic-tac-toe module, a Kaggle ConnectX agent, cmd:PROGRAM for a Gomocup engine, or a
    /// folder of Python files
    file: String,
    /// The game to try it on [default: connect4 for an agent, gomoku for an engine]
    #[arg(long)]
    game: Option<GameSpec>,
    /// The time for checking one bot [default: 25s for a module, 60s for an agent or engine]
    #[arg(long, value_name = "TIME", value_parser = parse_time)]
    limit: Option<Duration>,
    /// The memory at which a bot is stopped
    #[arg(long, value_name = "SIZE", default_value = "1GB", value_parser = parse_memory)]
    bot_memory: usize,
    /// Print a row for each bot, for a spreadsheet
    #[arg(long)]
    csv: bool,
}

/// One bot's name and what came of it.
struct Row {
    name: String,
    outcome: Result<Report, CheckError>,
}

pub fn run(args: &CheckArgs, options: &Options) -> Result<ExitCode> {
    ensure!(!(args.csv && options.json), "--csv and --json cannot be used together");
    ensure!(args.limit != Some(Duration::ZERO), "--limit must be more than 0");
    let settings = Settings {
        game: args.game,
        time: options.time(),
        limit: args.limit,
        told_memory: options.memory,
        most_memory: args.bot_memory,
        // The same file gets the same verdict, unless another seed is asked for.
        seed: options.seed.unwrap_or(0),
    };
    let path = file_of(&args.file).unwrap_or(Path::new(&args.file));
    let rows = if path.is_dir() {
        class::check(path, &settings, options.threads())?
    } else {
        args.game.inspect(|&game| bots::warn_of_unknown_rules(game, &[&args.file]));
        let spinner = shown(ProgressBar::new_spinner().with_message("checking"));
        let report = match command_of(&args.file) {
            Some(command) => check::engine(command, &settings),
            None => check::file(path, &settings),
        };
        spinner.finish_and_clear();
        vec![Row { name: args.file.clone(), outcome: Ok(report?) }]
    };
    output::print_line(&match &rows[..] {
        _ if args.csv => class::csv(&rows)?,
        _ if options.json => {
            rows.iter().map(|row| json::of(row).to_string()).collect::<Vec<_>>().join("\n")
        }
        [Row { name, outcome: Ok(report) }] if !path.is_dir() => text::whole(name, report),
        _ => class::table(&rows),
    })?;
    let is_sound = |row: &Row| row.outcome.as_ref().is_ok_and(|report| report.findings.is_empty());
    Ok(if rows.iter().all(is_sound) { ExitCode::SUCCESS } else { ExitCode::from(FAULT_FOUND) })
}

fn shown(bar: ProgressBar) -> ProgressBar {
    if std::io::stderr().is_terminal() {
        bar.enable_steady_tick(Duration::from_millis(100));
    }
    bar
}
