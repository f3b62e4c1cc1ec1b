//! The problem itself: an input, its readers, the solvers, and what happened in a game.

pub(crate) mod bounds;
pub(crate) mod fault;
pub(crate) mod game;
pub(crate) mod grid;
pub(crate) mod instance;
pub(crate) mod parse;
#[cfg(feature = "judge")]
pub(crate) mod replay;
pub mod solve;
pub(crate) mod test;
pub(crate) mod trace;
