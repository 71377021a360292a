//! A fixed number of threads for blocking work, with a queue of limited length.

use std::sync::Arc;

use kinrow::Watch;
use tokio::sync::Semaphore;

use super::problem::{Code, Problem};

pub struct Pool {
    threads: usize,
    queue: usize,
    /// A permit for each job that runs. They are handed out in the order of asking.
    running: Arc<Semaphore>,
    /// A permit for each job that runs or waits.
    admitted: Arc<Semaphore>,
}

struct CancelOnDrop(Watch);

impl Drop for CancelOnDrop {
    fn drop(&mut self) {
        self.0.cancel();
    }
}

impl Pool {
    pub fn new(threads: usize, queue: usize) -> Pool {
        let permits = |count| Arc::new(Semaphore::new(count));
        Pool { threads, queue, running: permits(threads), admitted: permits(threads + queue) }
    }

    /// Runs `job` when its turn comes. When a client hangs up its request is dropped, and this
    /// future with it: that leaves the queue, or cancels the job's watch.
    pub async fn run<T: Send + 'static>(
        &self,
        job: impl FnOnce(&Watch) -> Result<T, Problem> + Send + 'static,
    ) -> Result<T, Problem> {
        let place = self.admitted.clone().try_acquire_owned().map_err(|_| {
            let limit = self.queue;
            Problem::new(Code::Busy, format!("the limit of {limit} waiting requests is reached"))
        })?;
        let turn = self.running.clone().acquire_owned().await.map_err(Problem::internal)?;
        let watch = Watch::new();
        let _cancel = CancelOnDrop(watch.clone());
        let work = move || {
            let _held = (place, turn);
            job(&watch)
        };
        tokio::task::spawn_blocking(work).await.map_err(Problem::internal)?
    }

    pub fn running(&self) -> usize {
        self.threads - self.running.available_permits()
    }

    pub fn waiting(&self) -> usize {
        let admitted = self.threads + self.queue - self.admitted.available_permits();
        admitted.saturating_sub(self.running())
    }
}
