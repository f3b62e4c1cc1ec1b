//! Replaces games of a set until the set as a whole covers the situations (see `situation`).
//!
//! A game is only replaced by one that meets the same entry of the recipe, so every demand of the
//! recipe still holds. Each situation has a weight, and a replacement is made if the total weight
//! of the missing situations does not rise.
//!
//! When all situations are required, the weight of a missing one rises every round, until a game
//! that covers it is worth more than a game of the set. For situations that random games seldom
//! reach, the stored games in `WITNESSES` are tried as well.

use super::generate::RecipeError;
use super::recipe::{Aim, Recipe};
use super::situation::{Coverage, REACHABLE, REQUIRED, WITNESSES};
use crate::problem::game::Game;
use crate::problem::instance::Instance;

/// The most games to draw when all situations are required. The built-in default set needs a few
/// thousand.
const ATTEMPTS_FOR_ALL: usize = 100_000;
const ATTEMPTS_FOR_MOST: usize = 4000;
const MOST_ROUNDS: u32 = 2000;
/// After this many rounds, only the required situations are still sought.
const ROUNDS_FOR_EVERYTHING: u32 = 600;
/// Every round draws one new game for each `dense` test. Other tests take longer to draw, so all of
/// them are redrawn only in this many rounds at the start. After that, only those with short games
/// are redrawn, in every second round.
const BROAD_ROUNDS: u32 = 4;
const SHORT_SECONDS: u32 = 150;
const MANY_SHORT: usize = 200;
const MANY_DENSE: usize = 40;
/// The witnesses are not used in this many rounds at the start. They are the same for every seed,
/// so random games are preferred.
const ROUNDS_WITHOUT_WITNESSES: u32 = 16;
/// Redraw numbers start here, because lower ones are used to replace duplicate games in a set.
const FIRST_REDRAW: u32 = 1000;

/// A set's games, with the situations that each of them covers.
struct Ledger<'g> {
    games: &'g mut [Game],
    covered: Vec<Coverage>,
    /// For each game, the situations that no other game covers.
    own: Vec<Coverage>,
    wanted: &'static Coverage,
    missing: Coverage,
    /// The weight of each situation, indexed by the situation's number.
    weights: Vec<i64>,
}

impl Ledger<'_> {
    fn recount(&mut self) {
        let (mut once, mut twice) = (Coverage::none(), Coverage::none());
        for each in &self.covered {
            twice.add(&once.common(each));
            once.add(each);
        }
        self.own =
            self.covered.iter().map(|each| each.without(&twice).common(self.wanted)).collect();
        self.missing = self.wanted.without(&once);
    }

    /// Puts `game`, which covers `new`, in place of the game among `places` whose removal loses the
    /// least weight. Does nothing if the loss exceeds the gain, or if the set already has `game`.
    fn offer(&mut self, game: &Game, new: &Coverage, places: impl Iterator<Item = usize>) {
        let weight = |situations: Coverage| {
            situations.numbers().map(|number| self.weights.get(number).unwrap_or(&0)).sum::<i64>()
        };
        let gain = weight(self.missing.common(new));
        let best = places
            .map(|place| (weight(self.own[place].without(new)), place))
            .min_by_key(|&(loss, _)| loss);
        if let Some((_, place)) = best.filter(|&(loss, _)| loss <= gain)
            && self.games.iter().all(|other| other.input != game.input)
        {
            (self.games[place], self.covered[place]) = (game.clone(), new.clone());
            self.recount();
        }
    }
}

