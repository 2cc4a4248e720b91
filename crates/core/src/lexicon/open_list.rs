//! Builds a language's open list from a word list that was made for another purpose, such as checking spelling.

use super::shipped::WordData;
use super::{LONGEST_WORD, Lexicon, ListName, SHORTEST_WORD, is_slur};
use crate::tiles::TileSet;

/// Where a language's open list comes from, as its `source.toml` says.
#[derive(Clone, Copy, Debug)]
pub struct OpenSource {
    /// The Debian package that has the file.
    pub package: &'static str,
    pub file: &'static str,
    pub format: SourceFormat,
    pub encoding: &'static str,
    pub licence: &'static str,
    pub credit: &'static str,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SourceFormat {
    /// One word on each line. Those with a capital letter are names or abbreviations.
    Lines,
    /// A list of the game Tanglet, which is compressed with gzip and has no names. A line has a word in Tanglet's own
    /// letters, and then its real spellings if they differ.
    Tanglet,
}

impl OpenSource {
    /// English has none, because its list is built in.
    pub fn of(tile_set: TileSet) -> Option<Self> {
        WordData::of(tile_set).source
    }
}

impl SourceFormat {
    fn words(self, line: &str) -> impl Iterator<Item = &str> {
        let (key, spellings) = match self {
            Self::Lines => (line.trim(), ""),
            Self::Tanglet => line.trim().split_once(char::is_whitespace).unwrap_or((line.trim(), "")),
        };
        let is_a_name = self == Self::Lines && key.contains(char::is_uppercase);
        spellings.split_whitespace().chain((spellings.is_empty() && !is_a_name).then_some(key))
    }
}

/// A list that was built from its source.
pub struct OpenList {
    pub name: ListName,
    pub lexicon: Lexicon,
    /// How many of its words came from the source. The others are the reviewed two-letter words.
    pub from_source: usize,
}

impl OpenList {
    /// Keeps the words that the tiles can spell, less the names, the removals and the slurs. Nearly every pair of letters
    /// is an abbreviation, so the source's two-letter words give way to the reviewed ones.
    pub fn build(text: &str, format: SourceFormat, tile_set: TileSet) -> Self {
        let data = WordData::of(tile_set);
        let spelled = text.lines().flat_map(|line| format.words(line)).filter_map(|word| tile_set.spell(word).ok());
        let is_wanted = |(word, tiles): &(String, usize)| {
            (SHORTEST_WORD + 1..=LONGEST_WORD).contains(tiles) && !data.is_removed(word) && !is_slur(word, tile_set)
        };
        let two_letter_words = data.two_letter_words();
        let reviewed = two_letter_words.len();
        let lexicon =
            Lexicon::of_tile_set(tile_set, spelled.filter(is_wanted).map(|(word, _)| word).chain(two_letter_words));
        Self { name: ListName::open_in(tile_set), from_source: lexicon.len().saturating_sub(reviewed), lexicon }
    }
}
