//! The ICPC problem package, in the legacy format or that of 2025-09. No single package is valid in
//! both.

use std::collections::HashSet;

use serde_json::json;
use sha2::{Digest, Sha256};

use super::statement::{self, Markup};
use super::{ExportError, Files, Package, named, render, samples, yaml};
use crate::common::error::{Result, bail};
use crate::problem::test::Test;
use crate::search::generate::{Demand, Measure, Span};
use crate::search::{group, mistakes};

const SOLUTION: &str = include_str!("templates/solution.cpp");

/// Where the package holds the Korean texts for BAPCtools. BAPCtools has none of its own and looks
/// for them only outside the package, so the file has to be copied there.
pub(crate) const KOREAN_FOR_BAPCTOOLS: &str = "statement/lang/ko.tex";

/// The mistakes that the solution template can make, with the folder of their verdict.
const WRONG: [(&str, &str); 4] = [
    ("start-cell-unmarked", "wrong_answer"),
    ("tail-moves-first", "wrong_answer"),
    ("apple-stays", "wrong_answer"),
    ("turn-table-too-small", "run_time_error"),
];

/// The package's memory limit. DOMjudge reserves 128 MiB of it for the JVM itself. If that left
/// nothing for the heap, it would turn Java and Kotlin off for the whole contest.
const MEMORY_MIB: u32 = 512;

/// The secret tests of each batch. Package checkers warn about an input that appears twice, even if
/// one copy is a sample, so duplicates are left out. With `scoring`, a test still appears in every
/// group that it counts for, because the points depend on it.
fn secret<'p>(package: &Package<'p>, scoring: bool) -> Vec<Vec<&'p Test>> {
    let shown = samples().into_iter().filter(|_| !scoring);
    let mut seen: HashSet<_> = shown.map(|test| test.game.input).collect();
    let batch = |(_, members): (u32, Vec<usize>)| {
        if scoring {
            seen.clear();
        }
        let tests = members.into_iter().map(|index| &package.tests[index]);
        tests.filter(|test| seen.insert(test.game.input.clone())).collect()
    };
    package.batches().into_iter().map(batch).collect()
}

/// The `testdata.yaml` files that make the legacy grader give each group all of its points or none.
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
    // Only the legacy format gets scores, because BAPCtools refuses a package that has them.
    let scoring = legacy && package.has_scores && !package.groups.is_empty();
    let secret = secret(package, scoring);
    if secret.iter().all(Vec::is_empty) {
        bail!(ExportError::OnlySamples);
    }
    let slugs = group::slugs(package.groups.iter().map(|it| &it.group));
    let folders = slugs.iter().map(|slug| format!("data/secret/{slug}/"));
    let folders = Vec::from_iter(folders.chain(slugs.is_empty().then(|| "data/secret/".into())));
    let mut files = named(samples().iter(), "data/sample/", "ans");
    for (tests, folder) in secret.iter().zip(&folders) {
        files.extend(named(tests.iter().copied(), folder, "ans"));
    }

    let bounds = json!({
        "ties": package.has_ties(),
        "side": widest(package, |limits| limits.span(Measure::Side)),
        "apples": widest(package, |limits| limits.span(Measure::Apples)),
        "turns": widest(package, |limits| limits.span(Measure::Turns)),
        "times": widest(package, |limits| limits.times),
    });
    let statements = statement::all(package);
    let names =
        Vec::from_iter(statements.iter().map(|it| format!("{}: {}", it.code, yaml(it.title))));
    let settings = json!({
        "name": if legacy { yaml(statements[0].title) } else { format!("{{{}}}", names.join(", ")) },
        "legacy": legacy,
        "scoring": scoring,
        "memory": MEMORY_MIB,
        "seconds": format!("{:?}", package.seconds()),
        "uuid": uuid(&files, legacy),
        "author": yaml(package.author),
        "license": package.license,
    });
    for statement in &statements {
        let folder = if legacy { "problem_statement" } else { "statement" };
        let text = statement.text(Markup::Tex, legacy, scoring)?;
        files.push((format!("{folder}/problem.{}.tex", statement.code), text.into()));
    }
    // BAPCtools refuses to make a zip unless each language has a slide about the solution.
    for statement in statements.iter().filter(|_| !legacy) {
        let slide = if statement.code == "ko" {
            include_str!("templates/slide.ko")
        } else {
            include_str!("templates/slide.en")
        };
        files
            .push((format!("solution/solution.{}.tex", statement.code), render(slide, json!({}))?));
    }
    if legacy {
        for (tests, folder) in secret.iter().zip(&folders) {
            let inputs = named(tests.iter().copied(), folder, "ans").into_iter().step_by(2);
            for ((name, _), test) in inputs.zip(tests) {
                let text = (package.describe)(&test.game.input) + "\n";
                files.push((format!("{}desc", name.trim_end_matches("in")), text.into()));
            }
        }
        // DOMjudge silently ignores a statement in TeX, so an HTML one is added.
        files.push(("problem.html".into(), statement::page(package)?.into()));
    }
    if !legacy && statements.iter().any(|it| it.code == "ko") {
        files.push((KOREAN_FOR_BAPCTOOLS.into(), include_bytes!("templates/ko.tex").into()));
    }
    if scoring {
        files.extend(scoring_files(package, &folders));
    }
    for (path, template, context) in [
        ("problem.yaml", include_str!("templates/problem.yaml"), settings),
        ("input_validators/input.ctd", include_str!("templates/input.ctd"), bounds),
    ] {
        files.push((path.into(), render(template, context)?));
    }
    files.push(match legacy {
        // The legacy format has no field for the time limit, and without this file DOMjudge would
        // use 10 seconds.
        true => {
            ("domjudge-problem.ini".into(), format!("timelimit = {}\n", package.seconds()).into())
        }
        false => (
            "answer_validators/answer.ctd".into(),
            render("INT({{ MIN_ANSWER }}, {{ MAX_ANSWER }}) NEWLINE EOF\n", json!({}))?,
        ),
    });

    let solutions = solutions(package, &secret, legacy, scoring)?;
    files.extend(solutions.into_iter().map(|(path, bytes)| (format!("submissions/{path}"), bytes)));
    Ok(files)
}

