//! Submissions as text for a person. The JUnit and GitHub reports carry the same details.

use super::style::{BAD, GOOD, STRONG, WARN, paint};
use crate::judge::{Expectation, Judgement, Verdict, by_cause};
use crate::problem::replay::{LEGEND, Replay};
use crate::search::explain::{Counterexample, Timing};
use crate::text::{counted, inert, quoted};

/// What fits on one screen beside the rest.
const WINDOW: u8 = 9;
const INPUT_LINES: usize = 40;

/// All about one submission; with `each_test`, its time and memory on every test too.
pub(crate) fn entry(judgement: &Judgement, each_test: bool) -> String {
    let mut text = headline(judgement);
    for test in judgement.tests.iter().filter(|_| each_test) {
        let (verdict, cpu_ms, peak_kib) = (test.verdict, test.cpu_ms, test.peak_kib);
        text +=
            &format!("  {verdict:<3} {cpu_ms:>6} ms {peak_kib:>8} KiB  {}\n", inert(&test.name));
    }
    text + &details(judgement)
}

fn headline(judgement: &Judgement) -> String {
    let style = if judgement.is_fine() { GOOD } else { BAD };
    let verdict = match judgement.verdict {
        Some(verdict) => paint(style, format!("{verdict:<3} {}", verdict.korean())),
        None => paint(WARN, "--  not judged"),
    };
    format!("{verdict}  {}  ({})\n", inert(&judgement.path), inert(&figures(judgement)))
}

pub(super) fn figures(judgement: &Judgement) -> String {
    let mut parts = vec![judgement.language.clone()];
    let tests = &judgement.tests;
    if let Some(cpu_ms) = tests.iter().map(|test| test.cpu_ms).max() {
        let passed = tests.iter().filter(|test| test.verdict == Verdict::Ac).count();
        let peak_kib = tests.iter().map(|test| test.peak_kib).max().unwrap_or(0);
        let peak = format!("{:.1} MiB", peak_kib as f64 / 1024.0);
        parts.extend([format!("{} passed", counted(passed, "test")), format!("{cpu_ms} ms"), peak]);
    }
    if judgement.expected_verdict != Expectation::ACCEPTED {
        let declared = String::from(judgement.expected_verdict);
        let how = if judgement.is_fine() { "as declared" } else { "but declared" };
        parts.push(format!("{how}: {declared}"));
    }
    parts.join(", ")
}

/// Everything below the headline, without colour.
pub(super) fn details(judgement: &Judgement) -> String {
    let mut text = String::new();
    for (label, message) in [("error", &judgement.error), ("compiler", &judgement.compiler_message)]
    {
        text.extend(message.as_ref().map(|message| field(label, message)));
    }
    let explained = &judgement.explained;
    if let Some(failure) = &judgement.failure {
        text += &field("failed", &format!("{} ({})", failure.test, failure.game));
        if explained.counterexample.is_none() {
            text += &outputs(&failure.expected, &failure.got, failure.trouble.as_deref());
        }
    }
    let later = judgement.tests.iter().filter(|test| test.verdict != Verdict::Ac).skip(1);
    let later: Vec<String> = later.map(|test| format!("{} {}", test.name, test.verdict)).collect();
    if !later.is_empty() {
        text += &field("also", &later.join(", "));
    }
    text.extend(judgement.notes.iter().map(|note| match note.strip_prefix("warning: ") {
        Some(warning) => field("warning", warning),
        None => field("note", note),
    }));
    text.extend(explained.growth.chunk_by(|a, b| a.length == b.length).map(growth));
    text.extend(explained.counterexample.as_ref().map(counterexample));
    for mistake in &explained.diagnosis {
        text += &field("cause", &format!("{}: {}", mistake.name(), mistake.explanation()));
    }
    if let Some(none) = explained.explanation.as_ref().filter(|_| explained.diagnosis.is_empty()) {
        text += &field("cause", none);
    }
    text
}

