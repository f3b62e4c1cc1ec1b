//! The games that follow the tests, in the order that finds the most for its cost.
//!
//! Short games with many turns and near misses come first, mixed with the smallest games of all, the
//! extreme ones, and a few of every scenario and size. Then come games that go through every value that a program might
//! treat specially: every board size, snake length, and number of apples or turns. Nothing here uses
//! the catalogue of mistakes.

use std::collections::{HashMap, HashSet};

use super::entropy::{Entropy, Seeded};
use super::exhaustive;
use super::generate::extremes::RECORDS;
use super::generate::{self, Demand, Measure, Menu, Scenario, Span};
use super::situation::{Condition, Second, Slip, seconds};
use crate::problem::bounds::{MAX_ANSWER, MAX_SIDE, MIN_ANSWER};
use crate::problem::game::Game;
use crate::problem::instance::{Cell, Instance, Rotation, Ties, Turn};
use crate::problem::solve::record;

pub(crate) const SCENARIOS: [&str; 9] = [
    "wall-top",
    "wall-bottom",
    "wall-left",
    "wall-right",
    "body-hit",
    "tail-hit",
    "exact-length",
    "tail-chase",
    "dense",
];
const DRAWS: usize = 12;
const MOST_DRAWS: usize = 200;
const ATTEMPTS: u32 = 8;
/// The mixed part has this many rounds of `ROUND`.
const ROUNDS: usize = 270;
/// Every answer up to this has a game. Of the longer ones, only those beside a round number do,
/// because such games differ in little else and cost the most.
const EVERY_ANSWER_UP_TO: u32 = 1000;

#[derive(Clone, Copy)]
enum Kind {
    Smallest,
    Extreme,
    /// A game of the scenario `dense`, with a side up to this much above the least.
    Dense(u32),
    /// A game of any scenario, likewise.
    Steered(u32),
}

#[rustfmt::skip]
const ROUND: [Kind; 17] = {
    use Kind::*;
    [
        Dense(3), Dense(7), Steered(4), Extreme, Dense(5), Smallest, Dense(3), Steered(10), Dense(7),
        Dense(2), Steered(6), Dense(5), Smallest, Steered(3), Dense(14), Steered(28), Steered(98),
    ]
};

/// A value of a measure, a heading, what lies ahead, and a slip that matters there.
type Case = (u32, u8, u8, u8);

/// The games within `limits`. Each part is generated only when it is reached.
pub(crate) fn games(seed: u64, limits: Demand) -> impl Iterator<Item = Game> {
    let dice = move |part: &str| Seeded::new(&[b"sweep", &seed.to_le_bytes(), part.as_bytes()]);
    let systematic = move || {
        let dice: &mut dyn Entropy = &mut dice("values");
        let mut games = along(Measure::Side, &limits, dice, |game, _| game.side().into());
        games.extend(along(Measure::Eaten, &limits, dice, |_, second| second.length.into()));
        for count in [Measure::Apples, Measure::Turns] {
            games.extend(each_count(count, &limits, dice));
        }
        let has_apple = limits.span(Measure::Eaten).high.min(limits.span(Measure::Apples).high) > 0;
        games.extend(answers().map(|answer| lasting(answer, has_apple)));
        games
    };
    let all = mixed(dice("mixed"), limits).chain(std::iter::once_with(systematic).flatten());
    let mut seen = HashSet::new();
    all.filter(move |game| {
        (limits == Demand::ANY || limits.admits(&game.input)) && seen.insert(game.input.clone())
    })
}

fn mixed(mut dice: Seeded, limits: Demand) -> impl Iterator<Item = Game> {
    let sides = limits.span(Measure::Side);
    let within =
        move |more: u32| limits.with(Measure::Side, sides.low, sides.high.min(sides.low + more));
    let (mut smallest, mut menus) = (exhaustive::smallest(), HashMap::new());
    let mut records = RECORDS.iter();
    let kinds = ROUND.into_iter().cycle().take(ROUNDS * ROUND.len());
    kinds.filter_map(move |kind| match kind {
        Kind::Smallest => smallest.next().map(Game::solved),
        Kind::Extreme => records.next().map(|it| Game::solved(it.game.clone())),
        Kind::Dense(more) => draw("dense", &within(more), &mut dice),
        Kind::Steered(more) => {
            let menu = menus.entry(more).or_insert_with(|| Menu::within(within(more)));
            menu.game(&mut dice, Ties::Refuse).map(Game::solved)
        }
    })
}

fn answers() -> impl Iterator<Item = u32> {
    let is_round = |number: u32| number.is_power_of_two() || number.is_multiple_of(1000);
    (MIN_ANSWER..=MAX_ANSWER)
        .filter(move |&it| it <= EVERY_ANSWER_UP_TO || (it - 2..=it + 2).any(is_round))
}

fn draw(scenario: &str, demand: &Demand, dice: &mut dyn Entropy) -> Option<Game> {
    generate::make(Scenario::named(scenario).ok()?, demand, dice, ATTEMPTS, |_| None).ok()
}

/// Draws a few games of `scenario`. If it ends in a body or tail hit, drawing continues until each
/// of the four headings has ended a game, or `MOST_DRAWS` is reached.
fn several(scenario: &str, demand: &Demand, dice: &mut dyn Entropy) -> Vec<Game> {
    let (mut games, mut headings) = (Vec::new(), HashSet::new());
    for nth in 0..MOST_DRAWS {
        if nth >= DRAWS && (headings.len() == 4 || !scenario.ends_with("-hit")) {
            break;
        }
        let Some(game) = draw(scenario, demand, dice) else { continue };
        if headings.insert(record(&game.input).last().heading) || nth < DRAWS {
            games.push(game);
        }
    }
    games
}

