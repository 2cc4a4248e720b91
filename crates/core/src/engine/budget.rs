//! Limits on the work and the time that choosing a move may take.
//!
//! Work is counted in searches of the move generator. Unlike time, that count is the same on every run, so a seed
//! reproduces a move.

use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};

/// How much a computer seat may search on one turn. The caller lowers it when the machine is busy.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Effort {
    /// The level's search budget is multiplied by this. Near 0, the seat does not look ahead at all.
    pub share: f64,
    /// A wall-clock time limit. If it cuts a search short, the same seed may not give the same move again.
    pub cap: Duration,
    /// The most threads to use. Each adds a whole budget, so more threads see further in the same time.
    pub threads: usize,
}

impl Effort {
    /// The level's whole search budget, on one thread, with no time limit.
    pub const FULL: Self = Self { share: 1.0, cap: Duration::MAX, threads: 1 };

    /// Returns the budget for one move of a level whose full budget is `searches`.
    pub(super) fn budget(self, searches: u64) -> Budget {
        Budget::new((searches as f64 * self.share * self.threads.max(1) as f64) as u64, self.cap)
    }
}

/// A limit on the number of searches and on the time that they take. Several threads can share one.
pub struct Budget {
    searches: u64,
    spent: AtomicU64,
    started: Instant,
    time: Duration,
}

impl Budget {
    pub fn new(searches: u64, time: Duration) -> Self {
        Self { searches, spent: AtomicU64::new(0), started: Instant::now(), time }
    }

    pub fn spend(&self, searches: u64) {
        self.spent.fetch_add(searches, Ordering::Relaxed);
    }

    pub fn searches_left(&self) -> u64 {
        self.searches.saturating_sub(self.spent.load(Ordering::Relaxed))
    }

    pub fn is_out_of_time(&self) -> bool {
        self.started.elapsed() >= self.time
    }

    pub fn is_spent(&self) -> bool {
        self.searches_left() == 0 || self.is_out_of_time()
    }

    /// The share of the searches or of the time that is left, whichever is less.
    pub fn share_left(&self) -> f32 {
        let time = 1.0 - self.started.elapsed().div_duration_f32(self.time);
        (self.searches_left() as f32 / self.searches as f32).min(time).max(0.0)
    }

    /// Gives `work` a budget of `1 / parts` of the remaining searches and time, and charges this one what it spends.
    pub fn with_part<T>(&self, parts: u32, work: impl FnOnce(&Self) -> T) -> T {
        let part = Self::new(
            self.searches_left() / u64::from(parts),
            self.time.saturating_sub(self.started.elapsed()) / parts,
        );
        let result = work(&part);
        self.spend(part.spent.into_inner());
        result
    }
}
