//! Paths as pure geometry, before any snake walks them.

use crate::problem::grid::{Grid, Heading, Point};
use crate::problem::instance::Rotation;
use crate::search::entropy::Entropy;

/// The border of a rectangle, clockwise from its top left `corner`. `down` and `across` count
/// steps, so each side has one cell more than that.
pub(super) fn rectangle(corner: Point, down: u32, across: u32) -> Vec<Point> {
    let mut at = corner;
    let mut cells = Vec::with_capacity(2 * (down + across) as usize);
    for (heading, steps) in Heading::ALL.into_iter().zip([across, down, across, down]) {
        for _ in 0..steps {
            cells.push(at);
            at = at.step(heading);
        }
    }
    cells
}

/// A closed loop of `cells` cells on the board, clockwise from the start cell.
///
/// It begins as a rectangle and grows by pushing single edges aside. Each push adds two cells
/// and up to four corners, so `pushes` sets how winding it is.
pub(super) fn ring(
    dice: &mut dyn Entropy,
    side: u8,
    cells: u32,
    pushes: u32,
) -> Option<Vec<Point>> {
    let longest = u32::from(side) - 1;
    let half = (cells / 2).saturating_sub(pushes).clamp(2, 2 * longest);
    let down = dice.between(half.saturating_sub(longest).max(1), longest.min(half - 1));
    let mut ring = rectangle(Point::START, down, half - down);
    let frame = side.min((cells / 2) as u8);
    let mut taken: Grid<bool> = Grid::new(frame);
    for &cell in &ring {
        taken[cell] = true;
    }
    while ring.len() < cells as usize {
        let (edges, first) = (2 * ring.len(), dice.index(2 * ring.len()));
        let (after, pushed) = (0..edges).map(|nth| (first + nth) % edges).find_map(|edge| {
            let ends = [ring[edge / 2], ring[(edge / 2 + 1) % ring.len()]];
            let aside = ends[0].heading_to(ends[1])?.turned(Rotation::BOTH[edge % 2]);
            let pushed = ends.map(|end| end.step(aside));
            let free = pushed.iter().all(|&cell| cell.is_on_board(frame) && !taken[cell]);
            free.then_some((edge / 2 + 1, pushed))
        })?;
        (taken[pushed[0]], taken[pushed[1]]) = (true, true);
        ring.splice(after..after, pushed);
    }
    Some(ring)
}

/// A loop that goes right from the start cell, then down, and then returns along a staircase of
/// `stairs` steps.
pub(super) fn stair_ring(
    dice: &mut dyn Entropy,
    down: u32,
    across: u32,
    stairs: u32,
) -> Vec<Point> {
    let mut cells = rectangle(Point::START, down, across);
    cells.truncate((across + down + 1) as usize);
    let mut remaining = [across, down];
    for stair in (0..stairs).rev() {
        for (heading, left) in [Heading::Left, Heading::Up].into_iter().zip(&mut remaining) {
            let steps = if stair == 0 { *left } else { dice.between(1, *left / (stair + 1)) };
            *left -= steps;
            for _ in 0..steps {
                cells.push(cells[cells.len() - 1].step(heading));
            }
        }
    }
    cells.pop();
    cells
}

pub(super) fn corners(ring: &[Point]) -> u32 {
    let at = |index: usize| ring[index % ring.len()];
    (0..ring.len()).filter(|&nth| at(nth + 1) - at(nth) != at(nth + 2) - at(nth + 1)).count() as u32
}

/// A path from the start cell through every cell of the board, whose first step goes right.
pub(super) fn board_tour(dice: &mut dyn Entropy, side: u8) -> Vec<Point> {
    let side = i32::from(side);
    let mut path: Vec<Point> = (0..side * side)
        .map(|nth| (nth / side, nth % side))
        .map(|(row, col)| Point::new(row + 1, if row % 2 == 0 { col + 1 } else { side - col }))
        .collect();
    // Connect the last cell to one of its neighbours, and reverse the part of the path after that
    // neighbour. This gives another path through every cell.
    for _ in 0..dice.below(4 * path.len() as u32) {
        let neighbour = path[path.len() - 1].step(Heading::ALL[dice.index(4)]);
        if let Some(index @ 1..) = path.iter().position(|&cell| cell == neighbour) {
            path[index + 1..].reverse();
        }
    }
    path
}
