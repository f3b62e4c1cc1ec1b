//! Test sets: making one from a recipe, storing it, reading anyone's back, auditing and exporting.

#[cfg(feature = "cli")]
pub(crate) mod audit;
mod build;
mod choice;
mod draw;
#[cfg(feature = "cli")]
pub(crate) mod export;
#[cfg_attr(not(feature = "cli"), expect(dead_code))]
mod fault;
#[cfg(feature = "cli")]
mod folder;
mod goal;
mod manifest;
mod statement;
#[cfg(feature = "cli")]
mod store;
mod strongest;
mod template;

#[cfg(feature = "cli")]
use std::path::Path;

pub(crate) use build::{build, built_in};
#[cfg(feature = "cli")]
pub(crate) use fault::{Fault, FaultKind, FileFault};
#[cfg(feature = "cli")]
pub(crate) use folder::{Folder, Pair};
pub(crate) use manifest::Manifest;
#[cfg(feature = "cli")]
pub(crate) use statement::plain_text;
pub(crate) use statement::problem_text;
#[cfg(feature = "cli")]
pub(crate) use store::Store;
#[cfg(feature = "cli")]
pub(crate) use strongest::Rating;

use crate::common::error::Result;
#[cfg(feature = "cli")]
use crate::problem::instance::Ties;
#[cfg(feature = "cli")]
use crate::problem::test::Test;
#[cfg(feature = "cli")]
use crate::search::groups::Groups;
#[cfg(feature = "cli")]
use crate::system::interrupt::check_interrupt;

/// A web page stops the work by ending its worker, so there is nothing to check.
#[cfg(not(feature = "cli"))]
fn check_interrupt() -> Result<()> {
    Ok(())
}

/// The tests of `folder`, or without one the default set.
#[cfg(feature = "cli")]
pub(crate) fn chosen(folder: Option<&Path>, ties: Ties) -> Result<(Vec<Test>, Groups)> {
    folder.map_or_else(
        || Ok((built_in("default")?, Groups::default())),
        |folder| folder::load(folder, ties),
    )
}

/// The scenario name that is recorded for a test which `gen --against` added.
pub(crate) const AGAINST: &str = "against";

/// Why a test is in a set.
#[derive(Clone)]
pub(crate) enum Purpose {
    Scenario(&'static str),
    /// It was made by this scenario, for the group of this name.
    Grouped(&'static str, String),
    /// `gen --against` added it, because it takes points from these programs which the recipe's
    /// tests let them earn.
    #[cfg_attr(not(feature = "cli"), expect(dead_code))]
    Rejects(Vec<String>),
}
