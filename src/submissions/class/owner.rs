//! Whose a file is.
//!
//! A file is a member's by the learning system's number, or when one part of its path holds only that
//! member's keys and neutral words. No part above that one may have another word, and no part may
//! name anyone else. Anything else is a question.
//!
//! This is sound because a path that passes has nothing in it that could speak for another owner:
//! what is above and beside the keys is explained, and what is below them is the member's own folder.
//! Nothing is weighed, so only a file that bears another person's keys and none of its author's can
//! go astray.

use std::collections::{BTreeMap, HashMap, HashSet};

use super::keys::{Keys, Members, Reading};
use super::paths::{Path, Stamp};
use super::roster::{Person, Roster};
use crate::submissions::words::{BOJ, is_among, is_date, squeezed, words};

#[derive(Clone)]
pub(super) enum Owner {
    /// One member, or a team.
    Known(Members),
    /// The path names these members. If it `is_explained`, it can be no other member's.
    Unclear { named: Members, is_explained: bool },
    /// The file is Canvas's test account's, or the teacher has said so.
    Nobody,
}

pub(super) fn owners(roster: &Roster, paths: &[Path]) -> Vec<Owner> {
    let mut keys = Keys::of(roster);
    keys.shared = shared_words(&keys, paths);
    let owner = |path: &Path| match &path.stamp {
        Some(stamp) if roster.columns.system == Some(stamp.system) => {
            by_number(roster, &keys, stamp)
        }
        _ => by_keys(&keys, path),
    };
    let mut owners: Vec<Owner> = paths.iter().map(owner).collect();

    // Files with different numbers of the learning system come from different people.
    let mut numbers = HashMap::<Members, HashSet<&str>>::new();
    for (owner, path) in owners.iter().zip(paths) {
        if let (Owner::Known(members), Some(stamp)) = (owner, &path.stamp) {
            numbers.entry(members.clone()).or_default().insert(&stamp.number);
        }
    }
    for owner in &mut owners {
        if let Owner::Known(members) = owner
            && numbers.get(members).is_some_and(|all| all.len() > 1)
        {
            *owner = Owner::Unclear { named: members.clone(), is_explained: false };
        }
    }
    owners
}

/// The words that all paths have which name anyone, such as the name of the assignment. With only
/// one member named, they could be that member's own.
fn shared_words(keys: &Keys, paths: &[Path]) -> HashSet<String> {
    let (mut shared, mut people) = (None::<HashSet<String>>, HashSet::new());
    for path in paths {
        let whole = path.parts.join("/");
        let named: Members = keys.read(&whole).named().collect();
        if !named.is_empty() {
            let own: HashSet<String> = words(&whole).into_iter().map(|word| word.text).collect();
            shared = Some(shared.map_or(own.clone(), |all| &all & &own));
            people.insert(named);
        }
    }
    let shared = shared.unwrap_or_default();
    let everywhere: Members =
        shared.iter().flat_map(|word| Vec::from_iter(keys.read(word).named())).collect();
    let others: HashSet<Members> =
        people.iter().map(|named| named - &everywhere).filter(|it| !it.is_empty()).collect();
    if others.len() > 1 { shared } else { HashSet::new() }
}

/// The name has to agree with the number, or the roster may be another assignment's. With blind
/// marking there is no name to compare.
fn by_number(roster: &Roster, keys: &Keys, Stamp { name, number, .. }: &Stamp) -> Owner {
    let those = |fits: &dyn Fn(&Person) -> bool| -> Members {
        (0..roster.len()).filter(|&member| fits(&roster.people[member])).collect()
    };
    let name = squeezed(name);
    let (named, numbered) =
        (keys.named(&name), those(&|it| it.system_number.as_ref() == Some(number)));
    let team = those(&|it| it.team.as_ref() == Some(&name));
    let is_blind = ["participant", "참가자"].contains(&name.as_str());
    if roster.test_student.as_ref() == Some(number) {
        Owner::Nobody
    } else if !numbered.is_empty() && (is_blind || numbered.is_subset(&named)) {
        Owner::Known(numbered)
    } else if !team.is_empty() {
        Owner::Known(team)
    } else {
        Owner::Unclear { named: &named | &numbered, is_explained: false }
    }
}

