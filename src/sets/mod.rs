//! Test sets: making one from a recipe, storing it, reading anyone's back, auditing and exporting.

pub(crate) mod audit;
mod build;
pub(crate) mod export;
mod fault;
mod folder;
mod goal;
mod grouping;
mod manifest;
mod store;
mod strongest;

use std::path::Path;

pub(crate) use build::{build, built_in, test_name};
pub(crate) use fault::{Defect, Fault, FaultKind};
pub(crate) use folder::{Folder, Pair};
pub(crate) use grouping::{Grouping, Portion};
pub(crate) use manifest::Manifest;
pub(crate) use store::Store;
pub(crate) use strongest::Rating;

use crate::problem::game::Game;
use crate::problem::instance::Ties;
use crate::system::error::Result;

/// The tests of `folder`, or without one the default set.
pub(crate) fn chosen(folder: Option<&Path>, ties: Ties) -> Result<(Vec<Test>, Grouping)> {
    folder.map_or_else(
        || Ok((built_in("default")?, Grouping::default())),
        |folder| folder::load(folder, ties),
    )
}

/// Stands for the scenario of a test that `gen --against` added.
pub(crate) const AGAINST: &str = "against";

/// Why a test is in a set.
#[derive(Clone)]
pub(crate) enum Purpose {
    Scenario(&'static str),
    /// The same, in the group of this name.
    Grouped(&'static str, String),
    /// These programs pass every test of the recipe, and fail this one.
    Rejects(Vec<String>),
}

#[derive(Clone)]
pub(crate) struct Test {
    pub name: String,
    pub game: Game,
}

impl Test {
    pub fn input_text(&self) -> String {
        self.game.input.to_string()
    }

    pub fn answer_text(&self) -> String {
        format!("{}\n", self.game.answer)
    }

    /// The input and answer files, as `STEM.in` and `STEM.<answer_extension>`.
    pub fn files(&self, stem: &str, answer_extension: &str) -> [(String, Vec<u8>); 2] {
        [
            (format!("{stem}.in"), self.input_text().into()),
            (format!("{stem}.{answer_extension}"), self.answer_text().into()),
        ]
    }
}
