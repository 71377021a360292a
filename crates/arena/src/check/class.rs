//! The bots in a folder that a class has handed in.

use std::path::{Path, PathBuf};
use std::{fs, io};

use super::CheckError;

/// In a student's own folder the first of these is the bot, and other files are its helpers.
const BOT_NAMES: [&str; 4] = ["tictactoe.py", "submission.py", "agent.py", "main.py"];
/// CS50's window, which comes with every copy of the project.
const RUNNER: &str = "runner.py";
const MOST_FILES: usize = 10_000;
const MOST_DEPTH: usize = 8;

/// The Python files to check, sorted. A folder directly inside `folder` that has none is listed
/// itself, so that no student goes unnoticed.
///
/// # Errors
///
/// A folder cannot be read, or there are no files or too many.
pub fn files_in(folder: &Path) -> Result<Vec<PathBuf>, CheckError> {
    let mut found = Vec::new();
    let refusal = |error| CheckError::Folder(folder.to_owned(), error);
    gather(folder, 0, &mut found).map_err(refusal)?;
    if !found.iter().any(|path| path.is_file()) {
        return Err(refusal(io::Error::other("it holds no Python file")));
    }
    found.sort();
    Ok(found)
}

fn gather(folder: &Path, depth: usize, found: &mut Vec<PathBuf>) -> io::Result<()> {
    let (mut files, mut folders) = (Vec::new(), Vec::new());
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let (path, name) = (entry.path(), entry.file_name().to_string_lossy().to_lowercase());
        if name.starts_with('.') || name.starts_with("__") || name == RUNNER {
            continue;
        }
        // A link to a folder is no folder here, so there are no circles.
        if entry.file_type()?.is_dir() && !path.join("pyvenv.cfg").exists() {
            folders.push(path);
        } else if name.ends_with(".py") {
            files.push((name, path));
        }
    }
    let named = |wanted: &&str| files.iter().find(|(name, _)| name == wanted);
    match BOT_NAMES.iter().find_map(named).filter(|_| depth > 0) {
        Some((_, bot)) => found.push(bot.clone()),
        None => {
            found.extend(files.into_iter().map(|(_, path)| path));
            for inner in folders.into_iter().filter(|_| depth < MOST_DEPTH) {
                let before = found.len();
                gather(&inner, depth + 1, found)?;
                found.extend((depth == 0 && found.len() == before).then_some(inner));
            }
        }
    }
    match found.len() > MOST_FILES {
        true => Err(io::Error::other(format!("it holds over {MOST_FILES} Python files"))),
        false => Ok(()),
    }
}
