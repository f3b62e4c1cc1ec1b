//! What happened in a game, second by second.

use serde::{Deserialize, Serialize};

use crate::problem::grid::{Heading, Point};
use crate::problem::instance::{Cell, Rotation};

/// What the head ran into.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Ending {
    /// It left the board above row 1.
    TopWall,
    /// It left the board below row N.
    BottomWall,
    /// It left the board before column 1.
    LeftWall,
    /// It left the board after column N.
    RightWall,
    /// A cell of the body other than the last.
    Body,
    /// The last cell of the body, which had not moved yet.
    Tail,
}

impl Ending {
    #[cfg_attr(not(feature = "judge"), expect(dead_code))]
    pub(crate) const ALL: [Ending; 6] = [
        Ending::TopWall,
        Ending::BottomWall,
        Ending::LeftWall,
        Ending::RightWall,
        Ending::Body,
        Ending::Tail,
    ];

    pub(crate) fn is_wall(self) -> bool {
        !matches!(self, Ending::Body | Ending::Tail)
    }
}

/// One thing that happened. Within a second the order is move, eat, turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// The head entered this cell safely.
    Move(Cell),
    /// It ate the apple on this cell.
    Eat(Cell),
    /// It turned, and now has this heading.
    Turn(Rotation, Heading),
    /// The game ended.
    End(Ending),
}

/// The snake when a second is over.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Frame {
    pub head: Cell,
    pub heading: Heading,
    pub length: u8,
    pub ate: bool,
    pub turns: u8,
    /// Seconds since the head was last on this cell, or 0 on a first visit.
    pub since: u16,
}

impl Frame {
    /// Whether the head entered a cell that the tail had only just left, so that a snake one
    /// segment longer would have died here. Other comments call this a near miss.
    pub fn has_no_slack(&self) -> bool {
        self.since == u16::from(self.length) + 1
    }
}

/// A whole game: `frames[t]` for every second `t` that the snake survived, from 0.
#[derive(Clone, Debug)]
pub(crate) struct Trace {
    pub frames: Vec<Frame>,
    pub ending: Ending,
}

impl Trace {
    pub fn answer(&self) -> u32 {
        self.frames.len() as u32
    }

    pub fn last(&self) -> &Frame {
        &self.frames[self.frames.len() - 1]
    }

    /// The wall or body cell that ended the game.
    pub fn crash(&self) -> Point {
        Point::from(self.last().head).step(self.last().heading)
    }

    /// The cell that the head moves to in `second`, which may be the second of the crash.
    pub fn target(&self, second: usize) -> Option<Point> {
        let survived = self.frames.get(second).map(|frame| frame.head.into());
        survived.or((second == self.frames.len()).then(|| self.crash()))
    }

    pub fn eaten(&self) -> usize {
        usize::from(self.last().length) - 1
    }

    /// How many turns applied before the end.
    pub fn steers(&self) -> usize {
        self.frames.iter().map(|frame| usize::from(frame.turns)).sum()
    }

    /// The frames whose head cells make up the body after `second`, tail first.
    pub fn body(&self, second: usize) -> &[Frame] {
        &self.frames[second + 1 - usize::from(self.frames[second].length)..=second]
    }
}
