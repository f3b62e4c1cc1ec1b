//! Generates the distinct tests of a recipe. The result is the same on any number of threads.

use std::collections::HashSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use rayon::prelude::*;

use super::fault::SetError;
use super::{Purpose, check_interrupt, strongest};
use crate::common::error::{Context, Error, Result};
use crate::problem::game::Game;
use crate::problem::test::Test;
use crate::search::balance::balance;
use crate::search::generate::{ATTEMPTS, RecipeError};
use crate::search::group;
use crate::search::recipe::{DEFAULT_SEED, MAX_BALANCED, Recipe, Slot};

/// Tests held in memory at once.
const BATCH: usize = MAX_BALANCED;
const REDRAWS: u32 = 200;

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

/// Generates the games of a recipe without groups, each with the name of its scenario.
pub(super) fn games_with_scenarios(
    recipe: &Recipe,
    seed: u64,
) -> Result<Vec<(&'static str, Game)>> {
    let mut games = Vec::new();
    plain(recipe, seed, |batch| {
        games.extend(batch.into_iter().map(|(_, test)| test.game));
        Ok(())
    })?;
    Ok(recipe.slots().map(|slot| recipe.entries[slot.entry].scenario.name).zip(games).collect())
}

fn plain(
    recipe: &Recipe,
    seed: u64,
    mut receive: impl FnMut(Vec<(Purpose, Test)>) -> Result<()>,
) -> Result<()> {
    let mut slots = recipe.slots();
    let mut seen: HashSet<[u64; 2]> = HashSet::new();
    let make = |slot: Slot, redraw: u32| -> Result<Game> {
        check_interrupt()?;
        recipe.make(slot, seed, redraw, ATTEMPTS).map_err(Error::new)
    };
    loop {
        let batch: Vec<Slot> = slots.by_ref().take(BATCH).collect();
        if batch.is_empty() {
            return Ok(());
        }
        let drawn = batch.par_iter().with_max_len(8).map(|&slot| make(slot, 0));
        let (mut games, first) = (drawn.collect::<Result<Vec<Game>>>()?, seen.len() + 1);
        for (&slot, game) in batch.iter().zip(&mut games) {
            let mut redraws = 1..=REDRAWS;
            while !seen.insert(fingerprint(game)) {
                let exhausted = || recipe.error(slot, RecipeError::TooFewGames);
                *game = make(slot, redraws.next().context(exhausted)?)?;
            }
        }
        balance(recipe, seed, &mut games).map_err(Error::new)?;
        let named = |(nth, (slot, game)): (usize, (Slot, Game))| {
            let scenario = recipe.entries[slot.entry].scenario.name;
            (
                Purpose::Scenario(scenario),
                Test { name: test_name(nth, recipe.len(), scenario), game },
            )
        };
        let tests = (first..).zip(batch.into_iter().zip(games)).map(named).collect();
        receive(tests)?;
    }
}

/// Names a test. Its number is padded with zeros, so that all `count` tests sort in order.
pub(crate) fn test_name(nth: usize, count: u64, scenario: &str) -> String {
    format!("{nth:0width$}-{scenario}", width = count.ilog10().max(1) as usize + 1)
}

/// A 128-bit hash of the input, for finding duplicates. It is so wide that different games do not
/// collide in practice, so another hash function would give the same set.
fn fingerprint(game: &Game) -> [u64; 2] {
    [0_u8, 1].map(|half| BuildHasherDefault::<DefaultHasher>::new().hash_one((half, &game.input)))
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
    use crate::search::check;
    use crate::search::recipe::BUILT_IN;

    #[test]
    fn the_library_checks_the_games_that_gen_writes() {
        for (name, _) in BUILT_IN {
            let written = super::built_in(name).unwrap().into_iter().map(|test| test.game.input);
            assert!(written.eq(check::built_in(name).into_iter().map(|game| game.input)), "{name}");
        }
    }
}
