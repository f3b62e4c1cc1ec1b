//! The named kinds of game: how each is played, and what each promises.

use super::demand::{Demand, Plan};
use super::error::RecipeError;
use super::measure::Measure::{Answer, Apples, Eaten, Side, Steers, Turns};
use super::pilot::Pilot;
use super::{dense, extremes, loops, promise, tours};
use crate::problem::game::SAMPLES;
use crate::problem::grid::{Heading, Point};
use crate::problem::instance::{Instance, Rotation, Ties, Turn};
use crate::problem::trace::{Ending, Trace};
use crate::search::entropy::Entropy;
use crate::search::sensitivity::{self, Moves};

type Play = fn(&mut Pilot<'_>) -> Option<()>;
type Promise = fn(&Instance, &Trace) -> bool;

enum Origin {
    Steered(Play),
    Sample(usize),
    Uniform,
    Extreme,
}

pub(crate) struct Scenario {
    pub name: &'static str,
    /// The ranges, such as for the board's side, within which every game of this scenario lies.
    pub needs: Demand,
    pub promise: Promise,
    origin: Origin,
}

impl Scenario {
    pub fn named(name: &str) -> Result<&'static Scenario, RecipeError> {
        SCENARIOS.iter().find(|scenario| scenario.name == name).ok_or_else(|| {
            let known = SCENARIOS.iter().map(|scenario| scenario.name).collect();
            RecipeError::UnknownScenario { name: name.into(), known }
        })
    }

    pub fn is_steered(&self) -> bool {
        matches!(self.origin, Origin::Steered(_))
    }

    /// An attempt at an extreme game is a whole search.
    pub(super) fn most_attempts(&self) -> u32 {
        if matches!(self.origin, Origin::Extreme) { 20 } else { u32::MAX }
    }

    pub fn ties(&self) -> Ties {
        self.needs.ties
    }

    /// Makes one attempt at a game. The game is always valid. The flag is `false` if the snake
    /// could not finish the scenario's moves.
    pub(super) fn draft(&self, dice: &mut dyn Entropy, demand: &Demand) -> (Instance, bool) {
        match self.origin {
            Origin::Sample(index) => (Instance::literal(SAMPLES[index]), true),
            Origin::Extreme => (extremes::draft(dice, demand), true),
            Origin::Uniform => (uniform(dice, demand), true),
            Origin::Steered(play) => {
                let plan = demand.plan(dice);
                let mut pilot = Pilot::new(dice, plan);
                let completed = play(&mut pilot).is_some();
                (pilot.finish(), completed)
            }
        }
    }
}

/// Draws every value of the input uniformly from its range, as a naive generator would.
fn uniform(dice: &mut dyn Entropy, demand: &Demand) -> Instance {
    let [side, apples, turns] = [Side, Apples, Turns].map(|measure| {
        let span = demand.span(measure);
        dice.between(span.low, span.high)
    });
    let mut distinct = |count: u32, high: u32| {
        let mut values: Vec<u32> = Vec::new();
        // This is Floyd's sampling algorithm. It needs only one draw for each distinct value, even
        // if most of the range is already taken.
        for top in high - count.min(high) + 1..=high {
            let value = dice.between(1, top);
            values.push(if values.contains(&value) { top } else { value });
        }
        values
    };
    let cell = |nth: u32| Point::at_place(nth, side as u8).cell();
    let apples = distinct(apples, side * side - 1).into_iter().map(cell).collect();
    let mut seconds = distinct(turns, demand.times.high - demand.times.low + 1);
    seconds.iter_mut().for_each(|second| *second += demand.times.low - 1);
    seconds.sort_unstable();
    let turn =
        |second: u32| Turn { second: second as u16, rotation: Rotation::BOTH[dice.index(2)] };
    Instance::new(side as u8, apples, seconds.into_iter().map(turn).collect(), Ties::Refuse)
        .expect("distinct values within the bounds are valid")
}

