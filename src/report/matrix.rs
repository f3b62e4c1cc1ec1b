//! A setter's solutions against the tests: which test catches which, and what time limit suits them.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::locale::say;
use super::style::{BAD, STRONG, paint};
use crate::common::error::Result;
use crate::common::text::inert;
use crate::judge::{Expectation, Judgement};
use crate::problem::test::Test;
use crate::search::run::Verdict;
use crate::submissions::{Sheet, as_text};

/// The terminal shows this many tests in a row.
const WIDTH: usize = 60;
/// A limit is at least this many times what a right solution takes, as is usual in contests.
const MARGIN: u64 = 3;

pub(crate) struct Matrix<'a> {
    tests: &'a [Test],
    /// Each solution, with its verdict on each test that it ran on.
    rows: Vec<(&'a Judgement, Vec<Option<Verdict>>)>,
}

pub(crate) fn slowest_ms(judgement: &Judgement) -> u64 {
    judgement.tests.iter().map(|test| test.cpu_ms).max().unwrap_or(0)
}

/// How a solution differs from what its folder declares.
pub(crate) fn surprise(judgement: &Judgement) -> String {
    let points = judgement.expectation.score().map(|score| say!("figure-points", score));
    let (path, declared) =
        (inert(&judgement.path), points.unwrap_or(judgement.expectation.code().into()));
    let (verdict, test) = (
        judgement.verdict.map_or("--", Verdict::code),
        judgement.failure.as_ref().map(|it| inert(&it.test)),
    );
    say!("matrix-surprise", path, declared, verdict, test, score = judgement.score().unwrap_or(0))
}

fn mark(verdict: Option<Verdict>) -> &'static str {
    match verdict {
        None => " ",
        Some(Verdict::Ac) => ".",
        Some(other) => &other.code()[..1],
    }
}

impl<'a> Matrix<'a> {
    pub fn of(tests: &'a [Test], judgements: &'a [Judgement]) -> Matrix<'a> {
        let row = |judgement: &'a Judgement| {
            let own = BTreeMap::from_iter(judgement.tests.iter().map(|it| (&it.name, it.verdict)));
            (judgement, tests.iter().map(|test| own.get(&test.name).copied()).collect())
        };
        Matrix { tests, rows: judgements.iter().map(row).collect() }
    }

    /// The index of the one test that catches this solution, if no other does.
    fn only_catch(verdicts: &[Option<Verdict>]) -> Option<usize> {
        let mut caught =
            (0..verdicts.len()).filter(|&it| verdicts[it].is_some_and(|it| it != Verdict::Ac));
        caught.next().filter(|_| caught.next().is_none())
    }

    fn surprises(&self) -> Vec<String> {
        self.rows.iter().filter(|(it, _)| !it.is_fine()).map(|(it, _)| surprise(it)).collect()
    }

    /// The tests that alone catch a solution, and then the time limit.
    fn findings(&self) -> Vec<String> {
        let alone = |(judgement, verdicts): &(&Judgement, Vec<_>)| {
            let test = inert(&self.tests[Matrix::only_catch(verdicts)?].name);
            Some(say!("matrix-alone", test, path = inert(&judgement.path)))
        };
        self.rows.iter().filter_map(alone).chain(self.time_limit()).collect()
    }

    fn time_limit(&self) -> Vec<String> {
        let declared = |verdict| {
            self.rows
                .iter()
                .map(|it| it.0)
                .filter(move |it| it.expectation == Expectation::Exactly(verdict))
        };
        let mut slowest = BTreeMap::<&str, u64>::new();
        for judgement in declared(Verdict::Ac).filter(|it| it.is_fine()) {
            let ms = slowest.entry(&judgement.language).or_default();
            *ms = slowest_ms(judgement).max(*ms);
        }
        let Some(&most) = slowest.values().max() else { return Vec::new() };
        let times =
            Vec::from_iter(slowest.iter().map(|(language, ms)| format!("{language} {ms} ms")));
        let seconds = (MARGIN * most).div_ceil(1000).max(1);
        let mut lines = vec![say!("matrix-time-limit", seconds, times, margin = MARGIN)];
        if let Some(fastest) =
            declared(Verdict::Tle).filter(|it| it.verdict.is_some()).min_by_key(|it| slowest_ms(it))
        {
            let (path, ms) = (inert(&fastest.path), slowest_ms(fastest));
            lines.push(if ms >= 1000 * seconds {
                say!("matrix-slow-enough", path, ms)
            } else {
                say!("matrix-too-fast", path, ms)
            });
        }
        lines
    }

    pub fn text(&self) -> String {
        let mut text = format!("\n{}\n", paint(STRONG, say!("matrix-legend")));
        for first in (0..self.tests.len()).step_by(WIDTH) {
            let end = self.tests.len().min(first + WIDTH);
            let ruler =
                String::from_iter((first..end).step_by(10).map(|it| format!("{:<10}", it + 1)));
            text += &format!("  {}\n", ruler.trim_end());
            for (judgement, verdicts) in &self.rows {
                let marks = String::from_iter(verdicts[first..end].iter().copied().map(mark));
                text += &format!("  {marks}  {}\n", inert(&judgement.path));
            }
        }
        text.extend(self.surprises().into_iter().map(|line| format!("{}\n", paint(BAD, line))));
        text + &String::from_iter(self.findings().into_iter().map(|line| line + "\n"))
    }

    /// Programs read the headings, so they are English in any locale.
    pub fn table(&self) -> Result<Vec<u8>> {
        let first = [
            "solution",
            "declared",
            "verdict",
            "score",
            "as declared",
            "slowest ms",
            "caught only by",
        ];
        let name = |test: &Test| as_text(&inert(&test.name));
        let mut rows = vec![Vec::from_iter(
            first.map(String::from).into_iter().chain(self.tests.iter().map(name)),
        )];
        let code = |verdict: &Option<Verdict>| verdict.map_or("", Verdict::code).to_owned();
        for (judgement, verdicts) in &self.rows {
            let first = [
                inert(&judgement.path),
                judgement.expectation.code().into(),
                code(&judgement.verdict),
                judgement.score().map(|it| it.to_string()).unwrap_or_default(),
                if judgement.is_fine() { "yes" } else { "no" }.into(),
                slowest_ms(judgement).to_string(),
                Matrix::only_catch(verdicts).map(|it| name(&self.tests[it])).unwrap_or_default(),
            ];
            rows.push(first.into_iter().chain(verdicts.iter().map(code)).collect());
        }
        Sheet::of(rows).to_text()
    }

    pub(super) fn view(&self) -> Value {
        let row = |(judgement, verdicts): &(&Judgement, Vec<Option<Verdict>>)| {
            json!({
                "path": inert(&judgement.path),
                "fine": judgement.is_fine(),
                "marks": Vec::from_iter(verdicts.iter().copied().map(mark)),
                "only": Matrix::only_catch(verdicts),
            })
        };
        json!({
            "tests": Vec::from_iter(self.tests.iter().map(|it| inert(&it.name))),
            "rows": Vec::from_iter(self.rows.iter().map(row)),
            "surprises": self.surprises(),
            "findings": self.findings(),
        })
    }
}
