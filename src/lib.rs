//! Test sets, solvers and fuzzing for BOJ 3190, the snake simulation.
//!
//! [`Instance`] is one valid input. It parses from text, prints as text, and implements
//! [`arbitrary::Arbitrary`] with games that are steered into walls, tails and near misses.
//! [`solve`] has the solvers, and [`mistakes`] the wrong ones.
//!
//! ```
//! use arbitrary::{Arbitrary, Unstructured};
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

// Without the program, what only it calls is unused.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]

// Each module imports only from those above it.
mod entropy;
mod instance;
mod text;

mod grid;
mod parse;
mod trace;

pub mod solve;

pub mod mistakes;
mod sensitivity;
mod shrink;

mod generate;

mod recipe;

#[doc(hidden)]
pub mod properties;

#[cfg(feature = "cli")]
mod host;
#[cfg(feature = "cli")]
mod memo;
#[cfg(feature = "cli")]
mod runner;

#[cfg(feature = "cli")]
mod language;
#[cfg(feature = "cli")]
mod replay;
#[cfg(feature = "cli")]
mod suite;

#[cfg(feature = "cli")]
mod audit;
#[cfg(feature = "cli")]
mod export;
#[cfg(feature = "cli")]
mod judge;

#[cfg(feature = "cli")]
mod explain;
#[cfg(feature = "cli")]
mod stress;

#[cfg(feature = "cli")]
mod submission;

#[cfg(feature = "cli")]
mod report;

#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;

pub use generate::WithTies;
pub use grid::Heading;
pub use instance::{Cell, Instance, InvalidInstance, Rotation, Ties, Turn};
pub use parse::ParseError;
pub use trace::{Ending, Event};
