//! A sign of life on standard error during long work, if that is a terminal.

use std::io::IsTerminal;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use indicatif::{HumanCount, ProgressBar};
use kinrow::Watch;
use kinrow::internal::plural;

const TICK: Duration = Duration::from_millis(100);
/// Quicker work shows nothing.
const PATIENCE: Duration = Duration::from_millis(400);

/// Shows a spinner while the searches under its watch are busy, and clears it when dropped.
pub struct Progress(Arc<Shared>);

#[derive(Default)]
struct Shared {
    watch: Watch,
    lines_done: AtomicU64,
    display: Mutex<Display>,
}

#[derive(Default)]
enum Display {
    #[default]
    Hidden,
    Shown(ProgressBar),
    Closed,
}

impl Progress {
    pub fn start() -> Progress {
        let shared = Arc::<Shared>::default();
        if std::io::stderr().is_terminal() {
            let shared = shared.clone();
            std::thread::spawn(move || shared.follow());
        }
        Progress(shared)
    }

    pub fn watch(&self) -> &Watch {
        &self.0.watch
    }

    /// Runs `print` with the spinner out of the way, and counts one line as done.
    pub fn report<T>(&self, print: impl FnOnce() -> T) -> T {
        self.0.lines_done.fetch_add(1, Relaxed);
        match &*self.0.display() {
            Display::Shown(spinner) => spinner.suspend(print),
            Display::Hidden | Display::Closed => print(),
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.0.display().clear_to(Display::Closed);
    }
}

impl Display {
    fn clear_to(&mut self, next: Display) {
        if let Display::Shown(spinner) = std::mem::replace(self, next) {
            spinner.finish_and_clear();
        }
    }
}

impl Shared {
    fn display(&self) -> std::sync::MutexGuard<'_, Display> {
        self.display.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn follow(&self) {
        let (mut busy_since, mut nodes_before) = (Instant::now(), 0);
        loop {
            std::thread::sleep(TICK);
            let nodes = self.watch.nodes();
            let is_idle = std::mem::replace(&mut nodes_before, nodes) == nodes;
            let mut display = self.display();
            match &*display {
                Display::Closed => return,
                // Someone may be typing the next position.
                _ if is_idle
                    && std::io::stdin().is_terminal()
                    && self.lines_done.load(Relaxed) > 0 =>
                {
                    display.clear_to(Display::Hidden);
                    busy_since = Instant::now();
                }
                Display::Hidden if !is_idle && busy_since.elapsed() >= PATIENCE => {
                    *display = Display::Shown(ProgressBar::new_spinner());
                }
                Display::Hidden => {}
                Display::Shown(spinner) => {
                    let lines = match self.lines_done.load(Relaxed) {
                        0 => String::new(),
                        lines => format!("{} done, ", plural(lines, "line")),
                    };
                    let seconds = busy_since.elapsed().as_secs();
                    spinner.set_message(format!("{lines}{} nodes, {seconds} s", HumanCount(nodes)));
                    spinner.tick();
                }
            }
        }
    }
}
