//! Generators that steer the snake while they write the input. Each finished game is then played by
//! the reference solver, to check that it is what was asked for.

mod demand;
mod dense;
mod error;
pub(crate) mod extremes;
mod loops;
mod measure;
mod menu;
mod pilot;
mod promise;
mod scenario;
mod shapes;
mod steer;
mod tours;

use std::collections::BTreeMap;

pub(crate) use demand::{Demand, Region, Span};
pub(crate) use error::RecipeError;
pub(crate) use measure::Measure;
#[cfg(feature = "judge")]
pub(crate) use menu::Menu;
pub(crate) use menu::{any_game, mostly_small_game};
pub(crate) use scenario::{SCENARIOS, Scenario};

use crate::problem::game::Game;
use crate::problem::solve::record;
use crate::search::entropy::Entropy;

/// This must be raised whenever the same recipe and seed would give different tests.
#[cfg(feature = "judge")]
pub(crate) const VERSION: u32 = 5;

/// The hardest built-in demand succeeds about once in a few hundred attempts.
pub(crate) const ATTEMPTS: u32 = 20_000;

/// Makes games until one keeps the scenario's promise, meets `demand` and passes the check
/// `further`. That check returns the recipe key that a game fails, or `None` if it passes.
pub(crate) fn make(
    scenario: &Scenario,
    demand: &Demand,
    dice: &mut dyn Entropy,
    attempts: u32,
    further: impl Fn(&Game) -> Option<&'static str>,
) -> Result<Game, RecipeError> {
    let demand = demand.narrowed(&scenario.needs)?;
    let attempts = attempts.min(scenario.most_attempts());
    let mut failures: BTreeMap<&str, u32> = BTreeMap::new();
    for _ in 0..attempts {
        let (input, completed) = scenario.draft(dice, &demand);
        if !completed {
            continue;
        }
        let trace = record(&input);
        let game = Game { input, answer: trace.answer(), ending: trace.ending };
        let broken = || (!(scenario.promise)(&game.input, &trace)).then_some("scenario");
        match demand.unmet(&game.input, &trace).or_else(broken).or_else(|| further(&game)) {
            Some(key) => *failures.entry(key).or_default() += 1,
            None => return Ok(game),
        }
    }
    let commonest = failures.into_iter().max_by_key(|&(_, count)| count);
    Err(RecipeError::NoGame { attempts, key: commonest.map_or("scenario", |(key, _)| key) })
}
