//! Keeps a built index in a file.
//!
//! The file holds, for each length, a count and then each word with its growth; a checksum ends it. Which words are
//! polite or common is not in it, so that a file from an older program cannot make the computer rude.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

use super::{Growth, Word, WordIndex, WordTable};
use crate::engine::Engine;
use crate::lexicon::{Lexicon, ListId};
use crate::rules::BOARD_SIZE;

/// Part of the file's name. Raise it with any change to what is written.
const FORMAT_VERSION: u32 = 1;

impl Engine {
    /// Deletes the cached indexes of all lists but those in `installed`. If a running game still needs one that was
    /// deleted, it is built again.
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

/// The list whose index has this file name, in any version of the format.
fn list_of_file(name: &str) -> Option<ListId> {
    let (_version, id) = name.strip_prefix("engine-")?.strip_suffix(".bin")?.split_once('-')?;
    id.parse().ok()
}

impl WordIndex {
    /// Reads the index from `folder`, or builds it and tries to leave it there.
    pub fn cached(words: &Lexicon, folder: &Path) -> Self {
        let name = format!("engine-{FORMAT_VERSION}-{}.bin", words.id());
        let path = folder.join(&name);
        fs::read(&path).ok().and_then(|bytes| Self::decode(&bytes, &name)).unwrap_or_else(|| {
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
            for (place, growth) in table.growth.iter().enumerate() {
                bytes.extend(table.word(place).letters(length));
                bytes.extend(growth.before.to_le_bytes());
                bytes.extend(growth.after.to_le_bytes());
                bytes.extend(growth.room);
            }
        }
        bytes.extend(checksum(name, &bytes));
        bytes
    }

    fn decode(bytes: &[u8], name: &str) -> Option<Self> {
        let (mut rest, recorded) = bytes.split_last_chunk()?;
        if checksum(name, rest) != *recorded {
            return None;
        }
        let tables = (0..=BOARD_SIZE).map(|length| {
            let count = u32::from_le_bytes(take(&mut rest)?);
            let words = (0..count).map(|_| {
                let word = Word::new(rest.split_off(..length)?);
                let (before, after) = (u32::from_le_bytes(take(&mut rest)?), u32::from_le_bytes(take(&mut rest)?));
                Some((word, Growth { before, after, room: take(&mut rest)? }))
            });
            Some(WordTable::new(length, words.collect::<Option<_>>()?))
        });
        Some(Self { tables: tables.collect::<Option<_>>()? })
    }
}

fn take<const COUNT: usize>(bytes: &mut &[u8]) -> Option<[u8; COUNT]> {
    bytes.split_off(..COUNT)?.try_into().ok()
}

/// Covers the name too, so that another dictionary's file is not taken for this one's.
fn checksum(name: &str, bytes: &[u8]) -> [u8; 4] {
    let mut hasher = crc32fast::Hasher::new();
    hasher.update(name.as_bytes());
    hasher.update(bytes);
    hasher.finalize().to_le_bytes()
}

/// Another process sees the old file or the new one, never half of it.
fn replace_file(folder: &Path, path: &Path, bytes: &[u8]) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    let mut file = tempfile::NamedTempFile::new_in(folder)?;
    file.write_all(bytes)?;
    file.persist(path)?;
    Ok(())
}
