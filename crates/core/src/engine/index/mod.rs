//! The dictionary as the move generator uses it: words grouped by length and looked up by their letters in any order.
//!
//! - `word` has the packed form of a word and its anagram key, and `vocabulary` says which levels know it.
//! - `table` is the hash table of all the words of one length.
//! - `bloom_filter` rejects most failing look-ups before they reach a table.
//! - `extensions` records how each word can be extended into longer words.
//! - `cache` saves a built index to a file and reads it back.
//!
//! The rules look words up in the lexicon's `fst` and not in this index, so the two act as a check on each other.

mod bloom_filter;
mod cache;
mod extensions;
mod table;
mod vocabulary;
mod word;

pub use extensions::{Extensions, suffix_lengths};
pub use table::{BlankLetters, WordTable};
pub use vocabulary::Vocabulary;
pub use word::{AnagramKey, PackedWord, prefix_mask};

use super::code::{self, Alphabet, CodeSet, TileCode};
use crate::lexicon::Lexicon;
use crate::rules::BOARD_SIZE;
use crate::tiles::Tile;

const SHORTEST_WORD: usize = 2;

/// All the words of a dictionary that fit on the board, with their extensions.
pub struct WordIndex {
    pub alphabet: &'static Alphabet,
    /// One table for each word length from 0 to 15.
    tables: Vec<WordTable>,
}

impl WordIndex {
    pub fn build(words: &Lexicon) -> Self {
        let (alphabet, mut by_length) = (Alphabet::of(words.tile_set()), vec![Vec::new(); BOARD_SIZE + 1]);
        let mut codes = Vec::new();
        words.for_each_word(|word, letters| {
            codes.clear();
            codes.extend(letters.iter().map(|&letter| code::encode(Tile::Letter(letter))));
            by_length[codes.len()].push(PackedWord::new(&codes, Vocabulary::narrowest_with(word, codes.len(), words)));
        });
        let table = |(length, words): (usize, Vec<PackedWord>)| {
            WordTable::new(
                length,
                alphabet.last_letter(),
                words.into_iter().map(|word| (word, Extensions::default())).collect(),
            )
        };
        let mut index = Self { alphabet, tables: by_length.into_iter().enumerate().map(table).collect() };
        // The outer loop fixes the table that is searched, so that it stays in the processor's cache for long lists.
        for inner_length in SHORTEST_WORD..=BOARD_SIZE {
            for length in inner_length..=BOARD_SIZE {
                for position in 0..index.tables[length].len() {
                    index.record_extensions(index.tables[length].word(position), length, inner_length);
                }
            }
        }
        index
    }

    /// Records `word` as an extension of each word of `inner_length` letters that it contains.
    fn record_extensions(&mut self, word: PackedWord, length: usize, inner_length: usize) {
        let (letters, table) = (word.letters(length), &mut self.tables[inner_length]);
        let mut key = AnagramKey::of_all(&letters[..inner_length - 1]);
        for (start, end) in (inner_length..=length).enumerate() {
            key = key + AnagramKey::of(letters[end - 1]);
            if let Some(position) = table.find(key, word.packed() >> (8 * start) & prefix_mask(inner_length)) {
                table.extensions[position].add(&letters[..start], &letters[end..]);
            }
            key = key - AnagramKey::of(letters[start]);
        }
    }

    pub fn of_length(&self, length: usize) -> &WordTable {
        &self.tables[length]
    }

    pub fn contains(&self, letters: &[TileCode], vocabulary: Vocabulary) -> bool {
        let table = &self.tables[letters.len()];
        table.find(AnagramKey::of_all(letters), pack(letters)).is_some_and(|found| table.word(found).is_in(vocabulary))
    }

    /// Returns the extensions of the word that `letters` spell, or no restriction if they do not spell one.
    pub fn extensions(&self, letters: &[TileCode]) -> Extensions {
        let table = &self.tables[letters.len()];
        table
            .find(AnagramKey::of_all(letters), pack(letters))
            .map_or(Extensions::UNRESTRICTED, |position| table.extensions[position])
    }

    /// Returns the letters among `candidates` that complete a word of the vocabulary when put at index `gap`, where
    /// `letters` must have a zero.
    pub fn cross_check(
        &self,
        letters: &[TileCode],
        gap: usize,
        candidates: CodeSet,
        vocabulary: Vocabulary,
    ) -> CodeSet {
        let (table, key, packed) = (&self.tables[letters.len()], AnagramKey::of_all(letters), pack(letters));
        let fills = |&letter: &usize| {
            let found = table.find(key + AnagramKey::of(letter as TileCode), packed | (letter as u128) << (8 * gap));
            found.is_some_and(|position| table.word(position).is_in(vocabulary))
        };
        code::bits(candidates & ((2 << self.alphabet.last_letter()) - 1))
            .filter(fills)
            .fold(0, |set, letter| set | 1 << letter)
    }
}

/// Packs letters in the same way as [`PackedWord::packed`].
fn pack(letters: &[TileCode]) -> u128 {
    letters.iter().rev().fold(0, |packed, &letter| packed << 8 | u128::from(letter))
}
