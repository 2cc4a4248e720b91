//! A bucket queue that orders spans by the upper bound on their equity.

/// The bound at which the first bucket starts. Each bucket covers two points, and bounds that are out of range go into
/// the first or the last bucket.
const LOWEST_BOUND: f32 = -16.0;
const BUCKETS: usize = 64;
const USUAL_BUCKET_SIZE: usize = 32;

#[derive(Clone, Copy)]
pub struct QueuedSpan {
    /// An upper bound on the equity of any play in the span.
    pub bound: f32,
    pub line: u8,
    /// The span's index in its line's list of spans.
    pub index: u8,
}

impl QueuedSpan {
    /// Returns whether this span is in a lower bucket than `threshold`. If so, neither it nor any later span in the
    /// queue can beat the threshold.
    pub fn is_cutoff(&self, threshold: f32) -> bool {
        bucket(self.bound) < bucket(threshold)
    }
}

/// Spans sorted approximately, into buckets. An exact sort would cost more time than it saves in the search.
pub struct SpanQueue([Vec<QueuedSpan>; BUCKETS]);

impl Default for SpanQueue {
    fn default() -> Self {
        Self(std::array::from_fn(|_| Vec::with_capacity(USUAL_BUCKET_SIZE)))
    }
}

impl SpanQueue {
    pub fn clear(&mut self) {
        self.0.iter_mut().for_each(Vec::clear);
    }

    pub fn push(&mut self, span: QueuedSpan) {
        self.0[bucket(span.bound)].push(span);
    }

    pub fn best_first(&self) -> impl Iterator<Item = QueuedSpan> {
        self.0.iter().rev().flatten().copied()
    }
}

fn bucket(bound: f32) -> usize {
    (((bound - LOWEST_BOUND) as i32) / 2).clamp(0, BUCKETS as i32 - 1) as usize
}
