//! The one source of choices for generators: a seeded stream, or a fuzzer's bytes.
//!
//! Only the raw output of the ChaCha8 generator is taken from the `rand` crate, because its methods
//! for ranges and shuffles may change between releases. Everything here is integer arithmetic, so a
//! seed gives the same choices on any machine.

use arbitrary::Unstructured;
use rand::rngs::ChaCha8Rng;
use rand::{Rng, SeedableRng};
use sha2::{Digest, Sha256};

pub(crate) trait Entropy {
    /// A number in `0..bound`, or 0 if that is empty.
    fn below(&mut self, bound: u32) -> u32;
}

impl dyn Entropy + '_ {
    /// Uniform in `low..=high`; `low` if that is empty.
    pub fn between(&mut self, low: u32, high: u32) -> u32 {
        low + self.below((high + 1).saturating_sub(low))
    }

    /// A number in `low..=high`. Both ends and small values are likelier, because programs most
    /// often go wrong there.
    pub fn skewed(&mut self, low: u32, high: u32) -> u32 {
        match self.below(8) {
            0 => low,
            1..=3 => {
                let width = 2 << self.below(5);
                self.between(low, high.min(low + width))
            }
            4..=6 => self.between(low, high),
            _ => high.max(low),
        }
    }

    pub fn one_in(&mut self, odds: u32) -> bool {
        self.below(odds) + 1 == odds
    }

    pub fn index(&mut self, len: usize) -> usize {
        self.below(len as u32) as usize
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        items.get(self.index(items.len())).copied()
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for first in 0..items.len() {
            items.swap(first, first + self.index(items.len() - first));
        }
    }
}

pub(crate) struct Seeded(ChaCha8Rng);

impl Seeded {
    /// Seeds a stream with a hash of `parts`, so any difference in them gives an unrelated stream.
    pub fn new(parts: &[&[u8]]) -> Seeded {
        let mut key = Sha256::new();
        for part in parts {
            key.update((part.len() as u64).to_le_bytes());
            key.update(part);
        }
        Seeded(ChaCha8Rng::from_seed(key.finalize().into()))
    }

    /// Seeds a stream without hashing. Use it only where the choices may change in a later release.
    pub fn quick(seed: u32) -> Seeded {
        Seeded(ChaCha8Rng::seed_from_u64(seed.into()))
    }
}

impl Entropy for Seeded {
    fn below(&mut self, bound: u32) -> u32 {
        ((u128::from(self.0.next_u64()) * u128::from(bound)) >> 64) as u32
    }
}

/// Takes its choices from a fuzzer's bytes. When they run out, it continues with a random stream
/// that is seeded by those bytes.
///
/// Fuzzers start with a few bytes, and a long game takes thousands of choices. If every choice
/// after the last byte were zero, every short input would give a trivial game.
pub(crate) struct Fuzzed<'a, 'data> {
    bytes: &'a mut Unstructured<'data>,
    afterwards: Seeded,
}

impl<'a, 'data> Fuzzed<'a, 'data> {
    pub fn new(bytes: &'a mut Unstructured<'data>) -> Self {
        let afterwards = Seeded::new(&[bytes.peek_bytes(bytes.len()).unwrap_or_default()]);
        Fuzzed { bytes, afterwards }
    }
}

impl Entropy for Fuzzed<'_, '_> {
    fn below(&mut self, bound: u32) -> u32 {
        if self.bytes.is_empty() {
            return self.afterwards.below(bound);
        }
        self.bytes.int_in_range(0..=bound.saturating_sub(1)).unwrap_or(0)
    }
}
