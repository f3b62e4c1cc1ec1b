//! The problem's limits. Every reader, generator and export takes them from here.

pub(crate) const MIN_SIDE: u8 = 2;
pub(crate) const MAX_SIDE: u8 = 100;
pub(crate) const MAX_APPLES: usize = 100;
pub(crate) const MAX_TURNS: usize = 100;
pub(crate) const MAX_SECOND: u16 = 10_000;
pub(crate) const MIN_ANSWER: u32 = 2;
/// 101 straight runs of 99 moves, then the crash.
pub(crate) const MAX_ANSWER: u32 = 10_000;
