//! A hash table of the words of one length, looked up by their letters in any order.

use std::ops::Range;

use super::bloom_filter::BloomFilter;
use super::{AnagramKey, Extensions, PackedWord};
use crate::engine::code::{self, CodeSet, TileCode};
use crate::tiles::MAX_BLANKS;

const FILTER_BITS_PER_WORD: usize = 16;
const BLANK_FILTER_BITS_PER_LETTER: usize = 8;
/// A bucket with more entries than this is searched by binary search. Buckets can be large because all the anagrams of
/// a word share one.
const MAX_LINEAR_SCAN: usize = 16;

/// The letters that up to three blanks stand for, in ascending order. A zero means that the blank is absent.
pub type BlankLetters = [TileCode; MAX_BLANKS];

pub struct WordTable {
    /// The words, sorted by key and then by packed letters.
    entries: Vec<(AnagramKey, PackedWord)>,
    /// The extensions of each word, in the same order as `entries`.
    pub(super) extensions: Vec<Extensions>,
    /// The index of the first entry in each bucket, followed by the number of entries.
    buckets: Vec<u32>,
    /// Shifting a key right by this many bits gives its bucket.
    shift: u32,
    /// Contains the key of every word.
    filter: BloomFilter,
    /// Contains the key of every word with any one letter removed, for look-ups with a blank.
    blank_filter: BloomFilter,
    last_letter: TileCode,
}

impl WordTable {
    /// Builds the table from words of `length` letters and the extensions known for each.
    pub fn new(length: usize, last_letter: TileCode, words: Vec<(PackedWord, Extensions)>) -> Self {
        let mut keyed: Vec<_> = words
            .into_iter()
            .map(|(word, extensions)| ((AnagramKey::of_all(word.letters(length)), word), extensions))
            .collect();
        keyed.sort_unstable_by_key(|&((key, word), _)| (key, word.packed()));
        let (entries, extensions): (Vec<(AnagramKey, PackedWord)>, _) = keyed.into_iter().unzip();

        let bucket_count = entries.len().next_power_of_two().max(2);
        let shift = u64::BITS - bucket_count.ilog2();
        let mut buckets = vec![0; bucket_count + 1];
        let mut filter = BloomFilter::with_bits(entries.len() * FILTER_BITS_PER_WORD);
        let mut blank_filter = BloomFilter::with_bits(entries.len() * length * BLANK_FILTER_BITS_PER_LETTER);
        for &(key, word) in &entries {
            buckets[(key.0 >> shift) as usize + 1] += 1;
            filter.insert(key);
            word.letters(length).iter().for_each(|&letter| blank_filter.insert(key - AnagramKey::of(letter)));
        }
        for bucket in 1..buckets.len() {
            buckets[bucket] += buckets[bucket - 1];
        }
        Self { entries, extensions, buckets, shift, filter, blank_filter, last_letter }
    }

    pub fn len(&self) -> usize {
        self.entries.len()
    }

    pub fn word(&self, position: usize) -> PackedWord {
        self.entries[position].1
    }

    /// Returns the position in the table of the word with this key and these packed letters.
    pub fn find(&self, key: AnagramKey, packed: u128) -> Option<usize> {
        if !self.filter.may_contain(key) {
            return None;
        }
        self.candidates(key, packed).find(|&position| self.entries[position].1.packed() == packed)
    }

    /// Returns a short range of positions that includes the word, if the table has it.
    fn candidates(&self, key: AnagramKey, packed: u128) -> Range<usize> {
        let bucket = self.bucket(key);
        if bucket.len() <= MAX_LINEAR_SCAN {
            return bucket;
        }
        let position = self.lower_bound(bucket.clone(), key, packed);
        position..bucket.end.min(position + 1)
    }

    /// Returns the first position in the bucket whose entry does not sort before this key and these packed letters.
    #[cold]
    fn lower_bound(&self, bucket: Range<usize>, key: AnagramKey, packed: u128) -> usize {
        bucket.start + self.entries[bucket].partition_point(|(found, word)| (*found, word.packed()) < (key, packed))
    }

