//! Judgements as text for a person. The JUnit and GitHub reports carry the same details.

use std::collections::BTreeMap;

use super::caption::caption;
use super::crash::{printed, trouble};
use super::game::advice;
use super::locale::{Locale, message, say, words};
use super::observed;
use super::style::{BAD, GOOD, STRONG, WARN, padded, paint};
use crate::common::text::{inert, quoted};
use crate::judge::{Cause, Expectation, Failure, GroupResult, Judgement, Part, by_cause};
use crate::problem::instance::Instance;
use crate::problem::replay::Replay;
use crate::search::explain::{Counterexample, Explanation, Timing};
use crate::search::run::Verdict;

const NAMED_TESTS: usize = 5;
/// How many rows and columns of the board are shown, so that it fits on one screen with the rest of
/// the report.
pub(super) const WINDOW: u8 = 9;
const INPUT_LINES: usize = 40;

/// All about one submission; with `each_test`, its time and memory on every test too.
#[cfg_attr(not(feature = "cli"), expect(dead_code))]
pub(crate) fn entry(judgement: &Judgement, each_test: bool) -> String {
    beginning(judgement, each_test, Part::Verdict) + &details(judgement)
}

/// The [`entry`] up to the end of `last`.
pub(crate) fn beginning(judgement: &Judgement, each_test: bool, last: Part) -> String {
    let mut text = headline(judgement);
    for test in judgement.tests.iter().filter(|_| each_test) {
        let (verdict, cpu_ms, peak_kib) = (test.verdict, test.cpu_ms, test.peak_kib);
        text +=
            &format!("  {verdict:<3} {cpu_ms:>6} ms {peak_kib:>8} KiB  {}\n", inert(&test.name));
    }
    text + &parts(judgement, last)
}

pub(super) fn headline(judgement: &Judgement) -> String {
    let style = if judgement.is_fine() { GOOD } else { BAD };
    let verdict = match judgement.verdict {
        Some(verdict) => paint(style, format!("{verdict:<3} {}", boj_words(verdict))),
        None => paint(WARN, format!("--  {}", say!("not-judged"))),
    };
    format!("{verdict}  {}  ({})\n", inert(&judgement.path), inert(&figures(judgement)))
}

pub(super) fn boj_words(verdict: Verdict) -> String {
    say!("verdict", verdict = verdict.code())
}

/// The result in one line, for a title.
#[cfg_attr(not(feature = "cli"), expect(dead_code))]
pub(super) fn gist(judgement: &Judgement) -> String {
    let Some(verdict) = judgement.verdict.map(Verdict::code) else { return say!("not-judged") };
    let gist = match &judgement.failure {
        Some(failure) => say!("gist-on-test", verdict, test = inert(&failure.test)),
        None => verdict.into(),
    };
    match judgement.cause() {
        cause @ Cause::Mistakes(_) => format!("{gist}: {}", cause_name(&cause)),
        _ => gist,
    }
}

pub(super) fn cause_name(cause: &Cause) -> String {
    match cause {
        Cause::Mistakes(names) => names.join(" + "),
        Cause::Verdict(verdict @ "AC") => say!("cause-accepted", verdict),
        Cause::Unknown(verdict) => say!("cause-unknown", verdict),
        Cause::Verdict(verdict) => say!("cause-verdict", verdict),
        Cause::NotJudged => say!("not-judged"),
    }
}

pub(super) fn size(game: &Instance) -> String {
    format!("N = {}, K = {}, L = {}", game.side(), game.apples().len(), game.turns().len())
}

/// The name and size of the first test that failed.
pub(super) fn failed_test(judgement: &Judgement) -> Option<String> {
    judgement
        .failure
        .as_ref()
        .map(|first| format!("{} ({})", first.test, size(&first.case.game.input)))
}

