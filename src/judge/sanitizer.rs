//! A second build of a submission, with sanitizers.

use std::sync::LazyLock;

use regex::Regex;

use super::build::Builder;
use super::listing::Evidence;
use super::note::{Refusal, Warning};
use super::program::Program;
use super::toolchain::BuildKind;
use crate::common::error::Result;
use crate::common::text::excerpt;
use crate::problem::game::Game;
use crate::problem::test::Test;
use crate::search::executor::Executor;

/// `plain` built again with sanitizers. `None` if its language has none.
pub(super) fn build<'b>(
    builder: &'b Builder,
    plain: &Program<'_>,
) -> Result<Option<Result<Program<'b>, Refusal>>> {
    let Some(listing) = &plain.listing else { return Ok(None) };
    if builder.table.get(&listing.language)?.sanitize.is_none() {
        return Ok(None);
    }
    let build =
        builder.build_as(&listing.language, listing.text.as_bytes(), BuildKind::Sanitized)?;
    Ok(Some(build.program.map(|program| Program { lanes: plain.lanes, ..program })))
}

/// What the sanitizers say on the first of `tests` on which they find anything.
pub(super) fn warning(
    builder: &Builder,
    plain: &Program<'_>,
    tests: &[Test],
) -> Result<Option<Warning>> {
    static FINDING: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"(?m)^.*(?:runtime error: |SUMMARY: |Assertion '.* failed).*$")
            .expect("a valid pattern")
    });
    let program = match build(builder, plain)? {
        Some(Ok(program)) => program,
        Some(Err(refusal)) => {
            return Ok(Some(Warning::SanitizerBuild { output: refusal.cut_to(4) }));
        }
        None => return Ok(None),
    };
    let finding = |index: usize| {
        let run = program.run(&tests[index].game)?;
        // For a failed assertion in a library, keep only the assertion. The header's path and the
        // function's signature before it would fill the excerpt.
        let line = FINDING.find(&run.stderr).map(|line| line.as_str());
        let line = line.map(|line| line.find("Assertion '").map_or(line, |start| &line[start..]));
        let test = tests[index].name.clone();
        Ok(line.map(|line| Warning::Sanitizer { test, finding: excerpt(line, 1) }))
    };
    Ok(program.in_order(tests.len(), finding, Option::is_some)?.pop().flatten())
}

/// The source line at which the sanitizers first find something on `game`. Memory addresses are
/// left out of the finding, because they differ between machines.
pub(super) fn line(sanitized: &Program<'_>, game: &Game) -> Option<(usize, Evidence)> {
    static KIND: LazyLock<Regex> = LazyLock::new(|| {
        let pattern = r"(?mx) runtime\ error:\ (.*?)(?:\ 0x.*)?$ | (Assertion\ '.*\ failed)
            | throwing\ an\ instance\ of\ '(.*)' | ERROR:\ AddressSanitizer:\ ([\w-]+)";
        Regex::new(pattern).expect("a valid pattern")
    });
    let stderr = sanitized.run(game).ok()?.stderr;
    let finding = excerpt(KIND.captures(&stderr)?.iter().skip(1).flatten().next()?.as_str(), 1);
    Some((sanitized.listing.as_ref()?.innermost(&stderr)?, Evidence::Sanitizer { finding }))
}
