//! Reading the text files that people bring: word lists, game records and `.env`.

use std::borrow::Cow;
use std::fmt;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use encoding_rs::{Encoding, UTF_8};

const MEGABYTE: u64 = 1_000_000;

/// How files that are mistaken for text begin.
const SIGNATURES: [(&[u8], &str); 12] = [
    (b"PK\x03\x04", "a zip archive or an Office document"),
    (b"\xD0\xCF\x11\xE0", "an Office document"),
    (b"\x1F\x8B", "a gzip archive"),
    (b"7z\xBC\xAF", "a 7-Zip archive"),
    (b"Rar!\x1A", "a RAR archive"),
    (b"%PDF-", "a PDF"),
    (b"{\\rtf", "rich text (RTF)"),
    (b"<!doctype", "a web page"),
    (b"<html", "a web page"),
    (b"<?xml", "XML"),
    (b"\xFF\xFE\0\0", "UTF-32"),
    (b"\0\0\xFE\xFF", "UTF-32"),
];

/// How the text begins that a failed download leaves in a file's place, and what to do about it.
const PLACEHOLDERS: [(&str, &str); 2] = [
    ("version https://git-lfs.", "a Git LFS pointer; run `git lfs pull`"),
    ("404: Not Found", "a web server's error message; check the address"),
];

#[derive(Debug, thiserror::Error)]
pub enum Unreadable {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error("it is a folder, not a file")]
    Folder,
    #[error("it is larger than {0} MB")]
    TooLarge(u64),
    #[error("it is {0}; save it as plain text in UTF-8")]
    NotText(&'static str),
    #[error("the file itself was not downloaded: this is only {0}")]
    NotDownloaded(&'static str),
    #[error(
        "line {0} holds a NUL byte, so this is binary data or text in another encoding; for UTF-16, add --encoding \
         utf-16le or --encoding utf-16be"
    )]
    Nul(usize),
}

pub struct Text<'a> {
    pub content: Cow<'a, str>,
    pub replaced: Option<Replaced>,
}

/// Where bytes that did not fit the encoding were replaced with U+FFFD. It is displayed as the warning for the user.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replaced {
    encoding: &'static Encoding,
    first_line: usize,
    further_lines: usize,
}

impl Replaced {
    /// The warning without its advice, for a file that `--encoding` does not apply to.
    pub fn summary(&self) -> String {
        let lines = match self.further_lines {
            0 => format!("line {} has", self.first_line),
            further => format!("line {} and {further} more have", self.first_line),
        };
        format!("{lines} bytes that are not {}, which were replaced", self.encoding.name())
    }
}

impl fmt::Display for Replaced {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}; name the file's encoding with --encoding, such as --encoding windows-1252", self.summary())
    }
}

/// Reads a file or a pipe of at most so many megabytes.
pub fn read(path: &Path, megabytes: u64) -> Result<Vec<u8>, Unreadable> {
    let limit = megabytes * MEGABYTE;
    let metadata = path.metadata()?;
    if metadata.is_dir() {
        return Err(Unreadable::Folder);
    }
    if metadata.len() > limit {
        return Err(Unreadable::TooLarge(megabytes));
    }
    let mut bytes = Vec::with_capacity(metadata.len() as usize);
    File::open(path)?.take(limit + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > limit {
        return Err(Unreadable::TooLarge(megabytes));
    }
    Ok(bytes)
}

/// Turns bytes into text. A byte-order mark decides the encoding, then `encoding`, and the default is UTF-8.
pub fn decode<'a>(bytes: &'a [u8], encoding: Option<&'static Encoding>) -> Result<Text<'a>, Unreadable> {
    let start = bytes.trim_ascii_start();
    let begins_with = |prefix: &[u8]| start.get(..prefix.len()).is_some_and(|start| start.eq_ignore_ascii_case(prefix));
    if let Some((_, kind)) = SIGNATURES.iter().find(|(signature, _)| begins_with(signature)) {
        return Err(Unreadable::NotText(kind));
    }

    let (content, encoding, has_errors) = encoding.unwrap_or(UTF_8).decode(bytes);

    if let Some((_, kind)) = PLACEHOLDERS.iter().find(|(prefix, _)| content.starts_with(prefix)) {
        return Err(Unreadable::NotDownloaded(kind));
    }
    if let Some(index) = content.find('\0') {
        return Err(Unreadable::Nul(lines(&content[..=index]).count()));
    }
    let replaced = has_errors.then(|| {
        let mut damaged = lines(&content).filter(|(_, line)| line.contains(char::REPLACEMENT_CHARACTER));
        let first_line = damaged.next().map_or(1, |(number, _)| number);
        Replaced { encoding, first_line, further_lines: damaged.count() }
    });
    Ok(Text { content, replaced })
}

/// The encoding that a name such as `windows-1252`, `ISO-8859-2` or `latin-1` stands for.
pub fn encoding_named(name: &str) -> Result<&'static Encoding, &'static str> {
    let name = name.replace('_', "-");
    let find = |name: &str| Encoding::for_label_no_replacement(name.as_bytes());
    find(&name)
        .or_else(|| find(&name.replace('-', "")))
        .ok_or("expected the name of an encoding, such as utf-8, windows-1252, iso-8859-2 or utf-16le")
}

/// The lines, numbered from 1 as an editor would.
pub fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    let lines = text.split_terminator('\n').flat_map(|line| line.trim_end_matches('\r').split('\r'));
    (1..).zip(lines)
}

