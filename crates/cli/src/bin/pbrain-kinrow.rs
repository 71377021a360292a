//! `kinrow gomocup` under the name that tournament managers ask for, and with nothing else in it.

fn main() -> std::process::ExitCode {
    kinrow_cli::pbrain::main(std::env::args_os().collect())
}
