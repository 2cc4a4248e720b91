//! Reading a word list as people really have it.

mod layout;
mod line;
#[cfg(test)]
mod tests;

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::collections::btree_map::Entry;
use std::fmt;
use std::iter::Peekable;
use std::path::Path;

use layout::Layout;
use line::Line;

use super::Lexicon;
use crate::text_file::{self, Unreadable, excerpt};

const LARGEST_MEGABYTES: u64 = 100;
const SHORTEST_WORD: usize = 2;
const LONGEST_WORD: usize = 15;
/// How many lines of each kind a report quotes.
const EXAMPLES: usize = 3;
/// How far a quoted definition may run.
const LONGEST_QUOTATION: usize = 20;
/// Lines or words between two reports of progress.
const PROGRESS_STEP: usize = 4096;

/// Upper-case letters and then zeros, which sorts as the word does.
type Key = [u8; LONGEST_WORD];

/// Why a whole file is refused.
#[derive(Debug, thiserror::Error)]
pub enum BadList {
    #[error(transparent)]
    Unreadable(#[from] Unreadable),
    #[error("it is empty: there is no word of 2 to 15 letters in it")]
    Empty,
    #[error("it is no word list: many lines do not start with a word in A to Z (line {line}: {text})")]
    NoWords { line: usize, text: String },
    #[error("line {0} holds several words, and a word list has one on each line")]
    SeveralOnALine(usize),
    #[error("the words must be in the first column, with any definition after them")]
    WrongColumn,
    #[error("it is running text, not a word list with one word on each line and any definition after a tab")]
    Prose,
}

/// Why a line gave no new word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reason {
    Text,
    TooShort,
    TooLong,
    NotAToZ,
    Duplicate,
}

/// The lines that were skipped for one reason.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Skipped {
    pub reason: Reason,
    pub count: usize,
    /// The first few, each with its line number.
    pub examples: Vec<(usize, String)>,
}

impl fmt::Display for Skipped {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let reason = match self.reason {
            Reason::Text => "title or other text",
            Reason::TooShort => "too short",
            Reason::TooLong => "too long",
            Reason::NotAToZ => "not A to Z",
            Reason::Duplicate => "duplicate",
        };
        let examples: Vec<String> = self.examples.iter().map(|(line, text)| format!("{text} (line {line})")).collect();
        let more = if self.count > examples.len() { ", …" } else { "" };
        write!(f, "skipped {}, {reason}: {}{more}", self.count, examples.join(", "))
    }
}

/// A word list that has been read, and what was left out of it.
#[derive(Debug)]
pub struct Reading {
    pub lexicon: Lexicon,
    /// How many words have a definition.
    pub defined: usize,
    pub skipped: Vec<Skipped>,
}

impl Reading {
    /// `progress` is told how much is done, from 0 to 1.
    pub fn of_file(path: &Path, progress: impl FnMut(f64)) -> Result<Self, BadList> {
        Self::of_text(&text_file::read(path, LARGEST_MEGABYTES)?, progress)
    }

    pub fn of_text(text: &str, mut progress: impl FnMut(f64)) -> Result<Self, BadList> {
        let layout = Layout::of(text)?;
        let mut entries = Entries::default();
        let mut lines = line::lines(text, layout.is_numbered).peekable();
        let mut above = None;
        while let Some(line) = lines.next() {
            if line.number % PROGRESS_STEP == 0 {
                progress((line.text.as_ptr().addr() - text.as_ptr().addr()) as f64 / text.len() as f64 / 2.0);
            }
            if line.number <= layout.title_end {
                entries.skip(Reason::Text, &line);
                continue;
            }
            let definition = whole_definition(&line, &mut lines, &layout);
            match layout.objection(&line, above.as_ref(), lines.peek()) {
                Some(reason) => entries.skip(reason, &line),
                None => {
                    entries.add(&line, definition);
                    above = Some(line);
                }
            }
        }
        entries.finish(|done| progress(0.5 + done / 2.0))
    }
}

/// Takes the lines that an entry's definition runs on to.
fn whole_definition<'a>(
    entry: &Line<'a>,
    lines: &mut Peekable<impl Iterator<Item = Line<'a>> + Clone>,
    layout: &Layout,
) -> Cow<'a, str> {
    let further = if entry.opens_quotation() {
        let closing =
            lines.clone().take(LONGEST_QUOTATION).enumerate().find(|(_, line)| line::has_odd_quotes(line.text));
        closing.filter(|(_, line)| !line.opens_quotation()).map_or(0, |(index, _)| index + 1)
    } else if lines.peek().is_some_and(|next| layout.hangs(next, entry)) {
        let below = lines.clone().take(LONGEST_QUOTATION).find(|line| !line.is_indented);
        lines.clone().take_while(|line| layout.continues(line, entry, below.as_ref())).count()
    } else {
        0
    };
    lines.take(further).fold(Cow::from(entry.rest), |definition, line| definition + " " + line.text)
}

#[derive(Default)]
struct Entries<'a> {
    words: BTreeMap<Key, Cow<'a, str>>,
    skipped: BTreeMap<Reason, Skipped>,
}

impl<'a> Entries<'a> {
    fn add(&mut self, line: &Line, definition: Cow<'a, str>) {
        let mut key = Key::default();
        match line.head.len() {
            _ if !line.is_letters() => return self.skip(Reason::NotAToZ, line),
            ..SHORTEST_WORD => return self.skip(Reason::TooShort, line),
            length @ ..=LONGEST_WORD => key[..length].copy_from_slice(line.head.as_bytes()),
            _ => return self.skip(Reason::TooLong, line),
        }
        key.make_ascii_uppercase();
        match self.words.entry(key) {
            Entry::Vacant(vacant) => drop(vacant.insert(definition)),
            Entry::Occupied(mut known) => {
                if known.get().is_empty() {
                    known.insert(definition);
                }
                self.skip(Reason::Duplicate, line);
            }
        }
    }

    fn skip(&mut self, reason: Reason, line: &Line) {
        let skipped = self.skipped.entry(reason).or_insert(Skipped { reason, count: 0, examples: Vec::new() });
        skipped.count += 1;
        if skipped.examples.len() < EXAMPLES {
            skipped.examples.push((line.number, excerpt(line.text).into_owned()));
        }
    }

    fn finish(self, mut progress: impl FnMut(f64)) -> Result<Reading, BadList> {
        let total = self.words.len();
        if total == 0 {
            return Err(BadList::Empty);
        }
        let mut set = fst::SetBuilder::memory();
        let (mut definitions, mut defined) = (String::new(), 0);
        for (index, (key, definition)) in self.words.into_iter().enumerate() {
            if index % PROGRESS_STEP == 0 {
                progress(index as f64 / total as f64);
            }
            let word = str::from_utf8(&key).expect("a key is ASCII").trim_end_matches('\0');
            set.insert(word).expect("a BTreeMap is sorted and has no repeats");
            if !definition.is_empty() {
                definitions.extend([word, "\t", &line::tidy(&definition), "\n"]);
                defined += 1;
            }
        }
        let lexicon = Lexicon::new(set.into_set(), definitions);
        Ok(Reading { lexicon, defined, skipped: self.skipped.into_values().collect() })
    }
}
