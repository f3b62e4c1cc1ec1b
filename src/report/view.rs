//! One judgement as the words and data that a page shows.

use serde::Serialize;

use super::crash::{printed, trouble};
use super::judge::{
    boj_words, cause_name, explanation, failed_test, figures, group_results, patch,
};
use super::locale::{Locale, say, words};
use super::observed::sentences;
use super::replay::{PageData, page_data};
use crate::common::text::{excerpt, inert, quoted};
use crate::judge::{Cause, Judgement};
use crate::problem::replay::Replay;
use crate::search::explain::Counterexample;

const SOURCE_LINES: usize = 400;

/// Who a page is for. Problems of baem or of the machine are shown only to the teacher, who can fix
/// them.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Reader {
    Teacher,
    #[cfg_attr(not(feature = "cli"), expect(dead_code))]
    Member,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct View {
    path: String,
    verdict: Option<&'static str>,
    /// The verdict as BOJ words it.
    korean: Option<String>,
    fine: bool,
    figures: String,
    seen: Option<String>,
    is_shrunk: bool,
    groups: Vec<String>,
    notes: Vec<String>,
    /// The compiler's message, or why there is no verdict.
    message: Option<String>,
    failed: Option<String>,
    explanation: Option<String>,
    lines: Vec<Line>,
    source: Option<Vec<SourceLine>>,
    patch: Option<Vec<String>>,
    growth: Vec<Timing>,
    case: Option<Case>,
    replay: Option<PageData>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Line {
    number: usize,
    label: String,
    reason: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct SourceLine {
    number: usize,
    text: String,
    marked: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Timing {
    length: usize,
    seconds: u32,
    cpu_ms: u64,
    verdict: &'static str,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Case {
    input: String,
    expected: u32,
    got: String,
    trouble: Option<String>,
}

fn printable(text: &str) -> String {
    quoted(text, "")
}

pub(crate) fn of(judgement: &Judgement, reader: Reader) -> View {
    let (explained, locale) = (&judgement.explained, Locale::chosen());
    let warnings =
        judgement.warnings.iter().map(|each| format!("{}: {}", say!("label-warning"), words(each)));
    let notes =
        judgement.notes.iter().filter(|it| reader == Reader::Teacher || !it.is_about_the_machine());
    let notes = notes.map(words).chain(warnings);
    let error = |error| {
        if reader == Reader::Teacher { words(error) } else { say!("page-member-not-judged") }
    };
    let message = judgement.error.as_ref().map(error).or(judgement.refusal.as_ref().map(words));
    let case = judgement.smallest_case();
    let seen =
        judgement.observed.as_ref().zip(case).map(|(observed, case)| {
            inert(&sentences(observed, &Replay::of(&case.game.input), locale))
        });
    let lines = judgement.lines.iter().map(|line| Line {
        number: line.number,
        label: say!("label-line", number = line.number),
        reason: inert(&words(&line.evidence)),
    });
    let growth = explained.growth.iter().map(|timing| Timing {
        length: timing.length,
        seconds: timing.seconds,
        cpu_ms: timing.cpu_ms,
        verdict: timing.verdict.code(),
    });
    let is_shrunk = explained.counterexample.is_some();
    let replay = |case: &Counterexample| {
        let right = page_data(&Replay::of(&case.game.input), case.deciding_second());
        judgement.observed.iter().fold(right, PageData::beside)
    };
    View {
        path: inert(&judgement.path),
        verdict: judgement.verdict.map(|verdict| verdict.code()),
        korean: judgement.verdict.map(boj_words),
        fine: judgement.is_fine(),
        figures: inert(&figures(judgement)),
        seen,
        is_shrunk,
        groups: group_results(judgement),
        notes: notes.map(|note| printable(&note)).collect(),
        message: message.map(|text| printable(&text)),
        failed: failed_test(judgement).map(|test| inert(&test)),
        explanation: explanation(explained, locale),
        lines: lines.collect(),
        source: judgement.listing.as_ref().map(|listing| source(&listing.text, judgement)),
        patch: patch(judgement).map(|diff| diff.split_inclusive('\n').map(String::from).collect()),
        growth: growth.collect(),
        case: case.map(|case| Case {
            input: case.game.input.to_string(),
            expected: case.game.answer,
            got: printable(&printed(&case.run)),
            trouble: trouble(&case.run, locale).map(|text| printable(&text)),
        }),
        replay: case.filter(|_| is_shrunk || judgement.observed.is_some()).map(replay),
    }
}

/// The title of a cause, and the names of its mistakes if it has any.
pub(crate) fn title(cause: &Cause) -> (String, Option<String>) {
    match cause {
        Cause::Mistakes(names) => {
            let titles = names.iter().map(|name| Locale::chosen().text(&format!("title-{name}")));
            (Vec::from_iter(titles).join(" + "), Some(cause_name(cause)))
        }
        other => (cause_name(other), None),
    }
}

/// The numbered lines of a rejected file. Of a long file, only the parts around the suspected lines
/// are shown.
fn source(text: &str, judgement: &Judgement) -> Vec<SourceLine> {
    let marks = || judgement.lines.iter().map(|line| line.number);
    let lines = (1..).zip(text.trim_end().lines()).skip_while(|(_, line)| line.trim().is_empty());
    let is_short = lines.clone().count() <= SOURCE_LINES;
    let is_shown = |number: usize| is_short || marks().any(|mark| mark.abs_diff(number) <= 20);
    let row = |(number, line): (usize, &str)| {
        let text = inert(&excerpt(&line.replace('\t', "    "), 1));
        SourceLine { number, text, marked: marks().any(|mark| mark == number) }
    };
    lines.filter(|(number, _)| is_shown(*number)).map(row).collect()
}
