//! A blocked Bloom filter of anagram keys, which answers a query with one memory read.

use super::AnagramKey;

/// A set of keys that can give false positives but never false negatives. Nearly every set of letters that the
/// generator tries spells no word, and the filter is small enough to reject those from the processor's cache.
pub struct BloomFilter {
    blocks: Vec<u64>,
    /// Shifting a key right by this many bits gives the index of its block.
    shift: u32,
}

impl BloomFilter {
    pub fn with_bits(bits: usize) -> Self {
        let blocks = (bits / 64).next_power_of_two().max(2);
        Self { blocks: vec![0; blocks], shift: u64::BITS - blocks.ilog2() }
    }

    pub fn insert(&mut self, key: AnagramKey) {
        self.blocks[(key.0 >> self.shift) as usize] |= Self::bit_mask(key);
    }

    pub fn may_contain(&self, key: AnagramKey) -> bool {
        Self::bit_mask(key) & !self.blocks[(key.0 >> self.shift) as usize] == 0
    }

    /// Returns the bits, usually two, that a key sets within its block.
    fn bit_mask(key: AnagramKey) -> u64 {
        1 << (key.0 % 64) | 1 << (key.0 / 64 % 64)
    }
}