/// The diagnosis in words, if one was tried.
pub(super) fn explanation(explained: &Explanation, locale: Locale) -> Option<String> {
    let mut sentences =
        Vec::from_iter(explained.diagnosis.as_ref()?.iter().map(|each| advice(each)));
    if sentences.is_empty() {
        sentences.push(message!("no-known-mistake"));
    }
    Some(Vec::from_iter(sentences.iter().map(|each| locale.words(each))).join(" "))
}

/// How far the tests got. Tests after a failure are not run, so they are not counted as failed.
pub(crate) fn progress(judgement: &Judgement) -> String {
    let (run, total) = (judgement.run_count, judgement.test_count);
    let passed = judgement.tests.iter().filter(|test| test.verdict == Verdict::Ac).count();
    if run < total && judgement.groups.is_empty() && passed + 1 == run {
        say!("figure-stopped", run, total)
    } else if run < total {
        say!("figure-partly-run", passed, run, total)
    } else if passed < total {
        say!("figure-partly-passed", passed, total)
    } else {
        say!("figure-passed", tests = passed)
    }
}

pub(super) fn figures(judgement: &Judgement) -> String {
    let mut parts = vec![judgement.language.clone()];
    let tests = &judgement.tests;
    if let Some(cpu_ms) = tests.iter().map(|test| test.cpu_ms).max() {
        let peak_kib = tests.iter().map(|test| test.peak_kib).max().unwrap_or(0);
        let peak = format!("{:.1} MiB", peak_kib as f64 / 1024.0);
        parts.push(progress(judgement));
        parts.extend(
            (judgement.further_games > 0)
                .then(|| say!("figure-games", games = judgement.further_games)),
        );
        parts.extend([format!("{cpu_ms} ms"), peak]);
    }
    if let Some(score) = judgement.score().filter(|_| !judgement.groups.is_empty()) {
        let most: u32 = judgement.groups.iter().map(|result| u32::from(result.group.points)).sum();
        parts.push(say!("figure-score", score, most));
    }
    if judgement.expectation != Expectation::ACCEPTED {
        let points = judgement.expectation.score().map(|score| say!("figure-points", score));
        let declared = points.unwrap_or(judgement.expectation.code().into());
        parts.push(match judgement.is_fine() {
            true => say!("figure-as-declared", declared),
            false => say!("figure-not-as-declared", declared),
        });
    }
    parts.join(", ")
}

/// Everything below the headline, without colour.
pub(super) fn details(judgement: &Judgement) -> String {
    let mut text = parts(judgement, Part::Lines);
    text.extend(judgement.notes.iter().map(|note| field(say!("label-note"), &words(note))));
    text.extend(judgement.warnings.iter().map(|each| field(say!("label-warning"), &words(each))));
    text.extend(patch(judgement).map(|diff| format!("  {}\n{diff}", say!("label-patch"))));
    text
}

fn parts(judgement: &Judgement, last: Part) -> String {
    type Text = fn(&Judgement) -> String;
    let parts: [(Part, Text); 3] =
        [(Part::Counterexample, failure), (Part::Game, game), (Part::Lines, cause)];
    parts.into_iter().filter(|(part, _)| *part <= last).map(|(_, text)| text(judgement)).collect()
}

fn failure(judgement: &Judgement) -> String {
    let (mut text, explained) = (String::new(), &judgement.explained);
    text.extend(judgement.error.iter().map(|error| field(say!("label-error"), &words(error))));
    text.extend(judgement.refusal.iter().map(|why| field(say!("label-compiler"), &words(why))));
    if judgement.failure.is_some() {
        text.extend(group_results(judgement).iter().map(|line| field(say!("label-group"), line)));
    }
    text.extend(failed_test(judgement).map(|test| field(say!("label-failed"), &test)));
    if explained.counterexample.is_none() {
        text.extend(judgement.smallest_case().map(outputs));
    }
    let later = judgement.tests.iter().filter(|test| test.verdict != Verdict::Ac).skip(1);
    let later: Vec<String> = later.map(|test| format!("{} {}", test.name, test.verdict)).collect();
    if !later.is_empty()
        && later.len() >= judgement.groups.iter().filter(|it| it.failure.is_some()).count()
    {
        let tests = &later[..later.len().min(NAMED_TESTS)];
        text += &field(
            say!("label-also"),
            &say!("also-failed", tests, more = later.len() - tests.len()),
        );
    }
    text.extend(explained.growth.chunk_by(|a, b| a.length == b.length).map(growth));
    text.extend(explained.counterexample.as_ref().map(counterexample));
    text
}