fn by_keys(keys: &Keys, path: &Path) -> Owner {
    let parts: Vec<Reading<'_>> = path.parts.iter().map(|part| keys.read(part)).collect();
    // A folder that holds every file says nothing, unless it has a key that is no date.
    let is_above_all = |depth: usize| {
        depth < path.shared && (parts[depth].keys.is_empty() || is_date(&path.parts[depth]))
    };
    let parts: Vec<&Reading<'_>> =
        (0..parts.len()).filter(|&it| !is_above_all(it)).map(|it| &parts[it]).collect();
    let named: Members = parts.iter().flat_map(|part| part.named()).collect();
    let is_personal = |part: &Reading<'_>| !part.is_explained(|_| false);
    let is_theirs =
        |part: &Reading<'_>, member: usize| part.is_explained(|members| members.contains(&member));
    let has_a_part = |&member: &usize| {
        parts.iter().take_while(|part| is_theirs(part, member)).any(|part| is_personal(part))
    };
    let fitting: Vec<usize> = named.iter().copied().filter(has_a_part).collect();
    match fitting[..] {
        [member] if !parts.iter().any(|part| part.names_another(member)) => {
            Owner::Known([member].into())
        }
        _ => {
            let is_explained = parts.iter().any(|part| is_personal(part))
                && parts.iter().all(|part| part.is_explained(|_| true));
            Owner::Unclear { named, is_explained }
        }
    }
}

/// Whether a number in the path is plainly a problem's, and no student's. It is if the path names a
/// member or the judge, unless the class is a learning system's, whose files are for one assignment.
pub(super) fn is_another_problems(roster: &Roster, keys: &Keys, path: &Path) -> bool {
    let is_telling = |part: &String| {
        let reading = keys.read(part);
        !reading.keys.is_empty() && !reading.is_explained(|_| false)
            || words(part).iter().any(|it| is_among(BOJ, &it.text))
    };
    roster.columns.system.is_none() && path.stamp.is_none() && path.parts.iter().any(is_telling)
}

/// Without a roster: the name and ID of each path's member. Two paths get the same only if they have
/// the same personal words in the same parts, so two people are never merged.
pub(super) fn guesses(paths: &[Path], is_work: impl Fn(usize) -> bool) -> Vec<(String, String)> {
    let keys = Keys::default();
    let personal = |path: &Path| {
        let below = &path.parts[path.shared.min(path.parts.len())..];
        let mut words: Vec<String> = below.iter().map(|part| keys.read(part).personal()).collect();
        words.retain(|it| it.len() > 1);
        match words.first() {
            // With only one path, the member's own folder counts as shared.
            None if paths.len() == 1 && path.shared > 0 => {
                vec![path.parts[path.shared - 1].clone()]
            }
            None => vec![below.join("/")],
            Some(_) => words,
        }
    };
    let all: Vec<Vec<String>> = paths.iter().map(personal).collect();
    let mut alike = BTreeMap::<&String, HashSet<&Vec<String>>>::new();
    for index in (0..all.len()).filter(|&index| is_work(index)) {
        alike.entry(&all[index][0]).or_default().insert(&all[index]);
    }
    let guess = |(path, words): (&Path, &Vec<String>)| match &path.stamp {
        Some(stamp) => (stamp.name.clone(), stamp.number.clone()),
        None if alike.get(&words[0]).is_some_and(|it| it.len() > 1) => {
            (words.join("/"), String::new())
        }
        None => (words[0].clone(), String::new()),
    };
    paths.iter().zip(&all).map(guess).collect()
}
