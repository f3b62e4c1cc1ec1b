//! The judging loop: build a submission, run it on the tests, and explain its first failure.

use std::sync::LazyLock;

use super::build::Builder;
use super::find::Submission;
use super::judgement::{Judgement, TestResult};
use super::locate::locate;
use super::note::Note;
use super::sanitizer;
use super::searcher::Searcher;
use crate::problem::game::Game;
use crate::search::executor::Executor;
use crate::search::explain::{Counterexample, Effort};
use crate::search::recipe::DEFAULT_SEED;
use crate::search::run::{Run, Verdict};
use crate::search::stress::{Finding, hunt};
use crate::search::{sweep, ties};
use crate::sets::Test;
use crate::system::error::Result;
use crate::system::queue;

/// What is the same for every submission of one `baem judge`.
pub(crate) struct Judge<'a> {
    pub builder: &'a Builder,
    /// Ends with the `tied` games of `--ties`.
    pub tests: &'a [Test],
    pub tied: usize,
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
        let run = |index: usize| {
            let mut run = program.run(&self.tests[index].game)?;
            if run.verdict == Verdict::Ac {
                (run.stdout, run.stderr) = Default::default();
            }
            Ok(run)
        };
        let stops = |run: &Run| !self.run_all && run.verdict != Verdict::Ac;
        let runs = program.in_order(self.tests.len(), run, stops)?;
        let result = |(test, run): (&Test, &Run)| TestResult::of(&test.name, run);
        judgement.tests = self.tests.iter().zip(&runs).map(result).collect();
        let searcher = Searcher::new(self.builder, &program);
        let passed = runs.iter().take_while(|run| run.verdict == Verdict::Ac).count();
        let failure = match (runs.get(passed), &self.deep) {
            (Some(run), _) => {
                let Test { name, game } = self.tests[passed].clone();
                Some((name, Counterexample { game, run: run.clone() }))
            }
            (None, Some(deep)) => deep.search(&searcher, judgement)?,
            (None, None) => None,
        };
        if let Some(failure) = failure {
            let effort = self.explains.then_some(Effort::USUAL);
            judgement.fail(&searcher, failure, &self.tests[..passed], effort)?;
            locate(judgement, &searcher, self.tests)?;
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
            let (language, reached) = (&judgement.language, &plain[..runs.len().min(plain.len())]);
            let warning = sanitizer::warning(self.builder, submission, language, reached, lanes)?;
            judgement.warnings.extend(warning);
        }
        Ok(())
    }
}

impl Deep<'_> {
    /// A finding joins the judgement's tests.
    fn search(
        &self,
        searcher: &Searcher<'_>,
        judgement: &mut Judgement,
    ) -> Result<Option<(String, Counterexample)>> {
        let goes_on = |games: usize| {
            (self.progress)(games);
            true
        };
        let count = self.most_games.min(SWEEP.len());
        let Finding { passed, failed } = searcher
            .settled(|searcher| hunt(searcher, count, |nth| SWEEP[nth].clone(), goes_on))?;
        let Some((game, run)) = failed else {
            judgement.notes.push(Note::DeepPassed { games: passed });
            judgement.notes.extend(searcher.has_disagreed().then_some(Note::WarmDisagreed));
            return Ok(None);
        };
        let name = format!("deep-{}", passed + 1);
        judgement.tests.push(TestResult::of(&name, &run));
        Ok(Some((name, Counterexample { game, run })))
    }
}
