//! Test sets, solvers and fuzzing for BOJ 3190, the snake simulation.
//!
//! [`Instance`] is one valid input. It parses from text, prints as text, and implements
//! [`arbitrary::Arbitrary`] as [`fuzz`] describes. [`solve`] has the solvers, and [`mistakes`] the
//! wrong ones. [`check`] judges a solver of yours in a test, and [`shrink`] reduces a failing game.
//! [`generate`] makes games and test sets.
//!
//! ```
//! use baem::arbitrary::{Arbitrary, Unstructured};
//! use baem::{Instance, Ties, solve};
//!
//! let game = Instance::parse("2 3  1 2  2 1  2 2  3  1 D  2 D  3 D", Ties::Refuse)?;
//! assert_eq!(solve::fast(&game), 4);
//!
//! let fuzzed = Instance::arbitrary(&mut Unstructured::new(b"any bytes"))?;
//! assert_eq!(solve::fast(&fuzzed), solve::reference(&fuzzed));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The default `cli` feature builds the `baem` program. A library user can turn it off.

// Each folder imports only from those listed before it. See docs/architecture.md. A smaller build
// leaves out the files that it has no use for, and single items say so with `expect(dead_code)`.
#[cfg(feature = "judge")]
mod common;

mod problem;

mod search;

#[cfg(feature = "judge")]
mod syntax;

#[cfg(feature = "judge")]
mod judge;

#[cfg(feature = "cli")]
mod system;

#[cfg(feature = "judge")]
mod sets;

#[cfg(feature = "cli")]
mod submissions;

mod report;

#[cfg(feature = "judge")]
#[doc(hidden)]
pub mod web;

#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;

pub use arbitrary;
pub use problem::grid::Heading;
pub use problem::instance::{Cell, Instance, InvalidInstance, Rotation, Ties, Turn};
pub use problem::parse::ParseError;
pub use problem::solve;
pub use problem::trace::{Ending, Event};
pub use search::check::{Mismatch, check, shrink};
pub use search::fuzz::{self, WithTies};
pub use search::library as generate;
pub use search::mistakes;
#[doc(hidden)]
pub use search::properties;
#[cfg(feature = "proptest")]
pub use search::strategy::games;

/// Makes libFuzzer mutate, cross and minimise games, where it would change bytes.
///
/// Put it beside a `fuzz_target!` that takes an [`Instance`] or a [`WithTies`], in a crate that
/// depends on `libfuzzer-sys`.
#[macro_export]
macro_rules! game_mutator {
    () => {
        ::libfuzzer_sys::fuzz_mutator!(|data: &mut [u8], size: usize, most: usize, seed: u32| {
            $crate::fuzz::mutate(data, size, most, seed)
        });
        ::libfuzzer_sys::fuzz_crossover!(|one: &[u8], other: &[u8], out: &mut [u8], seed: u32| {
            $crate::fuzz::crossover(one, other, out, seed)
        });
    };
}
