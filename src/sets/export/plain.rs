//! Formats that are numbered tests with little or nothing around them.

use serde_json::json;

use super::{Files, Package, STATEMENT, render, samples};
use crate::problem::bounds::{MEMORY_LIMIT_MIB, TIME_LIMIT_SECONDS};
use crate::search::fuzz::to_bytes;
use crate::sets::Test;
use crate::system::error::Result;

/// From 1, with no padding and no gap: QingdaoU stops at the first number that it misses.
pub(super) fn numbered(package: &Package<'_>, folder: &str) -> Files {
    let pair = |(nth, test): (usize, &Test)| test.files(&format!("{folder}{nth}"), "out");
    (1..).zip(package.tests).flat_map(pair).collect()
}

/// A fuzzer's corpus: the bytes that `Arbitrary` reads as each game.
pub(super) fn seeds(package: &Package<'_>) -> Files {
    let seed = |(nth, test): (usize, &Test)| (nth.to_string(), to_bytes(&test.game.input));
    (1..).zip(package.tests).map(seed).collect()
}

fn listed(package: &Package<'_>, line: impl Fn(usize) -> String) -> String {
    (1..=package.tests.len()).map(line).collect()
}

/// One batch, so that a program gets all the points or none.
pub(super) fn dmoj(package: &Package<'_>) -> Files {
    let cases = listed(package, |nth| format!("  - {{in: {nth}.in, out: {nth}.out}}\n"));
    let mut files = numbered(package, "");
    files.push((
        "init.yml".into(),
        format!("test_cases:\n- points: 100\n  batched:\n{cases}").into(),
    ));
    files
}

/// In a folder of its own: Hydro reads `problem.yaml` at the root as an ICPC package.
pub(super) fn hydro(package: &Package<'_>) -> Result<Files> {
    let cases = listed(package, |nth| format!("      - {{input: {nth}.in, output: {nth}.out}}\n"));
    let time_ms = TIME_LIMIT_SECONDS * 1000;
    let config = format!(
        "time: {time_ms}ms\nmemory: {MEMORY_LIMIT_MIB}m\nsubtasks:\n  - score: 100\n    type: min\n    cases:\n{cases}"
    );
    let samples =
        Vec::from_iter(samples().iter().map(|test| [test.input_text(), test.answer_text()]));
    let statement = render(STATEMENT, json!({"ties": package.has_ties(), "samples": samples}))?;
    let mut files = numbered(package, "snake/testdata/");
    files.extend([
        ("snake/problem.yaml".into(), "title: Snake\ntag:\n  - simulation\n".into()),
        ("snake/problem_en.md".into(), statement),
        ("snake/testdata/config.yaml".into(), config.into()),
    ]);
    Ok(files)
}
