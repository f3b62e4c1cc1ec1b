//! Games that are decided by the snake's length. On a loop of M cells, a snake of length M - 1 only
//! just misses its tail, one of length M hits its tail, and a longer one hits its body.

use super::demand::Plan;
use super::pilot::Pilot;
use super::shapes;
use super::steer::Reserve;
use crate::problem::grid::{Heading, Point};

/// Chooses the number of cells of a loop and returns it. Sets the plan so that the snake's final
/// length is that number plus `longer`.
fn loop_size(pilot: &mut Pilot<'_>, longer: i32) -> u32 {
    // The longest snake has length 101. It hits itself on a loop of 100 cells, and only just misses
    // its tail on a loop of 102.
    let largest = (pilot.side().pow(2) * 3 / 4).clamp(4, if longer < 0 { 102 } else { 100 });
    let cells = (pilot.plan.eaten + 1).saturating_add_signed(-longer).clamp(4, largest) & !1;
    pilot.plan.eaten = (cells - 1).saturating_add_signed(longer);
    cells
}

/// Draws a loop of `cells` cells. If possible, it has so few corners that the plan's remaining
/// turns are enough for `laps` laps.
fn draw_ring(pilot: &mut Pilot<'_>, cells: u32, laps: u32) -> Option<Vec<Point>> {
    let affordable = (pilot.spare_turns() / laps).saturating_sub(4) / 4;
    let pushes = pilot.dice.skewed(0, affordable);
    shapes::ring(pilot.dice, pilot.plan.side, cells, pushes)
}

/// A way to end a game on a loop. Given the loop and the index at which the snake enters it, it
/// returns the head's last cell and the cell that it bites, or `None` if it does not fit there.
type Finale = fn(&[Point], usize) -> Option<[Point; 2]>;

fn closing(ring: &[Point], first: usize) -> Option<[Point; 2]> {
    Some([ring[(first + ring.len() - 1) % ring.len()], ring[first]])
}

/// The loop's first three cells form a corner of a 2 by 2 square. The head ends on the fourth cell
/// of that square, which must not be on the loop, and bites the third.
fn shortcut(ring: &[Point], first: usize) -> Option<[Point; 2]> {
    let at = |steps: usize| ring[(first + steps) % ring.len()];
    let fourth = at(0) + at(2) - at(1);
    (fourth != at(1) && !ring.contains(&fourth)).then_some([fourth, at(2)])
}

/// The head ends on the loop's second cell and bites the first. The loop must begin at a corner and
/// then run straight for five steps.
fn curl(ring: &[Point], first: usize) -> Option<[Point; 2]> {
    let at = |steps: usize| ring[(first + steps) % ring.len()];
    let ahead = at(1) - at(0);
    let is_straight = (1..5).all(|steps| at(steps + 1) - at(steps) == ahead);
    (is_straight && at(0) - at(ring.len() - 1) != ahead).then_some([at(1), at(0)])
}

/// The head ends on the loop's first cell and bites the cell straight ahead. The loop must turn
/// away at its first cell and pass through that cell later.
fn straight_on(ring: &[Point], first: usize) -> Option<[Point; 2]> {
    let at = |steps: usize| ring[(first + steps) % ring.len()];
    let ahead = at(0) - at(ring.len() - 1);
    let is_run = at(ring.len() - 1) - at(ring.len() - 2) == ahead;
    let bitten = at(0) + ahead;
    (is_run && bitten != at(1) && ring.contains(&bitten)).then_some([at(0), bitten])
}

/// Mirrors `ring` at random and moves it to a place on the board, such that the game ends where the
/// plan wants. The returned loop begins at the suitable cell nearest the head, so that the way
/// there does not cut across the loop.
fn place(pilot: &mut Pilot<'_>, mut ring: Vec<Point>, finale: Finale) -> Option<Vec<Point>> {
    let (flip_rows, flip_cols) = (pilot.dice.one_in(2), pilot.dice.one_in(2));
    let flipped = |flip: bool, at: i32| if flip { -at } else { at };
    for cell in &mut ring {
        *cell = Point::new(flipped(flip_rows, cell.row), flipped(flip_cols, cell.col));
    }
    let (low, high) = Point::bounds(ring.iter().copied());
    let side = pilot.plan.side;
    let mut shift = |span: i32| pilot.dice.skewed(1, u32::from(side) - span as u32) as i32;
    let anywhere = Point::new(shift(high.row - low.row), shift(high.col - low.col)) - low;
    let placements = (0..ring.len()).filter_map(|first| {
        let [last, bitten] = finale(&ring, first)?;
        let Plan { end, bite, .. } = pilot.plan;
        let shift =
            bite.map(|bite| bite - bitten).or(end.map(|end| end - last)).unwrap_or(anywhere);
        let fits = [low, high, last].iter().all(|&corner| (corner + shift).is_on_board(side));
        fits.then_some((first, shift))
    });
    let (first, shift) =
        placements.min_by_key(|&(first, shift)| pilot.head.distance(ring[first] + shift))?;
    ring.rotate_left(first);
    Some(ring.into_iter().map(|cell| cell + shift).collect())
}

