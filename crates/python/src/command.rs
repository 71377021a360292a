//! The `kinrow` and `pbrain-kinrow` commands.

use std::ffi::OsString;
use std::process::ExitCode;

use pyo3::prelude::*;

/// Runs the command that the first of `words` names, and gives its exit status.
#[pyfunction]
pub fn run_command(py: Python<'_>, words: Vec<OsString>) -> u8 {
    let is_brain = words.first().is_some_and(|name| name == "pbrain-kinrow");
    let main = if is_brain { kinrow_cli::pbrain::main } else { kinrow_cli::main };
    let status = py.detach(|| main(words));
    // An `ExitCode` does not tell its number.
    (0..=u8::MAX).find(|&number| ExitCode::from(number) == status).unwrap_or(1)
}
