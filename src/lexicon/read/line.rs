//! One line of a word list, taken apart without regard to the rest of the file.

use crate::text_file::{is_padding, trim};

/// The last two are a chat's code fence and Excel's note of the separator.
const COMMENT_SIGNS: [&str; 8] = ["#", "//", ";", "%", "--", "!", "```", "sep="];
/// What lists put after a word to say that it is new, or in one edition only.
const MARKS: [char; 12] = ['#', '+', '$', '*', '^', '!', '~', '%', '°', '†', '‡', '¥'];
const QUOTES: [char; 3] = ['"', '“', '”'];

/// What stands between a word and its definition.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Separator {
    /// There is no definition.
    None,
    Spaces,
    Sign(char),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Case {
    Upper,
    Lower,
    Mixed,
}

impl Case {
    pub fn of(text: &str) -> Self {
        match (text.contains(char::is_uppercase), text.contains(char::is_lowercase)) {
            (true, true) => Self::Mixed,
            (false, true) => Self::Lower,
            (_, false) => Self::Upper,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Line<'a> {
    pub number: usize,
    pub text: &'a str,
    pub is_indented: bool,
    pub follows_blank: bool,
    /// What would be the word, without quotes and marks.
    pub head: &'a str,
    pub separator: Separator,
    /// What would be the definition.
    pub rest: &'a str,
}

fn is_sign(character: char) -> bool {
    matches!(character, '\t' | ',' | ';' | '|' | ':' | '=')
}

fn is_gap(character: char) -> bool {
    is_sign(character) || is_padding(character)
}

/// The lines that are neither blank nor comments. `numbered` takes a number or a bullet off the front of each.
pub fn lines(text: &str, numbered: bool) -> impl Iterator<Item = Line<'_>> + Clone {
    let mut follows_blank = false;
    crate::text_file::lines(text).filter_map(move |(number, whole)| {
        let text = trim(whole);
        let content = text.trim_matches(is_gap);
        // A spreadsheet writes an empty row as its separators.
        if content.trim_matches(|character| is_gap(character) || character == '"').is_empty() {
            follows_blank = true;
            return None;
        }
        if COMMENT_SIGNS.iter().any(|sign| text.trim_start_matches('"').starts_with(sign)) {
            return None;
        }
        let (head, separator, rest) =
            split(if numbered { without_number(content).unwrap_or(content) } else { content });
        let (is_indented, follows_blank) = (whole.starts_with([' ', '\t']), std::mem::take(&mut follows_blank));
        Some(Line { number, text, is_indented, follows_blank, head, separator, rest })
    })
}

/// What follows `12.`, `12,` or `-`, if the text starts so.
pub fn without_number(text: &str) -> Option<&str> {
    let after = text.trim_start_matches(|first: char| first.is_ascii_digit() || matches!(first, '-' | '*' | '•' | '"'));
    let word = after.trim_start_matches(|first| is_gap(first) || matches!(first, '.' | ')'));
    (word.len() < after.len() && after.len() < text.len()).then_some(word)
}

fn split(text: &str) -> (&str, Separator, &str) {
    let (head, after) = text.split_at(text.find(is_gap).unwrap_or(text.len()));
    let head = head.trim_matches(QUOTES).trim_end_matches(MARKS);
    let head = head.strip_prefix('\'').and_then(|head| head.strip_suffix('\'')).unwrap_or(head);
    let rest = after.trim_start_matches(|first| is_gap(first) || MARKS.contains(&first));
    let sign = after[..after.len() - rest.len()].chars().find(|&character| is_sign(character));
    if !rest.contains(char::is_alphabetic) {
        return (head, Separator::None, "");
    }
    match (sign, ["- ", "– ", "— "].iter().find_map(|dash| rest.strip_prefix(dash))) {
        (Some(sign), _) => (head, Separator::Sign(sign), rest),
        (None, Some(rest)) => (head, Separator::Sign('-'), rest),
        (None, None) => (head, Separator::Spaces, rest),
    }
}

impl Line<'_> {
    pub fn is_letters(&self) -> bool {
        !self.head.is_empty() && self.head.bytes().all(|byte| byte.is_ascii_alphabetic())
    }

    /// Whether this comes no later than `other` in the alphabet.
    pub fn precedes(&self, other: &Self) -> bool {
        fn upper(word: &str) -> impl Iterator<Item = u8> {
            word.bytes().map(|byte| byte.to_ascii_uppercase())
        }
        upper(self.head).le(upper(other.head))
    }

    /// Whether the definition opens a spreadsheet's quotation that a later line must close.
    pub fn opens_quotation(&self) -> bool {
        matches!(self.separator, Separator::Sign(_)) && self.rest.starts_with('"') && has_odd_quotes(self.rest)
    }

    /// The line's columns, if it is a spreadsheet's row.
    pub fn cells(&self) -> impl Iterator<Item = &str> {
        self.text.split(is_sign).map(|cell| cell.trim_matches(QUOTES)).filter(|cell| !cell.is_empty())
    }

    /// The runs of letters, the word's among them.
    pub fn tokens(&self) -> impl Iterator<Item = &str> {
        self.text.split(|character: char| !character.is_alphabetic()).filter(|token| !token.is_empty())
    }
}

pub fn has_odd_quotes(text: &str) -> bool {
    text.matches('"').count() % 2 == 1
}

/// A definition as one line of text, without a spreadsheet's quoting.
pub fn tidy(definition: &str) -> String {
    let inner = definition.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
    let unquoted =
        inner.filter(|inner| !inner.replace("\"\"", "").contains('"')).map(|inner| inner.replace("\"\"", "\""));
    let words = unquoted.as_deref().unwrap_or(definition).split(|c: char| c.is_whitespace() || c.is_control());
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}
