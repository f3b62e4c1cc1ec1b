//! Tests that reject a setter's own wrong programs.

use std::sync::LazyLock;

use super::build::Builder;
use super::expectation::Expectation;
use super::find::Submission;
use super::judgement::Judgement;
use super::judging::Judge;
use super::program::Program;
use super::searcher::Searcher;
use crate::problem::game::Game;
use crate::search::cover::fewest;
use crate::search::executor::Executor;
use crate::search::run::Verdict;
use crate::search::stress::{Finding, hunt};
use crate::search::sweep;
use crate::sets::{Grouping, Test};
use crate::system::error::Result;
use crate::system::interrupt::check_interrupt;

pub(crate) struct Against<'a> {
    pub builder: &'a Builder,
    pub seed: u64,
    /// For each program that passes the set.
    pub most_games: usize,
    pub grouping: &'a Grouping,
}

/// What became of the programs.
pub(crate) struct Additions {
    /// On the set as it was.
    pub judgements: Vec<Judgement>,
    /// The new games, each with the paths of the programs that it rejects.
    pub added: Vec<(Game, Vec<String>)>,
    /// The index of each program for which nothing was found, and how many games it passed.
    pub unbeaten: Vec<(usize, usize)>,
}

impl Against<'_> {
    /// `progress` hears how many games the present program has passed, and of how many.
    pub fn run(
        &self,
        submissions: &[Submission],
        tests: &[Test],
        progress: impl Fn(usize, usize) + Sync,
    ) -> Result<Additions> {
        let builder = self.builder;
        let judge = Judge {
            builder,
            tests,
            grouping: self.grouping,
            tied: 0,
            run_all: false,
            sanitize: false,
            explains: false,
            shows_patch: false,
            deep: None,
        };
        let judgements = judge.judge_all(submissions, |_| check_interrupt())?;
        let mut additions = Additions { judgements, added: Vec::new(), unbeaten: Vec::new() };
        let games = LazyLock::new(|| {
            Vec::from_iter(
                sweep::games(self.seed).into_iter().filter(|it| self.grouping.admits(&it.input)),
            )
        });
        let (mut found, mut beaten) = (Vec::<&Game>::new(), Vec::new());
        for (index, submission) in submissions.iter().enumerate() {
            if additions.judgements[index].verdict != Some(Verdict::Ac)
                || submission.declared == Some(Expectation::ACCEPTED)
            {
                continue;
            }
            let Ok(program) = builder.build(submission)?.program else { continue };
            // What beat one program often beats another.
            let tried =
                Vec::from_iter(found.iter().copied().chain(games.iter().take(self.most_games)));
            let searcher = Searcher::new(builder, &program);
            let first = searcher.settled(|searcher| first_failure(searcher, &tried, &progress))?;
            drop(searcher);
            match first {
                Some(nth) => {
                    if nth >= found.len() {
                        found.push(tried[nth]);
                    }
                    beaten.push((&submission.label, program, nth.min(found.len() - 1)));
                }
                None => additions.unbeaten.push((index, tried.len())),
            }
        }

        let mut rejects = vec![Vec::new(); found.len()];
        for (nth, (_, program, own)) in beaten.iter().enumerate() {
            let fails = |game: usize| {
                Ok(game == *own || fails(program, found[game])? && fails(program, found[game])?)
            };
            let results = program.in_order(found.len(), fails, |_| false)?;
            (0..found.len()).filter(|&game| results[game]).for_each(|game| rejects[game].push(nth));
        }
        for game in fewest(&rejects, |game| found[game].input.size()) {
            let paths = rejects[game].iter().map(|&nth| beaten[nth].0.clone()).collect();
            additions.added.push((found[game].clone(), paths));
        }
        Ok(additions)
    }
}

/// A failure counts only if it happens twice: a test has to reject the program on the day too.
fn first_failure(
    searcher: &Searcher<'_>,
    games: &[&Game],
    progress: &(impl Fn(usize, usize) + Sync),
) -> Result<Option<usize>> {
    let mut start = 0;
    loop {
        let goes_on = |nth: usize| {
            progress(start + nth, games.len());
            check_interrupt().is_ok()
        };
        let Finding { passed, failed } =
            hunt(searcher, games.len() - start, |nth| games[start + nth].clone(), goes_on)?;
        check_interrupt()?;
        match failed {
            None => return Ok(None),
            Some((game, _)) if fails(searcher.program, &game)? => return Ok(Some(start + passed)),
            Some(_) => start += passed + 1,
        }
    }
}

fn fails(program: &Program<'_>, game: &Game) -> Result<bool> {
    check_interrupt()?;
    Ok(program.run(game)?.verdict != Verdict::Ac)
}