/// The range of one quantity that the input validator allows. BAPCtools refuses a package whose
/// tests do not reach both ends of it. So if the groups are narrower than the problem, the range
/// covers only the groups and the samples.
fn widest(package: &Package<'_>, of: fn(&Demand) -> Span) -> Span {
    let limits =
        package.groups.iter().filter_map(|it| it.group.limits.demand().narrowed(&Demand::ANY).ok());
    let samples = samples().into_iter().map(|it| Demand::exactly(&it.game.input));
    let all = limits.chain(samples).chain(package.groups.is_empty().then_some(Demand::ANY));
    let join = |a: Span, b: Span| Span { low: a.low.min(b.low), high: a.high.max(b.high) };
    all.map(|limits| of(&limits)).reduce(join).expect("there are samples")
}

/// The package's solutions: the setter's own if there are any, and otherwise baem's. Every package
/// needs an accepted solution, so baem's is added if there is none.
fn solutions(
    package: &Package<'_>,
    secret: &[Vec<&Test>],
    legacy: bool,
    scoring: bool,
) -> Result<Files> {
    let mut files = package.own.solutions.clone();
    for (path, _) in files.iter_mut().filter(|_| !scoring) {
        // Without scores nothing can be partly accepted. Such solutions move to `rejected`, or to
        // `wrong_answer` in the legacy format, which has no folder for any kind of failure.
        *path =
            path.replace("partially_accepted/", if legacy { "wrong_answer/" } else { "rejected/" });
    }
    if !files.iter().any(|(path, _)| path.starts_with("accepted/")) {
        files.push(("accepted/simulation.cpp".into(), render(SOLUTION, json!({}))?));
    }
    if package.own.has_solutions() {
        return Ok(files);
    }
    // A wrong solution is included only if these tests reject it. Otherwise the package would fail
    // its own check.
    for (mistake, verdict) in
        WRONG.iter().filter_map(|(name, verdict)| Some((mistakes::named(name)?, verdict)))
    {
        let kills = |tests: &Vec<&Test>| {
            tests.iter().any(|it| mistake.is_killed_by(&it.game.input, it.game.answer))
        };
        if secret.iter().any(kills) {
            let kept = secret.iter().zip(package.batches()).filter(|(tests, _)| !kills(tests));
            let score: u32 = kept.map(|(_, (points, _))| points).sum();
            let is_partial = scoring && !secret.iter().all(kills);
            let verdict = if is_partial { "partially_accepted" } else { verdict };
            let context = json!({
                "mistake": mistake.name(),
                "explanation": (package.explain)(mistake),
                "score": is_partial.then_some(score),
            });
            files.push((format!("{verdict}/{}.cpp", mistake.name()), render(SOLUTION, context)?));
        }
    }
    Ok(files)
}

/// A version 8 UUID that is derived from the test data, so that the same export always has the same
/// bytes.
fn uuid(data: &Files, legacy: bool) -> String {
    let seed = Sha256::new_with_prefix([u8::from(legacy)]);
    let hash = data.iter().fold(seed, |hash, (_, bytes)| hash.chain_update(bytes)).finalize();
    let hash = u128::from_be_bytes(*hash.first_chunk().expect("a hash has 32 bytes"));
    // The hash is split around the two hex digits that hold the UUID's version and variant. This
    // layout must not change, because judges recognise a package by its UUID.
    let bits = hash >> 80 << 80 | (hash >> 68 & 0xfff) << 64 | (hash >> 8) & ((1 << 60) - 1);
    uuid::Builder::from_custom_bytes(bits.to_be_bytes()).into_uuid().to_string()
}
