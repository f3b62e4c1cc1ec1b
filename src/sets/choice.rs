//! Chooses the strongest tests of a given number: first the best of a pool, one by one, and then each
//! is edited for as long as that makes the set stronger.

use std::collections::HashSet;
use std::sync::LazyLock;

use rayon::prelude::*;

use super::check_interrupt;
use super::goal::{Candidate, Goal};
use crate::common::error::Result;
use crate::problem::bounds::{MAX_APPLES, MAX_SIDE};
use crate::problem::game::Game;
use crate::problem::instance::{Instance, Ties};
use crate::problem::solve::record;
use crate::problem::trace::Ending;
use crate::search::cover::{Tally, Worth};
use crate::search::entropy::{Entropy, Seeded};
use crate::search::generate::extremes::{Finish, RECORDS, known_most};
use crate::search::generate::{Demand, Measure, Menu, Span};
use crate::search::script::{edit, play, transcribe};
use crate::search::situation::{Coverage, REACHABLE, details};

const POOL: usize = 1500;
const EDITS_A_TEST: usize = 120;
const MOST_EDITS: usize = 12_000;
/// Longer games are not edited, since each try would cost as much as many on short ones.
const EDITED_SECONDS: u32 = 400;

/// A bound, an ending or a known mistake outweighs all else, but counts only once.
const REQUIRED: (u32, Worth) = (2000, &[1024]);
/// Anything else is worth having again, since a program may differ in a way that baem has no name for.
const REPEATED: Worth = &[1024, 128, 40, 16, 8, 4, 2, 1];
const SITUATION: u32 = 16;
const EXTREME: u32 = 100;
const SIZE: u32 = 4;

/// Where the numbers of situations, details, extremes, sides and lengths begin, after those of goals.
static STARTS: LazyLock<[usize; 5]> = LazyLock::new(|| {
    let details = REACHABLE.numbers().last().map_or(0, |last| last + 1);
    let extremes = details + details::count();
    let sides = extremes + 2 * Measure::ALL.len();
    [0, details, extremes, sides, sides + usize::from(MAX_SIDE) + 1]
});

/// A game with the scenario that it is named after.
type Choice = Candidate<&'static str>;

pub(super) struct Chooser<'a> {
    pub limits: &'a Demand,
    pub goals: &'a [Goal],
    pub seed: u64,
    /// Whether a game may be chosen. It is within `limits` already.
    pub is_free: &'a (dyn Fn(&Instance) -> bool + Sync),
}

