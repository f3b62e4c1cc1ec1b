//! Mistakes in growing, in colliding with the body, and about the start cell.

use super::Mistake;
use super::model::{APPLE, BODY, Deviation::*, EATEN, Stage::*};
use crate::problem::grid::Point;

const VISITED: u8 = 8;
const REVISITED: u8 = 16;

pub(super) static MISTAKES: &[Mistake] = &[
    Mistake {
        name: "apple-stays",
        explanation: "An eaten apple stays on the board and is eaten again, so remove it.",
        witness: "3/2/1 2/1 3/4/2 D/3 D/4 D/5 D",
        deviations: &[After(Eat, |world| {
            if world.ate {
                *world.cell(world.head) |= APPLE;
            }
        })],
    },
    Mistake {
        name: "grows-by-two",
        explanation: "An apple adds two segments, because the tail stays and a segment is added \
                      as well.",
        witness: "2/2/2 1/1 2/3/1 D/2 D/3 D",
        deviations: &[After(Shed, |world| {
            if world.ate {
                world.lengthen();
            }
        })],
    },
    Mistake {
        name: "grows-a-second-late",
        explanation: "The snake grows one second after eating, but the tail must stay in that \
                      very second.",
        witness: "2/3/1 2/2 2/2 1/3/1 D/2 D/3 D",
        deviations: &[Instead(Shed, |world| world.shed_if(!world.ate_before))],
    },
    Mistake {
        name: "apples-in-a-row-count-once",
        explanation: "Apples eaten in consecutive seconds add only one segment, so let each of \
                      them hold the tail.",
        witness: "2/3/1 2/2 2/2 1/3/1 D/2 D/3 D",
        deviations: &[Instead(Shed, |world| world.shed_if(!world.ate || world.ate_before))],
    },
    Mistake {
        name: "one-segment-long",
        explanation: "The tail gives up its cell a second late, as if the length started at 2, \
                      so start it at 1.",
        witness: "2/2/2 1/1 2/3/1 D/2 D/3 D",
        deviations: &[After(Start, |world| world.lengthen())],
    },
    Mistake {
        name: "tail-never-freed",
        explanation: "Cells stay marked after the tail has left them, so clear each one as the \
                      tail moves.",
        witness: "2/0/3/1 D/2 D/3 D",
        deviations: &[Instead(Shed, |world| world.shed_if(false))],
    },
    Mistake {
        name: "frees-the-wrong-end",
        explanation: "The newest cell is removed in place of the oldest, so add and remove at \
                      opposite ends of the queue.",
        witness: "2/0/3/1 D/2 D/3 D",
        deviations: &[Instead(Shed, |world| {
            if !world.ate
                && let Some(newest) = world.body.pop_back()
            {
                *world.cell(newest) &= !BODY;
            }
        })],
    },
    Mistake {
        name: "frees-transposed-cell",
        explanation: "The tail's row and column are swapped when its cell is cleared.",
        witness: "3/0/3/2 D/3 D/4 D",
        deviations: &[Instead(Shed, |world| {
            if !world.ate
                && let Some(tail) = world.body.pop_front()
            {
                *world.cell(tail.transposed()) &= !BODY;
            }
        })],
    },
    Mistake {
        name: "apple-cell-unmarked",
        explanation: "The cell of an eaten apple is cleared but not marked as body, so mark the \
                      head in both branches.",
        witness: "3/3/1 2/1 3/2 2/3/2 D/3 D/4 D",
        deviations: &[After(Eat, |world| {
            if world.ate {
                *world.cell(world.head) &= !BODY;
            }
        })],
    },
    Mistake {
        name: "apple-cell-never-freed",
        explanation: "The cell of an eaten apple stays blocked after the tail has left it.",
        witness: "3/1/1 2/3/2 D/3 D/4 D",
        deviations: &[Instead(Body, |world| {
            let hit = world.holds(world.head, BODY | EATEN);
            world.bite_if(hit);
        })],
    },
    Mistake {
        name: "plain-cell-unmarked",
        explanation: "The head is marked as body only where it eats, so mark it in both \
                      branches.",
        witness: "3/3/1 3/2 3/2 2/3/2 D/3 D/4 D",
        deviations: &[After(Eat, |world| {
            if !world.ate {
                *world.cell(world.head) &= !BODY;
            }
        })],
    },
    Mistake {
        name: "tail-moves-first",
        explanation: "The snake collides as if one segment short, so test the new head before the \
                      tail moves, with the tail's cell included.",
        witness: "2/3/1 2/2 2/2 1/3/1 D/2 D/3 D",
        deviations: &[Instead(Body, |world| {
            let hit = world.holds(world.head, BODY);
            world.bite_if(hit && world.body.front() != Some(&world.head));
        })],
    },
    Mistake {
        name: "no-body-check",
        explanation: "The snake never hits itself, so check that the body is tested and that the \
                      tail stays in place when an apple is eaten.",
        witness: "2/3/1 2/2 2/2 1/3/1 D/2 D/3 D",
        deviations: &[Instead(Body, |_| {})],
    },
    Mistake {
        name: "only-tail-checked",
        explanation: "The head is compared with the tail alone, so compare it with every \
                      segment.",
        witness: "3/4/1 2/1 3/2 3/2 2/3/2 D/3 D/4 D",
        deviations: &[Instead(Body, |world| {
            world.bite_if(world.body.front() == Some(&world.head))
        })],
    },
    Mistake {
        name: "tight-curl-missed",
        explanation: "The four newest segments are left out of the check, but three turns bring \
                      the head onto the fourth.",
        witness: "2/3/1 2/2 2/2 1/3/1 D/2 D/3 D",
        deviations: &[Instead(Body, |world| {
            world.bite_if(world.body.iter().rev().skip(4).any(|&part| part == world.head))
        })],
    },
    Mistake {
        name: "first-visit-only",
        explanation: "A cell is judged by the first time the head was on it, but the latest \
                      visit decides whether it is body.",
        witness: "3/3/1 2/2 1/2 2/7/1 D/2 L/3 L/4 L/6 L/7 L/8 L",
        deviations: &[
            Instead(Body, |world| {
                if !world.holds(world.head, REVISITED) {
                    world.check_body();
                }
            }),
            After(Eat, |world| {
                let mark = if world.holds(world.head, VISITED) { REVISITED } else { VISITED };
                *world.cell(world.head) |= mark;
            }),
        ],
    },
    Mistake {
        name: "row-mask-sign-bit",
        explanation: "A bit test with > 0 fails on a word's sign bit, so the body is missed in \
                      columns 31, 63 and 95: compare with != 0.",
        witness: "32/3/1 2/1 3/1 4/3/31 D/32 D/33 D",
        deviations: &[Instead(Body, |world| {
            if world.head.col % 32 != 31 {
                world.check_body();
            }
        })],
    },
    Mistake {
        name: "no-body-check-after-turn",
        explanation: "The first move after a turn is not checked against the body, so check \
                      every move.",
        witness: "2/3/1 2/2 2/2 1/3/1 D/2 D/3 D",
        deviations: &[Instead(Body, |world| {
            if !world.just_turned() {
                world.check_body();
            }
        })],
    },
    Mistake {
        name: "body-checked-only-after-turn",
        explanation: "The body is checked only just after a turn, but a straight run can hit it \
                      too.",
        witness: "3/5/1 2/2 2/3 2/3 1/2 1/3/1 D/3 D/4 D",
        deviations: &[Instead(Body, |world| {
            if world.just_turned() {
                world.check_body();
            }
        })],
    },
    Mistake {
        name: "body-hit-one-less",
        explanation: "The answer is one too small when the snake hits itself, so count the fatal \
                      second in that case too.",
        witness: "2/3/1 2/2 2/2 1/3/1 D/2 D/3 D",
        deviations: &[After(Report, |world| world.add_to_answer(-i64::from(world.hit_body)))],
    },
    Mistake {
        name: "body-hit-one-more",
        explanation: "A hit on the body is noticed a second late, so check the new head before \
                      moving on.",
        witness: "2/3/1 2/2 2/2 1/3/1 D/2 D/3 D",
        deviations: &[After(Report, |world| world.add_to_answer(i64::from(world.hit_body)))],
    },
    Mistake {
        name: "start-cell-unmarked",
        explanation: "The start cell is never marked as body, so mark (1, 1) before the first \
                      move.",
        witness: "2/3/1 2/2 2/2 1/3/1 D/2 D/3 D",
        deviations: &[After(Start, |world| *world.cell(Point::START) &= !BODY)],
    },
    Mistake {
        name: "start-cell-never-freed",
        explanation: "The start cell stays marked after the tail has left it, so clear it like \
                      any other.",
        witness: "2/0/3/1 D/2 D/3 D",
        deviations: &[After(Shed, |world| *world.cell(Point::START) |= BODY)],
    },
    Mistake {
        name: "start-cell-marked-as-apple",
        explanation: "The start cell is marked with the value that means an apple, so give the \
                      body a value of its own.",
        witness: "2/3/1 2/2 2/2 1/3/1 D/2 D/3 D",
        deviations: &[After(Start, |world| *world.cell(Point::START) = APPLE)],
    },
];
