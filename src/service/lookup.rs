//! Checking typed words against a dictionary.

use crate::lexicon::{Lexicon, ListName};
use crate::rules::{BadNotation, TypedWord};
use crate::tiles::TileSet;

/// How many words are checked at a time.
pub const MAX_WORDS_CHECKED: usize = 10;

/// The result of checking some words against a dictionary.
pub struct Lookup {
    pub dictionary: ListName,
    pub tile_set: TileSet,
    /// In the order typed. A word is in upper case, unless it is unreadable.
    pub verdicts: Vec<(String, WordCheck)>,
    /// Whether more words were typed than were checked.
    pub has_more: bool,
}

pub enum WordCheck {
    Legal {
        definition: Option<String>,
    },
    NotListed,
    /// The server does not allow it.
    Blocked,
    /// The text is not made of tiles, or is too long for the board.
    Unreadable(BadNotation),
}

impl Lookup {
    /// Checks the first words of a text.
    pub(super) fn of_text(text: &str, dictionary: ListName, words: &Lexicon) -> Result<Self, BadNotation> {
        let mut typed = split_words(text);
        let verdicts: Vec<_> = typed.by_ref().take(MAX_WORDS_CHECKED).map(|word| check(word, words)).collect();
        if verdicts.is_empty() {
            return Err(BadNotation::Empty);
        }
        Ok(Self { dictionary, tile_set: words.tile_set(), verdicts, has_more: typed.next().is_some() })
    }
}

/// Splits a text that has spaces, commas or semicolons between its words.
pub fn split_words(text: &str) -> impl Iterator<Item = &str> {
    let is_separator = |character: char| character.is_whitespace() || ",;，；、".contains(character);
    text.split(is_separator).filter(|word| !word.is_empty())
}

fn check(typed: &str, words: &Lexicon) -> (String, WordCheck) {
    match typed.parse::<TypedWord>().and_then(|word| word.spelled_out(words.tile_set())) {
        Ok(word) if words.blocks(&word) => (word, WordCheck::Blocked),
        Ok(word) if words.contains(&word) => {
            let definition = words.meaning(&word);
            (word, WordCheck::Legal { definition })
        }
        Ok(word) => (word, WordCheck::NotListed),
        Err(why) => (typed.to_owned(), WordCheck::Unreadable(why)),
    }
}
