//! Games decided by where the snake goes: walls, corners, patterns and free wandering.

use super::demand::Region;
use super::pilot::Pilot;
use super::steer::Reserve;
use crate::problem::bounds::{MAX_SECOND, MAX_TURNS};
use crate::problem::grid::{Heading, Point};
use crate::problem::instance::Rotation;

pub(super) fn wander(pilot: &mut Pilot<'_>) -> Option<()> {
    if let Some(end) = pilot.plan.end {
        pilot.wander(Reserve::turns(2))?;
        return pilot.travel(end, true);
    }
    let bites = pilot.length() + pilot.hunger() > 3 && pilot.dice.one_in(2);
    pilot.wander(Reserve::turns(if bites { 3 } else { 0 }))?;
    if bites {
        // Keep turning the same way, which brings the head back to the body within three turns.
        let rotation = Rotation::BOTH[pilot.dice.index(2)];
        while pilot.bite().is_none() && pilot.spare_turns() > 0 {
            let steps = pilot.dice.between(1, pilot.length() / 4);
            pilot.run(pilot.heading.turned(rotation), steps, 1)?;
        }
    }
    Some(())
}

pub(super) fn wall(pilot: &mut Pilot<'_>, heading: Heading) -> Option<()> {
    let (along, last) = (pilot.dice.between(1, pilot.side()) as i32, pilot.side() as i32);
    let (row, col) = [(along, last), (last, along), (along, 1), (1, along)][heading as usize];
    pilot.wander(Reserve::turns(3))?;
    pilot.travel(pilot.plan.end.unwrap_or(Point::new(row, col)), true)?;
    pilot.face(heading)
}

pub(super) fn any_wall(pilot: &mut Pilot<'_>) -> Option<()> {
    let heading = Heading::ALL[pilot.dice.index(4)];
    wall(pilot, heading)
}

pub(super) fn corner(pilot: &mut Pilot<'_>) -> Option<()> {
    let corner = pilot.dice.pick(&Region::CORNERS)?.draw(pilot.dice, pilot.plan.side);
    pilot.plan.end.get_or_insert(corner);
    let heading = way_out(pilot)?;
    wall(pilot, heading)
}

/// Picks a heading that leads off the board from the cell on which the plan ends. If the plan has
/// no such cell, any heading may be picked.
fn way_out(pilot: &mut Pilot<'_>) -> Option<Heading> {
    let (side, end) = (pilot.plan.side, pilot.plan.end);
    let leaves = |way: &Heading| end.is_none_or(|end| !end.step(*way).is_on_board(side));
    pilot.dice.pick(&Vec::from_iter(Heading::ALL.into_iter().filter(leaves)))
}

/// Wall to wall, turning the same way each time.
fn laps(pilot: &mut Pilot<'_>, rotation: Rotation, turns: u32, odds: u32) -> Option<()> {
    for _ in 0..turns {
        pilot.run(pilot.heading.turned(rotation), pilot.side(), odds)?;
    }
    Some(())
}

/// Takes the snake along a wall into a corner, so that turning by `rotation` there leads along the
/// next wall.
fn enter_laps(pilot: &mut Pilot<'_>, rotation: Rotation, odds: u32) -> Option<()> {
    if rotation == Rotation::Left {
        pilot.step(Heading::Right, false)?;
        pilot.step(Heading::Down, false)?;
        pilot.step(Heading::Left, false)?;
        return pilot.run(Heading::Down, pilot.side(), odds);
    }
    pilot.run(Heading::Right, pilot.side(), odds)
}

pub(super) fn along_walls(pilot: &mut Pilot<'_>) -> Option<()> {
    let rotation = Rotation::BOTH[pilot.dice.index(2)];
    pilot.plan.eaten = pilot.plan.eaten.min(4 * pilot.side() - 6);
    enter_laps(pilot, rotation, 3)?;
    laps(pilot, rotation, 4, 3)?;
    wander(pilot)
}

pub(super) fn circles(pilot: &mut Pilot<'_>, rotation: Rotation) -> Option<()> {
    pilot.plan.eaten = pilot.plan.eaten.min(4 * pilot.side() - 6);
    enter_laps(pilot, rotation, 2)?;
    laps(pilot, rotation, pilot.spare_turns(), 2)
}

pub(super) fn last_safe_cell(pilot: &mut Pilot<'_>) -> Option<()> {
    let mut walls = Heading::ALL;
    pilot.dice.shuffle(&mut walls);
    pilot.wander(Reserve::turns(14))?;
    for wall in walls {
        let inside = Region::Inside.draw(pilot.dice, pilot.plan.side);
        pilot.travel(inside, false)?;
        if pilot.heading == wall.reversed() {
            pilot.step(wall.clockwise(1), false)?;
        }
        pilot.run(wall, pilot.side(), 4)?;
        let sides = [wall.clockwise(1), wall.clockwise(3)];
        pilot.step(sides.into_iter().find(|&side| pilot.is_safe(side))?, false)?;
    }
    Some(())
}

pub(super) fn earliest_death(pilot: &mut Pilot<'_>) -> Option<()> {
    pilot.step(Heading::Right, pilot.hunger() > 0)?;
    let straight_on = pilot.side() == 2 && pilot.dice.one_in(2);
    if straight_on { Some(()) } else { pilot.face(Heading::Up) }
}

