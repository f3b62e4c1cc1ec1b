//! Makes the strongest set of tests within a group's limits, and rates other sets against it.
//!
//! Which mistakes can be exposed within the limits is found by trying: a pool of games is drawn
//! from every scenario that fits, and whatever the pool exposes counts as possible. Sets are always
//! rated against the pool of the default seed, which the code calls the yardstick.

use std::collections::HashSet;
use std::sync::LazyLock;

use rayon::prelude::*;

use super::check_interrupt;
use super::draw::games_with_scenarios;
use super::goal::{self, Goal, additions, all_met, met_with_situations};
use crate::common::error::{Context, Error, Result};
use crate::problem::game::Game;
use crate::problem::instance::{Instance, Ties};
use crate::search::entropy::Seeded;
use crate::search::generate::{self, Demand, Measure, RecipeError, SCENARIOS, Scenario, Span};
use crate::search::group::{Group, Limits};
use crate::search::mistakes::{self, Mistake};
use crate::search::recipe::{DEFAULT_SEED, Recipe};
use crate::search::situation::WITNESSES;
use crate::search::sweep;

const DRAWS: u32 = 6;
const DENSE_DRAWS: u32 = 400;
const ATTEMPTS: u32 = 60;
/// The scenario name that is given to a game which is the witness of a mistake or a situation.
const WITNESS: &str = "witness";

/// A candidate whose label is the name of its scenario.
type Candidate = goal::Candidate<&'static str>;

/// A group's goals and its yardstick: a pool of games that shows which of the goals can be met.
struct Reach {
    limits: Demand,
    goals: Vec<Goal>,
    yardstick: Vec<Candidate>,
}

impl Reach {
    fn of(group: &Group) -> Result<Reach> {
        let in_group = |why: RecipeError| Error::new(why.in_group(&group.name));
        let limits = group.limits.demand().narrowed(&Demand::ANY).map_err(in_group)?;
        let mut reach = Reach { limits, goals: Goal::all(&limits), yardstick: Vec::new() };
        let witnesses = mistakes::all().map(Mistake::witness).chain(WITNESSES.iter().cloned());
        let mut known = Vec::from_iter(witnesses.map(|input| (WITNESS, Game::solved(input))));
        static DEFAULT: LazyLock<Result<Vec<(&str, Game)>>> =
            LazyLock::new(|| default_games(DEFAULT_SEED));
        known.extend(DEFAULT.clone()?);
        reach.yardstick = reach.measured([reach.drawn(DEFAULT_SEED)?, known].concat());
        Some(reach)
            .filter(|it| !it.yardstick.is_empty())
            .context(|| RecipeError::EmptyGroup.in_group(&group.name))
    }

    fn measured(&self, games: Vec<(&'static str, Game)>) -> Vec<Candidate> {
        let measure = |(scenario, game): (&'static str, Game)| {
            let meets = self
                .limits
                .admits(&game.input)
                .then(|| met_with_situations(&self.goals, &game.input))?;
            Some(Candidate { label: scenario, game, meets })
        };
        games.into_par_iter().filter_map(measure).collect()
    }

    /// Draws games from each scenario. Some lie anywhere within the limits, and others lie exactly
    /// at the lower or upper end of one limit.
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

/// Makes a game on a board of this side, if the limits allow one. Each side tries a different
/// scenario first, so that the games of a group also differ in how they end.
fn of_side(side: u32, limits: &Demand, seed: u64) -> Option<(&'static str, Game)> {
    let mut dice = Seeded::new(&[b"side", &seed.to_le_bytes(), &side.to_le_bytes()]);
    let demand = limits.with(Measure::Side, side, side);
    let scenarios = sweep::SCENARIOS.into_iter().filter_map(|name| Scenario::named(name).ok());
    let fitting = Vec::from_iter(scenarios.filter(|it| demand.narrowed(&it.needs).is_ok()));
    fitting.iter().cycle().skip(side as usize).take(fitting.len()).find_map(|scenario| {
        let game = generate::make(scenario, &demand, &mut dice, ATTEMPTS, |_| None).ok()?;
        Some((scenario.name, game))
    })
}

/// The games of the default set without the samples. A contest shows the samples to everyone, so it
/// cannot award points for them.
fn default_games(seed: u64) -> Result<Vec<(&'static str, Game)>> {
    let mut games =
        games_with_scenarios(&Recipe::built_in("default").expect("it is built in"), seed)?;
    games.retain(|(scenario, _)| !scenario.starts_with("sample"));
    Ok(games)
}

/// Chooses the games of a group, the smallest first, each with its scenario. Games that other
/// groups have `taken` are avoided. The chosen and the taken games together have every board side
/// that the limits allow.
pub(super) fn games(
    group: &Group,
    seed: u64,
    taken: &HashSet<Instance>,
) -> Result<Vec<(&'static str, Game)>> {
    let reach = Reach::of(group)?;
    let is_free = |each: &Candidate| !taken.contains(&each.game.input);
    // The default set is stronger than these goals require, so a group without limits starts with
    // its games.
    let is_open = group.limits == Limits::default();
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
        chosen.extend(additions(&pool, &all_met(&chosen)));
    }
    let mut games = Vec::from_iter(chosen.into_iter().map(|each| (each.label, each.game)));
    let (limits, Span { low, high }) = (&reach.limits, reach.limits.span(Measure::Side));
    let counted = games.iter().map(|(_, game)| &game.input).chain(taken);
    let sides = HashSet::<u32>::from_iter(
        counted.filter(|input| limits.admits(input)).map(|input| input.side().into()),
    );
    let missing = (low..=high).filter(|side| !sides.contains(side));
    games.extend(missing.filter_map(|side| of_side(side, limits, seed)));
    games.sort_by_key(|(_, game)| (game.input.size(), game.answer));
    Ok(games)
}

/// How a group's tests compare with what can be exposed within its limits.
#[cfg_attr(not(feature = "cli"), expect(dead_code))]
pub(crate) struct Rating {
    pub group: Group,
    pub tests: usize,
    pub mistakes: usize,
    /// The mistakes that its tests do not expose, each with a game within the limits that does.
    pub survivors: Vec<(&'static Mistake, Game)>,
    pub situations: usize,
    pub covered: usize,
    /// The bounds and endings that its tests leave out.
    pub(super) unreached: Vec<Goal>,
    /// Games that would meet all the goals that its tests miss.
    pub(super) fillers: Vec<Game>,
}

#[cfg_attr(not(feature = "cli"), expect(dead_code))]
pub(super) fn rate(group: &Group, games: Vec<Game>) -> Result<Rating> {
    let (reach, tests) = (Reach::of(group)?, games.len());
    let met = all_met(&reach.measured(games.into_iter().map(|game| (WITNESS, game)).collect()));
    let (possible, first_situation) = (&all_met(&reach.yardstick) | &met, reach.goals.len());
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
    let fillers = additions(&reach.yardstick, &met).into_iter().map(|each| each.game).collect();
    let [situations, covered] = [&possible, &met].map(|all| all.range(first_situation..).count());
    Ok(Rating {
        group: group.clone(),
        tests,
        mistakes,
        survivors,
        situations,
        covered,
        unreached,
        fillers,
    })
}
