//! Plays an input's script while the mutator has it, which is before coverage is counted.
//!
//! Otherwise most of the corpus would be inputs that reach new corners of `play`, and the few that
//! get further in the user's solver would seldom be picked. It changes no input's game.

use std::cell::RefCell;

use super::play::play;
use super::script::Script;
use crate::problem::instance::{Instance, Ties};

struct Rehearsal {
    /// What the target asked for last, and so will ask for again.
    ties: Ties,
    bytes: Vec<u8>,
    game: Option<Instance>,
}

thread_local! {
    static LAST: RefCell<Rehearsal> =
        const { RefCell::new(Rehearsal { ties: Ties::Refuse, bytes: Vec::new(), game: None }) };
}

/// `bytes` are those of `script`.
pub(super) fn rehearse(script: &Script, bytes: Vec<u8>) {
    LAST.with_borrow_mut(|last| (last.bytes, last.game) = (bytes, Some(play(script, last.ties))));
}

/// The game of exactly these bytes, if they were just rehearsed.
pub(super) fn rehearsed(bytes: &[u8], ties: Ties) -> Option<Instance> {
    LAST.with_borrow_mut(|last| {
        let is_same = std::mem::replace(&mut last.ties, ties) == ties && last.bytes == bytes;
        last.game.take().filter(|_| is_same)
    })
}
