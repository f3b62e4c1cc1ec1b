//! The schemas of the JSON reports. Programs read these, so every name is spelled out here, and
//! sentences are English in any locale. A field may be added, but never renamed or removed.
// The lint is allowed because `object!` names each type parameter after its field.
#![allow(non_camel_case_types)]

use serde::Serialize;

use super::audit::situation;
use super::crash::{printed, trouble};
use super::judge::{explanation, size};
use super::locale::Locale;
use super::observed::sentences;
use crate::judge::Judgement;
use crate::problem::replay::Replay;
use crate::problem::solve::reference;
use crate::search::explain::Counterexample;
use crate::search::situation::REACHABLE;
use crate::sets::FaultKind;
use crate::sets::audit::{Audit, Share};
use crate::submissions::Skipped;
use crate::system::runner::Protections;

const FORMAT: u32 = 1;

/// Makes an object whose fields stay in the order given. `json!` would sort them.
macro_rules! object {
    ($($name:ident: $value:expr),* $(,)?) => {{
        #[derive(Serialize)]
        struct Object<$($name),*> { $($name: $name),* }
        Object { $($name: $value),* }
    }};
}

fn english(value: &impl Serialize) -> String {
    Locale::English.words(value)
}

fn each<'a, T, U>(items: &'a [T], schema: impl Fn(&'a T) -> U) -> Vec<U> {
    items.iter().map(schema).collect()
}

pub(crate) fn judged(
    judgements: &[Judgement],
    skipped: &[Skipped],
    sandbox: Protections,
) -> serde_json::Result<String> {
    render(&object! {
        format: FORMAT,
        sandbox: object! {
            files: sandbox.files,
            network: sandbox.network,
            processes: sandbox.processes,
            memory: sandbox.memory,
        },
        submissions: each(judgements, submission),
        skipped: each(skipped, |file| object! { path: &file.label, reason: english(&file.reason) }),
    })
}

fn submission(judgement: &Judgement) -> impl Serialize {
    let (explained, warnings) = (&judgement.explained, each(&judgement.warnings, english));
    let as_notes = each(&warnings, |warning| format!("warning: {warning}"));
    let counterexample = |case: &Counterexample| {
        object! {
            input: case.game.input.to_string(),
            expected: case.game.answer.to_string(),
            got: printed(&case.run),
            trouble: trouble(&case.run, Locale::English),
            deciding_second: case.deciding_second(),
        }
    };
    object! {
        path: &judgement.path,
        language: &judgement.language,
        verdict: judgement.verdict.map(|verdict| verdict.code()),
        expected_verdict: judgement.expectation.code(),
        expected_score: judgement.expectation.score(),
        error: judgement.error.as_ref().map(english),
        score: judgement.score(),
        groups: each(&judgement.groups, |result| object! {
            name: &result.group.name,
            points: result.group.points,
            score: result.score(),
            verdict: result.verdict().code(),
            test: result.failure.as_ref().map(|failure| &failure.test),
            counterexample: result.failure.as_ref().map(|failure| counterexample(&failure.case)),
        }),
        notes: [each(&judgement.notes, english), as_notes].concat(),
        further_games: judgement.further_games,
        warnings: warnings,
        compiler_message: judgement.refusal.as_ref().map(english),
        time_limit_ms: judgement.allowance.map(|allowance| allowance.cpu_ms),
        memory_limit_kib: judgement.allowance.map(|allowance| allowance.memory_kib),
        tests: each(&judgement.tests, |test| object! {
            name: &test.name,
            verdict: test.verdict.code(),
            cpu_ms: test.cpu_ms,
            peak_kib: test.peak_kib,
        }),
        failure: judgement.failure.as_ref().map(|failure| object! {
            test: &failure.test,
            game: size(&failure.case.game.input),
            input: failure.case.game.input.to_string(),
            expected: failure.case.game.answer.to_string(),
            got: printed(&failure.case.run),
            trouble: trouble(&failure.case.run, Locale::English),
        }),
        counterexample: explained.counterexample.as_ref().map(counterexample),
        observed: judgement.observed.as_ref().zip(judgement.smallest_case()).map(|(seen, case)| object! {
            heads: each(&seen.snakes[1..], |snake| [snake.head.row, snake.head.col]),
            first_wrong_second: seen.first_wrong_second(),
            description: sentences(seen, &Replay::of(&case.game.input), Locale::English),
        }),
        diagnosis: each(explained.mistakes(), |mistake| mistake.name()),
        explanation: explanation(explained, Locale::English),
        lines: each(&judgement.lines, |line| object! {
            line: line.number,
            reason: english(&line.evidence),
        }),
        patch: judgement.patch.as_ref().map(|patch| &patch.text),
        growth: each(&explained.growth, |timing| object! {
            length: timing.length,
            seconds: timing.seconds,
            cpu_ms: timing.cpu_ms,
            verdict: timing.verdict.code(),
        }),
    }
}

