//! Which tests of a set count for which of its groups.
//!
//! A test counts for the group that the manifest lists it in. Any other test, such as one that was
//! added by hand, counts for every group whose limits it keeps.

use std::collections::HashMap;

use super::{Defect, Test};
use crate::problem::instance::Instance;
use crate::problem::solve::record;
use crate::search::subtask::Subtask;

#[derive(Clone, Default)]
pub(crate) struct Grouping {
    pub subtasks: Vec<Subtask>,
    /// The index of a subtask, by the name of a test.
    pub(super) homes: HashMap<String, usize>,
}

/// A group with the indexes of its tests.
pub(crate) struct Portion {
    pub subtask: Subtask,
    pub members: Vec<usize>,
}

impl Grouping {
    pub(super) fn listed(&self, test: &str) -> Option<usize> {
        self.homes.get(test).copied()
    }

    /// Whether `game` may be a test of this set.
    pub fn admits(&self, game: &Instance) -> bool {
        self.subtasks.is_empty()
            || self.subtasks.iter().any(|each| each.limits.demand().admits(game))
    }

    /// What is wrong with `test` as one of this set.
    pub(super) fn defect(&self, test: &Test) -> Option<Defect> {
        let input = &test.game.input;
        let Some(home) = self.listed(&test.name).map(|index| &self.subtasks[index]) else {
            return (!self.admits(input)).then_some(Defect::FitsNoGroup);
        };
        let key = home.limits.demand().unmet(input, &record(input))?;
        Some(Defect::OutsideGroup { group: format!("{:?}", home.name), key })
    }

    pub fn portions(&self, tests: &[Test]) -> Vec<Portion> {
        let portion = |(index, subtask): (usize, &Subtask)| {
            let counts = |&test: &usize| match self.listed(&tests[test].name) {
                Some(home) => home == index,
                None => subtask.limits.demand().admits(&tests[test].game.input),
            };
            Portion { subtask: subtask.clone(), members: (0..tests.len()).filter(counts).collect() }
        };
        self.subtasks.iter().enumerate().map(portion).collect()
    }
}
