//! Getting around the board alive: wandering at a pace, and travelling to a cell.

use super::pilot::Pilot;
use crate::problem::grid::{Heading, Point};
use crate::problem::instance::Rotation;

/// What a spell of wandering should leave over for the manoeuvre that follows it.
#[derive(Clone, Copy, Default)]
pub(super) struct Reserve {
    pub turns: u32,
    pub apples: u32,
    pub seconds: u32,
}

impl Reserve {
    pub fn turns(turns: u32) -> Reserve {
        Reserve { turns, ..Reserve::default() }
    }
}

impl Pilot<'_> {
    /// Spends the plan's turns, apples and seconds on random runs, all but `reserve`.
    pub fn wander(&mut self, reserve: Reserve) -> Option<()> {
        let pace = self.dice.skewed(1, self.side() * 2 / 3);
        self.wander_at(pace, reserve)
    }

    /// Like `wander`, with runs of about `pace` steps. If the plan sets the game's duration, the
    /// length of the runs is worked out from that instead.
    pub fn wander_at(&mut self, pace: u32, reserve: Reserve) -> Option<()> {
        let mut heading = self.heading;
        let mut until_apple = 0;
        loop {
            let runs = self.spare_turns().saturating_sub(reserve.turns).max(1);
            let pace = self.plan.seconds.map_or(pace, |seconds| {
                seconds.saturating_sub(self.second + reserve.seconds).div_ceil(runs + 1).max(1)
            });
            let reach = self.reach(heading, 2 * pace - 1);
            let steps = self.dice.between((2 * pace).saturating_sub(reach).min(reach), reach);
            for step in 1..=steps {
                let appetite = self.hunger().saturating_sub(reserve.apples);
                let mut hungry = false;
                if appetite > 0 && self.is_fresh(self.head.step(heading)) {
                    hungry = until_apple == 0 || (step == steps && self.dice.one_in(8));
                    until_apple = match hungry {
                        true => self.dice.below((pace * runs).min(self.fresh_cells) / appetite),
                        false => until_apple - 1,
                    };
                }
                if self.step(heading, hungry).is_none() || self.can_chase() {
                    break;
                }
            }
            if self.spare_turns() <= reserve.turns {
                return Some(());
            }
            heading = self.next_heading(pace)?;
        }
    }

    fn sides(&self) -> [Heading; 2] {
        Rotation::BOTH.map(|rotation| self.heading.turned(rotation))
    }

    fn is_just_vacated(&self, heading: Heading) -> bool {
        self.gap(self.head.step(heading), 1) == self.length() + 1
    }

    /// Whether a turn would put the head on the cell that the tail has just left. A program whose
    /// snake is too long dies there.
    fn can_chase(&self) -> bool {
        self.length() % 2 == 1 && self.sides().into_iter().any(|side| self.is_just_vacated(side))
    }

    fn next_heading(&mut self, pace: u32) -> Option<Heading> {
        let mut sides = self.sides();
        sides.rotate_left(self.dice.index(2));
        if let Some(chase) = sides.into_iter().find(|&side| self.is_just_vacated(side)) {
            return Some(chase);
        }
        // A long snake looks further ahead, so that it does not trap itself inside its own body.
        let sight = pace.max(self.length() / 4);
        match sides.map(|side| self.reach(side, sight)) {
            [0, 0] => self.is_safe(self.heading).then_some(self.heading),
            [first, second] => Some(sides[usize::from(second > first)]),
        }
    }

    /// Goes to `target` with few turns, eating the plan's apples on the way if `hungry`.
    pub fn travel(&mut self, target: Point, hungry: bool) -> Option<()> {
        if self.second == 0 && target != self.head {
            self.step(Heading::Right, hungry && self.hunger() > 0)?;
        }
        for _ in 0..4 * self.side() {
            if self.head == target {
                return Some(());
            }
            let [right, left] = self.sides();
            let detour = |heading: &Heading| self.head.step(*heading).distance(target);
            let safe = [self.heading, right, left].into_iter().filter(|&way| self.is_safe(way));
            let heading = safe.min_by_key(detour)?;
            self.step(heading, hungry && self.hunger() > 0)?;
        }
        None
    }

    /// Goes straight this way for up to `limit` safe steps, eating at the given odds.
    pub fn run(&mut self, heading: Heading, limit: u32, odds: u32) -> Option<()> {
        self.face(heading)?;
        for _ in 0..limit {
            let hungry = self.hunger() > 0
                && self.is_fresh(self.head.step(heading))
                && self.dice.one_in(odds);
            if self.step(heading, hungry).is_none() {
                break;
            }
        }
        Some(())
    }

    /// Turns into the snake's own body if that is beside the head, preferring the tail.
    pub fn bite(&mut self) -> Option<()> {
        let gap = |side: &Heading| self.gap(self.head.step(*side), 1);
        let fatal =
            self.sides().into_iter().filter(|side| (1..=self.length()).contains(&gap(side)));
        self.face(fatal.max_by_key(gap)?)
    }
}
