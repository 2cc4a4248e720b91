//! A Bloom filter that answers with one read of memory.

use super::Key;

/// Nearly every set of letters that the generator tries spells nothing. This says so from the processor's cache.
pub struct Sieve {
    blocks: Vec<u64>,
    shift: u32,
}

impl Sieve {
    pub fn with_bits(bits: usize) -> Self {
        let blocks = (bits / 64).next_power_of_two().max(2);
        Self { blocks: vec![0; blocks], shift: u64::BITS - blocks.ilog2() }
    }

    pub fn insert(&mut self, key: Key) {
        self.blocks[(key.0 >> self.shift) as usize] |= Self::marks(key);
    }

    pub fn may_hold(&self, key: Key) -> bool {
        Self::marks(key) & !self.blocks[(key.0 >> self.shift) as usize] == 0
    }

    fn marks(key: Key) -> u64 {
        1 << (key.0 % 64) | 1 << (key.0 / 64 % 64)
    }
}
