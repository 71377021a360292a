//! Exact values, on tables that last from call to call.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, PoisonError};

use kinrow::{GameSpec, Solver, Watch};
use kinrow_cli::shared::Question;
use pyo3::prelude::*;
use serde_json::Value as Json;

use crate::errors::{bad_input, without_flags};
use crate::json;
use crate::limits::Limits;
use crate::position::Position;
use crate::waiting::{Stop, wait_for};

/// Solvers that agree in this can share a table.
#[derive(Clone, Copy, PartialEq)]
pub struct Kind {
    pub game: GameSpec,
    pub memory: usize,
    pub book: bool,
}

/// The solvers of the last kind asked for. They share one large table.
struct Kept {
    kind: Kind,
    parent: Solver,
    idle: Vec<Solver>,
}

static KEPT: Mutex<Option<Kept>> = Mutex::new(None);

/// Taken only under the GIL, so that `os.fork` never copies it while it is locked.
fn kept(_: Python<'_>) -> MutexGuard<'static, Option<Kept>> {
    KEPT.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Kind {
    fn new_solver(self) -> Result<Solver, kinrow::MemoryError> {
        let solver = Solver::with_memory(self.memory)?;
        Ok(if self.book { solver } else { solver.without_book() })
    }

    fn borrow(self, py: Python<'_>, count: usize) -> PyResult<Vec<Solver>> {
        let mut slot = kept(py);
        let kept = match slot.take().filter(|kept| kept.kind == self) {
            Some(kept) => kept,
            None => {
                Kept { kind: self, parent: self.new_solver().map_err(bad_input)?, idle: Vec::new() }
            }
        };
        let Kept { parent, idle, .. } = slot.insert(kept);
        Ok((0..count).map(|_| idle.pop().unwrap_or_else(|| parent.fork())).collect())
    }

    fn give_back(self, py: Python<'_>, solvers: Vec<Solver>) {
        if let Some(kept) = kept(py).as_mut().filter(|kept| kept.kind == self) {
            kept.idle.extend(solvers);
        }
    }
}

/// For each of `positions`, the object of `kinrow solve --json`. One that was
/// given up has a `warning`.
#[pyfunction]
#[pyo3(signature = (positions, weak, all, book, limits, stop = None))]
pub fn solve<'py>(
    py: Python<'py>,
    positions: Vec<Py<Position>>,
    weak: bool,
    all: bool,
    book: bool,
    limits: Limits,
    stop: Option<&Stop>,
) -> PyResult<Vec<Bound<'py, PyAny>>> {
    let Some(first) = positions.first() else { return Ok(Vec::new()) };
    let kind = Kind { game: first.get().0.game(), memory: limits.table_memory(), book };
    let watch = stop.map_or_else(Watch::new, |stop| stop.0.clone());
    let question = Question { weak, all, budget: limits.budget(&watch) };

    // In a batch each thread takes whole positions, which wastes nothing.
    let threads = limits.threads_or_cores();
    let crew = if positions.len() == 1 { threads } else { 1 };
    let solvers = kind.borrow(py, threads.min(positions.len()))?;
    let mut solvers: Vec<Solver> =
        solvers.into_iter().map(|solver| solver.with_threads(crew)).collect();

    let next = AtomicUsize::new(0);
    let work = |solver: &mut Solver| {
        let mut answers = Vec::new();
        while let index = next.fetch_add(1, Relaxed)
            && let Some(position) = positions.get(index).filter(|_| !watch.is_cancelled())
        {
            // What earlier positions left in the table would change how far the nodes reach.
            let mut fresh = limits.nodes.and_then(|_| kind.new_solver().ok());
            answers
                .push((index, answer(&question, fresh.as_mut().unwrap_or(solver), position.get())));
        }
        answers
    };
    let mut answers = wait_for(py, &watch, |_| on_threads(&mut solvers, work))?;
    // A solver that has turned to another game no longer shares the table.
    if positions.iter().all(|position| position.get().0.game() == kind.game) {
        kind.give_back(py, solvers);
    }
    answers.sort_unstable_by_key(|&(index, _)| index);
    answers.into_iter().map(|(_, answer)| json::to_python(py, &answer)).collect()
}

fn answer(question: &Question, solver: &mut Solver, position: &Position) -> Json {
    let report = question.ask(solver, &position.0);
    let mut object = report.as_json();
    if let Some(warning) = report.warning() {
        object["warning"] = without_flags(warning).into();
    }
    object
}

/// The first solver works on this thread. Another whose thread the system refuses is left out.
fn on_threads<T: Send>(
    solvers: &mut [Solver],
    work: impl Fn(&mut Solver) -> Vec<T> + Sync,
) -> Vec<T> {
    let ([own, others @ ..], work) = (solvers, &work) else { return Vec::new() };
    std::thread::scope(|scope| {
        let start =
            |solver| std::thread::Builder::new().spawn_scoped(scope, move || work(solver)).ok();
        let threads: Vec<_> = others.iter_mut().filter_map(start).collect();
        let mut results = work(own);
        for thread in threads {
            results.extend(thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
        }
        results
    })
}
