//! Other ways in which people make a mistake of the catalogue. They call for the same advice, but
//! differ on some games, so a diagnosis has to know each.

use super::model::Deviation::{self, After};
use super::model::Stage::{Advance, Clock, Read, Shed};
use super::model::{Outcome, World};
use crate::problem::instance::Rotation;

/// Once all turns are made, stops the program without output if the time is past second
/// `N * N + excess`.
fn stop_near_area(world: &mut World, excess: i32) {
    let too_long = world.second > world.side * world.side + excess;
    world.stop_if(world.turns_are_over() && too_long, Outcome::Silent);
}

pub(super) const SPELLINGS: &[(&str, Deviation)] = &[
    (
        "letter-never-matches",
        After(Read, |world| world.turns.iter_mut().for_each(|turn| turn.1 = Rotation::Right)),
    ),
    // This program looks for the turn of the next second after each move, so it never makes a turn
    // at X = 1.
    (
        "turn-a-second-early",
        After(Read, |world| {
            world.turns.retain(|turn| turn.0 > 1);
            world.turns.iter_mut().for_each(|turn| turn.0 -= 1);
        }),
    ),
    // This program looks for the next turn only after the move, so the game may end before it
    // crashes.
    ("crash-after-last-turn", After(Shed, |world| world.crash_if(world.turns_are_over()))),
    ("final-run-stops-at-area", After(Clock, |world| stop_near_area(world, -1))),
    ("final-run-stops-at-area", After(Clock, |world| stop_near_area(world, 1))),
    // This program keeps its board as a list of rows and does not check indexes. A column out of
    // range only reads nearby memory, but a row out of range does not exist, so it crashes.
    (
        "board-read-before-wall-check",
        After(Advance, |world| world.crash_if(!(1..=world.side).contains(&world.head.row))),
    ),
];
