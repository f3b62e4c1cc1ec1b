//! Mistakes in reading the input and placing things on the board.

use super::Mistake;
use super::model::{APPLE, Deviation::*, Stage::*, World};
use crate::problem::grid::{Heading, Point};
use crate::problem::instance::Rotation;

fn move_apples(world: &mut World, to: impl Fn(Point) -> Point) {
    world.apples.iter_mut().for_each(|apple| *apple = to(*apple));
}

fn leading_digits(mut number: i32, limit: i32) -> i32 {
    while number >= limit {
        number /= 10;
    }
    number
}

/// Row and column written side by side, so that (1, 11) and (11, 1) are both 111.
fn joined(at: Point) -> i32 {
    at.row * 10_i32.pow(at.col.max(1).ilog10() + 1) + at.col
}

pub(super) static MISTAKES: &[Mistake] = &[
    Mistake {
        name: "rows-columns-swapped",
        witness: "3/3/1 2/1 3/2 2/3/2 D/3 D/4 D",
        deviations: &[After(Read, |world| move_apples(world, Point::transposed))],
    },
    Mistake {
        name: "apples-not-shifted",
        witness: "2/3/1 2/2 2/2 1/3/1 D/2 D/3 D",
        deviations: &[After(Read, |world| move_apples(world, |apple| apple + Point::new(1, 1)))],
    },
    Mistake {
        name: "apples-shifted-needlessly",
        witness: "2/3/1 2/2 2/2 1/3/1 D/2 D/3 D",
        deviations: &[After(Read, |world| move_apples(world, |apple| apple - Point::new(1, 1)))],
    },
    Mistake {
        name: "apple-column-not-shifted",
        witness: "2/3/1 2/2 2/2 1/3/1 D/2 D/3 D",
        deviations: &[After(Read, |world| move_apples(world, |apple| apple + Point::new(0, 1)))],
    },
    Mistake {
        name: "first-apple-lost",
        witness: "2/3/1 2/2 2/2 1/3/1 D/2 D/3 D",
        deviations: &[After(Read, |world| drop(world.apples.drain(..world.apples.len().min(1))))],
    },
    Mistake {
        name: "last-apple-lost",
        witness: "2/3/1 2/2 2/2 1/3/1 D/2 D/3 D",
        deviations: &[After(Read, |world| {
            world.apples.truncate(world.apples.len().saturating_sub(1))
        })],
    },
    Mistake {
        name: "first-turn-lost",
        witness: "2/0/1/1 D",
        deviations: &[After(Read, |world| drop(world.turns.drain(..world.turns.len().min(1))))],
    },
    Mistake {
        name: "last-turn-lost",
        witness: "2/0/1/1 D",
        deviations: &[After(Read, |world| {
            world.turns.truncate(world.turns.len().saturating_sub(1))
        })],
    },
    Mistake {
        name: "apple-read-as-digit",
        witness: "10/3/1 3/1 10/1 2/3/9 D/10 D/11 D",
        deviations: &[After(Read, |world| {
            move_apples(world, |at| {
                Point::new(leading_digits(at.row, 10), leading_digits(at.col, 10))
            });
        })],
    },
    Mistake {
        name: "time-read-as-digit",
        witness: "2/0/1/10 D",
        deviations: &[After(Read, |world| {
            world.turns.iter_mut().for_each(|turn| turn.0 = leading_digits(turn.0, 10))
        })],
    },
    Mistake {
        name: "time-cut-to-three-digits",
        witness: "51/0/2/50 D/1000 D",
        deviations: &[After(Read, |world| {
            world.turns.iter_mut().for_each(|turn| turn.0 = leading_digits(turn.0, 1000))
        })],
    },
    Mistake {
        name: "turns-sorted-as-text",
        witness: "3/0/2/2 D/10 L",
        deviations: &[After(Read, |world| {
            world.turns.sort_by_cached_key(|turn| turn.0.to_string())
        })],
    },
    Mistake {
        name: "right-turn-expects-r",
        witness: "2/0/1/1 D",
        deviations: &[After(Read, |world| world.turns.retain(|turn| turn.1 == Rotation::Left))],
    },
    Mistake {
        name: "letter-never-matches",
        witness: "2/0/1/1 D",
        deviations: &[After(Read, |world| {
            world.turns.iter_mut().for_each(|turn| turn.1 = Rotation::Left)
        })],
    },
    Mistake {
        name: "one-apple-per-row",
        witness: "2/3/1 2/2 2/2 1/3/1 D/2 D/3 D",
        deviations: &[After(Read, |world| {
            let listed = std::mem::take(&mut world.apples);
            for apple in listed {
                world.apples.retain(|kept| kept.row != apple.row);
                world.apples.push(apple);
            }
        })],
    },
    Mistake {
        name: "apples-in-list-order",
        witness: "2/3/2 1/2 2/1 2/3/1 D/2 D/3 D",
        deviations: &[Instead(Eat, |world| {
            world.enter(world.apples.get(world.eaten) == Some(&world.head))
        })],
    },
    Mistake {
        name: "apple-key-ambiguous",
        witness: "11/3/1 2/11 1/1 3/4/9 D/10 L/11 L/12 L",
        deviations: &[Instead(Eat, |world| {
            let found = world.apples.iter().position(|&apple| joined(apple) == joined(world.head));
            world.enter(found.is_some());
            if let Some(index) = found {
                world.apples.swap_remove(index);
            }
        })],
    },
    Mistake {
        name: "body-key-ambiguous",
        witness: "11/10/1 2/1 3/1 4/1 5/1 6/1 7/1 8/2 2/2 3/1 9/2/10 D/11 D",
        deviations: &[Instead(Body, |world| {
            let key = |at: &Point| at.row * 10 + at.col;
            world.bite_if(world.body.iter().any(|part| key(part) == key(&world.head)));
        })],
    },
    Mistake {
        name: "apples-miss-last-row",
        witness: "2/3/1 2/2 2/2 1/3/1 D/2 D/3 D",
        deviations: &[After(Read, |world| world.apples.retain(|apple| apple.row < world.side))],
    },
    Mistake {
        name: "apples-miss-last-column",
        witness: "2/3/1 2/2 2/2 1/3/1 D/2 D/3 D",
        deviations: &[After(Read, |world| world.apples.retain(|apple| apple.col < world.side))],
    },
    Mistake {
        name: "apples-miss-first-column",
        witness: "2/3/1 2/2 2/2 1/3/1 D/2 D/3 D",
        deviations: &[After(Read, |world| world.apples.retain(|apple| apple.col > 1))],
    },
    Mistake {
        name: "board-rows-shared",
        witness: "2/2/2 1/1 2/3/1 D/2 D/3 D",
        deviations: &[After(Start, |world| {
            for index in 0..world.apples.len() {
                for row in 1..=world.side {
                    *world.cell(Point::new(row, world.apples[index].col)) |= APPLE;
                }
            }
        })],
    },
    Mistake {
        name: "starts-heading-down",
        witness: "2/0/1/1 L",
        deviations: &[After(Read, |world| world.heading = Heading::Down)],
    },
    Mistake {
        name: "starts-one-cell-in",
        witness: "2/0/1/1 L",
        deviations: &[After(Read, |world| world.head = Point::new(2, 2))],
    },
    Mistake {
        name: "crash-without-apples",
        witness: "2/0/1/1 L",
        deviations: &[After(Read, |world| world.crash_if(world.apples.is_empty()))],
    },
    Mistake {
        name: "crash-on-single-turn",
        witness: "2/0/1/1 L",
        deviations: &[After(Read, |world| world.crash_if(world.turns.len() == 1))],
    },
    Mistake {
        name: "crash-on-smallest-board",
        witness: "2/0/1/1 L",
        deviations: &[After(Read, |world| world.crash_if(world.side == 2))],
    },
];
