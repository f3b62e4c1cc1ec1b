//! The two self-contained pages: one game's replay, and the class report.

use std::collections::HashMap;

use minijinja::Error;
use serde_json::{Value, json};

use super::grades::attendance;
use super::judge::tally;
use super::locale::{say, words};
use super::matrix::Matrix;
use super::questions::{of_member, whose};
use super::replay::page_data;
use super::template::render;
use super::view::{self, Reader};
use crate::common::text::inert;
use crate::judge::{Cause, Judgement, by_cause};
use crate::problem::instance::Instance;
use crate::problem::replay::Replay;
use crate::search::group::{Group, most_points};
use crate::search::run::Verdict;
use crate::submissions::{Class, Member, Skipped, Unowned};

const SKIPPED_FILES: usize = 1000;

pub(crate) fn replay(title: &str, game: &Instance, focus: u32) -> Result<String, Error> {
    let data = page_data(&Replay::of(game), focus);
    render("replay.html", json!({"title": inert(title), "input": game.to_string(), "replay": data}))
}

/// The teacher's page. It begins with the grades, if the members are known.
pub(crate) fn class(
    judgements: &[Judgement],
    skipped: &[Skipped],
    class: Option<(&Class, &[Group])>,
    matrix: Option<&Matrix<'_>>,
) -> Result<String, Error> {
    let anchors = anchors(judgements.iter(), Reader::Teacher);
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
            "result": cells(member.files.first().copied().filter(|_| !member.is_by_hand), groups.len()),
            "files": Vec::from_iter(member.files.iter().map(link)),
            "settle": of_member(member),
        });
        let unowned = |file: &Unowned| json!({
            "name": say!("label-unowned"),
            "score": file.submission.ok().and_then(|it| judgements[it].score()),
            "result": cells(file.submission.ok(), groups.len()),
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
    let context = json!({"title": say!("page-class-title"), "tally": tally(judgements), "grades": grades, "matrix": matrix.map(Matrix::view), "skipped": skipped});
    results(judgements.iter(), context, Reader::Teacher)
}

/// One member's page, which is made from that member's files alone. `web` is where baem's web page is served.
pub(crate) fn member(
    member: &Member,
    judgements: &[Judgement],
    most: u32,
    web: Option<&str>,
) -> Result<String, Error> {
    let own = member.files.iter().map(|&file| &judgements[file]);
    let counted = own.clone().next().filter(|it| it.verdict.is_some() && !member.is_by_hand);
    let next = match counted.and_then(|it| it.verdict) {
        _ if member.is_missing() => say!("page-next-missing"),
        _ if member.is_open() => say!("page-next-open"),
        None => say!("page-next-by-hand"),
        Some(Verdict::Ac) => say!("page-next-right"),
        Some(Verdict::Ce) => say!("page-next-compile"),
        Some(Verdict::Tle) => say!("page-next-slow"),
        Some(Verdict::Mle) => say!("page-next-memory"),
        Some(Verdict::Ole) => say!("page-next-output"),
        Some(Verdict::Re) => say!("page-next-crash"),
        Some(_) => say!("page-next-wrong"),
    };
    let anchors = anchors(own.clone(), Reader::Member);
    let own_result = json!({
        "score": match member.score {
            Some(score) if member.is_open() => say!("page-score-so-far", score, most),
            Some(score) => say!("figure-score", score, most),
            None => say!("page-no-score"),
        },
        "missing": member.is_missing(),
        "late": member.is_late,
        "open": member.is_open(),
        "counted": counted.map(|it| json!({"path": inert(&it.path), "anchor": anchors[&std::ptr::from_ref(it)]})),
        "next": next,
        "retries": !member.is_open() && counted.is_some_and(|it| it.verdict != Some(Verdict::Ac)),
        "web": web,
    });
    // Files that were skipped because of one of the teacher's flags are not listed, since that
    // reason would mean nothing to a student.
    let skipped = skipped_files(member.skipped.iter().filter(|it| !it.reason.is_by_a_flag()));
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

/// The teacher's page groups judgements by cause. A member's keeps their order, in which the file
/// that counts is the first.
fn sections<'j>(
    judgements: impl Iterator<Item = &'j Judgement>,
    reader: Reader,
) -> Vec<(Cause, Vec<&'j Judgement>)> {
    match reader {
        Reader::Teacher => by_cause(judgements),
        Reader::Member => judgements.map(|it| (it.cause(), vec![it])).collect(),
    }
}

/// Gives each judgement the HTML ID of its part of the page.
fn anchors<'j>(
    judgements: impl Iterator<Item = &'j Judgement>,
    reader: Reader,
) -> HashMap<*const Judgement, String> {
    let mut anchors = HashMap::new();
    for (section, (_, members)) in (1..).zip(sections(judgements, reader)) {
        for (nth, member) in (1..).zip(members) {
            anchors.insert(std::ptr::from_ref(member), format!("s{section}-{nth}"));
        }
    }
    anchors
}

fn results<'j>(
    judgements: impl Iterator<Item = &'j Judgement>,
    mut context: Value,
    reader: Reader,
) -> Result<String, Error> {
    let causes = sections(judgements, reader);
    let total = causes.iter().map(|(_, alike)| alike.len()).sum::<usize>();
    let section = |(cause, alike): (Cause, Vec<&Judgement>)| {
        let (title, names) = view::title(&cause);
        let count = say!("page-count", count = alike.len(), total);
        json!({"title": title, "names": names, "count": count, "judgements": Vec::from_iter(alike.into_iter().map(|it| view::of(it, reader)))})
    };
    context["causes"] = causes.into_iter().map(section).collect();
    render("class.html", context)
}
