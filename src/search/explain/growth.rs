//! For a slow program: how its time grows with the length of the game.

use serde::{Deserialize, Serialize};

use crate::problem::bounds::MAX_SIDE;
use crate::problem::game::Game;
use crate::problem::instance::{Cell, Instance, Rotation, Ties, Turn};
use crate::search::executor::Executor;
use crate::search::run::Verdict;

/// The number of turns in each timed game. Each game lasts about twice as long as the one before.
const LAPS: [u16; 6] = [2, 5, 12, 24, 49, 100];

#[derive(Serialize, Deserialize)]
pub(crate) struct Timing {
    pub length: usize,
    pub seconds: u32,
    pub cpu_ms: u64,
    pub verdict: Verdict,
}

/// A game in which the snake circles clockwise along the walls of the largest board. It grows to
/// `length` in its first seconds.
fn laps(turns: u16, length: usize) -> Game {
    let top = (2..=MAX_SIDE).map(|col| Cell { row: 1, col });
    let apples = top.chain([Cell { row: 2, col: MAX_SIDE }]).take(length - 1).collect();
    let turn = |nth: u16| Turn { second: nth * u16::from(MAX_SIDE - 1), rotation: Rotation::Right };
    let turns = (1..=turns).map(turn).collect();
    Game::solved(Instance::new(MAX_SIDE, apples, turns, Ties::Refuse).expect("within the bounds"))
}

/// Times the program on ever longer games, first with a snake of length 1 and then with one of
/// length 101. Each series stops at the first game that the program fails.
pub(super) fn measure<X: Executor>(program: &X) -> Result<Vec<Timing>, X::Error> {
    let mut timings = Vec::new();
    for length in [1, 101] {
        for turns in LAPS {
            let game = laps(turns, length);
            let run = program.run(&game)?;
            let (cpu_ms, verdict) = (run.cpu_ms, run.verdict);
            timings.push(Timing { length, seconds: game.answer, cpu_ms, verdict });
            if verdict != Verdict::Ac {
                break;
            }
        }
    }
    Ok(timings)
}

/// Whether the program's time with the long snake grows about as the square of the game's duration,
/// until it runs out of time. `start_up` is its time on a game of a few seconds.
pub(super) fn is_quadratic(timings: &[Timing], start_up: u64) -> bool {
    let long: Vec<&Timing> = timings.iter().filter(|timing| timing.length > 1).collect();
    let [.., first, second, third, last] = long[..] else { return false };
    // A time below 10 ms is mostly noise. It is raised to 10 ms, so that a ratio of tiny times does
    // not look like fast growth.
    let [first, second, third] =
        [first, second, third].map(|timing| timing.cpu_ms.saturating_sub(start_up).max(10));
    // Doubling the game doubles a linear time and quadruples a quadratic one. The limits lie
    // between the two: 2.5 times for one doubling, and 9 times for two.
    last.verdict == Verdict::Tle && 2 * third >= 5 * second && third >= 9 * first
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_square_growth_is_called_so() {
        let judge = |times: [u64; 3], start_up| {
            let timing = |cpu_ms, verdict| Timing { length: 101, seconds: 0, cpu_ms, verdict };
            let mut timings = Vec::from(times.map(|cpu_ms| timing(cpu_ms, Verdict::Ac)));
            timings.push(timing(1300, Verdict::Tle));
            is_quadratic(&timings, start_up)
        };
        assert!(judge([55, 210, 830], 1) && judge([260, 430, 990], 205));
        assert!(!judge([221, 400, 948], 7) && !judge([500, 510, 530], 499));
    }
}