const fn steered(name: &'static str, needs: Demand, play: Play, promise: Promise) -> Scenario {
    Scenario { name, needs, promise, origin: Origin::Steered(play) }
}

const fn sample(index: usize, name: &'static str, needs: Demand) -> Scenario {
    Scenario { name, needs, promise: RANGES_ONLY, origin: Origin::Sample(index) }
}

/// Plays with a plan that adds no unreached apples and no extra turns. A plan for 100 apples keeps
/// that count, because the hundredth apple can never change the answer anyway.
fn without_padding(pilot: &mut Pilot<'_>, play: Play) -> Option<()> {
    let apples = if pilot.plan.apples == 100 { 100 } else { 0 };
    pilot.plan = Plan { apples, turns: 0, ..pilot.plan };
    play(pilot)
}

/// For scenarios whose whole promise is in `needs`.
const RANGES_ONLY: Promise = |_, _| true;
const ANY: Demand = Demand::ANY;
const LONGEST: Demand =
    ANY.with(Side, 100, 100).with(Steers, 100, 100).with(Answer, 10_000, 10_000);
const LOOP: Demand = ANY.with(Eaten, 3, 99).with(Steers, 3, 100);
const CHASE: Demand = ANY.with(Eaten, 2, 100).with(Steers, 8, 100);
const EXACT: Demand = ANY.with(Side, 3, 100).with(Eaten, 7, 99).with(Steers, 6, 100);

