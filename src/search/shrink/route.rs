//! A game as the path that the snake takes. Removing a turn from the input changes everything
//! after it; cutting a piece out of the path keeps the shape of the rest.

use std::collections::HashMap;

use crate::problem::bounds::MAX_SECOND;
use crate::problem::grid::{Heading, Point};
use crate::problem::instance::{Instance, Ties, Turn};
use crate::problem::solve::record;

#[derive(Clone, Copy)]
pub(super) struct Step {
    pub heading: Heading,
    pub apple: bool,
}

/// Every move of a game, the fatal one included.
#[derive(Clone)]
pub(super) struct Route {
    pub steps: Vec<Step>,
    side: u8,
    /// The first turn that came too late, with its time counted from the crash.
    late: Option<Turn>,
    eaten: usize,
}

/// How many apples an edited route gets. Faults of length need a loop that still fits the snake.
#[derive(Clone, Copy)]
enum Diet {
    /// Those on the steps that were kept.
    Kept,
    /// As many as before.
    Carried,
    /// This many segments more than the tightest loop has cells.
    Fitted(isize),
}

const DIETS: [Diet; 5] =
    [Diet::Kept, Diet::Fitted(0), Diet::Fitted(-1), Diet::Carried, Diet::Fitted(1)];

impl Route {
    pub fn of(game: &Instance) -> Route {
        let trace = record(game);
        let eats = trace.frames[1..].iter().map(|frame| frame.ate).chain([false]);
        let steps = trace.frames.iter().zip(eats);
        let late = game.turns().get(trace.steers());
        Route {
            steps: steps.map(|(from, apple)| Step { heading: from.heading, apple }).collect(),
            side: game.side(),
            late: late.map(|&turn| Turn { second: turn.second - trace.answer() as u16, ..turn }),
            eaten: trace.eaten(),
        }
    }

    pub fn with_steps(&self, steps: impl IntoIterator<Item = Step>) -> Route {
        Route { steps: steps.into_iter().collect(), ..*self }
    }

    /// The start cell, then the cell that each step enters.
    pub fn cells(&self) -> Vec<Point> {
        let mut cells = vec![Point::START];
        for step in &self.steps {
            cells.push(cells[cells.len() - 1].step(step.heading));
        }
        cells
    }

    /// The index of the first step of each straight run, then the number of steps.
    pub fn run_starts(&self) -> Vec<usize> {
        let bends = |&index: &usize| self.steps[index - 1].heading != self.steps[index].heading;
        [0].into_iter()
            .chain((1..self.steps.len()).filter(bends))
            .chain([self.steps.len()])
            .collect()
    }

    /// This shape, moved as near the top left as it goes, with a way to it from the start cell.
    pub fn seated(&self) -> Vec<Route> {
        let cells = self.cells();
        let (low, _) = Point::bounds(cells[..cells.len() - 1].iter().copied());
        let (down, across) = ((1 - low.row) as usize, (1 - low.col) as usize);
        let (right, left) = (Heading::Right, Heading::Left);
        let ways: [&[(Heading, usize)]; 4] = [
            &[(right, across), (Heading::Down, down)],
            &[(right, across + 1), (Heading::Down, down)],
            &[(right, 1), (Heading::Down, down), (right, across.saturating_sub(1))],
            &[(right, across + 1), (Heading::Down, down), (left, 1)],
        ];
        let seat = |way: &[(Heading, usize)]| {
            let run =
                |&(heading, count): &(Heading, usize)| vec![Step { heading, apple: false }; count];
            self.with_steps(way.iter().flat_map(run).chain(self.steps.iter().copied()))
        };
        ways.into_iter().map(seat).collect()
    }

    /// The inputs that play this route, on the smallest board that holds it and on the old one.
    pub fn games(&self) -> Vec<Instance> {
        let Some(turns) = self.turns() else { return Vec::new() };
        let cells = self.cells();
        let (low, high) = Point::bounds(cells[..cells.len() - 1].iter().copied());
        if low != Point::START {
            return Vec::new();
        }
        let smallest = high.row.max(high.col).clamp(2, 255) as u8;

        let mut last_visit = HashMap::from([(Point::START, 0)]);
        let mut tightest = usize::MAX;
        // First visits, with the cells that had an apple ahead of the others.
        let (mut larder, mut spare) = (Vec::new(), Vec::new());
        for (second, (&cell, step)) in (1..).zip(cells[1..].iter().zip(&self.steps)) {
            match last_visit.insert(cell, second) {
                Some(before) => tightest = tightest.min(second - before),
                None if second == self.steps.len() => {}
                None if step.apple => larder.push(cell.cell()),
                None => spare.push(cell.cell()),
            }
        }
        let kept = larder.len();
        larder.append(&mut spare);

        let mut games = Vec::new();
        for side in [smallest, self.side] {
            for diet in DIETS {
                let count = match diet {
                    Diet::Kept => kept,
                    Diet::Carried => self.eaten,
                    Diet::Fitted(excess) => tightest.saturating_add_signed(excess - 1),
                };
                let Some(apples) = larder.get(..count) else { continue };
                games.extend(Instance::new(side, apples.to_vec(), turns.clone(), Ties::Refuse));
            }
        }
        games
    }

    fn turns(&self) -> Option<Vec<Turn>> {
        self.steps.first().filter(|first| first.heading == Heading::Right)?;
        let mut turns = Vec::new();
        for (second, pair) in (1..).zip(self.steps.windows(2)) {
            if pair[0].heading != pair[1].heading {
                turns
                    .push(Turn { second, rotation: pair[0].heading.rotation_to(pair[1].heading)? });
            }
        }
        let after_crash = |late: Turn| (late.second + self.steps.len() as u16).min(MAX_SECOND);
        turns.extend(self.late.map(|late| Turn { second: after_crash(late), ..late }));
        Some(turns)
    }
}
