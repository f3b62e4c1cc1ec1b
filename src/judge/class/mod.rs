//! Whose each submission is, and which of a member's files counts.

mod owner;
mod roster;

use std::collections::BTreeMap;

pub(crate) use roster::Roster;

use super::judgement::Judgement;

pub(crate) struct Member {
    pub name: String,
    /// A student number or an account, if the roster has one.
    pub id: String,
    /// Indexes of judgements. The one that counts is the first.
    pub files: Vec<usize>,
}

impl Member {
    pub fn title(&self) -> String {
        format!("{} {}", self.name, self.id).trim().into()
    }
}

pub(crate) struct Class {
    pub members: Vec<Member>,
    /// Judgements of files that match nobody on the roster.
    pub unowned: Vec<usize>,
}

impl Class {
    pub fn of(judgements: &[Judgement], roster: Option<Roster>) -> Class {
        let paths = Vec::from_iter(judgements.iter().map(|each| each.path.as_str()));
        let mut class = Class { members: Vec::new(), unowned: Vec::new() };
        if let Some(Roster { members, keys }) = roster {
            class.members = members;
            for (file, owner) in owner::listed(&paths, &keys).into_iter().enumerate() {
                owner.map_or(&mut class.unowned, |it| &mut class.members[it].files).push(file);
            }
        } else {
            let mut files = BTreeMap::<String, Vec<usize>>::new();
            for (file, name) in owner::guessed(&paths).into_iter().enumerate() {
                files.entry(name).or_default().push(file);
            }
            class.members.extend(files.into_iter().map(|(name, files)| Member {
                name,
                id: String::new(),
                files,
            }));
            class.members.sort_by(|a, b| alphanumeric_sort::compare_str(&a.name, &b.name));
        }
        // The best score counts. Among equals it is the last by name, which is often the newest.
        for member in &mut class.members {
            member.files.sort_by(|&a, &b| {
                let by_name = || alphanumeric_sort::compare_str(paths[b], paths[a]);
                judgements[b].score().cmp(&judgements[a].score()).then_with(by_name)
            });
        }
        class
    }
}
