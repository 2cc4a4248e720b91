//! Saves a built word index to a file and reads it back.
//!
//! For each word length, the file holds a count and then each word with its extensions. It ends with a checksum. It
//! does not record which words are polite or common. That is worked out on loading, so that a file written by an older
//! release cannot make the computer play a word that this release treats as impolite.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

use super::{Extensions, PackedWord, Vocabulary, WordIndex, WordTable};
use crate::engine::Engine;
use crate::engine::code::{Alphabet, CodeSet};
use crate::lexicon::{Lexicon, ListId};
use crate::rules::BOARD_SIZE;

/// The version of the file format, which is part of the file name. Increase it whenever the format changes.
const FORMAT_VERSION: u32 = 2;

impl Engine {
    /// Deletes the cached index of every word list that is not in `installed`. If a running game still needs a deleted
    /// index, it is built again.
    pub fn prune_cache(cache_dir: &Path, installed: &[ListId]) {
        for entry in fs::read_dir(cache_dir).into_iter().flatten().flatten() {
            let is_unused =
                entry.file_name().to_str().and_then(list_of_file).is_some_and(|id| !installed.contains(&id));
            if is_unused && let Err(error) = fs::remove_file(entry.path()) {
                tracing::debug!(%error, path = %entry.path().display(), "an unused index could not be deleted");
            }
        }
    }
}

/// Returns the id of the word list that a cache file belongs to, whatever the file's format version.
fn list_of_file(name: &str) -> Option<ListId> {
    let (_version, id) = name.strip_prefix("engine-")?.strip_suffix(".bin")?.split_once('-')?;
    id.parse().ok()
}

impl WordIndex {
    /// Reads the index from `folder`, or builds it and tries to save it there.
    pub fn cached(words: &Lexicon, folder: &Path) -> Self {
        let name = format!("engine-{FORMAT_VERSION}-{}.bin", words.id());
        let path = folder.join(&name);
        fs::read(&path).ok().and_then(|bytes| Self::decode(&bytes, &name, words)).unwrap_or_else(|| {
            let index = Self::build(words);
            if let Err(error) = replace_file(folder, &path, &index.encode(&name)) {
                tracing::warn!(%error, path = %path.display(), "the engine's index could not be cached");
            }
            index
        })
    }

    fn encode(&self, name: &str) -> Vec<u8> {
        let mut bytes = Vec::new();
        for (length, table) in self.tables.iter().enumerate() {
            bytes.extend((table.len() as u32).to_le_bytes());
            for (position, extensions) in table.extensions.iter().enumerate() {
                bytes.extend(table.word(position).letters(length));
                bytes.extend(extensions.before.to_le_bytes());
                bytes.extend(extensions.after.to_le_bytes());
                bytes.extend(extensions.affix_lengths);
            }
        }
        bytes.extend(checksum(name, &bytes));
        bytes
    }

    /// Parses a cache file. Returns `None` if the file is damaged or was written under another name.
    fn decode(bytes: &[u8], name: &str, words: &Lexicon) -> Option<Self> {
        let (mut rest, recorded) = bytes.split_last_chunk()?;
        if checksum(name, rest) != *recorded {
            return None;
        }
        let (alphabet, mut text) = (Alphabet::of(words.tile_set()), String::new());
        let tables = (0..=BOARD_SIZE).map(|length| {
            let count = u32::from_le_bytes(take(&mut rest)?);
            let entries = (0..count).map(|_| {
                let letters = rest.split_off(..length)?;
                text.clear();
                text.extend(letters.iter().map(|&letter| alphabet.decode(letter).text()));
                let word = PackedWord::new(letters, Vocabulary::narrowest_with(&text, length, words));
                let (before, after) =
                    (CodeSet::from_le_bytes(take(&mut rest)?), CodeSet::from_le_bytes(take(&mut rest)?));
                Some((word, Extensions { before, after, affix_lengths: take(&mut rest)? }))
            });
            Some(WordTable::new(length, alphabet.last_letter(), entries.collect::<Option<_>>()?))
        });
        Some(Self { alphabet, tables: tables.collect::<Option<_>>()? })
    }
}

/// Removes the first `COUNT` bytes from `bytes` and returns them.
fn take<const COUNT: usize>(bytes: &mut &[u8]) -> Option<[u8; COUNT]> {
    bytes.split_off(..COUNT)?.try_into().ok()
}

/// Returns a checksum of the file's name and contents. Including the name stops another dictionary's file from being
/// accepted as this one's.
fn checksum(name: &str, bytes: &[u8]) -> [u8; 4] {
    let mut hasher = crc32fast::Hasher::new();
    hasher.update(name.as_bytes());
    hasher.update(bytes);
    hasher.finalize().to_le_bytes()
}

/// Replaces a file atomically, so that another process never reads a partly written one.
fn replace_file(folder: &Path, path: &Path, bytes: &[u8]) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    let mut file = tempfile::NamedTempFile::new_in(folder)?;
    file.write_all(bytes)?;
    file.persist(path)?;
    Ok(())
}
