//! Names a program's mistake, but only one that predicts everything the program does.
//!
//! A suspect is one mistake or a pair of mistakes. It is dropped as soon as it predicts the
//! program's outcome on a game wrongly. It is named only after it has correctly predicted enough of
//! the program's failures and every other suspect has been dropped.

use std::cmp::Ordering;
use std::collections::{BTreeMap, HashMap, HashSet};
use std::sync::LazyLock;

use crate::problem::game::Game;
use crate::problem::instance::{Instance, Turn};
use crate::search::executor::Executor;
use crate::search::mistakes::{self, Mistake, Model, Outcome};
use crate::search::recipe::games_of;
use crate::search::shrink::cost;

/// The most games to run from each class. Games are in the same class if they end alike (wall, body
/// or tail) and the suspect's answer is alike (too low, right, too high or no plain number).
const OF_EACH_SORT: usize = 7;
/// A mistake that changes the outcome of fewer games than this is never named.
const FEWEST_CONFIRMATIONS: usize = 4;

/// The games that a diagnosis chooses from, the smallest first.
static POOL: LazyLock<Vec<Game>> = LazyLock::new(|| {
    let mut games: Vec<Instance> =
        games_of(include_str!("pool.json"), 0).chain(witnesses()).collect();
    // A program that swaps left and right dies early in most games. So some games are added with
    // all turns reversed, in which such a program follows the intended path.
    let mirror = |game: &Instance| {
        let flip = |turn: &Turn| Turn { rotation: turn.rotation.opposite(), ..*turn };
        game.with(game.apples().to_vec(), game.turns().iter().map(flip).collect())
    };
    games.extend(games.iter().step_by(6).filter_map(mirror).collect::<Vec<Instance>>());
    games.sort_by_cached_key(cost);
    games.dedup();
    games.into_iter().map(Game::solved).collect()
});

/// The games of the `quick` set. They expose every known mistake, so a program that has a second
/// mistake besides the suspected one is noticed.
pub(crate) static QUICK: LazyLock<Vec<Game>> =
    LazyLock::new(|| games_of("quick", 0).map(Game::solved).collect());

/// Short games that between them expose most mistakes, the smallest first.
#[cfg_attr(not(feature = "judge"), expect(dead_code))]
pub(crate) static SMALL: LazyLock<Vec<Game>> = LazyLock::new(|| {
    let (witnesses, is_short) = (witnesses(), |game: &&Game| game.answer <= 150);
    let chosen = |(nth, game): (usize, &Game)| {
        (nth % 24 == 0 || witnesses.contains(&game.input)).then(|| game.clone())
    };
    POOL.iter().filter(is_short).enumerate().filter_map(chosen).collect()
});

/// The witnesses of all mistakes except those that make a program too slow, whose witnesses are
/// just long games.
pub(super) fn witnesses() -> Vec<Instance> {
    let shown = |mistake: &Mistake| {
        Some(mistake.witness()).filter(|game| mistake.run(game) != Outcome::TooSlow)
    };
    mistakes::all().filter_map(shown).collect()
}

struct Suspect {
    mistakes: Vec<&'static Mistake>,
    model: Model,
}

/// What a program did on a game. `None` is behaviour that no mistake has.
pub(super) type Observations = HashMap<Instance, Option<Outcome>>;

/// Returns the one or two mistakes that explain all that `program` does, or none. It needs no time
/// budget, because one run that times out drops every suspect that did not predict that.
pub(super) fn diagnose<X: Executor>(
    program: &X,
    known: Observations,
) -> Result<Vec<&'static Mistake>, X::Error> {
    let mut inquiry = Inquiry { program, known, suspects: Vec::new() };
    let suspects = |mistakes: Vec<&'static Mistake>| {
        let models = mistakes::models(&mistakes).into_iter();
        models.map(move |model| Suspect { mistakes: mistakes.clone(), model })
    };
    let singles = mistakes::all().flat_map(|mistake| suspects(vec![mistake]));
    let pairs = || {
        mistakes::all().enumerate().flat_map(|(index, first)| {
            mistakes::all().skip(index + 1).flat_map(move |second| suspects(vec![first, second]))
        })
    };
    inquiry.admit(singles);
    if let Some(named) = inquiry.settle()? {
        return Ok(named);
    }
    inquiry.admit(pairs());
    Ok(inquiry.settle()?.unwrap_or_default())
}

