//! Parses a submission into a syntax tree, proposes small edits that might repair it, and writes a
//! trial program that can try them all. Nothing here runs a program.

mod change;
mod java;
mod layout;
mod outline;
mod prints;
mod relations;
mod roles;
mod rules;
mod shape;
mod trial;
mod variables;

pub(crate) use change::{Change, Effect, applied};
pub(crate) use java::JavaNames;
pub(crate) use outline::{Dialect, Outline};
pub(crate) use trial::{
    Counts, Forcing, MOST_RECORD_BYTES, MOST_VALUES, RECORD_FILE, Report, Switchboard, TRIAL_FILE,
    Watch, Watched,
};

#[cfg(test)]
mod tests;