/// Draws games for each value of `measure`, and keeps those that show a case for the first time.
fn along(
    measure: Measure,
    limits: &Demand,
    dice: &mut dyn Entropy,
    value: fn(&Instance, &Second) -> u32,
) -> Vec<Game> {
    let (mut shown, mut games) = (HashSet::<Case>::new(), Vec::new());
    // Go from the highest value down. A long snake has had every shorter length too, so its game
    // already covers many cases of the lower values.
    for asked in (limits.span(measure).low..=limits.span(measure).high).rev() {
        let Span { low, high } = limits.span(Measure::Steers);
        let demand =
            limits.with(Measure::Steers, low, high.min(low + 30)).with(measure, asked, asked);
        for game in SCENARIOS.into_iter().flat_map(|scenario| several(scenario, &demand, dice)) {
            let (before, mut seconds) = (shown.len(), seconds(&game.input, &record(&game.input)));
            let cases = |second: &Second| {
                let [heading, ahead] =
                    [Condition::Heading, Condition::Ahead].map(|each| second.values[each as usize]);
                let (value, slips) = (value(&game.input, second), second.slips);
                let bits = Slip::ALL.map(Slip::bit).into_iter().filter(move |bit| slips & bit != 0);
                // What lies ahead distinguishes the kinds of collision. It is ignored for the other
                // slips, where it would only add needless cases.
                bits.map(move |bit| {
                    (value, heading, if bit == Slip::Collision.bit() { ahead } else { 0 }, bit)
                })
            };
            seconds.dedup();
            shown.extend(seconds.iter().flat_map(cases));
            if shown.len() > before {
                games.push(game);
            }
        }
    }
    games.reverse();
    games
}

/// For each possible number of apples or of turns, draws games in which all of them are eaten or
/// made, so that a mistake in reading them can change the answer.
fn each_count(count: Measure, limits: &Demand, dice: &mut dyn Entropy) -> Vec<Game> {
    let used = if count == Measure::Apples { Measure::Eaten } else { Measure::Steers };
    let mut games = Vec::new();
    for asked in limits.span(count).low..=limits.span(count).high {
        let demand = limits.with(count, asked, asked).with(used, asked, asked);
        for scenario in ["tail-hit", "tail-chase", "wander"] {
            games.extend((0..DRAWS).find_map(|_| draw(scenario, &demand, dice)));
        }
    }
    games
}

/// Returns a game with this answer. The snake circles along the walls, and its last turn comes
/// early enough to end the game at the right second. The answer depends on that turn, so these
/// games also test turns at nearly every second.
pub(crate) fn lasting(answer: u32, has_apple: bool) -> Game {
    let (moves, longest) = (answer as u16 - 1, u16::from(MAX_SIDE) - 1);
    let (side, last_turn) =
        if moves > longest { (MAX_SIDE, moves - longest) } else { (answer as u8, moves + 1) };
    let corners =
        (1..).map(|nth| nth * longest).take_while(|&second| second < last_turn.min(moves));
    let turn = |second: u16| Turn { second, rotation: Rotation::Right };
    let turns = corners.chain([last_turn]).map(turn).collect();
    let apples = Vec::from_iter(has_apple.then_some(Cell { row: 1, col: 2 }));
    let input = Instance::new(side, apples, turns, Ties::Refuse);
    Game::solved(input.expect("within the bounds"))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::problem::trace::Ending;

    #[test]
    fn a_group_sweeps_its_own_limits() {
        let mut limits = Demand::ANY.with(Measure::Apples, 0, 0).with(Measure::Side, 11, 40);
        limits.times = Span { low: 3, high: 50 };
        let games: Vec<Game> = games(1, limits).collect();
        assert!(games.iter().all(|game| limits.admits(&game.input)));
        let walls = HashSet::<_>::from_iter(games.iter().map(|it| (it.input.side(), it.ending)));
        assert_eq!(walls.len(), 4 * 30);
    }

    #[test]
    fn every_answer_side_and_length_at_each_heading_is_there() {
        assert!((MIN_ANSWER..=MAX_ANSWER).all(|answer| lasting(answer, true).answer == answer));
        let (mut walls, mut bites, mut meals) = (HashSet::new(), HashSet::new(), HashSet::new());
        let mut sides = HashSet::new();
        for game in games(1, Demand::ANY) {
            let trace = record(&game.input);
            let last = (trace.last().heading, trace.last().length);
            if game.ending.is_wall() {
                walls.insert(last);
                sides.insert((game.ending, game.input.side()));
            } else {
                bites.insert(last);
            }
            let eating =
                trace.frames.windows(2).filter(|two| two[1].ate && game.ending == Ending::Tail);
            meals.extend(eating.map(|two| (two[0].heading, two[0].length)));
        }
        // Each count is four headings times the possible values. There are 99 sides. The length is
        // 1 to 101 at a wall and 4 to 101 at a bite, and it is 1 to 99 before a meal that is
        // followed by a tail hit.
        assert_eq!(
            [sides.len(), walls.len(), bites.len(), meals.len()],
            [4 * 99, 4 * 101, 4 * 98, 4 * 99]
        );
    }
}