struct Inquiry<'p, X> {
    program: &'p X,
    known: Observations,
    suspects: Vec<Suspect>,
}

impl<X: Executor> Inquiry<'_, X> {
    fn admit(&mut self, suspects: impl Iterator<Item = Suspect>) {
        let mut known: Vec<(&Instance, &Option<Outcome>)> = self.known.iter().collect();
        // Short games rule most suspects out, and cost the least.
        known.sort_by_cached_key(|(game, _)| crate::problem::solve::fast(game));
        let fits = |suspect: &Suspect| {
            known.iter().all(|(game, seen)| Some(suspect.model.run(game)) == **seen)
        };
        self.suspects = suspects.filter(fits).collect();
    }

    /// Runs the program on `games` until it does something that the first suspect does not predict.
    /// Drops every suspect that predicts wrongly, and returns whether the first one is left.
    fn withstands<'g>(
        &mut self,
        games: impl IntoIterator<Item = &'g Game>,
    ) -> Result<bool, X::Error> {
        let first = &self.suspects[0].model;
        let mut unseen: HashSet<&Instance> = HashSet::new();
        let trials: Vec<(&Game, Outcome)> = games
            .into_iter()
            .filter(|game| !self.known.contains_key(&game.input) && unseen.insert(&game.input))
            .map(|game| (game, first.run(&game.input)))
            .filter(|(_, predicted)| *predicted != Outcome::TooSlow)
            .collect();
        let observe =
            |index: usize| Ok((trials[index], self.program.run(trials[index].0)?.outcome()));
        let refutes = |((_, predicted), seen): &((&Game, Outcome), Option<Outcome>)| {
            *seen != Some(*predicted)
        };
        let results = self.program.in_order(trials.len(), observe, refutes)?;
        for &((game, _), seen) in &results {
            self.known.insert(game.input.clone(), seen);
            self.suspects.retain(|suspect| Some(suspect.model.run(&game.input)) == seen);
        }
        Ok(!results.last().is_some_and(refutes))
    }

    /// `None` if every suspect is refuted; an empty list if the evidence cannot single one out.
    fn settle(&mut self) -> Result<Option<Vec<&'static Mistake>>, X::Error> {
        'suspect: while !self.suspects.is_empty() {
            if !self.withstands(QUICK.iter())? {
                continue;
            }
            let named = self.suspects[0].mistakes.clone();
            let predictions: Vec<Outcome> =
                POOL.iter().map(|game| self.suspects[0].model.run(&game.input)).collect();
            let differing = |other: &dyn Fn(&Game) -> Outcome| -> Vec<&'static Game> {
                let games = POOL
                    .iter()
                    .zip(&predictions)
                    .filter(|(_, predicted)| **predicted != Outcome::TooSlow);
                games
                    .filter(|(game, predicted)| other(game) != **predicted)
                    .map(|(game, _)| game)
                    .collect()
            };

            // Many mistakes give the same outcome on most games, as do all that lose apples. An
            // unknown mistake differs from the suspect only on rarer kinds of game, so games from
            // every class are run.
            let mut sorts: BTreeMap<(u8, Option<Ordering>), Vec<&Game>> = BTreeMap::new();
            for (game, predicted) in POOL.iter().zip(&predictions) {
                let ending = if game.ending.is_wall() { 0 } else { game.ending as u8 };
                let error = match predicted {
                    Outcome::Answer(answer) => Some(answer.cmp(&game.answer.into())),
                    _ => None,
                };
                sorts.entry((ending, error)).or_default().push(game);
            }
            if !self.withstands(sorts.values().flat_map(|games| spread(games, OF_EACH_SORT)))? {
                continue;
            }

            // Each mistake has to change the outcome of enough games. In a pair, it is compared
            // with the other mistake alone, so that no needless mistake is named.
            for index in 0..named.len() {
                let shown =
                    differing(&|game| match named.get(1 - index).filter(|_| named.len() == 2) {
                        Some(other) => other.run(&game.input),
                        None => Outcome::Answer(game.answer.into()),
                    });
                if shown.len() < FEWEST_CONFIRMATIONS {
                    self.suspects.remove(0);
                    continue 'suspect;
                }
                if named.len() == 2 && !self.withstands(spread(&shown, OF_EACH_SORT))? {
                    continue 'suspect;
                }
            }
            let is_rival = |other: &&Suspect| {
                !other
                    .mistakes
                    .iter()
                    .map(|each| each.name())
                    .eq(named.iter().map(|each| each.name()))
            };
            while let Some(rival) = self.suspects.iter().find(is_rival) {
                let Some(&telling) = differing(&|game| rival.model.run(&game.input)).first() else {
                    return Ok(Some(Vec::new()));
                };
                if !self.withstands([telling])? {
                    continue 'suspect;
                }
            }
            // No mistake is named unless the program has shown at least three different outcomes. A
            // program that always crashes, say, could match a mistake by chance.
            let varies = self.known.values().collect::<HashSet<_>>().len() >= 3;
            return Ok(Some(if varies { named } else { Vec::new() }));
        }
        Ok(None)
    }
}

