//! `fast` beside a plain simulation, on the same games in the same run.

mod common;

use std::collections::VecDeque;
use std::hint::black_box;

use baem::{Instance, Rotation, solve};

/// Enough games that the branch predictor cannot learn them by heart.
const GAMES: u32 = 2000;

/// The baseline: a deque and a flat grid with a wall border, as a careful contestant writes it.
#[inline(never)]
fn simulate(game: &Instance) -> u32 {
    let (side, width) = (usize::from(game.side()), usize::from(game.side()) + 2);
    let mut grid = vec![2_u8; width * width];
    for row in 1..=side {
        grid[row * width + 1..][..side].fill(0);
    }
    for apple in game.apples() {
        grid[usize::from(apple.row) * width + usize::from(apple.col)] = 1;
    }
    let steps = [1, width as isize, -1, -(width as isize)];
    let (mut head, mut heading, mut second, mut next) = (width + 1, 0, 0, 0);
    let mut body: VecDeque<u16> = VecDeque::with_capacity(128);
    body.push_back(head as u16);
    grid[head] = 2;
    loop {
        second += 1;
        head = head.wrapping_add_signed(steps[heading]);
        match std::mem::replace(&mut grid[head], 2) {
            0 => grid[usize::from(body.pop_front().unwrap())] = 0,
            1 => {}
            _ => return second,
        }
        body.push_back(head as u16);
        if let Some(turn) = game.turns().get(next).filter(|turn| u32::from(turn.second) == second) {
            heading = (heading + if turn.rotation == Rotation::Right { 1 } else { 3 }) % 4;
            next += 1;
        }
    }
}

fn main() {
    let rows = [
        ("10,000-second games", r#""scenario": "longest-game""#),
        ("wandering, N = 100", r#""scenario": "wander", "side": 100, "steers": [50, 100]"#),
        ("wandering, N = 20", r#""scenario": "wander", "side": 20, "steers": [50, 100]"#),
        ("wandering, N = 6", r#""scenario": "wander", "side": 6, "steers": [10, 100]"#),
    ];
    println!("{:<22}{:>9}{:>13}{:>10}{:>8}", "games", "seconds", "simulation", "fast", "ratio");
    for (name, entry) in rows {
        let recipe = format!(r#"{{"tests": [{{{entry}, "count": {GAMES}}}]}}"#);
        let games: Vec<Instance> = baem::properties::games_of(&recipe, 1).collect();
        assert!(games.iter().all(|game| simulate(game) == solve::fast(game)));
        let total = |solver: fn(&Instance) -> u32| -> u32 {
            black_box(games.iter().map(|game| solver(black_box(game))).sum())
        };
        let [plain, fast] =
            common::race(41, [&mut || _ = total(simulate), &mut || _ = total(solve::fast)]);
        let micros = |seconds: f64| format!("{:.2} µs", seconds * 1e6 / f64::from(GAMES));
        let duration = total(solve::fast) / GAMES;
        let (ratio, plain, fast) = (plain / fast, micros(plain), micros(fast));
        println!("{name:<22}{duration:>9}{plain:>13}{fast:>10}{ratio:>7.1}x");
    }
}
