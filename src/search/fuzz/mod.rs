//! Games as a fuzzer's bytes, and back.
//!
//! The `Arbitrary` implementations of [`Instance`] and [`WithTies`] read any bytes as a valid game.
//! A small change of the bytes is a small change of the game, and each apple and turn takes at
//! least one byte. Another release may read the same bytes as another game, so save a failing game
//! as text and not as bytes.
//!
//! ```
//! use arbitrary::{Arbitrary, Unstructured};
//! use baem::{Instance, Ties};
//!
//! let game = Instance::parse("6 1  3 4  2  3 D  15 L", Ties::Refuse)?;
//! let seed = baem::fuzz::to_bytes(&game);
//! assert_eq!(Instance::arbitrary(&mut Unstructured::new(&seed))?, game);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod features;
mod mutator;
mod rehearsal;

use std::fmt;

use arbitrary::{Arbitrary, Unstructured};

#[doc(hidden)]
pub use mutator::{crossover, mutate};

use crate::problem::instance::{Instance, Ties};
use crate::search::script::{Script, play, transcribe};

/// The bytes that `Arbitrary` reads as `game`: a seed for a corpus. Tied turns need [`WithTies`].
pub fn to_bytes(game: &Instance) -> Vec<u8> {
    transcribe(game).bytes()
}

/// The game that `Arbitrary` reads from these bytes, such as those of a fuzzer's finding.
pub fn from_bytes(bytes: &[u8], ties: Ties) -> Instance {
    play(&Script::read(bytes).0, ties).0
}

fn take_game(bytes: &mut Unstructured<'_>, ties: Ties) -> arbitrary::Result<Instance> {
    let all = bytes.peek_bytes(bytes.len()).unwrap_or_default();
    let ((game, outline), taken) =
        rehearsal::rehearsed(all, ties).map(|game| (game, all.len())).unwrap_or_else(|| {
            let (script, taken) = Script::read(all);
            (play(&script, ties), taken)
        });
    features::report(game.side(), outline);
    bytes.bytes(taken).map(|_| game)
}

/// A game that any judge would take as valid. It never has tied turns.
impl<'a> Arbitrary<'a> for Instance {
    fn arbitrary(bytes: &mut Unstructured<'a>) -> arbitrary::Result<Self> {
        take_game(bytes, Ties::Refuse)
    }
}

/// An `Arbitrary` game in which turns may share a second.
#[derive(Clone)]
pub struct WithTies(pub Instance);

impl<'a> Arbitrary<'a> for WithTies {
    fn arbitrary(bytes: &mut Unstructured<'a>) -> arbitrary::Result<Self> {
        take_game(bytes, Ties::Allow).map(WithTies)
    }
}

/// Prints the game as input text, as [`Instance`] does.
impl fmt::Debug for WithTies {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[cfg(test)]
mod tests;
