//! A plain simulation that shows each second to a needle, as a faulty branch of a solver would
//! see it.

use std::collections::VecDeque;

use baem::{Instance, Rotation};

/// Row and column, from 1.
pub type Place = (i32, i32);

/// Headings 0 to 3: right, down, left, up.
const STEPS: [Place; 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];

/// A fault that needs several rare conditions at once.
pub struct Needle {
    pub name: &'static str,
    /// A game that meets them, with `/` for each line end.
    pub witness: &'static str,
    pub strikes: fn(&Moment) -> bool,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Entered {
    #[default]
    Empty,
    Apple,
    Wall,
    Body,
    Tail,
}

/// One second of a game, the fatal one included.
#[derive(Default)]
pub struct Moment {
    pub side: i32,
    pub apples_listed: usize,
    pub turns_listed: usize,
    pub second: u32,
    /// Where the head moves to. Off the board if it hits a wall.
    pub head: Place,
    pub heading: usize,
    pub entered: Entered,
    /// The tail and the length before this move.
    pub tail: Place,
    pub length: usize,
    /// Seconds since the head was last on this cell, or 0 on a first visit.
    pub revisit: u32,
    /// The turn listed for this second, which acts after the move.
    pub turn: Option<Rotation>,
    /// These four count only earlier seconds. 0 stands for never.
    pub turns_made: usize,
    pub last_rotation: Option<Rotation>,
    pub last_turn_second: u32,
    pub last_meal_second: u32,
}

pub fn any_second(game: &Instance, mut strikes: impl FnMut(&Moment) -> bool) -> bool {
    let side = i32::from(game.side());
    let slot = |(row, col): Place| (row * (side + 2) + col) as usize;
    let mut board = vec![Entered::Wall; slot((side + 2, 0))];
    let mut visits = vec![0_u16; board.len()];
    (1..=side).for_each(|row| board[slot((row, 1))..=slot((row, side))].fill(Entered::Empty));
    for apple in game.apples() {
        board[slot((apple.row.into(), apple.col.into()))] = Entered::Apple;
    }
    let (apples_listed, turns_listed) = (game.apples().len(), game.turns().len());
    let mut now = Moment { side, apples_listed, turns_listed, head: (1, 1), ..Moment::default() };
    let mut body = VecDeque::from([now.head]);
    (board[slot(now.head)], visits[slot(now.head)]) = (Entered::Body, 1);
    loop {
        now.second += 1;
        now.head = (now.head.0 + STEPS[now.heading].0, now.head.1 + STEPS[now.heading].1);
        (now.tail, now.length) = (body[0], body.len());
        now.entered = if now.head == now.tail { Entered::Tail } else { board[slot(now.head)] };
        let stamp = std::mem::replace(&mut visits[slot(now.head)], now.second as u16 + 1);
        now.revisit = if stamp == 0 { 0 } else { now.second + 1 - u32::from(stamp) };
        let due = game.turns().get(now.turns_made).filter(|turn| turn.second == now.second as u16);
        now.turn = due.map(|turn| turn.rotation);
        if strikes(&now) {
            return true;
        }
        match now.entered {
            Entered::Apple => now.last_meal_second = now.second,
            Entered::Empty => board[slot(body.pop_front().unwrap())] = Entered::Empty,
            Entered::Wall | Entered::Body | Entered::Tail => return false,
        }
        body.push_back(now.head);
        board[slot(now.head)] = Entered::Body;
        if let Some(rotation) = now.turn {
            now.heading = (now.heading + if rotation == Rotation::Right { 1 } else { 3 }) % 4;
            (now.last_rotation, now.last_turn_second) = (Some(rotation), now.second);
            now.turns_made += 1;
        }
    }
}
