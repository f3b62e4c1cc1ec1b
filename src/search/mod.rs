//! Looking for games: steered ones, ones that a program fails, and small ones that say why.
//! Nothing here touches a file, a process, a thread or a clock.

pub(crate) mod entropy;
#[cfg(feature = "cli")]
pub(crate) mod explain;
pub(crate) mod generate;
pub mod mistakes;
pub mod properties;
pub(crate) mod recipe;
pub(crate) mod sensitivity;
pub(crate) mod shrink;
#[cfg(feature = "cli")]
pub(crate) mod stress;
