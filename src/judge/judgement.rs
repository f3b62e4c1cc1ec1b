//! All that is known about one submission. Every report is made from this.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::expectation::Expectation;
use super::listing::{Line, Listing};
use super::note::{Note, Refusal, Warning};
use super::observed::Observed;
use super::patch::Patch;
use super::toolchain::Allowance;
use crate::common::error::Error;
use crate::problem::game::Game;
use crate::search::explain::{Counterexample, Explanation};
use crate::search::group::{FULL_SCORE, Group};
use crate::search::groups::GroupBits;
use crate::search::run::{Run, Verdict};

#[derive(Serialize, Deserialize)]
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
    /// The `run_count` tests that were run, of the `test_count` in the set, and then any further game
    /// that failed.
    pub tests: Vec<TestResult>,
    pub test_count: usize,
    pub run_count: usize,
    /// How many games it has played after the tests, if it passed them all.
    pub further_games: usize,
    /// Games that it fails, but that do not count because they are not in the user's set.
    pub findings: Vec<Game>,
    pub failure: Option<Failure>,
    /// The result of each group. It is empty if the set has no groups or the file did not compile.
    pub groups: Vec<GroupResult>,
    pub explained: Explanation,
    /// The game that the program was seen to play on the smallest case.
    pub observed: Option<Observed>,
    /// The lines that may hold the fault, the likeliest first.
    pub lines: Vec<Line>,
    /// The submission's source text. It is set only after a failure, when lines are looked for.
    #[serde(skip)]
    pub listing: Option<Arc<Listing>>,
    /// Whether baem has looked for the faulty lines.
    pub has_sought_lines: bool,
    /// The source text with a verified repair applied, if one was found.
    pub patched: Option<String>,
    /// The repair as a diff, if it was asked for.
    #[serde(skip)]
    pub patch: Option<Patch>,
}

#[derive(Serialize, Deserialize)]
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

/// A failed test: its name, its game and the run that failed.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Failure {
    pub test: String,
    pub case: Counterexample,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct GroupResult {
    pub group: Group,
    /// The group's first failed test. Its game may have been replaced by a smaller failing game
    /// within the group's limits.
    pub failure: Option<Failure>,
}

impl GroupResult {
    pub fn verdict(&self) -> Verdict {
        self.failure.as_ref().map_or(Verdict::Ac, |failure| failure.case.run.verdict)
    }

    pub fn score(&self) -> u32 {
        if self.failure.is_none() { self.group.points.into() } else { 0 }
    }
}

/// The cause by which a summary groups the submissions.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Cause {
    /// No diagnosis was tried or is shown, so the verdict's code serves as the cause.
    Verdict(&'static str),
    /// A diagnosis was tried, and no known mistake matches.
    Unknown(&'static str),
    Mistakes(Vec<&'static str>),
    NotJudged,
}

impl Judgement {
    pub fn new(path: &str, language: &str, expectation: Expectation) -> Judgement {
        Judgement {
            path: path.into(),
            language: language.into(),
            verdict: None,
            expectation,
            error: None,
            notes: Vec::new(),
            warnings: Vec::new(),
            refusal: None,
            allowance: None,
            tests: Vec::new(),
            test_count: 0,
            run_count: 0,
            further_games: 0,
            findings: Vec::new(),
            failure: None,
            groups: Vec::new(),
            explained: Explanation::default(),
            observed: None,
            lines: Vec::new(),
            listing: None,
            has_sought_lines: false,
            patched: None,
            patch: None,
        }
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
        let result = self.verdict.zip(self.score());
        result.is_some_and(|(verdict, score)| match self.expectation {
            // A set without groups gives no partial credit, so any rejection meets the expectation.
            Expectation::Partial(_) if self.groups.is_empty() => {
                Expectation::Rejected.is_met_by(verdict, score)
            }
            expectation => expectation.is_met_by(verdict, score),
        })
    }

    /// The groups in which it has failed no test. A set without groups counts as one group.
    pub fn passed_groups(&self) -> GroupBits {
        if self.groups.is_empty() {
            let passes = |test: &TestResult| test.verdict == Verdict::Ac;
            return (!self.tests.is_empty() && self.tests.iter().all(passes)).into();
        }
        let passed = self.groups.iter().map(|group| GroupBits::from(group.failure.is_none()));
        passed.enumerate().map(|(index, bit)| bit << index).sum()
    }

    /// The smallest game that it is known to fail.
    pub fn smallest_case(&self) -> Option<&Counterexample> {
        self.explained.counterexample.as_ref().or(self.failure.as_ref().map(|first| &first.case))
    }

    pub fn cause(&self) -> Cause {
        match (self.explained.mistakes(), self.verdict) {
            (_, None) => Cause::NotJudged,
            ([], Some(verdict @ (Verdict::Wa | Verdict::Re)))
                if self.explained.diagnosis.is_some() =>
            {
                Cause::Unknown(verdict.code())
            }
            ([], Some(verdict)) => Cause::Verdict(verdict.code()),
            (mistakes, _) => Cause::Mistakes(mistakes.iter().map(|each| each.name()).collect()),
        }
    }
}

/// Groups judgements by cause. The most common cause comes first, and the accepted ones last.
pub(crate) fn by_cause<'j>(
    judgements: impl IntoIterator<Item = &'j Judgement>,
) -> Vec<(Cause, Vec<&'j Judgement>)> {
    let mut causes = BTreeMap::<Cause, Vec<&Judgement>>::new();
    for judgement in judgements {
        causes.entry(judgement.cause()).or_default().push(judgement);
    }
    let mut causes = Vec::from_iter(causes);
    causes.sort_by_key(|(cause, alike)| {
        let name = match cause {
            Cause::Verdict(code) | Cause::Unknown(code) => code,
            Cause::Mistakes(names) => names[0],
            Cause::NotJudged => "not-judged",
        };
        (alike[0].verdict == Some(Verdict::Ac), usize::MAX - alike.len(), name)
    });
    causes
}