#[rustfmt::skip]
pub(crate) static SCENARIOS: &[Scenario] = &[
    steered("wander",
        ANY.with(Steers, 1, 100), tours::wander, RANGES_ONLY),
    steered("wall-top", ANY,
        |pilot| tours::wall(pilot, Heading::Up), |_, trace| trace.ending == Ending::TopWall),
    steered("wall-bottom", ANY,
        |pilot| tours::wall(pilot, Heading::Down), |_, trace| trace.ending == Ending::BottomWall),
    steered("wall-left", ANY,
        |pilot| tours::wall(pilot, Heading::Left), |_, trace| trace.ending == Ending::LeftWall),
    steered("wall-right", ANY,
        |pilot| tours::wall(pilot, Heading::Right), |_, trace| trace.ending == Ending::RightWall),
    steered("corner", ANY, tours::corner, promise::corner),
    steered("along-walls",
        ANY.with(Steers, 4, 100), tours::along_walls, promise::along_walls),
    steered("last-safe-cell",
        ANY.with(Side, 3, 100).with(Steers, 4, 100), tours::last_safe_cell, promise::last_safe_cell),
    steered("earliest-death",
        ANY.with(Answer, 2, 2), tours::earliest_death, RANGES_ONLY),
    steered("longest-game",
        LONGEST, |pilot| tours::longest_game(pilot, 3), RANGES_ONLY),
    steered("longest-snake",
        LONGEST.with(Eaten, 100, 100), |pilot| tours::longest_game(pilot, 1), promise::longest_snake),
    steered("body-hit",
        LOOP.with(Side, 3, 100).with(Eaten, 4, 100),
        loops::body_hit, |_, trace| trace.ending == Ending::Body),
    steered("tail-hit",
        LOOP, loops::tail_hit, |_, trace| trace.ending == Ending::Tail),
    steered("tail-chase",
        CHASE, loops::tail_chase, promise::tail_chase),
    steered("staircase",
        LOOP.with(Side, 4, 100).with(Eaten, 11, 99).with(Steers, 7, 100),
        loops::staircase, promise::staircase),
    steered("figure-eight",
        CHASE.with(Side, 7, 100).with(Eaten, 10, 100), loops::figure_eight, promise::figure_eight),
    steered("cut-across",
        CHASE.with(Side, 4, 100).with(Eaten, 10, 100), loops::cut_across, promise::cut_across),
    steered("growing-chase",
        LOOP.with(Side, 4, 100).with(Eaten, 9, 99).with(Steers, 11, 100),
        loops::growing_chase, promise::growing_chase),
    steered("exact-length",
        EXACT, loops::exact_length, |_, trace| sensitivity::shows_any_length_error(trace)),
    steered("closed-loop",
        LOOP, loops::closed_loop, promise::closed_loop),
    steered("start-cell-chase",
        CHASE.with(Steers, 3, 100), loops::start_cell_chase, promise::start_cell_chase),
    steered("same-second",
        EXACT.with(Side, 4, 100).with(Steers, 7, 99), loops::same_second, promise::same_second),
    steered("tied-turns",
        ANY.with(Steers, 2, 100).with_ties(), tours::tied_turns, promise::tied_turns),
    steered("consecutive-turns",
        ANY.with(Steers, 4, 100), tours::consecutive_turns, promise::consecutive_turns),
    steered("turns-after-death",
        ANY.with(Steers, 0, 99), tours::turns_after_death, promise::turns_after_death),
    steered("last-second-turn",
        ANY.with(Steers, 0, 99), tours::last_second_turn, promise::last_second_turn),
    steered("long-final-run",
        ANY.with(Steers, 1, 100), tours::long_final_run, promise::long_final_run),
    steered("distant-turn",
        ANY.with(Steers, 1, 99), tours::distant_turn, promise::distant_turn),
    steered("no-apples",
        ANY.with(Apples, 0, 0).with(Steers, 1, 100), tours::wander, RANGES_ONLY),
    steered("max-apples",
        ANY.with(Side, 12, 100).with(Eaten, 100, 100).with(Steers, 1, 100), tours::wander, RANGES_ONLY),
    steered("apples-in-a-row",
        ANY.with(Eaten, 1, 100), tours::apples_in_a_row, promise::apples_in_a_row),
    steered("apple-revisit",
        CHASE, loops::tail_chase, promise::apple_revisit),
    steered("full-board",
        ANY.with(Side, 2, 10).with(Eaten, 3, 99), loops::full_board, promise::full_board),
    steered("spiral",
        ANY.with(Side, 7, 100).with(Steers, 12, 100), tours::spiral, promise::spiral),
    steered("zigzag",
        ANY.with(Side, 4, 100).with(Steers, 7, 100), tours::zigzag, promise::zigzag),
    steered("circles-left",
        ANY.with(Side, 3, 100).with(Steers, 15, 100),
        |pilot| tours::circles(pilot, Rotation::Left),
        |game, trace| promise::circles(game, trace, Rotation::Left)),
    steered("circles-right",
        ANY.with(Steers, 12, 100),
        |pilot| tours::circles(pilot, Rotation::Right),
        |game, trace| promise::circles(game, trace, Rotation::Right)),
    steered("every-turn",
        ANY.with(Side, 3, 100).with(Steers, 1, 100),
        |pilot| { pilot.plan.turns = 0; tours::any_wall(pilot) },
        |game, trace| trace.ending.is_wall() && promise::every_turn_matters(game, trace)),
    steered("sensitive",
        EXACT.with(Side, 4, 100), |pilot| without_padding(pilot, loops::exact_length),
        |game, trace| sensitivity::shows_any_length_error(trace)
            && promise::everything_matters(game, trace, Moves::OffThePath)),
    steered("sensitive-loop",
        LOOP.with(Side, 3, 100), |pilot| without_padding(pilot, loops::closed_loop),
        |game, trace| promise::closed_loop(game, trace)
            && promise::everything_matters(game, trace, Moves::All)),
    steered("dense", ANY, dense::dense, RANGES_ONLY),
    Scenario {
        name: "extreme",
        needs: ANY, promise: |_, trace| extremes::Finish::of(trace).is_some(), origin: Origin::Extreme,
    },
    sample(0, "sample-1", ANY.with(Answer, 9, 9)),
    sample(1, "sample-2", ANY.with(Answer, 21, 21)),
    sample(2, "sample-3", ANY.with(Answer, 13, 13)),
    Scenario {
        name: "uniform",
        needs: ANY, promise: RANGES_ONLY, origin: Origin::Uniform,
    },
];
