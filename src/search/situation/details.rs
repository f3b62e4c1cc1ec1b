//! Finer distinctions than the situations, by which one set is chosen over another.
//!
//! A game has one ending, and one cell that it bites. So what is scarce is a crash, or the marking of
//! a bitten cell, in each copy that a program may have of its step: for a heading, a phase, the second
//! after a turn or with one, and a short snake. No set has every combination. The fewer conditions one
//! has, the more programs differ by it, and the more it weighs.

use std::sync::LazyLock;

use super::second::{Condition, Slip, seconds};
use crate::problem::instance::Instance;
use crate::problem::trace::Trace;

/// The number of values of each condition: heading, phase, the turn before the move, the turn after it,
/// the length up to 5, the apple, whether the row and the column are past 64, and the part of the board.
const VALUES: [usize; 8] = [4, 3, 3, 3, 5, 3, 4, 9];
const RARE_CONDITIONS: usize = 5;

/// What happens in a second. The first three are scarce.
#[derive(Clone, Copy)]
enum Event {
    Wall,
    Bite,
    BittenLater,
    Move,
    NearMiss,
    NoGrowth,
    ExtraGrowth,
    TailUnfreed,
    AppleStays,
}

const EVENTS: usize = Event::AppleStays as usize + 1;

struct Combination {
    conditions: Vec<usize>,
    offset: usize,
}

/// Every choice of up to three conditions beside the heading, with it and without. With them, the
/// weight of each combination of values.
static COMBINATIONS: LazyLock<(Vec<Combination>, Vec<u32>)> = LazyLock::new(|| {
    let (mut combinations, mut weights) = (Vec::new(), Vec::new());
    for bits in 0..1_usize << VALUES.len() {
        let conditions: Vec<usize> = (0..VALUES.len()).filter(|it| bits >> it & 1 == 1).collect();
        let order = (bits >> 1).count_ones() + (bits >> RARE_CONDITIONS).count_ones();
        if order <= 3 {
            let size: usize = conditions.iter().map(|&it| VALUES[it]).product();
            combinations.push(Combination { conditions, offset: weights.len() });
            weights.resize(weights.len() + size, [32, 16, 4, 1][order as usize]);
        }
    }
    (combinations, weights)
});

/// Every detail has a number below this.
pub(crate) fn count() -> usize {
    EVENTS * COMBINATIONS.1.len()
}

pub(crate) fn weight(detail: usize) -> u32 {
    let is_scarce = detail % EVENTS <= Event::BittenLater as usize;
    COMBINATIONS.1[detail / EVENTS] * if is_scarce { 4 } else { 1 }
}

pub(crate) fn of(game: &Instance, trace: &Trace) -> Vec<usize> {
    let (mut moments, mut before) = (Vec::<([u8; VALUES.len()], u16)>::new(), 0);
    for (at, second) in (1..).zip(seconds(game, trace)) {
        let value = |condition: Condition| second.values[condition as usize];
        let ahead = trace.target(at).expect("a second of the game");
        let far = u8::from(ahead.row > 64) + 2 * u8::from(ahead.col > 64);
        let values = [
            value(Condition::Heading),
            value(Condition::Phase),
            before,
            value(Condition::Turn),
            second.length.min(5) - 1,
            value(Condition::Apple),
            far,
            3 * value(Condition::Row) + value(Condition::Column),
        ];
        before = value(Condition::Turn);
        let (slips, is_last) =
            (|slip: Slip| second.slips & slip.bit() != 0, at == trace.frames.len());
        let events = [
            (Event::Wall, is_last && trace.ending.is_wall()),
            (Event::Bite, is_last && !trace.ending.is_wall()),
            (Event::BittenLater, slips(Slip::HeadUnmarked)),
            (Event::Move, !is_last),
            (Event::NearMiss, !is_last && trace.frames[at].has_no_slack()),
            (Event::NoGrowth, slips(Slip::NoGrowth)),
            (Event::ExtraGrowth, slips(Slip::ExtraGrowth)),
            (Event::TailUnfreed, slips(Slip::TailUnfreed)),
            (Event::AppleStays, slips(Slip::AppleStays)),
        ];
        let moment = (
            values,
            events.into_iter().map(|(event, holds)| u16::from(holds) << event as u8).sum(),
        );
        if moments.last() != Some(&moment) {
            moments.push(moment);
        }
    }
    moments.sort_unstable();
    moments.dedup();
    let mut cells = vec![0_u16; COMBINATIONS.1.len()];
    for Combination { conditions, offset } in &COMBINATIONS.0 {
        for (values, events) in &moments {
            let cell =
                conditions.iter().fold(0, |cell, &it| cell * VALUES[it] + usize::from(values[it]));
            cells[offset + cell] |= events;
        }
    }
    let mut details = Vec::new();
    for (cell, events) in cells.into_iter().enumerate().filter(|(_, events)| *events != 0) {
        details.extend(
            (0..EVENTS).filter(|event| events >> event & 1 == 1).map(|event| cell * EVENTS + event),
        );
    }
    details
}
