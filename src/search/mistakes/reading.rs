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
        explanation: "Each apple line is the row and then the column, but the program reads the \
                      column first.",
        witness: "3/3/1 2/1 3/2 2/3/2 D/3 D/4 D",
        deviations: &[After(Read, |world| move_apples(world, Point::transposed))],
    },
    Mistake {
        name: "apples-not-shifted",
        explanation: "The board is indexed from 0 but apples are given from 1, so subtract 1 \
                      from both coordinates.",
        witness: "2/3/1 2/2 2/2 1/3/1 D/2 D/3 D",
        deviations: &[After(Read, |world| move_apples(world, |apple| apple + Point::new(1, 1)))],
    },
    Mistake {
        name: "apples-shifted-needlessly",
        explanation: "The board is indexed from 1, like the input, so do not subtract 1 from the \
                      apples.",
        witness: "2/3/1 2/2 2/2 1/3/1 D/2 D/3 D",
        deviations: &[After(Read, |world| move_apples(world, |apple| apple - Point::new(1, 1)))],
    },
    Mistake {
        name: "apple-column-not-shifted",
        explanation: "An apple's row is converted to an index from 0 but its column is not, so \
                      convert both.",
        witness: "2/3/1 2/2 2/2 1/3/1 D/2 D/3 D",
        deviations: &[After(Read, |world| move_apples(world, |apple| apple + Point::new(0, 1)))],
    },
    Mistake {
        name: "first-apple-lost",
        explanation: "The first apple in the list is never found, so check where the loop over \
                      apples starts and whether index 0 counts as false.",
        witness: "2/3/1 2/2 2/2 1/3/1 D/2 D/3 D",
        deviations: &[After(Read, |world| drop(world.apples.drain(..world.apples.len().min(1))))],
    },
    Mistake {
        name: "last-apple-lost",
        explanation: "The last apple in the list is never found, so let the loop over apples run \
                      all K times.",
        witness: "2/3/1 2/2 2/2 1/3/1 D/2 D/3 D",
        deviations: &[After(Read, |world| {
            world.apples.truncate(world.apples.len().saturating_sub(1))
        })],
    },
    Mistake {
        name: "first-turn-lost",
        explanation: "The first turn in the list is never made, so start the turn index at the \
                      first entry.",
        witness: "2/0/1/1 D",
        deviations: &[After(Read, |world| drop(world.turns.drain(..world.turns.len().min(1))))],
    },
    Mistake {
        name: "last-turn-lost",
        explanation: "The last turn in the list is never made, so let the turn index reach all L \
                      entries.",
        witness: "2/0/1/1 D",
        deviations: &[After(Read, |world| {
            world.turns.truncate(world.turns.len().saturating_sub(1))
        })],
    },
    Mistake {
        name: "apple-read-as-digit",
        explanation: "Only the first digit of an apple's coordinates is read, so split the line \
                      and parse whole numbers.",
        witness: "10/3/1 3/1 10/1 2/3/9 D/10 D/11 D",
        deviations: &[After(Read, |world| {
            move_apples(world, |at| {
                Point::new(leading_digits(at.row, 10), leading_digits(at.col, 10))
            });
        })],
    },
    Mistake {
        name: "time-read-as-digit",
        explanation: "Only the first digit of X is read, so split the line and parse the whole \
                      number.",
        witness: "2/0/1/10 D",
        deviations: &[After(Read, |world| {
            world.turns.iter_mut().for_each(|turn| turn.0 = leading_digits(turn.0, 10))
        })],
    },
    Mistake {
        name: "time-cut-to-three-digits",
        explanation: "X is cut to three digits, but it can have up to five.",
        witness: "51/0/2/50 D/1000 D",
        deviations: &[After(Read, |world| {
            world.turns.iter_mut().for_each(|turn| turn.0 = leading_digits(turn.0, 1000))
        })],
    },
    Mistake {
        name: "turns-sorted-as-text",
        explanation: "Turn times are sorted as text, which puts 10 before 9, so convert X to a \
                      number first.",
        witness: "3/0/2/2 D/10 L",
        deviations: &[After(Read, |world| {
            world.turns.sort_by_cached_key(|turn| turn.0.to_string())
        })],
    },
    Mistake {
        name: "right-turn-expects-r",
        explanation: "A right turn is written D, but the program waits for another letter and \
                      goes straight on.",
        witness: "2/0/1/1 D",
        deviations: &[After(Read, |world| world.turns.retain(|turn| turn.1 == Rotation::Left))],
    },
    Mistake {
        name: "letter-never-matches",
        explanation: "The letter is compared wrongly (with its line end, or by identity), so \
                      every turn goes the same way.",
        witness: "2/0/1/1 D",
        deviations: &[After(Read, |world| {
            world.turns.iter_mut().for_each(|turn| turn.1 = Rotation::Left)
        })],
    },
    Mistake {
        name: "one-apple-per-row",
        explanation: "Apples are stored by row alone, so a later apple replaces an earlier one \
                      in its row.",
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
        explanation: "Only the next apple in the list is looked for, but the snake may meet \
                      apples in any order.",
        witness: "2/3/2 1/2 2/1 2/3/1 D/2 D/3 D",
        deviations: &[Instead(Eat, |world| {
            world.enter(world.apples.get(world.eaten) == Some(&world.head))
        })],
    },
    Mistake {
        name: "apple-key-ambiguous",
        explanation: "Row and column are joined into a key with no separator, so (1, 11) and \
                      (11, 1) are the same apple.",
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
        explanation: "Cells are keyed as row * 10 + column, which gives different cells the same \
                      key once N is over 10.",
        witness: "11/10/1 2/1 3/1 4/1 5/1 6/1 7/1 8/2 2/2 3/1 9/2/10 D/11 D",
        deviations: &[Instead(Body, |world| {
            let key = |at: &Point| at.row * 10 + at.col;
            world.bite_if(world.body.iter().any(|part| key(part) == key(&world.head)));
        })],
    },
    Mistake {
        name: "apples-miss-last-row",
        explanation: "Apples in row N are ignored, so let the range check or loop include N.",
        witness: "2/3/1 2/2 2/2 1/3/1 D/2 D/3 D",
        deviations: &[After(Read, |world| world.apples.retain(|apple| apple.row < world.side))],
    },
    Mistake {
        name: "apples-miss-last-column",
        explanation: "Apples in column N are ignored, so let the range check or loop include N.",
        witness: "2/3/1 2/2 2/2 1/3/1 D/2 D/3 D",
        deviations: &[After(Read, |world| world.apples.retain(|apple| apple.col < world.side))],
    },
    Mistake {
        name: "apples-miss-first-column",
        explanation: "Apples in column 1 are ignored, as if index 0 meant that there is no \
                      apple.",
        witness: "2/3/1 2/2 2/2 1/3/1 D/2 D/3 D",
        deviations: &[After(Read, |world| world.apples.retain(|apple| apple.col > 1))],
    },
    Mistake {
        name: "board-rows-shared",
        explanation: "Every row of the board is the same list, as with [[0] * n] * n, so build \
                      each row separately.",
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
        explanation: "The snake must start heading right, which changes the column and not the \
                      row.",
        witness: "2/0/1/1 L",
        deviations: &[After(Read, |world| world.heading = Heading::Down)],
    },
    Mistake {
        name: "starts-one-cell-in",
        explanation: "The board is indexed from 0, so the snake starts at index (0, 0) and not \
                      (1, 1).",
        witness: "2/0/1/1 L",
        deviations: &[After(Read, |world| world.head = Point::new(2, 2))],
    },
    Mistake {
        name: "crash-without-apples",
        explanation: "The program assumes at least one apple, but K can be 0.",
        witness: "2/0/1/1 L",
        deviations: &[After(Read, |world| world.crash_if(world.apples.is_empty()))],
    },
    Mistake {
        name: "crash-on-single-turn",
        explanation: "The program assumes at least two turns, but L can be 1.",
        witness: "2/0/1/1 L",
        deviations: &[After(Read, |world| world.crash_if(world.turns.len() == 1))],
    },
    Mistake {
        name: "crash-on-smallest-board",
        explanation: "The program touches a third row or column, but N can be 2.",
        witness: "2/0/1/1 L",
        deviations: &[After(Read, |world| world.crash_if(world.side == 2))],
    },
];
