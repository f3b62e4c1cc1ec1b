//! The two self-contained pages: one game's replay, and the class report.

use std::collections::HashMap;

use minijinja::{Environment, Error};
use serde_json::{Value, json};

use super::crash::{printed, trouble};
use super::game::heading;
use super::grades::{attendance, whose};
use super::judge::{
    boj_words, cause_name, explanation, failed_test, figures_with, group_results, patch, tally,
};
use super::locale::{Locale, say, words};
use super::observed::sentences;
use super::replay::{PageData, page_data};
use crate::common::text::{excerpt, inert, quoted};
use crate::judge::{Cause, Judgement, by_cause};
use crate::problem::grid::Heading;
use crate::problem::instance::Instance;
use crate::problem::replay::Replay;
use crate::search::group::{Group, most_points};
use crate::search::run::Verdict;
use crate::submissions::{Class, Member, Skip, Skipped, Unowned};

const SOURCE_LINES: usize = 400;
const SKIPPED_FILES: usize = 1000;

/// Templates named `.html` escape every value that goes into them.
fn render(page: &str, context: Value) -> Result<String, Error> {
    let mut pages = Environment::new();
    for (name, source) in [
        ("frame.html", include_str!("pages/frame.html")),
        ("player.html", include_str!("pages/player.html")),
        ("replay.html", include_str!("pages/replay.html")),
        ("class.html", include_str!("pages/class.html")),
        ("style", include_str!("pages/style.css")),
        ("script", include_str!("pages/player.js")),
    ] {
        pages.add_template(name, source)?;
    }
    pages.add_function("say", |id: &str| Locale::chosen().text(id));
    pages.add_function("rate", |rate: u32| say!("page-rate", rate));
    pages.add_global("lang", Locale::chosen().code());
    pages.add_global("phrases", minijinja::value::Serde(phrases()));
    pages.get_template(page)?.render(minijinja::value::Serde(context))
}

/// The texts that the player's script shows. The script fills in the placeholders in braces.
fn phrases() -> Value {
    let step = |way| say!("page-move", heading = heading(way), cell = "{cell}");
    json!({
        "clock": say!("page-clock", second = "{second}", answer = "{answer}"),
        "caption": say!("page-caption", story = "{story}", length = "{length}"),
        "ownCaption": say!("page-own-caption", story = "{story}"),
        "moves": Heading::ALL.map(step),
        "overtime": say!("page-overtime", second = "{second}"),
        "parts": say!("page-parts"),
        "copied": say!("page-copied"),
        "selected": say!("page-selected"),
        "play": say!("page-play"),
        "pause": say!("page-pause"),
    })
}

