//! The ICPC problem package, in the legacy format or that of 2025-09. No tree passes as both.

use std::collections::HashSet;

use serde_json::json;
use sha2::{Digest, Sha256};

use super::statement::{self, Markup, TONGUES};
use super::{ExportError, Files, Package, named, render, samples};
use crate::search::{mistakes, subtask};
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

/// DOMjudge takes 128 MiB of this for the JVM itself. With none left for the heap, it would turn
/// Java and Kotlin off for the whole contest.
const MEMORY_MIB: u32 = 512;

/// The tests of each batch. The checkers warn about an input that stands twice, even once as a
/// sample. A group keeps its samples, though, since its score depends on them.
fn secret<'p>(package: &Package<'p>) -> Vec<Vec<&'p Test>> {
    let batch = |(_, members): (u32, Vec<usize>)| {
        let shown = samples().into_iter().filter(|_| package.groups.is_empty());
        let mut seen: HashSet<_> = shown.map(|test| test.game.input).collect();
        let tests = members.into_iter().map(|index| &package.tests[index]);
        tests.filter(|test| seen.insert(test.game.input.clone())).collect()
    };
    package.batches().into_iter().map(batch).collect()
}

/// How many of the set's tests are written, as secret data or as samples.
pub(super) fn kept(package: &Package<'_>) -> usize {
    let is_in_set =
        |sample: &&Test| package.tests.iter().any(|it| it.game.input == sample.game.input);
    let as_samples =
        samples().iter().filter(is_in_set).filter(|_| package.groups.is_empty()).count();
    as_samples + secret(package).iter().map(Vec::len).sum::<usize>()
}

/// What makes the legacy grader give each group all of its points or none.
fn scoring_files(package: &Package<'_>, folders: &[String]) -> Files {
    let total: u32 = package.batches().iter().map(|(points, _)| points).sum();
    let sum =
        |flags: &str| format!("on_reject: continue\nrange: 0 {total}\ngrader_flags: {flags}\n");
    let mut files = vec![
        ("data/".to_owned(), sum("ignore_sample")),
        (
            "data/sample/".into(),
            "on_reject: continue\naccept_score: 0\nrange: 0 0\ngrader_flags: first_error\n".into(),
        ),
        ("data/secret/".into(), sum("first_error accept_if_any_accepted")),
    ];
    for (folder, (points, _)) in folders.iter().zip(package.batches()) {
        let rule = format!(
            "on_reject: break\naccept_score: {points}\nrange: 0 {points}\ngrader_flags: min\n"
        );
        files.push((folder.clone(), rule));
    }
    files.into_iter().map(|(folder, rule)| (folder + "testdata.yaml", rule.into())).collect()
}

pub(super) fn files(package: &Package<'_>, legacy: bool) -> Result<Files> {
    let secret = secret(package);
    if secret.iter().any(Vec::is_empty) {
        bail!(ExportError::OnlySamples);
    }
    let slugs = subtask::slugs(package.groups.iter().map(|group| &group.subtask));
    let folders = slugs.iter().map(|slug| format!("data/secret/{slug}/"));
    let folders = Vec::from_iter(folders.chain(slugs.is_empty().then(|| "data/secret/".into())));
    let mut files = named(samples().iter(), "data/sample/", "ans");
    for (tests, folder) in secret.iter().zip(&folders) {
        files.extend(named(tests.iter().copied(), folder, "ans"));
    }

    // BAPCtools refuses a package that has scores.
    let scoring = legacy && !package.groups.is_empty();
    let ties = package.has_ties();
    let settings = json!({
        "legacy": legacy,
        "scoring": scoring,
        "memory": MEMORY_MIB,
        "uuid": uuid(&files, legacy),
        // A JSON string is a YAML string, whatever the name holds.
        "author": serde_json::to_string(package.author)?,
        "license": package.license,
    });
    for (code, title, template) in TONGUES {
        let (folder, title) = if legacy { ("problem_statement", title) } else { ("statement", "") };
        let text = statement::text(package, template, Markup::Tex, title, scoring)?;
        files.push((format!("{folder}/problem.{code}.tex"), text.into()));
    }
    if legacy {
        // DOMjudge passes over TeX in silence.
        files.push(("problem.html".into(), statement::page(package)?.into()));
    }
    if scoring {
        files.extend(scoring_files(package, &folders));
    }
    for (path, template, context) in [
        ("problem.yaml", include_str!("templates/problem.yaml"), settings),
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
        let kills = |tests: &Vec<&Test>| {
            tests.iter().any(|it| mistake.is_killed_by(&it.game.input, it.game.answer))
        };
        if secret.iter().any(kills) {
            let verdict =
                if scoring && !secret.iter().all(kills) { "partially_accepted" } else { verdict };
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
