//! What a good set does, and few games that do it.

use crate::problem::bounds::{MAX_SECOND, MAX_SIDE};
use crate::problem::instance::Instance;
use crate::problem::solve::record;
use crate::problem::trace::{Ending, Trace};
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
    /// Within `limits`, whether or not a game can meet them.
    pub fn all(limits: &Demand) -> Vec<Goal> {
        let measures = [Measure::Side, Measure::Apples, Measure::Turns, Measure::Answer];
        let ends = |measure: Measure| {
            [limits.span(measure).low, limits.span(measure).high]
                .map(|value| Goal::Bound(measure, value))
        };
        let mut goals: Vec<Goal> = measures.into_iter().flat_map(ends).collect();
        goals.extend([Goal::TurnAt(1), Goal::TurnAt(MAX_SECOND), Goal::FarApple]);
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

/// The same, and then its situations, which are numbered on from the goals.
pub(super) fn met_with_situations(goals: &[Goal], game: &Instance) -> Vec<usize> {
    let situations = Coverage::of(game).common(&REACHABLE);
    met(goals, game).into_iter().chain(situations.numbers().map(|it| goals.len() + it)).collect()
}
