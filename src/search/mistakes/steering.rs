//! Mistakes in when and which way the snake turns, and in the run after its last turn.

use super::Mistake;
use super::model::{APPLE, Deviation::*, Outcome, Stage::*};
use crate::problem::grid::Heading;
use crate::problem::instance::Rotation;

/// Turns correctly, except that for the heading and rotation in `typo` it turns the other way.
fn with_typo(heading: Heading, rotation: Rotation, typo: (Heading, Rotation)) -> Heading {
    heading.turned(if (heading, rotation) == typo { rotation.opposite() } else { rotation })
}

pub(super) static MISTAKES: &[Mistake] = &[
    Mistake {
        name: "turn-a-second-early",
        witness: "2/0/1/1 L",
        deviations: &[
            After(Read, |world| world.turns.iter_mut().for_each(|turn| turn.0 -= 1)),
            After(Start, |world| world.turn()),
        ],
    },
    Mistake {
        name: "turn-a-second-late",
        witness: "2/0/1/1 D",
        deviations: &[After(Read, |world| world.turns.iter_mut().for_each(|turn| turn.0 += 1))],
    },
    Mistake {
        name: "time-as-duration",
        witness: "2/0/2/1 D/2 D",
        deviations: &[After(Read, |world| {
            for index in 1..world.turns.len() {
                world.turns[index].0 += world.turns[index - 1].0;
            }
        })],
    },
    Mistake {
        name: "left-right-swapped",
        witness: "2/0/1/1 L",
        deviations: &[After(Read, |world| {
            world.turns.iter_mut().for_each(|turn| turn.1 = turn.1.opposite())
        })],
    },
    Mistake {
        name: "turns-are-absolute",
        witness: "2/0/1/1 L",
        deviations: &[After(Start, |world| {
            world.steer = |_, rotation| match rotation {
                Rotation::Left => Heading::Left,
                Rotation::Right => Heading::Down,
            }
        })],
    },
    Mistake {
        name: "eating-skips-turn",
        witness: "2/1/1 2/1/1 D",
        deviations: &[Instead(Turn, |world| world.turn_unless(world.ate))],
    },
    Mistake {
        name: "eating-blocks-turns",
        witness: "2/1/1 2/1/1 D",
        deviations: &[Instead(Turn, |world| {
            if !world.ate {
                world.turn();
            }
        })],
    },
    Mistake {
        name: "turning-skips-apple",
        witness: "2/3/1 2/2 2/2 1/3/1 D/2 D/3 D",
        deviations: &[Instead(Eat, |world| {
            let found = world.holds(world.head, APPLE);
            world.enter(found && !world.turn_is_due());
        })],
    },
    Mistake {
        name: "first-second-turn-lost",
        witness: "2/0/1/1 D",
        deviations: &[Instead(Turn, |world| world.turn_unless(world.second == 1))],
    },
    Mistake {
        name: "consecutive-turn-lost",
        witness: "2/0/2/1 D/2 D",
        deviations: &[Instead(Turn, |world| world.turn_unless(world.just_turned()))],
    },
    Mistake {
        name: "left-turn-negative-index",
        witness: "2/0/1/1 L",
        deviations: &[After(Turn, |world| world.crash_if(world.winding < 0))],
    },
    Mistake {
        name: "left-turn-absolute-value",
        witness: "2/0/1/1 L",
        deviations: &[After(Start, |world| {
            world.steer =
                |heading, rotation| with_typo(heading, rotation, (Heading::Right, Rotation::Left))
        })],
    },
    Mistake {
        name: "left-turn-from-up-wrong",
        witness: "2/0/4/1 D/2 D/3 D/4 L",
        deviations: &[After(Start, |world| {
            world.steer =
                |heading, rotation| with_typo(heading, rotation, (Heading::Up, Rotation::Left))
        })],
    },
    Mistake {
        name: "left-turn-from-down-wrong",
        witness: "2/0/2/1 D/2 L",
        deviations: &[After(Start, |world| {
            world.steer =
                |heading, rotation| with_typo(heading, rotation, (Heading::Down, Rotation::Left))
        })],
    },
    Mistake {
        name: "left-turn-from-left-wrong",
        witness: "2/0/3/1 D/2 D/3 L",
        deviations: &[After(Start, |world| {
            world.steer =
                |heading, rotation| with_typo(heading, rotation, (Heading::Left, Rotation::Left))
        })],
    },
    Mistake {
        name: "right-turn-from-up-wrong",
        witness: "2/0/4/1 D/2 D/3 D/4 D",
        deviations: &[After(Start, |world| {
            world.steer =
                |heading, rotation| with_typo(heading, rotation, (Heading::Up, Rotation::Right))
        })],
    },
    Mistake {
        name: "heading-never-wraps",
        witness: "2/0/4/1 D/2 D/3 D/4 D",
        deviations: &[After(Turn, |world| world.crash_if(!(-4..4).contains(&world.winding)))],
    },
    Mistake {
        name: "heading-wraps-once",
        witness: "3/0/7/1 D/2 L/3 L/4 L/5 L/6 L/7 L",
        deviations: &[After(Turn, |world| world.crash_if(world.winding < -4))],
    },
    Mistake {
        name: "wall-checked-before-turn",
        witness: "2/0/1/1 D",
        deviations: &[After(Shed, |world| {
            if !world.head.step(world.heading).is_on_board(world.side as u8) {
                world.outcome = Some(Outcome::Answer(i64::from(world.second) + 1));
            }
        })],
    },
    Mistake {
        name: "silent-after-last-turn",
        witness: "2/0/1/1 L",
        deviations: &[After(Turn, |world| world.stop_if(world.turns_are_over(), Outcome::Silent))],
    },
    Mistake {
        name: "ends-at-last-turn",
        witness: "2/0/1/1 L",
        deviations: &[After(Turn, |world| world.end_if(world.turns_are_over()))],
    },
    Mistake {
        name: "crash-after-last-turn",
        witness: "2/0/1/1 L",
        deviations: &[After(Clock, |world| world.crash_if(world.turns_are_over()))],
    },
    Mistake {
        name: "final-run-one-short",
        witness: "2/0/1/1 D",
        deviations: &[After(Clock, |world| {
            let too_long = world.second - world.turned_at >= world.side;
            world.stop_if(world.turns_are_over() && too_long, Outcome::Silent);
        })],
    },
    Mistake {
        name: "final-run-stops-at-area",
        witness: "2/0/3/1 D/2 D/3 D",
        deviations: &[After(Clock, |world| {
            let too_long = world.second > world.side * world.side;
            world.stop_if(world.turns_are_over() && too_long, Outcome::Silent);
        })],
    },
    Mistake {
        name: "final-run-ignores-body",
        witness: "2/3/1 2/2 2/2 1/3/1 D/2 D/3 D",
        deviations: &[Instead(Body, |world| {
            if !world.turns_are_over() {
                world.check_body();
            }
        })],
    },
    Mistake {
        name: "final-run-ignores-apples",
        witness: "3/5/1 2/2 2/3 2/3 1/2 1/3/1 D/3 D/4 D",
        deviations: &[Instead(Eat, |world| {
            let found = world.holds(world.head, APPLE);
            world.enter(found && !world.turns_are_over());
        })],
    },
    Mistake {
        name: "final-run-keeps-tail",
        witness: "3/4/1 2/2 2/3 2/3 1/3/1 D/3 D/4 D",
        deviations: &[Instead(Shed, |world| world.shed_if(!world.ate && !world.turns_are_over()))],
    },
    Mistake {
        name: "final-run-one-less",
        witness: "2/0/1/1 L",
        deviations: &[After(Report, |world| {
            world.add_to_answer(-i64::from(world.turns_are_over()))
        })],
    },
    Mistake {
        name: "crash-on-turn-second-missed",
        witness: "2/0/1/2 L",
        deviations: &[After(Report, |world| world.add_to_answer(i64::from(world.turn_is_due())))],
    },
    Mistake {
        name: "plays-on-after-death",
        witness: "2/0/1/2 L",
        deviations: &[After(Report, |world| {
            let left = world.turns.len().saturating_sub(world.next_turn);
            world.add_to_answer(left as i64);
        })],
    },
];
