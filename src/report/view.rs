//! One judgement as the words and data that a page shows.

use serde_json::{Value, json};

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

const SOURCE_LINES: usize = 400;

/// Who a page is for. Problems of baem or of the machine are shown only to the teacher, who can fix
/// them.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Reader {
    Teacher,
    #[cfg_attr(not(feature = "cli"), expect(dead_code))]
    Member,
}

pub(crate) fn of(judgement: &Judgement, reader: Reader) -> Value {
    let printable = |text: &str| quoted(text, "");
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
    json!({
        "path": inert(&judgement.path),
        "verdict": judgement.verdict.map(|verdict| verdict.code()),
        "korean": judgement.verdict.map(boj_words),
        "fine": judgement.is_fine(),
        "figures": inert(&figures(judgement)),
        "seen": judgement.observed.as_ref().zip(judgement.smallest_case()).map(|(observed, case)| {
            inert(&sentences(observed, &Replay::of(&case.game.input), locale))
        }),
        "is_shrunk": explained.counterexample.is_some(),
        "groups": group_results(judgement),
        "notes": Vec::from_iter(notes.map(|note| printable(&note))),
        "message": message.map(|text| printable(&text)),
        "failed": failed_test(judgement).map(|test| inert(&test)),
        "explanation": explanation(explained, locale),
        "lines": Vec::from_iter(judgement.lines.iter().map(|line| json!({
            "label": say!("label-line", number = line.number),
            "reason": inert(&words(&line.evidence)),
            "number": line.number,
        }))),
        "source": judgement.listing.as_ref().map(|listing| source(&listing.text, judgement)),
        "patch": patch(judgement).map(|diff| Vec::from_iter(diff.split_inclusive('\n').map(String::from))),
        "growth": Vec::from_iter(explained.growth.iter().map(|timing| json!({
            "length": timing.length,
            "seconds": timing.seconds,
            "cpu_ms": timing.cpu_ms,
            "verdict": timing.verdict.code(),
        }))),
        "case": judgement.smallest_case().map(|case| json!({
            "input": case.game.input.to_string(),
            "expected": case.game.answer,
            "got": printable(&printed(&case.run)),
            "trouble": trouble(&case.run, locale).map(|text| printable(&text)),
        })),
        "replay": judgement.smallest_case().filter(|_| explained.counterexample.is_some() || judgement.observed.is_some()).map(|case| {
            let right = page_data(&Replay::of(&case.game.input), case.deciding_second());
            judgement.observed.iter().fold(right, PageData::beside)
        }),
    })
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
fn source(text: &str, judgement: &Judgement) -> Vec<Value> {
    let marks = || judgement.lines.iter().map(|line| line.number);
    let lines = (1..).zip(text.trim_end().lines()).skip_while(|(_, line)| line.trim().is_empty());
    let is_short = lines.clone().count() <= SOURCE_LINES;
    let is_shown = |number: usize| is_short || marks().any(|mark| mark.abs_diff(number) <= 20);
    let row = |(number, line): (usize, &str)| {
        let text = inert(&excerpt(&line.replace('\t', "    "), 1));
        json!({"number": number, "text": text, "marked": marks().any(|mark| mark == number)})
    };
    lines.filter(|(number, _)| is_shown(*number)).map(row).collect()
}
