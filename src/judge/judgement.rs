//! All that is known about one submission. Every report is made from this.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::build::Build;
use super::expectation::Expectation;
use super::find::{MAX_POST_BYTES, Submission};
use super::lines::{self, Line, Listing};
use super::note::{Note, Refusal, Warning};
use super::patch::Patch;
use super::program::{Allowance, Program};
use super::searcher::Searcher;
use crate::search::explain::{Counterexample, Effort, Explanation, Remark, explain};
use crate::search::mistakes::Outcome;
use crate::search::run::{Run, Verdict};
use crate::search::subtask::{FULL_SCORE, Subtask};
use crate::sets::Test;
use crate::system::error::{Error, Result};
use crate::system::files::read_regular;

pub(crate) struct Judgement {
    pub path: String,
    pub language: String,
    /// `None` if it could not be judged; `error` then says why.
    pub verdict: Option<Verdict>,
    pub expectation: Expectation,
    pub error: Option<Error>,
    pub notes: Vec<Note>,
    pub warnings: Vec<Warning>,
    pub refusal: Option<Refusal>,
    pub allowance: Option<Allowance>,
    pub tests: Vec<TestResult>,
    pub failure: Option<Failure>,
    /// Empty if the set has none, or if it did not compile.
    pub groups: Vec<GroupResult>,
    pub explained: Explanation,
    /// The likeliest first.
    pub lines: Vec<Line>,
    /// Its text, once it has failed.
    pub listing: Option<Arc<Listing>>,
    /// That text with a verified repair.
    pub(super) patched: Option<String>,
    /// The repair as a diff, if it was asked for.
    pub patch: Option<Patch>,
}

pub(crate) struct TestResult {
    pub name: String,
    pub verdict: Verdict,
    pub cpu_ms: u64,
    pub peak_kib: u64,
}

impl TestResult {
    pub(super) fn of(name: &str, run: &Run) -> TestResult {
        let (verdict, cpu_ms, peak_kib) = (run.verdict, run.cpu_ms, run.peak_kib);
        TestResult { name: name.into(), verdict, cpu_ms, peak_kib }
    }
}

/// The first test that failed, as it was run.
pub(crate) struct Failure {
    pub test: String,
    pub case: Counterexample,
}

pub(crate) struct GroupResult {
    pub subtask: Subtask,
    /// Its first failed test, with the smallest failing game that keeps its limits.
    pub failure: Option<Failure>,
}

impl GroupResult {
    pub fn verdict(&self) -> Verdict {
        self.failure.as_ref().map_or(Verdict::Ac, |failure| failure.case.run.verdict)
    }

    pub fn score(&self) -> u32 {
        if self.failure.is_none() { self.subtask.points.into() } else { 0 }
    }
}

