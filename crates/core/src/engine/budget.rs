//! Limits on the work and the time that choosing a move may take.
//!
//! Work is counted in searches of the move generator. Unlike time, that count is the same on every run, so a seed
//! reproduces a move.

use std::time::{Duration, Instant};

use super::generator::Generator;

/// How much a computer seat may search on one turn. The caller lowers it when the machine is busy.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Effort {
    /// The fraction of the level's search budget to use, from 0 to 1. Near 0, the seat does not look ahead at all.
    pub share: f64,
    /// A wall-clock time limit. If it cuts a search short, the same seed may not give the same move again.
    pub cap: Duration,
}

impl Effort {
    /// The level's whole search budget, with no time limit.
    pub const FULL: Self = Self { share: 1.0, cap: Duration::MAX };

    /// Returns the budget for one move of a level whose full budget is `searches`.
    pub(super) fn budget(self, generator: &Generator, searches: u64) -> Budget {
        Budget::new(generator, (searches as f64 * self.share.clamp(0.0, 1.0)) as u64, self.cap)
    }
}

/// A limit on the number of searches that one generator makes, and on the time that they take.
#[derive(Clone, Copy)]
pub struct Budget {
    /// The value of [`Generator::searches`] at which the budget is spent.
    search_limit: u64,
    deadline: Option<Instant>,
}

impl Budget {
    pub fn new(generator: &Generator, searches: u64, time: Duration) -> Self {
        Self { search_limit: generator.searches().saturating_add(searches), deadline: Instant::now().checked_add(time) }
    }

    pub fn searches_left(&self, generator: &Generator) -> u64 {
        self.search_limit.saturating_sub(generator.searches())
    }

    pub fn is_spent(&self, generator: &Generator) -> bool {
        self.searches_left(generator) == 0 || self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
    }

    /// Returns a budget of `1 / parts` of the remaining searches and time. Whatever is spent from it also counts
    /// against this budget.
    #[must_use]
    pub fn part(&self, generator: &Generator, parts: u32) -> Self {
        let time = self.deadline.map_or(Duration::MAX, |deadline| deadline.saturating_duration_since(Instant::now()));
        Self::new(generator, self.searches_left(generator) / u64::from(parts), time / parts)
    }
}
