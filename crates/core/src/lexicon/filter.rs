//! The words that a server does not allow.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::is_impolite;

/// It compares whole words, so a word that only contains a blocked one is allowed. The default allows every word.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default)]
pub struct WordFilter {
    /// Whether the built-in list of impolite words is blocked.
    #[serde(rename = "family")]
    pub family: bool,
    /// The server's own blocked words, in upper case.
    #[serde(rename = "words")]
    pub words: BTreeSet<String>,
}

impl WordFilter {
    pub fn is_off(&self) -> bool {
        !self.family && self.words.is_empty()
    }

    /// Returns whether an upper-case word is blocked.
    pub fn blocks(&self, word: &str) -> bool {
        (self.family && is_impolite(word)) || self.words.contains(word)
    }

    /// Returns whether a text, such as a definition, has no blocked word in it.
    pub fn allows_text(&self, text: &str) -> bool {
        !text.to_uppercase().split(|character: char| !character.is_alphabetic()).any(|word| self.blocks(word))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_whole_words_are_blocked() {
        let filter = WordFilter { family: true, words: ["RAT".to_owned()].into() };
        assert!(["SHIT", "SHITS", "RAT"].into_iter().all(|word| filter.blocks(word)));
        assert!(!["SHITAKE", "COCKPIT", "ASSESS", "RATE", "GRATIN"].into_iter().any(|word| filter.blocks(word)));
        assert!(filter.allows_text("a grated rate") && !filter.allows_text("like a (Rat's) tail"));
        assert!(!WordFilter::default().blocks("SHIT"));
    }
}