pub(crate) fn replay(title: &str, game: &Instance, focus: u32) -> Result<String, Error> {
    let data = page_data(&Replay::of(game), focus);
    render("replay.html", json!({"title": inert(title), "input": game.to_string(), "replay": data}))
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

/// The teacher's page. It begins with the grades, if the members are known.
pub(crate) fn class(
    judgements: &[Judgement],
    skipped: &[Skipped],
    class: Option<(&Class, &[Group])>,
) -> Result<String, Error> {
    let anchors = anchors(judgements.iter());
    let cells = |file: Option<usize>, groups: usize| {
        let judgement = file.map(|file| &judgements[file]);
        let part = |index: usize| {
            let judged = judgement.filter(|it| it.verdict.is_some())?;
            Some(judged.groups.get(index).map_or(0, |it| it.score()))
        };
        json!({
            "verdict": judgement.and_then(|it| it.verdict).map(Verdict::code),
            "fine": judgement.is_some_and(|it| it.verdict == Some(Verdict::Ac)),
            "parts": Vec::from_iter((0..groups).map(part)),
        })
    };
    let link = |&file: &usize| {
        let judgement = &judgements[file];
        json!({"path": inert(&judgement.path), "anchor": anchors[&std::ptr::from_ref(judgement)]})
    };
    let grades = class.map(|(class, groups)| {
        let row = |member: &Member| json!({
            "name": inert(&member.title()),
            "missing": member.is_missing(),
            "late": member.is_late,
            "score": member.score,
            "result": cells(member.files.first().copied(), groups.len()),
            "files": Vec::from_iter(member.files.iter().map(link)),
            "settle": member.question.as_ref().map(words),
        });
        let unowned = |file: &Unowned| json!({
            "name": say!("label-unowned"),
            "score": file.submission.and_then(|it| judgements[it].score()),
            "result": cells(file.submission, groups.len()),
            "files": [file.submission.as_ref().map_or(json!({"path": inert(&file.label)}), link)],
            "settle": whose(file, class),
        });
        json!({
            "attendance": attendance(class),
            "most": most_points(groups),
            "groups": Vec::from_iter(groups.iter().map(|it| json!({"name": inert(&it.name), "points": it.points}))),
            "rows": Vec::from_iter(class.members.iter().map(row).chain(class.unowned.iter().map(unowned))),
        })
    });
    let skipped = skipped_files(skipped.iter().filter(|it| it.reason.is_handed_in()));
    let context = json!({"title": say!("page-class-title"), "tally": tally(judgements), "grades": grades, "skipped": skipped});
    results(judgements.iter(), context, Reader::Teacher)
}

/// One member's page, which is made from that member's files alone.
pub(crate) fn member(
    member: &Member,
    judgements: &[Judgement],
    most: u32,
) -> Result<String, Error> {
    let own = member.files.iter().map(|&file| &judgements[file]);
    let counted = own.clone().next().filter(|it| it.verdict.is_some());
    let next = match counted.and_then(|it| it.verdict) {
        _ if member.is_missing() => say!("page-next-missing"),
        _ if member.question.is_some() => say!("page-next-open"),
        Some(Verdict::Ac) => say!("page-next-right"),
        Some(Verdict::Ce) => say!("page-next-compile"),
        _ => say!("page-next-wrong"),
    };
    let anchors = anchors(own.clone());
    let own_result = json!({
        "score": member.score.map_or_else(|| say!("page-no-score"), |score| say!("figure-score", score, most)),
        "missing": member.is_missing(),
        "late": member.is_late,
        "open": member.question.is_some() && !member.is_missing(),
        "counted": counted.map(|it| json!({"path": inert(&it.path), "anchor": anchors[&std::ptr::from_ref(it)]})),
        "next": next,
    });
    // Files that were skipped because of one of the teacher's flags are not listed, since that
    // reason would mean nothing to a student.
    let is_own_doing = |it: &&Skipped| {
        !matches!(it.reason, Skip::Excluded | Skip::OtherPart | Skip::Undiscovered { .. })
    };
    let skipped = skipped_files(member.skipped.iter().filter(is_own_doing));
    results(
        own,
        json!({"title": inert(&member.title()), "own": own_result, "skipped": skipped}),
        Reader::Member,
    )
}

fn skipped_files<'s>(skipped: impl Iterator<Item = &'s Skipped>) -> Vec<Value> {
    let row = |it: &Skipped| json!({"path": inert(&it.label), "reason": words(&it.reason)});
    skipped.take(SKIPPED_FILES).map(row).collect()
}

/// Gives each judgement the HTML ID of its part of the page, on which judgements are grouped by
/// cause.
fn anchors<'j>(
    judgements: impl Iterator<Item = &'j Judgement>,
) -> HashMap<*const Judgement, String> {
    let mut anchors = HashMap::new();
    for (section, (_, members)) in (1..).zip(by_cause(judgements)) {
        for (nth, member) in (1..).zip(members) {
            anchors.insert(std::ptr::from_ref(member), format!("s{section}-{nth}"));
        }
    }
    anchors
}

/// Who a page is for. Problems of baem or of the machine are shown only to the teacher, who can fix
/// them.
#[derive(PartialEq)]
enum Reader {
    Teacher,
    Member,
}

fn results<'j>(
    judgements: impl Iterator<Item = &'j Judgement>,
    mut context: Value,
    reader: Reader,
) -> Result<String, Error> {
    let printable = |text: &str| quoted(text, "");
    let row = |judgement: &Judgement| {
        let (explained, locale) = (&judgement.explained, Locale::chosen());
        let warnings = judgement
            .warnings
            .iter()
            .map(|each| format!("{}: {}", say!("label-warning"), words(each)));
        let notes = judgement
            .notes
            .iter()
            .filter(|it| reader == Reader::Teacher || !it.is_about_the_machine());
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
            "figures": inert(&figures_with(judgement, |passed| {
                say!("page-passed", passed, total = judgement.test_count.max(judgement.tests.len()))
            })),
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
    };
    let causes = by_cause(judgements);
    let total = causes.iter().map(|(_, alike)| alike.len()).sum::<usize>();
    let section = |(cause, alike): (Cause, Vec<&Judgement>)| {
        let (title, names) = match &cause {
            Cause::Mistakes(names) => {
                let titles =
                    names.iter().map(|name| Locale::chosen().text(&format!("title-{name}")));
                (Vec::from_iter(titles).join(" + "), Some(cause_name(&cause)))
            }
            other => (cause_name(other), None),
        };
        let count = say!("page-count", count = alike.len(), total);
        json!({"title": title, "names": names, "count": count, "judgements": Vec::from_iter(alike.into_iter().map(row))})
    };
    context["causes"] = causes.into_iter().map(section).collect();
    render("class.html", context)
}
