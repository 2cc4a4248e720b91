//! Finds the words that some tiles make.

use std::cmp::Reverse;

use fst::raw::Node;

use super::Lexicon;
use crate::tiles::{PlacedTile, Tile, Tiles};

/// A walk through the words that start with `placed`.
struct Walk<'a, Visit> {
    words: &'a Lexicon,
    /// How many of each kind of tile are not placed yet.
    left: [u8; Tile::KINDS],
    placed: Vec<PlacedTile>,
    longest: usize,
    visit: Visit,
}

impl<Visit: FnMut(&[PlacedTile])> Walk<'_, Visit> {
    fn go_on_from(&mut self, node: Node<'_>) {
        let (fst, tile_set) = (self.words.set().as_fst(), self.words.tile_set());
        if node.is_final() && tile_set.tile_in_parts(self.placed.iter().map(|tile| tile.letter)).is_none() {
            (self.visit)(&self.placed);
        }
        for letter in tile_set.letters() {
            let tile = PlacedTile { letter, is_blank: self.left[letter.index()] == 0 };
            let (kind, follow) =
                (tile.tile().index(), |node: Node, byte| Some(fst.node(node.transition_addr(node.find_input(byte)?))));
            if self.placed.len() < self.longest
                && self.left[kind] > 0
                && let Some(next) = letter.text().bytes().try_fold(node, follow)
            {
                self.left[kind] -= 1;
                self.placed.push(tile);
                self.go_on_from(next);
                self.placed.pop();
                self.left[kind] += 1;
            }
        }
    }
}

impl Lexicon {
    /// Calls `visit` with each word of up to `longest` tiles that some of these tiles make, in alphabetical order. A blank
    /// is used only for a letter that they lack.
    pub fn for_each_anagram(&self, tiles: Tiles, longest: usize, visit: impl FnMut(&[PlacedTile])) {
        let mut left = [0; Tile::KINDS];
        self.tile_set().kinds().for_each(|tile| left[tile.index()] = tiles.count(tile));
        Walk { words: self, left, placed: Vec::new(), longest, visit }.go_on_from(self.set().as_fst().root());
    }

    /// Returns the words that some or all of the tiles make, each with its number of tiles, the longest first. It leaves out
    /// blocked words.
    pub fn anagrams(&self, tiles: Tiles) -> Vec<(usize, String)> {
        let mut words: Vec<(usize, String)> = Vec::new();
        self.for_each_anagram(tiles, usize::MAX, |placed| {
            words.push((placed.len(), placed.iter().map(|tile| tile.letter.text()).collect()));
        });
        words.retain(|(_, word)| !self.blocks(word));
        words.sort_by_key(|&(length, _)| Reverse(length));
        words
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tiles::TileText;

    fn anagrams(words: &Lexicon, tiles: &str) -> Vec<String> {
        words.anagrams(Tiles::read(tiles, words.tile_set()).unwrap()).into_iter().map(|(_, word)| word).collect()
    }

    #[test]
    fn each_tile_is_used_once_and_a_blank_is_any_letter() {
        let words = Lexicon::from_words(["AT", "TAT", "TEA", "EAT", "TEAT", "QI"]);
        assert_eq!(anagrams(&words, "TEA"), ["EAT", "TEA", "AT"]);
        assert_eq!(anagrams(&words, "TEA?"), ["TEAT", "EAT", "TAT", "TEA", "AT"]);
    }

    #[test]
    fn a_tile_of_two_letters_is_never_made_from_two_tiles() {
        let words = Lexicon::of_tile_set("es".parse().unwrap(), ["OCHO", "OCO", "OH", "AÑO", "ANO"]);
        assert_eq!(anagrams(&words, "OOCH"), ["OCO", "OH"]);
        assert_eq!(anagrams(&words, "OO[CH]AÑ"), ["AÑO", "OCHO"]);
        assert_eq!(anagrams(&words, "OO?"), ["OCO", "OCHO", "OH"]);
    }
}
