//! JUnit XML: a suite for each submission and a case for each test that was run.

use std::time::Duration;

use quick_junit::{NonSuccessKind, Report, SerializeError, TestCase, TestCaseStatus, TestSuite};

use super::judge::{details, figures, gist};
use crate::common::text::inert;
use crate::judge::{Expectation, Judgement};
use crate::search::run::Verdict;

pub(crate) fn render(judgements: &[Judgement]) -> Result<String, SerializeError> {
    let mut report = Report::new("baem");
    report.add_test_suites(judgements.iter().map(suite));
    if judgements.is_empty() {
        // Jenkins fails on a report with no test case.
        let mut case = TestCase::new("no submission to judge", TestCaseStatus::success());
        case.set_classname("boj3190.selection").set_time(Duration::ZERO);
        let mut suite = TestSuite::new("baem");
        suite.add_test_case(case).set_time(Duration::ZERO);
        report.add_test_suite(suite);
    }
    report.to_string()
}

fn suite(judgement: &Judgement) -> TestSuite {
    let path = inert(&judgement.path);
    // Jenkins splits a class name at its last dot, so the dots of the path are replaced.
    let class = format!("boj3190.{}", path.replace('.', "_"));
    let case = |name: &str, verdict: Option<Verdict>, fails: bool, text: &str, cpu_ms: u64| {
        let mut status = TestCaseStatus::success();
        if fails {
            let kind =
                if verdict.is_some() { NonSuccessKind::Failure } else { NonSuccessKind::Error };
            let verdict = verdict.map_or("not judged".into(), |verdict| verdict.to_string());
            let message = if text.is_empty() { verdict.clone() } else { gist(judgement) };
            status = TestCaseStatus::non_success(kind);
            status
                .set_description(format!("{message}\n{text}"))
                .set_type(verdict)
                .set_message(message);
        }
        let mut case = TestCase::new(inert(name), status);
        case.set_classname(&*class).set_time(Duration::from_millis(cpu_ms));
        case.extra.insert("file".into(), path.strip_prefix("./").unwrap_or(&path).into());
        case
    };

    let (mut suite, mut text) = (TestSuite::new(&*path), details(judgement));
    // A file that is declared wrong is meant to fail tests, so it gets one case for its whole
    // verdict. So does a file that could not be judged or ran no tests.
    if judgement.expectation != Expectation::ACCEPTED
        || judgement.error.is_some()
        || judgement.tests.is_empty()
    {
        text = format!("  ({})\n{text}", inert(&figures(judgement)));
        suite.add_test_case(case("verdict", judgement.verdict, !judgement.is_fine(), &text, 0));
    } else {
        for test in &judgement.tests {
            let fails = test.verdict != Verdict::Ac;
            let text = if fails { std::mem::take(&mut text) } else { String::new() };
            suite.add_test_case(case(&test.name, Some(test.verdict), fails, &text, test.cpu_ms));
        }
    }
    if judgement.is_fine() && !text.is_empty() {
        suite.set_system_out(text);
    }
    suite.set_time(Duration::from_millis(judgement.tests.iter().map(|test| test.cpu_ms).sum()));
    suite
}