/// Picks up to `count` of `games`, at even intervals through the list.
fn spread<'g>(games: &[&'g Game], count: usize) -> Vec<&'g Game> {
    games.iter().copied().step_by(games.len().div_ceil(count).max(1)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::search::executor::Fake;

    fn names(program: impl Fn(&Game) -> Outcome + Sync) -> Vec<&'static str> {
        let named = diagnose(&Fake(program), Observations::new());
        named.unwrap().iter().map(|mistake| mistake.name()).collect()
    }

    fn spellings() -> impl Iterator<Item = (usize, &'static Mistake, Model)> {
        mistakes::all().flat_map(|mistake| {
            let models = mistakes::models(&[mistake]).into_iter().enumerate();
            models.map(move |(nth, model)| (nth, mistake, model))
        })
    }

    #[test]
    fn the_pool_tells_any_two_mistakes_apart() {
        let mut seen = HashMap::new();
        for (_, mistake, model) in spellings() {
            let behaviour: Vec<Outcome> = POOL.iter().map(|game| model.run(&game.input)).collect();
            assert_eq!(seen.insert(behaviour, mistake.name()), None, "{mistake:?} has a twin");
        }
    }

    #[test]
    fn another_spelling_gets_the_same_name_and_no_other() {
        for (_, mistake, model) in spellings().filter(|(nth, ..)| *nth > 0) {
            assert_eq!(names(|game| model.run(&game.input)), [mistake.name()]);
        }
    }

    #[test]
    fn a_pair_is_named() {
        for pair in [
            ["apple-stays", "start-cell-unmarked"],
            ["rows-columns-swapped", "bottom-wall-too-far"],
            ["turn-a-second-early", "apple-stays"],
            ["apple-stays", "turn-table-too-small"],
        ] {
            for program in mistakes::models(&pair.map(|name| mistakes::named(name).unwrap())) {
                assert_eq!(names(|game| program.run(&game.input)), pair);
            }
        }
    }

    #[test]
    fn right_and_unrelated_programs_get_no_name() {
        let programs: [fn(&Game) -> Outcome; 8] = [
            |game| Outcome::Answer(game.answer.into()),
            |_| Outcome::Answer(2),
            |_| Outcome::Answer(9),
            |_| Outcome::Silent,
            |_| Outcome::Crash,
            |game| Outcome::Answer(game.input.side().into()),
            |game| Outcome::Answer((game.answer * 7919 % 101).into()),
            |game| Outcome::Answer((game.answer + game.answer % 2).into()),
        ];
        for program in programs {
            assert_eq!(names(program), [""; 0]);
        }
    }
}
