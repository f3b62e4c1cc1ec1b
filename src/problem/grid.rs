//! Board geometry for the code that builds or changes games. The solvers do not move the snake with
//! it, so a fault here cannot give all of them the same wrong answer.

use std::fmt::{self, Display, Formatter};
use std::ops::{Add, Index, IndexMut, Sub};

use serde::{Deserialize, Serialize};

use crate::problem::instance::{Cell, Rotation};

/// Where the head points, as seen on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Heading {
    /// Towards higher columns. The snake starts this way.
    Right,
    /// Towards higher rows.
    Down,
    /// Towards column 1.
    Left,
    /// Towards row 1.
    Up,
}

impl Heading {
    /// The headings in clockwise order. `heading as usize` is a heading's index in this array.
    pub(crate) const ALL: [Heading; 4] =
        [Heading::Right, Heading::Down, Heading::Left, Heading::Up];

    pub(crate) fn clockwise(self, quarters: usize) -> Heading {
        Heading::ALL[(self as usize + quarters) % 4]
    }

    pub(crate) fn turned(self, rotation: Rotation) -> Heading {
        self.clockwise(if rotation == Rotation::Right { 1 } else { 3 })
    }

    pub(crate) fn reversed(self) -> Heading {
        self.clockwise(2)
    }

    pub(crate) fn rotation_to(self, other: Heading) -> Option<Rotation> {
        Rotation::BOTH.into_iter().find(|&rotation| self.turned(rotation) == other)
    }
}

/// A position that may lie off the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub(crate) struct Point {
    pub row: i32,
    pub col: i32,
}

impl Point {
    pub const START: Point = Point { row: 1, col: 1 };

    pub fn new(row: i32, col: i32) -> Point {
        Point { row, col }
    }

    pub fn step(self, heading: Heading) -> Point {
        self.ahead(heading, 1)
    }

    pub fn ahead(self, heading: Heading, steps: i32) -> Point {
        let (rows, cols) = [(0, 1), (1, 0), (0, -1), (-1, 0)][heading as usize];
        Point::new(self.row + rows * steps, self.col + cols * steps)
    }

    /// The heading that leads to `neighbour` in one step.
    pub fn heading_to(self, neighbour: Point) -> Option<Heading> {
        Heading::ALL.into_iter().find(|&heading| self.step(heading) == neighbour)
    }

    pub fn distance(self, other: Point) -> u32 {
        self.row.abs_diff(other.row) + self.col.abs_diff(other.col)
    }

    pub fn is_on_board(self, side: u8) -> bool {
        let inside = 1..=i32::from(side);
        inside.contains(&self.row) && inside.contains(&self.col)
    }

    /// The steps from here to the last cell before the wall.
    pub fn room(self, heading: Heading, side: u8) -> u16 {
        let side = i32::from(side);
        [side - self.col, side - self.row, self.col - 1, self.row - 1][heading as usize] as u16
    }

    /// The number of this cell in reading order, from 0.
    pub fn place(self, side: u8) -> u32 {
        ((self.row - 1) * i32::from(side) + self.col - 1) as u32
    }

    pub fn at_place(place: u32, side: u8) -> Point {
        let side = u32::from(side);
        Point::new((place / side + 1) as i32, (place % side + 1) as i32)
    }

    pub fn transposed(self) -> Point {
        Point::new(self.col, self.row)
    }

    /// Converts to a cell. A coordinate that does not fit in a byte becomes 0 or 255, so the cell
    /// is still off every board.
    pub fn cell(self) -> Cell {
        Cell { row: self.row.clamp(0, 255) as u8, col: self.col.clamp(0, 255) as u8 }
    }

    /// The top left and bottom right corners of the smallest box around `points`.
    pub fn bounds(points: impl IntoIterator<Item = Point>) -> (Point, Point) {
        let widest = (Point::new(i32::MAX, i32::MAX), Point::new(i32::MIN, i32::MIN));
        points.into_iter().fold(widest, |(low, high), point| {
            (
                Point::new(low.row.min(point.row), low.col.min(point.col)),
                Point::new(high.row.max(point.row), high.col.max(point.col)),
            )
        })
    }
}

impl Display for Point {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "({}, {})", self.row, self.col)
    }
}

impl From<Cell> for Point {
    fn from(cell: Cell) -> Point {
        Point::new(cell.row.into(), cell.col.into())
    }
}

impl Add for Point {
    type Output = Point;

    fn add(self, other: Point) -> Point {
        Point::new(self.row + other.row, self.col + other.col)
    }
}

impl Sub for Point {
    type Output = Point;

    fn sub(self, other: Point) -> Point {
        Point::new(self.row - other.row, self.col - other.col)
    }
}

/// A value for each cell of a board and of the border around it.
#[derive(Clone)]
pub(crate) struct Grid<T> {
    stride: usize,
    cells: Vec<T>,
}

impl<T: Clone + Default> Grid<T> {
    pub fn new(side: u8) -> Grid<T> {
        let stride = usize::from(side) + 2;
        Grid { stride, cells: vec![T::default(); stride * stride] }
    }
}

impl<T> Index<Point> for Grid<T> {
    type Output = T;

    fn index(&self, point: Point) -> &T {
        &self.cells[point.row as usize * self.stride + point.col as usize]
    }
}

impl<T> IndexMut<Point> for Grid<T> {
    fn index_mut(&mut self, point: Point) -> &mut T {
        &mut self.cells[point.row as usize * self.stride + point.col as usize]
    }
}
