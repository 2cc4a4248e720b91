//! Reads and decodes the text files that users supply: word lists, game records and `.env`.

use std::borrow::Cow;
use std::fmt;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use encoding_rs::{Encoding, UTF_8};

const MEGABYTE: u64 = 1_000_000;

/// The first bytes of file formats that are often mistaken for plain text, each with a description for the error.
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

/// The start of the text that a failed download leaves in place of a file, each with a description and advice.
const DOWNLOAD_STUBS: [(&str, &str); 2] = [
    ("version https://git-lfs.", "a Git LFS pointer; run `git lfs pull`"),
    ("404: Not Found", "a web server's error message; check the address"),
];

/// Why a file cannot be read as text.
#[derive(Debug, thiserror::Error)]
pub enum TextFileError {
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

/// The result of [`decode`].
pub struct DecodedText<'a> {
    pub content: Cow<'a, str>,
    pub replaced: Option<ReplacedBytes>,
}

/// The lines on which bytes that are invalid in the encoding were replaced with U+FFFD. Its `Display` output is the
/// warning for the user.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReplacedBytes {
    pub encoding: &'static Encoding,
    pub first_line: usize,
    pub further_lines: usize,
}

impl ReplacedBytes {
    /// Returns the warning without the advice to use `--encoding`, for a file that the flag does not apply to.
    pub fn summary(&self) -> String {
        let lines = match self.further_lines {
            0 => format!("line {} has", self.first_line),
            further => format!("line {} and {further} more have", self.first_line),
        };
        format!("{lines} bytes that are not {}, which were replaced", self.encoding.name())
    }
}

impl fmt::Display for ReplacedBytes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}; name the file's encoding with --encoding, such as --encoding windows-1252", self.summary())
    }
}

/// Reads a whole file or pipe, and fails if it is larger than `megabytes`.
pub fn read(path: &Path, megabytes: u64) -> Result<Vec<u8>, TextFileError> {
    let limit = megabytes * MEGABYTE;
    let metadata = path.metadata()?;
    if metadata.is_dir() {
        return Err(TextFileError::Folder);
    }
    if metadata.len() > limit {
        return Err(TextFileError::TooLarge(megabytes));
    }
    let mut bytes = Vec::with_capacity(metadata.len() as usize);
    File::open(path)?.take(limit + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > limit {
        return Err(TextFileError::TooLarge(megabytes));
    }
    Ok(bytes)
}

/// Decodes bytes as text. A byte-order mark takes priority over `encoding`, and the default is UTF-8.
pub fn decode<'a>(bytes: &'a [u8], encoding: Option<&'static Encoding>) -> Result<DecodedText<'a>, TextFileError> {
    let start = bytes.trim_ascii_start();
    let begins_with = |prefix: &[u8]| start.get(..prefix.len()).is_some_and(|start| start.eq_ignore_ascii_case(prefix));
    if let Some((_, kind)) = SIGNATURES.iter().find(|(signature, _)| begins_with(signature)) {
        return Err(TextFileError::NotText(kind));
    }

    let (content, encoding, has_errors) = encoding.unwrap_or(UTF_8).decode(bytes);

    if let Some((_, kind)) = DOWNLOAD_STUBS.iter().find(|(prefix, _)| content.starts_with(prefix)) {
        return Err(TextFileError::NotDownloaded(kind));
    }
    if let Some(index) = content.find('\0') {
        return Err(TextFileError::Nul(lines(&content[..=index]).count()));
    }
    let replaced = has_errors.then(|| {
        let mut damaged = lines(&content).filter(|(_, line)| line.contains(char::REPLACEMENT_CHARACTER));
        let first_line = damaged.next().map_or(1, |(number, _)| number);
        ReplacedBytes { encoding, first_line, further_lines: damaged.count() }
    });
    Ok(DecodedText { content, replaced })
}

/// Returns the encoding with a name such as `windows-1252`, `ISO-8859-2` or `latin-1`.
pub fn encoding_named(name: &str) -> Result<&'static Encoding, &'static str> {
    let name = name.replace('_', "-");
    let find = |name: &str| Encoding::for_label_no_replacement(name.as_bytes());
    find(&name)
        .or_else(|| find(&name.replace('-', "")))
        .ok_or("expected the name of an encoding, such as utf-8, windows-1252, iso-8859-2 or utf-16le")
}

/// Returns the lines, numbered from 1 as in an editor. A line may end in LF, CRLF or CR.
pub fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    let lines = text.split_terminator('\n').flat_map(|line| line.trim_end_matches('\r').split('\r'));
    (1..).zip(lines)
}

/// Returns whether a character is white space, or an invisible one that editors and web pages leave around text.
pub fn is_padding(character: char) -> bool {
    character.is_whitespace()
        || is_direction_mark(character)
        || matches!(character, '\0' | '\u{1A}' | '\u{200B}'..='\u{200D}' | '\u{2060}' | '\u{FEFF}')
}

/// Returns whether a character is in Unicode's `Bidi_Control` set, which can reverse how the following text is shown.
pub fn is_direction_mark(character: char) -> bool {
    matches!(character, '\u{61C}' | '\u{200E}' | '\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}

/// Removes [padding](is_padding) from both ends of the text.
pub fn trim(text: &str) -> &str {
    text.trim_matches(is_padding)
}

/// Returns the first 40 characters of the text, made safe to show on one line of a terminal.
pub fn excerpt(text: &str) -> Cow<'_, str> {
    const MAX_CHARS: usize = 40;
    let is_unsafe = |character: char| character.is_control() || is_direction_mark(character);
    if text.len() <= MAX_CHARS && !text.contains(is_unsafe) {
        return text.into();
    }
    let shown = text.chars().take(MAX_CHARS).map(|character| if is_unsafe(character) { ' ' } else { character });
    shown.chain(text.chars().nth(MAX_CHARS).map(|_| '…')).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
        text.encode_utf16().flat_map(bytes).collect()
    }

    #[test]
    fn a_byte_order_mark_takes_priority_over_the_named_encoding() {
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
    fn only_invalid_bytes_are_replaced() {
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
    fn a_file_that_is_not_text_is_refused_with_its_kind() {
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