/// Wanders, places the loop, and walks it from its first cell to its last, ending with `length`.
fn first_lap(
    pilot: &mut Pilot<'_>,
    ring: Vec<Point>,
    finale: Finale,
    length: u32,
    laps: u32,
) -> Option<Vec<Point>> {
    let on_ring = (ring.len() as u32 - 1).min(length - 1);
    let reserve = Reserve {
        turns: laps * shapes::corners(&ring) + pilot.dice.between(1, 5),
        apples: pilot.dice.skewed(0, on_ring) + pilot.plan.eaten + 1 - length,
        seconds: laps * ring.len() as u32,
    };
    pilot.wander(reserve)?;
    let ring = place(pilot, ring, finale)?;
    pilot.travel(ring[0], false)?;
    pilot.follow(&ring[1..], length)?;
    (pilot.length() == length).then_some(ring)
}

fn close(pilot: &mut Pilot<'_>, cell: Point) -> Option<()> {
    pilot.face(pilot.head.heading_to(cell)?)
}

fn hit(pilot: &mut Pilot<'_>, longer: i32) -> Option<()> {
    let cells = loop_size(pilot, longer);
    let ring = draw_ring(pilot, cells, 1)?;
    let ring = first_lap(pilot, ring, closing, pilot.plan.eaten + 1, 1)?;
    close(pilot, ring[0])
}

pub(super) fn tail_hit(pilot: &mut Pilot<'_>) -> Option<()> {
    hit(pilot, 0)
}

pub(super) fn body_hit(pilot: &mut Pilot<'_>) -> Option<()> {
    let longer = pilot.dice.skewed(1, pilot.plan.eaten.saturating_sub(3));
    hit(pilot, (longer + (pilot.plan.eaten + 1 + longer) % 2).min(97) as i32)
}

/// A tail hit in which the last turns alternate between left and right, unlike those of a simple
/// loop, which all go the same way.
pub(super) fn staircase(pilot: &mut Pilot<'_>) -> Option<()> {
    let longest = pilot.side() - 1;
    let half = (loop_size(pilot, 0) / 2).clamp(6, 2 * longest);
    let down = pilot.dice.between(half.saturating_sub(longest).max(3), longest.min(half - 3));
    let most = down.min(half - down).min(pilot.spare_turns().saturating_sub(4) / 2);
    let stairs = pilot.dice.between(3, most.max(3));
    let ring = shapes::stair_ring(pilot.dice, down, half - down, stairs);
    let from_the_top: Finale = |ring, first| closing(ring, first).filter(|_| first == 0);
    let ring = first_lap(pilot, ring, from_the_top, 2 * half, 1)?;
    close(pilot, ring[0])
}

/// Crosses its own path right behind the tail, curls, and bites the crossing. That cell is then
/// both on a run that the tail has partly left, and on a new one.
pub(super) fn figure_eight(pilot: &mut Pilot<'_>) -> Option<()> {
    let cells = loop_size(pilot, -1);
    let ring = draw_ring(pilot, cells, 3)?;
    pilot.plan.steers = pilot.plan.steers.saturating_sub(2);
    let ring = first_lap(pilot, ring, curl, cells - 1, 1)?;
    let beyond = ring[0] - ring[ring.len() - 1];
    pilot.follow(&[ring[0], ring[0] + beyond, ring[1] + beyond, ring[1]], 0)?;
    close(pilot, ring[0])
}

/// The last run crosses the snake's earlier path twice. The tail leaves the first crossing just in
/// time, and the head hits the body at the second.
pub(super) fn cut_across(pilot: &mut Pilot<'_>) -> Option<()> {
    let cells = loop_size(pilot, -1);
    let ring = draw_ring(pilot, cells, 1)?;
    let ring = first_lap(pilot, ring, straight_on, cells - 1, 1)?;
    pilot.follow(&ring[..1], 0)
}

/// Follows the tail around `ring` for `laps - 1` more laps and part of another. The snake then goes
/// straight on, and any ending will do.
fn chase(pilot: &mut Pilot<'_>, ring: &[Point], laps: u32) -> Option<()> {
    for _ in 1..laps {
        pilot.follow(ring, 0)?;
    }
    let part = pilot.dice.between(1, ring.len() as u32) as usize;
    pilot.follow(&ring[..part], 0)
}

