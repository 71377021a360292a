//! The Python process in which a file runs.

use std::ffi::OsString;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

use kinrow::Budget;
use serde_json::{Value as Json, json};

use super::ScriptError;
use super::reply::Reply;
use crate::engine::{Cause, Fault, Process};

/// The script goes by the environment, where no list of processes shows it. The present folder
/// leaves the search path, or a `random.py` there would be taken for Python's.
const BOOTSTRAP: &str =
    "import os, sys; sys.path[:] = filter(None, sys.path); exec(os.environ.pop('KINROW_HOST'))";
/// More than the host's longest reply.
const MAX_LINE_BYTES: usize = 16_000;
/// The host stops a late call by itself, and says where. It is killed only if that fails.
const GRACE: Duration = Duration::from_secs(2);
const LONGEST_LIMIT: Duration = Duration::from_secs(1_000_000);
/// So many requests fit any system's pipe.
const REQUESTS_AT_ONCE: usize = 32;
/// A late call that has printed this much is said to flood.
const FLOOD_BYTES: u64 = 1_000_000;

/// How a file is run.
#[derive(Clone, Debug, Default)]
pub struct Loading {
    pub seed: u64,
    /// CS50's functions that are replaced by sound ones.
    pub mended: Vec<&'static str>,
    /// The `actions` that stands in gives a list, as the module's own does.
    pub lists_actions: bool,
}

pub struct Host {
    path: PathBuf,
    memory: usize,
    /// `None` after a fault, until the file is loaded again.
    process: Option<Process>,
    pub loading_time: Duration,
    /// The bytes that the bot has printed in all.
    pub printed: u64,
}

impl Host {
    const LOADING_TIME: Duration = Duration::from_secs(20);

    pub fn start(file: &Path, memory: usize) -> Result<Host, ScriptError> {
        let unreadable = |error| ScriptError::Unreadable(file.to_owned(), error);
        if !std::fs::metadata(file).map_err(unreadable)?.is_file() {
            return Err(unreadable(io::Error::other("it is not a file")));
        }
        let path = std::path::absolute(file).map_err(unreadable)?;
        let process = Some(spawn(&path, memory)?);
        Ok(Host { path, memory, process, loading_time: Host::LOADING_TIME, printed: 0 })
    }

    pub fn stop(&mut self) {
        self.process = None;
    }

    /// Runs the file anew.
    pub fn load(&mut self, loading: &Loading, budget: &Budget) -> Result<Reply, Fault> {
        if self.process.is_none() {
            let gone = |error| Fault::new(Cause::Crash, format!("is gone ({error})"));
            self.process = Some(spawn(&self.path, self.memory).map_err(gone)?);
        }
        let Loading { seed, mended, lists_actions } = loading;
        let request =
            json!({ "do": "load", "seed": seed, "mended": mended, "lists_actions": lists_actions });
        self.ask(request, self.loading_time, budget)
    }

    pub fn ask(&mut self, request: Json, limit: Duration, budget: &Budget) -> Result<Reply, Fault> {
        self.send([request], limit)?;
        self.receive(limit, budget)
    }

    /// The replies in order, up to the first fault or until `goes_on` is false.
    pub fn ask_all(
        &mut self,
        mut requests: impl Iterator<Item = Json>,
        limit: Duration,
        goes_on: impl Fn() -> bool,
    ) -> Vec<Result<Reply, Fault>> {
        let mut replies = Vec::new();
        while goes_on() {
            let batch: Vec<Json> = requests.by_ref().take(REQUESTS_AT_ONCE).collect();
            let count = batch.len();
            let sent = self.send(batch, limit);
            for _ in 0..count {
                replies.push(sent.clone().and_then(|()| self.receive(limit, &Budget::unlimited())));
                if self.process.is_none() || !goes_on() {
                    // Replies may still be on their way.
                    self.kill();
                    return replies;
                }
            }
            if count < REQUESTS_AT_ONCE {
                break;
            }
        }
        replies
    }

    fn send(
        &mut self,
        requests: impl IntoIterator<Item = Json>,
        limit: Duration,
    ) -> Result<(), Fault> {
        // To the host, no time at all would mean no limit.
        let seconds = limit.clamp(Duration::from_millis(1), LONGEST_LIMIT).as_secs_f64();
        let line = |mut request: Json| {
            request["limit"] = seconds.into();
            request.to_string() + "\n"
        };
        let text: String = requests.into_iter().map(line).collect();
        self.running()?.send(&text).inspect_err(|_| self.kill())
    }

    fn receive(&mut self, limit: Duration, budget: &Budget) -> Result<Reply, Fault> {
        let read = |_: &mut Process, line: &str| Ok(serde_json::from_str::<Reply>(line).ok());
        let heard = self.running()?.await_answer(limit.saturating_add(GRACE), budget, read);
        let reply = heard.and_then(|reply| {
            self.printed += reply.printed;
            unless_stopped(reply, limit)
        });
        // A call that was cut short may have left anything half done.
        reply.inspect_err(|_| self.kill())
    }

    fn running(&mut self) -> Result<&mut Process, Fault> {
        self.process.as_mut().ok_or_else(|| Fault::new(Cause::Crash, "is not running"))
    }

    fn kill(&mut self) {
        self.process.take().into_iter().for_each(Process::kill);
    }
}

fn unless_stopped(reply: Reply, limit: Duration) -> Result<Reply, Fault> {
    let at = reply.raised.as_ref().map(|raised| raised.at()).unwrap_or_default();
    let (cause, words) = if reply.is_late && reply.printed >= FLOOD_BYTES {
        let megabytes = reply.printed / 1_000_000;
        (Cause::Flood, format!("printed {megabytes} MB and gave no answer in {limit:.1?}{at}"))
    } else if reply.is_late {
        (Cause::Time, format!("gave no answer in {limit:.1?}{at}"))
    } else if reply.raised.as_ref().is_some_and(|raised| raised.type_name == "MemoryError") {
        (Cause::Memory, format!("ran out of memory{at}"))
    } else {
        return Ok(reply);
    };
    Err(Fault::new(cause, words))
}

fn spawn(path: &Path, memory: usize) -> Result<Process, ScriptError> {
    let run = |python: OsString| {
        let mut command = Command::new(&python);
        command.args(["-B", "-c", BOOTSTRAP]).arg(path);
        // A fixed hash seed keeps the order of sets, and so the moves, the same in every run.
        command.env("KINROW_HOST", include_str!("host.py")).env("PYTHONHASHSEED", "0");
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let process = Process::run(command).map_err(|error| (python, error))?;
        Ok(process.with_lines_of(MAX_LINE_BYTES).with_memory_limit(Some(memory)))
    };
    let spawned = match std::env::var_os("KINROW_PYTHON").filter(|name| !name.is_empty()) {
        Some(python) => run(python),
        None => {
            run("python3".into()).or_else(|failure: (OsString, io::Error)| match failure.1.kind() {
                ErrorKind::NotFound => run("python".into()),
                _ => Err(failure),
            })
        }
    };
    spawned.map_err(|(python, error)| ScriptError::NoPython(python.into(), error))
}
