//! What the user is told about the lines that were not simply a word and its definition.

use std::collections::BTreeMap;
use std::fmt;

use super::line::Line;
use crate::text_file::excerpt;

/// How many lines of each kind a report quotes.
const EXAMPLES: usize = 3;

/// Why a line is in the report.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reason {
    Title,
    Comment,
    TooShort,
    TooLong,
    NotAToZ,
    Duplicate,
    /// The line was added to the definition above it.
    Joined,
    /// No tab marks the definition, so the writer may have meant it as more words, or as the rest of `ice cream`.
    Split,
}

/// The lines that are in the report for one reason.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Remark {
    pub reason: Reason,
    pub count: usize,
    /// The first few, each with its line number.
    pub examples: Vec<(usize, String)>,
}

impl fmt::Display for Remark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (verb, reason) = match self.reason {
            Reason::Title => ("skipped", ", title or other text"),
            Reason::Comment => ("skipped", ", comment"),
            Reason::TooShort => ("skipped", ", too short"),
            Reason::TooLong => ("skipped", ", too long"),
            Reason::NotAToZ => ("skipped", ", not A to Z"),
            Reason::Duplicate => ("skipped", ", duplicate"),
            Reason::Joined => ("joined", " to the definition above"),
            Reason::Split => ("read", " as one word and its definition"),
        };
        let examples: Vec<String> = self.examples.iter().map(|(line, text)| format!("{text} (line {line})")).collect();
        let more = if self.count > examples.len() { ", …" } else { "" };
        write!(f, "{verb} {}{reason}: {}{more}", self.count, examples.join(", "))
    }
}

#[derive(Default)]
pub struct Report(BTreeMap<Reason, Remark>);

impl Report {
    pub fn add(&mut self, reason: Reason, line: &Line) {
        let remark = self.0.entry(reason).or_insert(Remark { reason, count: 0, examples: Vec::new() });
        remark.count += 1;
        if remark.examples.len() < EXAMPLES {
            remark.examples.push((line.number, excerpt(line.text).into_owned()));
        }
    }

    pub fn into_remarks(self) -> Vec<Remark> {
        self.0.into_values().collect()
    }
}
