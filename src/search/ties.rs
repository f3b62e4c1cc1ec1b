//! How a program treats turns that share a second.

use std::collections::HashSet;

use super::executor::Executor;
use super::generate::{ATTEMPTS, Demand, Measure};
use super::mistakes::{Outcome, Treatment, tie_treatments};
use super::recipe::{DEFAULT_SEED, Recipe};
use crate::problem::game::Game;

/// Twelve small games with tied turns. On each, the four ways to treat ties give at least three
/// different outcomes.
#[cfg_attr(not(feature = "cli"), expect(dead_code))]
pub(crate) fn games() -> Vec<Game> {
    let demand = Demand::ANY.with(Measure::Side, 3, 12).with(Measure::Turns, 1, 14);
    let recipe = Recipe::of_scenario("tied-turns", 1000, demand).expect("a valid recipe");
    let is_telling = |game: &Game| {
        let outcomes = tie_treatments().map(|(_, model)| model.run(&game.input));
        outcomes.collect::<HashSet<Outcome>>().len() >= 3
    };
    let games = recipe.slots().filter_map(|slot| recipe.make(slot, DEFAULT_SEED, 0, ATTEMPTS).ok());
    games.filter(is_telling).take(12).collect()
}

/// The treatment that predicts all that `program` does on `games`, if one does.
pub(crate) fn treatment<'g, X: Executor>(
    program: &X,
    games: impl IntoIterator<Item = &'g Game>,
) -> Result<Option<Treatment>, X::Error> {
    let mut treatments = Vec::from_iter(tie_treatments());
    for game in games {
        let outcome = program.run(game)?.outcome();
        treatments.retain(|(_, model)| Some(model.run(&game.input)) == outcome);
        if treatments.is_empty() {
            break;
        }
    }
    Ok(treatments.first().map(|(treatment, _)| *treatment))
}
