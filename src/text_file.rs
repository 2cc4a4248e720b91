//! Text as people save it: any usual encoding, any line ending. Shared by word lists, records and `.env`.

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE, WINDOWS_1252};

const MEGABYTE: u64 = 1_000_000;
/// How much of a file is looked at to tell what it is.
const SNIFFED: usize = 4096;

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
}

/// Reads a file or a pipe of at most so many megabytes.
pub fn read(path: &Path, megabytes: u64) -> Result<String, Unreadable> {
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
    decode(bytes)
}

/// UTF-8 or UTF-16, with or without a byte-order mark, and otherwise Latin-1 as Windows writes it.
pub fn decode(mut bytes: Vec<u8>) -> Result<String, Unreadable> {
    let start = &bytes[..bytes.len().min(SNIFFED)];
    let begins_with = |signature: &[u8]| {
        start.trim_ascii_start().get(..signature.len()).is_some_and(|start| start.eq_ignore_ascii_case(signature))
    };
    if let Some((_, kind)) = SIGNATURES.iter().find(|(signature, _)| begins_with(signature)) {
        return Err(Unreadable::NotText(kind));
    }
    let text = match Encoding::for_bom(start).or_else(|| Some((unmarked_utf16(start)?, 0))) {
        Some((encoding, mark)) => encoding.decode_without_bom_handling(&bytes[mark..]).0.into_owned(),
        None => String::from_utf8(std::mem::take(&mut bytes))
            .unwrap_or_else(|error| WINDOWS_1252.decode_without_bom_handling(error.as_bytes()).0.into_owned()),
    };
    if text.trim_end_matches('\0').contains('\0') {
        return Err(Unreadable::NotText("binary data, or text in more than one encoding"));
    }
    Ok(text)
}

/// English in UTF-16 has a zero in every other byte.
fn unmarked_utf16(start: &[u8]) -> Option<&'static Encoding> {
    let mostly = |half: usize| {
        let is_ascii = |pair: &&[u8]| pair[half] == 0 && pair[1 - half] != 0;
        start.chunks_exact(2).filter(is_ascii).count() * 3 > start.len()
    };
    [UTF_16BE, UTF_16LE].into_iter().enumerate().find(|&(half, _)| mostly(half)).map(|(_, encoding)| encoding)
}

/// The lines, numbered from 1 as an editor would.
pub fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    let lines = text.split_terminator('\n').flat_map(|line| line.trim_end_matches('\r').split('\r'));
    (1..).zip(lines)
}

/// White space, and the marks that editors and web pages leave unseen.
pub fn is_padding(character: char) -> bool {
    character.is_whitespace()
        || matches!(character, '\0' | '\u{1A}' | '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{FEFF}')
}

pub fn trim(text: &str) -> &str {
    text.trim_matches(is_padding)
}

/// The start of some text, safe to show in one line of a terminal.
pub fn excerpt(text: &str) -> Cow<'_, str> {
    const LONGEST: usize = 40;
    if text.len() <= LONGEST && !text.contains(char::is_control) {
        return text.into();
    }
    let shown = text.chars().take(LONGEST).map(|character| if character.is_control() { ' ' } else { character });
    shown.chain(text.chars().nth(LONGEST).map(|_| '…')).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_usual_encoding_reads_the_same() {
        let text = "Zoë wins\r\n";
        let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect::<Vec<u8>>();
        let marked = format!("\u{FEFF}{text}");
        let files = [
            text.as_bytes().to_vec(),
            marked.as_bytes().to_vec(),
            b"Zo\xEB wins\r\n".to_vec(),
            utf16(&marked, u16::to_le_bytes),
            utf16(&marked, u16::to_be_bytes),
            utf16(text, u16::to_le_bytes),
            utf16(text, u16::to_be_bytes),
        ];
        for bytes in files {
            assert_eq!(decode(bytes).unwrap(), text);
        }
    }

    #[test]
    fn every_line_ending_counts_once() {
        let read: Vec<_> = lines("a\r\nb\rc\n\nd\r\r\ne").collect();
        assert_eq!(read, [(1, "a"), (2, "b"), (3, "c"), (4, ""), (5, "d"), (6, "e")]);
    }

    #[test]
    fn what_is_not_text_is_named() {
        for (bytes, kind) in
            [(&b"%PDF-1.7"[..], "a PDF"), (b"\n<!DOCTYPE html>", "web page"), (b"\0\0\x01abc", "binary")]
        {
            assert!(decode(bytes.to_vec()).unwrap_err().to_string().contains(kind));
        }
    }
}
