//! The problem's limits. Every reader, generator and export takes them from here.

pub(crate) const MIN_SIDE: u8 = 2;
pub(crate) const MAX_SIDE: u8 = 100;
pub(crate) const MAX_APPLES: usize = 100;
pub(crate) const MIN_TURNS: usize = 1;
pub(crate) const MAX_TURNS: usize = 100;
pub(crate) const MAX_SECOND: u16 = 10_000;
pub(crate) const MIN_ANSWER: u32 = 2;
/// No game lasts longer than this: the snake crosses the whole board before each turn and once more
/// after the last turn, and then it crashes.
pub(crate) const MAX_ANSWER: u32 = (MAX_TURNS as u32 + 1) * (MAX_SIDE as u32 - 1) + 1;

pub(crate) const TIME_LIMIT_SECONDS: u64 = 1;
#[cfg(feature = "judge")]
pub(crate) const MEMORY_LIMIT_MIB: u64 = 128;
