//! The words of one length, found by their letters in any order.

use std::ops::Range;

use super::sieve::Sieve;
use super::{Growth, Key, Word};
use crate::engine::code::{self, ALL_LETTERS, BLANK, Code, CodeSet};

const SIEVE_BITS_PER_WORD: usize = 16;
const BLANK_SIEVE_BITS_PER_LETTER: usize = 8;

/// The letters that up to two blanks stand for, in rising order. Zero is a blank that is not there.
pub type BlankLetters = [Code; 2];

pub struct WordTable {
    /// Sorted by key.
    entries: Vec<(Key, Word)>,
    /// One for each entry.
    pub(super) growth: Vec<Growth>,
    /// Where the entries start, for each value of a key's top bits.
    buckets: Vec<u32>,
    shift: u32,
    sieve: Sieve,
    /// Holds each word's key less any one of its letters.
    blank_sieve: Sieve,
}

impl WordTable {
    /// Takes words of `length` letters, each with what is known of its growth.
    pub fn new(length: usize, words: Vec<(Word, Growth)>) -> Self {
        let mut keyed: Vec<_> =
            words.into_iter().map(|(word, growth)| ((Key::of_all(word.letters(length)), word), growth)).collect();
        keyed.sort_unstable_by_key(|&((key, word), _)| (key, word.packed()));
        let (entries, growth): (Vec<(Key, Word)>, _) = keyed.into_iter().unzip();

        let bucket_count = entries.len().next_power_of_two().max(2);
        let shift = u64::BITS - bucket_count.ilog2();
        let mut buckets = vec![0; bucket_count + 1];
        let mut sieve = Sieve::with_bits(entries.len() * SIEVE_BITS_PER_WORD);
        let mut blank_sieve = Sieve::with_bits(entries.len() * length * BLANK_SIEVE_BITS_PER_LETTER);
        for &(key, word) in &entries {
            buckets[(key.0 >> shift) as usize + 1] += 1;
            sieve.insert(key);
            word.letters(length).iter().for_each(|&letter| blank_sieve.insert(key - Key::of(letter)));
        }
        for bucket in 1..buckets.len() {
            buckets[bucket] += buckets[bucket - 1];
        }
        Self { entries, growth, buckets, shift, sieve, blank_sieve }
    }

    pub fn len(&self) -> usize {
        self.entries.len()
    }

    pub fn word(&self, place: usize) -> Word {
        self.entries[place].1
    }

    /// Where the word with this key and these packed letters is.
    pub fn find(&self, key: Key, packed: u128) -> Option<usize> {
        if !self.sieve.may_hold(key) {
            return None;
        }
        self.bucket(key).find(|&place| self.entries[place].1.packed() == packed)
    }

    /// False only if the letters and blanks spell nothing.
    pub fn may_spell(&self, key: Key, blanks: u8) -> bool {
        match blanks {
            0 => self.sieve.may_hold(key),
            1 => self.blank_sieve.may_hold(key),
            _ => true,
        }
    }

    /// Visits every word that the letters spell together with so many blanks.
    #[inline]
    pub fn anagrams(&self, key: Key, blanks: u8, mut visit: impl FnMut(&Word, BlankLetters)) {
        if blanks == 0 {
            return self.exact_anagrams(key, |word| visit(word, [0, 0]));
        }
        let firsts = if blanks == 1 { 1 } else { completions(&self.blank_sieve, key, 1) };
        for first in code::bits(firsts).map(|first| first as Code) {
            let key = key + Key::of(first);
            for second in code::bits(completions(&self.sieve, key, first.max(1))).map(|second| second as Code) {
                self.exact_anagrams(key + Key::of(second), |word| visit(word, [first, second]));
            }
        }
    }

    #[inline]
    fn exact_anagrams(&self, key: Key, mut visit: impl FnMut(&Word)) {
        for (found, word) in &self.entries[self.bucket(key)] {
            if *found == key {
                visit(word);
            }
        }
    }

    fn bucket(&self, key: Key) -> Range<usize> {
        let bucket = (key.0 >> self.shift) as usize;
        self.buckets[bucket] as usize..self.buckets[bucket + 1] as usize
    }
}

/// The letters from `first` on that the sieve lets through when added to `key`.
fn completions(sieve: &Sieve, key: Key, first: Code) -> CodeSet {
    (first..BLANK).fold(0, |set, letter| set | CodeSet::from(sieve.may_hold(key + Key::of(letter))) << letter)
        & ALL_LETTERS
}
