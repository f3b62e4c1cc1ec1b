//! Games and test sets, as `baem gen` makes them.
//!
//! ```
//! use baem::{generate, solve};
//!
//! assert!(generate::scenarios().any(|name| name == "tail-hit"));
//! let game = generate::game("tail-hit", 7).unwrap();
//! assert_eq!(solve::fast(&game), solve::reference(&game));
//!
//! let tests = generate::set("quick", generate::DEFAULT_SEED).unwrap();
//! assert_eq!(tests[0].name(), "01-last-second-turn");
//! assert_eq!(tests[0].output(), "2\n");
//! ```

use std::collections::HashSet;

use super::balance::balance;
use super::generate::{ATTEMPTS, Demand, SCENARIOS};
use super::recipe::{self, Recipe};
use crate::problem::game::Game;
use crate::problem::instance::Instance;
use crate::problem::test::{self, test_name};

/// The seed that `baem gen` takes unless it is given one.
pub const DEFAULT_SEED: u64 = recipe::DEFAULT_SEED;

/// One test of a set.
#[derive(Clone)]
pub struct Test(pub(crate) test::Test);

impl Test {
    /// The name of its files, without the extension.
    pub fn name(&self) -> &str {
        &self.0.name
    }

    /// The game.
    pub fn game(&self) -> &Instance {
        &self.0.game.input
    }

    /// The text of its `.in` file.
    pub fn input(&self) -> String {
        self.0.input_text()
    }

    /// The text of its `.out` file.
    pub fn output(&self) -> String {
        self.0.answer_text()
    }
}

/// The names that `baem gen --list` shows.
pub fn scenarios() -> impl Iterator<Item = &'static str> {
    SCENARIOS.iter().map(|scenario| scenario.name)
}

/// The game of `baem gen --scenario SCENARIO --seed SEED`, or `None` if there is no such scenario.
pub fn game(scenario: &str, seed: u64) -> Option<Instance> {
    let recipe = Recipe::of_scenario(scenario, 1, Demand::ANY).ok()?;
    let slot = recipe.slots().next()?;
    recipe.make(slot, seed, 0, ATTEMPTS).ok().map(|game| game.input)
}

/// The tests of `baem gen --recipe NAME --seed SEED`, or `None` unless the name is `quick`, `default`
/// or `thorough`.
pub fn set(name: &str, seed: u64) -> Option<Vec<Test>> {
    let (recipe, mut seen) = (Recipe::built_in(name)?, HashSet::new());
    let distinct = |slot| {
        let draw = |redraw| recipe.make(slot, seed, redraw, ATTEMPTS).ok();
        (0..).map_while(draw).find(|game| seen.insert(game.input.clone()))
    };
    let mut games: Vec<Game> = recipe.slots().map(distinct).collect::<Option<_>>()?;
    balance(&recipe, seed, &mut games).ok()?;
    let named = |(nth, (slot, game)): (usize, (recipe::Slot, Game))| {
        Test(test::Test {
            name: test_name(nth, recipe.len(), recipe.entries[slot.entry].scenario.name),
            game,
        })
    };
    Some((1..).zip(recipe.slots().zip(games)).map(named).collect())
}
