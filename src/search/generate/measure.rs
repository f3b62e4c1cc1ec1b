//! The one list of numbers that describe a game: the sizes of its input, and the shape of its path.
//!
//! A measure of shape is something by which an optimized solver may size a table or choose a type.

use std::ops::Index;

use serde::Deserialize;

use crate::problem::bounds::{
    MAX_ANSWER, MAX_APPLES, MAX_SIDE, MAX_TURNS, MIN_ANSWER, MIN_SIDE, MIN_TURNS,
};
use crate::problem::grid::{Grid, Point};
use crate::problem::instance::{Cell, Instance, Rotation};
use crate::problem::trace::{Frame, Trace};

/// "The body" is the body when the game ends, and a line is a row or a column.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Measure {
    Side,
    Apples,
    Eaten,
    Turns,
    /// Turns that apply before the end.
    Steers,
    Answer,
    /// Turns within the body.
    Bends,
    /// The most cells of the body in one straight run.
    Straight,
    /// The most times that the body enters one line.
    Strands,
    Height,
    Width,
    /// How many seconds ago the head was on the cell that it bites.
    Depth,
    /// Where the head is at the end.
    Row,
    Column,
    /// Different cells that the head has been on.
    Cells,
    /// The most visits to one cell.
    Visits,
    /// Moves onto a cell that the head has been on.
    Revisits,
    /// The most seconds between two visits to one cell.
    Gap,
    /// Moves onto the cell that the tail has just left.
    Passes,
    /// The most straight runs along one line.
    LineRuns,
    /// The most apples in one line.
    LineApples,
    /// The most apples eaten in one straight run.
    RunApples,
    LastMeal,
    /// The greatest lead of the turns to one side over those to the other.
    Winding,
}

use Measure::*;

impl Measure {
    pub const SIZES: [Measure; 6] = [Side, Apples, Eaten, Turns, Steers, Answer];
    #[rustfmt::skip]
    pub const ALL: [Measure; 24] = [
        Side, Apples, Eaten, Turns, Steers, Answer, Bends, Straight, Strands, Height, Width, Depth, Row,
        Column, Cells, Visits, Revisits, Gap, Passes, LineRuns, LineApples, RunApples, LastMeal, Winding,
    ];

    /// Its key in a recipe.
    #[rustfmt::skip]
    pub fn name(self) -> &'static str {
        [
            "side", "apples", "eaten", "turns", "steers", "answer", "bends", "straight", "strands",
            "height", "width", "depth", "row", "column", "cells", "visits", "revisits", "gap", "passes",
            "line-runs", "line-apples", "run-apples", "last-meal", "winding",
        ][self as usize]
    }

    /// Every game lies within these. No game need reach the upper end of a measure of shape.
    pub(super) const fn range(self) -> (u32, u32) {
        match self {
            Side => (MIN_SIDE as u32, MAX_SIDE as u32),
            Apples | Eaten | LineApples | RunApples => (0, MAX_APPLES as u32),
            Turns => (MIN_TURNS as u32, MAX_TURNS as u32),
            Steers | Bends | Winding => (0, MAX_TURNS as u32),
            Answer => (MIN_ANSWER, MAX_ANSWER),
            Straight | Strands | Height | Width | Row | Column => (1, MAX_SIDE as u32),
            Depth => (0, MAX_APPLES as u32 + 1),
            Visits | LineRuns => (1, MAX_TURNS as u32 + 1),
            Cells | Revisits | Gap | Passes | LastMeal => (0, MAX_ANSWER),
        }
    }

    pub fn of(self, game: &Instance, trace: &Trace) -> u32 {
        let (frames, body) = (&trace.frames[..], trace.body(trace.frames.len() - 1));
        let count = |frames: &[Frame], holds: fn(&Frame) -> bool| {
            frames.iter().filter(|it| holds(it)).count()
        };
        let extent = || {
            let (low, high) = Point::bounds(body.iter().map(|it| it.head.into()));
            [high.row - low.row, high.col - low.col].map(|it| it as usize + 1)
        };
        let value = match self {
            Side => game.side().into(),
            Apples => game.apples().len(),
            Eaten => trace.eaten(),
            Turns => game.turns().len(),
            Steers => trace.steers(),
            Answer => frames.len(),
            Bends => count(body, |it| it.turns > 0),
            Straight => most(runs(body).map(<[Frame]>::len)),
            Strands => strands(body),
            Height => extent()[0],
            Width => extent()[1],
            Depth => body
                .iter()
                .rev()
                .position(|it| Point::from(it.head) == trace.crash())
                .map_or(0, |it| it + 1),
            Row => trace.last().head.row.into(),
            Column => trace.last().head.col.into(),
            Cells => count(frames, |it| it.since == 0),
            Visits => {
                let mut visits: Grid<u8> = Grid::new(game.side());
                most(frames.iter().map(|it| {
                    visits[it.head.into()] += 1;
                    visits[it.head.into()].into()
                }))
            }
            Revisits => count(frames, |it| it.since > 0),
            Gap => most(frames.iter().map(|it| it.since.into())),
            Passes => count(frames, Frame::has_no_slack),
            LineRuns => {
                let starts = frames[..1].iter().chain(frames.iter().filter(|it| it.turns > 0));
                most_in_a_line(starts.map(|it| lines(it.head)[it.heading as usize % 2]))
            }
            LineApples => most_in_a_line(game.apples().iter().flat_map(|&it| lines(it))),
            RunApples => most(runs(frames).map(|run| count(run, |it| it.ate))),
            LastMeal => frames.iter().rposition(|it| it.ate).unwrap_or(0),
            Winding => {
                let mut lead = 0_isize;
                most(game.turns()[..trace.steers()].iter().map(|turn| {
                    lead += if turn.rotation == Rotation::Right { 1 } else { -1 };
                    lead.unsigned_abs()
                }))
            }
        };
        value as u32
    }
}

