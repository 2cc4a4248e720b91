//! The transposition table, which stores the value bounds and the best move of positions that have been searched.

use std::sync::{Mutex, MutexGuard};

use crate::engine::generator::MoveKind;
use crate::engine::parallel::lock;

/// That many take 64 MB.
const MAX_ENTRIES: u64 = 1 << 20;

/// An alpha-beta window. A search result at or below `alpha` is only an upper bound, and one at or above `beta` is only
/// a lower bound.
#[derive(Clone, Copy)]
pub struct Window {
    pub alpha: i32,
    pub beta: i32,
}

impl Window {
    pub const FULL: Self = Self { alpha: -Bounds::INFINITY, beta: Bounds::INFINITY };

    /// Returns the window from the opponent's point of view, after the mover has scored `score`.
    pub fn for_reply(self, score: i32) -> Self {
        Self { alpha: score - self.beta, beta: score - self.alpha }
    }
}

/// The value of a position or a move.
#[derive(Clone, Copy)]
pub struct Evaluation {
    /// The mover's points minus the opponent's, from this position to the end of the game.
    pub value: i32,
    /// Whether the value is independent of any heuristic, such as a greedy rollout or a skipped move.
    pub is_proven: bool,
}

impl Evaluation {
    pub fn proven(value: i32) -> Self {
        Self { value, is_proven: true }
    }
}

/// Inclusive bounds on the value of a position.
#[derive(Clone, Copy)]
struct Bounds {
    lower: i32,
    upper: i32,
}

impl Bounds {
    const INFINITY: i32 = 1_000_000;
    const UNBOUNDED: Self = Self { lower: -2 * Self::INFINITY, upper: 2 * Self::INFINITY };

    /// Updates the bounds with the result of a search that used `window`.
    fn narrow(&mut self, value: i32, window: Window) {
        if value > window.alpha {
            self.lower = value;
        }
        if value < window.beta {
            self.upper = value;
        }
    }

    /// Returns a value if the bounds are exact or lie outside `window`, in which case no search is needed.
    fn usable_value(self, window: Window) -> Option<i32> {
        if self.lower >= window.beta || self.lower == self.upper {
            Some(self.lower)
        } else {
            (self.upper <= window.alpha).then_some(self.upper)
        }
    }
}

#[derive(Clone, Copy)]
struct Entry {
    key: u64,
    /// The bounds from proven results, which hold at any depth.
    proven: Bounds,
    /// The bounds from the latest result that was not proven.
    heuristic: Bounds,
    /// The depth of the search that gave `heuristic`.
    depth: u8,
    best: Option<MoveKind>,
}

impl Entry {
    const EMPTY: Self = Self { key: 0, proven: Bounds::UNBOUNDED, heuristic: Bounds::UNBOUNDED, depth: 0, best: None };
}

/// A fixed-size hash table, in which a new position always replaces the one that occupies its slot. Threads can
/// share it.
pub struct TranspositionTable(Vec<Mutex<Entry>>);

impl TranspositionTable {
    /// Creates a table of a size that suits a budget of `searches` generator searches.
    pub fn for_searches(searches: u64) -> Self {
        Self((0..(searches / 2).clamp(1, MAX_ENTRIES).next_power_of_two()).map(|_| Mutex::new(Entry::EMPTY)).collect())
    }

    /// Returns a stored result that can stand in for a search to `depth` with `window`, preferring a proven one.
    pub fn probe(&self, key: u64, depth: u8, window: Window) -> Option<Evaluation> {
        let entry = self.entry(key)?;
        let proven = entry.proven.usable_value(window).map(|value| Evaluation { value, is_proven: true });
        let heuristic = entry.heuristic.usable_value(window).filter(|_| entry.depth >= depth);
        proven.or(heuristic.map(|value| Evaluation { value, is_proven: false }))
    }

    /// Returns the position's best known move. Two positions can have one key, so check that the move can be made.
    pub fn best_move(&self, key: u64) -> Option<MoveKind> {
        self.entry(key)?.best
    }

    /// Stores the result of a search. The move `best` is kept only if its value is above alpha.
    pub fn store(&self, key: u64, depth: u8, window: Window, evaluation: Evaluation, best: Option<MoveKind>) {
        let entry = &mut *self.slot(key);
        if entry.key != key {
            *entry = Entry { key, ..Entry::EMPTY };
        }
        if evaluation.is_proven {
            entry.proven.narrow(evaluation.value, window);
        } else {
            (entry.heuristic, entry.depth) = (Bounds::UNBOUNDED, depth);
            entry.heuristic.narrow(evaluation.value, window);
        }
        entry.best = best.filter(|_| evaluation.value > window.alpha).or(entry.best);
    }

    fn entry(&self, key: u64) -> Option<MutexGuard<'_, Entry>> {
        Some(self.slot(key)).filter(|entry| entry.key == key)
    }

    fn slot(&self, key: u64) -> MutexGuard<'_, Entry> {
        lock(&self.0[key as usize & (self.0.len() - 1)])
    }
}
