//! Turns a script into its game. Until the cues run out, the snake steers away from a crash if it
//! can. A changed cue therefore alters the route but does not end the game early.

use super::cues::{Act, Cue, Script};
use crate::problem::bounds::{MAX_APPLES, MAX_SECOND, MAX_TURNS};
use crate::problem::grid::{Grid, Heading, Point};
use crate::problem::instance::{Cell, Instance, Rotation, Ties, Turn};
use crate::problem::trace::Ending;

/// How a game ends, which playing it has found out anyway.
#[derive(Debug, PartialEq)]
pub(crate) struct Outline {
    pub answer: u16,
    pub length: usize,
    pub heading: Heading,
    /// Every wall is `TopWall` here, since the heading tells them apart.
    pub ending: Ending,
}

struct Player {
    side: u8,
    head: Point,
    heading: Heading,
    second: u16,
    /// For each cell, the second of the head's last visit plus one, or 0 if it was never visited.
    visited: Grid<u16>,
    /// For each meal so far, how many unvisited cells the head has to enter to reach its apple,
    /// including the apple's own cell.
    meals: Vec<u32>,
    /// How many unvisited cells the head still has to enter to reach the next apple.
    until_meal: u32,
    apples: Vec<Cell>,
    turns: Vec<Turn>,
}

pub(crate) fn play(script: &Script, ties: Ties) -> (Instance, Outline) {
    let mut player = Player {
        side: script.side,
        head: Point::START,
        heading: Heading::Right,
        second: 0,
        visited: Grid::new(script.side),
        meals: Vec::with_capacity(MAX_APPLES),
        until_meal: u32::MAX,
        apples: Vec::with_capacity(MAX_APPLES),
        turns: Vec::with_capacity(MAX_TURNS),
    };
    player.visited[Point::START] = 1;
    let is_tie =
        |cue: &Cue| ties == Ties::Allow && matches!(cue, Cue { act: Act::Run(_), number: 0 });
    let mut afterwards = Vec::new();
    // A turn is not made until the next steering cue is read. If there is one, the snake has to
    // survive, so the turn may be altered. The last turn is made as written.
    let mut waiting = None;
    for cue in &script.cues {
        let (steps, rotation) = match cue.act {
            Act::Run(rotation) => (Some(cue.number), rotation),
            Act::Dash(rotation) => (None, rotation),
            Act::Meal => {
                player.order_meal(cue.number);
                continue;
            }
            Act::Spare | Act::Late(_) | Act::Swap => {
                afterwards.push(*cue);
                continue;
            }
        };
        if player.turns.len() + 1 == MAX_TURNS {
            continue;
        }
        match waiting.replace(rotation) {
            Some(earlier) if is_tie(cue) => {
                player.turn(earlier);
                continue;
            }
            Some(earlier) if !player.swerve(earlier) => {
                waiting = Some(earlier);
                continue;
            }
            _ => {}
        }
        player.advance(steps.unwrap_or_else(|| player.room().saturating_sub(cue.number)).max(1));
    }
    if let Some(last) = waiting {
        player.turn(last);
    }
    player.advance(u16::MAX);
    let outline = player.outline();
    (player.finish(&afterwards, ties), outline)
}

impl Player {
    fn room(&self) -> u16 {
        self.head.room(self.heading, self.side)
    }

    fn order_meal(&mut self, skipped: u16) {
        if self.meals.len() < MAX_APPLES {
            self.meals.push(u32::from(skipped) + 1);
            self.until_meal = self.until_meal.min(self.meals[self.apples.len()]);
        }
    }

    /// Whether a cell with this value in `visited` is free of the body. The tail leaves a cell as
    /// many seconds after the head entered it as the snake is long.
    fn is_vacant(&self, stamp: u16) -> bool {
        stamp + self.apples.len() as u16 <= self.second
    }

    /// Goes straight for up to `limit` safe steps, and says whether it made them all.
    ///
    /// A fuzzer records every comparison, so this loop makes as few as it can.
    fn advance(&mut self, limit: u16) -> bool {
        let (stride, end) = (Point::new(0, 0).step(self.heading), self.room().min(limit));
        for _ in 0..end {
            let next = self.head + stride;
            let stamp = self.visited[next];
            if !self.is_vacant(stamp) {
                return false;
            }
            (self.head, self.second) = (next, self.second + 1);
            self.visited[next] = self.second + 1;
            self.until_meal -= 1_u32.saturating_sub(stamp.into());
            if self.until_meal == 0 {
                self.apples.push(next.cell());
                self.until_meal = self.meals.get(self.apples.len()).copied().unwrap_or(u32::MAX);
            }
        }
        end == limit
    }

    fn turn(&mut self, rotation: Rotation) {
        self.turns.push(Turn { second: self.second, rotation });
        self.heading = self.heading.turned(rotation);
    }

    /// Makes the turn `wish` if that is safe, or else the opposite turn. If neither is safe, it
    /// goes one cell ahead and tries again. Returns `false` if the snake is trapped.
    fn swerve(&mut self, wish: Rotation) -> bool {
        loop {
            for rotation in [wish, wish.opposite()] {
                let next = self.head.step(self.heading.turned(rotation));
                if next.is_on_board(self.side) && self.is_vacant(self.visited[next]) {
                    self.turn(rotation);
                    return true;
                }
            }
            if !self.advance(1) {
                return false;
            }
        }
    }

    /// The snake must stand before its crash.
    fn outline(&self) -> Outline {
        let (stamp, length) = (self.visited[self.head.step(self.heading)], self.apples.len() + 1);
        let ending = match stamp {
            0 => Ending::TopWall,
            _ if self.is_vacant(stamp - 1) => Ending::Tail,
            _ => Ending::Body,
        };
        Outline { answer: self.second + 1, length, heading: self.heading, ending }
    }

    /// Adds the apples that are never reached and the turns that come too late, and then applies
    /// the swaps to the list of apples.
    fn finish(mut self, cues: &[Cue], ties: Ties) -> Instance {
        let (crash, area) = (self.second + 1, u32::from(self.side).pow(2));
        let (mut place, mut late) = (self.head.place(self.side), None::<u16>);
        for &Cue { act, number } in cues {
            match act {
                Act::Spare if self.apples.len() < MAX_APPLES => {
                    place = (place + 1 + u32::from(number)) % area;
                    let point = Point::at_place(place, self.side);
                    if std::mem::replace(&mut self.visited[point], 1) == 0 {
                        self.apples.push(point.cell());
                    }
                }
                Act::Late(rotation) if self.turns.len() < MAX_TURNS => {
                    let least = u16::from(late.is_some() && ties == Ties::Refuse);
                    let second = late.unwrap_or(crash).saturating_add(number.max(least));
                    let second = second.min(MAX_SECOND);
                    if late.replace(second) != Some(second) || ties == Ties::Allow {
                        self.turns.push(Turn { second, rotation });
                    }
                }
                _ => {}
            }
        }
        let (count, swaps) = (self.apples.len(), cues.iter().filter(|cue| cue.act == Act::Swap));
        for (index, swap) in (0..count).zip(swaps) {
            self.apples.swap(index, index + usize::from(swap.number) % (count - index));
        }
        if self.turns.is_empty() {
            self.turns.push(Turn { second: crash, rotation: Rotation::Left });
        }
        Instance::new(self.side, self.apples, self.turns, ties)
            .expect("only legal apples and turns")
    }
}
