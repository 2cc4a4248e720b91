//! Why a record that someone attached cannot be read. The command line has the errors' own English.

use super::refusals::notation;
use super::{Markup, say, selector_key, tile_set_name};
use crate::rules::Illegal;
use crate::rules::gcg::{BadLine, BadRecord};
use crate::text_file::{ReplacedBytes, TextFileError};

/// A clause, which is not escaped.
pub fn bad_text_file(markup: Markup, error: &TextFileError) -> String {
    let kind = |name: &str| say!(markup, "file-kind", key = selector_key(name), name);
    match error {
        TextFileError::TooLarge(megabytes) => say!(markup, "file-too-large", megabytes),
        TextFileError::NotText(name) => say!(markup, "file-not-text", kind = kind(name)),
        TextFileError::NotDownloaded(name) => say!(markup, "file-not-downloaded", kind = kind(name)),
        TextFileError::Nul(line) => say!(markup, "file-binary", line),
        // Only a file on disk has these.
        TextFileError::Io(_) | TextFileError::Folder => error.to_string(),
    }
}

/// A line in small print, under the review.
pub fn replaced_bytes(markup: Markup, replaced: &ReplacedBytes) -> String {
    let ReplacedBytes { encoding, first_line: line, further_lines: further } = replaced;
    markup.small(&say!(markup, "analysis-replaced", line, further, encoding = markup.text(encoding.name())))
}

/// A clause, which is not escaped.
pub fn bad_record(markup: Markup, error: &BadRecord) -> String {
    match error {
        BadRecord::NoGame => say!(markup, "record-no-game"),
        BadRecord::Line { line, cause } => say!(markup, "record-line", line, cause = bad_line(markup, cause)),
    }
}

fn bad_line(markup: Markup, cause: &BadLine) -> String {
    match cause {
        BadLine::NoPrefix => say!(markup, "record-no-prefix"),
        BadLine::BadPlayerPragma => say!(markup, "record-bad-player"),
        BadLine::SecondGame => say!(markup, "record-second-game"),
        BadLine::NoNickname => say!(markup, "record-no-nickname"),
        BadLine::UnknownPlayer(text) => say!(markup, "record-unknown-player", text),
        BadLine::NoScore => say!(markup, "record-no-score"),
        BadLine::UnknownMove => say!(markup, "record-unknown-move"),
        BadLine::Square(text) => say!(markup, "record-square", text),
        BadLine::Tiles(text, tiles) if tiles.is_english() => say!(markup, "record-tiles", text),
        BadLine::Tiles(text, tiles) => {
            say!(markup, "record-foreign-tiles", text, language = tile_set_name(markup, tiles.code()))
        }
        BadLine::Word(text, tiles) if tiles.is_english() => say!(markup, "record-word", text),
        BadLine::Word(text, tiles) => {
            say!(markup, "record-foreign-word", text, language = tile_set_name(markup, tiles.code()))
        }
        BadLine::TooManyTiles => say!(markup, "record-too-many-tiles"),
        BadLine::Misplaced { at, word, illegal } => {
            say!(markup, "record-misfit", at, word, cause = misfit(markup, illegal))
        }
        BadLine::NothingToWithdraw => say!(markup, "record-nothing-to-withdraw"),
    }
}

fn misfit(markup: Markup, illegal: &Illegal) -> String {
    match illegal {
        Illegal::Notation(bad) => notation(Markup::Plain(markup.language()), *bad).trim_end_matches('.').to_owned(),
        Illegal::OffBoard => say!(markup, "record-off-board"),
        Illegal::Occupied { square, holds } => say!(markup, "record-occupied", square, letter = holds),
        Illegal::NothingThere(square) => say!(markup, "record-nothing-there", square),
        Illegal::NoNewTile => say!(markup, "record-no-new-tile"),
        Illegal::NotInLine => say!(markup, "record-not-in-line"),
        Illegal::TooShort => say!(markup, "record-too-short"),
        Illegal::MissesStar => say!(markup, "record-misses-star"),
        Illegal::Detached => say!(markup, "record-detached"),
        Illegal::PartOfWord { at, spelling } => {
            say!(markup, "record-part-of-word", word = spelling.word(), square = at.square)
        }
        Illegal::NotOnRack { .. } => say!(markup, "record-not-on-rack"),
        // A record's words are never looked up.
        Illegal::NotWords(_) | Illegal::Blocked(_) => illegal.to_string(),
    }
}
