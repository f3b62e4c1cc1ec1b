//! Formats that are numbered tests with little or nothing around them.

use serde_json::json;

use super::statement::{self, Markup, TONGUES};
use super::{Files, Package, samples};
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

/// Each batch as its `head` and then a `line` for each of its tests, by the test's number.
fn listed(package: &Package<'_>, head: fn(u32) -> String, line: fn(usize) -> String) -> String {
    let batch = |(points, members): (u32, Vec<usize>)| {
        head(points) + &String::from_iter(members.into_iter().map(|index| line(index + 1)))
    };
    package.batches().into_iter().map(batch).collect()
}

pub(super) fn dmoj(package: &Package<'_>) -> Files {
    let head = |points| format!("- points: {points}\n  batched:\n");
    let batches = listed(package, head, |nth| format!("  - {{in: {nth}.in, out: {nth}.out}}\n"));
    let mut files = numbered(package, "");
    files.push(("init.yml".into(), format!("test_cases:\n{batches}").into()));
    files
}

/// In a folder of its own: Hydro reads `problem.yaml` at the root as an ICPC package.
pub(super) fn hydro(package: &Package<'_>) -> Result<Files> {
    let head = |points| format!("  - score: {points}\n    type: min\n    cases:\n");
    let batches =
        listed(package, head, |nth| format!("      - {{input: {nth}.in, output: {nth}.out}}\n"));
    let time_ms = TIME_LIMIT_SECONDS * 1000;
    let config = format!("time: {time_ms}ms\nmemory: {MEMORY_LIMIT_MIB}m\nsubtasks:\n{batches}");
    let mut files = numbered(package, "snake/testdata/");
    files.extend([
        ("snake/problem.yaml".into(), "title: Snake\ntag:\n  - simulation\n".into()),
        ("snake/testdata/config.yaml".into(), config.into()),
    ]);
    for (code, _, template) in TONGUES {
        let text = statement::text(package, template, Markup::Markdown, "", true)?;
        files.push((format!("snake/problem_{code}.md"), text.into()));
    }
    Ok(files)
}

/// Its importer requires every key. It has no groups, so the rule is all or nothing.
pub(super) fn qingdao(package: &Package<'_>) -> Result<Files> {
    let tongues = statement::html_parts(package)?;
    let part = |nth: usize| {
        let html = |parts: &Vec<(String, String)>| match &parts[nth] {
            (heading, body) if nth == 3 => format!("<h2>{heading}</h2>\n{body}"),
            (_, body) => body.clone(),
        };
        json!({"format": "html", "value": Vec::from_iter(tongues.iter().map(html)).join("<hr>\n")})
    };
    let sample = |test: &Test| json!({"input": test.input_text(), "output": test.answer_text()});
    let problem = json!({
        "display_id": "snake",
        "title": "뱀 (Snake)",
        "description": part(0),
        "input_description": part(1),
        "output_description": part(2),
        "hint": part(3),
        "time_limit": TIME_LIMIT_SECONDS * 1000,
        "memory_limit": MEMORY_LIMIT_MIB,
        "samples": Vec::from_iter(samples().iter().map(sample)),
        "rule_type": "ACM",
        "test_case_score": null,
        "template": {},
        "spj": null,
        "source": "Baekjoon Online Judge, problem 3190 (restated)",
        "answers": [],
        "tags": ["simulation"],
    });
    let mut files = numbered(package, "1/testcase/");
    files.push(("1/problem.json".into(), serde_json::to_vec_pretty(&problem)?));
    Ok(files)
}
