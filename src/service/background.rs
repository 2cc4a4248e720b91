//! Threads for the engine's long work. They give way to the threads that answer people, and to a Postgres on this machine.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::OnceLock;

#[cfg(target_os = "linux")]
use nix::sched::{CpuSet, sched_getaffinity, sched_setaffinity};
use rayon::{ThreadPool, ThreadPoolBuilder};
use tokio::sync::{Semaphore, oneshot};

use super::{Error, Result};

#[cfg(target_os = "linux")]
const THIS_THREAD: nix::unistd::Pid = nix::unistd::Pid::from_raw(0);

/// The threads start when they are first needed.
pub(super) struct BackgroundThreads {
    count: usize,
    pool: OnceLock<ThreadPool>,
}

impl BackgroundThreads {
    pub fn new(count: usize) -> Self {
        Self { count, pool: OnceLock::new() }
    }

    /// Any work that `work` shares out stays on these threads too.
    pub async fn run<T: Send + 'static>(&self, work: impl FnOnce() -> T + Send + 'static) -> Result<T> {
        let (sender, receiver) = oneshot::channel();
        self.pool()?.spawn(|| drop(sender.send(catch_unwind(AssertUnwindSafe(work)).ok())));
        receiver.await.ok().flatten().ok_or_else(|| Error::internal("the engine panicked"))
    }

    fn pool(&self) -> Result<&ThreadPool> {
        if let Some(pool) = self.pool.get() {
            return Ok(pool);
        }
        let pool = ThreadPoolBuilder::new().num_threads(self.count).start_handler(|_| give_way()).build();
        pool.map(|pool| self.pool.get_or_init(|| pool)).map_err(Error::internal)
    }
}

/// Runs one piece of work at a time, so that its kind never takes every core from the games.
pub(super) struct SerialWorker {
    /// Work waits here, so that it is dropped if its caller gives up.
    permit: Semaphore,
    thread: BackgroundThreads,
}

impl SerialWorker {
    pub fn new() -> Self {
        Self { permit: Semaphore::new(1), thread: BackgroundThreads::new(1) }
    }

    pub async fn run<T: Send + 'static>(&self, work: impl FnOnce() -> T + Send + 'static) -> Result<T> {
        let _permit = self.permit.acquire().await;
        self.thread.run(work).await
    }
}

/// Only on Linux does a thread have a niceness and a set of cores of its own.
fn give_way() {
    #[cfg(target_os = "linux")]
    {
        if let Err(error) = rustix::process::nice(12) {
            tracing::debug!(%error, "the engine's thread keeps its priority");
        }
        if let Err(error) = leave_one_core_free() {
            tracing::debug!(%error, "the engine's thread may use every core");
        }
    }
}

/// A low priority is not enough: a turn passes between the bot and Postgres many times, and each time it may have to wait
/// for the end of a search's time slice. So all the engine's threads keep off the same core, unless it is the only one.
#[cfg(target_os = "linux")]
fn leave_one_core_free() -> nix::Result<()> {
    let (mut set, cores) = allowed_cores()?;
    if let [first, _, ..] = cores[..] {
        set.unset(first)?;
        sched_setaffinity(THIS_THREAD, &set)?;
    }
    Ok(())
}

#[cfg(target_os = "linux")]
fn allowed_cores() -> nix::Result<(CpuSet, Vec<usize>)> {
    let set = sched_getaffinity(THIS_THREAD)?;
    Ok((set, (0..CpuSet::count()).filter(|&core| set.is_set(core) == Ok(true)).collect()))
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use super::*;

    #[tokio::test]
    async fn work_runs_at_a_lower_priority_and_a_panic_is_an_error() {
        let (threads, niceness) = (BackgroundThreads::new(1), || rustix::process::getpriority_process(None).unwrap());
        let own = niceness();
        assert!(threads.run(|| panic!("on purpose")).await.is_err());
        assert_eq!((threads.run(niceness).await.unwrap(), niceness()), ((own + 12).min(19), own));
    }

    #[tokio::test]
    async fn work_keeps_off_the_first_core_unless_it_is_the_only_one() {
        let cores = || allowed_cores().unwrap().1;
        let own = cores();
        assert_eq!(BackgroundThreads::new(1).run(cores).await.unwrap(), own[usize::from(own.len() > 1)..]);
        assert_eq!(cores(), own);
    }
}
