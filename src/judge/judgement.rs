//! One submission from its file to its full result, which every report is made from.

use anyhow::Result;
use serde::Serialize;

use crate::judge::{Build, Builder, Expectation, Program, Run, Submission, Verdict};
use crate::search::explain::{Effort, Explanation, explain};
use crate::search::mistakes::Outcome;
use crate::sets::Test;

#[derive(Serialize)]
pub(crate) struct Judgement {
    pub path: String,
    pub language: String,
    /// `None` if it could not be judged; `error` then says why.
    pub verdict: Option<Verdict>,
    pub expected_verdict: Expectation,
    pub error: Option<String>,
    /// Includes the warnings.
    pub notes: Vec<String>,
    pub warnings: Vec<String>,
    pub compiler_message: Option<String>,
    pub time_limit_ms: Option<u64>,
    pub memory_limit_kib: Option<u64>,
    pub tests: Vec<TestResult>,
    pub failure: Option<Failure>,
    #[serde(flatten)]
    pub explained: Explanation,
}

#[derive(Serialize)]
pub(crate) struct TestResult {
    pub name: String,
    pub verdict: Verdict,
    pub cpu_ms: u64,
    pub peak_kib: u64,
}

/// The first test that failed, as it was run.
#[derive(Serialize)]
pub(crate) struct Failure {
    pub test: String,
    /// The size of the game, in words.
    pub game: String,
    pub input: String,
    pub expected: String,
    pub got: String,
    pub trouble: Option<String>,
}

impl Judgement {
    pub fn new(submission: &Submission) -> Judgement {
        Judgement {
            path: submission.label.clone(),
            language: submission.language.clone(),
            verdict: None,
            expected_verdict: submission.expectation,
            error: None,
            notes: Vec::new(),
            warnings: Vec::new(),
            compiler_message: None,
            time_limit_ms: None,
            memory_limit_kib: None,
            tests: Vec::new(),
            failure: None,
            explained: Explanation::default(),
        }
    }

    /// Takes in a build, and returns its program unless it is a compile error.
    pub fn built<'w>(&mut self, build: Build<'w>) -> Option<Program<'w>> {
        (self.language, self.notes) = (build.language, build.notes);
        self.verdict = Some(if build.program.is_ok() { Verdict::Ac } else { Verdict::Ce });
        let program =
            build.program.map_err(|message| self.compiler_message = Some(message)).ok()?;
        self.time_limit_ms = Some(program.allowance.cpu_ms);
        self.memory_limit_kib = Some(program.allowance.memory_kib);
        Some(program)
    }

    /// Takes `run` as the failure that decides the verdict, and explains it if there is `effort`.
    pub fn fail(
        &mut self,
        builder: &Builder,
        program: &Program<'_>,
        (test, run): (&Test, &Run),
        passed: &[Test],
        effort: Option<Effort>,
    ) -> Result<()> {
        if passed.is_empty() {
            builder.prove(&self.language)?;
        }
        let (game, input) = (&test.game, &test.game.input);
        let (side, apples, turns) = (input.side(), input.apples().len(), input.turns().len());
        self.verdict = Some(run.verdict);
        self.failure = Some(Failure {
            test: test.name.clone(),
            game: format!("N = {side}, K = {apples}, L = {turns}"),
            input: test.input_text(),
            expected: game.answer.to_string(),
            got: run.printed(),
            trouble: run.trouble(),
        });
        if run.verdict == Verdict::Pe {
            self.notes.push("the answer is right, but spaces or blank lines come before it".into());
        }
        if let Some(effort) = effort {
            self.explained =
                explain(program, game, run, passed.iter().map(|test| &test.game), effort)?;
            self.notes.append(&mut self.explained.notes);
        }
        let is_buried = run.outcome() == Some(Outcome::Buried(game.answer.into()))
            || run.finished.stdout.lines().any(|line| line.trim() == game.answer.to_string());
        // Among a wrong program's debug lines, the right number is an accident.
        let is_wrong_too =
            self.explained.diagnosis.iter().any(|mistake| mistake.name() != "debug-output");
        if run.verdict == Verdict::Wa && is_buried && !is_wrong_too {
            let note =
                "the expected answer is there, but buried in other output: remove debug prints";
            self.notes.push(note.into());
        }
        Ok(())
    }

    /// Whether it was judged and got the verdict that it had to get.
    pub fn is_fine(&self) -> bool {
        self.verdict.is_some_and(|verdict| self.expected_verdict.is_met_by(verdict))
    }

    /// What to group it under: the diagnosis, or failing that the verdict.
    pub fn cause(&self) -> String {
        self.explained.cause().unwrap_or_else(|| match self.verdict {
            Some(Verdict::Ac) => "accepted".into(),
            Some(verdict @ (Verdict::Wa | Verdict::Re)) => format!("{verdict}, cause unknown"),
            Some(verdict) => verdict.to_string(),
            None => "not judged".into(),
        })
    }
}

/// Submissions by cause: the largest group first, and the accepted ones last.
pub(crate) fn by_cause(judgements: &[Judgement]) -> Vec<(String, Vec<&Judgement>)> {
    let mut groups = std::collections::BTreeMap::<String, Vec<&Judgement>>::new();
    for judgement in judgements {
        groups.entry(judgement.cause()).or_default().push(judgement);
    }
    let mut groups = Vec::from_iter(groups);
    groups.sort_by_key(|(_, members)| {
        (members[0].verdict == Some(Verdict::Ac), usize::MAX - members.len())
    });
    groups
}
