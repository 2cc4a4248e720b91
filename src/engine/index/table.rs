//! The words of one length, found by their letters in any order.

use std::ops::Range;

use super::sieve::Sieve;
use super::{Growth, Key, Word};
use crate::engine::code::{self, ALL_LETTERS, BLANK, Code, CodeSet};

const SIEVE_BITS_PER_WORD: usize = 16;
const BLANK_SIEVE_BITS_PER_LETTER: usize = 8;
/// A bucket with more entries than this is searched by halving. All the anagrams of a word share one bucket.
const LONGEST_SCAN: usize = 16;

/// The letters that up to two blanks stand for, in rising order. Zero is a blank that is not there.
pub type BlankLetters = [Code; 2];

pub struct WordTable {
    /// Sorted by key, and then by packed letters.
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
        self.candidates(key, packed).find(|&place| self.entries[place].1.packed() == packed)
    }

    /// The few places at which a word can be.
    fn candidates(&self, key: Key, packed: u128) -> Range<usize> {
        let bucket = self.bucket(key);
        if bucket.len() <= LONGEST_SCAN {
            return bucket;
        }
        let place = self.first_from(bucket.clone(), key, packed);
        place..bucket.end.min(place + 1)
    }

    /// The first place in the bucket whose entry does not sort before this key and these packed letters.
    #[cold]
    fn first_from(&self, bucket: Range<usize>, key: Key, packed: u128) -> usize {
        bucket.start + self.entries[bucket].partition_point(|(found, word)| (*found, word.packed()) < (key, packed))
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
        let mut bucket = self.bucket(key);
        if bucket.len() > LONGEST_SCAN {
            bucket = self.first_from(bucket.clone(), key, 0)..self.first_from(bucket, key, u128::MAX);
        }
        for (found, word) in &self.entries[bucket] {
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

#[cfg(test)]
mod tests {
    use super::*;

    fn orders(letters: &[Code]) -> Vec<Vec<Code>> {
        let starting_with = |&first: &Code| {
            let others: Vec<Code> = letters.iter().copied().filter(|&letter| letter != first).collect();
            orders(&others).into_iter().map(move |rest| [vec![first], rest].concat())
        };
        if letters.is_empty() { vec![Vec::new()] } else { letters.iter().flat_map(starting_with).collect() }
    }

    #[test]
    fn a_word_is_found_among_its_anagrams_without_scanning_them() {
        let sets = [[1, 2, 3, 4, 5, 6], [1, 2, 3, 4, 5, 7]];
        let words: Vec<Word> = sets.iter().flat_map(|set| orders(set)).map(|letters| Word::new(&letters)).collect();
        let table = WordTable::new(6, words.iter().step_by(2).map(|&word| (word, Growth::default())).collect());
        for (index, word) in words.iter().enumerate() {
            let (key, packed) = (Key::of_all(word.letters(6)), word.packed());
            let found = table.find(key, packed).map(|place| table.word(place).packed());
            assert_eq!(found, (index % 2 == 0).then_some(packed));
            assert!(table.candidates(key, packed).len() <= LONGEST_SCAN);
        }
        let mut anagrams = 0;
        table.anagrams(Key::of_all(&sets[0]), 0, |_, _| anagrams += 1);
        assert_eq!(anagrams, 360);
    }
}
