//! The judging loop: build a submission, run it on the tests, and explain its first failure.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use super::build::Builder;
use super::find::Submission;
use super::judgement::{Failure, GroupResult, Judgement, TestResult};
use super::locate::locate;
use super::note::Note;
use super::program::Program;
use super::sanitizer;
use super::searcher::Searcher;
use crate::problem::game::Game;
use crate::search::executor::Executor;
use crate::search::explain::{Counterexample, Effort, explain};
use crate::search::recipe::DEFAULT_SEED;
use crate::search::run::{Run, Verdict};
use crate::search::stress::{Finding, hunt};
use crate::search::{sweep, ties};
use crate::sets::{Grouping, Portion, Test};
use crate::system::error::Result;
use crate::system::queue;

/// What is the same for every submission of one `baem judge`.
pub(crate) struct Judge<'a> {
    pub builder: &'a Builder,
    /// Ends with the `tied` games of `--ties`.
    pub tests: &'a [Test],
    pub tied: usize,
    pub grouping: &'a Grouping,
    pub run_all: bool,
    pub sanitize: bool,
    pub explains: bool,
    pub shows_patch: bool,
    pub deep: Option<Deep<'a>>,
}

/// A search for a counterexample to each program that passes the tests.
pub(crate) struct Deep<'a> {
    pub most_games: usize,
    /// Hears how many games a program has passed.
    pub progress: &'a (dyn Fn(usize) + Sync),
}

/// The same for every run, as a verdict has to be.
static SWEEP: LazyLock<Vec<Game>> = LazyLock::new(|| sweep::games(DEFAULT_SEED));

impl Judge<'_> {
    /// Judges in parallel. `on_each` sees each judgement as soon as those before it are there.
    pub fn judge_all(
        &self,
        submissions: &[Submission],
        on_each: impl Fn(&Judgement) -> Result<()> + Sync,
    ) -> Result<Vec<Judgement>> {
        let threads = rayon::current_num_threads();
        let judge = |index: usize| {
            let mut judgement = Judgement::new(&submissions[index]);
            let lanes = threads.div_ceil(submissions.len());
            if let Err(error) = self.examine(&submissions[index], lanes, &mut judgement) {
                (judgement.verdict, judgement.error) = (None, Some(error));
            }
            Ok(judgement)
        };
        queue::in_order(submissions.len(), threads, judge, |_| false, on_each)
    }

    fn examine(
        &self,
        submission: &Submission,
        lanes: usize,
        judgement: &mut Judgement,
    ) -> Result<()> {
        let Some(mut program) = judgement.built(self.builder.build(submission)?) else {
            return Ok(());
        };
        program.lanes = lanes;
        let portions = self.grouping.portions(self.tests);
        let runs = self.run_tests(&program, &portions)?;
        let result = |(&index, run): (&usize, &Run)| TestResult::of(&self.tests[index].name, run);
        judgement.tests = runs.iter().map(result).collect();
        let failure_of = |index: &usize| {
            let run = runs.get(index).filter(|run| run.verdict != Verdict::Ac)?.clone();
            let Test { name, game } = self.tests[*index].clone();
            Some(Failure { test: name, case: Counterexample { game, run } })
        };
        let group = |Portion { subtask, members }| GroupResult {
            subtask,
            failure: members.iter().find_map(failure_of),
        };
        judgement.groups = portions.into_iter().map(group).collect();

        let searcher = Searcher::new(self.builder, &program);
        let passed = runs.iter().filter(|(_, run)| run.verdict == Verdict::Ac);
        let passed = Vec::from_iter(passed.map(|(&index, _)| self.tests[index].clone()));
        let failure = match (runs.keys().find_map(failure_of), &self.deep) {
            (None, Some(deep)) => deep.search(&searcher, self.grouping, judgement)?,
            (failure, _) => failure,
        };
        if let Some(Failure { test, case }) = failure {
            let is_home =
                |group: &GroupResult| group.failure.as_ref().is_some_and(|it| it.test == test);
            let home = judgement.groups.iter().position(is_home);
            let within = home.map(|home| judgement.groups[home].subtask.limits.demand());
            let effort = self.explains.then_some(Effort { within, ..Effort::USUAL });
            judgement.fail(&searcher, (test, case), &passed, effort)?;
            locate(judgement, &searcher, self.tests)?;
            if self.explains {
                shrink_in_groups(judgement, &searcher, home)?;
            }
            if self.shows_patch {
                judgement.show_patch(submission)?;
            }
        }
        drop(searcher);

        let (plain, tied) = self.tests.split_at(self.tests.len() - self.tied);
        if !tied.is_empty() {
            let treatment = ties::treatment(&program, tied.iter().map(|test| &test.game))?;
            judgement.notes.push(Note::Ties { treatment });
        }
        if self.sanitize {
            // No further than the plain build got, or an endless loop would run on every test.
            let reached =
                Vec::from_iter(runs.keys().filter_map(|&index| plain.get(index).cloned()));
            let (language, reached) = (&judgement.language, &reached);
            let warning = sanitizer::warning(self.builder, submission, language, reached, lanes)?;
            judgement.warnings.extend(warning);
        }
        Ok(())
    }

    /// By the index of the test. Each group is run up to its own first failure.
    fn run_tests(
        &self,
        program: &Program<'_>,
        portions: &[Portion],
    ) -> Result<BTreeMap<usize, Run>> {
        let (all, mut runs) = (Vec::from_iter(0..self.tests.len()), BTreeMap::<usize, Run>::new());
        let batches = portions.iter().map(|portion| &portion.members);
        for batch in batches.chain(portions.is_empty().then_some(&all)) {
            let run = |nth: usize| {
                let earlier = runs.get(&batch[nth]).cloned();
                let mut run =
                    earlier.map_or_else(|| program.run(&self.tests[batch[nth]].game), Ok)?;
                if run.verdict == Verdict::Ac {
                    (run.stdout, run.stderr) = Default::default();
                }
                Ok(run)
            };
            let stops = |run: &Run| !self.run_all && run.verdict != Verdict::Ac;
            let made = program.in_order(batch.len(), run, stops)?;
            runs.extend(batch.iter().copied().zip(made));
        }
        Ok(runs)
    }
}