impl Chooser<'_> {
    fn worth(&self, number: usize) -> (u32, Worth) {
        let Some(number) = number.checked_sub(self.goals.len()) else { return REQUIRED };
        let weight = match STARTS.partition_point(|&start| start <= number) {
            1 => SITUATION,
            2 => details::weight(number - STARTS[1]),
            3 => EXTREME,
            _ => SIZE,
        };
        (weight, REPEATED)
    }

    /// Trying the mistakes costs the most, so of the goals only those that it `may_meet` are tried.
    fn measured(
        &self,
        label: &'static str,
        input: Instance,
        may_meet: impl Iterator<Item = usize>,
    ) -> Choice {
        static MOST: LazyLock<[u32; Measure::ALL.len()]> =
            LazyLock::new(|| Measure::ALL.map(known_most));
        let trace = record(&input);
        let mut meets: Vec<usize> =
            may_meet.filter(|&goal| self.goals[goal].is_met(&input, &trace)).collect();
        let mut add =
            |kind: usize, number: usize| meets.push(self.goals.len() + STARTS[kind] + number);
        Coverage::of(&input).common(&REACHABLE).numbers().for_each(|it| add(0, it));
        details::of(&input, &trace).into_iter().for_each(|it| add(1, it));
        if let Some(finish) = Finish::of(&trace) {
            let is_near = |&it: &Measure| 10 * it.of(&input, &trace) >= 9 * MOST[it as usize];
            let near = Measure::ALL.into_iter().filter(is_near);
            near.for_each(|it| add(2, 2 * it as usize + usize::from(finish == Finish::Pass)));
            add(4, trace.eaten().min(MAX_APPLES));
        }
        add(3, input.side().into());
        let label =
            if ["", "dense", "witness"].contains(&label) { by_ending(trace.ending) } else { label };
        Candidate {
            label,
            meets,
            game: Game { input, answer: trace.answer(), ending: trace.ending },
        }
    }

    /// The records, and games of every scenario, most of them small and many with a short snake.
    fn pool(&self, count: usize) -> Vec<Choice> {
        let near = |demand: Demand, measure: Measure, more: u32| {
            let Span { low, high } = demand.span(measure);
            demand.with(measure, low, high.min(low + more))
        };
        let small = near(near(*self.limits, Measure::Side, 8), Measure::Steers, 24);
        let menus = [
            small,
            near(small, Measure::Eaten, 2),
            near(small, Measure::Eaten, 4),
            near(*self.limits, Measure::Steers, 14),
        ]
        .map(Menu::within);
        let draw = |nth: usize| {
            let mut dice =
                Seeded::new(&[b"pool", &self.seed.to_le_bytes(), &(nth as u64).to_le_bytes()]);
            Some(("", menus[nth % menus.len()].game(&mut dice, Ties::Refuse)?))
        };
        let records = RECORDS.par_iter().map(|it| ("extreme", it.game.clone()));
        let games = (0..count).into_par_iter().filter_map(draw).chain(records);
        let fitting = games.filter(|(_, game)| self.limits.admits(game) && (self.is_free)(game));
        fitting.map(|(label, game)| self.measured(label, game, self.plain_goals())).collect()
    }

    fn plain_goals(&self) -> impl Iterator<Item = usize> {
        (0..self.goals.len()).filter(|&goal| !matches!(self.goals[goal], Goal::Expose(_)))
    }

    /// Chooses `size` games that add the most to those that the set `has`, or fewer if there are no
    /// more. With `completes`, it goes on until every goal is met that a `known` game meets.
    pub fn choose(
        &self,
        known: &[Choice],
        has: &[&Instance],
        size: usize,
        completes: bool,
    ) -> Result<Vec<Choice>> {
        let mut tally = Tally::new(|number| self.worth(number));
        has.iter().for_each(|&game| {
            tally.add(&self.measured("", game.clone(), 0..self.goals.len()).meets)
        });
        let again = |it: &Choice| {
            let goals = it.meets.iter().copied().filter(|&goal| goal < self.goals.len());
            self.measured(it.label, it.game.input.clone(), goals)
        };
        let mut pool: Vec<Choice> =
            known.par_iter().filter(|it| (self.is_free)(&it.game.input)).map(again).collect();
        pool.extend(self.pool(POOL + 3 * size));
        let mut seen: HashSet<Instance> = has.iter().copied().cloned().collect();
        pool.retain(|it| seen.insert(it.game.input.clone()));
        check_interrupt()?;

        let meets: Vec<&[usize]> = pool.iter().map(|it| &it.meets[..]).collect();
        let picks = tally.choose(
            &meets,
            |index| pool[index].game.input.size(),
            |tally, chosen, next| {
                let is_needed = |&goal: &usize| goal < self.goals.len() && tally.times(goal) == 0;
                chosen.len() < size || completes && meets[next].iter().any(is_needed)
            },
        );
        let mut chosen: Vec<Choice> = picks.into_iter().map(|index| pool[index].clone()).collect();

        let dice: &mut dyn Entropy = &mut Seeded::new(&[b"choice", &self.seed.to_le_bytes()]);
        let short: Vec<usize> =
            (0..chosen.len()).filter(|&it| chosen[it].game.answer <= EDITED_SECONDS).collect();
        for &index in short.iter().cycle().take(MOST_EDITS.min(EDITS_A_TEST * chosen.len())) {
            check_interrupt()?;
            let old = &mut chosen[index];
            let mut script = transcribe(&old.game.input);
            (0..=dice.below(2)).for_each(|_| edit(&mut script, dice));
            let (input, outline) = play(&script, Ties::Refuse);
            let is_fit = u32::from(outline.answer) <= EDITED_SECONDS && self.limits.admits(&input);
            if !is_fit || !(self.is_free)(&input) || seen.contains(&input) {
                continue;
            }
            tally.remove(&old.meets);
            let own = old
                .meets
                .iter()
                .copied()
                .filter(|&goal| goal < self.goals.len() && tally.times(goal) == 0);
            let new = self.measured("", input, own);
            if tally.gain(&new.meets) > tally.gain(&old.meets) {
                seen.insert(new.game.input.clone());
                *old = new;
            }
            tally.add(&old.meets);
        }
        chosen.sort_by_key(|it| (it.game.input.size(), it.game.answer));
        Ok(chosen)
    }
}

/// The scenario that promises this ending and no more.
fn by_ending(ending: Ending) -> &'static str {
    ["wall-top", "wall-bottom", "wall-left", "wall-right", "body-hit", "tail-hit"][ending as usize]
}
