//! Decides whose each file is, which of a member's files counts, and which questions the teacher
//! has to answer.
//!
//! A member's score is given without a question only if no file that baem skipped or could not
//! assign could change it.

mod columns;
mod gradebook;
mod owner;
mod paths;
mod roster;
mod sheet;
#[cfg(test)]
mod tests;
mod words;

use std::collections::BTreeMap;

use serde::Serialize;

pub(crate) use gradebook::{Filled, Gradebook};
use owner::{Keys, Owner};
use paths::Paths;
pub(crate) use roster::Roster;
pub(crate) use sheet::Sheet;

use super::find::{Found, Skip, Skipped, Submission};
use crate::common::error::{Result, bail};
use crate::common::text::inert;

/// Files with these names are not taken for a student's work, unless they lie in a member's folder.
const PROJECT_FILES: [&str; 5] = ["readme", "license", "makefile", "input", "requirements"];
/// Times that differ by no more than this count as equal, because a zip stores times only to two
/// seconds.
const SAME_TIME_SECONDS: u64 = 2;

#[derive(Clone, Copy, Default, PartialEq, clap::ValueEnum)]
pub(crate) enum Counts {
    #[default]
    Best,
    Last,
}

#[derive(Serialize)]
#[serde(tag = "@assign", rename_all = "kebab-case")]
enum AssignError {
    NoFile { path: String },
    NoMember { member: String, count: usize },
}

/// Why the teacher has to check a member's score before using it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "@question", rename_all = "kebab-case")]
pub(crate) enum Question {
    NotJudged { path: String },
    Skipped { path: String, reason: Skip },
    MayBeTheirs { path: String },
    WhichIsLast { paths: Vec<String> },
    InParts { paths: Vec<String> },
    NotInDownload,
}

#[derive(Default)]
pub(crate) struct Member {
    pub name: String,
    /// A student number or an account, if there is one.
    pub id: String,
    /// Indexes of submissions. Once the class is graded, the one that counts is the first.
    pub files: Vec<usize>,
    /// What else the member has handed in.
    pub skipped: Vec<Skipped>,
    /// A file that may be this member's, or another's.
    pub disputed: Option<String>,
    /// Whether the roster says that the member has submitted something.
    has_submitted: bool,
    pub is_late: bool,
    /// The score of the file that counts. It is 0 for a member who handed in nothing.
    pub score: Option<u32>,
    pub question: Option<Question>,
}

impl Member {
    pub fn title(&self) -> String {
        format!("{} {}", self.name, self.id).trim().into()
    }

    pub fn is_missing(&self) -> bool {
        self.files.is_empty()
            && self.skipped.is_empty()
            && self.disputed.is_none()
            && !self.has_submitted
    }
}

/// A file that was given to no member.
pub(crate) struct Unowned {
    pub label: String,
    /// `None` for a skipped file.
    pub submission: Option<usize>,
    /// The members that the file may belong to.
    pub fits: Vec<usize>,
    /// Whether the teacher has to say whose it is.
    pub is_open: bool,
}

pub(crate) struct Class {
    /// In the order of the roster.
    pub members: Vec<Member>,
    pub unowned: Vec<Unowned>,
    pub counts: Counts,
    pub is_guessed: bool,
}

