//! The name of a word list.

use std::fmt;
use std::str::FromStr;

use crate::tiles::TileSet;

const MAX_LENGTH: usize = 24;

/// A word list's name. It holds only upper-case letters, digits, `-` and `_`, so that it is a safe file name and means
/// the same on every file system.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ListName(String);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "a dictionary's name is 1 to {MAX_LENGTH} letters, digits, '-' or '_', and starts with a letter or digit, such as CSW24"
)]
pub struct BadListName;

impl ListName {
    /// Returns the name of the built-in list.
    pub fn open() -> Self {
        Self("OPEN".into())
    }

    /// Returns the name of the open list that is built for another language, such as `OPEN-FR`.
    pub fn open_in(tile_set: TileSet) -> Self {
        Self(format!("OPEN-{tile_set}").to_ascii_uppercase())
    }

    /// Returns the name of the list that is the default whenever it is installed.
    pub fn csw24() -> Self {
        Self("CSW24".into())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Derives a name from a file name such as `csw24.txt`. A repeated `.txt` is removed too, because Windows hides
    /// extensions and users then add a second one.
    pub fn of_file(file_name: &str) -> Result<Self, BadListName> {
        file_name.to_ascii_lowercase().trim_end_matches(".txt").parse()
    }

    /// Returns a warning for the operator if a list named CSW24 does not have CSW24's number of words.
    pub fn word_count_warning(&self, words: usize) -> Option<String> {
        const CSW24_WORDS: usize = 280_887;
        (*self == Self::csw24() && words != CSW24_WORDS).then(|| {
            format!("CSW24 has 280,887 words, but this list has {words}: is it another edition, or cut short?")
        })
    }
}

impl FromStr for ListName {
    type Err = BadListName;

    fn from_str(text: &str) -> Result<Self, BadListName> {
        let text = text.trim();
        let is_valid = text.len() <= MAX_LENGTH
            && text.starts_with(|first: char| first.is_ascii_alphanumeric())
            && text.bytes().all(|byte| byte.is_ascii_alphanumeric() || matches!(byte, b'-' | b'_'));
        if is_valid { Ok(Self(text.to_ascii_uppercase())) } else { Err(BadListName) }
    }
}

impl fmt::Display for ListName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

serde_plain::derive_serialize_from_display!(ListName);
serde_plain::derive_deserialize_from_fromstr!(ListName, "a word list's name");

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn case_makes_no_difference() {
        assert_eq!(" csw24".parse(), Ok(ListName::csw24()));
        assert_eq!(ListName::of_file("Csw24.TXT.txt"), Ok(ListName::csw24()));
    }

    #[test]
    fn a_name_cannot_leave_the_folder() {
        for text in ["", "..", "../x", "a/b", "a\\b", "-x", "two words", "é", &"A".repeat(25)] {
            assert_eq!(text.parse::<ListName>(), Err(BadListName), "{text}");
        }
    }
}
