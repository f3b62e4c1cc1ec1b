//! The game that a program was seen to play on its counterexample, and where it leaves the rules.

use serde::{Deserialize, Serialize};

use crate::problem::grid::Point;

#[derive(Serialize, Deserialize)]
pub(crate) struct Observed {
    /// The snake at the start, and after each second that it survived.
    pub snakes: Vec<Snake>,
    pub finish: Finish,
    pub difference: Difference,
    /// The second in which the difference shows on the board.
    pub second: u32,
    /// A variable of the program that explains the difference.
    pub stale: Option<Stale>,
    /// The number of the line that made the difference, and what it did.
    pub deed: Option<(usize, Deed)>,
}

/// What was not seen is `None`.
#[derive(Serialize, Deserialize)]
pub(crate) struct Snake {
    pub head: Point,
    /// The cells in the order in which the head last entered them, so the tail comes first.
    pub body: Option<Vec<Point>>,
    pub apples: Option<Vec<Point>>,
}

/// What the program did in the second after the last one that it survived.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) enum Finish {
    /// It ended the game on the way to this cell. Some programs never store that cell.
    Hits {
        cell: Option<Point>,
    },
    /// It made no further move.
    Stops,
    Crashes,
    Loops,
    /// It moved on, but the readings of its head disagree on where to.
    Unseen,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Difference {
    /// The head goes to `cell`, which is not where the rules send it. `after_turn` says whether the
    /// rules have just turned the snake.
    Move {
        cell: Point,
        after_turn: bool,
    },
    Length {
        length: usize,
    },
    /// The rules end the game. `is_noticed` says whether one of the program's tests found the crash.
    GoesOn {
        is_noticed: bool,
    },
    /// The program finishes in another way than the rules, or at another second.
    Finish,
    /// The whole game is right.
    Output,
}

/// A variable that holds the body, and is wrong about the cell that decides the game.
#[derive(Clone, Serialize, Deserialize)]
#[serde(tag = "@stale", rename_all = "kebab-case")]
pub(crate) enum Stale {
    Lacks { name: String, cell: String, second: usize },
    Keeps { name: String, cell: String, second: usize },
}

/// What a line did where the games part. The first five are tests, and are said only if forcing the
/// other outcome at that moment has made the snake follow the rules.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "@deed", rename_all = "kebab-case")]
pub(crate) enum Deed {
    LetsThrough,
    EndsGame,
    EndsLoop,
    DecidesTurn,
    DecidesGrowth,
    /// It gave the head's variables these values, in the program's own counting.
    Sets {
        names: String,
        values: String,
    },
    /// It computed the head's cell, as a part of a larger value.
    Moves,
    Prints,
    /// The first wrong second depends on it.
    Feeds,
    /// It uses a variable that holds every cell that the head has been on.
    ReadsPath {
        name: String,
    },
    Repeats {
        times: usize,
    },
}

impl Observed {
    /// The first second whose move, growth, turn or ending differs from the rules.
    #[cfg_attr(not(feature = "cli"), expect(dead_code))]
    pub fn first_wrong_second(&self) -> Option<u32> {
        match self.difference {
            Difference::Output => None,
            Difference::Move { after_turn: true, .. } => Some(self.second - 1),
            _ => Some(self.second),
        }
    }
}
