//! For a slow program: how its time grows with the length of the game.

use anyhow::Result;
use serde::Serialize;

use crate::generate::Game;
use crate::instance::{Cell, Instance, MAX_SIDE, Rotation, Ties, Turn};
use crate::judge::{Program, Verdict};
use crate::runner::Company;

/// Turns of games that each last about twice as long as the one before.
const LAPS: [u16; 6] = [2, 5, 12, 24, 49, 100];

#[derive(Serialize)]
pub(crate) struct Timing {
    pub length: usize,
    pub seconds: u32,
    pub cpu_ms: u64,
    pub verdict: Verdict,
}

/// Clockwise along the walls of the largest board, growing at the very start.
fn laps(turns: u16, length: usize) -> Result<Game> {
    let top = (2..=MAX_SIDE).map(|col| Cell { row: 1, col });
    let apples = top.chain([Cell { row: 2, col: MAX_SIDE }]).take(length - 1).collect();
    let turn = |nth: u16| Turn { second: nth * u16::from(MAX_SIDE - 1), rotation: Rotation::Right };
    Ok(Game::solved(Instance::new(
        MAX_SIDE,
        apples,
        (1..=turns).map(turn).collect(),
        Ties::Refuse,
    )?))
}

/// Times the shortest and the longest snake on ever longer games, each until it first fails.
pub(super) fn measure(program: &Program<'_>) -> Result<Vec<Timing>> {
    let mut timings = Vec::new();
    for length in [1, 101] {
        for turns in LAPS {
            let game = laps(turns, length)?;
            let run = program.run_once(&game, Company::Shared)?;
            let (cpu_ms, verdict) = (run.finished.cpu_ms, run.verdict);
            timings.push(Timing { length, seconds: game.answer, cpu_ms, verdict });
            if verdict != Verdict::Ac {
                break;
            }
        }
    }
    Ok(timings)
}

/// Whether right answers for the long snake cost about the square of the game's duration.
pub(super) fn is_quadratic(timings: &[Timing]) -> bool {
    let start_up = timings.iter().map(|timing| timing.cpu_ms).min().unwrap_or(0);
    let long: Vec<&Timing> = timings.iter().filter(|timing| timing.length > 1).collect();
    let [.., earlier, _, later, last] = long[..] else { return false };
    let work = |timing: &Timing| timing.cpu_ms - start_up + 1;
    // Four times as long a game costs 4 times as much if work is linear, and 16 if it is square.
    last.verdict == Verdict::Tle && work(later) >= 100 && work(later) >= 9 * work(earlier)
}
