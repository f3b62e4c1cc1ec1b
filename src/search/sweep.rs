//! Games that step through what programs branch on: every board size, length, count and second.
//! Nothing here knows the catalogue of mistakes.

use std::collections::HashSet;

use super::entropy::{Entropy, Seeded};
use super::generate::{self, Demand, Measure, Scenario};
use super::situation::{Condition, Second, Slip, seconds};
use crate::problem::bounds::{MAX_ANSWER, MAX_SIDE, MIN_ANSWER};
use crate::problem::game::Game;
use crate::problem::instance::{Cell, Instance, Rotation, Ties, Turn};
use crate::problem::solve::record;

const SCENARIOS: [&str; 9] = [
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
const RANDOM_GAMES: usize = 2000;

/// A value of a measure, a heading, what lies ahead, and a slip that matters there.
type Case = (u32, u8, u8, u8);

/// The parts that find the most for their runs come first.
pub(crate) fn games(seed: u64) -> Vec<Game> {
    let dice: &mut dyn Entropy = &mut Seeded::new(&[b"sweep", &seed.to_le_bytes()]);
    let mut games = along(Measure::Side, dice, |game, _| game.side().into());
    games.extend(along(Measure::Eaten, dice, |_, second| second.length.into()));
    for count in [Measure::Apples, Measure::Turns] {
        games.extend(each_count(count, dice));
    }
    games.extend((0..RANDOM_GAMES).map(|_| Game::solved(generate::any_game(dice, Ties::Refuse))));
    games.extend((MIN_ANSWER..=MAX_ANSWER).map(lasting));
    games
}

fn draw(scenario: &str, demand: &Demand, dice: &mut dyn Entropy) -> Option<Game> {
    generate::make(Scenario::named(scenario).ok()?, demand, dice, ATTEMPTS, |_| None).ok()
}

/// A few games, and for a bite as many more as it takes to end at every heading.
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
    dice: &mut dyn Entropy,
    value: fn(&Instance, &Second) -> u32,
) -> Vec<Game> {
    let (mut shown, mut games) = (HashSet::<Case>::new(), Vec::new());
    // From the top, since a long snake has had every shorter length too.
    for asked in (measure.bounds().low..=measure.bounds().high).rev() {
        let demand = Demand::ANY.with(Measure::Steers, 0, 30).with(measure, asked, asked);
        for game in SCENARIOS.into_iter().flat_map(|scenario| several(scenario, &demand, dice)) {
            let (before, mut seconds) = (shown.len(), seconds(&game.input, &record(&game.input)));
            let cases = |second: &Second| {
                let [heading, ahead] =
                    [Condition::Heading, Condition::Ahead].map(|each| second.values[each as usize]);
                let (value, slips) = (value(&game.input, second), second.slips);
                let bits = Slip::ALL.map(Slip::bit).into_iter().filter(move |bit| slips & bit != 0);
                // What lies ahead tells the endings apart, and is noise for the other slips.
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

/// For each number of apples or turns, a game in which a slip in reading them shows.
fn each_count(count: Measure, dice: &mut dyn Entropy) -> Vec<Game> {
    let used = if count == Measure::Apples { Measure::Eaten } else { Measure::Steers };
    let mut games = Vec::new();
    for asked in count.bounds().low..=count.bounds().high {
        let demand = Demand::ANY.with(count, asked, asked).with(used, asked, asked);
        for scenario in ["tail-hit", "tail-chase", "wander"] {
            games.extend((0..DRAWS).find_map(|_| draw(scenario, &demand, dice)));
        }
    }
    games
}

/// A game with this answer: laps along the walls, with the last run but one cut short. Its last
/// turn matters, so these also try a turn at every second.
fn lasting(answer: u32) -> Game {
    let (moves, longest) = (answer as u16 - 1, u16::from(MAX_SIDE) - 1);
    let (side, last_turn) =
        if moves > longest { (MAX_SIDE, moves - longest) } else { (answer as u8, moves + 1) };
    let corners =
        (1..).map(|nth| nth * longest).take_while(|&second| second < last_turn.min(moves));
    let turn = |second: u16| Turn { second, rotation: Rotation::Right };
    let turns = corners.chain([last_turn]).map(turn).collect();
    let input = Instance::new(side, vec![Cell { row: 1, col: 2 }], turns, Ties::Refuse);
    Game::solved(input.expect("within the bounds"))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::problem::trace::Ending;

    #[test]
    fn every_answer_side_and_length_at_each_heading_is_there() {
        assert!((MIN_ANSWER..=MAX_ANSWER).all(|answer| lasting(answer).answer == answer));
        let (mut walls, mut bites, mut meals) = (HashSet::new(), HashSet::new(), HashSet::new());
        let mut sides = HashSet::new();
        let games = games(1);
        for game in &games[..games.len() - RANDOM_GAMES - 9999] {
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
        // Nothing turns before the first move, and only a length of 4 or more can bite itself.
        assert_eq!(
            [sides.len(), walls.len(), bites.len(), meals.len()],
            [4 * 99, 4 * 101, 4 * 98, 4 * 99]
        );
    }
}
