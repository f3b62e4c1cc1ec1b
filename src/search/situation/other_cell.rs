//! Slips in which a program reads or writes another cell than it should, in every second after the
//! last turn.
//!
//! That run is often a pasted loop, or four of them. Each game has only one, and it is short, so a
//! wrong cell there easily does no harm or happens to be the right one. No rule says when it matters,
//! and so the run is played with each such slip.

use std::collections::VecDeque;

use super::second::{OTHER_CELLS, Slip};
use crate::problem::grid::{Grid, Point};
use crate::problem::instance::Instance;
use crate::problem::trace::Trace;

/// The last of `OTHER_CELLS` is the right cell, but an apple is put on it.
const AS_APPLE: usize = OTHER_CELLS.len() - 1;

/// What comes of a wrong cell in the test for a crash, in the test for an apple, in freeing the tail,
/// in marking the head, and in adding the head to the list of the body.
const USES: [Slip; 5] =
    [Slip::Collision, Slip::NoGrowth, Slip::TailUnfreed, Slip::HeadUnmarked, Slip::HeadMislisted];

#[derive(Clone, Copy, Default, PartialEq)]
enum Mark {
    #[default]
    Empty,
    Apple,
    Body,
}

/// The usual solution, with a board and a queue, just after its last turn.
#[derive(Clone)]
struct LastRun {
    board: Grid<Mark>,
    body: VecDeque<Point>,
}

impl LastRun {
    /// Plays on from `start`, with the cell `OTHER_CELLS[other]` in the place that `slip` stands for.
    fn answer(
        mut self,
        trace: &Trace,
        (side, start): (u8, usize),
        slip: Slip,
        other: usize,
    ) -> u32 {
        let (first, heading) = (Point::from(trace.frames[start].head), trace.last().heading);
        let (mut head, first_tail) = (first, self.body[0]);
        for second in start as u32 + 1.. {
            head = head.step(heading);
            let tail = self.body[0];
            let used = |place: Slip| {
                let (own, end, stale, next) = match place {
                    Slip::TailUnfreed => {
                        (tail, head, first_tail, *self.body.get(1).unwrap_or(&head))
                    }
                    _ => (head, tail, first, head.step(heading)),
                };
                let others = || {
                    let mixed = [
                        (own.row, own.row),
                        (own.col, own.col),
                        (end.row, own.col),
                        (own.row, end.col),
                    ];
                    let [a, b, c, d] = mixed.map(|(row, col)| Point::new(row, col));
                    [own.transposed(), a, b, c, d, stale, next]
                };
                if place == slip { others()[other] } else { own }
            };
            if !head.is_on_board(side) || self.board[used(Slip::Collision)] == Mark::Body {
                return second;
            }
            let [_, sought, freed, marked, listed] = USES.map(used);
            self.body.push_back(listed);
            if self.board[sought] != Mark::Apple {
                self.board[freed] = if other == AS_APPLE { Mark::Apple } else { Mark::Empty };
                self.body.pop_front();
            }
            self.board[marked] = Mark::Body;
        }
        unreachable!("the head reaches a wall")
    }
}

/// For each of `OTHER_CELLS`, a bit for each slip that changes the answer. `None` if the game ends before
/// its last turn.
pub(super) fn slips(game: &Instance, trace: &Trace) -> Option<[u8; OTHER_CELLS.len()]> {
    let start = game.turns().last()?.second.into();
    let body = trace.frames.get(start).map(|_| trace.body(start))?;
    let body = VecDeque::from_iter(body.iter().map(|frame| Point::from(frame.head)));
    let mut run = LastRun { board: Grid::new(game.side()), body };
    game.apples().iter().for_each(|&apple| run.board[apple.into()] = Mark::Apple);
    trace.frames[..=start].iter().for_each(|frame| run.board[frame.head.into()] = Mark::Empty);
    run.body.iter().for_each(|&cell| run.board[cell] = Mark::Body);
    Some(std::array::from_fn(|other| {
        let slips: &[Slip] = if other == AS_APPLE { &[Slip::ExtraGrowth] } else { &USES };
        let matters = |slip: &&Slip| {
            run.clone().answer(trace, (game.side(), start), **slip, other) != trace.answer()
        };
        slips.iter().filter(matters).map(|slip| slip.bit()).sum()
    }))
}
