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

mod anagram;
mod filter;
mod format;
mod meaning;
mod name;
mod read;
mod shipped;
mod store;

use std::cmp::Ordering;
use std::collections::BTreeSet;
use std::fmt;
use std::sync::{Arc, OnceLock};

pub use filter::WordFilter;
pub use format::{BadListId, FormatError, ListId};
pub use name::{BadListName, ListName};
pub use read::{BadList, ParsedList, ReportItem, ReportReason};
pub use shipped::{is_common, is_impolite, is_slur};
pub use store::{InstalledList, LexiconStore, LexiconStoreError};

/// The words of one dictionary, in upper case, with any definitions that its file had. A game's copy also has its
/// server's filter.
pub struct Lexicon {
    list: Arc<WordList>,
    filter: WordFilter,
}

struct WordList {
    set: fst::Set<Vec<u8>>,
    /// One line for each defined word, sorted by word. A line holds the word, a tab and the definition.
    definitions: String,
    id: OnceLock<ListId>,
}

impl From<WordList> for Lexicon {
    fn from(list: WordList) -> Self {
        Self { list: Arc::new(list), filter: WordFilter::default() }
    }
}

impl Lexicon {
    fn new(set: fst::Set<Vec<u8>>, definitions: String) -> Self {
        WordList { set, definitions, id: OnceLock::new() }.into()
    }

    /// Returns the same list with a filter. A blocked word stays in the list, but cannot be played.
    pub fn with_filter(&self, filter: WordFilter) -> Self {
        Self { list: self.list.clone(), filter }
    }

    pub fn filter(&self) -> &WordFilter {
        &self.filter
    }

    /// Builds a list without definitions from upper-case words in any order.
    pub fn from_words<W: AsRef<str>>(words: impl IntoIterator<Item = W>) -> Self {
        let sorted: BTreeSet<String> = words.into_iter().map(|word| word.as_ref().to_owned()).collect();
        Self::new(fst::Set::from_iter(sorted).expect("a BTreeSet is sorted and has no repeats"), String::new())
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

    /// Returns a hash of the words and definitions. It does not depend on the list's name or on its file's layout.
    pub fn id(&self) -> ListId {
        *self.list.id.get_or_init(|| ListId::of(self.list.set.as_fst().as_bytes(), &self.list.definitions))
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
