//! Mistakes in growing, in colliding with the body, and about the start cell.

use super::Mistake;
use super::model::{APPLE, BODY, Deviation::*, EATEN, Stage::*};
use crate::problem::grid::Point;

const VISITED: u8 = 8;
const REVISITED: u8 = 16;

pub(super) static MISTAKES: &[Mistake] = &[
    Mistake {
        name: "apple-stays",
        witness: "3/2/1 2/1 3/4/2 D/3 D/4 D/5 D",
        deviations: &[After(Eat, |world| {
            if world.ate {
                *world.cell(world.head) |= APPLE;
            }
        })],
    },
    Mistake {
        name: "grows-by-two",
        witness: "2/2/2 1/1 2/3/1 D/2 D/3 D",
        deviations: &[After(Shed, |world| {
            if world.ate {
                world.lengthen();
            }
        })],
    },
    Mistake {
        name: "grows-a-second-late",
        witness: "2/3/1 2/2 2/2 1/3/1 D/2 D/3 D",
        deviations: &[Instead(Shed, |world| world.shed_if(!world.ate_before))],
    },
    Mistake {
        name: "apples-in-a-row-count-once",
        witness: "2/3/1 2/2 2/2 1/3/1 D/2 D/3 D",
        deviations: &[Instead(Shed, |world| world.shed_if(!world.ate || world.ate_before))],
    },
    Mistake {
        name: "one-segment-long",
        witness: "2/2/2 1/1 2/3/1 D/2 D/3 D",
        deviations: &[After(Start, |world| world.lengthen())],
    },
    Mistake {
        name: "tail-never-freed",
        witness: "2/0/3/1 D/2 D/3 D",
        deviations: &[Instead(Shed, |world| world.shed_if(false))],
    },
    Mistake {
        name: "frees-the-wrong-end",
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
        witness: "3/3/1 2/1 3/2 2/3/2 D/3 D/4 D",
        deviations: &[After(Eat, |world| {
            if world.ate {
                *world.cell(world.head) &= !BODY;
            }
        })],
    },
    Mistake {
        name: "apple-cell-never-freed",
        witness: "3/1/1 2/3/2 D/3 D/4 D",
        deviations: &[Instead(Body, |world| {
            let hit = world.holds(world.head, BODY | EATEN);
            world.bite_if(hit);
        })],
    },
    Mistake {
        name: "plain-cell-unmarked",
        witness: "3/3/1 3/2 3/2 2/3/2 D/3 D/4 D",
        deviations: &[After(Eat, |world| {
            if !world.ate {
                *world.cell(world.head) &= !BODY;
            }
        })],
    },
    Mistake {
        name: "tail-moves-first",
        witness: "2/3/1 2/2 2/2 1/3/1 D/2 D/3 D",
        deviations: &[Instead(Body, |world| {
            let hit = world.holds(world.head, BODY);
            world.bite_if(hit && world.body.front() != Some(&world.head));
        })],
    },
    Mistake {
        name: "no-body-check",
        witness: "2/3/1 2/2 2/2 1/3/1 D/2 D/3 D",
        deviations: &[Instead(Body, |_| {})],
    },
    Mistake {
        name: "only-tail-checked",
        witness: "3/4/1 2/1 3/2 3/2 2/3/2 D/3 D/4 D",
        deviations: &[Instead(Body, |world| {
            world.bite_if(world.body.front() == Some(&world.head))
        })],
    },
    Mistake {
        name: "tight-curl-missed",
        witness: "2/3/1 2/2 2/2 1/3/1 D/2 D/3 D",
        deviations: &[Instead(Body, |world| {
            world.bite_if(world.body.iter().rev().skip(4).any(|&part| part == world.head))
        })],
    },
    Mistake {
        name: "first-visit-only",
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
        witness: "32/3/1 2/1 3/1 4/3/31 D/32 D/33 D",
        deviations: &[Instead(Body, |world| {
            if world.head.col % 32 != 31 {
                world.check_body();
            }
        })],
    },
    Mistake {
        name: "no-body-check-after-turn",
        witness: "2/3/1 2/2 2/2 1/3/1 D/2 D/3 D",
        deviations: &[Instead(Body, |world| {
            if !world.just_turned() {
                world.check_body();
            }
        })],
    },
    Mistake {
        name: "body-checked-only-after-turn",
        witness: "3/5/1 2/2 2/3 2/3 1/2 1/3/1 D/3 D/4 D",
        deviations: &[Instead(Body, |world| {
            if world.just_turned() {
                world.check_body();
            }
        })],
    },
    Mistake {
        name: "body-hit-one-less",
        witness: "2/3/1 2/2 2/2 1/3/1 D/2 D/3 D",
        deviations: &[After(Report, |world| world.add_to_answer(-i64::from(world.hit_body)))],
    },
    Mistake {
        name: "body-hit-one-more",
        witness: "2/3/1 2/2 2/2 1/3/1 D/2 D/3 D",
        deviations: &[After(Report, |world| world.add_to_answer(i64::from(world.hit_body)))],
    },
    Mistake {
        name: "start-cell-unmarked",
        witness: "2/3/1 2/2 2/2 1/3/1 D/2 D/3 D",
        deviations: &[After(Start, |world| *world.cell(Point::START) &= !BODY)],
    },
    Mistake {
        name: "start-cell-never-freed",
        witness: "2/0/3/1 D/2 D/3 D",
        deviations: &[After(Shed, |world| *world.cell(Point::START) |= BODY)],
    },
    Mistake {
        name: "start-cell-marked-as-apple",
        witness: "2/3/1 2/2 2/2 1/3/1 D/2 D/3 D",
        deviations: &[After(Start, |world| *world.cell(Point::START) = APPLE)],
    },
];
