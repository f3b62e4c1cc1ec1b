//! A recorded game with the moves that a reading of the head finds in it.

use std::ops::Range;

use super::record::Record;
use crate::problem::grid::Point;

/// The head's new cell in one second, with the places of the first and the last event that set it.
#[derive(Clone, Copy)]
pub(super) struct Move {
    pub cell: Point,
    pub place: usize,
    pub last_place: usize,
}

pub(super) struct Played<'r> {
    pub record: &'r Record,
    pub moves: Vec<Move>,
}

impl Played<'_> {
    /// The places of the events from the move of `second` to the next move. For second 0, they are
    /// those before the first move.
    pub fn during(&self, second: usize) -> Range<usize> {
        let start =
            |nth: usize| self.moves.get(nth).map_or(self.record.events.len(), |it: &Move| it.place);
        second.checked_sub(1).map_or(0, start)..start(second)
    }

    pub fn has_left_the_board(&self) -> bool {
        self.moves.last().is_some_and(|it| !it.cell.is_on_board(self.record.game.input.side()))
    }
}

/// How many moves from the first are those of the right game.
pub(super) fn agreeing(record: &Record, moves: &[Move]) -> usize {
    let is_right = |(second, it): &(usize, &Move)| record.trace.target(*second) == Some(it.cell);
    (1..).zip(moves).take_while(is_right).count()
}
