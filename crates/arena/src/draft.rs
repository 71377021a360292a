//! A file is written under another name first, so that nobody finds half of it.

use std::path::Path;
use std::time::Duration;
use std::{fs, io, thread};

/// Windows's "access denied" and "sharing violation".
const IN_USE: [i32; 2] = [5, 32];
const RETRIES: usize = 40;
const PAUSE: Duration = Duration::from_millis(50);

/// Gives a finished draft its name, in place of any file that has it.
///
/// Windows refuses while another program has either file open, as a virus scanner does for a
/// moment. That is waited out for two seconds.
pub fn rename(draft: &Path, file: &Path) -> io::Result<()> {
    let is_in_use = |error: &io::Error| {
        cfg!(windows) && error.raw_os_error().is_some_and(|code| IN_USE.contains(&code))
    };
    for _ in 0..RETRIES {
        match fs::rename(draft, file) {
            Err(error) if is_in_use(&error) => thread::sleep(PAUSE),
            ended => return ended,
        }
    }
    fs::rename(draft, file)
}

#[cfg(all(test, windows))]
mod tests {
    use std::os::windows::fs::OpenOptionsExt;

    use super::*;

    #[test]
    fn a_file_that_another_program_holds_is_replaced_once_that_lets_go() {
        let folder = tempfile::tempdir().unwrap();
        let [draft, file] = ["draft", "file"].map(|name| folder.path().join(name));
        for held in [&draft, &file] {
            fs::write(&draft, "new").and(fs::write(&file, "old")).unwrap();
            let scanner = fs::File::options().read(true).share_mode(0).open(held).unwrap();
            assert!(fs::rename(&draft, &file).is_err());
            thread::spawn(move || {
                thread::sleep(PAUSE);
                drop(scanner);
            });
            rename(&draft, &file).unwrap();
            assert_eq!(fs::read_to_string(&file).unwrap(), "new");
        }
    }
}
