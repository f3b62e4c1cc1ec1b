//! The two self-contained pages: one game's replay, and the class report.

use std::collections::HashMap;

use minijinja::Error;
use serde_json::{Value, json};

use super::grades::{attendance, whose};
use super::judge::tally;
use super::locale::{say, words};
use super::replay::page_data;
use super::template::render;
use super::view::{self, Reader};
use crate::common::text::inert;
use crate::judge::{Cause, Judgement, by_cause};
use crate::problem::instance::Instance;
use crate::problem::replay::Replay;
use crate::search::group::{Group, most_points};
use crate::search::run::Verdict;
use crate::submissions::{Class, Member, Skip, Skipped, Unowned};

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

fn results<'j>(
    judgements: impl Iterator<Item = &'j Judgement>,
    mut context: Value,
    reader: Reader,
) -> Result<String, Error> {
    let causes = by_cause(judgements);
    let total = causes.iter().map(|(_, alike)| alike.len()).sum::<usize>();
    let section = |(cause, alike): (Cause, Vec<&Judgement>)| {
        let (title, names) = view::title(&cause);
        let count = say!("page-count", count = alike.len(), total);
        json!({"title": title, "names": names, "count": count, "judgements": Vec::from_iter(alike.into_iter().map(|it| view::of(it, reader)))})
    };
    context["causes"] = causes.into_iter().map(section).collect();
    render("class.html", context)
}
