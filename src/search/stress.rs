//! Runs a program on new random games until it fails one.

use super::entropy::{Entropy, Seeded};
use super::executor::Executor;
use super::generate::{self, extremes};
use super::run::{Run, Verdict};
use crate::problem::game::Game;
use crate::problem::instance::Ties;

/// This is part of every game's seed. Keep it as long as the scenarios make the same random
/// choices, so that a seed that someone has noted down still finds its counterexample.
const KEY_VERSION: u64 = 2;
/// One game in this many is an extreme one.
const EXTREME_ODDS: usize = 16;
/// How many batches each lane plays before their size is chosen again.
const BATCHES_A_ROUND: usize = 4;
/// One passed game in this many is also confirmed in a fresh process, in case a process that plays
/// many games hides a failure.
const SPOT_CHECK: usize = 8192;

pub(crate) struct Stress {
    pub seed: u64,
    pub most_games: usize,
    pub ties: Ties,
}

pub(crate) struct Finding {
    pub passed: usize,
    /// The first game that the program failed, if there was one, with its run.
    pub failed: Option<(Game, Run)>,
}

impl Stress {
    /// Game `index` depends on the seed alone, so the first that fails is the same on any machine.
    pub fn game(&self, index: usize) -> Game {
        let parts = [KEY_VERSION, self.seed, index as u64].map(u64::to_le_bytes);
        let dice: &mut dyn Entropy = &mut Seeded::new(&[b"stress", parts.as_flattened()]);
        Game::solved(match index % EXTREME_ODDS == EXTREME_ODDS - 1 {
            true => extremes::varied(index / EXTREME_ODDS, dice),
            false => generate::any_game(dice, self.ties),
        })
    }

    #[cfg_attr(not(feature = "cli"), expect(dead_code))]
    pub fn run<X: Executor>(
        &self,
        program: &X,
        goes_on: impl Fn(usize) -> bool + Sync,
    ) -> Result<Finding, X::Error> {
        hunt(program, self.most_games, |index| self.game(index), goes_on)
    }
}

/// Plays up to `count` games and stops at the first that fails, or when `goes_on` returns false.
/// The first game is always played, because passing no games would prove nothing.
pub(crate) fn hunt<X: Executor>(
    program: &X,
    count: usize,
    game: impl Fn(usize) -> Game + Sync,
    goes_on: impl Fn(usize) -> bool + Sync,
) -> Result<Finding, X::Error> {
    let mut passed = 0;
    while passed < count {
        let (first, size) = (passed, program.batch_size());
        let indexes = |nth: usize| first + nth * size..count.min(first + (nth + 1) * size);
        let play = |nth: usize| {
            let wanted = indexes(nth).take_while(|&index| index == 0 || goes_on(index));
            let runs = program.run_batch(&wanted.map(&game).collect::<Vec<Game>>())?;
            Ok((runs, indexes(nth).len()))
        };
        let is_last = |(runs, planned): &(Vec<Run>, usize)| {
            runs.len() < *planned || runs.iter().any(|run| run.verdict != Verdict::Ac)
        };
        let batches = (count - first).div_ceil(size).min(BATCHES_A_ROUND * program.lanes());
        // Runs are confirmed in this loop and not in `play`. `play` may also run in parallel for
        // games after the first failure, and confirming those would be wasted work.
        for (runs, planned) in program.in_order(batches, play, is_last)? {
            let is_stopped = runs.len() < planned;
            for mut run in runs {
                if run.verdict != Verdict::Ac || passed.is_multiple_of(SPOT_CHECK) {
                    run = program.recheck(&game(passed), run)?;
                }
                if run.verdict != Verdict::Ac {
                    return Ok(Finding { passed, failed: Some((game(passed), run)) });
                }
                passed += 1;
            }
            if is_stopped {
                return Ok(Finding { passed, failed: None });
            }
        }
    }
    Ok(Finding { passed, failed: None })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::search::executor::Fake;
    use crate::search::mistakes::{self, Outcome};

    #[test]
    fn it_stops_at_a_failure_at_its_limit_or_when_told() {
        let stress = Stress { seed: 1, most_games: 600, ties: Ties::Refuse };
        let right = Fake(|game: &Game| Outcome::Answer(game.answer.into()));
        assert_eq!(stress.run(&right, |_| true).unwrap().passed, 600);
        assert_eq!(stress.run(&right, |_| false).unwrap().passed, 1);
        let mistake = mistakes::named("tail-moves-first").unwrap();
        let found = stress.run(&Fake(|game: &Game| mistake.run(&game.input)), |_| true).unwrap();
        let is_killed = |game: Game| mistake.is_killed_by(&game.input, game.answer);
        assert!(is_killed(found.failed.unwrap().0));
        assert!(!(0..found.passed).any(|index| is_killed(stress.game(index))));
    }
}
