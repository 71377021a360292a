//! `kinrow gomocup` under the name that tournament managers ask for, and with nothing else in it.

use std::process::ExitCode;

use kinrow_arena::brain;

const ABOUT: &str = "pbrain-kinrow speaks the Gomocup protocol on standard input and output, and \
    takes no arguments.\nFor another opponent or a fixed budget, see `kinrow gomocup --help`.";

fn main() -> ExitCode {
    if let Some(argument) = std::env::args_os().nth(1) {
        eprintln!("{ABOUT}");
        return ExitCode::from(if argument == "--help" || argument == "-h" { 0 } else { 2 });
    }
    // The only failure is a manager that has gone.
    let _ = brain::run(brain::Defaults::default(), std::io::stdin(), std::io::stdout());
    ExitCode::SUCCESS
}
