//! Plays further games after the tests, for `--deep` and `gen --against`.
//!
//! Every program gets the same games. Like a test, a game counts for every group whose limits it
//! satisfies. So the search can only lower a score, and if program A fails every game that program
//! B fails, A never scores higher than B.

use std::collections::HashSet;
use std::sync::OnceLock;

use super::searcher::Searcher;
use crate::common::error::Result;
use crate::problem::game::Game;
use crate::search::executor::Executor;
use crate::search::groups::{GroupBits, Groups};
use crate::search::run::{Run, Verdict};
use crate::search::stress::hunt;
use crate::search::sweep;

pub(crate) struct Deep<'a> {
    groups: &'a Groups,
    seed: u64,
    /// The most games to generate for each group.
    pub most_games: usize,
    /// Whether a program has to fail a game twice for the failure to count. A game should become a
    /// test only if its failure can be repeated.
    pub repeats: bool,
    /// This is called with the number of games that a program has passed, and with the total.
    progress: &'a (dyn Fn(usize, usize) + Sync),
    games: OnceLock<Vec<(Game, GroupBits)>>,
}

#[derive(Default)]
pub(crate) struct Findings {
    pub passed: usize,
    /// The first failure in each group, as the index of the game and the run that failed.
    pub failures: Vec<(usize, Run)>,
}

impl<'a> Deep<'a> {
    #[cfg_attr(not(feature = "cli"), expect(dead_code))]
    pub fn new(
        groups: &'a Groups,
        seed: u64,
        most_games: usize,
        progress: &'a (dyn Fn(usize, usize) + Sync),
    ) -> Deep<'a> {
        Deep { groups, seed, most_games, repeats: false, progress, games: OnceLock::new() }
    }

    /// The games that sweep through each group's limits, each with the groups that it counts for.
    /// Generating them takes seconds, so it is done only when they are first needed.
    pub fn games(&self) -> &[(Game, GroupBits)] {
        self.games.get_or_init(|| {
            let mut games = Vec::<(Game, GroupBits)>::new();
            for limits in self.groups.limits() {
                let mut own = sweep::games(self.seed, &limits);
                own.truncate(self.most_games);
                let earlier = HashSet::<_>::from_iter(games.iter().map(|(game, _)| &game.input));
                own.retain(|game| !earlier.contains(&game.input));
                games
                    .extend(own.into_iter().map(|it| (it.clone(), self.groups.kept_by(&it.input))));
            }
            games
        })
    }

    /// Plays the games that count for a group in `open`, until the program has failed in all of
    /// those groups. The games with the indexes `first` come before the others.
    pub fn search(
        &self,
        searcher: &Searcher<'_>,
        mut open: GroupBits,
        first: &[usize],
    ) -> Result<Findings> {
        let mut found = Findings::default();
        if open == 0 {
            return Ok(found);
        }
        let games = self.games();
        let mut left = Vec::from_iter(first.iter().copied().chain(0..games.len()));
        loop {
            left.retain(|&index| games[index].1 & open != 0);
            let goes_on = |nth: usize| {
                (self.progress)(found.passed + nth, found.passed + left.len());
                searcher.builder.toolchain.check_interrupt().is_ok()
            };
            let game = |nth: usize| games[left[nth]].0.clone();
            let finding = searcher.settled(|searcher| hunt(searcher, left.len(), game, goes_on))?;
            searcher.builder.toolchain.check_interrupt()?;
            found.passed += finding.passed;
            let Some((game, run)) = finding.failed else { return Ok(found) };
            let index = left[finding.passed];
            left.drain(..=finding.passed);
            if !self.repeats || searcher.program.run(&game)?.verdict != Verdict::Ac {
                open &= !games[index].1;
                found.failures.push((index, run));
            }
        }
    }
}
