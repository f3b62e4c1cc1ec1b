//! Random changes to a script. Each changes one thing and keeps most of the game as it was.

use super::cues::{Act, Cue, Script};
use crate::problem::bounds::{MAX_APPLES, MAX_SECOND, MAX_SIDE, MAX_TURNS, MIN_SIDE};
use crate::problem::instance::Rotation;
use crate::search::entropy::Entropy;

type Edit = fn(&mut Script, &mut dyn Entropy);

/// An edit that is listed twice is made twice as often.
const EDITS: [Edit; 36] = [
    resize_board,
    resize_board,
    retune,
    retune,
    retune,
    flip,
    stretch,
    add_turns,
    add_turns,
    add_meals,
    add_meals,
    add_meals,
    move_meals,
    add_padding,
    add_padding,
    remove,
    remove,
    cut_short,
    repeat,
    curl,
    curl,
    regrow,
    regrow,
    regrow,
    delay,
    delay,
    delay,
    turn_on_meal,
    eat_at_the_end,
    eat_at_the_end,
    trade,
    trade,
    add_step,
    add_lap,
    turn_at_the_end,
    turn_at_the_end,
];

pub(crate) fn edit(script: &mut Script, dice: &mut dyn Entropy) {
    EDITS[dice.index(EDITS.len())](script, dice);
}

/// The start of one game, then the end of another.
pub(crate) fn splice(script: &mut Script, other: &Script, dice: &mut dyn Entropy) {
    cut_short(script, dice);
    script.cues.extend(&other.cues[gap(other, dice)..]);
    if dice.one_in(4) {
        script.side = other.side;
    }
}

/// Keeps only the last few cues, which decide how the game ends. A random number of meals replaces
/// the removed cues, so that the snake can still be long.
pub(crate) fn keep_end(script: &mut Script, most: usize, dice: &mut dyn Entropy) {
    let cut = script.cues.len().saturating_sub(dice.index(most));
    script.cues.splice(
        ..cut,
        std::iter::repeat_n(Cue { act: Act::Meal, number: 0 }, dice.index(most / 2)),
    );
}

/// Picks a position between cues. Late positions are likelier, because an edit there leaves more of
/// the game unchanged.
fn gap(script: &Script, dice: &mut dyn Entropy) -> usize {
    let count = script.cues.len();
    count - dice.skewed(0, count as u32) as usize
}

/// The first cue that steers, from `start` on.
fn steering(script: &Script, start: usize) -> Option<usize> {
    (start..script.cues.len()).find(|&index| script.cues[index].rotation().is_some())
}

fn rotation(dice: &mut dyn Entropy) -> Rotation {
    Rotation::BOTH[dice.index(2)]
}

/// Near `number`, or anywhere in `low..=high`.
fn varied(number: u32, low: u32, high: u32, dice: &mut dyn Entropy) -> u32 {
    let near = match dice.below(4) {
        0 => number + dice.between(1, 2),
        1 => number.saturating_sub(dice.between(1, 2)),
        _ => dice.skewed(low, high),
    };
    near.clamp(low, high)
}

fn resize_board(script: &mut Script, dice: &mut dyn Entropy) {
    script.side = varied(script.side.into(), MIN_SIDE.into(), MAX_SIDE.into(), dice) as u8;
}

fn retune(script: &mut Script, dice: &mut dyn Entropy) {
    let (index, side) = (gap(script, dice).saturating_sub(1), u32::from(script.side));
    let Some(cue) = script.cues.get_mut(index) else { return };
    let high = match cue.act {
        Act::Run(_) | Act::Dash(_) | Act::Meal => side - 1,
        Act::Spare | Act::Swap => side * side,
        Act::Late(_) => MAX_SECOND.into(),
    };
    cue.number = varied(cue.number.into(), 0, high, dice) as u16;
}

fn flip(script: &mut Script, dice: &mut dyn Entropy) {
    let Some(index) = steering(script, gap(script, dice).saturating_sub(1)) else { return };
    script.cues[index].act = match script.cues[index].act {
        Act::Run(rotation) => Act::Run(rotation.opposite()),
        Act::Dash(rotation) => Act::Dash(rotation.opposite()),
        other => other,
    };
}

/// Lengthens or shortens a run, and the next parallel run by the same amount. If that one leads
/// back, the rest of the path stays in its place.
fn stretch(script: &mut Script, dice: &mut dyn Entropy) {
    let Some(out) = steering(script, gap(script, dice)) else { return };
    let back = steering(script, out + 1).and_then(|across| steering(script, across + 1));
    let change = dice.skewed(1, script.side.into()) as i16 * [1, -1][dice.index(2)];
    for index in [out].into_iter().chain(back) {
        let cue = &mut script.cues[index];
        let change = if matches!(cue.act, Act::Dash(_)) { -change } else { change };
        cue.number = cue.number.saturating_add_signed(change);
    }
}

