//! What a word list is called.

use std::fmt;
use std::str::FromStr;

use crate::as_text::serde_as_text;

const LONGEST: usize = 24;

/// Upper-case letters, digits, `-` and `_`, so that it is safe as a file name and the same on every system.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ListName(String);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a dictionary's name is 1 to {LONGEST} letters, digits, '-' or '_', such as CSW24")]
pub struct BadListName;

impl ListName {
    /// The shipped list.
    pub fn open() -> Self {
        Self("OPEN".into())
    }

    /// The default list, once it is installed.
    pub fn csw24() -> Self {
        Self("CSW24".into())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// The name that a file such as `csw24.txt` gives. Windows hides extensions, so it may be there twice.
    pub fn of_file(file_name: &str) -> Result<Self, BadListName> {
        file_name.to_ascii_lowercase().trim_end_matches(".txt").parse()
    }

    /// What to tell an operator whose list has not the number of words that its name promises.
    pub fn doubt(&self, words: usize) -> Option<String> {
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
        let is_valid = text.len() <= LONGEST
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

serde_as_text!(ListName);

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
