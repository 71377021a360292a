//! Work on several threads at once.

use anyhow::{Result, anyhow};

/// Calls `work` with each number under `threads`, each on a thread of its own.
pub fn side_by_side<T: Send>(
    threads: usize,
    work: impl Fn(usize) -> Result<T> + Copy + Send,
) -> Result<Vec<T>> {
    std::thread::scope(|scope| {
        let threads: Vec<_> =
            (0..threads).map(|number| scope.spawn(move || work(number))).collect();
        let ended = threads.into_iter().map(|thread| thread.join());
        ended.map(|result| result.map_err(|_| anyhow!("a thread panicked"))?).collect()
    })
}
