//! A student's program as a list of small steps. A mistake replaces a step or adds one.

use std::collections::VecDeque;

use crate::problem::grid::{Heading, Point};
use crate::problem::instance::{Instance, Rotation};

/// What a program does with one input.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Outcome {
    /// It prints this number and nothing else.
    Answer(i64),
    /// It prints this number after other output.
    Buried(i64),
    /// It ends without output.
    Silent,
    /// It crashes.
    Crash,
    /// It runs out of time.
    TooSlow,
}

/// `Read` and `Start` run once, `Clock` to `Turn` every second, and `Report` once.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Stage {
    Read,
    Start,
    Clock,
    Advance,
    Wall,
    Body,
    Eat,
    Shed,
    Turn,
    Report,
}

pub(super) type Action = fn(&mut World);

#[derive(Clone, Copy)]
pub(super) enum Deviation {
    Instead(Stage, Action),
    After(Stage, Action),
}

const RIGHT: [(Stage, Action); 10] = [
    (Stage::Read, |_| {}),
    (Stage::Start, World::start),
    (Stage::Clock, |world| world.second += 1),
    (Stage::Advance, |world| world.head = world.head.step(world.heading)),
    (Stage::Wall, |world| world.walls(1, 1, world.side, world.side)),
    (Stage::Body, World::check_body),
    (Stage::Eat, World::eat),
    (Stage::Shed, World::shed),
    (Stage::Turn, World::turn),
    (Stage::Report, |_| {}),
];

pub(crate) struct Model {
    before: Vec<Action>,
    each_second: Vec<Action>,
    after: Vec<Action>,
}

impl Model {
    /// `None` if two deviations replace the same step.
    pub(super) fn new(deviations: &[Deviation]) -> Option<Model> {
        let mut model = Model { before: vec![], each_second: vec![], after: vec![] };
        for (stage, right) in RIGHT {
            let (mut replacement, mut additions) = (None, Vec::new());
            for deviation in deviations {
                match *deviation {
                    Deviation::Instead(at, _) if at == stage && replacement.is_some() => {
                        return None;
                    }
                    Deviation::Instead(at, step) if at == stage => replacement = Some(step),
                    Deviation::After(at, step) if at == stage => additions.push(step),
                    _ => {}
                }
            }
            let steps = match stage {
                Stage::Read | Stage::Start => &mut model.before,
                Stage::Report => &mut model.after,
                _ => &mut model.each_second,
            };
            steps.push(replacement.unwrap_or(right));
            steps.append(&mut additions);
        }
        Some(model)
    }

    pub fn run(&self, game: &Instance) -> Outcome {
        self.run_counting(game).0
    }

    /// Like `run`, and also returns the number of needless operations that the program would make.
    pub fn run_counting(&self, game: &Instance) -> (Outcome, u64) {
        let mut world = World::new(game);
        for step in self.before.iter().chain(self.each_second.iter().cycle()) {
            step(&mut world);
            if world.outcome.is_some() {
                break;
            }
        }
        self.after.iter().for_each(|step| step(&mut world));
        (world.outcome.unwrap_or(Outcome::Silent), world.waste)
    }

    /// The head after each second that this model survives, up to second `most`. If it then dies at
    /// a wall, that cell comes last, so that it is not confused with a snake that dies on the board.
    #[cfg_attr(not(feature = "judge"), expect(dead_code))]
    pub fn heads(&self, game: &Instance, most: usize) -> Vec<Point> {
        let mut world = World::new(game);
        let play = |steps: &Vec<Action>| {
            let is_alive = steps.iter().all(|step| {
                step(&mut world);
                world.outcome.is_none()
            });
            is_alive.then_some(world.head)
        };
        let seconds =
            [&self.before].into_iter().chain(std::iter::repeat_n(&self.each_second, most));
        let mut heads = Vec::from_iter(seconds.map_while(play).skip(1));
        if !world.head.is_on_board(game.side()) && heads.last() != Some(&world.head) {
            heads.push(world.head);
        }
        heads
    }
}

pub(super) const APPLE: u8 = 1;
pub(super) const BODY: u8 = 2;
/// An apple was eaten here.
pub(super) const EATEN: u8 = 4;
/// The number of cells in a row of `World::cells`. It is larger than any board, so that a snake
/// which passes a wall still has cells to mark.
const STRIDE: i32 = 128;

