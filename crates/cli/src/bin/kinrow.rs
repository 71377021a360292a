//! The `kinrow` program.

fn main() -> std::process::ExitCode {
    kinrow_cli::main(std::env::args_os().collect())
}
