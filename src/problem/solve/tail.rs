//! A solver that keeps no list of body cells. The head and the tail each walk over a board that has
//! a wall around it, and the tail follows the head by repeating its turns.

use std::collections::VecDeque;

use crate::problem::instance::{Instance, Rotation};

const OPEN: u8 = 0;
const APPLE: u8 = 1;
const BLOCKED: u8 = 2;

/// One end of the snake.
#[derive(Clone, Copy)]
struct Walker {
    at: isize,
    rows: isize,
    cols: isize,
    steps: u32,
}

impl Walker {
    fn advance(&mut self, width: isize) {
        self.at += self.rows * width + self.cols;
        self.steps += 1;
    }

    fn rotate(&mut self, rotation: Rotation) {
        (self.rows, self.cols) = match rotation {
            Rotation::Right => (self.cols, -self.rows),
            Rotation::Left => (-self.cols, self.rows),
        };
    }
}

/// Solves a game with a head and a tail that each keep a heading.
pub fn tail(game: &Instance) -> u32 {
    let side = usize::from(game.side());
    let width = side + 2;
    let mut board = vec![BLOCKED; width * width];
    for row in 1..=side {
        board[row * width + 1..][..side].fill(OPEN);
    }
    for apple in game.apples() {
        board[usize::from(apple.row) * width + usize::from(apple.col)] = APPLE;
    }
    let mut head = Walker { at: width as isize + 1, rows: 0, cols: 1, steps: 0 };
    let mut tail = head;
    board[head.at as usize] = BLOCKED;
    let mut ahead = game.turns();
    let mut behind: VecDeque<(u32, Rotation)> = VecDeque::new();

    loop {
        head.advance(width as isize);
        let entered = board[head.at as usize];
        if entered == BLOCKED {
            return head.steps;
        }
        board[head.at as usize] = BLOCKED;
        if entered == OPEN {
            while let Some(&(_, rotation)) = behind.front().filter(|turn| turn.0 == tail.steps) {
                tail.rotate(rotation);
                behind.pop_front();
            }
            board[tail.at as usize] = OPEN;
            tail.advance(width as isize);
        }
        while let [turn, later @ ..] = ahead
            && u32::from(turn.second) == head.steps
        {
            head.rotate(turn.rotation);
            behind.push_back((head.steps, turn.rotation));
            ahead = later;
        }
    }
}
