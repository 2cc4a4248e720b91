//! Records how a word on the board can be extended into a longer word.

use crate::engine::code::{ALL_LETTERS, CodeSet, TileCode};

/// Prefixes and suffixes that are longer than this are recorded as having this length.
const MAX_AFFIX_LENGTH: usize = 7;

/// A summary of the prefixes and suffixes that surround one word in the dictionary's words. Most words on a board have
/// few extensions or none, which rules out most plays through them before any rack is considered.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Extensions {
    /// The letters that can come immediately before the word.
    pub before: CodeSet,
    /// The letters that can come immediately after the word.
    pub after: CodeSet,
    /// Bit `s` of byte `p` is set if some word consists of `p` letters, then this word, then `s` letters.
    pub affix_lengths: [u8; MAX_AFFIX_LENGTH + 1],
}

impl Extensions {
    /// Allows every extension. It is used for a single tile, and for a run of letters that is not in the dictionary.
    pub const UNRESTRICTED: Self =
        Self { before: ALL_LETTERS, after: ALL_LETTERS, affix_lengths: [u8::MAX; MAX_AFFIX_LENGTH + 1] };

    /// Records a word that consists of the letters `before`, then this word, then the letters `after`.
    pub fn add(&mut self, before: &[TileCode], after: &[TileCode]) {
        self.before |= before.last().map_or(0, |letter| 1 << letter);
        self.after |= after.first().map_or(0, |letter| 1 << letter);
        self.affix_lengths[before.len().min(MAX_AFFIX_LENGTH)] |= 1 << after.len().min(MAX_AFFIX_LENGTH);
    }
}

/// Returns the suffix lengths that [`Extensions::affix_lengths`] allows with a prefix of `before` letters. Bit `n` is
/// set if a suffix of `n` letters is possible.
pub fn suffix_lengths(affix_lengths: [u8; MAX_AFFIX_LENGTH + 1], before: usize) -> u32 {
    // Sign extension copies the bit for `MAX_AFFIX_LENGTH` to every greater length.
    i32::from(affix_lengths[before.min(MAX_AFFIX_LENGTH)].cast_signed()).cast_unsigned()
}
