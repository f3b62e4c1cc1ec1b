//! The problem itself: an input, its readers, the solvers, and what happened in a game.

pub(crate) mod bounds;
pub(crate) mod flaw;
pub(crate) mod game;
pub(crate) mod grid;
pub(crate) mod instance;
pub(crate) mod parse;
#[cfg(feature = "cli")]
pub(crate) mod replay;
pub mod solve;
pub(crate) mod trace;
