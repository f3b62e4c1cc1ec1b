//! Searches for games: games of a given kind, games that a program fails, and small games that show
//! why it fails. Nothing here touches a file, a process, a thread or a clock.

pub(crate) mod balance;
pub(crate) mod check;
#[cfg(feature = "judge")]
pub(crate) mod cover;
pub(crate) mod entropy;
pub(crate) mod executor;
pub(crate) mod exhaustive;
pub(crate) mod explain;
pub mod fuzz;
pub(crate) mod generate;
pub(crate) mod group;
#[cfg(feature = "judge")]
pub(crate) mod groups;
pub mod library;
pub mod mistakes;
pub mod properties;
pub(crate) mod recipe;
pub(crate) mod run;
pub(crate) mod script;
pub(crate) mod sensitivity;
pub(crate) mod shrink;
pub(crate) mod situation;
#[cfg(feature = "proptest")]
pub(crate) mod strategy;
pub(crate) mod stress;
#[cfg(feature = "judge")]
pub(crate) mod sweep;
#[cfg(feature = "judge")]
pub(crate) mod ties;
