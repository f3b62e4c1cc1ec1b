//! One input of the problem: its invariants and its canonical text.

use std::fmt;

use super::bounds::{MAX_APPLES, MAX_SECOND, MAX_SIDE, MAX_TURNS, MIN_SIDE, MIN_TURNS};
use super::fault::{Item, TextFault};

/// A cell of the board. Row 1, column 1 is the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    /// Counted from the top, from 1.
    pub row: u8,
    /// Counted from the left, from 1.
    pub col: u8,
}

impl Cell {
    pub(crate) const START: Cell = Cell { row: 1, col: 1 };
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}, {})", self.row, self.col)
    }
}

/// A quarter turn, as the snake sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Rotation {
    /// `L` in the input.
    Left,
    /// `D` in the input.
    Right,
}

impl Rotation {
    pub(crate) const BOTH: [Rotation; 2] = [Rotation::Right, Rotation::Left];

    pub(crate) fn letter(self) -> char {
        match self {
            Rotation::Left => 'L',
            Rotation::Right => 'D',
        }
    }

    pub(crate) fn opposite(self) -> Rotation {
        match self {
            Rotation::Left => Rotation::Right,
            Rotation::Right => Rotation::Left,
        }
    }
}

/// One `X C` line of the input.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Turn {
    /// The turn applies after the move of this second.
    pub second: u16,
    /// Which way the snake turns.
    pub rotation: Rotation,
}

/// Whether several turns may share one second. If they do, all apply, in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ties {
    /// X must rise strictly.
    Refuse,
    /// X may repeat.
    Allow,
}

/// A rule of the problem that an input breaks. Its message names the rule.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct InvalidInstance(pub(crate) TextFault);

/// A valid input. It prints as the text that a judge would feed to a program.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Instance {
    side: u8,
    apples: Vec<Cell>,
    turns: Vec<Turn>,
}

impl Instance {
    /// Builds an input from its parts.
    ///
    /// # Errors
    /// If the parts break a bound or a rule of the problem.
    pub fn new(
        side: u8,
        apples: Vec<Cell>,
        turns: Vec<Turn>,
        ties: Ties,
    ) -> Result<Instance, InvalidInstance> {
        let mut rules = Rules::new(side.into(), ties)?;
        Rules::apple_count(apples.len() as i64)?;
        for apple in &apples {
            rules.apple(apple.row.into(), apple.col.into())?;
        }
        Rules::turn_count(turns.len() as i64)?;
        for turn in &turns {
            rules.second(turn.second.into())?;
        }
        Ok(Instance { side, apples, turns })
    }

    /// N, the side of the board: 2 to 100.
    pub fn side(&self) -> u8 {
        self.side
    }

    /// Up to 100 distinct cells, in input order. No apple lies on the start cell.
    pub fn apples(&self) -> &[Cell] {
        &self.apples
    }

    /// From 1 to 100 turns, in order of time.
    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    /// Whether two turns share a second.
    pub fn has_ties(&self) -> bool {
        self.turns.windows(2).any(|pair| pair[0].second == pair[1].second)
    }

    /// Returns a game on the same board with these apples and turns, or `None` if it would be
    /// invalid. Tied turns are allowed only if this game already has some.
    pub(crate) fn with(&self, apples: Vec<Cell>, turns: Vec<Turn>) -> Option<Instance> {
        Instance::new(self.side, apples, turns, self.ties()).ok()
    }

    pub(crate) fn ties(&self) -> Ties {
        if self.has_ties() { Ties::Allow } else { Ties::Refuse }
    }

    /// The number of apples plus the number of turns, which is how much a person has to read.
    pub(crate) fn size(&self) -> usize {
        self.apples.len() + self.turns.len()
    }
}

impl fmt::Display for Instance {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}\n{}", self.side, self.apples.len())?;
        for apple in &self.apples {
            writeln!(f, "{} {}", apple.row, apple.col)?;
        }
        writeln!(f, "{}", self.turns.len())?;
        for turn in &self.turns {
            writeln!(f, "{} {}", turn.second, turn.rotation.letter())?;
        }
        Ok(())
    }
}

/// Fuzzers and assertions print with `Debug`, and what they print should be ready to paste.
impl fmt::Debug for Instance {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\n{self}")
    }
}

/// Checks the problem's rules one value at a time, so that a parser can report where the first
/// wrong value is.
pub(crate) struct Rules {
    side: u8,
    ties: Ties,
    apple_rows: [u128; MAX_SIDE as usize + 1],
    last_second: u16,
}

impl Rules {
    pub(crate) fn new(side: i64, ties: Ties) -> Result<Rules, InvalidInstance> {
        let side = bounded(Item::Side, side, MIN_SIDE.into(), MAX_SIDE.into())? as u8;
        Ok(Rules { side, ties, apple_rows: [0; MAX_SIDE as usize + 1], last_second: 0 })
    }

    pub(crate) fn side(&self) -> u8 {
        self.side
    }

    pub(crate) fn apple_count(count: i64) -> Result<usize, InvalidInstance> {
        Ok(bounded(Item::AppleCount, count, 0, MAX_APPLES as i64)? as usize)
    }

    pub(crate) fn turn_count(count: i64) -> Result<usize, InvalidInstance> {
        Ok(bounded(Item::TurnCount, count, MIN_TURNS as i64, MAX_TURNS as i64)? as usize)
    }

    pub(crate) fn on_board(&self, coordinate: i64) -> bool {
        (1..=self.side.into()).contains(&coordinate)
    }

    pub(crate) fn apple(&mut self, row: i64, col: i64) -> Result<Cell, InvalidInstance> {
        if !self.on_board(row) || !self.on_board(col) {
            return Err(InvalidInstance(TextFault::AppleOffBoard { row, col, side: self.side }));
        }
        let cell = Cell { row: row as u8, col: col as u8 };
        let taken = &mut self.apple_rows[row as usize];
        if cell == Cell::START {
            return Err(InvalidInstance(TextFault::AppleOnStart { row, col }));
        }
        if *taken >> col & 1 == 1 {
            return Err(InvalidInstance(TextFault::AppleTwice { row, col }));
        }
        *taken |= 1 << col;
        Ok(cell)
    }

    pub(crate) fn second(&mut self, second: i64) -> Result<u16, InvalidInstance> {
        let second = bounded(Item::TheTime, second, 1, MAX_SECOND.into())? as u16;
        let last = std::mem::replace(&mut self.last_second, second);
        if second < last {
            return Err(InvalidInstance(TextFault::TimeFalls { last, second }));
        }
        if second == last && self.ties == Ties::Refuse {
            return Err(InvalidInstance(TextFault::TiedTurns { second }));
        }
        Ok(second)
    }
}

fn bounded(item: Item, value: i64, min: i64, max: i64) -> Result<i64, InvalidInstance> {
    if (min..=max).contains(&value) {
        Ok(value)
    } else {
        Err(InvalidInstance(TextFault::OutOfBounds { item, value, min, max }))
    }
}
