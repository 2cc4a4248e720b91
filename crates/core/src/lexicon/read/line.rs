//! Splits one line of a word list into its word and its definition.

use crate::text_file::{self, is_padding, trim};
use crate::tiles::TileSet;

/// The prefixes of comment lines. The last two are a Markdown code fence and Excel's declaration of the separator.
const COMMENT_PREFIXES: [&str; 8] = ["#", "//", ";", "%", "--", "!", "```", "sep="];
/// Symbols that lists put after a word, for example to show that it is new or is in only one edition.
const MARKS: [char; 12] = ['#', '+', '$', '*', '^', '!', '~', '%', '°', '†', '‡', '¥'];
const QUOTES: [char; 4] = ['"', '“', '”', '\''];
const DELIMITERS: [char; 6] = ['\t', ',', ';', '|', ':', '='];

/// What stands between a word and its definition.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Separator {
    /// There is no definition.
    None,
    Spaces,
    Delimiter(char),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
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

/// A line that is not blank, split into its parts.
#[derive(Clone, Copy, Debug)]
pub struct Line<'a> {
    pub number: usize,
    pub text: &'a str,
    /// Whether the line starts with a tab, or with two or more spaces.
    pub is_indented: bool,
    pub follows_blank: bool,
    /// The line's first token, without quotes and marks. It is not validated, so it may hold any characters.
    pub word: &'a str,
    pub separator: Separator,
    pub definition: &'a str,
    /// The tiles that the list is for.
    pub tile_set: TileSet,
}

fn is_delimiter_or_padding(character: char) -> bool {
    DELIMITERS.contains(&character) || is_padding(character)
}

/// Returns the lines that are not blank. If `is_numbered` is set, a leading number or bullet is skipped on each.
pub fn lines(text: &str, is_numbered: bool, tile_set: TileSet) -> impl Iterator<Item = Line<'_>> + Clone {
    let mut follows_blank = false;
    text_file::lines(text).filter_map(move |(number, whole)| {
        // A spreadsheet writes an empty row as its delimiters.
        if whole.chars().all(|character| is_delimiter_or_padding(character) || character == '"') {
            follows_blank = true;
            return None;
        }
        let text = trim(whole);
        let entry = text.trim_start_matches(is_delimiter_or_padding);
        let (word, separator, definition) = split(without_number(entry).filter(|_| is_numbered).unwrap_or(entry));
        let is_indented = whole.starts_with('\t') || whole.starts_with("  ");
        let follows_blank = std::mem::take(&mut follows_blank);
        Some(Line { number, text, is_indented, follows_blank, word, separator, definition, tile_set })
    })
}

/// Returns the text after a leading number or bullet, such as `12.`, `12,` or `-`, or `None` if there is none.
pub fn without_number(text: &str) -> Option<&str> {
    let after = text.trim_start_matches(|first: char| first.is_ascii_digit() || matches!(first, '-' | '*' | '•' | '"'));
    let word = after.trim_start_matches(|first| is_delimiter_or_padding(first) || matches!(first, '.' | ')'));
    (word.len() < after.len() && after.len() < text.len()).then_some(word)
}

/// Splits an entry into its word, separator and definition.
fn split(text: &str) -> (&str, Separator, &str) {
    let (word, rest) = text.split_at(text.find(is_delimiter_or_padding).unwrap_or(text.len()));
    let word = word.trim_end_matches(MARKS);
    let word = match word.strip_prefix(QUOTES) {
        // An apostrophe that is not closed belongs to the word, as in 'tis.
        Some(inner) if !word.starts_with('\'') || inner.ends_with('\'') => inner.trim_matches(QUOTES),
        _ => word,
    };

    let is_space = |character: char| character != '\t' && is_padding(character);
    let rest = rest.trim_start_matches(is_space);
    // A mark that stands alone belongs to the word, but the one in `$10 bill` starts the definition.
    let after_marks = rest.trim_start_matches(MARKS);
    let rest =
        if after_marks.starts_with(is_delimiter_or_padding) { after_marks.trim_start_matches(is_space) } else { rest };

    let (separator, definition) = match rest.chars().next().filter(|first| DELIMITERS.contains(first)) {
        Some(delimiter) => {
            (Separator::Delimiter(delimiter), rest.trim_matches(|end| end == delimiter || is_padding(end)))
        }
        None => match ["- ", "– ", "— "].iter().find_map(|dash| rest.strip_prefix(dash)) {
            Some(definition) => (Separator::Delimiter('-'), definition),
            None => (Separator::Spaces, rest),
        },
    };
    // Text without letters, such as a score or a frequency, is not a definition.
    let (separator, definition) =
        if definition.contains(char::is_alphabetic) { (separator, definition) } else { (Separator::None, "") };
    (word.trim_end_matches(MARKS), separator, definition)
}

impl Line<'_> {
    pub fn is_comment(&self) -> bool {
        COMMENT_PREFIXES.iter().any(|prefix| self.text.trim_start_matches('"').starts_with(prefix))
    }

    /// Returns whether the list's tiles can spell the word.
    pub fn is_in_tiles(&self) -> bool {
        !self.word.is_empty() && self.tile_set.spell(self.word).is_ok()
    }

    pub fn case(&self) -> Case {
        Case::of(self.word)
    }

    /// Returns the line's columns. A line of exactly two words, such as `word definition`, counts as two columns.
    pub fn cells(&self) -> impl Iterator<Item = &str> {
        let is_pair = self.separator == Separator::Spaces && !self.definition.contains(' ');
        let cells = self.text.split(move |character| DELIMITERS.contains(&character) || is_pair && character == ' ');
        cells.map(|cell| trim(cell).trim_matches('"')).filter(|cell| !cell.is_empty())
    }

    /// Returns every run of letters on the line.
    pub fn words(&self) -> impl Iterator<Item = &str> {
        self.text.split(|character: char| !character.is_alphabetic()).filter(|word| !word.is_empty())
    }
}
