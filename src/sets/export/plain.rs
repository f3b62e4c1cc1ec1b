//! The export formats that consist of numbered tests and few other files, or none.

use serde_json::json;

use super::statement::{self, Markup};
use super::{Files, Package, samples, yaml};
use crate::common::error::Result;
use crate::problem::bounds::MEMORY_LIMIT_MIB;
use crate::problem::test::Test;
use crate::search::fuzz::to_bytes;

/// Names the tests 1, 2, 3 and so on, with no padding and no gap, because QingdaoU stops reading at
/// the first number that it cannot find.
pub(super) fn numbered(package: &Package<'_>, folder: &str) -> Files {
    let pair = |(nth, test): (usize, &Test)| test.files(&format!("{folder}{nth}"), "out");
    (1..).zip(package.tests).flat_map(pair).collect()
}

/// A fuzzer's corpus: the bytes that `Arbitrary` reads as each game.
pub(super) fn seeds(package: &Package<'_>) -> Files {
    let seed = |(nth, test): (usize, &Test)| (nth.to_string(), to_bytes(&test.game.input));
    (1..).zip(package.tests).map(seed).collect()
}

/// Lists the batches as text. Each has a `head` with its points, and then a `line` with the number
/// of each of its tests.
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

/// The package for Hydro. It is put in a subfolder, because Hydro takes a `problem.yaml` at the
/// root to mean an ICPC package.
pub(super) fn hydro(package: &Package<'_>) -> Result<Files> {
    let head = |points| format!("  - score: {points}\n    type: min\n    cases:\n");
    let batches =
        listed(package, head, |nth| format!("      - {{input: {nth}.in, output: {nth}.out}}\n"));
    let time_ms = package.time_limit_ms;
    let config = format!("time: {time_ms}ms\nmemory: {MEMORY_LIMIT_MIB}m\nsubtasks:\n{batches}");
    let mut files = numbered(package, "snake/testdata/");
    let statements = statement::all(package);
    let title = yaml(statements[0].title);
    files.extend([
        ("snake/problem.yaml".into(), format!("title: {title}\ntag:\n  - simulation\n").into()),
        ("snake/testdata/config.yaml".into(), config.into()),
    ]);
    for statement in statements {
        let text = statement.text(Markup::Markdown, false, true)?;
        files.push((format!("snake/problem_{}.md", statement.code), text.into()));
    }
    Ok(files)
}

/// A whole problem for QingdaoU, whose importer requires every key below. QingdaoU has no groups,
/// so the problem is scored all or nothing.
pub(super) fn qingdao(package: &Package<'_>) -> Result<Files> {
    let statements = statement::all(package);
    let languages =
        statements.iter().rev().map(|it| it.html_parts()).collect::<Result<Vec<_>>>()?;
    let part = |nth: usize| {
        let html = |parts: &Vec<(String, String)>| match parts.get(nth) {
            Some((heading, body)) if nth == 3 => format!("<h2>{heading}</h2>\n{body}"),
            other => other.map_or(String::new(), |(_, body)| body.clone()),
        };
        json!({"format": "html", "value": Vec::from_iter(languages.iter().map(html)).join("<hr>\n")})
    };
    let sample = |test: &Test| json!({"input": test.input_text(), "output": test.answer_text()});
    let problem = json!({
        "display_id": "snake",
        "title": statement::joined_title(package),
        "description": part(0),
        "input_description": part(1),
        "output_description": part(2),
        "hint": part(3),
        "time_limit": package.time_limit_ms,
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