pub(crate) fn audited(audit: &Audit) -> serde_json::Result<String> {
    let totals = &audit.sensitivity;
    let share = |share: &Share| {
        object! {
            listed: share.listed,
            matter: share.matter,
            most_in_one_test: share.most_in_one_test,
        }
    };
    render(&object! {
        format: FORMAT,
        tests: audit.tests,
        faults: each(&audit.faults, |fault| object! {
            file: &fault.file,
            kind: fault_kind(fault.kind),
            line: fault.line,
            column: fault.column,
            message: english(&fault.fault),
        }),
        unreached_bounds: each(&audit.unreached_bounds, english),
        unreached_endings: &audit.unreached_endings,
        mistakes: audit.mistakes,
        survivors: each(&audit.survivors, |mistake| object! {
            name: mistake.name(),
            explanation: mistake.explanation(),
            input: mistake.witness().to_string(),
            expected: reference(&mistake.witness()),
        }),
        sensitivity: object! {
            apples: share(&totals.apples),
            turns: share(&totals.turns),
            show_too_short: totals.show_too_short,
            show_too_long: totals.show_too_long,
            show_any_length_error: totals.show_any_length_error,
        },
        extremes: each(&audit.extremes, |it| object! { measure: it.measure.name(), reached: it.reached, known: it.known }),
        subset: each(&audit.subset, |test| &test.name),
        groups: each(&audit.groups, |rating| object! {
            name: &rating.group.name,
            tests: rating.tests,
            mistakes: rating.mistakes,
            survivors: each(&rating.survivors, |(mistake, game)| object! {
                name: mistake.name(),
                input: game.input.to_string(),
                expected: game.answer,
            }),
            unreached_bounds: each(&rating.unreached().0, english),
            unreached_endings: rating.unreached().1,
            situations: rating.situations,
            covered_situations: rating.covered,
        }),
        situations: REACHABLE.len(),
        missed_situations: each(&audit.missed.situations(), |missed| object! {
            conditions: missed.values.clone(),
            slip: missed.slip.name(),
            description: english(&situation(missed)),
        }),
    })
}

fn fault_kind(kind: FaultKind) -> &'static str {
    match kind {
        FaultKind::Untidy => "untidy",
        FaultKind::Invalid => "invalid",
        FaultKind::WrongAnswer => "wrong-answer",
        FaultKind::MissingAnswer => "missing-answer",
        FaultKind::MissingInput => "missing-input",
        FaultKind::Stray => "stray",
        FaultKind::Edited => "edited",
        FaultKind::Duplicate => "duplicate",
    }
}

/// JSON that is as safe to print as the text reports: the values are unchanged, but anything a
/// terminal or a CI runner would obey is written as an escape.
fn render(value: &impl Serialize) -> serde_json::Result<String> {
    let mut text = String::new();
    for c in serde_json::to_string_pretty(value)?.chars() {
        match c != '\n' && crate::common::text::is_unprintable(c) {
            true => text += &format!("\\u{:04x}", u32::from(c)),
            false => text.push(c),
        }
    }
    Ok(text.replace("##", "#\\u0023") + "\n")
}
