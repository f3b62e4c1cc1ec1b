//! Finds the records that `generate/extremes.txt` stores.

use crate::problem::instance::{Instance, Ties};
use crate::search::cover::fewest;
use crate::search::entropy::Seeded;
use crate::search::generate::extremes::{Climb, Measured};
use crate::search::generate::{Measure, any_game};

const FRESH_GAMES: u32 = 20_000;
/// A record stands for each pair of measures of whose best score it has this many percent.
const NEAR_PERCENT: u64 = 85;

/// The best games of a climb of this many steps, which starts from the stored records.
pub fn climbed(seed: u32, steps: u32) -> Vec<Instance> {
    let (mut climb, mut dice) = (Climb::from_records(), Seeded::quick(seed));
    (0..FRESH_GAMES).for_each(|_| climb.offer(any_game(&mut dice, Ties::Refuse)));
    (0..steps).for_each(|_| drop(climb.step(&mut dice)));
    climb.best().map(|(.., it)| it.game.clone()).collect()
}

/// Few games that reach the best of each measure in each finish, followed by few that come near the
/// best of each pair.
pub fn chosen(found: Vec<Instance>) -> Vec<Instance> {
    let mut climb = Climb::from_records();
    found.into_iter().for_each(|game| climb.offer(game));

    let pool: Vec<&Measured> = climb.best().map(|(.., it)| it).collect();
    let is_best = |one: &Measured, measure: Measure| {
        pool.iter().all(|other| {
            other.finish != one.finish || other.measures[measure] <= one.measures[measure]
        })
    };
    let singles = |one: &&Measured| {
        let best = Measure::ALL.into_iter().filter(|&it| is_best(one, it));
        best.map(|it| 3 * it as usize + one.finish as usize).collect()
    };
    let cost = |index: usize| pool[index].measures[Measure::Answer] as usize;
    let mut chosen = fewest(&Vec::from_iter(pool.iter().map(singles)), cost);
    chosen.sort_by_key(|&index| pool[index].finish as u8);

    let best = std::collections::HashMap::<_, _>::from_iter(
        climb.best().map(|(kind, score, _)| (kind, score)),
    );
    let near = |one: &Measured| {
        let is_near = |&(kind, score): &(usize, u32)| {
            100 * u64::from(score) >= NEAR_PERCENT * u64::from(best[&kind])
        };
        Vec::from_iter(one.scores().filter(is_near).map(|(kind, _)| kind))
    };
    let met: Vec<usize> = chosen.iter().flat_map(|&index| near(pool[index])).collect();
    let pairs =
        |one: &&Measured| near(one).into_iter().filter(|kind| !met.contains(kind)).collect();
    chosen.extend(fewest(&Vec::from_iter(pool.iter().map(pairs)), cost));
    chosen.into_iter().map(|index| pool[index].game.clone()).collect()
}
