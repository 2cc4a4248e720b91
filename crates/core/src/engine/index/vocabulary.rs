//! Which words of a dictionary each level knows.

use crate::engine::code::splitmix64;
use crate::lexicon::{Lexicon, common_count_of_length, is_common, is_impolite};

/// The part of a dictionary that a computer player uses. Each vocabulary includes all those listed before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Vocabulary {
    /// The common words that are not impolite. A language with no list of common words has a sample in their place.
    Everyday,
    /// The everyday words, and the two-letter words that are not impolite.
    EverydayAndTwos,
    /// Every word that is not impolite.
    Polite,
    /// Every word.
    Whole,
}

impl Vocabulary {
    /// Returns the smallest vocabulary that contains a word of the dictionary, which has `length` tiles.
    pub fn narrowest_with(word: &str, length: usize, words: &Lexicon) -> Self {
        let tile_set = words.tile_set();
        if is_impolite(word, tile_set) {
            Self::Whole
        } else if is_common(word, tile_set) || (!tile_set.is_english() && is_in_sample(word, length, words)) {
            Self::Everyday
        } else if length == 2 {
            Self::EverydayAndTwos
        } else {
            Self::Polite
        }
    }
}

/// The sample is always the same, and has about as many words of each length as there are common English ones. Of a
/// list that is shorter than the English one, it takes no larger a share.
fn is_in_sample(word: &str, length: usize, words: &Lexicon) -> bool {
    let hash = word.bytes().fold(0, |hash, byte| splitmix64(hash ^ u64::from(byte)));
    let count = words.count_of_length(length).max(Lexicon::open().count_of_length(length));
    hash % (count.max(1) as u64) < common_count_of_length(length) as u64
}
