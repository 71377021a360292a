//! Answers go to standard output and complaints to standard error. Neither panics on a closed pipe.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

use kinrow_arena::draft;

/// Prints a line and flushes it.
pub fn print_line(line: &str) -> io::Result<()> {
    print_with(|out| writeln!(out, "{line}"))
}

/// Lets `write` print, and flushes what it wrote.
pub fn print_with(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    let mut stdout = io::BufWriter::new(io::stdout().lock());
    write(&mut stdout)?;
    stdout.flush()
}

/// Makes a file that has all of `bytes`, or is not there at all. It replaces no file.
pub fn write_new_file(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let draft = path.with_file_name(format!(".kinrow-{}.part", std::process::id()));
    let written = fs::write(&draft, bytes).and_then(|()| match fs::hard_link(&draft, path) {
        // Unlike a rename, a link fails if the name is taken. Some file systems have no links.
        Err(_) if path.symlink_metadata().is_err() => draft::rename(&draft, path),
        linked => linked,
    });
    // After a rename it is gone already.
    let _ = fs::remove_file(&draft);
    written
}

pub fn complain(sentence: &str) {
    // There is nowhere left to report a failure to report.
    let _ = writeln!(io::stderr(), "kinrow: {sentence}");
}

/// Whether the terminal says that it cannot move its cursor.
pub fn is_dumb_terminal() -> bool {
    // Asking also switches escape codes on, which an older console prints as they are.
    #[cfg(windows)]
    if !ratatui::crossterm::ansi_support::supports_ansi() {
        return true;
    }
    std::env::var_os("TERM").is_some_and(|term| term == "dumb")
}

pub fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}