/// Mostly one, and now and then up to `most`.
fn few(most: usize, dice: &mut dyn Entropy) -> usize {
    if dice.one_in(2) { dice.skewed(1, most as u32) as usize } else { 1 }
}

fn insert(script: &mut Script, at: usize, cues: impl IntoIterator<Item = Cue>) {
    script.cues.splice(at..at, cues);
}

fn add_turns(script: &mut Script, dice: &mut dyn Entropy) {
    let (at, pace) = (gap(script, dice), dice.skewed(1, u32::from(script.side) - 1));
    let (dashes, margin) = (dice.below(4), dice.skewed(1, u32::from(script.side) / 2));
    let turns = (0..few(MAX_TURNS / 4, dice)).map(|_| match dice.below(4) < dashes {
        true => Cue { act: Act::Dash(rotation(dice)), number: dice.below(margin) as u16 },
        false => Cue { act: Act::Run(rotation(dice)), number: dice.between(1, pace) as u16 },
    });
    insert(script, at, turns);
}

fn add_meals(script: &mut Script, dice: &mut dyn Entropy) {
    let at = if dice.one_in(3) { 0 } else { gap(script, dice) };
    let number = if dice.one_in(2) { 0 } else { dice.skewed(0, script.side.into()) as u16 };
    let room = MAX_APPLES.min(usize::from(script.side).pow(2));
    insert(script, at, std::iter::repeat_n(Cue { act: Act::Meal, number }, few(room, dice)));
}

/// Moves some meals to another position, so that the snake grows earlier or later.
fn move_meals(script: &mut Script, dice: &mut dyn Entropy) {
    let (start, count) = (dice.index(script.cues.len()), few(MAX_APPLES, dice));
    let meals = script.cues.extract_if(start.., |cue| cue.act == Act::Meal).take(count);
    let meals = Vec::from_iter(meals);
    insert(script, gap(script, dice), meals);
}

/// Adds unreached apples, turns after the crash, or a new order of the apples. None of these
/// changes the right answer, but they may change what a wrong program prints.
fn add_padding(script: &mut Script, dice: &mut dyn Entropy) {
    let (act, high) = match dice.below(3) {
        0 => (Act::Spare, u32::from(script.side).pow(2)),
        1 => (Act::Swap, MAX_APPLES as u32),
        _ => (Act::Late(rotation(dice)), MAX_SECOND.into()),
    };
    let cue = Cue { act, number: dice.skewed(0, high) as u16 };
    insert(script, gap(script, dice), std::iter::repeat_n(cue, few(MAX_APPLES, dice)));
}

fn remove(script: &mut Script, dice: &mut dyn Entropy) {
    let end = gap(script, dice);
    script.cues.drain(end.saturating_sub(few(end, dice))..end);
}

/// Removes the end of the script. libFuzzer keeps the shortest input that reaches a piece of code,
/// so later edits are then made close to the moment that reached it.
fn cut_short(script: &mut Script, dice: &mut dyn Entropy) {
    script.cues.truncate(gap(script, dice));
}

/// Repeats one to four cues several times, which makes laps, staircases or rows of apples.
fn repeat(script: &mut Script, dice: &mut dyn Entropy) {
    let end = gap(script, dice);
    let piece = &script.cues[end.saturating_sub(dice.between(1, 4) as usize)..end];
    let copies = piece.repeat(few(MAX_TURNS / piece.len().max(1), dice));
    insert(script, end, copies);
}

/// Replaces the end of the script with a rectangular loop of about the snake's length, so that the
/// head only just misses its body or only just hits it.
fn curl(script: &mut Script, dice: &mut dyn Entropy) {
    cut_short(script, dice);
    let length = 1 + script.cues.iter().filter(|cue| cue.act == Act::Meal).count().min(MAX_APPLES);
    let half = (length as u32 + dice.below(3)).max(4) / 2;
    let width = dice.between(1, half - 1);
    let act = Act::Run(rotation(dice));
    let sides = [width, half - width].map(|steps| Cue { act, number: steps as u16 });
    script.cues.extend(sides.into_iter().cycle().take(dice.between(3, 8) as usize));
}

// A rare fault needs several things to hold in one second. Each of the following edits changes one of
// them for the end of the game, and leaves the others as they are.

