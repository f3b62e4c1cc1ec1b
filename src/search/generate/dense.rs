//! Games in which much depends on the body: many turns and near misses, then a chosen ending.

use super::pilot::Pilot;
use crate::problem::grid::Heading;
use crate::problem::instance::Rotation;

#[derive(Clone, Copy, PartialEq)]
enum Crash {
    Wall,
    Body,
    Tail,
}

pub(super) fn dense(pilot: &mut Pilot<'_>) -> Option<()> {
    let target = [Crash::Tail, Crash::Tail, Crash::Body, Crash::Wall][pilot.dice.index(4)];
    // The snake eats on about one in `odds` unvisited cells, and turns on about one in `pace`
    // steps.
    let (odds, pace) = (pilot.dice.skewed(1, 5), pilot.dice.between(2, 2 + pilot.side() / 3));
    // A near miss of the tail seldom comes after the last turn by chance, so half of the games
    // accept only a final run that has one.
    let needs_near_miss = pilot.dice.one_in(2);
    let most = pilot.plan.steers.max(12);
    let settled = pilot.dice.between(0, if needs_near_miss { 4 } else { most - 4 });
    pilot.plan.eaten = pilot.plan.eaten.max(pilot.side().pow(2) / 3).min(100);
    pilot.late_turn = [None, None, Some(0), Some(pilot.dice.skewed(1, 50))][pilot.dice.index(4)];
    pilot.plan.turns = 0;
    while pilot.turns.len() < most as usize {
        let mut ways = [
            pilot.heading.turned(Rotation::Left),
            pilot.heading.turned(Rotation::Right),
            pilot.heading,
        ];
        pilot.dice.shuffle(&mut ways);
        if pilot.turns.len() as u32 >= settled {
            for way in ways {
                if let Some(apples) = run_ending_on(pilot, way, target, needs_near_miss) {
                    pilot.face(way)?;
                    apples.into_iter().try_for_each(|eats| pilot.step(way, eats))?;
                    pilot.plan.eaten = 0;
                    return Some(());
                }
            }
        }
        let (goes_straight, chases) = (!pilot.dice.one_in(pace), !pilot.dice.one_in(4));
        let rank = |way: &Heading| {
            let is_near_miss = pilot.gap(pilot.head.step(*way), 1) == pilot.length() + 1;
            (!(chases && is_near_miss), (*way == pilot.heading) != goes_straight)
        };
        let open = ways
            .into_iter()
            .filter(|&way| pilot.is_safe(way) && (pilot.second > 0 || way == pilot.heading));
        let way = open.min_by_key(rank)?;
        let eats = pilot.hunger() > 0 && pilot.dice.one_in(odds);
        pilot.step(way, eats)?;
    }
    None
}

/// Looks ahead along `way` to the crash, placing apples at random. If that is a suitable final run,
/// which usually means that it ends in `target`, returns whether to eat on each step.
fn run_ending_on(
    pilot: &mut Pilot<'_>,
    way: Heading,
    target: Crash,
    needs_near_miss: bool,
) -> Option<Vec<bool>> {
    let (mut length, mut apples) = (pilot.length(), Vec::new());
    let mut near_miss = None;
    let found = loop {
        let steps = apples.len() as u32 + 1;
        let cell = pilot.head.ahead(way, steps as i32);
        match pilot.gap(cell, steps) {
            0 => break Crash::Wall,
            gap if gap == length => break Crash::Tail,
            gap if gap < length => break Crash::Body,
            gap if gap == length + 1 => {
                near_miss = Some(steps);
                apples.push(false);
            }
            _ => apples.push(pilot.is_fresh(cell) && length <= 100 && pilot.dice.one_in(2)),
        }
        length += u32::from(apples[apples.len() - 1]);
    };
    // A crash right beside the head is easy to find. It is accepted only one time in three, or few
    // games would end with a longer run.
    let is_wanted = match near_miss {
        Some(steps) => found == target || apples[..steps as usize].contains(&true),
        None => !needs_near_miss && found == target && (!apples.is_empty() || pilot.dice.one_in(3)),
    };
    is_wanted.then_some(apples)
}
