//! Parses the text of a word list. Each line holds one entry: a word, optionally followed by its definition.
//!
//! Every line that is not blank either adds a word or is counted in the report.
//!
//! - `line.rs`: splits one line into a word and a definition.
//! - `layout.rs`: finds titles and header rows, and rejects files that are not word lists.
//! - `definition.rs`: joins definitions that span lines, and normalises them.
//! - `report.rs`: tells the user about the lines that were skipped or may have been misread.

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
pub use report::{ReportItem, ReportReason};

use super::{LONGEST_WORD, Lexicon, SHORTEST_WORD};
use crate::text_file::{self, ReplacedBytes, TextFileError, excerpt, trim};
use crate::tiles::TileSet;

const MAX_MEGABYTES: u64 = 100;
/// The most lines that a list may have, not counting blank ones.
const MAX_LINES: usize = 5_000_000;
const MAX_LINE_BYTES: usize = 100_000;
/// How many lines or words are processed between two calls of the progress callback.
const PROGRESS_STEP: usize = 4096;

/// The words read so far, each with its definition, which may be empty.
type Entries<'a> = BTreeMap<Box<str>, Cow<'a, str>>;

/// Why a whole file is refused.
#[derive(Debug, thiserror::Error)]
pub enum BadList {
    #[error(transparent)]
    Unreadable(#[from] TextFileError),
    #[error("it is empty, or holds only a title and comments")]
    Empty,
    #[error("it has more than {} million lines, which is the most words that a list may have", MAX_LINES / 1_000_000)]
    TooManyLines,
    #[error(
        "line {0} is longer than {kilobytes} kB, and a word list has one word on each line",
        kilobytes = MAX_LINE_BYTES / 1000
    )]
    LongLine(usize),
    #[error(
        "it is no word list: each line must start with one word of 2 to 15 {}, with no label before \
         it and any definition after it, but line {line} is `{text}`",
        if .tile_set.is_english() { "letters from A to Z".to_owned() } else { format!("{} tiles", .tile_set.name()) }
    )]
    NoWords { line: usize, text: String, tile_set: TileSet },
    #[error(
        "the word on line {0} has bytes that are not valid in the file's encoding; save it as UTF-8, or name its encoding with --encoding"
    )]
    LostAccent(usize),
    #[error("line {0} holds several words, and a word list has one on each line")]
    SeveralOnALine(usize),
    #[error("the words must be in the first column, with any definition after them")]
    WrongColumn,
    #[error("it is running text, not a word list with one word on each line and any definition after a tab")]
    Prose,
}

impl BadList {
    fn no_word_on(line: &Line) -> Self {
        Self::NoWords { line: line.number, text: excerpt(line.text).into_owned(), tile_set: line.tile_set }
    }
}

/// A parsed word list, with a report for the user on how its file was interpreted.
#[derive(Debug)]
pub struct ParsedList {
    pub lexicon: Lexicon,
    /// How many words have a definition.
    pub defined: usize,
    pub report: Vec<ReportItem>,
    pub replaced: Option<ReplacedBytes>,
}

impl ParsedList {
    /// Reads and parses a file. `progress` is called with the fraction that is done, from 0 to 1.
    pub fn from_file(
        path: &Path,
        encoding: Option<&'static Encoding>,
        tile_set: TileSet,
        progress: impl FnMut(f64),
    ) -> Result<Self, BadList> {
        let bytes = text_file::read(path, MAX_MEGABYTES)?;
        let text = text_file::decode(&bytes, encoding)?;
        Ok(Self { replaced: text.replaced, ..Self::from_text(&text.content, tile_set, progress)? })
    }

    pub fn from_text(text: &str, tile_set: TileSet, mut progress: impl FnMut(f64)) -> Result<Self, BadList> {
        check_size(text)?;
        let layout = Layout::of(text, tile_set)?;
        let (mut entries, mut report) = (Entries::new(), Report::default());
        let mut lines = line::lines(text, layout.is_numbered, tile_set);
        while let Some(line) = lines.next() {
            if line.number % PROGRESS_STEP == 0 {
                progress((line.text.as_ptr().addr() - text.as_ptr().addr()) as f64 / text.len() as f64 / 2.0);
            }
            if let Some(reason) = layout.skip_reason(&line) {
                report.add(reason, &line);
                continue;
            }
            // An English list loses nothing by skipping such a word.
            if !tile_set.is_english() && line.word.contains(char::REPLACEMENT_CHARACTER) {
                return Err(BadList::LostAccent(line.number));
            }
            let mut definition = Cow::from(line.definition);
            let further = definition::continuation_lines(&line, lines.clone());
            for continuation in lines.by_ref().take(further) {
                definition.to_mut().extend([" ", continuation.text]);
                report.add(ReportReason::Joined, &continuation);
            }
            match insert(&mut entries, &line, definition) {
                Err(reason) => report.add(reason, &line),
                Ok(()) if matches!(line.separator, Separator::None | Separator::Delimiter('\t')) => {}
                Ok(()) => report.add(ReportReason::Split, &line),
            }
        }
        if entries.is_empty() {
            let first = line::lines(text, layout.is_numbered, tile_set).find(|line| layout.skip_reason(line).is_none());
            return Err(first.as_ref().map_or(BadList::Empty, BadList::no_word_on));
        }
        let defined = entries.values().filter(|definition| !definition.is_empty()).count();
        let lexicon = build(entries, tile_set, |done| progress(0.5 + done / 2.0));
        Ok(Self { lexicon, defined, report: report.into_items(), replaced: None })
    }
}

/// Checks the number and length of the lines. This runs before parsing, so that an oversized list is refused at once.
fn check_size(text: &str) -> Result<(), BadList> {
    for (index, (number, line)) in text_file::lines(text).filter(|(_, line)| !trim(line).is_empty()).enumerate() {
        if index == MAX_LINES {
            return Err(BadList::TooManyLines);
        }
        if line.len() > MAX_LINE_BYTES {
            return Err(BadList::LongLine(number));
        }
    }
    Ok(())
}

/// Adds the line's word, or returns why the line adds no new word. A repeated word keeps its first definition.
fn insert<'a>(entries: &mut Entries<'a>, line: &Line, definition: Cow<'a, str>) -> Result<(), ReportReason> {
    let word = match line.tile_set.spell(line.word) {
        Err(_) | Ok((_, 0)) => return Err(ReportReason::NotInTiles(line.tile_set)),
        Ok((_, ..SHORTEST_WORD)) => return Err(ReportReason::TooShort),
        Ok((word, ..=LONGEST_WORD)) => word,
        Ok(_) => return Err(ReportReason::TooLong),
    };
    match entries.entry(word.into()) {
        Entry::Vacant(vacant) => {
            vacant.insert(definition);
            Ok(())
        }
        Entry::Occupied(mut known) => {
            if known.get().is_empty() {
                known.insert(definition);
            }
            Err(ReportReason::Duplicate)
        }
    }
}

fn build(entries: Entries, tile_set: TileSet, mut progress: impl FnMut(f64)) -> Lexicon {
    let total = entries.len();
    let (mut set, mut definitions) = (fst::SetBuilder::memory(), String::new());
    for (index, (word, definition)) in entries.into_iter().enumerate() {
        if index % PROGRESS_STEP == 0 {
            progress(index as f64 / total as f64);
        }
        set.insert(&*word).expect("a BTreeMap is sorted and has no repeats");
        if !definition.is_empty() {
            definitions.extend([&*word, "\t", &definition::normalise(&definition), "\n"]);
        }
    }
    Lexicon::new(tile_set, set.into_set(), definitions)
}
