//! Which parts of a game matter: would the answer change if this apple or turn did?

use crate::problem::grid::{Grid, Heading, Point};
use crate::problem::instance::{Cell, Instance, Turn};
use crate::problem::solve::fast;
use crate::problem::trace::{Ending, Trace};

/// Which moves of an apple have to change the answer.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Moves {
    /// Only moves to a neighbouring cell that the snake never visits. An apple that is moved along
    /// the path is usually still eaten, so the answer seldom changes.
    OffThePath,
    /// To any neighbouring cell.
    All,
}

pub(crate) struct Sensitivity<'a> {
    game: &'a Instance,
    trace: &'a Trace,
    visited: Grid<bool>,
}

impl<'a> Sensitivity<'a> {
    pub fn new(game: &'a Instance, trace: &'a Trace) -> Self {
        let mut visited = Grid::new(game.side());
        for frame in &trace.frames {
            visited[frame.head.into()] = true;
        }
        Sensitivity { game, trace, visited }
    }

    /// Whether removing apple `index` changes the answer, and so does each legal move of it.
    pub fn apple_matters(&self, index: usize, moves: Moves) -> bool {
        let apple = Point::from(self.game.apples()[index]);
        let changed = |to: Option<Point>| {
            let mut apples: Vec<Cell> = self.game.apples().to_vec();
            apples.splice(index..=index, to.map(Point::cell));
            self.differs(self.game.with(apples, self.game.turns().to_vec()))
        };
        let counts = |to: &Point| moves == Moves::All || !self.visited[*to];
        let mut neighbours = Heading::ALL.map(|way| apple.step(way)).into_iter().filter(counts);
        changed(None) && neighbours.all(|to| changed(Some(to)))
    }

    /// Whether dropping, flipping and shifting turn `index` by a second each change the answer.
    pub fn turn_matters(&self, index: usize) -> bool {
        let turn = self.game.turns()[index];
        let changes = [
            Some(Turn { rotation: turn.rotation.opposite(), ..turn }),
            Some(Turn { second: turn.second - 1, ..turn }),
            Some(Turn { second: turn.second + 1, ..turn }),
            None,
        ];
        changes.into_iter().all(|change| {
            let mut turns = self.game.turns().to_vec();
            turns.splice(index..=index, change);
            self.differs(self.game.with(self.game.apples().to_vec(), turns))
        })
    }

    pub fn apples_that_matter(&self, moves: Moves) -> usize {
        (0..self.game.apples().len()).filter(|&index| self.apple_matters(index, moves)).count()
    }

    /// Whether the changed game has another answer. A change that breaks a rule of the problem is
    /// `None`. It gives `true`, so that it does not count against the apple or turn.
    fn differs(&self, changed: Option<Instance>) -> bool {
        changed.is_none_or(|changed| fast(&changed) != self.trace.answer())
    }
}

/// Whether a snake that is one segment short, from any second on, gives another answer.
pub(crate) fn shows_too_short(trace: &Trace) -> bool {
    trace.ending == Ending::Tail
}

/// The last second at which a snake with one segment too many would die early.
pub(crate) fn shows_too_long_until(trace: &Trace) -> Option<usize> {
    trace.frames.iter().rposition(|frame| frame.length > 1 && frame.has_no_slack())
}

/// Whether the answer changes if the snake is one segment too short or too long, at whatever second
/// that error begins.
///
/// The exception is an extra segment gained in the last two seconds, which no such game can show.
/// Loops on a grid have even length, so a near miss of the tail needs an odd length and a tail hit
/// needs an even one. The snake therefore has to eat between the two.
pub(crate) fn shows_any_length_error(trace: &Trace) -> bool {
    shows_too_short(trace) && shows_too_long_until(trace) == trace.frames.len().checked_sub(2)
}