pub(super) struct World {
    pub side: i32,
    pub apples: Vec<Point>,
    pub turns: Vec<(i32, Rotation)>,
    cells: Vec<u8>,
    pub head: Point,
    pub heading: Heading,
    /// The snake's cells, tail first. The head's new cell is added in `Stage::Eat`.
    pub body: VecDeque<Point>,
    pub second: i32,
    pub ate: bool,
    pub ate_before: bool,
    pub eaten: usize,
    pub next_turn: usize,
    /// The second of the last turn made, or 0.
    pub turned_at: i32,
    /// The number of right turns made so far, minus the number of left turns.
    pub winding: i32,
    pub steer: fn(Heading, Rotation) -> Heading,
    pub hit_body: bool,
    pub waste: u64,
    pub outcome: Option<Outcome>,
}

impl World {
    fn new(game: &Instance) -> World {
        World {
            side: game.side().into(),
            apples: game.apples().iter().map(|&apple| apple.into()).collect(),
            turns: game.turns().iter().map(|turn| (turn.second.into(), turn.rotation)).collect(),
            cells: vec![0; (STRIDE * STRIDE) as usize],
            head: Point::START,
            heading: Heading::Right,
            body: VecDeque::new(),
            second: 0,
            ate: false,
            ate_before: false,
            eaten: 0,
            next_turn: 0,
            turned_at: 0,
            winding: 0,
            steer: Heading::turned,
            hit_body: false,
            waste: 0,
            outcome: None,
        }
    }

    pub fn cell(&mut self, at: Point) -> &mut u8 {
        &mut self.cells[(at.row.rem_euclid(STRIDE) * STRIDE + at.col.rem_euclid(STRIDE)) as usize]
    }

    pub fn holds(&mut self, at: Point, what: u8) -> bool {
        *self.cell(at) & what != 0
    }

    pub fn stop_if(&mut self, condition: bool, outcome: Outcome) {
        if condition {
            self.outcome = Some(outcome);
        }
    }

    pub fn crash_if(&mut self, condition: bool) {
        self.stop_if(condition, Outcome::Crash);
    }

    pub fn end_if(&mut self, condition: bool) {
        self.stop_if(condition, Outcome::Answer(self.second.into()));
    }

    pub fn bite_if(&mut self, condition: bool) {
        self.hit_body = condition;
        self.end_if(condition);
    }

    pub fn add_to_answer(&mut self, error: i64) {
        if let Some(Outcome::Answer(answer)) = &mut self.outcome {
            *answer += error;
        }
    }

    pub fn turns_are_over(&self) -> bool {
        self.next_turn >= self.turns.len()
    }

    pub fn turn_is_due(&self) -> bool {
        self.turns.get(self.next_turn).is_some_and(|turn| turn.0 == self.second)
    }

    /// Whether this second's move is the first after a turn.
    pub fn just_turned(&self) -> bool {
        self.turned_at > 0 && self.turned_at + 1 == self.second
    }

    fn start(&mut self) {
        for index in 0..self.apples.len() {
            *self.cell(self.apples[index]) |= APPLE;
        }
        *self.cell(self.head) |= BODY;
        self.body.push_back(self.head);
    }

    /// Ends the game if the head is outside these rows and columns, which are themselves still
    /// safe.
    pub fn walls(&mut self, top: i32, left: i32, bottom: i32, right: i32) {
        let Point { row, col } = self.head;
        self.end_if(row < top || col < left || row > bottom || col > right);
    }

    pub fn check_body(&mut self) {
        let hit = self.holds(self.head, BODY);
        self.bite_if(hit);
    }

    pub fn eat(&mut self) {
        let found = self.holds(self.head, APPLE);
        self.enter(found);
    }

    /// Puts the head on its new cell, eating there or not.
    pub fn enter(&mut self, eats: bool) {
        self.ate_before = std::mem::replace(&mut self.ate, eats);
        if eats {
            *self.cell(self.head) = EATEN;
            self.eaten += 1;
        }
        *self.cell(self.head) |= BODY;
        self.body.push_back(self.head);
    }

    pub fn shed(&mut self) {
        self.shed_if(!self.ate);
    }

    pub fn shed_if(&mut self, condition: bool) {
        if condition && let Some(tail) = self.body.pop_front() {
            *self.cell(tail) &= !BODY;
        }
    }

    /// Makes the snake one longer by adding a tail segment off the board. The real tail then stays
    /// in place for one more second.
    pub fn lengthen(&mut self) {
        self.body.push_front(Point::new(-9, -9));
    }

    pub fn turn(&mut self) {
        while self.turn_is_due() {
            let rotation = self.turns[self.next_turn].1;
            self.heading = (self.steer)(self.heading, rotation);
            self.winding += if rotation == Rotation::Right { 1 } else { -1 };
            self.turned_at = self.second;
            self.next_turn += 1;
        }
    }

    pub fn turn_unless(&mut self, skipped: bool) {
        if skipped && self.turn_is_due() {
            self.next_turn += 1;
        }
        self.turn();
    }
}
