//! Checking typed words against a dictionary.

use crate::lexicon::{Lexicon, ListName};
use crate::rules::{BadNotation, TypedWord};

/// How many words are checked at a time.
pub const MAX_WORDS_CHECKED: usize = 10;

/// The result of checking some words against a dictionary.
pub struct Lookup {
    pub dictionary: ListName,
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
    /// The text is not made of tiles, or is too long for the board.
    Unreadable(BadNotation),
}

impl Lookup {
    /// Checks the words of a text, which has spaces, commas or semicolons between them.
    pub(super) fn of_text(text: &str, dictionary: ListName, words: &Lexicon) -> Result<Self, BadNotation> {
        let is_separator = |character: char| character.is_whitespace() || ",;，；、".contains(character);
        let mut typed = text.split(is_separator).filter(|word| !word.is_empty());
        let verdicts: Vec<_> = typed.by_ref().take(MAX_WORDS_CHECKED).map(|word| check(word, words)).collect();
        if verdicts.is_empty() {
            return Err(BadNotation::Empty);
        }
        Ok(Self { dictionary, verdicts, has_more: typed.next().is_some() })
    }
}

fn check(typed: &str, words: &Lexicon) -> (String, WordCheck) {
    match typed.parse().and_then(|word: TypedWord| word.spelled_out().ok_or(BadNotation::Character('.'))) {
        Ok(word) if words.contains(&word) => {
            let definition = words.definition(&word).map(str::to_owned);
            (word, WordCheck::Legal { definition })
        }
        Ok(word) => (word, WordCheck::NotListed),
        Err(why) => (typed.to_owned(), WordCheck::Unreadable(why)),
    }
}