fn most(values: impl Iterator<Item = usize>) -> usize {
    values.max().unwrap_or(0)
}

fn runs(frames: &[Frame]) -> impl Iterator<Item = &[Frame]> {
    frames.split_inclusive(|frame| frame.turns > 0)
}

/// A number for the cell's row, and another for its column.
fn lines(cell: Cell) -> [usize; 2] {
    [cell.row.into(), usize::from(cell.col + MAX_SIDE)]
}

fn most_in_a_line(lines: impl Iterator<Item = usize>) -> usize {
    let mut counts = [0; 2 * MAX_SIDE as usize + 1];
    lines.for_each(|line| counts[line] += 1);
    most(counts.into_iter())
}

/// A piece begins at the tail, and wherever the body enters a line.
fn strands(body: &[Frame]) -> usize {
    let entered = body
        .windows(2)
        .map(|two| lines(two[1].head)[usize::from(two[0].head.row == two[1].head.row)]);
    most_in_a_line(lines(body[0].head).into_iter().chain(entered))
}

/// Every measure of one game.
#[derive(Clone, Copy)]
pub(crate) struct Measures([u32; Measure::ALL.len()]);

impl Measures {
    pub fn of(game: &Instance, trace: &Trace) -> Measures {
        Measures(Measure::ALL.map(|measure| measure.of(game, trace)))
    }
}

impl Index<Measure> for Measures {
    type Output = u32;

    fn index(&self, measure: Measure) -> &u32 {
        &self.0[measure as usize]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::problem::instance::Ties;
    use crate::problem::solve::record;
    use crate::search::entropy::Seeded;
    use crate::search::generate::any_game;

    #[test]
    fn a_small_game_has_the_measures_that_its_picture_shows() {
        // One lap of the left two columns at length 3, a meal on (2, 3), and a curl into the tail.
        let game = Instance::literal("3/3/1 2/2 2/2 3/7/1 D/2 D/3 D/4 D/6 D/7 D/8 D");
        let measures = Measures::of(&game, &record(&game));
        let expected = [3, 3, 3, 7, 7, 9, 3, 2, 2, 2, 2, 4, 2, 2, 6, 2, 3, 6, 2, 2, 2, 1, 7, 7];
        assert_eq!(measures.0, expected);
    }

    #[test]
    fn every_measure_stays_in_its_range_and_reads_its_own_name() {
        let mut dice = Seeded::quick(1);
        for game in (0..2000).map(|_| any_game(&mut dice, Ties::Allow)) {
            let measures = Measures::of(&game, &record(&game));
            assert!(Measure::ALL.iter().all(|&it| it.bounds().contains(measures[it])), "{game:?}");
        }
        for (nth, measure) in Measure::ALL.into_iter().enumerate() {
            assert_eq!(
                serde_json::from_value::<Measure>(measure.name().into()).unwrap() as usize,
                nth
            );
        }
    }
}
