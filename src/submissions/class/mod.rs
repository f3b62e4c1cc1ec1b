//! Gives each file to its member, and each member a score or a question.
//!
//! Files are given to members before any filter counts (`owner.rs`), and a score is final only if no
//! other file could change it (`score.rs`).

mod answers;
mod columns;
mod gradebook;
mod keys;
#[cfg(test)]
mod made_up;
mod owner;
mod paths;
mod roster;
mod score;
mod sheet;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod truth;

use std::collections::BTreeMap;

use unicode_normalization::UnicodeNormalization;

use answers::{AnswerError, NONE};
pub(crate) use answers::{Answers, Asked, Kind};
pub(crate) use gradebook::{Filled, Gradebook};
use keys::{Keys, Members};
use owner::Owner;
use roster::Handing;
pub(crate) use roster::Roster;
pub(crate) use score::{Counts, Question};
pub(crate) use sheet::{Sheet, as_text};

use super::find::{Found, Skip, Skipped, path_parts};
use super::words::is_among;
use crate::common::error::{Result, bail};
use crate::common::text::inert;

#[derive(Default)]
pub(crate) struct Member {
    pub name: String,
    /// A student number or an account, if there is one.
    pub id: String,
    /// What names this member and no other in an answer.
    pub address: String,
    /// Indexes of submissions. Once the class is graded, the one that counts is the first.
    pub files: Vec<usize>,
    /// What else the member has handed in.
    pub skipped: Vec<Skipped>,
    handing: Handing,
    pub is_late: bool,
    /// It is 0 for a member who is missing. It is final only if there are no `questions`.
    pub score: Option<u32>,
    /// Whether the score is the teacher's own.
    pub is_by_hand: bool,
    pub questions: Vec<Question>,
}

impl Member {
    pub fn title(&self) -> String {
        format!("{} {}", self.name, self.id).trim().into()
    }

    pub fn is_open(&self) -> bool {
        !self.questions.is_empty()
    }

    pub fn has_handed_in(&self) -> bool {
        !self.files.is_empty() || !self.skipped.is_empty() || self.is_by_hand
    }

    pub fn is_missing(&self) -> bool {
        !self.has_handed_in() && !self.is_open()
    }
}

/// A file that was given to no member.
pub(crate) struct Unowned {
    pub label: String,
    /// Its index if it was judged, and otherwise why it was not.
    pub submission: Result<usize, Skip>,
    /// The members whose keys are in its path.
    pub named: Vec<usize>,
    /// Whether it could belong to any other member too.
    may_be_anyones: bool,
    pub likeliest: Option<usize>,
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
    /// `assigned` are those of `--assign`: a file or a folder, and a member whose it is.
    pub fn of(
        found: &Found,
        roster: Option<&Roster>,
        (assigned, answers): (&[(String, String)], &Answers),
        counts: Counts,
    ) -> Result<Class> {
        let may_matter = |it: &&Skipped| {
            it.reason.is_handed_in() || roster.is_some() && it.reason.is_for_its_number()
        };
        let skipped: Vec<&Skipped> = found.skipped.iter().filter(may_matter).collect();
        let judged = found.submissions.iter().map(|it| it.label.as_str());
        let labels: Vec<&str> = judged.chain(skipped.iter().map(|it| it.label.as_str())).collect();
        let skipped = |file: usize| Some(skipped[file.checked_sub(found.submissions.len())?]);
        let paths =
            paths::split(&labels, found.outer_folders, roster.and_then(|it| it.columns.system));
        let (members, mut owners) = match roster {
            Some(roster) => (listed(roster), owner::owners(roster, &paths)),
            None => guessed(&paths, |file| match skipped(file) {
                Some(it) => {
                    it.reason.may_hold_solution()
                        && !it.reason.is_by_a_flag()
                        && it.reason != Skip::Notes
                }
                None => found.submissions[file].declared.is_none(),
            }),
        };
        let keys = roster.map(Keys::of).unwrap_or_default();
        let mut class =
            Class { members, unowned: Vec::new(), counts, is_guessed: roster.is_none() };
        if let Some((path, _)) =
            assigned.iter().find(|(path, _)| !labels.iter().any(|it| is_within(it, path)))
        {
            bail!(AnswerError::NoFile { path: inert(path) });
        }
        let decisions = [assigned, &answers.given(Kind::Whose)?].concat();
        for (path, members) in class.decided(&decisions, &keys, roster)? {
            for file in (0..labels.len()).filter(|&file| is_within(labels[file], path)) {
                owners[file] =
                    if members.is_empty() { Owner::Nobody } else { Owner::Known(members.clone()) };
            }
        }

        for (file, owner) in owners.into_iter().enumerate() {
            let mut submission = skipped(file).map_or(Ok(file), |it| Err(it.reason));
            if submission.is_err_and(|it| !it.is_handed_in()) {
                if roster.is_none_or(|it| owner::is_another_problems(it, &keys, &paths[file])) {
                    continue;
                }
                submission = Err(Skip::NOT_NAMED);
            }
            let (named, may_be_anyones, is_open) = match owner {
                Owner::Known(team) => {
                    for index in team {
                        let member = &mut class.members[index];
                        member.is_late |= paths[file].stamp.as_ref().is_some_and(|it| it.is_late);
                        match skipped(file).zip(submission.err()) {
                            Some((skipped, reason)) => {
                                member.skipped.push(Skipped { reason, ..skipped.clone() })
                            }
                            None => member.files.push(file),
                        }
                    }
                    continue;
                }
                Owner::Unclear { named, is_explained } => (named, !is_explained, true),
                Owner::Nobody => (Members::new(), false, false),
            };
            if submission.is_ok()
                || is_open
                    && submission.is_err_and(|it| it.may_hold_solution() || !named.is_empty())
            {
                let near = if named.is_empty() && is_open {
                    keys.nearly_named(&paths[file].parts.join("/"))
                } else {
                    named.clone()
                };
                class.unowned.push(Unowned {
                    label: labels[file].into(),
                    submission,
                    named: named.into_iter().collect(),
                    may_be_anyones,
                    likeliest: if near.len() == 1 { near.first().copied() } else { None },
                    is_open: is_open && submission.is_ok(),
                });
            }
        }
        Ok(class)
    }

