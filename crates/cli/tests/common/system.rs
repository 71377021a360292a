//! What the tests of the command and of the server do differently on each system.

use std::path::{Path, PathBuf};
use std::process::{Child, Command};
use std::sync::LazyLock;

/// Wine gives this variable to every program that it runs.
pub fn is_wine() -> bool {
    cfg!(windows) && std::env::var_os("WINECONFIGDIR").is_some()
}

/// The ways in which a person stops a program tidily, each with the status that it then gives.
pub fn stops() -> Vec<(&'static str, i32)> {
    let other = if cfg!(windows) { ("BREAK", 130) } else { ("TERM", 143) };
    // In Wine 8, `GenerateConsoleCtrlEvent` fails for Ctrl-Break, whatever program is to hear it.
    [("INT", 130)].into_iter().chain((!is_wine()).then_some(other)).collect()
}

/// Python itself, and no launcher, so that it starts quickly and is one process.
pub fn python() -> &'static Path {
    static FOUND: LazyLock<PathBuf> = LazyLock::new(|| {
        let ask = |name: &str| {
            let mut command = Command::new(name);
            command.args(["-Xutf8", "-c", "import sys; print(sys._base_executable)"]);
            let told = command.output().ok().filter(|output| output.status.success())?;
            Some(String::from_utf8(told.stdout).ok()?.trim().into())
        };
        ["python3", "python", "py"].into_iter().find_map(ask).expect("the tests need Python")
    });
    &FOUND
}

/// The words after `cmd:` that run a Python file.
pub fn python_running(file: impl AsRef<Path>) -> String {
    format!("\"{}\" -BS \"{}\"", python().display(), file.as_ref().display())
}

/// A command whose process can be given to [`send_signal`].
pub fn stoppable(program: &str) -> Command {
    #[cfg_attr(unix, expect(unused_mut))]
    let mut command = Command::new(program);
    // CREATE_NO_WINDOW gives it a console that the tests do not share.
    #[cfg(windows)]
    std::os::windows::process::CommandExt::creation_flags(&mut command, 0x0800_0000);
    command
}

#[cfg(unix)]
pub fn send_signal(child: &Child, name: &str) {
    let kill = format!("kill -{name} {}", child.id());
    assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
}

/// Presses Ctrl-C or Ctrl-Break in the child's console, where every process that shares it hears that.
#[cfg(windows)]
pub fn send_signal(child: &Child, name: &str) {
    let event = ["INT", "BREAK"].iter().position(|&known| known == name).unwrap();
    let script = format!(
        "import ctypes, signal
for number in signal.SIGINT, signal.SIGBREAK: signal.signal(number, signal.SIG_IGN)
system = ctypes.windll.kernel32
system.FreeConsole()
assert system.AttachConsole({}) and system.GenerateConsoleCtrlEvent({event}, 0)",
        child.id()
    );
    let sent = Command::new(python()).args(["-c", &script]).output().unwrap();
    assert!(sent.stderr.is_empty(), "{}", String::from_utf8_lossy(&sent.stderr));
}