pub(super) fn tail_chase(pilot: &mut Pilot<'_>) -> Option<()> {
    let cells = loop_size(pilot, -1);
    let ring = draw_ring(pilot, cells, 3)?;
    let laps =
        pilot.dice.skewed(2, (pilot.spare_turns() / shapes::corners(&ring)).saturating_sub(1));
    let ring = first_lap(pilot, ring, closing, cells - 1, laps + 1)?;
    chase(pilot, &ring, laps)
}

/// Passes behind the tail, eats one more apple off the loop, and hits the tail, in three seconds.
///
/// The loop's first three cells bend around a corner. The fourth cell of that square holds the
/// apple and leads from the first cell to the third, which by then is the tail.
pub(super) fn exact_length(pilot: &mut Pilot<'_>) -> Option<()> {
    let cells = loop_size(pilot, 0);
    let ring = draw_ring(pilot, cells, 1)?;
    let most = pilot.spare_turns() / shapes::corners(&ring);
    let laps = if pilot.dice.one_in(4) { pilot.dice.skewed(1, most) } else { 1 };
    let ring = first_lap(pilot, ring, shortcut, cells - 1, laps)?;
    for _ in 1..laps {
        pilot.follow(&ring, 0)?;
    }
    let [fourth, tail] = shortcut(&ring, 0)?;
    pilot.follow(&[ring[0], fourth], cells)?;
    close(pilot, tail)
}

pub(super) fn same_second(pilot: &mut Pilot<'_>) -> Option<()> {
    pilot.late_turn = Some(0);
    pilot.run(Heading::Right, pilot.side(), 4)?;
    pilot.step(Heading::Down, false)?;
    exact_length(pilot)
}

/// An apple on every cell of a loop from the start cell, so the tail never leaves it.
pub(super) fn closed_loop(pilot: &mut Pilot<'_>) -> Option<()> {
    let cells = loop_size(pilot, 0);
    let pushes = pilot.dice.skewed(0, pilot.spare_turns() / 2);
    let ring = shapes::ring(pilot.dice, pilot.plan.side, cells, pushes)?;
    pilot.follow(&ring[1..], cells)?;
    close(pilot, Point::START)
}

/// Like [`closed_loop`] with one apple fewer, so the head enters the start cell just after the tail
/// has left it.
pub(super) fn start_cell_chase(pilot: &mut Pilot<'_>) -> Option<()> {
    let cells = loop_size(pilot, -1);
    let ring = draw_ring(pilot, cells, 2)?;
    pilot.follow(&ring[1..], cells - 1)?;
    let laps = pilot.dice.skewed(1, pilot.spare_turns() / shapes::corners(&ring));
    chase(pilot, &ring, laps)
}

/// The snake makes laps of a rectangle that is wider each time. It grows so that it only just
/// misses its tail on each lap, and on the last lap it hits the tail.
pub(super) fn growing_chase(pilot: &mut Pilot<'_>) -> Option<()> {
    let longest = pilot.side() - 1;
    let half = (loop_size(pilot, 0) / 2).min(2 * longest);
    let down = pilot.dice.skewed(half.saturating_sub(longest).max(2), longest.min(half / 3));
    let widest = half.checked_sub(down).filter(|&widest| widest > 2 && down <= longest)?;
    let mut offset = |span: u32| pilot.dice.skewed(1, longest + 1 - span) as i32;
    let corner = Point::new(offset(down), offset(widest));
    let upright = corner != Point::START && pilot.dice.one_in(2);
    let laid = |cell: Point| if upright { cell.transposed() } else { cell };
    let laps = (pilot.spare_turns() / 4).saturating_sub(1).clamp(3, widest);
    pilot.travel(laid(corner), false)?;
    let ring = |lap: u32| -> Vec<Point> {
        shapes::rectangle(corner, down, widest * lap / laps).into_iter().map(laid).collect()
    };
    for lap in 1..laps {
        let ring = ring(lap);
        pilot.follow(&ring[usize::from(lap == 1)..], ring.len() as u32 - 1)?;
    }
    // On the last lap the snake eats one apple too many, so it hits its tail where this lap joins
    // the earlier ones. `follow` is therefore expected to stop early.
    pilot.follow(&ring(laps), 2 * half).is_none().then_some(())
}

pub(super) fn full_board(pilot: &mut Pilot<'_>) -> Option<()> {
    let tour = shapes::board_tour(pilot.dice, pilot.plan.side);
    pilot.follow(&tour[1..], tour.len() as u32)?;
    if pilot.dice.one_in(2) { pilot.bite() } else { Some(()) }
}
