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

/// How many apples an edited route gets. Several choices are tried, because a mistake about the
/// snake's length shows only if the snake is about as long as its loop.
#[derive(Clone, Copy)]
enum AppleCount {
    /// The apples that were eaten on the steps that remain.
    Kept,
    /// As many apples as the snake ate in the original game.
    Carried,
    /// As many apples as make the snake's length the size of the smallest loop plus this number.
    Fitted(isize),
}

const APPLE_COUNTS: [AppleCount; 5] = [
    AppleCount::Kept,
    AppleCount::Fitted(0),
    AppleCount::Fitted(-1),
    AppleCount::Carried,
    AppleCount::Fitted(1),
];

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

    /// Returns routes that first lead from the start cell to a place near the top left, and then
    /// follow this route's steps. The place is chosen so that the steps stay on the board.
    pub fn led_from_start(&self) -> Vec<Route> {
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
        // An apple can be eaten on any cell that is visited for the first time. The cells that had
        // an apple go into `places` and are used first, and the others go into `spare`.
        let (mut places, mut spare) = (Vec::new(), Vec::new());
        for (second, (&cell, step)) in (1..).zip(cells[1..].iter().zip(&self.steps)) {
            match last_visit.insert(cell, second) {
                Some(before) => tightest = tightest.min(second - before),
                None if second == self.steps.len() => {}
                None if step.apple => places.push(cell.cell()),
                None => spare.push(cell.cell()),
            }
        }
        let kept = places.len();
        places.append(&mut spare);

        let mut games = Vec::new();
        for side in [smallest, self.side] {
            for apple_count in APPLE_COUNTS {
                let count = match apple_count {
                    AppleCount::Kept => kept,
                    AppleCount::Carried => self.eaten,
                    AppleCount::Fitted(excess) => tightest.saturating_add_signed(excess - 1),
                };
                let Some(apples) = places.get(..count) else { continue };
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
