//! The binary format in which a word list is stored, both in the dictionary folder and in the database.
//!
//! The format is a header, then the `fst` set, then the definitions. The header holds the magic bytes, the format
//! version, the id, the number of words and the size of the set. The id is a hash of the set and the definitions, so it
//! also serves as their checksum.
//!
//! An English list has version 1. Any other has version 2, whose header ends with the tile set's code. The id covers that
//! code too.

use std::fmt;
use std::str::FromStr;

use sha2::{Digest, Sha256};

use super::Lexicon;
use crate::tiles::TileSet;

const MAGIC: &[u8; 15] = b"Sevenrack words";
const ENGLISH_VERSION: u8 = 1;
const VERSION_WITH_TILE_SET: u8 = 2;
/// The code is padded with zeros to this size.
const CODE_SIZE: usize = 8;

/// Identifies a word list by its content. Written as 32 hexadecimal digits.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ListId(u128);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a word list's id is 32 hexadecimal digits")]
pub struct BadListId;

fn code_field(tile_set: TileSet) -> Vec<u8> {
    let size = if tile_set.is_english() { 0 } else { CODE_SIZE };
    tile_set.code().bytes().chain(std::iter::repeat(0)).take(size).collect()
}

impl ListId {
    pub(super) fn of(tile_set: TileSet, set: &[u8], definitions: &str) -> Self {
        let size = (set.len() as u64).to_le_bytes();
        let hash = Sha256::new()
            .chain_update(code_field(tile_set))
            .chain_update(size)
            .chain_update(set)
            .chain_update(definitions)
            .finalize();
        Self(u128::from_be_bytes(std::array::from_fn(|index| hash[index])))
    }
}

impl FromStr for ListId {
    type Err = BadListId;

    fn from_str(text: &str) -> Result<Self, BadListId> {
        let is_hexadecimal = text.len() == 32 && text.bytes().all(|byte| byte.is_ascii_hexdigit());
        u128::from_str_radix(text, 16).ok().filter(|_| is_hexadecimal).map(Self).ok_or(BadListId)
    }
}

impl fmt::Display for ListId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:032x}", self.0)
    }
}

impl fmt::Debug for ListId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

serde_plain::derive_serialize_from_display!(ListId);
serde_plain::derive_deserialize_from_fromstr!(ListId, "a word list's id");

/// Why bytes cannot be decoded by [`Lexicon::from_bytes`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FormatError {
    #[error("it is not a stored word list")]
    NotAWordList,
    #[error("it is stored in format {0}, which this version of Sevenrack cannot read")]
    UnsupportedVersion(u8),
    #[error("it has tiles that this version of Sevenrack does not know")]
    UnknownTileSet,
    #[error("it is damaged")]
    Corrupt,
}

pub(super) struct Header {
    pub id: ListId,
    pub words: usize,
    pub tile_set: TileSet,
    set_size: usize,
}

impl Header {
    const ENGLISH_SIZE: usize = MAGIC.len() + 1 + 16 + 8 + 8;
    pub const LARGEST_SIZE: usize = Self::ENGLISH_SIZE + CODE_SIZE;

    pub fn read(bytes: &[u8]) -> Result<Self, FormatError> {
        let (version, fields) =
            bytes.strip_prefix(MAGIC).and_then(<[u8]>::split_first).ok_or(FormatError::NotAWordList)?;
        let tile_set = match *version {
            ENGLISH_VERSION => TileSet::ENGLISH,
            VERSION_WITH_TILE_SET => {
                let code = bytes.get(Self::ENGLISH_SIZE..Self::LARGEST_SIZE).ok_or(FormatError::Corrupt)?;
                TileSet::all().find(|&tile_set| code_field(tile_set) == code).ok_or(FormatError::UnknownTileSet)?
            }
            later => return Err(FormatError::UnsupportedVersion(later)),
        };
        Self::from_fields(fields, tile_set).ok_or(FormatError::Corrupt)
    }

