//! The ICPC problem package, in the legacy format or that of 2025-09. No tree passes as both.

use std::collections::HashSet;

use serde_json::json;
use sha2::{Digest, Sha256};

use super::{ExportError, Files, Package, STATEMENT, named, render, samples};
use crate::search::mistakes;
use crate::sets::Test;
use crate::system::error::{Result, bail};

const SOLUTION: &str = include_str!("templates/solution.cpp");

/// The mistakes that the solution template can make, with the folder of their verdict.
const WRONG: [(&str, &str); 4] = [
    ("start-cell-unmarked", "wrong_answer"),
    ("tail-moves-first", "wrong_answer"),
    ("apple-stays", "wrong_answer"),
    ("turn-table-too-small", "run_time_error"),
];

pub(super) fn files(package: &Package<'_>, legacy: bool) -> Result<Files> {
    // The checkers warn about an input that stands twice, even once as a sample.
    let samples = samples();
    let mut seen: HashSet<_> = samples.iter().map(|test| &test.game.input).collect();
    let secret: Vec<&Test> =
        package.tests.iter().filter(|test| seen.insert(&test.game.input)).collect();
    if secret.is_empty() {
        bail!(ExportError::OnlySamples);
    }
    let mut files = named(samples.iter(), "data/sample/", "ans");
    files.extend(named(secret.iter().copied(), "data/secret/", "ans"));

    let ties = package.has_ties();
    let settings = json!({
        "legacy": legacy,
        "uuid": uuid(&files, legacy),
        // A JSON string is a YAML string, whatever the name holds.
        "author": serde_json::to_string(package.author)?,
        "license": package.license,
    });
    let statement = json!({"tex": true, "ties": ties, "title": if legacy { "Snake" } else { "" }});
    let statement_path =
        if legacy { "problem_statement/problem.en.tex" } else { "statement/problem.en.tex" };
    for (path, template, context) in [
        ("problem.yaml", include_str!("templates/problem.yaml"), settings),
        (statement_path, STATEMENT, statement),
        ("input_validators/input.ctd", include_str!("templates/input.ctd"), json!({"ties": ties})),
        ("submissions/accepted/simulation.cpp", SOLUTION, json!({})),
    ] {
        files.push((path.into(), render(template, context)?));
    }
    files.push(match legacy {
        // The legacy format has no field for it, and DOMjudge would take 10 seconds.
        true => (
            "domjudge-problem.ini".into(),
            render("timelimit = {{ TIME_LIMIT_SECONDS }}\n", json!({}))?,
        ),
        false => (
            "answer_validators/answer.ctd".into(),
            render("INT({{ MIN_ANSWER }}, {{ MAX_ANSWER }}) NEWLINE EOF\n", json!({}))?,
        ),
    });

    // A wrong solution that these tests accept would make the package fail its own check.
    for (mistake, verdict) in
        WRONG.iter().filter_map(|(name, verdict)| Some((mistakes::named(name)?, verdict)))
    {
        if secret.iter().any(|test| mistake.is_killed_by(&test.game.input, test.game.answer)) {
            let context =
                json!({"mistake": mistake.name(), "explanation": (package.explain)(mistake)});
            files.push((
                format!("submissions/{verdict}/{}.cpp", mistake.name()),
                render(SOLUTION, context)?,
            ));
        }
    }
    Ok(files)
}

/// A version 8 UUID from the data, so that the same export has the same bytes.
fn uuid(data: &Files, legacy: bool) -> String {
    let seed = Sha256::new_with_prefix([u8::from(legacy)]);
    let hash = data.iter().fold(seed, |hash, (_, bytes)| hash.chain_update(bytes)).finalize();
    let hash = u128::from_be_bytes(*hash.first_chunk().expect("a hash has 32 bytes"));
    // Judges know a package by its UUID, so the digits keep their places around the two that
    // hold the version and the variant.
    let bits = hash >> 80 << 80 | (hash >> 68 & 0xfff) << 64 | (hash >> 8) & ((1 << 60) - 1);
    uuid::Builder::from_custom_bytes(bits.to_be_bytes()).into_uuid().to_string()
}
