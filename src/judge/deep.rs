//! Plays further games after the tests, for `judge`, its patches and `gen --against`.
//!
//! Every program gets the same games. Like a test, a game counts for every group whose limits it
//! satisfies. So the search can only lower a score, and if program A fails every game that program
//! B fails, A never scores higher than B.

use std::collections::HashSet;
use std::sync::OnceLock;

use super::program::Start;
use super::searcher::Searcher;
use crate::common::error::Result;
use crate::problem::game::Game;
use crate::search::executor::Executor;
use crate::search::groups::{GroupBits, Groups};
use crate::search::run::{Run, Verdict};
use crate::search::stress::{Finding, hunt};
use crate::search::sweep;

/// How many games follow the tests, unless the user chooses a number.
pub(crate) const USUAL_GAMES: usize = 4000;
/// How many of those are played if each needs a fresh process: with a runtime to load, and without.
const COLD_GAMES: usize = 60;
const QUICK_GAMES: usize = 500;
/// A warm game that takes this long is no cheaper than a fresh one.
const SLOW_GAME_MS: usize = 20;

pub(crate) struct Deep<'a> {
    groups: &'a Groups,
    seed: u64,
    /// The most games to generate for each group.
    pub most_games: usize,
    /// Whether a program has to fail a game twice for the failure to count. A game should become a
    /// test only if its failure can be repeated.
    pub repeats: bool,
    /// Whether a program whose games are costly plays only the first few.
    pub may_play_fewer: bool,
    /// Whether a failure changes the verdict and the score. If not, it is a warning.
    pub counts: bool,
    /// This is called with the number of games that a program has passed, and with the total.
    progress: &'a (dyn Fn(usize, usize) + Sync),
    games: OnceLock<Vec<(Game, GroupBits)>>,
}

#[derive(Default)]
pub(crate) struct Findings {
    pub passed: usize,
    /// Whether games were left out because they are costly for this program.
    pub is_shortened: bool,
    /// The first failure in each group, as the index of the game and the run that failed.
    pub failures: Vec<(usize, Run)>,
}

impl<'a> Deep<'a> {
    pub fn new(
        groups: &'a Groups,
        seed: u64,
        most_games: usize,
        progress: &'a (dyn Fn(usize, usize) + Sync),
    ) -> Deep<'a> {
        let (repeats, may_play_fewer, counts, games) = (false, false, true, OnceLock::new());
        Deep { groups, seed, most_games, repeats, may_play_fewer, counts, progress, games }
    }

    /// The games that sweep through each group's limits, each with the groups that it counts for.
    /// They are generated when they are first needed.
    pub fn games(&self) -> &[(Game, GroupBits)] {
        self.games.get_or_init(|| {
            let mut games = Vec::<(Game, GroupBits)>::new();
            for limits in self.groups.limits() {
                let mut own: Vec<_> =
                    sweep::games(self.seed, limits).take(self.most_games).collect();
                let earlier = HashSet::<_>::from_iter(games.iter().map(|(game, _)| &game.input));
                own.retain(|game| !earlier.contains(&game.input));
                for game in own {
                    let groups = self.groups.kept_by(&game.input);
                    games.push((game, groups));
                }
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
            let finding = searcher.settled(|searcher| self.play(searcher, &left, found.passed))?;
            searcher.builder.toolchain.check_interrupt()?;
            found.passed += finding.passed;
            let Some((game, run)) = finding.failed else {
                return Ok(Findings { is_shortened: finding.passed < left.len(), ..found });
            };
            let index = left[finding.passed];
            left.drain(..=finding.passed);
            if !self.repeats || searcher.program.run(&game)?.verdict != Verdict::Ac {
                open &= !games[index].1;
                found.failures.push((index, run));
            }
        }
    }

    /// Plays the games with these indexes, up to the first failure. `before` have been passed.
    fn play(&self, searcher: &Searcher<'_>, indexes: &[usize], before: usize) -> Result<Finding> {
        let play = |part: &[usize], before: usize, needs_warm: bool| {
            let goes_on = |nth: usize| {
                (self.progress)(before + nth, before + part.len());
                let is_affordable = !needs_warm || searcher.is_warm();
                is_affordable && searcher.builder.toolchain.check_interrupt().is_ok()
            };
            hunt(searcher, part.len(), |nth| self.games()[part[nth]].0.clone(), goes_on)
        };
        if !self.may_play_fewer {
            return play(indexes, before, false);
        }
        let few = if searcher.program.start == Start::Quick { QUICK_GAMES } else { COLD_GAMES };
        let (first, rest) = indexes.split_at(few.min(indexes.len()));
        let found = play(first, before, false)?;
        if found.failed.is_some() || !searcher.is_warm() || searcher.mean_cpu_ms() >= SLOW_GAME_MS {
            return Ok(found);
        }
        let later = play(rest, before + found.passed, true)?;
        Ok(Finding { passed: found.passed + later.passed, ..later })
    }
}
