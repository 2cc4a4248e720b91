//! Shares work among threads that each keep their own buffers.

use std::sync::{Mutex, MutexGuard, PoisonError};

use rayon::iter::{IntoParallelRefMutIterator, ParallelIterator};

/// Calls `work` once for each item. Each worker has a thread, and takes the next item when it is free, so the items are
/// started in order. A single worker runs on the calling thread.
pub fn for_each<W: Send, T>(workers: &mut [W], items: impl Iterator<Item = T> + Send, work: impl Fn(&mut W, T) + Sync) {
    if let [worker] = workers {
        return items.for_each(|item| work(worker, item));
    }
    let items = Mutex::new(items);
    let next = || lock(&items).next();
    workers.par_iter_mut().for_each(|worker| std::iter::from_fn(next).for_each(|item| work(worker, item)));
}

/// Locks data of one search. A panic on another thread ends that whole search, so poisoning needs no handling.
pub fn lock<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}
