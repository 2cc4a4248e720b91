//! Word lists as `fst` sets: reading, installing, looking up. Knows nothing of games.

/// The words of one dictionary, in upper case.
pub struct Lexicon {
    set: fst::Set<Vec<u8>>,
}

impl Lexicon {
    /// Takes upper-case words in any order.
    pub fn from_words<W: AsRef<str>>(words: impl IntoIterator<Item = W>) -> Self {
        let sorted: std::collections::BTreeSet<String> =
            words.into_iter().map(|word| word.as_ref().to_owned()).collect();
        Self { set: fst::Set::from_iter(sorted).expect("a BTreeSet is sorted and has no repeats") }
    }

    pub fn contains(&self, word: &str) -> bool {
        self.set.contains(word)
    }

    /// The words, to stream or to walk letter by letter.
    pub fn set(&self) -> &fst::Set<Vec<u8>> {
        &self.set
    }
}