    /// Returns whether the letters of `key` and `blanks` blanks might spell a word. Only a false result is certain.
    pub fn may_spell(&self, key: AnagramKey, blanks: u8) -> bool {
        match blanks {
            0 => self.filter.may_contain(key),
            1 => self.blank_filter.may_contain(key),
            _ => true,
        }
    }

    /// Calls `visit` with every word that uses exactly the letters of `key` and `blanks` blanks, and with the letters
    /// that the blanks stand for.
    #[inline]
    pub fn anagrams(&self, key: AnagramKey, blanks: u8, mut visit: impl FnMut(&PackedWord, BlankLetters)) {
        if blanks == 0 {
            return self.exact_anagrams(key, |word| visit(word, [0; _]));
        }
        // Code 0 stands for a blank that is absent, and its key is zero.
        for first in if blanks == 3 { 1..self.last_letter + 1 } else { 0..1 } {
            let key = key + AnagramKey::of(first);
            let seconds = if blanks == 1 { 1 } else { self.completions(&self.blank_filter, key, first) };
            for second in code::bits(seconds).map(|second| second as TileCode) {
                let key = key + AnagramKey::of(second);
                for third in code::bits(self.completions(&self.filter, key, second)).map(|third| third as TileCode) {
                    self.exact_anagrams(key + AnagramKey::of(third), |word| visit(word, [first, second, third]));
                }
            }
        }
    }

    /// Returns the letters from `first` on that give a key that passes the filter when they are added to `key`.
    fn completions(&self, filter: &BloomFilter, key: AnagramKey, first: TileCode) -> CodeSet {
        (first.max(1)..self.last_letter + 1)
            .fold(0, |set, letter| set | CodeSet::from(filter.may_contain(key + AnagramKey::of(letter))) << letter)
    }

    #[inline]
    fn exact_anagrams(&self, key: AnagramKey, mut visit: impl FnMut(&PackedWord)) {
        let mut bucket = self.bucket(key);
        if bucket.len() > MAX_LINEAR_SCAN {
            bucket = self.lower_bound(bucket.clone(), key, 0)..self.lower_bound(bucket, key, u128::MAX);
        }
        for (found, word) in &self.entries[bucket] {
            if *found == key {
                visit(word);
            }
        }
    }

    fn bucket(&self, key: AnagramKey) -> Range<usize> {
        let bucket = (key.0 >> self.shift) as usize;
        self.buckets[bucket] as usize..self.buckets[bucket + 1] as usize
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::index::Vocabulary;

    fn permutations(letters: &[TileCode]) -> Vec<Vec<TileCode>> {
        let starting_with = |&first: &TileCode| {
            let others: Vec<TileCode> = letters.iter().copied().filter(|&letter| letter != first).collect();
            permutations(&others).into_iter().map(move |rest| [vec![first], rest].concat())
        };
        if letters.is_empty() { vec![Vec::new()] } else { letters.iter().flat_map(starting_with).collect() }
    }

    #[test]
    fn a_word_is_found_among_its_anagrams_without_scanning_them() {
        let sets = [[1, 2, 3, 4, 5, 6], [1, 2, 3, 4, 5, 7]];
        let words: Vec<PackedWord> = sets
            .iter()
            .flat_map(|set| permutations(set))
            .map(|letters| PackedWord::new(&letters, Vocabulary::Whole))
            .collect();
        let table = WordTable::new(6, 7, words.iter().step_by(2).map(|&word| (word, Extensions::default())).collect());
        for (index, word) in words.iter().enumerate() {
            let (key, packed) = (AnagramKey::of_all(word.letters(6)), word.packed());
            let found = table.find(key, packed).map(|position| table.word(position).packed());
            assert_eq!(found, (index % 2 == 0).then_some(packed));
            assert!(table.candidates(key, packed).len() <= MAX_LINEAR_SCAN);
        }
        let mut anagrams = 0;
        table.anagrams(AnagramKey::of_all(&sets[0]), 0, |_, _| anagrams += 1);
        assert_eq!(anagrams, 360);
    }
}
