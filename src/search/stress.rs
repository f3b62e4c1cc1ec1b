//! Throws fresh games at a program until one fails or the time is up.

use std::time::Instant;

use anyhow::Result;

use crate::judge::{Program, Run, Verdict, in_order_until};
use crate::problem::game::Game;
use crate::problem::instance::Ties;
use crate::search::entropy::{Entropy, Seeded};
use crate::search::generate::{self};
use crate::sets::Test;

/// Only one batch of results is held at a time.
const BATCH: usize = 512;

pub(crate) struct Stress {
    pub seed: u64,
    pub deadline: Instant,
    pub most_games: usize,
    pub ties: Ties,
}

impl Stress {
    /// Game `index` depends on the seed alone, so the first that fails is the same on any machine.
    fn game(&self, index: usize) -> Game {
        let parts = [generate::VERSION.into(), self.seed, index as u64].map(u64::to_le_bytes);
        let dice: &mut dyn Entropy = &mut Seeded::new(&[b"stress", parts.as_flattened()]);
        Game::solved(generate::any_game(dice, self.ties))
    }

    /// The number of games that passed, and the one that then failed, if any.
    pub fn run(
        &self,
        program: &Program<'_>,
        progress: impl Fn() + Sync,
    ) -> Result<(usize, Option<(Test, Run)>)> {
        let mut passed = 0;
        while passed < self.most_games {
            let play = |nth: usize| -> Result<Option<Run>> {
                progress();
                // The first game is always played, or a pass would mean nothing.
                let in_time = passed + nth == 0 || Instant::now() < self.deadline;
                in_time.then(|| program.run(&self.game(passed + nth))).transpose()
            };
            let is_last =
                |run: &Option<Run>| run.as_ref().is_none_or(|run| run.verdict != Verdict::Ac);
            let count = BATCH.min(self.most_games - passed);
            let mut runs = in_order_until(count, rayon::current_num_threads(), play, is_last)?;
            let last = runs.pop_if(|last| is_last(last));
            passed += runs.len();
            if let Some(last) = last {
                let test = Test { name: format!("game {}", passed + 1), game: self.game(passed) };
                return Ok((passed, last.map(|run| (test, run))));
            }
        }
        Ok((passed, None))
    }
}
