//! Games for proptest, which shrink with baem's own shrinker.

use proptest::prelude::any;
use proptest::strategy::{NewTree, Strategy, ValueTree};
use proptest::test_runner::TestRunner;

use super::shrink::{cost, proposals};
use super::stress::Stress;
use crate::problem::instance::{Instance, Ties};

/// A proptest strategy: the games of `baem stress`, of every scenario and size. It needs the feature
/// `proptest`.
pub fn games() -> impl Strategy<Value = Instance> {
    Games
}

#[derive(Debug)]
struct Games;

impl Strategy for Games {
    type Tree = Shrinking;
    type Value = Instance;

    fn new_tree(&self, runner: &mut TestRunner) -> NewTree<Games> {
        let (seed, index) = any::<(u64, u16)>().new_tree(runner)?.current();
        let game = Stress { seed, most_games: 1, ties: Ties::Refuse }.game(index.into()).input;
        Ok(Shrinking { failing: game.clone(), tried: game, left: Vec::new() })
    }
}

struct Shrinking {
    /// The smallest game that is known to fail.
    failing: Instance,
    tried: Instance,
    /// The proposals for `failing` that are still to be tried, the first one last.
    left: Vec<Instance>,
}

impl Shrinking {
    fn try_next(&mut self) -> bool {
        let next = self.left.pop();
        self.tried = next.clone().unwrap_or_else(|| self.failing.clone());
        next.is_some()
    }
}

impl ValueTree for Shrinking {
    type Value = Instance;

    fn current(&self) -> Instance {
        self.tried.clone()
    }

    /// The game that was tried has failed.
    fn simplify(&mut self) -> bool {
        self.failing = self.tried.clone();
        self.left = proposals(&self.failing).flat_map(|pass| pass.take(MOST_PROPOSALS)).collect();
        let own = cost(&self.failing);
        self.left.retain(|game| cost(game) < own);
        self.left.reverse();
        self.try_next()
    }

    /// The game that was tried has passed.
    fn complicate(&mut self) -> bool {
        self.try_next()
    }
}

/// How many proposals are taken from each pass of the shrinker.
const MOST_PROPOSALS: usize = 64;

#[cfg(test)]
mod tests {
    use proptest::test_runner::{Config, TestCaseError, TestError};

    use super::*;
    use crate::problem::solve::reference;
    use crate::search::mistakes;

    #[test]
    fn a_failing_game_shrinks_to_a_few_lines() {
        let mistake = mistakes::named("tail-moves-first").unwrap();
        let config = Config {
            failure_persistence: None,
            max_shrink_iters: 20_000,
            rng_seed: proptest::test_runner::RngSeed::Fixed(1),
            ..Config::default()
        };
        let result = TestRunner::new(config).run(&games(), |game| {
            if mistake.is_killed_by(&game, reference(&game)) {
                Err(TestCaseError::fail(""))
            } else {
                Ok(())
            }
        });
        let Err(TestError::Fail(_, game)) = result else { panic!("nothing was found") };
        assert!(game.size() <= 14, "{game:?}");
    }
}
