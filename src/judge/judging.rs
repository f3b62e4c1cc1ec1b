//! The judging loop: build a submission, run it on the tests, and explain its first failure.

use anyhow::Result;

use super::judgement::{Judgement, TestResult};
use crate::judge::{self, Builder, Run, Submission, Verdict};
use crate::search::explain::Effort;
use crate::sets::Test;

/// What is the same for every submission of one `baem judge`.
pub(crate) struct Judge<'a> {
    pub builder: &'a Builder,
    /// Ends with the `tied` games of `--ties`.
    pub tests: &'a [Test],
    pub tied: usize,
    pub run_all: bool,
    pub sanitize: bool,
    pub explains: bool,
    /// Tests of one submission to run at once.
    pub lanes: usize,
}

impl Judge<'_> {
    pub fn judge(&self, submission: &Submission) -> Judgement {
        let mut judgement = Judgement::new(submission);
        if let Err(error) = self.examine(submission, &mut judgement) {
            (judgement.verdict, judgement.error) = (None, Some(format!("{error:#}")));
        }
        judgement
    }

    fn examine(&self, submission: &Submission, judgement: &mut Judgement) -> Result<()> {
        let Some(program) = judgement.built(self.builder.build(submission)?) else { return Ok(()) };
        let run = |index: usize| {
            let mut run = program.run(&self.tests[index].game)?;
            if run.verdict == Verdict::Ac {
                (run.finished.stdout, run.finished.stderr) = Default::default();
            }
            Ok(run)
        };
        let stops = |run: &Run| !self.run_all && run.verdict != Verdict::Ac;
        let runs = judge::in_order_until(self.tests.len(), self.lanes, run, stops)?;
        let result = |(test, run): (&Test, &Run)| TestResult {
            name: test.name.clone(),
            verdict: run.verdict,
            cpu_ms: run.finished.cpu_ms,
            peak_kib: run.finished.peak_kib,
        };
        judgement.tests = self.tests.iter().zip(&runs).map(result).collect();
        if let Some(index) = runs.iter().position(|run| run.verdict != Verdict::Ac) {
            let failure = (&self.tests[index], &runs[index]);
            let effort = self.explains.then(|| Effort::usual(self.lanes));
            judgement.fail(self.builder, &program, failure, &self.tests[..index], effort)?;
        }

        let (plain, tied) = self.tests.split_at(self.tests.len() - self.tied);
        if !tied.is_empty() {
            judgement.notes.push(judge::tie_note(&program, tied)?);
        }
        if self.sanitize {
            // No further than the plain build got, or an endless loop would run on every test.
            let (language, reached) = (&judgement.language, &plain[..runs.len().min(plain.len())]);
            let warning =
                judge::sanitizer_warning(self.builder, submission, language, reached, self.lanes)?;
            judgement.notes.extend(warning.iter().map(|warning| format!("warning: {warning}")));
            judgement.warnings.extend(warning);
        }
        Ok(())
    }
}
