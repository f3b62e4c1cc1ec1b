//! Plays a game while writing it: a turn is written when the snake turns, an apple as it eats.
//!
//! A manoeuvre that cannot go on returns `None`. Whatever was played until then is still a
//! valid game, so a search can use every draft.

use super::demand::Plan;
use crate::problem::bounds::{MAX_APPLES, MAX_TURNS};
use crate::problem::grid::{Grid, Heading, Point};
use crate::problem::instance::{Cell, Instance, Rotation, Ties, Turn};
use crate::search::entropy::Entropy;

pub(super) struct Pilot<'e> {
    pub dice: &'e mut dyn Entropy,
    pub plan: Plan,
    pub head: Point,
    pub heading: Heading,
    pub second: u32,
    pub turns: Vec<Turn>,
    /// If set, the input gets a turn this many seconds after the crash, or at the last allowed
    /// second if that is sooner.
    pub late_turn: Option<u32>,
    /// The number of cells that the head has not been on. Only those can hold the next apple.
    pub fresh_cells: u32,
    apples: Vec<Cell>,
    /// For each cell, the second of the head's last visit plus one, or 0 if it was never visited.
    visited: Grid<u16>,
}

impl<'e> Pilot<'e> {
    pub fn new(dice: &'e mut dyn Entropy, plan: Plan) -> Self {
        let mut visited = Grid::new(plan.side);
        visited[Point::START] = 1;
        Pilot {
            dice,
            plan,
            head: Point::START,
            heading: Heading::Right,
            second: 0,
            turns: Vec::with_capacity(MAX_TURNS),
            late_turn: None,
            fresh_cells: u32::from(plan.side).pow(2) - 1,
            apples: Vec::with_capacity(MAX_APPLES),
            visited,
        }
    }

    pub fn side(&self) -> u32 {
        self.plan.side.into()
    }

    pub fn length(&self) -> u32 {
        self.apples.len() as u32 + 1
    }

    /// Apples that the plan still wants eaten.
    pub fn hunger(&self) -> u32 {
        (self.plan.eaten + 1).saturating_sub(self.length())
    }

    /// Turns that the plan still wants made.
    pub fn spare_turns(&self) -> u32 {
        self.plan.steers.saturating_sub(self.turns.len() as u32)
    }

    pub fn is_fresh(&self, point: Point) -> bool {
        point.is_on_board(self.plan.side) && self.visited[point] == 0
    }

    /// If the head entered `point` after `steps` more steps, this many seconds would have passed
    /// since its last visit there. A wall gives 0 and an unvisited cell gives `u32::MAX`, so the
    /// step is safe exactly when the result is greater than the snake's length.
    pub fn gap(&self, point: Point, steps: u32) -> u32 {
        if !point.is_on_board(self.plan.side) {
            return 0;
        }
        match u32::from(self.visited[point]) {
            0 => u32::MAX,
            stamp => self.second + steps + 1 - stamp,
        }
    }

    pub fn is_safe(&self, heading: Heading) -> bool {
        self.gap(self.head.step(heading), 1) > self.length()
    }

    /// How far the snake can go straight without eating, up to `limit`.
    pub fn reach(&self, heading: Heading, limit: u32) -> u32 {
        let (mut point, mut steps) = (self.head.step(heading), 0);
        while steps < limit && self.gap(point, steps + 1) > self.length() {
            (point, steps) = (point.step(heading), steps + 1);
        }
        steps
    }

    /// Writes a turn for this second, even if there is one already.
    pub fn rotate(&mut self, rotation: Rotation) -> Option<()> {
        (self.second > 0 && self.turns.len() < MAX_TURNS).then(|| {
            self.turns.push(Turn { second: self.second as u16, rotation });
            self.heading = self.heading.turned(rotation);
        })
    }

    /// Points the head this way with at most one turn in this second.
    pub fn face(&mut self, heading: Heading) -> Option<()> {
        if heading == self.heading {
            return Some(());
        }
        let rotation = self.heading.rotation_to(heading)?;
        let turned = self.turns.last().is_some_and(|turn| u32::from(turn.second) == self.second);
        if turned { None } else { self.rotate(rotation) }
    }

