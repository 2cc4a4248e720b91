//! The words that a server does not allow.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::is_impolite;
use crate::tiles::TileSet;

/// It compares whole words, so a word that only contains a blocked one is allowed. The default allows every word.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default)]
pub struct WordFilter {
    /// Whether the built-in list of impolite words is blocked.
    #[serde(rename = "family")]
    pub family: bool,
    /// The server's own blocked words, in upper case and with any accents.
    #[serde(rename = "words")]
    pub words: BTreeSet<String>,
}

impl WordFilter {
    pub fn is_off(&self) -> bool {
        !self.family && self.words.is_empty()
    }

    /// Returns whether a word, as these tiles spell it, is blocked.
    pub fn blocks(&self, word: &str, tile_set: TileSet) -> bool {
        (self.family && is_impolite(word, tile_set)) || self.blocks_by_name(word, tile_set)
    }

    /// Returns whether it is one of the server's own blocked words.
    pub fn blocks_by_name(&self, word: &str, tile_set: TileSet) -> bool {
        let folded = |own: &str| if tile_set.is_english() { deunicode::deunicode(own) } else { tile_set.fold(own) };
        self.words.contains(word) || self.words.iter().any(|own| !own.is_ascii() && folded(own) == word)
    }

    /// Returns whether a text, such as a definition, has no blocked word in it.
    pub fn allows_text(&self, text: &str, tile_set: TileSet) -> bool {
        let text = tile_set.fold(&text.to_uppercase());
        !text.split(|character: char| !character.is_alphabetic()).any(|word| self.blocks(word, tile_set))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_blocked_word_is_read_as_each_language_reads_it() {
        let filter = WordFilter { family: false, words: ["AÑO".to_owned()].into() };
        let blocks = |word, code: &str| filter.blocks(word, code.parse().unwrap());
        assert!(blocks("AÑO", "es") && !blocks("ANO", "es") && blocks("ANO", "fr") && blocks("ANO", "en"));
    }

    #[test]
    fn only_whole_words_are_blocked() {
        let filter = WordFilter { family: true, words: ["RAT".to_owned()].into() };
        assert!(["SHIT", "SHITS", "RAT"].into_iter().all(|word| filter.blocks(word, TileSet::ENGLISH)));
        assert!(
            !["SHITAKE", "COCKPIT", "ASSESS", "RATE", "GRATIN"]
                .into_iter()
                .any(|word| filter.blocks(word, TileSet::ENGLISH))
        );
        assert!(
            filter.allows_text("a grated rate", TileSet::ENGLISH)
                && !filter.allows_text("like a (Rat's) tail", TileSet::ENGLISH)
        );
        assert!(!WordFilter::default().blocks("SHIT", TileSet::ENGLISH));
    }
}
