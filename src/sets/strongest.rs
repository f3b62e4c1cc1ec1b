//! The strongest set within a group's limits, and how near any other set comes to it.
//!
//! What can be exposed within limits is found by trying: it is all that a pool of games exposes,
//! drawn from every scenario that fits. The pool of the default seed is the yardstick.

use std::collections::{BTreeSet, HashSet};
use std::sync::LazyLock;

use rayon::prelude::*;

use super::build::games_with_scenarios;
use super::goal::{Goal, met_with_situations};
use crate::problem::game::Game;
use crate::problem::instance::{Instance, Ties};
use crate::search::cover::fewest;
use crate::search::entropy::Seeded;
use crate::search::generate::{self, Demand, Measure, RecipeError, SCENARIOS, Scenario};
use crate::search::mistakes::{self, Mistake};
use crate::search::recipe::{DEFAULT_SEED, Recipe};
use crate::search::situation::WITNESSES;
use crate::search::subtask::{Subtask, Terms};
use crate::system::error::{Context, Error, Result};
use crate::system::interrupt::check_interrupt;

const DRAWS: u32 = 6;
const DENSE_DRAWS: u32 = 400;
const ATTEMPTS: u32 = 60;
/// Stands for the scenario of a game that is a mistake's or a situation's witness.
const WITNESS: &str = "witness";

#[derive(Clone)]
struct Candidate {
    scenario: &'static str,
    game: Game,
    meets: Vec<usize>,
}

/// A group's goals, and games that meet all of them that any game was found to meet.
struct Reach {
    limits: Demand,
    goals: Vec<Goal>,
    yardstick: Vec<Candidate>,
}

impl Reach {
    fn of(subtask: &Subtask) -> Result<Reach> {
        let in_group = |why: RecipeError| Error::new(why.in_group(&subtask.name));
        let limits = subtask.limits.demand().narrowed(&Demand::ANY).map_err(in_group)?;
        let mut reach = Reach { limits, goals: Goal::all(&limits), yardstick: Vec::new() };
        let witnesses = mistakes::all().map(Mistake::witness).chain(WITNESSES.iter().cloned());
        let mut known = Vec::from_iter(witnesses.map(|input| (WITNESS, Game::solved(input))));
        static DEFAULT: LazyLock<Result<Vec<(&str, Game)>>> =
            LazyLock::new(|| default_games(DEFAULT_SEED));
        known.extend(DEFAULT.clone()?);
        reach.yardstick = reach.measured([reach.drawn(DEFAULT_SEED)?, known].concat());
        Some(reach)
            .filter(|it| !it.yardstick.is_empty())
            .context(|| RecipeError::EmptyGroup.in_group(&subtask.name))
    }

