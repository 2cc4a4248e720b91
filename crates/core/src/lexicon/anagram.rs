//! Finds the words that some tiles make.

use fst::{Automaton, IntoStreamer};

use super::Lexicon;
use crate::tiles::{Letter, Tile, Tiles};

/// Matches the words that can be spelled from these tiles. Its state is the tiles that are left.
struct SpelledFrom(Tiles);

impl Automaton for SpelledFrom {
    type State = Option<Tiles>;

    fn start(&self) -> Self::State {
        Some(self.0)
    }

    fn is_match(&self, left: &Self::State) -> bool {
        left.is_some()
    }

    fn can_match(&self, left: &Self::State) -> bool {
        left.is_some()
    }

    fn accept(&self, left: &Self::State, byte: u8) -> Self::State {
        let (left, letter) = ((*left)?, Tile::Letter(Letter::from_char(byte.into())?));
        let used = [letter, Tile::Blank].into_iter().find(|&tile| left.count(tile) > 0)?;
        Some(left.without(&[used].into_iter().collect()))
    }
}

impl Lexicon {
    /// Returns the words that some or all of the tiles make, the longest first. It leaves out blocked words.
    pub fn anagrams(&self, tiles: Tiles) -> Vec<String> {
        let mut words = self.set().search(SpelledFrom(tiles)).into_stream().into_strs().unwrap_or_default();
        words.retain(|word| !self.filter().blocks(word));
        words.sort_by_key(|word| std::cmp::Reverse(word.len()));
        words
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_tile_is_used_once_and_a_blank_is_any_letter() {
        let words = Lexicon::from_words(["AT", "TAT", "TEA", "EAT", "TEAT", "QI"]);
        assert_eq!(words.anagrams("TEA".parse().unwrap()), ["EAT", "TEA", "AT"]);
        assert_eq!(words.anagrams("TEA?".parse().unwrap()), ["TEAT", "EAT", "TAT", "TEA", "AT"]);
    }
}
