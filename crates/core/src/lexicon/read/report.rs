//! The report to the user on lines that were skipped, joined or possibly misread.

use std::collections::BTreeMap;
use std::fmt;

use super::line::Line;
use crate::text_file::excerpt;
use crate::tiles::TileSet;

/// How many lines of each kind a report quotes.
const MAX_EXAMPLES: usize = 3;

/// Why a line is in the report.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum ReportReason {
    Title,
    Comment,
    TooShort,
    TooLong,
    NotInTiles(TileSet),
    Duplicate,
    /// The line was added to the definition above it.
    Joined,
    /// The line was split into a word and a definition at something other than a tab. The writer may have meant several
    /// words, or a phrase such as `ice cream`.
    Split,
}

/// The lines that are in the report for one reason.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReportItem {
    pub reason: ReportReason,
    pub count: usize,
    /// The first few of the lines, each with its line number.
    pub examples: Vec<(usize, String)>,
}

impl fmt::Display for ReportItem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (verb, reason) = match self.reason {
            ReportReason::Title => ("skipped", ", title or other text"),
            ReportReason::Comment => ("skipped", ", comment"),
            ReportReason::TooShort => ("skipped", ", too short"),
            ReportReason::TooLong => ("skipped", ", too long"),
            ReportReason::NotInTiles(TileSet::ENGLISH) => ("skipped", ", not A to Z"),
            ReportReason::NotInTiles(_) => ("skipped", ", not in these tiles"),
            ReportReason::Duplicate => ("skipped", ", duplicate"),
            ReportReason::Joined => ("joined", " to the definition above"),
            ReportReason::Split => ("read", " as one word and its definition"),
        };
        let examples: Vec<String> = self.examples.iter().map(|(line, text)| format!("{text} (line {line})")).collect();
        let more = if self.count > examples.len() { ", …" } else { "" };
        write!(f, "{verb} {}{reason}: {}{more}", self.count, examples.join(", "))
    }
}

/// Collects the reported lines, grouped by reason.
#[derive(Default)]
pub struct Report(BTreeMap<ReportReason, ReportItem>);

impl Report {
    pub fn add(&mut self, reason: ReportReason, line: &Line) {
        let item = self.0.entry(reason).or_insert(ReportItem { reason, count: 0, examples: Vec::new() });
        item.count += 1;
        if item.examples.len() < MAX_EXAMPLES {
            item.examples.push((line.number, excerpt(line.text).into_owned()));
        }
    }

    pub fn into_items(self) -> Vec<ReportItem> {
        self.0.into_values().collect()
    }
}