/// `games` are those of the recipe's slots, in order.
pub(crate) fn balance(recipe: &Recipe, seed: u64, games: &mut [Game]) -> Result<(), RecipeError> {
    let Some(aim) = recipe.aim else { return Ok(()) };
    let slots = Vec::from_iter(recipe.slots());
    let is_dense = |index: &usize| recipe.entries[slots[*index].entry].scenario.name == "dense";
    let dense = Vec::from_iter((0..slots.len()).filter(is_dense));
    let witness = |input: &Instance| {
        let game = Game::solved(input.clone());
        let places = Vec::from_iter(
            dense.iter().copied().filter(|&place| recipe.admits(slots[place], &game)),
        );
        (Coverage::of(input), places, game)
    };
    let witnesses = Vec::from_iter(WITNESSES.iter().map(witness));
    let is_short = Vec::from_iter(games.iter().map(|game| game.answer < SHORT_SECONDS));
    // Long games take long to draw and to measure. A large set does without them.
    let is_large =
        dense.len() >= MANY_DENSE && is_short.iter().filter(|&&it| it).count() > MANY_SHORT;
    let is_drawn = |index: &usize, round: u32| {
        let is_due = round <= BROAD_ROUNDS || (is_short[*index] && round.is_multiple_of(2));
        is_dense(index) || is_due && !is_large
    };
    let measured = |(game, &is_short): (&Game, &bool)| match is_short || !is_large {
        true => Coverage::of(&game.input),
        false => Coverage::none(),
    };
    let covered = games.iter().zip(&is_short).map(measured).collect();
    // A situation that few witnesses cover is rare. It starts with a higher weight, so that a set
    // which cannot cover everything prefers it.
    let mut reach = vec![0; REACHABLE.numbers().last().map_or(0, |last| last + 1)];
    witnesses
        .iter()
        .flat_map(|(covered, ..)| covered.numbers())
        .for_each(|number| reach[number] += 1);
    let weights = reach.into_iter().map(|count: i64| 16 / count.max(1) + 1).collect();
    let (own, wanted, missing) = (Vec::new(), &*REACHABLE, Coverage::none());
    let mut ledger = Ledger { games, covered, own, wanted, missing, weights };
    ledger.recount();

    let mut attempts = if aim == Aim::All { ATTEMPTS_FOR_ALL } else { ATTEMPTS_FOR_MOST };
    for round in 1..=MOST_ROUNDS {
        if round == ROUNDS_FOR_EVERYTHING && aim == Aim::All {
            ledger.wanted = &REQUIRED;
            ledger.recount();
        }
        if ledger.missing.len() == 0 || attempts == 0 {
            break;
        }
        for index in (0..slots.len()).filter(|index| is_drawn(index, round)) {
            attempts = attempts.saturating_sub(1);
            let Ok(game) = recipe.make(slots[index], seed, FIRST_REDRAW + round, 1) else {
                continue;
            };
            let new = Coverage::of(&game.input);
            // The slot that the game was drawn for comes first and so wins a tie. Otherwise equally
            // good replacements would all go to the same slot.
            let places = (index..slots.len())
                .chain(0..index)
                .filter(|&other| recipe.are_alike(slots[index], slots[other]));
            ledger.offer(&game, &new, places);
        }
        if aim == Aim::All {
            ledger.missing.numbers().for_each(|number| ledger.weights[number] += 2);
            for (new, places, game) in
                witnesses.iter().filter(|_| round > ROUNDS_WITHOUT_WITNESSES || is_large)
            {
                if ledger.missing.shared(new) > 0 {
                    ledger.offer(game, new, places.iter().copied());
                }
            }
        }
    }
    match ledger.missing.shared(&REQUIRED) {
        missed @ 1.. if aim == Aim::All => Err(RecipeError::Uncovered { missed }),
        _ => Ok(()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::search::generate::ATTEMPTS;
    use crate::search::mistakes;

    fn set(recipe: &Recipe, seed: u64) -> Result<Vec<Game>, RecipeError> {
        let draft = |slot| recipe.make(slot, seed, 0, ATTEMPTS);
        let mut games: Vec<Game> = recipe.slots().map(draft).collect::<Result<_, _>>()?;
        balance(recipe, seed, &mut games).map(|()| games)
    }

    fn default_covers(wanted: &Coverage, seeds: std::ops::Range<u64>) {
        let recipe = Recipe::built_in("default").unwrap();
        for seed in seeds {
            let games = set(&recipe, seed).unwrap();
            let covered = games.iter().map(|game| Coverage::of(&game.input));
            let covered = covered.fold(Coverage::none(), Coverage::with);
            assert_eq!(covered.common(wanted), *wanted, "seed {seed}");
            assert!(recipe.slots().zip(&games).all(|(slot, game)| recipe.admits(slot, game)));
            for mistake in mistakes::all() {
                assert!(games.iter().any(|game| mistake.is_killed_by(&game.input, game.answer)));
            }
        }
    }

    #[test]
    fn default_covers_every_situation_and_keeps_its_demands() {
        default_covers(&REACHABLE, 0..5);
    }

    #[test]
    #[ignore = "a minute; .ci/release runs it"]
    fn default_covers_every_required_situation_on_many_seeds() {
        // The rare ones are given up after `ROUNDS_FOR_EVERYTHING`, as they are with seed 63.
        default_covers(&REQUIRED, 0..200);
    }

    #[test]
    fn a_recipe_that_cannot_cover_them_all_says_so() {
        let recipe =
            Recipe::parse(br#"{"situations": "all", "tests": [{"scenario": "longest-game"}]}"#);
        assert!(matches!(set(&recipe.unwrap(), 1), Err(RecipeError::Uncovered { missed: 500.. })));
    }
}