/// White space, and the invisible characters that editors and web pages leave around text.
pub fn is_padding(character: char) -> bool {
    character.is_whitespace()
        || is_direction_mark(character)
        || matches!(character, '\0' | '\u{1A}' | '\u{200B}'..='\u{200D}' | '\u{2060}' | '\u{FEFF}')
}

/// Unicode's `Bidi_Control` characters, which can reverse the order in which the text after them is shown.
pub fn is_direction_mark(character: char) -> bool {
    matches!(character, '\u{61C}' | '\u{200E}' | '\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}

pub fn trim(text: &str) -> &str {
    text.trim_matches(is_padding)
}

/// The start of some text, safe to show in one line of a terminal.
pub fn excerpt(text: &str) -> Cow<'_, str> {
    const LONGEST: usize = 40;
    let is_unsafe = |character: char| character.is_control() || is_direction_mark(character);
    if text.len() <= LONGEST && !text.contains(is_unsafe) {
        return text.into();
    }
    let shown = text.chars().take(LONGEST).map(|character| if is_unsafe(character) { ' ' } else { character });
    shown.chain(text.chars().nth(LONGEST).map(|_| '…')).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
        text.encode_utf16().flat_map(bytes).collect()
    }

    #[test]
    fn a_byte_order_mark_decides_the_encoding_and_then_the_given_name() {
        let text = "Zoë wins\r\n";
        let marked = format!("\u{FEFF}{text}");
        let files = [
            (text.as_bytes().to_vec(), None),
            (marked.as_bytes().to_vec(), None),
            (marked.as_bytes().to_vec(), Some("windows-1252")),
            (b"Zo\xEB wins\r\n".to_vec(), Some("Latin-1")),
            (utf16(&marked, u16::to_le_bytes), None),
            (utf16(&marked, u16::to_be_bytes), None),
            (utf16(text, u16::to_le_bytes), Some("utf-16le")),
            (utf16(text, u16::to_be_bytes), Some("UTF_16BE")),
        ];
        for (bytes, name) in files {
            let decoded = decode(&bytes, name.map(|name| encoding_named(name).unwrap())).unwrap();
            assert_eq!((&*decoded.content, decoded.replaced), (text, None));
        }
    }

    #[test]
    fn only_the_bytes_that_do_not_fit_are_replaced() {
        let decoded = decode(b"caf\xC3\xA9\rit\x92s\nfine\n\xE9t\xE9", None).unwrap();
        assert_eq!(decoded.content, "café\rit\u{FFFD}s\nfine\n\u{FFFD}t\u{FFFD}");
        let warning = decoded.replaced.unwrap().to_string();
        assert!(warning.starts_with("line 2 and 1 more have") && warning.contains("--encoding"), "{warning}");
    }

    #[test]
    fn every_line_ending_counts_once() {
        let read: Vec<_> = lines("a\r\nb\rc\n\nd\r\r\ne").collect();
        assert_eq!(read, [(1, "a"), (2, "b"), (3, "c"), (4, ""), (5, "d"), (6, "e")]);
    }

    #[test]
    fn what_is_not_text_is_named() {
        let cases = [
            (&b"%PDF-1.7"[..], "a PDF"),
            (b"\n<!DOCTYPE html>", "web page"),
            (b"abc\n\0\x01", "line 2 holds a NUL"),
            (&utf16("AA\nAB\n", u16::to_le_bytes), "--encoding utf-16le"),
            (b"404: Not Found", "not downloaded"),
        ];
        for (bytes, cause) in cases {
            let error = decode(bytes, None).err().expect(cause).to_string();
            assert!(error.contains(cause), "{error}");
        }
    }

    #[test]
    fn an_excerpt_cannot_control_the_terminal() {
        assert_eq!(excerpt("a\u{1B}[2J\u{202E}b"), "a [2J b");
    }
}