/// Only clockwise laps of the largest board last 10,000 seconds.
pub(super) fn longest_game(pilot: &mut Pilot<'_>, odds: u32) -> Option<()> {
    enter_laps(pilot, Rotation::Right, odds)?;
    laps(pilot, Rotation::Right, MAX_TURNS as u32, odds)
}

pub(super) fn consecutive_turns(pilot: &mut Pilot<'_>) -> Option<()> {
    let burst = pilot.dice.skewed(6, pilot.spare_turns());
    pilot.wander(Reserve::turns(burst))?;
    pilot.plan.seconds = None;
    pilot.wander_at(1, Reserve::default())
}

pub(super) fn turns_after_death(pilot: &mut Pilot<'_>) -> Option<()> {
    pilot.late_turn = Some(pilot.dice.skewed(1, 50));
    wander(pilot)
}

pub(super) fn last_second_turn(pilot: &mut Pilot<'_>) -> Option<()> {
    pilot.late_turn = Some(MAX_SECOND.into());
    wander(pilot)
}

pub(super) fn long_final_run(pilot: &mut Pilot<'_>) -> Option<()> {
    let heading = way_out(pilot)?;
    let apples = pilot.dice.skewed(0, pilot.hunger().min(pilot.side() - 1));
    pilot.plan.turns = 0;
    pilot.wander(Reserve { turns: 3, apples, seconds: pilot.side() })?;
    if let Some(end) = pilot.plan.end {
        pilot.travel(end.ahead(heading.reversed(), pilot.side() as i32 - 1), false)?;
        return pilot.face(heading);
    }
    if pilot.heading == heading {
        pilot.step(heading.clockwise(1), false)?;
    }
    pilot.run(heading.reversed(), pilot.side(), 8)?;
    let aside = heading.clockwise(1 + 2 * pilot.dice.index(2));
    pilot.step(aside, false)?;
    pilot.face(heading)
}

/// The first unused turn comes a multiple of 256 seconds after some second of the final run. A
/// program that keeps times in one byte makes that turn too early.
pub(super) fn distant_turn(pilot: &mut Pilot<'_>) -> Option<()> {
    let wraps = pilot.dice.skewed(1, 16);
    pilot.late_turn = Some(256 * wraps - pilot.dice.between(1, pilot.side() - 1));
    long_final_run(pilot)
}

pub(super) fn apples_in_a_row(pilot: &mut Pilot<'_>) -> Option<()> {
    if pilot.dice.one_in(2) {
        pilot.step(Heading::Right, false)?;
        pilot.face(Heading::Down)?;
    }
    pilot.plan.eaten = pilot.plan.eaten.max(pilot.side() - 1);
    pilot.run(pilot.heading, pilot.side(), 1)?;
    wander(pilot)
}

pub(super) fn spiral(pilot: &mut Pilot<'_>) -> Option<()> {
    let rotation = Rotation::BOTH[pilot.dice.index(2)];
    let odds =
        (pilot.side() * pilot.spare_turns().min(pilot.side()) / (pilot.hunger() + 1)).max(2) / 2;
    enter_laps(pilot, rotation, odds)?;
    for turn in 0..pilot.spare_turns().min(2 * pilot.side() - 2) {
        pilot.run(pilot.heading.turned(rotation), pilot.side() - 1 - turn / 2, odds)?;
    }
    Some(())
}

pub(super) fn zigzag(pilot: &mut Pilot<'_>) -> Option<()> {
    let (mut sweep, onward) = match pilot.dice.one_in(2) {
        true => (Heading::Down, Heading::Right),
        false => (Heading::Right, Heading::Down),
    };
    let width = pilot.dice.skewed(1, pilot.side() - 1);
    let odds = (width * pilot.spare_turns() / 4 / (pilot.hunger() + 1)).max(1);
    if sweep == Heading::Down {
        pilot.step(Heading::Right, false)?;
    }
    pilot.run(sweep, width, odds)?;
    while pilot.spare_turns() >= 2 && pilot.step(onward, false).is_some() {
        sweep = sweep.reversed();
        pilot.run(sweep, width, odds)?;
    }
    Some(())
}

/// Makes tied turns of every kind: two that reverse a snake of length 1, two that cancel, three
/// that equal one opposite turn, and a final reversal that kills a longer snake.
pub(super) fn tied_turns(pilot: &mut Pilot<'_>) -> Option<()> {
    let reverse = |pilot: &mut Pilot<'_>| {
        let rotation = Rotation::BOTH[pilot.dice.index(2)];
        pilot.rotate(rotation).and_then(|()| pilot.rotate(rotation))
    };
    if pilot.dice.one_in(3) {
        for _ in 0..pilot.dice.between(1, pilot.side() - 1) {
            pilot.step(Heading::Right, false)?;
        }
        reverse(pilot)?;
        pilot.step(Heading::Left, false)?;
    }
    while pilot.spare_turns() >= 2 {
        let later = pilot.dice.between(2, pilot.spare_turns());
        pilot.wander(Reserve::turns(later))?;
        let rotation = Rotation::BOTH[pilot.dice.index(2)];
        let tie = match pilot.is_safe(pilot.heading.turned(rotation)) && pilot.dice.one_in(2) {
            true => &[rotation.opposite(); 3][..],
            false => &[rotation, rotation.opposite()][..],
        };
        tie.iter().try_for_each(|&rotation| pilot.rotate(rotation))?;
        pilot.step(pilot.heading, false)?;
    }
    if pilot.dice.one_in(3) { reverse(pilot) } else { Some(()) }
}
