//! Word lists, stored as `fst` sets. Nothing here depends on the rules of a game.
//!
//! - This file: [`Lexicon`], which looks up words and definitions.
//! - `read/`: parses a user's text file into a [`ParsedList`].
//! - `format.rs`: the binary format of a stored list, and its [`ListId`].
//! - `store.rs`: [`LexiconStore`], which installs and loads the lists in the dictionary folder.
//! - `anagram.rs`: [`Lexicon::anagrams`], the words that some tiles make.
//! - `filter.rs`: [`WordFilter`], the words that a server does not allow.
//! - `name.rs`: [`ListName`], a validated name such as `CSW24`.
//! - `meaning.rs`: [`Lexicon::meaning`], which falls back on the English meanings that are built into the program.
//! - `shipped.rs`: the lists that are built into the program.
//! - `open_list.rs`: [`OpenList`], another language's list as it is built from an open source.

mod anagram;
mod filter;
mod format;
mod meaning;
mod name;
mod open_list;
mod read;
mod shipped;
mod store;

use std::cmp::Ordering;
use std::fmt;
use std::sync::{Arc, OnceLock};

pub use filter::WordFilter;
pub use format::{BadListId, FormatError, ListId};
use fst::Streamer;
pub use name::{BadListName, ListName};
pub use open_list::{OpenList, OpenSource, SourceFormat};
pub use read::{BadList, ParsedList, ReportItem, ReportReason};
pub use shipped::{common_count_of_length, is_common, is_impolite, is_slur};
pub use store::{InstalledList, LexiconStore, LexiconStoreError};

use crate::tiles::{Letter, TileSet};

/// The fewest and the most tiles in a word.
const SHORTEST_WORD: usize = 2;
const LONGEST_WORD: usize = 15;

/// The words of one dictionary as its tiles [spell](TileSet::spell) them, with any definitions that its file had. A game's copy also has its
/// server's filter.
pub struct Lexicon {
    list: Arc<WordList>,
    filter: WordFilter,
}

struct WordList {
    tile_set: TileSet,
    set: fst::Set<Vec<u8>>,
    /// One line for each defined word, sorted by word. A line holds the word, a tab and the definition.
    definitions: String,
    id: OnceLock<ListId>,
    counts_by_length: OnceLock<[usize; LONGEST_WORD + 1]>,
}

impl Lexicon {
    fn new(tile_set: TileSet, set: fst::Set<Vec<u8>>, definitions: String) -> Self {
        let list = WordList { tile_set, set, definitions, id: OnceLock::new(), counts_by_length: OnceLock::new() };
        Self { list: Arc::new(list), filter: WordFilter::default() }
    }

    pub fn tile_set(&self) -> TileSet {
        self.list.tile_set
    }

    /// Returns the same list with a filter. A blocked word stays in the list, but cannot be played.
    pub fn with_filter(&self, filter: WordFilter) -> Self {
        Self { list: self.list.clone(), filter }
    }

    pub fn filter(&self) -> &WordFilter {
        &self.filter
    }

    /// Returns whether the server's filter blocks a word of these tiles.
    pub fn blocks(&self, word: &str) -> bool {
        self.filter.blocks(word, self.tile_set())
    }

    /// Builds an English list without definitions from upper-case words in any order.
    pub fn from_words<W: AsRef<str>>(words: impl IntoIterator<Item = W>) -> Self {
        Self::of_tile_set(TileSet::ENGLISH, words)
    }

    /// Builds a list without definitions from words as the tiles spell them, in any order.
    pub fn of_tile_set<W: AsRef<str>>(tile_set: TileSet, words: impl IntoIterator<Item = W>) -> Self {
        let mut sorted: Vec<W> = words.into_iter().collect();
        sorted.sort_unstable_by(|one, other| one.as_ref().cmp(other.as_ref()));
        let set = fst::Set::from_iter(sorted.iter().map(W::as_ref)).expect("a set takes sorted words, with repeats");
        Self::new(tile_set, set, String::new())
    }

    /// Calls `visit` with each word that fits on the board, and with its letters.
    pub fn for_each_word(&self, mut visit: impl FnMut(&str, &[Letter])) {
        let (mut stream, mut letters) = (self.set().stream(), Vec::new());
        while let Some(word) = stream.next() {
            let word = str::from_utf8(word).unwrap_or_default();
            letters.clear();
            let is_spelled =
                self.tile_set().split(word).all(|letter| letter.map(|letter| letters.push(letter)).is_ok());
            if is_spelled && (SHORTEST_WORD..=LONGEST_WORD).contains(&letters.len()) {
                visit(word, &letters);
            }
        }
    }

    /// Returns how many words have this many tiles.
    pub fn count_of_length(&self, tiles: usize) -> usize {
        let counts = self.list.counts_by_length.get_or_init(|| {
            let mut counts = [0; _];
            self.for_each_word(|_, letters| counts[letters.len()] += 1);
            counts
        });
        counts.get(tiles).copied().unwrap_or(0)
    }

    pub fn contains(&self, word: &str) -> bool {
        self.list.set.contains(word)
    }

    /// Returns the underlying set, for streaming the words or walking them letter by letter.
    pub fn set(&self) -> &fst::Set<Vec<u8>> {
        &self.list.set
    }

    pub fn len(&self) -> usize {
        self.list.set.len()
    }

    pub fn is_empty(&self) -> bool {
        self.list.set.is_empty()
    }

    /// Returns a hash of the tile set, the words and the definitions. It does not depend on the list's name or on its file's layout.
    pub fn id(&self) -> ListId {
        *self
            .list
            .id
            .get_or_init(|| ListId::of(self.tile_set(), self.list.set.as_fst().as_bytes(), &self.list.definitions))
    }

    /// Returns a word's definition, found by binary search. It is one line of text from the operator's file, and may
    /// contain any markup.
    pub fn definition(&self, word: &str) -> Option<&str> {
        find_line(&self.list.definitions, word)
    }
}

/// Searches sorted lines that each hold a word, a tab and some text, and returns the word's text.
fn find_line<'a>(mut lines: &'a str, word: &str) -> Option<&'a str> {
    while !lines.is_empty() {
        let start = lines[..lines.floor_char_boundary(lines.len() / 2)].rfind('\n').map_or(0, |end| end + 1);
        let (line, later) = lines[start..].split_once('\n')?;
        let (defined, definition) = line.split_once('\t')?;
        match word.cmp(defined) {
            Ordering::Less => lines = &lines[..start],
            Ordering::Equal => return Some(definition),
            Ordering::Greater => lines = later,
        }
    }
    None
}

impl fmt::Debug for Lexicon {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "<{} words>", self.len())
    }
}
