//! Draws the distinct tests that a recipe lists. The result is the same on any number of threads.

use std::collections::HashSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use rayon::prelude::*;

use super::{Purpose, check_interrupt};
use crate::common::error::{Context, Error, Result};
use crate::problem::game::Game;
use crate::problem::test::{Test, test_name};
use crate::search::balance::balance;
use crate::search::generate::{ATTEMPTS, RecipeError};
use crate::search::recipe::{MAX_BALANCED, Recipe, Slot};

/// Tests held in memory at once.
const BATCH: usize = MAX_BALANCED;
const REDRAWS: u32 = 200;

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

pub(super) fn plain(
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

/// A 128-bit hash of the input, for finding duplicates. It is so wide that different games do not
/// collide in practice, so another hash function would give the same set.
fn fingerprint(game: &Game) -> [u64; 2] {
    [0_u8, 1].map(|half| BuildHasherDefault::<DefaultHasher>::new().hash_one((half, &game.input)))
}
