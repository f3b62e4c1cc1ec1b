//! Which tests of a set count for which of its groups.
//!
//! A test counts for every group whose limits it is within, whichever group it was made for. A
//! program that fails a small test therefore also loses the points of a group that has no limits.

use std::collections::HashMap;

use super::generate::Demand;
use super::group::Group;
use crate::problem::instance::Instance;
use crate::problem::solve::record;
use crate::problem::test::Test;

/// Some of a set's groups: bit 0 stands for the first one, and so on.
pub(crate) type GroupBits = u32;

#[derive(Clone, Default)]
pub(crate) struct Groups {
    pub all: Vec<Group>,
    /// For each test by name, the index of the group that it was made for.
    pub homes: HashMap<String, usize>,
}

/// A group with the indexes of its tests.
pub(crate) struct GroupTests {
    pub group: Group,
    pub tests: Vec<usize>,
}

impl Groups {
    #[cfg_attr(not(feature = "cli"), expect(dead_code))]
    pub fn listed(&self, test: &str) -> Option<usize> {
        self.homes.get(test).copied()
    }

    /// The limits of each group. A set without groups is scored as one group without limits.
    pub fn limits(&self) -> Vec<Demand> {
        let own = self.all.iter().map(|each| each.limits.demand());
        own.chain(self.all.is_empty().then_some(Demand::ANY)).collect()
    }

    /// The groups of [`Groups::limits`] that `game` counts for.
    pub fn kept_by(&self, game: &Instance) -> GroupBits {
        if self.all.is_empty() {
            return 1;
        }
        let trace = record(game);
        let kept = self.limits().into_iter().map(|limits| limits.unmet(game, &trace).is_none());
        kept.enumerate().map(|(index, is_kept)| GroupBits::from(is_kept) << index).sum()
    }

    pub fn with_tests(&self, tests: &[Test]) -> Vec<GroupTests> {
        let counted = |group: &Group| {
            let limits = group.limits.demand();
            let counts = |&test: &usize| limits.admits(&tests[test].game.input);
            GroupTests { group: group.clone(), tests: (0..tests.len()).filter(counts).collect() }
        };
        self.all.iter().map(counted).collect()
    }
}
