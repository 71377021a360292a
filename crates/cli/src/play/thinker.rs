//! Runs the bots on a thread of their own, so that the screen keeps answering.

use std::sync::mpsc::{self, Receiver, Sender};

use kinrow::bot::{BotError, Choice};
use kinrow::{Position, Watch};

use super::session::{Advisers, Request};

type Answer = Result<Choice, BotError>;

pub struct Thinker {
    jobs: Sender<(Request, Position, Watch, Sender<Answer>)>,
    current: Option<(Request, Watch, Receiver<Answer>)>,
}

impl Thinker {
    pub fn start(mut advisers: Advisers) -> Thinker {
        let (jobs, waiting_jobs) = mpsc::channel();
        let thinker = Thinker { jobs, current: None };
        std::thread::spawn(move || {
            for (request, position, watch, reply) in waiting_jobs {
                // Nobody waits for the answer to a cancelled request.
                let _ = reply.send(advisers.choose(request, &position, &watch));
            }
        });
        thinker
    }

    /// Starts on `request`, in place of whatever was under way.
    pub fn ask(&mut self, request: Request, position: &Position) {
        self.cancel();
        let (watch, (reply, answer)) = (Watch::new(), mpsc::channel());
        if self.jobs.send((request, position.clone(), watch.clone(), reply)).is_ok() {
            self.current = Some((request, watch, answer));
        }
    }

    pub fn cancel(&mut self) {
        if let Some((_, watch, _)) = self.current.take() {
            watch.cancel();
        }
    }

    pub fn is_busy(&self) -> bool {
        self.current.is_some()
    }

    pub fn take_answer(&mut self) -> Option<(Request, Answer)> {
        let answer = self.current.as_ref()?.2.try_recv().ok()?;
        self.current.take().map(|(request, ..)| (request, answer))
    }
}
