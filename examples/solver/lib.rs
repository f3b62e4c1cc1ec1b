//! A solver with one fault, for docs/guides/engineer.md.

use std::collections::{HashMap, HashSet, VecDeque};

/// The second in which the game ends.
pub fn solve(input: &str) -> u32 {
    let mut words = input.split_whitespace();
    let mut next = || -> i32 {
        match words.next().unwrap() {
            "D" => 1,
            "L" => -1,
            number => number.parse().unwrap(),
        }
    };
    let board = 1..=next();
    let mut apples: HashSet<(i32, i32)> = (0..next()).map(|_| (next(), next())).collect();
    let turns: HashMap<u32, i32> = (0..next()).map(|_| (next() as u32, next())).collect();

    let mut head = (1, 1);
    let mut step = (0, 1);
    let mut body = VecDeque::from([head]);
    let mut second = 0;
    loop {
        second += 1;
        head = (head.0 + step.0, head.1 + step.1);
        let hits_wall = !board.contains(&head.0) || !board.contains(&head.1);
        let hits_body = body.iter().skip(1).any(|&cell| cell == head);
        if hits_wall || hits_body {
            return second;
        }
        body.push_back(head);
        if !apples.remove(&head) {
            body.pop_front();
        }
        if let Some(sign) = turns.get(&second) {
            step = (sign * step.1, -sign * step.0);
        }
    }
}