/// A label and its value. Every line gets a visible prefix, so none can pass for a command.
fn field(label: &str, value: &str) -> String {
    match value.contains('\n') {
        true => format!("  {label}\n{}", quoted(value, "    | ")),
        false => format!("  {label:<9} {}\n", inert(value)),
    }
}

fn outputs(expected: &str, got: &str, trouble: Option<&str>) -> String {
    let got = field("got", if got.is_empty() { "(no output)" } else { got });
    field("expected", expected) + &got + &trouble.map(|how| field("ended", how)).unwrap_or_default()
}

fn growth(series: &[Timing]) -> String {
    let point = |timing: &Timing| match timing.verdict {
        Verdict::Ac => format!("{} s: {} ms", timing.seconds, timing.cpu_ms),
        verdict => format!("{} s: {verdict}", timing.seconds),
    };
    let points: Vec<String> = series.iter().map(point).collect();
    field("growth", &format!("length {:<3}  {}", series[0].length, points.join(", ")))
}

fn counterexample(found: &Counterexample) -> String {
    // Not indented, so that it can be pasted as it stands.
    let input = match found.input.lines().count() {
        lines @ INPUT_LINES.. => {
            format!(", {lines} lines joined:\n{}\n", found.input.trim_end().replace('\n', "  "))
        }
        _ => format!(":\n{}", found.input),
    };
    let replay = Replay::of(&found.game.input);
    let second = found.deciding_second;
    let survives = if second < found.game.answer { ", and lives on" } else { "" };
    format!(
        "  counterexample (반례){input}{}{}{}    {LEGEND}\n",
        outputs(&found.expected, &found.got, found.trouble.as_deref()),
        field("rules", &format!("{}{survives}", replay.caption(second))),
        quoted(&replay.board(second, WINDOW), "    "),
    )
}

/// How many got each verdict.
pub(super) fn tally(judgements: &[Judgement]) -> String {
    let mut verdicts: Vec<Option<Verdict>> = judgements.iter().map(|each| each.verdict).collect();
    verdicts.sort_by_key(|verdict| (verdict.is_none(), *verdict));
    let count = |same: &[Option<Verdict>]| match same[0] {
        Some(verdict) => format!("{} {verdict}", same.len()),
        None => format!("{} not judged", same.len()),
    };
    let counts: Vec<String> = verdicts.chunk_by(PartialEq::eq).map(count).collect();
    let mut text = counted(judgements.len(), "submission");
    text += &match counts.is_empty() {
        true => ": this change or shard holds none, so nothing was judged".into(),
        false => format!(": {}", counts.join(", ")),
    };
    if judgements.iter().any(|each| each.expected_verdict != Expectation::ACCEPTED) {
        text += &format!(
            "; {} not as declared",
            judgements.iter().filter(|each| !each.is_fine()).count()
        );
    }
    text
}

/// The rejected submissions grouped by cause, then the tally.
pub(crate) fn summary(judgements: &[Judgement]) -> String {
    let mut text = String::from("\n");
    for (cause, members) in by_cause(judgements) {
        if members[0].verdict != Some(Verdict::Ac) {
            text += &format!("{} ({})\n", paint(STRONG, cause), members.len());
            text.extend(
                members[0]
                    .explained
                    .diagnosis
                    .iter()
                    .map(|mistake| format!("  {}\n", mistake.explanation())),
            );
            text.extend(members.iter().map(|member| format!("  - {}\n", inert(&member.path))));
        }
    }
    text + &tally(judgements) + "\n"
}

/// Each reason why files were not judged, with the first of those files.
pub(crate) fn errors(judgements: &[Judgement]) -> Vec<String> {
    let mut paths = std::collections::BTreeMap::<&str, Vec<&str>>::new();
    for judgement in judgements {
        if let Some(error) = &judgement.error {
            paths.entry(error).or_default().push(&judgement.path);
        }
    }
    let line = |(error, paths): (&str, Vec<&str>)| match paths.len() - 1 {
        0 => format!("{} is not judged: {error}", paths[0]),
        more => format!("{} and {more} more are not judged: {error}", paths[0]),
    };
    paths.into_iter().map(line).collect()
}
