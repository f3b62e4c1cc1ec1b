//! Makes the set of a recipe, with or without groups.

use super::Purpose;
use super::draw::{games_with_scenarios, plain};
use super::fault::SetError;
use super::strongest::{self, Drawn};
use crate::common::error::{Context, Result};
use crate::problem::game::Game;
use crate::problem::test::{Test, test_name};
use crate::search::group::{self, Group, Limits};
use crate::search::recipe::{DEFAULT_SEED, Recipe};

/// Hands the recipe's tests to `receive` in order, a batch at a time, each with its scenario.
pub(crate) fn build(
    recipe: &Recipe,
    seed: u64,
    mut receive: impl FnMut(Vec<(Purpose, Test)>) -> Result<()>,
) -> Result<()> {
    let whole = Group { name: String::new(), points: 1, limits: Limits::default() };
    let groups: Vec<(&Group, Option<&Recipe>)> = match (&recipe.groups[..], recipe.size) {
        ([], None) => return plain(recipe, seed, receive),
        ([], Some(_)) => vec![(&whole, None)],
        (groups, _) => groups.iter().map(|(group, own)| (group, own.as_ref())).collect(),
    };
    let mut drawn = Vec::<Option<Vec<Drawn>>>::new();
    for (group, own) in &groups {
        // Each group gets a different seed. Otherwise two groups with the same entry would get the
        // same game.
        let seed = seed.wrapping_add(drawn.iter().flatten().flatten().count() as u64);
        let listed = own.filter(|it| it.size.is_none()).map(|own| games_with_scenarios(own, seed));
        drawn.push(
            listed
                .transpose()
                .context(|| SetError::InGroup { name: format!("{:?}", group.name) })?,
        );
    }
    let sizes: Vec<_> =
        groups.iter().map(|(group, own)| (*group, own.and_then(|it| it.size))).collect();
    strongest::choose(&sizes, &mut drawn, recipe.size, seed)?;

    let (mut games, slugs) = (Vec::new(), group::slugs(groups.iter().map(|it| it.0)));
    for (((group, _), own), slug) in groups.iter().zip(drawn).zip(slugs) {
        let placed = |(scenario, game): Drawn| match recipe.groups.is_empty() {
            true => (Purpose::Scenario(scenario), scenario.into(), game),
            false => {
                (Purpose::Grouped(scenario, group.name.clone()), format!("{slug}-{scenario}"), game)
            }
        };
        games.extend(own.into_iter().flatten().map(placed));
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
