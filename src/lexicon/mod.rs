//! Word lists as `fst` sets: reading, installing, looking up. Knows nothing of games.

mod format;
mod name;
mod read;
mod shelf;
mod shipped;

use std::cmp::Ordering;
use std::collections::BTreeSet;
use std::fmt;
use std::sync::OnceLock;

pub use format::{BadListId, Damaged, ListId};
pub use name::{BadListName, ListName};
pub use read::{BadList, Reading, Reason, Remark};
pub use shelf::{Entry, Shelf, ShelfError};
pub use shipped::{is_common, is_impolite, is_slur};

/// The words of one dictionary, in upper case, with such definitions as it came with.
pub struct Lexicon {
    set: fst::Set<Vec<u8>>,
    /// Sorted lines of a word, a tab and its definition.
    definitions: String,
    id: OnceLock<ListId>,
}

impl Lexicon {
    fn new(set: fst::Set<Vec<u8>>, definitions: String) -> Self {
        Self { set, definitions, id: OnceLock::new() }
    }

    /// Takes upper-case words in any order.
    pub fn from_words<W: AsRef<str>>(words: impl IntoIterator<Item = W>) -> Self {
        let sorted: BTreeSet<String> = words.into_iter().map(|word| word.as_ref().to_owned()).collect();
        Self::new(fst::Set::from_iter(sorted).expect("a BTreeSet is sorted and has no repeats"), String::new())
    }

    pub fn contains(&self, word: &str) -> bool {
        self.set.contains(word)
    }

    /// The words, to stream or to walk letter by letter.
    pub fn set(&self) -> &fst::Set<Vec<u8>> {
        &self.set
    }

    pub fn len(&self) -> usize {
        self.set.len()
    }

    pub fn is_empty(&self) -> bool {
        self.set.is_empty()
    }

    /// The same for the same words and definitions, whatever the list is called and however its file was saved.
    pub fn id(&self) -> ListId {
        *self.id.get_or_init(|| ListId::of(self.set.as_fst().as_bytes(), &self.definitions))
    }

    /// One line of the operator's text, which may hold any markup.
    pub fn definition(&self, word: &str) -> Option<&str> {
        let mut lines = self.definitions.as_str();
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
}

impl fmt::Debug for Lexicon {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "<{} words>", self.len())
    }
}
