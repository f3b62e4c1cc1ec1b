//! A class's results by member: the grade table, and what a teacher has to look into.

use super::judge::field;
use super::locale::say;
use crate::judge::{Class, Judgement, Member};
use crate::search::subtask::Subtask;
use crate::system::error::Result;
use crate::system::text::inert;

/// Programs read these, so they are English in any locale. Each group's column follows.
const COLUMNS: [&str; 8] =
    ["member", "id", "status", "path", "language", "verdict", "diagnosis", "score"];

/// A spreadsheet would run a cell that begins with one of these, also in their full-width forms.
fn as_text(cell: &str) -> String {
    let cell = inert(cell);
    let is_formula = cell.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    if is_formula { format!("'{cell}") } else { cell }
}

/// One row for each file, and one for each member without any.
pub(crate) fn table(
    class: &Class,
    judgements: &[Judgement],
    subtasks: &[Subtask],
) -> Result<String> {
    // Without the byte order mark, Korean Excel reads it as CP949.
    let mut sheet = csv::WriterBuilder::new()
        .terminator(csv::Terminator::CRLF)
        .from_writer("\u{feff}".as_bytes().to_vec());
    let heading = |Subtask { name, .. }: &Subtask| match COLUMNS.contains(&name.as_str()) {
        true => format!("group {name}"),
        false => as_text(name),
    };
    sheet
        .write_record(COLUMNS.map(String::from).into_iter().chain(subtasks.iter().map(heading)))?;
    let mut row = |member: Option<&Member>, status: &str, judgement: Option<&Judgement>| {
        let (name, id) = member.map_or(("", ""), |member| (&member.name, &member.id));
        let (path, language) = judgement.map_or(("", ""), |it| (&it.path, &it.language));
        let verdict = judgement.and_then(|it| it.verdict).map_or("", |verdict| verdict.code());
        let mistakes = judgement.iter().flat_map(|it| it.explained.mistakes());
        let causes = Vec::from_iter(mistakes.map(|mistake| mistake.name())).join(" + ");
        // A file that could not be judged has no score, which is not a score of 0.
        let total = judgement.map_or(Some(0), Judgement::score);
        let part = |index: usize| {
            total.map(|_| judgement.and_then(|it| it.groups.get(index)).map_or(0, |it| it.score()))
        };
        let scores = [total].into_iter().chain((0..subtasks.len()).map(part));
        let scores = scores.map(|score| score.map_or(String::new(), |score| score.to_string()));
        sheet.write_record(
            [name, id, status, path, language, verdict, &causes]
                .map(as_text)
                .into_iter()
                .chain(scores),
        )
    };
    for member in &class.members {
        let mut files = member.files.iter().map(|&file| &judgements[file]);
        let first = files.next();
        row(Some(member), if first.is_some() { "counted" } else { "missing" }, first)?;
        files.try_for_each(|other| row(Some(member), "other", Some(other)))?;
    }
    class.unowned.iter().try_for_each(|&file| row(None, "unowned", Some(&judgements[file])))?;
    Ok(String::from_utf8(sheet.into_inner().map_err(|error| error.into_error())?)?)
}

/// Which of a member's files counts, if there are several.
pub(super) fn choice(member: &Member, judgements: &[Judgement]) -> Option<String> {
    let (path, files) = (&judgements[*member.files.first()?].path, member.files.len());
    (files > 1).then(|| say!("class-choice", files, path = inert(path)))
}

pub(crate) fn summary(class: &Class, judgements: &[Judgement]) -> String {
    let (missing, present): (Vec<&Member>, Vec<&Member>) =
        class.members.iter().partition(|it| it.files.is_empty());
    let mut text =
        say!("class-members", present = present.len(), members = class.members.len()) + "\n";
    text.extend(missing.iter().map(|member| field(say!("label-missing"), &member.title())));
    text.extend(
        class
            .unowned
            .iter()
            .map(|&file| field(say!("label-unowned"), &inert(&judgements[file].path))),
    );
    let several =
        |member: &&Member| Some(format!("{}: {}", member.title(), choice(member, judgements)?));
    text.extend(present.iter().filter_map(several).map(|line| field(say!("label-several"), &line)));
    text
}
