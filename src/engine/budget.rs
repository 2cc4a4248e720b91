//! How much thinking a move may have.

use std::time::{Duration, Instant};

use super::generator::Generator;

/// How hard a computer seat should think this time.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Effort {
    /// From 0 to 1 of the level's budget of work. Near 0 the seat does not look ahead at all.
    pub share: f64,
    /// A guard by the wall clock. A search that it cuts short is not repeated by its seed.
    pub cap: Duration,
}

impl Effort {
    /// All of the level's work, however long it takes.
    pub const FULL: Self = Self { share: 1.0, cap: Duration::MAX };

    pub(super) fn budget(self, generator: &Generator, searches: u64) -> Budget {
        Budget::new(generator, (searches as f64 * self.share.clamp(0.0, 1.0)) as u64, self.cap)
    }
}

/// A limit on a generator's searches and on the time.
#[derive(Clone, Copy)]
pub struct Budget {
    last_search: u64,
    deadline: Option<Instant>,
}

impl Budget {
    pub fn new(generator: &Generator, searches: u64, time: Duration) -> Self {
        Self { last_search: generator.searches().saturating_add(searches), deadline: Instant::now().checked_add(time) }
    }

    pub fn searches_left(&self, generator: &Generator) -> u64 {
        self.last_search.saturating_sub(generator.searches())
    }

    pub fn is_spent(&self, generator: &Generator) -> bool {
        self.searches_left(generator) == 0 || self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
    }

    /// One of so many equal parts of what is left.
    #[must_use]
    pub fn part(&self, generator: &Generator, parts: u32) -> Self {
        let time = self.deadline.map_or(Duration::MAX, |deadline| deadline.saturating_duration_since(Instant::now()));
        Self::new(generator, self.searches_left(generator) / u64::from(parts), time / parts)
    }
}