/// Gives each failed group a small game within its limits. The judgement's own counterexample
/// serves where it fits, and has to fit the group at `home`, whose failure decides the verdict.
fn shrink_in_groups(
    judgement: &mut Judgement,
    searcher: &Searcher<'_>,
    home: Option<usize>,
) -> Result<()> {
    let Judgement { groups, explained, .. } = judgement;
    for (index, GroupResult { subtask, failure }) in groups.iter_mut().enumerate() {
        let (Some(Failure { case, .. }), limits) = (failure, subtask.limits.demand()) else {
            continue;
        };
        let fits = |small: &&Counterexample| {
            small.run.verdict == case.run.verdict && limits.admits(&small.game.input)
        };
        let mut small = explained.counterexample.as_ref().filter(fits).cloned();
        if small.is_none() && matches!(case.run.verdict, Verdict::Wa | Verdict::Re) {
            let effort = Effort { within: Some(limits), ..Effort::USUAL };
            small = searcher
                .settled(|searcher| explain(searcher, case, [].iter(), effort))?
                .counterexample;
        }
        if Some(index) == home {
            explained.counterexample = small.clone();
        }
        small.into_iter().for_each(|small| *case = small);
    }
    Ok(())
}

impl Deep<'_> {
    /// A finding joins the judgement's tests, and fails each group whose limits it keeps.
    fn search(
        &self,
        searcher: &Searcher<'_>,
        grouping: &Grouping,
        judgement: &mut Judgement,
    ) -> Result<Option<Failure>> {
        let goes_on = |games: usize| {
            (self.progress)(games);
            true
        };
        let games = Vec::from_iter(
            SWEEP.iter().filter(|it| grouping.admits(&it.input)).take(self.most_games),
        );
        let Finding { passed, failed } = searcher
            .settled(|searcher| hunt(searcher, games.len(), |nth| games[nth].clone(), goes_on))?;
        let Some((game, run)) = failed else {
            judgement.notes.push(Note::DeepPassed { games: passed });
            judgement.notes.extend(searcher.has_disagreed().then_some(Note::WarmDisagreed));
            return Ok(None);
        };
        let name = format!("deep-{}", passed + 1);
        judgement.tests.push(TestResult::of(&name, &run));
        let failure = || Failure {
            test: name.clone(),
            case: Counterexample { game: game.clone(), run: run.clone() },
        };
        for group in &mut judgement.groups {
            group.failure = group.subtask.limits.demand().admits(&game.input).then(failure);
        }
        Ok(Some(failure()))
    }
}
