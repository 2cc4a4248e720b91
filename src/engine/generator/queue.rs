//! Spans in order of promise.

/// Bounds are told apart in steps of two points from here, for as far as the buckets go.
const LOWEST_BOUND: f32 = -16.0;
const BUCKETS: usize = 64;

#[derive(Clone, Copy)]
pub struct Queued {
    /// The most equity that a play in the span could have.
    pub bound: f32,
    pub line: u8,
    /// Among the line's spans.
    pub place: u8,
}

impl Queued {
    /// Whether every span from this one on has a bound below the bar.
    pub fn is_past(&self, bar: f32) -> bool {
        bucket(self.bound) < bucket(bar)
    }
}

/// Sorts only roughly, by buckets: a true sort would cost more than the search that it guides.
pub struct SpanQueue([Vec<Queued>; BUCKETS]);

impl Default for SpanQueue {
    fn default() -> Self {
        Self(std::array::from_fn(|_| Vec::new()))
    }
}

impl SpanQueue {
    pub fn clear(&mut self) {
        self.0.iter_mut().for_each(Vec::clear);
    }

    pub fn push(&mut self, span: Queued) {
        self.0[bucket(span.bound)].push(span);
    }

    pub fn best_first(&self) -> impl Iterator<Item = Queued> {
        self.0.iter().rev().flatten().copied()
    }
}

fn bucket(bound: f32) -> usize {
    (((bound - LOWEST_BOUND) as i32) / 2).clamp(0, BUCKETS as i32 - 1) as usize
}
