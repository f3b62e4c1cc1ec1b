//! Turns a source text into its judgement. Every verdict, even a compile error, is returned as a
//! value. An error means that baem could not judge the text.
//!
//! Nothing here touches a file, a process, a thread or a clock. See [`toolchain`].

mod build;
mod deep;
mod depth;
mod expectation;
mod formats;
mod judgement;
mod judging;
pub(crate) mod language;
mod lines;
mod listener;
mod listing;
mod locate;
mod note;
mod observe;
pub(crate) mod observed;
mod patch;
mod program;
mod rejection;
mod sanitizer;
mod searcher;
pub(crate) mod toolchain;

pub(crate) use build::{Builder, Settings};
pub(crate) use deep::{Deep, USUAL_GAMES};
pub(crate) use depth::Depth;
pub(crate) use expectation::Expectation;
pub(crate) use judgement::{Cause, Failure, GroupResult, Judgement, by_cause};
pub(crate) use judging::Judge;
pub(crate) use listener::{Listener, Part, Work};
pub(crate) use note::{Note, Refusal};
pub(crate) use patch::Patch;
pub(crate) use program::Program;
pub(crate) use rejection::judge_one;
#[cfg(feature = "cli")]
pub(crate) use {
    build::Build,
    depth::{Help, Hints},
    rejection::reject,
    searcher::Searcher,
};

#[cfg(test)]
mod tests;