fn meal(number: u32) -> Cue {
    Cue { act: Act::Meal, number: number as u16 }
}

fn last_meal(script: &Script) -> Option<usize> {
    script.cues.iter().rposition(|cue| cue.act == Act::Meal)
}

/// Gives the snake any length, by apples at its start. The last one or two apples stay.
fn regrow(script: &mut Script, dice: &mut dyn Entropy) {
    let meals = script.cues.iter().filter(|cue| cue.act == Act::Meal).count();
    let early = meals.saturating_sub(dice.between(1, 2) as usize);
    script.cues.extract_if(.., |cue| cue.act == Act::Meal).take(early).for_each(drop);
    let most = MAX_APPLES.min(usize::from(script.side).pow(2));
    let count = varied(early as u32, 0, most as u32, dice) as usize;
    insert(script, 0, std::iter::repeat_n(meal(0), count));
}

/// Puts a random route in front, so that the same ending comes at another second and place.
fn delay(script: &mut Script, dice: &mut dyn Entropy) {
    if dice.one_in(2) {
        script.side = dice.between(script.side.into(), MAX_SIDE.into()) as u8;
    }
    let (side, count) = (u32::from(script.side), dice.skewed(1, MAX_TURNS as u32 / 2));
    let at = if dice.one_in(2) { 0 } else { steering(script, 0).unwrap_or(0) };
    let run = |_| Cue { act: Act::Run(rotation(dice)), number: dice.between(1, side - 1) as u16 };
    insert(script, at, (0..count).map(run));
}

/// Turns on the cell of the last apple.
fn turn_on_meal(script: &mut Script, dice: &mut dyn Entropy) {
    let Some(last) = last_meal(script) else { return };
    let number = script.cues[last].number.saturating_add(1);
    insert(script, last + 1, [Cue { act: Act::Run(rotation(dice)), number }]);
}

/// Eats anywhere in the last run.
fn eat_at_the_end(script: &mut Script, dice: &mut dyn Entropy) {
    if let Some(last) = last_meal(script).filter(|_| dice.one_in(2)) {
        script.cues.remove(last);
    }
    script.cues.push(meal(dice.below(script.side.into())));
}

/// Moves steps from one run to another. The later path shifts, and keeps its seconds.
fn trade(script: &mut Script, dice: &mut dyn Entropy) {
    let [Some(from), Some(to)] = [(); 2].map(|()| run(script, dice)) else { return };
    let steps = dice.skewed(1, script.cues[from].number.into()) as u16;
    script.cues[from].number = script.cues[from].number.saturating_sub(steps);
    script.cues[to].number = script.cues[to].number.saturating_add(steps);
}

/// Any cue that goes a given number of cells.
fn run(script: &Script, dice: &mut dyn Entropy) -> Option<usize> {
    let start = dice.index(script.cues.len());
    let mut places = (start..script.cues.len()).chain(0..start);
    places.find(|&index| matches!(script.cues[index].act, Act::Run(_)))
}

/// Cuts a corner with two more turns. The later path keeps its cells and its seconds.
fn add_step(script: &mut Script, dice: &mut dyn Entropy) {
    let Some(first) = run(script, dice) else { return };
    let Some(next) = steering(script, first + 1) else { return };
    let (Cue { act, number }, after) = (script.cues[first], script.cues[next]);
    let Act::Run(rotation) = act else { return };
    let [along, across] =
        [number, after.number].map(|it| dice.between(1, u32::from(it).max(2) - 1) as u16);
    script.cues[first].number = number.saturating_sub(along);
    if matches!(after.act, Act::Run(_)) {
        script.cues[next].number = after.number.saturating_sub(across);
    }
    let back = Cue { act: Act::Run(rotation.opposite()), number: across };
    insert(script, first + 1, [back, Cue { act, number: along }]);
}

/// Adds laps of a rectangle at a turn. The later path keeps its cells, and comes later.
fn add_lap(script: &mut Script, dice: &mut dyn Entropy) {
    let Some(at) = steering(script, dice.index(script.cues.len())) else { return };
    let act = Act::Run(script.cues[at].rotation().expect("it steers"));
    let sides =
        [(); 2].map(|()| Cue { act, number: dice.skewed(1, u32::from(script.side) - 1) as u16 });
    insert(script, at + 1, sides.repeat(2 * few(MAX_TURNS / 8, dice)));
}

/// Turns anywhere in the last run.
fn turn_at_the_end(script: &mut Script, dice: &mut dyn Entropy) {
    let number = dice.between(1, u32::from(script.side) - 1) as u16;
    script.cues.push(Cue { act: Act::Run(rotation(dice)), number });
}