    fn from_fields(fields: &[u8], tile_set: TileSet) -> Option<Self> {
        let (id, fields) = fields.split_first_chunk()?;
        let (words, fields) = fields.split_first_chunk()?;
        let number = |bytes: &[u8; 8]| usize::try_from(u64::from_be_bytes(*bytes)).ok();
        Some(Self {
            id: ListId(u128::from_be_bytes(*id)),
            words: number(words)?,
            tile_set,
            set_size: number(fields.first_chunk()?)?,
        })
    }
}

impl Lexicon {
    pub fn to_bytes(&self) -> Vec<u8> {
        let set = self.list.set.as_fst().as_bytes();
        let [words, set_size] = [self.len(), set.len()].map(|number| (number as u64).to_be_bytes());
        let version = if self.tile_set().is_english() { ENGLISH_VERSION } else { VERSION_WITH_TILE_SET };
        let (id, code) = (self.id().0.to_be_bytes(), code_field(self.tile_set()));
        [MAGIC, &[version][..], &id, &words, &set_size, &code, set, self.list.definitions.as_bytes()].concat()
    }

    pub fn from_bytes(mut bytes: Vec<u8>) -> Result<Self, FormatError> {
        let header = Header::read(&bytes)?;
        let header_size = Header::ENGLISH_SIZE + code_field(header.tile_set).len();
        let set = bytes[header_size..].get(..header.set_size).ok_or(FormatError::Corrupt)?.to_vec();
        bytes.drain(..header_size + set.len());
        let definitions = String::from_utf8(bytes).map_err(|_| FormatError::Corrupt)?;
        // `fst` does not validate its input, so the checksum is verified before the set is opened.
        if ListId::of(header.tile_set, &set, &definitions) != header.id {
            return Err(FormatError::Corrupt);
        }
        let set = fst::Set::new(set).ok().filter(|set| set.len() == header.words).ok_or(FormatError::Corrupt)?;
        let words = Self::new(header.tile_set, set, definitions);
        words.list.id.get_or_init(|| header.id);
        Ok(words)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lexicon::ParsedList;

    fn list(text: &str) -> Lexicon {
        ParsedList::from_text(text, TileSet::ENGLISH, |_| {}).unwrap().lexicon
    }

    #[test]
    fn a_stored_list_loads_with_its_definitions() {
        let stored = list("AA\tlava\nAB\nCAFE\ta café\nZA\tpizza");
        let loaded = Lexicon::from_bytes(stored.to_bytes()).unwrap();
        assert_eq!((loaded.id(), loaded.len()), (stored.id(), 4));
        let definitions = ["A", "AA", "AB", "CAFE", "ZA", "ZZZ"].map(|word| loaded.definition(word));
        assert_eq!(definitions, [None, Some("lava"), None, Some("a café"), Some("pizza"), None]);
    }

    #[test]
    fn the_id_depends_only_on_the_content() {
        let id = list("AA\nAB").id();
        assert_eq!(id, Lexicon::from_words(["AB", "AA"]).id());
        assert_ne!(id, list("AA\nAD").id());
        assert_ne!(id, list("AA\tlava\nAB").id());
        assert_eq!(id.to_string().parse(), Ok(id));
        assert_eq!("12ab".parse::<ListId>(), Err(BadListId));
    }

    #[test]
    fn any_changed_or_missing_byte_is_noticed() {
        let french = Lexicon::of_tile_set("fr".parse().unwrap(), ["AA", "AH"]);
        for bytes in [list("AA\tlava\nAB\nZA").to_bytes(), french.to_bytes()] {
            for index in 0..bytes.len() {
                let mut changed = bytes.clone();
                changed[index] ^= 0x10;
                assert!(Lexicon::from_bytes(changed).is_err(), "byte {index} changed");
                assert!(Lexicon::from_bytes(bytes[..index].to_vec()).is_err(), "cut at {index}");
            }
        }
    }

    #[test]
    fn the_same_words_with_other_tiles_are_another_list() {
        let lists: Vec<_> = TileSet::all().map(|tile_set| Lexicon::of_tile_set(tile_set, ["AS", "SA"])).collect();
        for (index, list) in lists.iter().enumerate() {
            assert!(lists[..index].iter().all(|other| other.id() != list.id()));
            assert_eq!(Lexicon::from_bytes(list.to_bytes()).unwrap().tile_set(), list.tile_set());
        }
    }
}
