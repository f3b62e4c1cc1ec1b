//! The judging loop: build a submission, run it on the tests, and explain its first failure.

use super::build::Builder;
use super::find::Submission;
use super::judgement::{Judgement, TestResult};
use super::note::Note;
use super::sanitizer;
use super::searcher::Searcher;
use crate::search::executor::Executor;
use crate::search::explain::{Counterexample, Effort};
use crate::search::run::{Run, Verdict};
use crate::search::ties;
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
}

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
        let result = |(test, run): (&Test, &Run)| TestResult {
            name: test.name.clone(),
            verdict: run.verdict,
            cpu_ms: run.cpu_ms,
            peak_kib: run.peak_kib,
        };
        judgement.tests = self.tests.iter().zip(&runs).map(result).collect();
        if let Some(index) = runs.iter().position(|run| run.verdict != Verdict::Ac) {
            let Test { name, game } = self.tests[index].clone();
            let failure = (name, Counterexample { game, run: runs[index].clone() });
            let effort = self.explains.then_some(Effort::USUAL);
            judgement.fail(
                &Searcher::new(self.builder, &program),
                failure,
                &self.tests[..index],
                effort,
            )?;
        }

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
