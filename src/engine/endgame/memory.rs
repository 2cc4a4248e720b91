//! The transposition table: what is known of the nodes seen so far.

const MOST_ENTRIES: u64 = 1 << 20;

/// The values that matter to a search. One at or beyond an end is only a bound.
#[derive(Clone, Copy)]
pub struct Window {
    pub alpha: i32,
    pub beta: i32,
}

impl Window {
    pub const WHOLE: Self = Self { alpha: -Range::BEYOND, beta: Range::BEYOND };

    /// As the other side sees it, once the mover has scored.
    pub fn after(self, score: i32) -> Self {
        Self { alpha: score - self.beta, beta: score - self.alpha }
    }
}

/// The mover's points less the other's from here on.
#[derive(Clone, Copy)]
pub struct Verdict {
    pub value: i32,
    /// Whether it rests on no guess.
    pub is_proven: bool,
}

#[derive(Clone, Copy)]
struct Range {
    least: i32,
    most: i32,
}

impl Range {
    const BEYOND: i32 = 1_000_000;
    const ANY: Self = Self { least: -2 * Self::BEYOND, most: 2 * Self::BEYOND };

    fn narrow(&mut self, value: i32, window: Window) {
        if value > window.alpha {
            self.least = value;
        }
        if value < window.beta {
            self.most = value;
        }
    }

    fn answer(self, window: Window) -> Option<i32> {
        if self.least >= window.beta || self.least == self.most {
            Some(self.least)
        } else {
            (self.most <= window.alpha).then_some(self.most)
        }
    }
}

#[derive(Clone, Copy)]
struct Entry {
    key: u64,
    proven: Range,
    guessed: Range,
    /// Of the search that guessed.
    depth: u8,
    /// The best move's place among the node's moves.
    best: u16,
}

impl Entry {
    const UNKNOWN: Self = Self { key: 0, proven: Range::ANY, guessed: Range::ANY, depth: 0, best: 0 };
}

pub struct Memory(Vec<Entry>);

impl Memory {
    pub fn for_searches(searches: u64) -> Self {
        Self(vec![Entry::UNKNOWN; searches.clamp(1, MOST_ENTRIES).next_power_of_two() as usize])
    }

    pub fn recall(&self, key: u64, depth: u8, window: Window) -> Option<Verdict> {
        let entry = self.entry(key)?;
        let proven = entry.proven.answer(window).map(|value| Verdict { value, is_proven: true });
        let guessed = entry.guessed.answer(window).filter(|_| entry.depth >= depth);
        proven.or(guessed.map(|value| Verdict { value, is_proven: false }))
    }

    pub fn best_move(&self, key: u64) -> usize {
        self.entry(key).map_or(0, |entry| entry.best.into())
    }

    pub fn record(&mut self, key: u64, depth: u8, window: Window, verdict: Verdict, best: Option<usize>) {
        let slot = self.slot(key);
        let entry = &mut self.0[slot];
        if entry.key != key {
            *entry = Entry { key, ..Entry::UNKNOWN };
        }
        if verdict.is_proven {
            entry.proven.narrow(verdict.value, window);
        } else {
            (entry.guessed, entry.depth) = (Range::ANY, depth);
            entry.guessed.narrow(verdict.value, window);
        }
        if let Some(best) = best.filter(|_| verdict.value > window.alpha) {
            entry.best = best.try_into().unwrap_or(0);
        }
    }

    fn entry(&self, key: u64) -> Option<&Entry> {
        Some(&self.0[self.slot(key)]).filter(|entry| entry.key == key)
    }

    fn slot(&self, key: u64) -> usize {
        key as usize & (self.0.len() - 1)
    }
}
