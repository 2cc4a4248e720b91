//! Reading a word list: one entry a line, which is a word and then any definition.
//!
//! Every line that is not blank either gives a word or is counted in the report.

mod definition;
mod layout;
mod line;
mod report;
#[cfg(test)]
mod tests;

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::collections::btree_map::Entry;
use std::path::Path;

use encoding_rs::Encoding;
use layout::Layout;
use line::{Line, Separator};
use report::Report;
pub use report::{Reason, Remark};

use super::Lexicon;
use crate::text_file::{self, Replaced, Unreadable, excerpt, trim};

const LARGEST_MEGABYTES: u64 = 100;
/// A list of this many words needs about 600 MB of memory while it is installed.
const MOST_LINES: usize = 4_000_000;
const LONGEST_LINE_BYTES: usize = 100_000;
const SHORTEST_WORD: usize = 2;
const LONGEST_WORD: usize = 15;
/// Lines or words between two reports of progress.
const PROGRESS_STEP: usize = 4096;

/// Upper-case letters and then zeros, which sorts as the word does.
type Key = [u8; LONGEST_WORD];
type Entries<'a> = BTreeMap<Key, Cow<'a, str>>;

/// Why a whole file is refused.
#[derive(Debug, thiserror::Error)]
pub enum BadList {
    #[error(transparent)]
    Unreadable(#[from] Unreadable),
    #[error("it is empty, or holds only a title and comments")]
    Empty,
    #[error("it has more than {} million lines, which is the most words that a list may have", MOST_LINES / 1_000_000)]
    TooManyLines,
    #[error("line {0} is longer than {kilobytes} kB, and a word list has one word on each line", kilobytes = LONGEST_LINE_BYTES / 1000)]
    LongLine(usize),
    #[error(
        "it is no word list: each line must start with one word of 2 to 15 letters from A to Z, with no label before \
         it and any definition after it, but line {line} is `{text}`"
    )]
    NoWords { line: usize, text: String },
    #[error("line {0} holds several words, and a word list has one on each line")]
    SeveralOnALine(usize),
    #[error("the words must be in the first column, with any definition after them")]
    WrongColumn,
    #[error("it is running text, not a word list with one word on each line and any definition after a tab")]
    Prose,
}

impl BadList {
    fn no_word_on(line: &Line) -> Self {
        Self::NoWords { line: line.number, text: excerpt(line.text).into_owned() }
    }
}

/// A word list that has been read, and what the user should know about how it was read.
#[derive(Debug)]
pub struct Reading {
    pub lexicon: Lexicon,
    /// How many words have a definition.
    pub defined: usize,
    pub remarks: Vec<Remark>,
    pub replaced: Option<Replaced>,
}

impl Reading {
    /// `progress` is told how much is done, from 0 to 1.
    pub fn of_file(
        path: &Path,
        encoding: Option<&'static Encoding>,
        progress: impl FnMut(f64),
    ) -> Result<Self, BadList> {
        let bytes = text_file::read(path, LARGEST_MEGABYTES)?;
        let text = text_file::decode(&bytes, encoding)?;
        Ok(Self { replaced: text.replaced, ..Self::of_text(&text.content, progress)? })
    }

    pub fn of_text(text: &str, mut progress: impl FnMut(f64)) -> Result<Self, BadList> {
        check_size(text)?;
        let layout = Layout::of(text)?;
        let (mut entries, mut report) = (Entries::new(), Report::default());
        let mut lines = line::lines(text, layout.is_numbered);
        while let Some(line) = lines.next() {
            if line.number % PROGRESS_STEP == 0 {
                progress((line.text.as_ptr().addr() - text.as_ptr().addr()) as f64 / text.len() as f64 / 2.0);
            }
            if let Some(reason) = layout.objection(&line) {
                report.add(reason, &line);
                continue;
            }
            let mut definition = Cow::from(line.definition);
            let further = definition::continuation_lines(&line, lines.clone());
            for continuation in lines.by_ref().take(further) {
                definition.to_mut().extend([" ", continuation.text]);
                report.add(Reason::Joined, &continuation);
            }
            match insert(&mut entries, &line, definition) {
                Err(reason) => report.add(reason, &line),
                Ok(()) if matches!(line.separator, Separator::None | Separator::Delimiter('\t')) => {}
                Ok(()) => report.add(Reason::Split, &line),
            }
        }
        if entries.is_empty() {
            let first = line::lines(text, layout.is_numbered).find(|line| layout.objection(line).is_none());
            return Err(first.as_ref().map_or(BadList::Empty, BadList::no_word_on));
        }
        let defined = entries.values().filter(|definition| !definition.is_empty()).count();
        let lexicon = build(entries, |done| progress(0.5 + done / 2.0));
        Ok(Self { lexicon, defined, remarks: report.into_remarks(), replaced: None })
    }
}

/// Runs before anything is stored, so that a list that is too large is refused at once.
fn check_size(text: &str) -> Result<(), BadList> {
    for (index, (number, line)) in text_file::lines(text).filter(|(_, line)| !trim(line).is_empty()).enumerate() {
        if index == MOST_LINES {
            return Err(BadList::TooManyLines);
        }
        if line.len() > LONGEST_LINE_BYTES {
            return Err(BadList::LongLine(number));
        }
    }
    Ok(())
}

/// Adds the line's word, or says why it gives no new one. A repeated word keeps the first definition that it is given.
fn insert<'a>(entries: &mut Entries<'a>, line: &Line, definition: Cow<'a, str>) -> Result<(), Reason> {
    let mut key = Key::default();
    match line.word.len() {
        _ if !line.is_a_to_z() => return Err(Reason::NotAToZ),
        ..SHORTEST_WORD => return Err(Reason::TooShort),
        length @ ..=LONGEST_WORD => key[..length].copy_from_slice(line.word.as_bytes()),
        _ => return Err(Reason::TooLong),
    }
    key.make_ascii_uppercase();
    match entries.entry(key) {
        Entry::Vacant(vacant) => {
            vacant.insert(definition);
            Ok(())
        }
        Entry::Occupied(mut known) => {
            if known.get().is_empty() {
                known.insert(definition);
            }
            Err(Reason::Duplicate)
        }
    }
}

fn build(entries: Entries, mut progress: impl FnMut(f64)) -> Lexicon {
    let total = entries.len();
    let (mut set, mut definitions) = (fst::SetBuilder::memory(), String::new());
    for (index, (key, definition)) in entries.into_iter().enumerate() {
        if index % PROGRESS_STEP == 0 {
            progress(index as f64 / total as f64);
        }
        let word = str::from_utf8(&key).expect("a key is ASCII").trim_end_matches('\0');
        set.insert(word).expect("a BTreeMap is sorted and has no repeats");
        if !definition.is_empty() {
            definitions.extend([word, "\t", &definition::tidy(&definition), "\n"]);
        }
    }
    Lexicon::new(set.into_set(), definitions)
}
