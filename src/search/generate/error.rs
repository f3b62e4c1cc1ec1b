//! Why no games can be made as asked.

use serde::Serialize;

#[derive(Debug, Serialize)]
#[serde(tag = "@recipe", rename_all = "kebab-case")]
pub(crate) enum RecipeError {
    Syntax {
        text: String,
    },
    UnknownFormat {
        format: u32,
        known: u32,
    },
    InEntry {
        entry: usize,
        cause: Box<RecipeError>,
    },
    InScenario {
        scenario: &'static str,
        cause: Box<RecipeError>,
    },
    TestCount {
        count: u64,
        most: u32,
    },
    UnknownMistake {
        name: String,
    },
    UnknownScenario {
        name: String,
        known: Vec<&'static str>,
    },
    Backwards {
        key: &'static str,
        asked: Extent,
    },
    OutsideProblem {
        key: &'static str,
        asked: Extent,
        allowed: Extent,
    },
    OutsideScenario {
        key: &'static str,
        asked: Extent,
        needed: Extent,
    },
    OverCeiling {
        key: &'static str,
        asked: Extent,
        cause: Ceiling,
        most: u32,
    },
    NoGame {
        attempts: u32,
        key: &'static str,
    },
    #[cfg(feature = "judge")]
    TooFewGames,
    InGroup {
        name: String,
        cause: Box<RecipeError>,
    },
    TestsOrGroups,
    SizeWithTests,
    Size {
        size: u32,
        least: u32,
        most: u32,
    },
    GroupCount {
        most: usize,
    },
    GroupName {
        most: usize,
    },
    GroupTwice,
    NoPoints,
    OutsideGroup {
        key: &'static str,
    },
    #[cfg(feature = "judge")]
    EmptyGroup,
    Uncovered {
        missed: usize,
    },
    TooManyToBalance {
        most: usize,
    },
}

/// A range as it is shown.
#[derive(Debug, Serialize)]
#[serde(tag = "@span", rename_all = "kebab-case")]
pub(crate) enum Extent {
    Exact { value: u32 },
    Range { low: u32, high: u32 },
}

/// What keeps a measure from being as high as asked.
#[derive(Debug, Serialize)]
#[serde(tag = "@ceiling", rename_all = "kebab-case")]
pub(crate) enum Ceiling {
    Board,
    BoardAndApples,
    BoardAndTurns,
    Answer,
    Turns,
    Times,
}

impl RecipeError {
    /// `index` counts from 0.
    pub fn in_entry(self, index: usize) -> RecipeError {
        RecipeError::InEntry { entry: index + 1, cause: self.into() }
    }

    pub fn in_group(self, name: &str) -> RecipeError {
        RecipeError::InGroup { name: format!("{name:?}"), cause: self.into() }
    }

    pub fn in_scenario(self, scenario: &'static str) -> RecipeError {
        RecipeError::InScenario { scenario, cause: self.into() }
    }
}
