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
        for_each_word(words, |letters| by_length[letters.len()].push((Word::new(letters), Growth::default())));
        let tables = by_length.into_iter().enumerate().map(|(length, words)| WordTable::new(length, words));
        let mut index = Self { tables: tables.collect() };
        // In alphabetical order, neighbours hold mostly the same words, which are then in the processor's cache.
        for_each_word(words, |letters| index.note_words_within(letters));
        index
    }

    fn note_words_within(&mut self, letters: &[Code]) {
        let (length, packed) = (letters.len(), pack(letters));
        for start in 0..length {
            let mut key = Key::of(letters[start]);
            for end in start + SHORTEST_WORD..=length {
                key = key + Key::of(letters[end - 1]);
                let table = &mut self.tables[end - start];
                if let Some(place) = table.find(key, packed >> (8 * start) & first_bytes(end - start)) {
                    table.growth[place].allow(&letters[..start], &letters[end..]);
                }
            }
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

/// Visits the words that fit on a board, in alphabetical order.
fn for_each_word(words: &Lexicon, mut visit: impl FnMut(&[Code])) {
    let (mut stream, mut letters) = (words.set().stream(), Vec::new());
    while let Some(text) = stream.next() {
        if (SHORTEST_WORD..=BOARD_SIZE).contains(&text.len()) && text.iter().all(u8::is_ascii_uppercase) {
            letters.clear();
            letters.extend(text.iter().map(|letter| letter - b'A' + 1));
            visit(&letters);
        }
    }
}

fn pack(letters: &[Code]) -> u128 {
    letters.iter().rev().fold(0, |packed, &letter| packed << 8 | u128::from(letter))
}
