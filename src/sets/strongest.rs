//! Shares a set's tests among its groups, and rates a group's tests against what its limits allow.
//!
//! Which mistakes can be exposed within the limits is found by trying: a pool of games is drawn
//! from every scenario that fits, and whatever the pool exposes counts as possible. Sets are always
//! rated against the pool of the default seed, which the code calls the yardstick.

use std::sync::LazyLock;

use rayon::prelude::*;

use super::check_interrupt;
use super::choice::Chooser;
use super::draw::games_with_scenarios;
use super::goal::{self, Goal, additions, all_met, met_with_situations};
use crate::common::error::{Context, Error, Result};
use crate::problem::game::Game;
use crate::problem::instance::{Instance, Ties};
use crate::search::entropy::Seeded;
use crate::search::generate::{self, Demand, Measure, RecipeError, SCENARIOS, Scenario};
use crate::search::group::Group;
use crate::search::mistakes::{self, Mistake};
use crate::search::recipe::{DEFAULT_SEED, Recipe};
use crate::search::situation::WITNESSES;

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

/// The games of the default set without the samples. A contest shows the samples to everyone, so it
/// cannot award points for them.
fn default_games(seed: u64) -> Result<Vec<(&'static str, Game)>> {
    let mut games =
        games_with_scenarios(&Recipe::built_in("default").expect("it is built in"), seed)?;
    games.retain(|(scenario, _)| !scenario.starts_with("sample"));
    Ok(games)
}

/// A game with the name of its scenario.
pub(super) type Drawn = (&'static str, Game);

/// Judges run a test once for each group that it counts for. Hydro, which allows the least, cancels a
/// submission whose runs may take more than 60 seconds in all.
const USUAL_RUNS: usize = 60;

/// Chooses the games of each group that has none in `games` yet. A group without a size of its own gets
/// a share of `total` tests, or else of the usual runs. The more can go wrong within its limits, the
/// larger the share.
pub(super) fn choose(
    groups: &[(&Group, Option<u32>)],
    games: &mut [Option<Vec<Drawn>>],
    total: Option<u32>,
    seed: u64,
) -> Result<()> {
    let open = (0..groups.len()).filter(|&index| games[index].is_none());
    let mut reaches =
        open.map(|index| Ok((index, Reach::of(groups[index].0)?))).collect::<Result<Vec<_>>>()?;
    let weight = |reach: &Reach| all_met(&reach.yardstick).len().pow(2);
    reaches.sort_by_cached_key(|(index, reach)| (groups[*index].1.is_none(), weight(reach)));
    let all_limits: Vec<Demand> = groups.iter().map(|(group, _)| group.limits.demand()).collect();
    let runs = |game: &Instance| {
        if total.is_some() { 1 } else { all_limits.iter().filter(|it| it.admits(game)).count() }
    };
    for (nth, (index, reach)) in reaches.iter().enumerate() {
        let taken: Vec<&Instance> =
            games.iter().flatten().flatten().map(|(_, game)| &game.input).collect();
        let left = total
            .map_or(USUAL_RUNS, |it| it as usize)
            .saturating_sub(taken.iter().map(|it| runs(it)).sum());
        let (later, own_size) = (&reaches[nth..], groups[*index].1);
        let share = left * weight(reach) / later.iter().map(|(_, it)| weight(it)).sum::<usize>();
        // A game of an easier group counts for this one anyway, and would cost one more run.
        let is_easier =
            |game: &Instance| reaches[..nth].iter().any(|(_, it)| it.limits.admits(game));
        let has_room = reach.yardstick.iter().filter(|it| !is_easier(&it.game.input)).count()
            > reach.yardstick.len() / 10;
        let is_free = |game: &Instance| !(taken.contains(&game) || has_room && is_easier(game));
        let size = own_size
            .map_or(share / if total.is_some() { 1 } else { later.len() }, |it| it as usize)
            .max(1);
        let has: Vec<&Instance> =
            taken.iter().copied().filter(|it| reach.limits.admits(it)).collect();
        let chooser =
            Chooser { limits: &reach.limits, goals: &reach.goals, seed, is_free: &is_free };
        let chosen = chooser.choose(&reach.yardstick, &has, size, own_size.or(total).is_none())?;
        games[*index] = Some(chosen.into_iter().map(|it| (it.label, it.game)).collect());
    }
    Ok(())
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
