//! Code that several folders share. None of it depends on the game's rules or on the machine.

pub(crate) mod error;
pub(crate) mod memo;
pub(crate) mod queue;
pub(crate) mod text;
