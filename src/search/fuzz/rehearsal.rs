//! Turns a script into its game inside the mutator and keeps the game for the fuzz target. The
//! fuzzer does not count code coverage while the mutator runs.
//!
//! If the target did this work, the fuzzer would mostly keep inputs that reach new branches of
//! `play`, and would seldom pick the few that reach new code in the user's solver. An input gives
//! the same game either way.

use std::cell::RefCell;

use crate::problem::instance::{Instance, Ties};
use crate::search::script::{Outline, Script, play};

struct Rehearsal {
    /// Whether the fuzz target allowed ties last time. It is expected to do the same next time.
    ties: Ties,
    bytes: Vec<u8>,
    game: Option<(Instance, Outline)>,
}

thread_local! {
    static LAST: RefCell<Rehearsal> =
        const { RefCell::new(Rehearsal { ties: Ties::Refuse, bytes: Vec::new(), game: None }) };
}

/// Plays `script` and keeps its game. `bytes` must be the encoding of `script`.
pub(super) fn rehearse(script: &Script, bytes: Vec<u8>) {
    LAST.with_borrow_mut(|last| (last.bytes, last.game) = (bytes, Some(play(script, last.ties))));
}

/// Whether these are the bytes that were rehearsed last.
pub(super) fn is_last(bytes: &[u8]) -> bool {
    LAST.with_borrow(|last| last.bytes == bytes)
}

/// The game of exactly these bytes, if they were just rehearsed.
pub(super) fn rehearsed(bytes: &[u8], ties: Ties) -> Option<(Instance, Outline)> {
    LAST.with_borrow_mut(|last| {
        let is_same = std::mem::replace(&mut last.ties, ties) == ties && last.bytes == bytes;
        last.game.take().filter(|_| is_same)
    })
}
