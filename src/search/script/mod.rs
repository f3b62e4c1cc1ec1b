//! A game as a script of cues, in which any change gives another valid game. Fuzzers read their bytes
//! as one, and the search for extreme games edits one.

mod cues;
mod edits;
mod play;
mod transcribe;

pub(crate) use cues::Script;
pub(crate) use edits::{edit, keep_end, splice};
pub(crate) use play::{Outline, play};
pub(crate) use transcribe::transcribe;
