//! A sign of life on standard error during long work.

use std::io::IsTerminal;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use indicatif::{HumanCount, ProgressBar};
use kinrow::Watch;
use kinrow::internal::plural;

use crate::args::Options;
use crate::output;

const TICK: Duration = Duration::from_millis(100);
/// Quicker work shows nothing.
const PATIENCE: Duration = Duration::from_millis(400);
/// One search with no limit that lasts this long gets a warning, on a terminal or not.
const LONG_SEARCH: Duration = Duration::from_secs(20);

/// On a terminal, shows a spinner while the searches under its watch are busy, and clears it when dropped.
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
    pub fn start(options: &Options) -> Progress {
        let shared = Arc::<Shared>::default();
        let (follower, may_warn) = (shared.clone(), !options.budget(&shared.watch).is_limited());
        std::thread::spawn(move || follower.follow(std::io::stderr().is_terminal(), may_warn));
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

    fn follow(&self, is_shown: bool, mut may_warn: bool) {
        let (mut busy_since, mut answered_at) = (Instant::now(), Instant::now());
        let (mut nodes_before, mut lines_before) = (0, 0);
        loop {
            std::thread::sleep(TICK);
            let (nodes, lines) = (self.watch.nodes(), self.lines_done.load(Relaxed));
            let is_idle = std::mem::replace(&mut nodes_before, nodes) == nodes;
            if std::mem::replace(&mut lines_before, lines) != lines || is_idle {
                answered_at = Instant::now();
            }
            let mut display = self.display();
            match &*display {
                Display::Closed => return,
                _ if may_warn && answered_at.elapsed() >= LONG_SEARCH => {
                    may_warn = false;
                    display.clear_to(Display::Hidden);
                    output::complain(
                        "this search is long and has no limit, so it may take hours; --time sets one",
                    );
                }
                // Someone may be typing the next position.
                _ if is_idle && lines > 0 && std::io::stdin().is_terminal() => {
                    display.clear_to(Display::Hidden);
                    busy_since = Instant::now();
                }
                Display::Hidden if is_shown && !is_idle && busy_since.elapsed() >= PATIENCE => {
                    *display = Display::Shown(ProgressBar::new_spinner());
                }
                Display::Hidden => {}
                Display::Shown(spinner) => {
                    let done = if lines == 0 {
                        String::new()
                    } else {
                        format!("{} done, ", plural(lines, "line"))
                    };
                    let seconds = busy_since.elapsed().as_secs();
                    spinner.set_message(format!("{done}{} nodes, {seconds} s", HumanCount(nodes)));
                    spinner.tick();
                }
            }
        }
    }
}
