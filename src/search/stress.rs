//! Runs a program on new random games until it fails one.

use super::entropy::{Entropy, Seeded};
use super::executor::Executor;
use super::generate;
use super::run::{Run, Verdict};
use crate::problem::game::Game;
use crate::problem::instance::Ties;

/// This is part of every game's seed. Keep it as long as the scenarios make the same random
/// choices, so that a seed that someone has noted down still finds its counterexample.
const KEY_VERSION: u64 = 2;
/// Games are played in batches of this size, so that only one batch of results is in memory.
const BATCH: usize = 512;
/// One passed game in this many is also confirmed in a fresh process, in case a process that plays
/// many games hides a failure.
const SPOT_CHECK: usize = 16 * BATCH;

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
        Game::solved(generate::any_game(dice, self.ties))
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
        let play = |nth: usize| {
            let is_played = passed + nth == 0 || goes_on(passed + nth);
            is_played.then(|| program.run(&game(passed + nth))).transpose()
        };
        let is_last = |run: &Option<Run>| run.as_ref().is_none_or(|run| run.verdict != Verdict::Ac);
        // Runs are confirmed in this loop and not in `play`. `play` may also run in parallel for
        // games after the first failure, and confirming those would be wasted work.
        for run in program.in_order(BATCH.min(count - passed), play, is_last)? {
            let Some(mut run) = run else { return Ok(Finding { passed, failed: None }) };
            if run.verdict != Verdict::Ac || passed.is_multiple_of(SPOT_CHECK) {
                run = program.confirm(&game(passed), run)?;
            }
            if run.verdict != Verdict::Ac {
                return Ok(Finding { passed, failed: Some((game(passed), run)) });
            }
            passed += 1;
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
