//! How a word on the board can become part of a longer one.

use crate::engine::code::{ALL_LETTERS, Code, CodeSet};

/// Counts of letters from this up are not told apart.
const MANY: usize = 7;

/// What the dictionary's words that contain some word have around it. Most words on a board grow in few ways or
/// none, which rules out most plays through them before any rack is looked at.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Growth {
    /// The letters that can come just before it.
    pub before: CodeSet,
    /// The letters that can come just after it.
    pub after: CodeSet,
    /// A byte for each count of letters before it, with a bit for each count after it.
    pub room: [u8; MANY + 1],
}

impl Growth {
    /// For a single tile, or letters that are not in the dictionary.
    pub const UNKNOWN: Self = Self { before: ALL_LETTERS, after: ALL_LETTERS, room: [u8::MAX; MANY + 1] };

    /// Notes a longer word, by its letters on either side.
    pub fn allow(&mut self, before: &[Code], after: &[Code]) {
        self.before |= before.last().map_or(0, |letter| 1 << letter);
        self.after |= after.first().map_or(0, |letter| 1 << letter);
        self.room[before.len().min(MANY)] |= 1 << after.len().min(MANY);
    }
}

/// Reads [`Growth::room`]: bit `n` is set if `n` letters may follow when so many come `before`.
pub fn counts_after(room: [u8; MANY + 1], before: usize) -> u32 {
    // Extending the sign repeats the bit for `MANY` in every higher place.
    i32::from(room[before.min(MANY)].cast_signed()).cast_unsigned()
}