impl Class {
    /// `assigned` are the teacher's own decisions: a file or a folder, and the member whose it is.
    pub fn of(
        found: &Found,
        roster: Option<&Roster>,
        assigned: &[(String, String)],
        counts: Counts,
    ) -> Result<Class> {
        let skipped = Vec::from_iter(found.skipped.iter().filter(|it| it.reason.is_handed_in()));
        let judged = found.submissions.iter().map(|it| it.label.as_str());
        let labels = Vec::from_iter(judged.chain(skipped.iter().map(|it| it.label.as_str())));
        let paths =
            Paths::of(&labels, found.submissions.len(), roster.and_then(|it| it.columns.system));
        // Whether a file may be a student's work. Without a roster, only such a file creates a
        // member.
        let is_work = |path: usize| {
            let reason = path.checked_sub(paths.submissions).map(|nth| skipped[nth].reason);
            reason.is_none_or(|it| it.may_hold_solution() && it != Skip::Notes)
                || paths.prefix(path).is_some()
        };
        let is_text = |path: usize| {
            let name = paths.parts[path].last().map_or(String::new(), |it| it.to_lowercase());
            skipped[path - paths.submissions].reason == Skip::NoProgram
                && roster.is_some()
                && !PROJECT_FILES.contains(&&*name)
        };
        let (members, owners) = match roster {
            Some(roster) => listed(roster, &paths, &labels, assigned)?,
            None => guessed(&paths, is_work),
        };
        let mut class =
            Class { members, unowned: Vec::new(), counts, is_guessed: roster.is_none() };
        for (path, owner) in owners.into_iter().enumerate() {
            let (label, submission) =
                (labels[path].to_owned(), Some(path).filter(|it| *it < paths.submissions));
            match owner {
                Owner::Member(member) => {
                    let member = &mut class.members[member];
                    member.is_late |= paths.prefix(path).is_some_and(|(_, prefix)| prefix.is_late);
                    match submission {
                        Some(submission) => member.files.push(submission),
                        None => member.skipped.push(skipped[path - paths.submissions].clone()),
                    }
                }
                // Excluding a file is how a teacher says that it is nobody's, so it raises no
                // question.
                Owner::Unclear(_)
                    if submission.is_none()
                        && skipped[path - paths.submissions].reason == Skip::Excluded => {}
                Owner::Unclear(fits) if !fits.is_empty() || is_work(path) || is_text(path) => {
                    fits.iter().for_each(|&it| {
                        _ = class.members[it].disputed.get_or_insert(label.clone())
                    });
                    let is_open = submission.is_some() || !fits.is_empty();
                    class.unowned.push(Unowned {
                        label,
                        submission,
                        fits: fits.into_iter().collect(),
                        is_open,
                    });
                }
                Owner::TestStudent if submission.is_some() => class.unowned.push(Unowned {
                    label,
                    submission,
                    fits: Vec::new(),
                    is_open: false,
                }),
                Owner::Unclear(_) | Owner::TestStudent => {}
            }
        }
        // If a member seems to have handed in nothing, even a skipped file without an owner may be
        // that member's work, so the teacher is asked about it.
        let is_anyone_missing = class.members.iter().any(Member::is_missing);
        class
            .unowned
            .iter_mut()
            .for_each(|it| it.is_open |= it.submission.is_none() && is_anyone_missing);
        Ok(class)
    }

    /// Chooses the file that counts for each member, and sets the member's score and any question.
    /// `scores` are those of the `submissions`, each `None` if it could not be judged.
    pub fn grade(&mut self, submissions: &[Submission], scores: &[Option<u32>], most: u32) {
        let stray = self.unowned.iter().find(|it| it.is_open);
        let label = |file: &usize| inert(&submissions[*file].label);
        for member in &mut self.members {
            member.files.sort_by(|&a, &b| {
                let by_name =
                    || alphanumeric_sort::compare_str(&submissions[b].label, &submissions[a].label);
                scores[b].cmp(&scores[a]).then_with(by_name)
            });
            let mut rivals = member.files.clone();
            if self.counts == Counts::Last {
                rivals = latest(submissions, rivals);
                member.files.sort_by_key(|file| !rivals.contains(file));
            }
            member.score =
                member.files.first().map_or(member.is_missing().then_some(0), |&file| scores[file]);

            let not_judged = rivals.iter().find(|file| scores[**file].is_none());
            let is_unordered = self.counts == Counts::Last
                && rivals.iter().any(|file| scores[*file] != member.score);
            // A skipped file, such as a report or a header, raises no question if the member also
            // has a program that earns points, unless `--only` or `--shard` skipped it.
            let matters = |file: &&Skipped| {
                member.files.is_empty()
                    || file.reason == Skip::OtherPart
                    || file.reason.may_hold_solution() && member.score == Some(0)
            };
            let skipped = member
                .skipped
                .iter()
                .filter(matters)
                .max_by_key(|it| it.reason.may_hold_solution());
            let stray = stray.filter(|_| member.is_missing()).map(|it| &it.label);
            // Each file is judged alone, so a program that imports the member's other files can
            // score 0 although it is right.
            let is_in_parts = member.score == Some(0)
                && member.files.len() > 1
                && member.files.iter().any(|&file| submissions[file].is_part());
            let is_lost = member.has_submitted && member.files.is_empty();
            let question = (not_judged.map(|file| Question::NotJudged { path: label(file) }))
                .or(is_unordered
                    .then(|| Question::WhichIsLast { paths: rivals.iter().map(label).collect() }))
                .or(member
                    .disputed
                    .as_ref()
                    .or(stray)
                    .map(|path| Question::MayBeTheirs { path: inert(path) }))
                .or(skipped
                    .map(|it| Question::Skipped { path: inert(&it.label), reason: it.reason }))
                .or(is_in_parts
                    .then(|| Question::InParts { paths: member.files.iter().map(label).collect() }))
                .or(is_lost.then_some(Question::NotInDownload));
            member.question =
                question.filter(|_| self.counts == Counts::Last || member.score != Some(most));
        }
    }

