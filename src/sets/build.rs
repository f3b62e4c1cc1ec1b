//! Makes the set of a recipe, with or without groups.

use std::collections::HashSet;

use super::draw::{games_with_scenarios, plain};
use super::fault::SetError;
use super::{Purpose, strongest};
use crate::common::error::{Context, Result};
use crate::problem::game::Game;
use crate::problem::test::{Test, test_name};
use crate::search::group;
use crate::search::recipe::{DEFAULT_SEED, Recipe};

/// Hands the recipe's tests to `receive` in order, a batch at a time, each with its scenario.
pub(crate) fn build(
    recipe: &Recipe,
    seed: u64,
    mut receive: impl FnMut(Vec<(Purpose, Test)>) -> Result<()>,
) -> Result<()> {
    if recipe.groups.is_empty() {
        return plain(recipe, seed, receive);
    }
    let (mut games, mut taken) = (Vec::new(), HashSet::new());
    let slugs = group::slugs(recipe.groups.iter().map(|(group, _)| group));
    for ((group, own), slug) in recipe.groups.iter().zip(slugs) {
        let drawn = match own {
            // Each group gets a different seed. Otherwise two groups with the same entry would get
            // the same game.
            Some(own) => games_with_scenarios(own, seed.wrapping_add(games.len() as u64))
                .context(|| SetError::InGroup { name: format!("{:?}", group.name) })?,
            None => strongest::games(group, seed, &taken)?,
        };
        taken.extend(drawn.iter().map(|(_, game)| game.input.clone()));
        let placed = |(scenario, game)| {
            (Purpose::Grouped(scenario, group.name.clone()), format!("{slug}-{scenario}"), game)
        };
        games.extend(drawn.into_iter().map(placed));
    }
    let count = games.len() as u64;
    let named = |(nth, (purpose, words, game)): (usize, (Purpose, String, Game))| {
        (purpose, Test { name: test_name(nth, count, &words), game })
    };
    receive((1..).zip(games).map(named).collect())
}

/// A built-in recipe's tests with the default seed.
pub(crate) fn built_in(name: &str) -> Result<Vec<Test>> {
    let recipe = Recipe::built_in(name).expect("the name of a built-in recipe");
    let mut tests = Vec::new();
    build(&recipe, DEFAULT_SEED, |batch| {
        tests.extend(batch.into_iter().map(|(_, test)| test));
        Ok(())
    })?;
    Ok(tests)
}

#[cfg(test)]
mod tests {
    use crate::search::library;
    use crate::search::recipe::BUILT_IN;

    #[test]
    fn the_library_makes_the_files_that_gen_writes() {
        for (name, _) in BUILT_IN {
            let written = super::built_in(name)
                .unwrap()
                .into_iter()
                .map(|test| test.files(&test.name, "out"));
            let made = library::set(name, library::DEFAULT_SEED).unwrap();
            assert!(written.eq(made.iter().map(|test| test.0.files(test.name(), "out"))), "{name}");
        }
    }
}