    /// The members of each path that the teacher has decided, folders before what lies in them.
    fn decided<'d>(
        &self,
        decisions: &'d [(String, String)],
        keys: &Keys,
        roster: Option<&Roster>,
    ) -> Result<Vec<(&'d str, Members)>> {
        let mut teams = BTreeMap::<&str, Members>::new();
        for (path, answer) in decisions {
            let team =
                teams.entry(path.trim_start_matches("./").trim_end_matches('/')).or_default();
            for name in answer.split('+').map(str::trim) {
                let is_called = |&nth: &usize| {
                    let number = roster.and_then(|it| it.people[nth].system_number.as_deref());
                    name == format!("#{}", nth + 1)
                        || name == self.members[nth].title()
                        || Some(name) == number
                };
                let mut named: Members = (0..self.members.len()).filter(is_called).collect();
                if named.is_empty() {
                    named = keys.named(name);
                }
                if named.len() != 1 && !is_among(NONE, &name.to_lowercase()) {
                    bail!(AnswerError::NoMember {
                        path: inert(path),
                        member: inert(name),
                        count: named.len()
                    });
                }
                team.extend(named);
            }
        }
        Ok(teams.into_iter().collect())
    }

    pub fn is_settled(&self) -> bool {
        !self.members.iter().any(Member::is_open) && !self.unowned.iter().any(|it| it.is_open)
    }
}

/// Whether `label` is the file or lies in the folder that a teacher has written as `path`.
fn is_within(label: &str, path: &str) -> bool {
    let parts = |text: &str| -> Vec<String> {
        path_parts(&inert(text).replace('\\', "/"))
            .map(|it| it.nfkc().collect::<String>().to_lowercase())
            .collect()
    };
    parts(label).starts_with(&parts(path))
}

fn listed(roster: &Roster) -> Vec<Member> {
    let mut members = Vec::new();
    for person in &roster.people {
        let (name, id) = person.name_and_id(roster.columns.system);
        members.push(Member {
            name,
            id,
            handing: person.handing,
            is_late: person.is_late,
            ..Member::default()
        });
    }
    with_addresses(members)
}

fn with_addresses(mut members: Vec<Member>) -> Vec<Member> {
    let mut titles: Vec<String> = members.iter().map(Member::title).collect();
    titles.sort();
    for (nth, member) in (1..).zip(&mut members) {
        let title = member.title();
        let is_shared = titles.get(titles.partition_point(|it| *it < title) + 1) == Some(&title);
        member.address = if is_shared || title.contains('+') { format!("#{nth}") } else { title };
    }
    members
}

/// Only a file that `is_work` makes a member.
fn guessed(paths: &[paths::Path], is_work: impl Fn(usize) -> bool) -> (Vec<Member>, Vec<Owner>) {
    let guesses = owner::guesses(paths, &is_work);
    let mut people: Vec<_> =
        (0..paths.len()).filter(|&it| is_work(it)).map(|it| &guesses[it]).collect();
    people.sort_by(|a, b| alphanumeric_sort::compare_str(&a.0, &b.0).then(a.cmp(b)));
    people.dedup();
    let index: BTreeMap<_, usize> = people.iter().zip(0..).collect();
    let owner = |guess| index.get(&guess).map_or(Owner::Nobody, |&it| Owner::Known([it].into()));
    let member = |(name, id): &&(String, String)| Member {
        name: name.clone(),
        id: id.clone(),
        ..Member::default()
    };
    (with_addresses(people.iter().map(member).collect()), guesses.iter().map(owner).collect())
}