/// The program's own game beside the right one, or the right one alone if that is all that is known.
pub(super) fn game(judgement: &Judgement) -> String {
    if let (Some(observed), Some(case)) = (&judgement.observed, judgement.smallest_case()) {
        let replay = Replay::of(&case.game.input);
        return field(
            say!("label-seen"),
            &observed::sentences(observed, &replay, Locale::chosen()),
        ) + &quoted(&observed::boards(observed, &replay, WINDOW), "    ");
    }
    let Some(found) = &judgement.explained.counterexample else { return String::new() };
    let (replay, second) = (Replay::of(&found.game.input), found.deciding_second());
    let caption = caption(&replay, second);
    let rules = if second < found.game.answer { say!("lives-on", caption) } else { caption };
    let board = replay.board(second, WINDOW) + &say!("replay-legend");
    field(say!("label-rules"), &rules) + &quoted(&board, "    ")
}

fn cause(judgement: &Judgement) -> String {
    let (mut text, explained) = (String::new(), &judgement.explained);
    for mistake in explained.mistakes() {
        text += &field(
            say!("label-cause"),
            &format!("{}: {}", mistake.name(), words(&advice(mistake))),
        );
    }
    if explained.diagnosis.as_ref().is_some_and(Vec::is_empty) {
        text += &field(say!("label-cause"), &say!("no-known-mistake"));
    }
    text + &lines(judgement)
}

/// The repair as a diff. It is not indented and keeps its tabs and line ends, so that it can be
/// copied and applied unchanged.
pub(super) fn patch(judgement: &Judgement) -> Option<String> {
    let piece = |piece: &str| {
        let text = piece.trim_end_matches(['\t', '\r', '\n']);
        inert(text) + &piece[text.len()..]
    };
    let line = |line: &str| String::from_iter(line.split_inclusive('\t').map(piece));
    Some(judgement.patch.as_ref()?.text.split_inclusive('\n').map(line).collect())
}

/// A line for each group. A failed group whose game differs from the main counterexample also shows
/// its own.
pub(super) fn group_results(judgement: &Judgement) -> Vec<String> {
    let main = judgement.smallest_case().map(|case| &case.game.input);
    let line = |result: &GroupResult| {
        let (name, verdict, score) =
            (inert(&result.group.name), result.verdict().code(), result.score());
        let text = say!("group-result", name, verdict, score, most = result.group.points);
        let Some(Failure { test, case }) =
            result.failure.as_ref().filter(|it| Some(&it.case.game.input) != main)
        else {
            return text;
        };
        let input = case.game.input.to_string();
        let own = match input.lines().count() < INPUT_LINES {
            true => say!(
                "group-counterexample",
                input = input.trim_end().replace('\n', "/"),
                answer = case.game.answer
            ),
            false => inert(test),
        };
        format!("{text}; {own}")
    };
    judgement.groups.iter().map(line).collect()
}

pub(super) fn lines(judgement: &Judgement) -> String {
    let shown = judgement.lines.iter().map(|line| {
        field(say!("label-line", number = line.number), &words(&line.evidence))
            + &quoted(&line.text, "    | ")
    });
    shown.collect()
}

/// Formats a label and its value. Every line gets a visible prefix, so that a CI runner cannot
/// mistake a program's output for a command.
pub(super) fn field(label: String, value: &str) -> String {
    match value.contains('\n') {
        true => format!("  {label}\n{}", quoted(value, "    | ")),
        false => format!("  {} {}\n", padded(&label, 9), inert(value)),
    }
}

