//! A dictionary arranged for the generator: words by length and by their letters in any order.
//!
//! It shares nothing with the `fst` that the rules ask, so each checks the other.

mod cache;
mod growth;
mod sieve;
mod table;
mod word;

use fst::Streamer;
pub use growth::{Growth, counts_after};
pub use table::{BlankLetters, WordTable};
pub use word::{Key, Vocabulary, Word, first_bytes};

use super::code::{self, Code, CodeSet};
use crate::lexicon::Lexicon;
use crate::rules::BOARD_SIZE;

const SHORTEST_WORD: usize = 2;

pub struct WordIndex {
    /// One for each length from 0 to 15.
    tables: Vec<WordTable>,
}

impl WordIndex {
    pub fn build(words: &Lexicon) -> Self {
        let mut by_length = vec![Vec::new(); BOARD_SIZE + 1];
        let mut stream = words.set().stream();
        while let Some(text) = stream.next() {
            if (SHORTEST_WORD..=BOARD_SIZE).contains(&text.len()) && text.iter().all(u8::is_ascii_uppercase) {
                let letters: Vec<Code> = text.iter().map(|letter| letter - b'A' + 1).collect();
                by_length[text.len()].push((Word::new(&letters), Growth::default()));
            }
        }
        let tables = by_length.into_iter().enumerate().map(|(length, words)| WordTable::new(length, words));
        let mut index = Self { tables: tables.collect() };
        // One table at a time is searched, so that it stays in the processor's cache however long the list is.
        for inner in SHORTEST_WORD..=BOARD_SIZE {
            for length in inner..=BOARD_SIZE {
                for place in 0..index.tables[length].len() {
                    index.note_words_within(index.tables[length].word(place), length, inner);
                }
            }
        }
        index
    }

    fn note_words_within(&mut self, word: Word, length: usize, inner: usize) {
        let (letters, table) = (word.letters(length), &mut self.tables[inner]);
        let mut key = Key::of_all(&letters[..inner - 1]);
        for (start, end) in (inner..=length).enumerate() {
            key = key + Key::of(letters[end - 1]);
            if let Some(place) = table.find(key, word.packed() >> (8 * start) & first_bytes(inner)) {
                table.growth[place].allow(&letters[..start], &letters[end..]);
            }
            key = key - Key::of(letters[start]);
        }
    }

    pub fn of_length(&self, length: usize) -> &WordTable {
        &self.tables[length]
    }

    pub fn growth(&self, letters: &[Code]) -> Growth {
        let table = &self.tables[letters.len()];
        table.find(Key::of_all(letters), pack(letters)).map_or(Growth::UNKNOWN, |place| table.growth[place])
    }

    /// Those of the `candidates` that make a word when put at `gap`, where `letters` has a zero.
    pub fn fillers(&self, letters: &[Code], gap: usize, candidates: CodeSet, vocabulary: Vocabulary) -> CodeSet {
        let (table, key, packed) = (&self.tables[letters.len()], Key::of_all(letters), pack(letters));
        let fills = |&letter: &usize| {
            let found = table.find(key + Key::of(letter as Code), packed | (letter as u128) << (8 * gap));
            found.is_some_and(|place| table.word(place).is_in(vocabulary))
        };
        code::bits(candidates).filter(fills).fold(0, |set, letter| set | 1 << letter)
    }
}

fn pack(letters: &[Code]) -> u128 {
    letters.iter().rev().fold(0, |packed, &letter| packed << 8 | u128::from(letter))
}
