//! Finds new tests for `gen --against`, so that a setter's wrong programs fail the groups that they
//! should not pass.

use super::batch::Batch;
use super::find::Submission;
use super::machine::Machine;
use crate::common::error::Result;
use crate::judge::{Deep, Expectation, Judge, Judgement, Program, Searcher};
use crate::problem::game::Game;
use crate::problem::test::Test;
use crate::search::cover::fewest;
use crate::search::executor::Executor;
use crate::search::group::FULL_SCORE;
use crate::search::groups::{GroupBits, Groups};
use crate::search::run::Verdict;
use crate::system::interrupt::check_interrupt;

/// The tests that were found, and how the programs do with and without them.
pub(crate) struct Additions {
    /// Each program's judgement on the set without the new tests.
    pub judgements: Vec<Judgement>,
    /// The new games, each with the paths of the programs that lose a group by it.
    pub added: Vec<(Game, Vec<String>)>,
    pub survivors: Vec<Survivor>,
}

/// A program that passed at least one group before the new games were added, and how it does with
/// them.
pub(crate) struct Survivor {
    /// The index of its judgement in `Additions::judgements`.
    pub index: usize,
    pub is_rejected: bool,
    pub score: u32,
    /// How many games it passed during the search. This is 0 if no search was made for it.
    pub games: usize,
}

impl Additions {
    /// Whether each program that is declared wrong is rejected by the extended set, and gets its
    /// declared score if it has one. A program without a declaration may simply be right, so it
    /// does not count.
    pub fn are_as_declared(&self) -> bool {
        self.judgements.iter().enumerate().all(|(index, judgement)| {
            match (judgement.expectation, self.survivors.iter().find(|it| it.index == index)) {
                (Expectation::ACCEPTED, _) => true,
                (Expectation::Partial(_), None) => judgement.is_fine(),
                (_, None) => true,
                (Expectation::Partial(_), Some(now)) if !judgement.groups.is_empty() => {
                    let verdict = if now.is_rejected { Verdict::Wa } else { Verdict::Ac };
                    judgement.expectation.is_met_by(verdict, now.score)
                }
                (_, Some(now)) => now.is_rejected,
            }
        })
    }
}

pub(crate) fn strengthen(
    machine: &Machine,
    (tests, groups): (&[Test], &Groups),
    submissions: &[Submission],
    deep: &Deep<'_>,
) -> Result<Additions> {
    let builder = &machine.builder;
    let batch = Batch { machine, judge: Judge::plain(builder, tests, groups), listener: &() };
    let judgements = batch.judge_all(submissions, |_| check_interrupt())?;
    // Indexes of the games that some program has failed.
    let (mut found, mut programs) = (Vec::<usize>::new(), Vec::new());
    for (index, (submission, judgement)) in submissions.iter().zip(&judgements).enumerate() {
        let open = judgement.passed_groups();
        if open == 0
            || judgement.error.is_some()
            || submission.declared == Some(Expectation::ACCEPTED)
        {
            continue;
        }
        let Some(program) = machine.build(submission, &mut submission.judgement())? else {
            continue;
        };
        let has_its_score = judgement.expectation.score().is_some() && judgement.is_fine();
        // A program that already has its declared score is not searched. For the others, the games
        // in `found` are played first, because a game that one program fails often fails another
        // too.
        let searched = if has_its_score { 0 } else { open };
        let own = deep.search(&Searcher::new(builder, &program), searched, &found)?;
        let failed = Vec::from_iter(own.failures.iter().map(|(game, _)| *game));
        found.extend(Vec::from_iter(failed.iter().filter(|game| !found.contains(game))));
        programs.push((index, program, failed, own.passed));
    }

    // For each game, the groups that each program loses by it.
    let mut losses = vec![Vec::<GroupBits>::new(); found.len()];
    for (index, program, failed, _) in &programs {
        let loss = |nth: usize| {
            let (game, groups) = &deep.games()[found[nth]];
            let at_stake = groups & judgements[*index].passed_groups();
            let is_lost = at_stake != 0
                && (failed.contains(&found[nth]) || fails(program, game)? && fails(program, game)?);
            Ok(if is_lost { at_stake } else { 0 })
        };
        let lost = program.in_order(found.len(), loss, |_| false)?;
        losses.iter_mut().zip(lost).for_each(|(of_game, lost)| of_game.push(lost));
    }
    let width = GroupBits::BITS as usize;
    let goals = |of_game: &Vec<GroupBits>| {
        let all = 0..of_game.len() * width;
        Vec::from_iter(all.filter(|goal| of_game[goal / width] >> (goal % width) & 1 == 1))
    };
    let game = |nth: usize| &deep.games()[found[nth]].0;
    let chosen = fewest(&Vec::from_iter(losses.iter().map(goals)), |nth| game(nth).input.size());

    let added = |&nth: &usize| {
        let losers = programs.iter().zip(&losses[nth]).filter(|(_, lost)| **lost != 0);
        (
            game(nth).clone(),
            losers.map(|((index, ..), _)| judgements[*index].path.clone()).collect(),
        )
    };
    let survivor =
        |(nth, &(index, _, _, games)): (usize, &(usize, Program<'_>, Vec<usize>, usize))| {
            let lost = chosen.iter().fold(0, |lost, &game| lost | losses[game][nth]);
            let kept = judgements[index].passed_groups() & !lost;
            let is_rejected = lost != 0 || judgements[index].verdict != Some(Verdict::Ac);
            let points = groups
                .all
                .iter()
                .enumerate()
                .map(|(bit, it)| (kept >> bit & 1) * u32::from(it.points));
            let score = if groups.all.is_empty() { kept * FULL_SCORE } else { points.sum() };
            Survivor { index, is_rejected, score, games }
        };
    let added = chosen.iter().map(added).collect();
    let survivors = programs.iter().enumerate().map(survivor).collect();
    Ok(Additions { judgements, added, survivors })
}

fn fails(program: &Program<'_>, game: &Game) -> Result<bool> {
    check_interrupt()?;
    Ok(program.run(game)?.verdict != Verdict::Ac)
}
