//! The goals that a good test set meets, and a way to choose few games that meet them all.

use std::collections::BTreeSet;

use crate::problem::bounds::MAX_SIDE;
use crate::problem::game::Game;
use crate::problem::instance::Instance;
use crate::problem::solve::record;
use crate::problem::trace::{Ending, Trace};
use crate::search::cover::fewest;
use crate::search::generate::{Demand, Measure};
use crate::search::mistakes::{self, Mistake};
use crate::search::situation::{Coverage, REACHABLE};

/// Something that at least one test of a good set does.
#[derive(Clone, Copy)]
pub(super) enum Goal {
    Bound(Measure, u32),
    TurnAt(u16),
    FarApple,
    End(Ending),
    Expose(&'static Mistake),
}

impl Goal {
    /// Lists all goals for a set with these `limits`, including any that no game can meet.
    pub fn all(limits: &Demand) -> Vec<Goal> {
        let measures = [Measure::Side, Measure::Apples, Measure::Turns, Measure::Answer];
        let ends = |measure: Measure| {
            [limits.span(measure).low, limits.span(measure).high]
                .map(|value| Goal::Bound(measure, value))
        };
        let mut goals: Vec<Goal> = measures.into_iter().flat_map(ends).collect();
        goals.extend([limits.times.low, limits.times.high].map(|time| Goal::TurnAt(time as u16)));
        goals.push(Goal::FarApple);
        goals.extend(Ending::ALL.map(Goal::End));
        goals.extend(mistakes::all().map(Goal::Expose));
        goals
    }

    pub fn is_met(self, game: &Instance, trace: &Trace) -> bool {
        match self {
            Goal::Bound(measure, value) => measure.of(game, trace) == value,
            Goal::TurnAt(second) => game.turns().iter().any(|turn| turn.second == second),
            Goal::FarApple => game.apples().iter().any(|at| at.row.max(at.col) == MAX_SIDE),
            Goal::End(ending) => trace.ending == ending,
            Goal::Expose(mistake) => mistake.is_killed_by(game, trace.answer()),
        }
    }
}

/// The indexes of the goals that `game` meets.
pub(super) fn met(goals: &[Goal], game: &Instance) -> Vec<usize> {
    let trace = record(game);
    (0..goals.len()).filter(|&goal| goals[goal].is_met(game, &trace)).collect()
}

/// Like `met`, followed by the situations that `game` covers. Their numbers begin after the last
/// index of `goals`.
pub(super) fn met_with_situations(goals: &[Goal], game: &Instance) -> Vec<usize> {
    let situations = Coverage::of(game).common(&REACHABLE);
    met(goals, game).into_iter().chain(situations.numbers().map(|it| goals.len() + it)).collect()
}

/// A game that a set might take, with its name or its scenario.
#[derive(Clone)]
pub(super) struct Candidate<L> {
    pub label: L,
    pub game: Game,
    /// The numbers of the goals that it meets.
    pub meets: Vec<usize>,
}

pub(super) fn all_met<L>(candidates: &[Candidate<L>]) -> BTreeSet<usize> {
    candidates.iter().flat_map(|each| &each.meets).copied().collect()
}

/// Chooses a few small games from `pool` that together meet every goal which the pool can meet and
/// which is not in `met` already. They keep the order of `pool`.
pub(super) fn additions<L: Clone>(
    pool: &[Candidate<L>],
    met: &BTreeSet<usize>,
) -> Vec<Candidate<L>> {
    let new =
        |each: &Candidate<L>| each.meets.iter().copied().filter(|it| !met.contains(it)).collect();
    let picks =
        fewest(&Vec::from_iter(pool.iter().map(new)), |index| pool[index].game.input.size());
    picks.into_iter().map(|index| pool[index].clone()).collect()
}
