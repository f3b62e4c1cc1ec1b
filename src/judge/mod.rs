//! From a submission's file to its judgement. Verdicts are values; an error means baem failed.

mod against;
mod build;
mod class;
mod expectation;
mod find;
mod judgement;
mod judging;
mod lines;
mod locate;
mod note;
mod patch;
mod program;
mod sanitizer;
mod searcher;

pub(crate) use against::{Additions, Against};
pub(crate) use build::{Builder, Checkup, Settings};
pub(crate) use class::{Class, Member, Roster};
pub(crate) use expectation::Expectation;
pub(crate) use find::{Doubt, Finder, Found, List, Selection, Submission};
pub(crate) use judgement::{Cause, Failure, GroupResult, Judgement, by_cause};
pub(crate) use judging::{Deep, Judge};
pub(crate) use locate::locate;
pub(crate) use program::Allowance;
pub(crate) use searcher::Searcher;
