//! Long work on a thread of its own, while the thread that asked for it stays with Python.
//!
//! Python handles Ctrl-C only on its main thread, and only when asked. So that thread waits
//! without the GIL, looks for signals, and runs the Python functions that the work needs.

use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::time::Duration;

use kinrow::Watch;
use pyo3::exceptions::PyException;
use pyo3::prelude::*;
use pyo3::types::PyType;

use crate::errors::BotError;

const TIME_BETWEEN_LOOKS: Duration = Duration::from_millis(25);

/// An error from a job ends the whole work.
type Job = Box<dyn FnOnce(Python<'_>, &Watch) -> PyResult<()> + Send>;

/// Where Python functions are run.
#[derive(Clone)]
pub enum Caller {
    /// On the thread that needs them.
    Here,
    /// On the thread that waits.
    Waiting(Sender<Job>),
}

impl Caller {
    pub fn call<T: Send + 'static>(
        &self,
        function: impl FnOnce(Python<'_>) -> PyResult<T> + Send + 'static,
    ) -> PyResult<T> {
        let Caller::Waiting(jobs) = self else { return Python::attach(function) };
        let (reply, answer) = mpsc::sync_channel(1);
        let job = move |py: Python<'_>, watch: &Watch| match function(py) {
            // Ctrl-C and `sys.exit` are meant for the program, and are no fault of a bot. The watch
            // is cancelled before the work hears of it, or a match would keep the game as a forfeit.
            Err(error) if !error.is_instance_of::<PyException>(py) => {
                watch.cancel();
                Err(error)
            }
            result => {
                let _ = reply.send(result);
                Ok(())
            }
        };
        let answer = jobs.send(Box::new(job)).ok().and_then(|()| answer.recv().ok());
        answer.unwrap_or_else(|| Err(BotError::new_err("it was interrupted")))
    }
}

/// What `work` gives. On Ctrl-C, `watch` is cancelled, and the work must then end soon.
///
/// The work must not keep its [`Caller`] past its end.
pub fn wait_for<T: Send>(
    py: Python<'_>,
    watch: &Watch,
    work: impl FnOnce(&Caller) -> T + Send,
) -> PyResult<T> {
    let (jobs, mut inbox) = mpsc::channel::<Job>();
    std::thread::scope(move |scope| {
        let work = move || work(&Caller::Waiting(jobs));
        let worker = std::thread::Builder::new().spawn_scoped(scope, work)?;
        let ending = loop {
            let inbox = &mut inbox;
            let served = match py.detach(move || inbox.recv_timeout(TIME_BETWEEN_LOOKS)) {
                Ok(job) => job(py, watch),
                Err(RecvTimeoutError::Timeout) => Ok(()),
                Err(RecvTimeoutError::Disconnected) => break Ok(()),
            };
            if let Err(error) = served.and_then(|()| py.check_signals()) {
                watch.cancel();
                break Err(error);
            }
        };
        drop(inbox);
        let result = py.detach(|| worker.join());
        let result = result.unwrap_or_else(|panic| std::panic::resume_unwind(panic));
        ending.map(|()| result)
    })
}

/// Cancels the tasks that an executor runs in this process. A copy in another one is on its own.
#[pyclass(frozen, module = "kinrow._native")]
pub struct Stop(pub Watch);

#[pymethods]
impl Stop {
    #[new]
    fn new() -> Stop {
        Stop(Watch::new())
    }

    fn cancel(&self) {
        self.0.cancel();
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> (Bound<'py, PyType>, ()) {
        (py.get_type::<Stop>(), ())
    }
}