    /// Makes one step, or returns `None` if that is not safe. With `hungry`, it puts an apple on
    /// the new cell and eats it, if the cell is unvisited and the input has room for an apple.
    #[inline]
    pub fn step(&mut self, heading: Heading, hungry: bool) -> Option<()> {
        if !self.is_safe(heading) {
            return None;
        }
        self.face(heading)?;
        self.head = self.head.step(heading);
        self.second += 1;
        if std::mem::replace(&mut self.visited[self.head], self.second as u16 + 1) == 0 {
            self.fresh_cells -= 1;
            if hungry && self.apples.len() < MAX_APPLES {
                self.apples.push(self.head.cell());
            }
        }
        Some(())
    }

    /// Walks through `cells`, eating on fresh ones at random so as to end with `length`.
    pub fn follow(&mut self, cells: &[Point], length: u32) -> Option<()> {
        let mut fresh = cells.iter().filter(|&&cell| self.is_fresh(cell)).count() as u32;
        for &cell in cells {
            let wanted = length.saturating_sub(self.length());
            let mut hungry = false;
            if wanted > 0 && self.is_fresh(cell) {
                hungry = wanted >= fresh || self.dice.below(fresh) < wanted;
                fresh -= 1;
            }
            self.step(self.head.heading_to(cell)?, hungry)?;
        }
        Some(())
    }

    /// Lets the snake go straight until it crashes. Then adds unreached apples and late turns until
    /// the input has as many as the plan asks for.
    pub fn finish(mut self) -> Instance {
        while self.step(self.heading, self.hunger() > 0).is_some() {}
        self.add_unreached_apples();
        self.add_late_turns();
        if !self.dice.one_in(4) {
            self.dice.shuffle(&mut self.apples);
        }
        Instance::new(self.plan.side, self.apples, self.turns, Ties::Allow)
            .expect("a pilot writes only legal apples and turns")
    }

    /// Adds apples that the snake never reaches. The first lies beyond the crash if possible, to
    /// catch a program that looks ahead. Many lie next to another apple, or at its position with
    /// row and column swapped, so that a program which is slightly off eats them.
    fn add_unreached_apples(&mut self) {
        let listed = self.plan.apples.min(self.apples.len() as u32 + self.fresh_cells) as usize;
        let side = self.side();
        let mut ray = (0..side as i32).map(|steps| self.head.ahead(self.heading, steps));
        let mut past_the_crash = ray.find(|&at| self.is_fresh(at));
        while self.apples.len() < listed {
            let known = self.dice.pick(&self.apples).map_or(self.head, Point::from);
            let mut point = past_the_crash.take().unwrap_or_else(|| match self.dice.below(4) {
                0 => known.step(Heading::ALL[self.dice.index(4)]),
                1 => known.transposed(),
                _ => {
                    Point::new(self.dice.between(1, side) as i32, self.dice.between(1, side) as i32)
                }
            });
            while !self.is_fresh(point) {
                let next =
                    ((point.row - 1) * side as i32 + point.col).rem_euclid(side.pow(2) as i32);
                point = Point::at_place(next as u32, self.plan.side);
            }
            self.visited[point] = 1;
            self.apples.push(point.cell());
        }
    }

    fn add_late_turns(&mut self) {
        // If the crash comes after the last allowed time, a late turn breaks the demand. That is
        // left to the later check of the demand, which rejects the game.
        let crash = (self.second + 1).max(self.plan.times.low);
        let last = self.plan.times.high.max(crash);
        let on_the_crash = self.plan.turns as usize > self.turns.len() && self.dice.one_in(3);
        self.late_turn = self.late_turn.or(on_the_crash.then_some(0));
        let mut seconds: Vec<u32> =
            self.late_turn.map(|delay| last.min(crash + delay)).into_iter().collect();
        let room = (MAX_TURNS - self.turns.len()).min((last + 1 - crash) as usize);
        let wanted = (self.plan.turns.max(1) as usize).saturating_sub(self.turns.len()).min(room);
        let soon = self.dice.one_in(2);
        let until = if soon { last.min(crash + 3 * wanted as u32) } else { last };
        while seconds.len() < wanted {
            let mut second = self.dice.between(crash, until);
            while seconds.contains(&second) {
                second = if second >= until { crash } else { second + 1 };
            }
            seconds.push(second);
        }
        seconds.sort_unstable();
        for second in seconds.into_iter().take(room) {
            let rotation = Rotation::BOTH[self.dice.index(2)];
            self.turns.push(Turn { second: second as u16, rotation });
        }
    }
}