    pub fn is_settled(&self) -> bool {
        self.members.iter().all(|it| it.question.is_none())
            && self.unowned.iter().all(|it| !it.is_open)
    }
}

fn listed(
    roster: &Roster,
    paths: &Paths,
    labels: &[&str],
    assigned: &[(String, String)],
) -> Result<(Vec<Member>, Vec<Owner>)> {
    let member = |person: &roster::Person| {
        let (name, id) = person.name_and_id(roster.columns.system);
        Member {
            name,
            id,
            has_submitted: person.has_submitted,
            is_late: person.is_late,
            ..Member::default()
        }
    };
    let (members, keys) =
        (Vec::from_iter(roster.people.iter().map(member)), Keys::of(roster, paths));
    let mut owners = keys.owners(paths);
    for (path, name) in assigned {
        let mut named = keys.named(name);
        named.extend((0..members.len()).filter(|&it| members[it].title() == *name));
        if let Some(nth) = name.strip_prefix('#').and_then(|nth| nth.parse::<usize>().ok()) {
            named = (0..members.len()).filter(|it| it + 1 == nth).collect();
        }
        let (Some(&member), 1) = (named.first(), named.len()) else {
            bail!(AssignError::NoMember { member: inert(name), count: named.len() });
        };
        let tidy =
            |path: &str| std::path::PathBuf::from(words::folded(path).trim_start_matches("./"));
        let files = Vec::from_iter(
            (0..labels.len()).filter(|&it| tidy(labels[it]).starts_with(tidy(path))),
        );
        if files.is_empty() {
            bail!(AssignError::NoFile { path: inert(path) });
        }
        files.into_iter().for_each(|file| owners[file] = Owner::Member(member));
    }
    Ok((members, owners))
}

fn guessed(paths: &Paths, is_work: impl Fn(usize) -> bool) -> (Vec<Member>, Vec<Owner>) {
    let guesses = Vec::from_iter((0..paths.parts.len()).map(|path| paths.guess(path)));
    let mut people =
        Vec::from_iter((0..guesses.len()).filter(|&path| is_work(path)).map(|path| &guesses[path]));
    people.sort_by(|a, b| alphanumeric_sort::compare_str(&a.0, &b.0).then(a.cmp(b)));
    people.dedup();
    let index = BTreeMap::from_iter(people.iter().zip(0..));
    let owner = |guess| {
        index.get(&guess).map_or(Owner::Unclear([].into()), |&member| Owner::Member(member))
    };
    let member = |(name, id): &&(String, String)| Member {
        name: name.clone(),
        id: id.clone(),
        ..Member::default()
    };
    (people.iter().map(member).collect(), guesses.iter().map(owner).collect())
}

/// Returns those of `files` that may be the member's last attempt. The time of saving decides
/// first. A download or a checkout can give all files the same time, and then the higher number
/// wins among paths that differ only in their numbers.
fn latest(submissions: &[Submission], mut files: Vec<usize>) -> Vec<usize> {
    // A file that does not both read and print, such as an empty file or a helper module, is not
    // counted as an attempt.
    if files.iter().any(|&file| submissions[file].is_whole_program()) {
        files.retain(|&file| submissions[file].is_whole_program());
    }
    let time =
        |file: usize, depth: usize| submissions[file].file.as_ref()?.saved_at.get(depth).copied();
    for depth in 0.. {
        let times: Option<Vec<u64>> = files.iter().map(|&file| time(file, depth)).collect();
        let Some(newest) = times.and_then(|times| times.into_iter().max()) else { break };
        files
            .retain(|&file| time(file, depth).is_some_and(|own| newest - own <= SAME_TIME_SECONDS));
    }
    let split = |&file: &usize| {
        let text = words::folded(&submissions[file].label);
        let all = words::words(&text).into_iter().map(|word| word.as_str().to_owned());
        let (numbers, rest): (Vec<String>, _) =
            all.filter(|word| word != "v").partition(|it| words::is_number(it));
        (rest, Vec::from_iter(numbers.iter().filter_map(|it| it.parse::<u64>().ok())))
    };
    let all = Vec::from_iter(files.iter().map(split));
    let is_passed = |(rest, numbers): (Vec<String>, Vec<u64>)| {
        all.iter().any(|it| it.0 == rest && it.1 > numbers)
    };
    files.retain(|file| !is_passed(split(file)));
    files
}