fn outputs(case: &Counterexample) -> String {
    let got = Some(printed(&case.run)).filter(|got| !got.is_empty());
    let mut text = field(say!("label-expected"), &case.game.answer.to_string());
    text += &field(say!("label-got"), &got.unwrap_or_else(|| say!("no-output")));
    text.extend(trouble(&case.run, Locale::chosen()).map(|how| field(say!("label-ended"), &how)));
    text
}

fn growth(series: &[Timing]) -> String {
    let point = |timing: &Timing| {
        let result = match timing.verdict {
            Verdict::Ac => format!("{} ms", timing.cpu_ms),
            verdict => verdict.to_string(),
        };
        message!("growth-point", seconds = timing.seconds, result)
    };
    let (length, points) =
        (format!("{:<3}", series[0].length), Vec::from_iter(series.iter().map(point)));
    field(say!("label-growth"), &say!("growth-series", length, points))
}

fn counterexample(found: &Counterexample) -> String {
    // The input is not indented, so that it can be copied and pasted unchanged.
    let input = found.game.input.to_string();
    let (title, input) = match input.lines().count() {
        lines @ INPUT_LINES.. => {
            (say!("counterexample-joined", lines), input.trim_end().replace('\n', "  ") + "\n")
        }
        _ => (say!("counterexample"), input),
    };
    format!("  {title}\n{input}{}", outputs(found))
}

/// How many got each verdict.
pub(super) fn tally<'j>(judgements: impl IntoIterator<Item = &'j Judgement>) -> String {
    let judgements = Vec::from_iter(judgements);
    if judgements.is_empty() {
        return say!("tally-none");
    }
    let mut verdicts: Vec<Option<Verdict>> = judgements.iter().map(|each| each.verdict).collect();
    verdicts.sort_by_key(|verdict| (verdict.is_none(), *verdict));
    let count = |same: &[Option<Verdict>]| {
        let verdict = same[0].map_or_else(|| say!("not-judged"), |verdict| verdict.to_string());
        message!("tally-count", count = same.len(), verdict)
    };
    let counts = Vec::from_iter(verdicts.chunk_by(PartialEq::eq).map(count));
    let tally = say!("tally", submissions = judgements.len(), counts);
    if judgements.iter().all(|each| each.expectation == Expectation::ACCEPTED) {
        return tally;
    }
    say!(
        "tally-not-as-declared",
        tally,
        count = judgements.iter().filter(|each| !each.is_fine()).count()
    )
}

/// The rejected submissions grouped by cause, then the tally.
#[cfg_attr(not(feature = "cli"), expect(dead_code))]
pub(crate) fn summary(judgements: &[Judgement]) -> String {
    let mut text = String::from("\n");
    for (cause, alike) in by_cause(judgements) {
        if alike[0].verdict != Some(Verdict::Ac) {
            text += &format!("{} ({})\n", paint(STRONG, cause_name(&cause)), alike.len());
            let mistakes = alike[0].explained.mistakes();
            text.extend(mistakes.iter().map(|mistake| format!("  {}\n", words(&advice(mistake)))));
            text.extend(alike.iter().map(|judgement| format!("  - {}\n", inert(&judgement.path))));
        }
    }
    text + &tally(judgements) + "\n"
}

/// Each reason why files were not judged, with the first of those files.
#[cfg_attr(not(feature = "cli"), expect(dead_code))]
pub(crate) fn errors<'j>(judgements: impl IntoIterator<Item = &'j Judgement>) -> Vec<String> {
    let mut paths = BTreeMap::<String, Vec<&str>>::new();
    for judgement in judgements {
        if let Some(error) = &judgement.error {
            paths.entry(words(error)).or_default().push(&judgement.path);
        }
    }
    let line = |(error, paths): (String, Vec<&str>)| {
        say!("files-not-judged", path = paths[0], more = paths.len() - 1, error)
    };
    paths.into_iter().map(line).collect()
}