    fn measured(&self, games: Vec<(&'static str, Game)>) -> Vec<Candidate> {
        let measure = |(scenario, game): (&'static str, Game)| {
            let meets = self
                .limits
                .admits(&game.input)
                .then(|| met_with_situations(&self.goals, &game.input))?;
            Some(Candidate { scenario, game, meets })
        };
        games.into_par_iter().filter_map(measure).collect()
    }

    /// Games of each scenario: anywhere within the limits, and at each end of each of them.
    fn drawn(&self, seed: u64) -> Result<Vec<(&'static str, Game)>> {
        let limits = self.limits;
        let at_ends = |measure: Measure| {
            [limits.span(measure).low, limits.span(measure).high]
                .map(|it| limits.with(measure, it, it))
        };
        let sides = limits.span(Measure::Side);
        let small = limits.with(Measure::Side, sides.low, sides.high.min(sides.low + 7));
        let mut draws = Vec::<(&'static Scenario, Demand)>::new();
        for scenario in SCENARIOS.iter().filter(|it| it.is_steered() && it.ties() == Ties::Refuse) {
            let count = if scenario.name == "dense" { DENSE_DRAWS } else { DRAWS };
            let inside = (0..count).map(|nth| if nth % 3 == 0 { limits } else { small });
            let ends =
                [Measure::Side, Measure::Apples, Measure::Turns, Measure::Answer].map(at_ends);
            draws.extend(inside.chain(ends.into_iter().flatten()).map(|demand| (scenario, demand)));
        }
        let draw = |(nth, (scenario, demand)): (usize, (&'static Scenario, Demand))| {
            check_interrupt()?;
            let mut dice =
                Seeded::new(&[b"group", &seed.to_le_bytes(), &(nth as u64).to_le_bytes()]);
            let game = generate::make(scenario, &demand, &mut dice, ATTEMPTS, |_| None);
            Ok(game.ok().map(|game| (scenario.name, game)))
        };
        let games: Vec<_> = draws.into_par_iter().enumerate().map(draw).collect::<Result<_>>()?;
        Ok(games.into_iter().flatten().collect())
    }
}

/// Without the samples, which a contest shows and so cannot score.
fn default_games(seed: u64) -> Result<Vec<(&'static str, Game)>> {
    let mut games =
        games_with_scenarios(&Recipe::built_in("default").expect("it is built in"), seed)?;
    games.retain(|(scenario, _)| !scenario.starts_with("sample"));
    Ok(games)
}

/// Games with their scenarios, the smallest first. Those `taken` by other groups are avoided.
pub(super) fn games(
    subtask: &Subtask,
    seed: u64,
    taken: &HashSet<Instance>,
) -> Result<Vec<(&'static str, Game)>> {
    let reach = Reach::of(subtask)?;
    let is_free = |each: &Candidate| !taken.contains(&each.game.input);
    // The default set is tuned beyond these goals, so a group without limits starts from it.
    let is_open = subtask.limits == Terms::default();
    let mut chosen = if is_open { reach.measured(default_games(seed)?) } else { Vec::new() };
    chosen.retain(is_free);
    let own = if is_open || seed == DEFAULT_SEED {
        Vec::new()
    } else {
        reach.measured(reach.drawn(seed)?)
    };
    let (free, shared): (Vec<Candidate>, Vec<Candidate>) =
        reach.yardstick.into_iter().partition(is_free);
    for pool in [own.into_iter().filter(is_free).collect(), free, shared] {
        let met =
            HashSet::<usize>::from_iter(chosen.iter().flat_map(|each| each.meets.iter().copied()));
        let news = |each: &Candidate| {
            Vec::from_iter(each.meets.iter().copied().filter(|it| !met.contains(it)))
        };
        let picks =
            fewest(&Vec::from_iter(pool.iter().map(news)), |index| pool[index].game.input.size());
        chosen.extend(picks.into_iter().map(|index| pool[index].clone()));
    }
    chosen.sort_by_key(|each| (each.game.input.size(), each.game.answer));
    Ok(chosen.into_iter().map(|each| (each.scenario, each.game)).collect())
}

/// A group's tests against what can be exposed within its limits.
pub(crate) struct Rating {
    pub subtask: Subtask,
    pub tests: usize,
    pub mistakes: usize,
    /// Each with a game within the limits that exposes it.
    pub survivors: Vec<(&'static Mistake, Game)>,
    pub situations: usize,
    pub covered: usize,
    /// The bounds and endings that its tests leave out.
    pub(super) unreached: Vec<Goal>,
    /// Games that would do all that they leave undone.
    pub(super) fillers: Vec<Game>,
}

pub(super) fn rate(subtask: &Subtask, games: Vec<Game>) -> Result<Rating> {
    let (reach, tests) = (Reach::of(subtask)?, games.len());
    let all_of = |pool: &[Candidate]| {
        BTreeSet::from_iter(pool.iter().flat_map(|it| it.meets.iter().copied()))
    };
    let met = all_of(&reach.measured(games.into_iter().map(|game| (WITNESS, game)).collect()));
    let (possible, first_situation) = (&all_of(&reach.yardstick) | &met, reach.goals.len());
    let smallest = |goal: usize| {
        let meeting = reach.yardstick.iter().filter(|each| each.meets.contains(&goal));
        meeting.map(|each| &each.game).min_by_key(|game| game.input.size()).cloned()
    };
    let (mut mistakes, mut survivors, mut unreached) = (0, Vec::new(), Vec::new());
    for &index in possible.range(..first_situation) {
        mistakes += usize::from(matches!(reach.goals[index], Goal::Expose(_)));
        match reach.goals[index] {
            _ if met.contains(&index) => {}
            Goal::Expose(mistake) => survivors.extend(smallest(index).map(|game| (mistake, game))),
            other => unreached.push(other),
        }
    }
    let news = |each: &Candidate| {
        Vec::from_iter(each.meets.iter().copied().filter(|it| !met.contains(it)))
    };
    let picks = fewest(&Vec::from_iter(reach.yardstick.iter().map(news)), |it| {
        reach.yardstick[it].game.input.size()
    });
    let fillers = picks.into_iter().map(|index| reach.yardstick[index].game.clone()).collect();
    let [situations, covered] = [&possible, &met].map(|all| all.range(first_situation..).count());
    Ok(Rating {
        subtask: subtask.clone(),
        tests,
        mistakes,
        survivors,
        situations,
        covered,
        unreached,
        fillers,
    })
}
