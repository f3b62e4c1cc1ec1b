//! Mistakes in when and which way the snake turns, and in the run after its last turn.

use super::Mistake;
use super::model::{APPLE, Deviation::*, Outcome, Stage::*};
use crate::problem::grid::Heading;
use crate::problem::instance::Rotation;

/// Right for every turn but one, which goes the other way.
fn with_typo(heading: Heading, rotation: Rotation, typo: (Heading, Rotation)) -> Heading {
    heading.turned(if (heading, rotation) == typo { rotation.opposite() } else { rotation })
}

pub(super) static MISTAKES: &[Mistake] = &[
    Mistake {
        name: "turn-a-second-early",
        explanation: "A turn applies after the move of second X, not before it.",
        witness: "2/0/1/1 L",
        deviations: &[
            After(Read, |world| world.turns.iter_mut().for_each(|turn| turn.0 -= 1)),
            After(Start, |world| world.turn()),
        ],
    },
    Mistake {
        name: "turn-a-second-late",
        explanation: "A turn must already show in the move of second X + 1, so count the second \
                      before comparing it with X.",
        witness: "2/0/1/1 D",
        deviations: &[After(Read, |world| world.turns.iter_mut().for_each(|turn| turn.0 += 1))],
    },
    Mistake {
        name: "time-as-duration",
        explanation: "X counts from the start of the game, not from the previous turn.",
        witness: "2/0/2/1 D/2 D",
        deviations: &[After(Read, |world| {
            for index in 1..world.turns.len() {
                world.turns[index].0 += world.turns[index - 1].0;
            }
        })],
    },
    Mistake {
        name: "left-right-swapped",
        explanation: "L and D turn the wrong way round, so check the order of the directions and \
                      that rows grow downwards.",
        witness: "2/0/1/1 L",
        deviations: &[After(Read, |world| {
            world.turns.iter_mut().for_each(|turn| turn.1 = turn.1.opposite())
        })],
    },
    Mistake {
        name: "turns-are-absolute",
        explanation: "L and D turn the snake from its own heading; they do not mean the board's \
                      left and down.",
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
        explanation: "The turn is skipped in a second when the snake eats, so check for a turn \
                      in both branches.",
        witness: "2/1/1 2/1/1 D",
        deviations: &[Instead(Turn, |world| world.turn_unless(world.ate))],
    },
    Mistake {
        name: "eating-blocks-turns",
        explanation: "A turn due while eating stays at the front of the queue and blocks the \
                      rest, so check for a turn in both branches.",
        witness: "2/1/1 2/1/1 D",
        deviations: &[Instead(Turn, |world| {
            if !world.ate {
                world.turn();
            }
        })],
    },
    Mistake {
        name: "turning-skips-apple",
        explanation: "An apple is missed in a second that has a turn, so make the two checks \
                      independent.",
        witness: "2/3/1 2/2 2/2 1/3/1 D/2 D/3 D",
        deviations: &[Instead(Eat, |world| {
            let found = world.holds(world.head, APPLE);
            world.enter(found && !world.turn_is_due());
        })],
    },
    Mistake {
        name: "first-second-turn-lost",
        explanation: "A turn at X = 1 is missed, because the first move is made before turns are \
                      looked at.",
        witness: "2/0/1/1 D",
        deviations: &[Instead(Turn, |world| world.turn_unless(world.second == 1))],
    },
    Mistake {
        name: "consecutive-turn-lost",
        explanation: "A turn one second after another is missed, so look for a turn after every \
                      move.",
        witness: "2/0/2/1 D/2 D",
        deviations: &[Instead(Turn, |world| world.turn_unless(world.just_turned()))],
    },
    Mistake {
        name: "left-turn-negative-index",
        explanation: "Turning left from direction 0 gives -1, because % keeps the sign here, so \
                      add 3 instead of subtracting 1.",
        witness: "2/0/1/1 L",
        deviations: &[After(Turn, |world| world.crash_if(world.winding < 0))],
    },
    Mistake {
        name: "left-turn-absolute-value",
        explanation: "Turning left from direction 0 must wrap to 3, but an absolute value makes \
                      it 1.",
        witness: "2/0/1/1 L",
        deviations: &[After(Start, |world| {
            world.steer =
                |heading, rotation| with_typo(heading, rotation, (Heading::Right, Rotation::Left))
        })],
    },
    Mistake {
        name: "left-turn-from-up-wrong",
        explanation: "One case of the turn table is wrong: L while heading up must head left.",
        witness: "2/0/4/1 D/2 D/3 D/4 L",
        deviations: &[After(Start, |world| {
            world.steer =
                |heading, rotation| with_typo(heading, rotation, (Heading::Up, Rotation::Left))
        })],
    },
    Mistake {
        name: "left-turn-from-down-wrong",
        explanation: "One case of the turn table is wrong: L while heading down must head right.",
        witness: "2/0/2/1 D/2 L",
        deviations: &[After(Start, |world| {
            world.steer =
                |heading, rotation| with_typo(heading, rotation, (Heading::Down, Rotation::Left))
        })],
    },
    Mistake {
        name: "left-turn-from-left-wrong",
        explanation: "One case of the turn table is wrong: L while heading left must head down.",
        witness: "2/0/3/1 D/2 D/3 L",
        deviations: &[After(Start, |world| {
            world.steer =
                |heading, rotation| with_typo(heading, rotation, (Heading::Left, Rotation::Left))
        })],
    },
    Mistake {
        name: "right-turn-from-up-wrong",
        explanation: "One case of the turn table is wrong: D while heading up must head right.",
        witness: "2/0/4/1 D/2 D/3 D/4 D",
        deviations: &[After(Start, |world| {
            world.steer =
                |heading, rotation| with_typo(heading, rotation, (Heading::Up, Rotation::Right))
        })],
    },
    Mistake {
        name: "heading-never-wraps",
        explanation: "The direction index is never reduced modulo 4, so it leaves the table \
                      after a full circle.",
        witness: "2/0/4/1 D/2 D/3 D/4 D",
        deviations: &[After(Turn, |world| world.crash_if(!(-4..4).contains(&world.winding)))],
    },
    Mistake {
        name: "heading-wraps-once",
        explanation: "Adding 4 once does not keep a running count of left turns positive, so \
                      reduce it at every turn.",
        witness: "3/0/7/1 D/2 L/3 L/4 L/5 L/6 L/7 L",
        deviations: &[After(Turn, |world| world.crash_if(world.winding < -4))],
    },
    Mistake {
        name: "wall-checked-before-turn",
        explanation: "The next cell is tested before the turn is made, but a snake facing a wall \
                      may still turn away.",
        witness: "2/0/1/1 D",
        deviations: &[After(Shed, |world| {
            if !world.head.step(world.heading).is_on_board(world.side as u8) {
                world.outcome = Some(Outcome::Answer(i64::from(world.second) + 1));
            }
        })],
    },
    Mistake {
        name: "silent-after-last-turn",
        explanation: "The program ends with its last turn and prints nothing, but the snake \
                      keeps going straight.",
        witness: "2/0/1/1 L",
        deviations: &[After(Turn, |world| world.stop_if(world.turns_are_over(), Outcome::Silent))],
    },
    Mistake {
        name: "ends-at-last-turn",
        explanation: "The game does not end with the last turn, so keep moving until the snake \
                      hits something.",
        witness: "2/0/1/1 L",
        deviations: &[After(Turn, |world| world.end_if(world.turns_are_over()))],
    },
    Mistake {
        name: "crash-after-last-turn",
        explanation: "The next turn is read when none is left, so check for the end of the list \
                      first.",
        witness: "2/0/1/1 L",
        deviations: &[After(Clock, |world| world.crash_if(world.turns_are_over()))],
    },
    Mistake {
        name: "final-run-one-short",
        explanation: "The run after the last turn gets N - 1 moves, but crossing the board and \
                      crashing takes N.",
        witness: "2/0/1/1 D",
        deviations: &[After(Clock, |world| {
            let too_long = world.second - world.turned_at >= world.side;
            world.stop_if(world.turns_are_over() && too_long, Outcome::Silent);
        })],
    },
    Mistake {
        name: "final-run-stops-at-area",
        explanation: "The run after the last turn stops at second N * N, but a game can last \
                      longer than the board has cells.",
        witness: "2/0/3/1 D/2 D/3 D",
        deviations: &[After(Clock, |world| {
            let too_long = world.second > world.side * world.side;
            world.stop_if(world.turns_are_over() && too_long, Outcome::Silent);
        })],
    },
    Mistake {
        name: "final-run-ignores-body",
        explanation: "After the last turn only the walls are checked, but the snake can still \
                      hit itself.",
        witness: "2/3/1 2/2 2/2 1/3/1 D/2 D/3 D",
        deviations: &[Instead(Body, |world| {
            if !world.turns_are_over() {
                world.check_body();
            }
        })],
    },
    Mistake {
        name: "final-run-ignores-apples",
        explanation: "After the last turn the snake no longer eats, so use the same step for the \
                      final run.",
        witness: "3/5/1 2/2 2/3 2/3 1/2 1/3/1 D/3 D/4 D",
        deviations: &[Instead(Eat, |world| {
            let found = world.holds(world.head, APPLE);
            world.enter(found && !world.turns_are_over());
        })],
    },
    Mistake {
        name: "final-run-keeps-tail",
        explanation: "After the last turn the tail no longer moves, so use the same step for the \
                      final run.",
        witness: "3/4/1 2/2 2/3 2/3 1/3/1 D/3 D/4 D",
        deviations: &[Instead(Shed, |world| world.shed_if(!world.ate && !world.turns_are_over()))],
    },
    Mistake {
        name: "final-run-one-less",
        explanation: "The answer is one too small when the game ends after the last turn, so \
                      count the fatal move there too.",
        witness: "2/0/1/1 L",
        deviations: &[After(Report, |world| {
            world.add_to_answer(-i64::from(world.turns_are_over()))
        })],
    },
    Mistake {
        name: "crash-on-turn-second-missed",
        explanation: "A crash in the very second of a turn is not noticed until later, so test \
                      every move the same way.",
        witness: "2/0/1/2 L",
        deviations: &[After(Report, |world| world.add_to_answer(i64::from(world.turn_is_due())))],
    },
    Mistake {
        name: "plays-on-after-death",
        explanation: "A crash only leaves the inner loop, so the remaining turns still add to \
                      the time.",
        witness: "2/0/1/2 L",
        deviations: &[After(Report, |world| {
            let left = world.turns.len().saturating_sub(world.next_turn);
            world.add_to_answer(left as i64);
        })],
    },
];
