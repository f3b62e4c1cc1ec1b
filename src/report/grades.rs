//! A class's results by member: the grade table, the feedback and the summary.

use std::collections::HashSet;

use super::game::advice;
use super::judge::field;
use super::locale::{message, say, words};
use super::questions::{of_member, whose};
use crate::common::error::Result;
use crate::common::text::inert;
use crate::judge::Judgement;
use crate::search::group::Group;
use crate::search::run::Verdict;
use crate::submissions::{Class, Counts, Filled, Gradebook, Member, Roster, Sheet, Skip, as_text};

/// Programs read these headings, so they are English in any locale. The columns of the groups come
/// between the first and the last columns.
const FIRST_COLUMNS: [&str; 8] =
    ["member", "id", "status", "path", "language", "verdict", "diagnosis", "score"];
const LAST_COLUMNS: [&str; 3] = ["late", "reason", "settle"];
/// A longer counterexample does not fit into a line of feedback.
const FEEDBACK_LINES: usize = 16;

fn cell(text: &str) -> String {
    as_text(&inert(text))
}

/// The table's headings. A word is put before a heading that would otherwise occur twice, as when a
/// group is called `score`.
fn headings(groups: &[Group]) -> Vec<String> {
    let names = Vec::from_iter(groups.iter().map(|it| cell(&it.name)));
    let mut taken = HashSet::<String>::from_iter(
        FIRST_COLUMNS.map(String::from).into_iter().chain(names.clone()),
    );
    let mut unused = |name: &str, word: &str| {
        let mut name = name.to_owned();
        while !taken.insert(name.clone()) {
            name = format!("{word} {name}");
        }
        name
    };
    let mut headings = FIRST_COLUMNS.map(String::from).to_vec();
    headings.extend(
        names.iter().map(|it| {
            if FIRST_COLUMNS.contains(&&**it) { unused(it, "group") } else { it.clone() }
        }),
    );
    headings.extend(LAST_COLUMNS.map(|name| unused(name, "baem")));
    headings
}

/// What a row of the table is about.
#[derive(Clone, Copy)]
enum Item<'a> {
    Judged(&'a Judgement),
    Skipped(&'a str, Skip),
    Nothing,
}

/// One row for each file that was handed in, and one for each member without any.
pub(crate) fn table(class: &Class, judgements: &[Judgement], groups: &[Group]) -> Result<Vec<u8>> {
    let mut rows = vec![headings(groups)];
    let mut row =
        |member: Option<&Member>, status: &str, item: Item<'_>, settle: Option<String>| {
            let (name, id) = member.map_or(("", ""), |member| (&member.name, &member.id));
            let (judgement, path, reason) = match item {
                Item::Judged(it) => (Some(it), &*it.path, it.error.as_ref().map(words)),
                Item::Skipped(path, reason) => (None, path, Some(words(&reason))),
                Item::Nothing => (None, "", None),
            };
            let language = judgement.map_or("", |it| &it.language);
            let verdict = judgement.and_then(|it| it.verdict).map_or("", |verdict| verdict.code());
            let mistakes = judgement.iter().flat_map(|it| it.explained.mistakes());
            let causes = Vec::from_iter(mistakes.map(|mistake| mistake.name())).join(" + ");
            // A file that could not be judged gets an empty cell and not a 0.
            let counting = member.filter(|_| status != "other");
            let total = counting.map_or(judgement.and_then(Judgement::score), |it| it.score);
            let part = |index: usize| {
                total.filter(|_| counting.is_none_or(|it| !it.is_by_hand)).map(|_| {
                    judgement.and_then(|it| it.groups.get(index)).map_or(0, |it| it.score())
                })
            };
            let scores = [total].into_iter().chain((0..groups.len()).map(part));
            let scores = scores.map(|score| score.map_or(String::new(), |score| score.to_string()));
            let late = if member.is_some_and(|it| it.is_late) { "late" } else { "" };
            let first = [name, id, status, path, language, verdict, &causes].map(cell);
            let last = [late, &reason.unwrap_or_default(), &settle.unwrap_or_default()].map(cell);
            rows.push(first.into_iter().chain(scores).chain(last).collect());
        };
    for member in &class.members {
        let judged = member.files.iter().map(|&file| Item::Judged(&judgements[file]));
        let mut items =
            judged.chain(member.skipped.iter().map(|it| Item::Skipped(&it.label, it.reason)));
        let status = if member.is_missing() { "missing" } else { "counted" };
        row(Some(member), status, items.next().unwrap_or(Item::Nothing), of_member(member));
        items.for_each(|item| row(Some(member), "other", item, None));
    }
    for file in &class.unowned {
        let item = match file.submission {
            Ok(judged) => Item::Judged(&judgements[judged]),
            Err(reason) => Item::Skipped(&file.label, reason),
        };
        row(None, "unowned", item, whose(file, class));
    }
    Sheet::of(rows).to_text()
}

/// Which of a member's files counts, if there are several.
fn choice(member: &Member, counts: Counts, judgements: &[Judgement]) -> Option<String> {
    let (path, files) = (inert(&judgements[*member.files.first()?].path), member.files.len());
    (files > 1).then(|| match counts {
        Counts::Best => say!("class-choice", files, path),
        Counts::Last => say!("class-choice-last", files, path),
    })
}

