//! The judging loop: build a submission, run it on the tests, and explain its first failure.

use anyhow::Result;

use super::judgement::{Submission, TestResult};
use crate::judge::{self, Entrant, Run, Verdict, Workshop};
use crate::search::explain::Effort;
use crate::sets::Test;

/// What is the same for every submission of one `baem judge`.
pub(crate) struct Panel<'a> {
    pub workshop: &'a Workshop,
    /// Ends with the `tied` games of `--ties`.
    pub tests: &'a [Test],
    pub tied: usize,
    pub run_all: bool,
    pub sanitize: bool,
    pub explains: bool,
    /// Tests of one submission to run at once.
    pub lanes: usize,
}

impl Panel<'_> {
    pub fn judge(&self, entrant: &Entrant) -> Submission {
        let mut submission = Submission::new(entrant);
        if let Err(error) = self.examine(entrant, &mut submission) {
            (submission.verdict, submission.error) = (None, Some(format!("{error:#}")));
        }
        submission
    }

    fn examine(&self, entrant: &Entrant, submission: &mut Submission) -> Result<()> {
        let Some(program) = submission.built(self.workshop.build(entrant)?) else { return Ok(()) };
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
        submission.tests = self.tests.iter().zip(&runs).map(result).collect();
        if let Some(index) = runs.iter().position(|run| run.verdict != Verdict::Ac) {
            let failure = (&self.tests[index], &runs[index]);
            let effort = self.explains.then(|| Effort::usual(self.lanes));
            submission.fail(self.workshop, &program, failure, &self.tests[..index], effort)?;
        }

        let (plain, tied) = self.tests.split_at(self.tests.len() - self.tied);
        if !tied.is_empty() {
            submission.notes.push(judge::tie_note(&program, tied)?);
        }
        if self.sanitize {
            // No further than the plain build got, or an endless loop would run on every test.
            let (language, reached) = (&submission.language, &plain[..runs.len().min(plain.len())]);
            let warning =
                judge::sanitizer_warning(self.workshop, entrant, language, reached, self.lanes)?;
            submission.notes.extend(warning.iter().map(|warning| format!("warning: {warning}")));
            submission.warnings.extend(warning);
        }
        Ok(())
    }
}
