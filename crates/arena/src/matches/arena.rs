//! A whole match, with its games side by side.

use std::ops::ControlFlow;
use std::path::Path;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use kinrow::Watch;

use super::{
    Fixture, Folder, MakeBot, MatchError, Referee, Report, Schedule, Settings, Tally, built_in,
};

const TICK: Duration = Duration::from_millis(100);
const TIME_BETWEEN_SYNCS: Duration = Duration::from_secs(1);
/// No game starts further than this after the oldest unfinished one, which bounds the results that wait.
const MOST_GAMES_AHEAD: u64 = 4096;

/// A match about to be played.
pub struct Arena<'a> {
    settings: &'a Settings,
    make_bot: &'a MakeBot<'a>,
    threads: usize,
    folder: Option<&'a Path>,
    watch: Watch,
}

impl<'a> Arena<'a> {
    /// With the library's bots, `cmd:` engines and `py:` files, on one thread, keeping no games.
    pub fn new(settings: &'a Settings) -> Arena<'a> {
        Arena { settings, make_bot: &built_in, threads: 1, folder: None, watch: Watch::new() }
    }

    /// Takes every bot but the `cmd:` engines and `py:` files from `make_bot`.
    #[must_use]
    pub fn with_bots(self, make_bot: &'a MakeBot<'a>) -> Arena<'a> {
        Arena { make_bot, ..self }
    }

    /// Plays this many games at once.
    #[must_use]
    pub fn with_threads(self, threads: usize) -> Arena<'a> {
        Arena { threads: threads.max(1), ..self }
    }

    /// Keeps the games in `folder`, and goes on from those that are there.
    #[must_use]
    pub fn with_folder(self, folder: Option<&'a Path>) -> Arena<'a> {
        Arena { folder, ..self }
    }

    /// Drops the games in play, and ends the match, once `watch` is cancelled. The match's end cancels it too.
    #[must_use]
    pub fn with_watch(self, watch: &Watch) -> Arena<'a> {
        Arena { watch: watch.clone(), ..self }
    }

    /// Plays the match to its end.
    ///
    /// # Errors
    ///
    /// The settings, a bot or the folder cannot be used.
    pub fn run(self) -> Result<Report, MatchError> {
        self.run_with(|_| ControlFlow::Continue(()))
    }

    /// As [`run`](Self::run), showing `follow` the report ten times a second. If it breaks, the
    /// games in play are dropped and the report so far is given.
    ///
    /// # Errors
    ///
    /// The settings, a bot or the folder cannot be used.
    pub fn run_with(
        self,
        follow: impl FnMut(&Report) -> ControlFlow<()>,
    ) -> Result<Report, MatchError> {
        let Arena { settings, make_bot, threads, folder, watch } = self;
        let (schedule, mut tally) = (Schedule::new(settings)?, Tally::new(settings));
        let mut first_referee = Referee::new(settings, make_bot);
        first_referee.check_bots()?;
        let folder = folder.map(|path| Folder::open(path, settings, &mut tally)).transpose()?;
        let shared = Shared {
            resumed: tally.report().games,
            state: Mutex::new(State { schedule, tally }),
            has_moved_on: Condvar::new(),
            watch,
            folder,
        };

        let threads = (threads as u64).min(settings.total_games().unwrap_or(u64::MAX));
        let others = (1..threads).map(|_| Referee::new(settings, make_bot));
        std::thread::scope(|scope| {
            let (shared, (endings, ended)) = (&shared, mpsc::channel());
            let _stopper = Stopper(shared);
            for referee in std::iter::once(first_referee).chain(others) {
                let endings = endings.clone();
                let work = move || endings.send(shared.work(referee));
                std::thread::Builder::new()
                    .spawn_scoped(scope, work)
                    .map_err(MatchError::Thread)?;
            }
            drop(endings);
            shared.oversee(&ended, follow)
        })?;
        shared.sync()?;
        Ok(shared.report())
    }
}

struct Shared<'a> {
    state: Mutex<State<'a>>,
    has_moved_on: Condvar,
    watch: Watch,
    folder: Option<Folder>,
    resumed: u64,
}

struct State<'a> {
    schedule: Schedule<'a>,
    tally: Tally,
}

/// Stops the match when dropped, so that no thread waits for one that has failed.
struct Stopper<'a, 'b>(&'a Shared<'b>);

impl Drop for Stopper<'_, '_> {
    fn drop(&mut self) {
        self.0.watch.cancel();
    }
}

impl<'a> Shared<'a> {
    fn state(&self) -> MutexGuard<'_, State<'a>> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn report(&self) -> Report {
        let state = self.state();
        Report {
            resumed: self.resumed,
            openings_were_extended: state.schedule.openings().were_extended,
            openings_were_repeated: state.schedule.openings().were_repeated,
            ..state.tally.report().clone()
        }
    }

    fn sync(&self) -> Result<(), MatchError> {
        Ok(self.folder.iter().try_for_each(Folder::sync)?)
    }

    /// Until every thread has ended, one has failed, or `follow` has had enough.
    fn oversee(
        &self,
        ended: &mpsc::Receiver<Result<(), MatchError>>,
        mut follow: impl FnMut(&Report) -> ControlFlow<()>,
    ) -> Result<(), MatchError> {
        let mut synced_at = Instant::now();
        loop {
            match ended.recv_timeout(TICK) {
                Ok(ending) => ending?,
                Err(RecvTimeoutError::Disconnected) => return Ok(()),
                Err(RecvTimeoutError::Timeout) if follow(&self.report()).is_break() => {
                    return Ok(());
                }
                Err(RecvTimeoutError::Timeout) => {}
            }
            if synced_at.elapsed() >= TIME_BETWEEN_SYNCS {
                self.sync()?;
                synced_at = Instant::now();
            }
        }
    }

    fn work(&self, mut referee: Referee) -> Result<(), MatchError> {
        let stopper = Stopper(self);
        while let Some(fixture) = self.next_fixture()
            && let Some(game) = referee.play(&fixture, &self.watch)?
        {
            let mut state = self.state();
            self.folder.iter().try_for_each(|folder| folder.append(&game))?;
            state.tally.add(game);
            if state.tally.report().is_finished {
                self.watch.cancel();
            }
            self.has_moved_on.notify_all();
        }
        // The other threads may still be playing the last games.
        std::mem::forget(stopper);
        Ok(())
    }

    fn next_fixture(&self) -> Option<Fixture> {
        // The lock is given up between the games that a resumed match skips, so it can be stopped.
        loop {
            let mut state = self.state();
            if self.watch.is_cancelled() || state.tally.report().is_finished {
                return None;
            }
            let fixture = state.schedule.next()?;
            if state.tally.has(fixture.number) {
                continue;
            }
            while fixture.number >= state.tally.report().games + MOST_GAMES_AHEAD
                && !self.watch.is_cancelled()
            {
                let woken = self.has_moved_on.wait_timeout(state, TICK);
                state = woken.unwrap_or_else(PoisonError::into_inner).0;
            }
            return Some(fixture);
        }
    }
}
