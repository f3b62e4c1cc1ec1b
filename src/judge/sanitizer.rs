//! A second build of a submission, with sanitizers.

use std::sync::LazyLock;

use regex::Regex;

use super::build::{BuildKind, Builder};
use super::find::Submission;
use super::note::Warning;
use crate::search::executor::Executor;
use crate::sets::Test;
use crate::system::error::Result;
use crate::system::text::excerpt;

/// Its first finding, if the language has such a build.
pub(super) fn warning(
    builder: &Builder,
    submission: &Submission,
    language: &str,
    tests: &[Test],
    lanes: usize,
) -> Result<Option<Warning>> {
    static FINDING: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"(?m)^.*(?:runtime error: |SUMMARY: |Assertion '.* failed).*$")
            .expect("a valid pattern")
    });
    if !builder.settings.toolbox.table.get(language).is_ok_and(|found| found.sanitize.is_some()) {
        return Ok(None);
    }
    let mut program = match builder.build_as(submission, language, BuildKind::Sanitized)?.program {
        Ok(program) => program,
        Err(refusal) => return Ok(Some(Warning::SanitizerBuild { output: refusal.cut_to(4) })),
    };
    program.lanes = lanes;
    let finding = |index: usize| {
        let run = program.run(&tests[index].game)?;
        // The end of a library assertion says more than the header's path and signature.
        let line = FINDING.find(&run.stderr).map(|line| line.as_str());
        let line = line.map(|line| line.find("Assertion '").map_or(line, |start| &line[start..]));
        let test = tests[index].name.clone();
        Ok(line.map(|line| Warning::Sanitizer { test, finding: excerpt(line, 1) }))
    };
    Ok(program.in_order(tests.len(), finding, Option::is_some)?.pop().flatten())
}

/// What the first finding is, without the addresses, which differ between machines.
pub(super) fn kind_of_finding(stderr: &str) -> Option<String> {
    static KIND: LazyLock<Regex> = LazyLock::new(|| {
        let pattern = r"(?mx) runtime\ error:\ (.*?)(?:\ 0x.*)?$ | (Assertion\ '.*\ failed)
            | throwing\ an\ instance\ of\ '(.*)' | ERROR:\ AddressSanitizer:\ ([\w-]+)";
        Regex::new(pattern).expect("a valid pattern")
    });
    Some(excerpt(KIND.captures(stderr)?.iter().skip(1).flatten().next()?.as_str(), 1))
}
