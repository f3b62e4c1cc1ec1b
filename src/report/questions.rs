//! What a teacher has to settle before the grades are final.

use std::collections::HashSet;

use super::locale::{say, words};
use crate::common::text::inert;
use crate::submissions::{Asked, Class, Kind, Member, Question, Skip, Unowned};

/// The question about a file that was given to no member, if there is one.
pub(super) fn whose(file: &Unowned, class: &Class) -> Option<String> {
    let members: Vec<String> =
        file.named.iter().take(10).map(|&it| inert(&class.members[it].title())).collect();
    file.is_open.then(|| say!("class-whose", count = members.len(), members))
}

pub(super) fn of_member(member: &Member) -> Option<String> {
    member.is_open().then(|| Vec::from_iter(member.questions.iter().map(words)).join("; "))
}

/// The rows of the table of `--settle`, each file once.
pub(crate) fn asked(class: &Class) -> Vec<Asked> {
    let mut rows = Vec::new();
    let mut ask = |kind, path: &str, question: String, suggestion: &str| {
        rows.push(Asked { kind, path: inert(path), question, suggestion: inert(suggestion) });
    };
    let advised = |reason: Skip| {
        if reason.is_by_a_flag() || reason == Skip::HiddenSource { "judge" } else { "" }
    };
    for file in &class.unowned {
        let Some(question) = whose(file, class) else { continue };
        ask(
            Kind::Whose,
            &file.label,
            question,
            file.likeliest.map_or("", |it| &class.members[it].address),
        );
        // With an owner, it would raise this question next.
        if let Err(reason) = file.submission {
            ask(
                Kind::Worth,
                &file.label,
                words(&Question::Skipped { path: inert(&file.label), reason }),
                advised(reason),
            );
        }
    }
    for member in &class.members {
        for question in &member.questions {
            let text = || format!("{}: {}", inert(&member.title()), words(question));
            match question {
                Question::MayBeTheirs { .. } => {}
                Question::NotJudged { path } => ask(Kind::Worth, path, text(), ""),
                Question::Skipped { path, reason } => {
                    ask(Kind::Worth, path, text(), advised(*reason))
                }
                Question::WhichIsLast { paths } => {
                    paths.iter().for_each(|path| ask(Kind::Worth, path, text(), ""))
                }
                Question::InParts { .. } | Question::NotInDownload | Question::MayStillCome => {
                    ask(Kind::Worth, &member.address, words(question), "");
                }
            }
        }
    }
    let mut seen = HashSet::new();
    rows.retain(|row| seen.insert((row.kind.name(), row.path.clone())));
    rows
}

/// Lists each question, and then what else than an answer may settle each kind.
pub(crate) fn listed(class: &Class) -> Vec<String> {
    let (mut lines, mut remedies) = (Vec::new(), Vec::new());
    for file in &class.unowned {
        lines.extend(
            whose(file, class).map(|question| format!("- {}: {question}", inert(&file.label))),
        );
        remedies.extend(file.is_open.then(|| say!("remedy-assign")));
    }
    for member in &class.members {
        for question in &member.questions {
            lines.push(format!("- {}: {}", inert(&member.title()), words(question)));
            remedies.push(match question {
                Question::MayBeTheirs { .. } => say!("remedy-assign"),
                Question::NotInDownload | Question::MayStillCome => say!("remedy-download"),
                Question::NotJudged { .. }
                | Question::Skipped { .. }
                | Question::InParts { .. } => say!("remedy-by-hand"),
                Question::WhichIsLast { .. } => say!("remedy-exclude"),
            });
        }
    }
    let mut seen = HashSet::new();
    remedies.retain(|remedy| seen.insert(remedy.clone()));
    lines.into_iter().chain(remedies).collect()
}