/// What a judgement is grouped under.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Cause {
    /// No diagnosis, so only the verdict's code.
    Verdict(&'static str),
    Mistakes(Vec<&'static str>),
    NotJudged,
}

impl Judgement {
    pub fn new(submission: &Submission) -> Judgement {
        Judgement {
            path: submission.label.clone(),
            language: submission.language.clone(),
            verdict: None,
            expectation: submission.declared.unwrap_or(Expectation::ACCEPTED),
            error: None,
            notes: Vec::new(),
            warnings: Vec::new(),
            refusal: None,
            allowance: None,
            tests: Vec::new(),
            failure: None,
            groups: Vec::new(),
            explained: Explanation::default(),
            lines: Vec::new(),
            listing: None,
            patched: None,
            patch: None,
        }
    }

    /// Takes in a build, and returns its program unless it is a compile error.
    pub fn built<'b>(&mut self, build: Build<'b>) -> Option<Program<'b>> {
        (self.language, self.notes) = (build.language, build.notes);
        self.verdict = Some(if build.program.is_ok() { Verdict::Ac } else { Verdict::Ce });
        let program = build.program.map_err(|refusal| self.refusal = Some(refusal)).ok()?;
        self.allowance = Some(program.allowance);
        Some(program)
    }

    /// Takes `case` as the failure that decides the verdict, and explains it if there is `effort`.
    pub fn fail(
        &mut self,
        searcher: &Searcher<'_>,
        (test, case): (String, Counterexample),
        passed: &[Test],
        effort: Option<Effort>,
    ) -> Result<()> {
        if passed.is_empty() {
            searcher.builder.prove(&self.language)?;
        }
        let case = &self.failure.insert(Failure { test, case }).case;
        let (run, answer) = (&case.run, case.game.answer);
        self.verdict = Some(run.verdict);
        if run.verdict == Verdict::Pe {
            self.notes.push(Note::Padded);
        }
        if let Some(effort) = effort {
            let passed = passed.iter().map(|test| &test.game);
            self.explained = match run.verdict {
                // Its times are the evidence, and a warm run has other times.
                Verdict::Tle => explain(searcher.program, case, passed, effort)?,
                _ => {
                    searcher.settled(|searcher| explain(searcher, case, passed.clone(), effort))?
                }
            };
            // Such a program disagrees with itself too.
            if searcher.has_disagreed()
                && !self.explained.remarks.contains(&Remark::NotDeterministic)
            {
                self.notes.push(Note::WarmDisagreed);
            }
            self.notes.extend(self.explained.remarks.drain(..).map(Note::Remark));
        }
        let is_buried = run.outcome() == Some(Outcome::Buried(answer.into()))
            || run.stdout.lines().any(|line| line.trim() == answer.to_string());
        // Among a wrong program's debug lines, the right number is an accident.
        let is_wrong_too =
            self.explained.mistakes().iter().any(|mistake| mistake.name() != "debug-output");
        if run.verdict == Verdict::Wa && is_buried && !is_wrong_too {
            self.notes.push(Note::Buried);
        }
        if effort.is_some() {
            self.find_lines(searcher);
        }
        Ok(())
    }

    pub fn find_lines(&mut self, searcher: &Searcher<'_>) {
        let has_cause = !self.explained.mistakes().is_empty();
        let mut notes = std::mem::take(&mut self.notes);
        let lines =
            |case| lines::of(searcher.builder, searcher.program, case, has_cause, &mut notes);
        self.lines = self.smallest_case().map(lines).unwrap_or_default();
        (self.notes, self.listing) = (notes, searcher.program.listing.clone());
    }

    /// Makes its verified repair, if it has one, a part of every report.
    pub(super) fn show_patch(&mut self, submission: &Submission) -> Result<()> {
        if let (Some(listing), Some(patched), Some(file)) =
            (&self.listing, &self.patched, &submission.file)
        {
            let saved = read_regular(file, MAX_POST_BYTES)?;
            self.patch = Some(Patch::of(&self.path, &saved, &listing.text, patched));
        }
        Ok(())
    }

    /// `None` if it could not be judged.
    pub fn score(&self) -> Option<u32> {
        self.verdict.map(|verdict| match self.groups.is_empty() && verdict == Verdict::Ac {
            true => FULL_SCORE,
            false => self.groups.iter().map(GroupResult::score).sum(),
        })
    }

    /// Whether it was judged and got the verdict that it had to get.
    pub fn is_fine(&self) -> bool {
        self.verdict.is_some_and(|verdict| self.expectation.is_met_by(verdict))
    }

    /// The smallest game that it is known to fail.
    pub fn smallest_case(&self) -> Option<&Counterexample> {
        self.explained.counterexample.as_ref().or(self.failure.as_ref().map(|first| &first.case))
    }

    pub fn cause(&self) -> Cause {
        match (self.explained.mistakes(), self.verdict) {
            (_, None) => Cause::NotJudged,
            ([], Some(verdict)) => Cause::Verdict(verdict.code()),
            (mistakes, _) => Cause::Mistakes(mistakes.iter().map(|each| each.name()).collect()),
        }
    }
}

/// Judgements by cause: the largest group first, and the accepted ones last.
pub(crate) fn by_cause<'j>(
    judgements: impl IntoIterator<Item = &'j Judgement>,
) -> Vec<(Cause, Vec<&'j Judgement>)> {
    let mut groups = BTreeMap::<Cause, Vec<&Judgement>>::new();
    for judgement in judgements {
        groups.entry(judgement.cause()).or_default().push(judgement);
    }
    let mut groups = Vec::from_iter(groups);
    groups.sort_by_key(|(cause, members)| {
        let name = match cause {
            Cause::Verdict(code) => code,
            Cause::Mistakes(names) => names[0],
            Cause::NotJudged => "not-judged",
        };
        (members[0].verdict == Some(Verdict::Ac), usize::MAX - members.len(), name)
    });
    groups
}
