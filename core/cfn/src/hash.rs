//! Hash tables for the lookups that synth makes for every resource.
//!
//! Their keys are short, and come from the user's own app. So they do without the standard hasher's defence against
//! keys that an attacker has chosen, which costs more than the rest of such a lookup.

use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};

pub type QuickMap<K, V> = HashMap<K, V, BuildHasherDefault<QuickHasher>>;

#[derive(Default)]
pub struct QuickHasher(u64);

impl Hasher for QuickHasher {
    #[inline]
    fn finish(&self) -> u64 {
        self.0
    }

    fn write(&mut self, mut bytes: &[u8]) {
        let Some(last) = bytes.last_chunk() else {
            return self.write_u64(bytes.iter().fold(1, |word, &byte| word << 8 | u64::from(byte)));
        };
        self.0 ^= bytes.len() as u64;
        while let Some((word, rest @ [_, ..])) = bytes.split_first_chunk() {
            self.write_u64(u64::from_le_bytes(*word));
            bytes = rest;
        }
        self.write_u64(u64::from_le_bytes(*last));
    }

    #[inline]
    fn write_u8(&mut self, byte: u8) {
        self.write_u64(byte.into());
    }

    #[inline]
    fn write_usize(&mut self, word: usize) {
        self.write_u64(word as u64);
    }

    /// Both halves of the product count, so that every bit of the word reaches every bit of the hash.
    #[inline]
    fn write_u64(&mut self, word: u64) {
        const GOLDEN_RATIO: u64 = 0x9E37_79B9_7F4A_7C15;
        let product = u128::from((self.0 ^ word).wrapping_add(GOLDEN_RATIO)) * u128::from(GOLDEN_RATIO);
        self.0 = product as u64 ^ (product >> 64) as u64;
    }
}

#[test]
fn numbered_names_spread_over_a_table() {
    use std::hash::BuildHasher;
    let hash = |number| BuildHasherDefault::<QuickHasher>::new().hash_one(format!("Queue{number}"));
    let mut buckets = [0; 256];
    (0..25_600).for_each(|number| buckets[hash(number) as usize % 256] += 1);
    assert!(buckets.iter().all(|count| (50..150).contains(count)), "{buckets:?}");
}