/// One line for a member to read in the learning system.
pub(crate) fn feedback(member: &Member, judgements: &[Judgement], most: u32) -> String {
    if member.is_by_hand {
        return say!("feedback-by-hand", score = member.score, most);
    }
    let Some(judgement) = member.files.first().map(|&file| &judgements[file]) else {
        return if member.is_missing() {
            say!("page-member-missing")
        } else {
            say!("feedback-nothing-counts")
        };
    };
    let (verdict, score) = (judgement.verdict.map(Verdict::code), member.score);
    let mut sentences = vec![message!("feedback-result", verdict, score, most)];
    sentences.extend(member.is_late.then(|| message!("feedback-late")));
    let failed = judgement.groups.iter().filter(|it| it.failure.is_some());
    let groups = Vec::from_iter(failed.map(|it| inert(&it.group.name)));
    sentences.extend((!groups.is_empty()).then(|| message!("feedback-groups", groups)));
    sentences.extend(judgement.explained.mistakes().iter().map(|it| advice(it)));
    let case =
        judgement.smallest_case().map(|case| (case.game.input.to_string(), case.game.answer));
    if let Some((input, answer)) = case.filter(|(input, _)| input.lines().count() <= FEEDBACK_LINES)
    {
        sentences.push(message!(
            "feedback-input",
            input = input.trim_end().replace('\n', "/"),
            answer
        ));
    }
    Vec::from_iter(sentences.iter().map(words)).join(" ")
}

/// Lines that tell the teacher how the roster was read: which columns were used, and which sheets
/// and rows were left out.
pub(crate) fn reading(roster: &Roster) -> Vec<String> {
    let quoted = |cells: &[String]| {
        Vec::from_iter(cells.iter().take(20).map(|it| format!("\"{}\"", inert(it))))
    };
    let [names, ids] =
        roster.used_columns().map(|cells| Some(quoted(&cells)).filter(|it| !it.is_empty()));
    let members = roster.len();
    let mut lines = vec![match roster.has_headings() {
        true => say!("class-roster", members, names, ids),
        false => say!("class-roster-guessed", members, names, ids),
    }];
    if let [sheet, others @ ..] = &quoted(roster.sheets())[..]
        && !others.is_empty()
    {
        lines.push(say!("class-roster-sheets", sheet, others));
    }
    if !roster.passed_over.is_empty() {
        lines.push(say!(
            "class-roster-passed-over",
            count = roster.passed_over.len(),
            rows = quoted(&roster.passed_over)
        ));
    }
    lines
}

/// How many people have handed in.
pub(super) fn attendance(class: &Class) -> String {
    let count = |is: fn(&Member) -> bool| class.members.iter().filter(|it| is(it)).count();
    let (present, open) = (count(Member::has_handed_in), count(Member::is_open));
    say!("class-members", present, members = class.members.len(), open)
}

pub(crate) fn summary(class: &Class, judgements: &[Judgement]) -> String {
    let mut text = attendance(class) + "\n";
    text.extend(class.is_guessed.then(|| field(say!("label-note"), &say!("class-guessed"))));
    let named = |label: String, is: fn(&&Member) -> bool| {
        String::from_iter(
            class.members.iter().filter(is).map(|it| field(label.clone(), &inert(&it.title()))),
        )
    };
    text += &named(say!("label-missing"), |it| it.is_missing());
    text += &named(say!("label-late"), |it| it.is_late);
    text.extend(class.unowned.iter().map(|file| field(say!("label-unowned"), &inert(&file.label))));
    let several = |it: &Member| {
        Some(format!("{}: {}", inert(&it.title()), choice(it, class.counts, judgements)?))
    };
    text.extend(
        class.members.iter().filter_map(several).map(|line| field(say!("label-several"), &line)),
    );
    text
}

/// What was written into the gradebook at `path`, and what was not.
pub(crate) fn gradebook(book: &Gradebook<'_>, filled: &Filled, path: &str) -> String {
    let column = book.column().map(|title| format!("\"{}\"", inert(title)));
    let mut text = say!("class-gradebook", path, graded = filled.graded, column) + "\n";
    text.extend(
        (!book.takes_feedback()).then(|| field(say!("label-note"), &say!("class-no-feedback"))),
    );
    let (replaced, left) = (inert(&filled.replaced.join(", ")), inert(&filled.left.join(", ")));
    text.extend(
        (!replaced.is_empty())
            .then(|| field(say!("label-note"), &say!("class-replaced", replaced))),
    );
    text.extend((!left.is_empty()).then(|| field(say!("label-note"), &say!("class-left", left))));
    let note = |line: String| field(say!("label-note"), &line);
    text.extend(filled.has_zero_for_moodle.then(|| note(say!("class-moodle-zero"))));
    text.extend(filled.has_unreadable_date.then(|| note(say!("class-moodle-date"))));
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_column_has_a_heading_of_its_own() {
        let group = |name: &str| Group { name: name.into(), points: 1, limits: Default::default() };
        let headings = headings(&["score", "group score", "late"].map(group));
        assert_eq!(
            headings[8..],
            ["group group score", "group score", "late", "baem late", "reason", "settle"]
        );
    }
}
