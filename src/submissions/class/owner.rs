//! Decides which member a file belongs to, from the words in its path.
//!
//! A name, number or account from the roster that appears in a path is called a mention. It fits
//! one member, or several if they have the same name. A file belongs to a member only if exactly
//! one member fits all of its mentions. Words that any path could hold, such as a week or a row
//! number, are not mentions. A mention that may be a coincidence, such as a student number that
//! reads as a date, is called weak. It can put a file's owner in doubt, but it decides the owner
//! only if the path says nothing else about a person.

use std::collections::{BTreeSet, HashMap, HashSet};

use regex::Match;

use super::paths::Paths;
use super::roster::Roster;
use super::words::{folded, is_number, squeezed, words};
use crate::submissions::find::{System, is_date, names_nobody};

/// A name or an account is matched against at most this many consecutive words of a path.
const MOST_WORDS: usize = 8;

type Members = BTreeSet<usize>;

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Owner {
    Member(usize),
    /// The file may belong to any of these members. The set can be empty.
    Unclear(Members),
    /// The file is from Canvas's test account, which is not a member.
    TestStudent,
}

struct Mention {
    key: String,
    members: Members,
    /// The index of the part of the path in which it appears.
    depth: usize,
    is_weak: bool,
}

#[derive(Default)]
struct Evidence {
    mentions: Vec<Mention>,
    /// The parts of the path with a word that may name a person who is not on the roster.
    with_strangers: Vec<usize>,
    /// The parts of the path with a number that reads as a date and is as long as a student number,
    /// but is not on the roster.
    with_dates: Vec<usize>,
}

/// The names, numbers and accounts by which a path may refer to each member.
pub(super) struct Keys<'r> {
    roster: &'r Roster,
    members: HashMap<String, Members>,
    by_system_number: HashMap<&'r str, usize>,
    /// How many digits the student numbers have.
    number_lengths: HashSet<usize>,
    usual_words: HashSet<String>,
}

/// Extracts the account name from an email address, or from the URL of a profile or a repository.
fn account(cell: &str) -> &str {
    let path =
        cell.split_once("github.com/").map(|(_, path)| path.split('/').next().unwrap_or(path));
    let last = || cell.trim_end_matches('/').rsplit('/').next().unwrap_or(cell);
    path.unwrap_or_else(last).split(['@', '?']).find(|part| !part.is_empty()).unwrap_or_default()
}

/// Spells a name with the family name moved to its other end, as some systems write it.
fn turned(name: &str) -> [String; 2] {
    let text = folded(name);
    let mut parts = Vec::from_iter(words(&text).iter().map(|word| word.as_str()));
    if let [korean] = parts[..]
        && !korean.is_ascii()
        && korean.chars().count() == 3
    {
        parts = Vec::from_iter(korean.split_inclusive(|_| true));
    }
    let turn =
        |by: usize| String::from_iter(parts.iter().cycle().skip(by).take(parts.len()).copied());
    [turn(1), turn(if text.is_ascii() { parts.len().saturating_sub(1) } else { 1 })]
}

/// Whether a number could be a date, as `0305`, `2026`, `260305` and `20260305` could.
fn may_be_a_date(number: &str) -> bool {
    let day = number.get(number.len().saturating_sub(4)..).and_then(|end| end.parse().ok());
    day.is_some_and(|day: u32| match number.len() {
        4 => is_date(day),
        6 | 8 => is_date(day) && (101..1300).contains(&day),
        _ => false,
    })
}

/// The words that most of the topmost files and folders have, such as the name of the assignment.
fn usual_words(paths: &Paths) -> HashSet<String> {
    let telling = |parts: &Vec<String>| {
        let text = folded(parts.get(paths.shared).map_or("", String::as_str));
        BTreeSet::from_iter(
            words(&text).iter().map(|it| it.as_str().to_owned()).filter(|it| !names_nobody(it)),
        )
    };
    // Equal sets of words are merged, so that a member with many files counts only once.
    let names = HashSet::<_>::from_iter(paths.parts[..paths.submissions].iter().map(telling));
    let mut counts = HashMap::<String, usize>::new();
    names.iter().flatten().for_each(|word| *counts.entry(word.clone()).or_default() += 1);
    counts.retain(|_, count| *count > 1 && 2 * *count > names.len());
    counts.into_keys().collect()
}

impl<'r> Keys<'r> {
    pub fn of(roster: &'r Roster, paths: &Paths) -> Keys<'r> {
        let (mut members, mut further) =
            (HashMap::<String, Members>::new(), HashMap::<String, Members>::new());
        let (mut by_system_number, mut number_lengths) = (HashMap::new(), HashSet::new());
        for (member, person) in roster.people.iter().enumerate() {
            let accounts = person.ids.iter().map(|id| account(id));
            for text in person.names.iter().map(String::as_str).chain(accounts) {
                members.entry(squeezed(text)).or_default().insert(member);
                number_lengths
                    .extend(is_number(text).then(|| squeezed(text).len()).filter(|it| *it > 5));
            }
            for key in person.names.iter().flat_map(|name| turned(name)) {
                further.entry(key).or_default().insert(member);
            }
            by_system_number.extend(person.system_number.as_deref().map(|number| (number, member)));
        }
        // If one member's name with its parts swapped equals another member's real name, the real
        // name wins.
        further.extend(members);
        Keys {
            roster,
            members: further,
            by_system_number,
            number_lengths,
            usual_words: usual_words(paths),
        }
    }

    /// The members that `text` is a name, a number or an account of.
    pub fn named(&self, text: &str) -> Members {
        let by_number = self.by_system_number.get(text).map(|&member| Members::from([member]));
        let by_key = || self.members.get(&squeezed(account(text))).cloned();
        by_number.or_else(by_key).unwrap_or_default()
    }

    /// Adds the mentions and the unknown words in one part of a path to `evidence`.
    fn read(&self, part: &str, depth: usize, evidence: &mut Evidence) {
        let text = folded(part);
        let words = words(&text);
        let spelled = |from: usize, to: usize| &text[words[from].start()..words[to].end()];
        let mut runs = Vec::new();
        for from in 0..words.len() {
            for to in from..words.len().min(from + MOST_WORDS) {
                let key = String::from_iter(words[from..=to].iter().map(Match::as_str));
                let is_common = match is_number(&key) {
                    true => key.len() <= 3 || key == "3190" || from < to && may_be_a_date(&key),
                    false => names_nobody(&key),
                };
                if !is_common && self.members.contains_key(&key) {
                    runs.push((from, to, key));
                }
            }
        }
        // A match inside a longer match is dropped, so `kim2` is not kim if kim2 is on the roster.
        // But `kim_2` may also be kim's second attempt, so there both matches are kept.
        let is_part_of = |&(from, to, _): &(usize, usize, String),
                          &(start, end, _): &(usize, usize, String)| {
            let is_attempt = start == from
                && end == to + 1
                && words[end].len() <= 2
                && is_number(words[end].as_str())
                && words[to].end() < words[end].start();
            (start, end) != (from, to) && start <= from && to <= end && !is_attempt
        };
        let is_unknown = |nth: usize| {
            let is_taken = runs.iter().any(|(from, to, _)| (from..=to).contains(&&nth));
            !is_taken && words[nth].len() > 1 && !names_nobody(words[nth].as_str())
        };
        // A match is weak if an unknown word continues it: `Kim Minsu` and `kim-minsu` may be
        // someone other than kim.
        let goes_on = |own: usize, other: usize| {
            let is_latin =
                |nth: usize| words[nth].as_str().starts_with(|c: char| c.is_ascii_alphabetic());
            other < words.len()
                && is_latin(own)
                && is_latin(other)
                && is_unknown(other)
                && !spelled(own.min(other), own.max(other)).contains('_')
                && !self.usual_words.contains(words[other].as_str())
        };
        // A match is also weak if a short mark is attached: `kim99` and `김가온A` may be other
        // people than kim and 김가온.
        let is_extended = |last: usize| {
            words.get(last + 1).is_some_and(|next| {
                let is_mark = match words[last].as_str().is_ascii() {
                    true => is_number(next.as_str()) && next.len() <= 4 && next.as_str() != "3190",
                    false => next.len() == 1 && !is_number(next.as_str()),
                };
                is_mark
                    && next.start() == words[last].end()
                    && !self.members.contains_key(next.as_str())
            })
        };
        for run @ &(from, to, ref key) in &runs {
            if !runs.iter().any(|other| is_part_of(run, other)) {
                let is_date = is_number(spelled(from, to)) && may_be_a_date(key);
                let is_weak = key.len() == 1
                    || is_date
                    || goes_on(from, from.wrapping_sub(1))
                    || goes_on(to, to + 1);
                evidence.with_strangers.extend(is_extended(to).then_some(depth));
                let (members, is_weak) = (self.members[key].clone(), is_weak || is_extended(to));
                evidence.mentions.push(Mention { key: key.clone(), members, depth, is_weak });
            }
        }
        let is_date =
            |word: &&str| self.number_lengths.contains(&word.len()) && may_be_a_date(word);
        if words.iter().map(Match::as_str).filter(is_date).any(|it| !self.members.contains_key(it))
        {
            evidence.with_dates.push(depth);
        }
        for word in (0..words.len()).filter(|&nth| is_unknown(nth)).map(|nth| words[nth].as_str()) {
            evidence.with_strangers.push(depth);
            // This looks like a student number but is not on the roster. It may be a typing error,
            // or belong to someone else with a member's name, so it puts the owner in doubt.
            if is_number(word) && self.number_lengths.contains(&word.len()) {
                let (key, members) = (word.into(), Members::new());
                evidence.mentions.push(Mention { key, members, depth, is_weak: true });
            }
        }
    }

    /// Collects the evidence in one path. Of the folders that all paths share, only the last is
    /// read, because those above it, such as the teacher's home folder, may have any name.
    fn evidence(&self, paths: &Paths, path: usize) -> Evidence {
        let mut evidence = Evidence::default();
        for (depth, part) in
            paths.parts[path].iter().enumerate().skip(paths.shared.saturating_sub(1))
        {
            self.read(part, depth, &mut evidence);
        }
        evidence
    }

    /// Finds the owner from the prefix that a learning system has added to the path. The system
    /// knows who handed the file in, so the file name that the student chose is read only if the
    /// prefix does not identify one member.
    fn by_prefix(&self, paths: &Paths, path: usize) -> Option<Owner> {
        let (depth, prefix) = paths.prefix(path)?;
        let mut evidence = Evidence::default();
        self.read(prefix.name, depth, &mut evidence);
        if self.roster.columns.system == Some(prefix.system) {
            if self.roster.test_student.as_deref() == Some(prefix.number) {
                return Some(Owner::TestStudent);
            }
            // The name has to agree with the number. If it does not, the roster may be from another
            // assignment, or the file may be a team's. With blind marking there is no name to
            // compare.
            let named = evidence.members();
            let is_blind = ["participant", "참가자"].contains(&&*squeezed(prefix.name));
            return Some(match self.by_system_number.get(prefix.number) {
                Some(member) if is_blind || named.contains(member) => Owner::Member(*member),
                other => Owner::Unclear(named.into_iter().chain(other.copied()).collect()),
            });
        }
        if prefix.system == System::Canvas && self.members.contains_key(prefix.number) {
            self.read(prefix.number, depth, &mut evidence);
        }
        if !matches!(evidence.owner(0), Owner::Member(_)) {
            let own = paths.parts[path][depth + 1..].iter().map(String::as_str);
            let (named, is_listed) =
                (evidence.mentions.len(), evidence.mentions.iter().any(|it| !it.is_weak));
            own.chain([prefix.rest]).for_each(|part| self.read(part, depth + 1, &mut evidence));
            // Someone who is not on the roster may hand in a copy of a file that is named after a
            // member, so mentions in the file's own name are then weak.
            let is_stranger = !is_listed
                && prefix.name.is_ascii() == self.roster.people[0].name_and_id(None).0.is_ascii();
            evidence.mentions[named..].iter_mut().for_each(|it| it.is_weak |= is_stranger);
        }
        Some(evidence.owner(0))
    }

    pub fn owners(&self, paths: &Paths) -> Vec<Owner> {
        let mut all = Vec::from_iter((0..paths.parts.len()).map(|path| self.evidence(paths, path)));
        weigh_together(&mut all, paths);
        let owner = |(path, evidence): (usize, &Evidence)| {
            self.by_prefix(paths, path).unwrap_or_else(|| evidence.owner(paths.shared))
        };
        let mut owners = Vec::from_iter(all.iter().enumerate().map(owner));

        // If files with different numbers in the learning system went to one member, they come from
        // different students, so all of that member's files are in doubt.
        let mut numbers = HashMap::<usize, HashSet<&str>>::new();
        for (path, owner) in owners.iter().enumerate() {
            if let (Owner::Member(member), Some((_, prefix))) = (owner, paths.prefix(path)) {
                numbers.entry(*member).or_default().insert(prefix.number);
            }
        }
        for owner in &mut owners {
            if let Owner::Member(member) = *owner
                && numbers.get(&member).is_some_and(|it| it.len() > 1)
            {
                *owner = Owner::Unclear([member].into());
            }
        }
        owners
    }
}

impl Evidence {
    fn members(&self) -> Members {
        self.mentions.iter().flat_map(|it| it.members.iter().copied()).collect()
    }

    /// Decides the owner from the mentions. Weak mentions alone are enough only if the path has no
    /// unknown word that may name a person. Such words in its first `shared` parts are ignored.
    fn owner(&self, shared: usize) -> Owner {
        let named = self.members();
        // If there is a firm mention, weak ones cannot narrow the choice, so they never decide
        // between members with the same name.
        let has_firm = self.mentions.iter().any(|it| !it.is_weak);
        let fits = |member: &&usize| {
            self.mentions.iter().all(|it| it.members.contains(member) || has_firm && it.is_weak)
        };
        let is_sure = |member: &usize| {
            self.mentions.iter().all(|it| it.members.contains(member))
                && (has_firm || self.with_strangers.iter().all(|depth| *depth < shared))
        };
        match Vec::from_iter(named.iter().filter(fits).copied())[..] {
            [only] if is_sure(&only) => Owner::Member(only),
            _ => Owner::Unclear(named),
        }
    }
}

/// Corrects each path's mentions by what the other paths show.
fn weigh_together(all: &mut [Evidence], paths: &Paths) {
    let submissions = &all[..paths.submissions];
    let (mut counts, mut beside) =
        (HashMap::<String, usize>::new(), HashMap::<String, Members>::new());
    // `signed` holds the depths of a path at which this class puts firm mentions, and `numbered`
    // those at which it puts student numbers.
    let (mut signed, mut numbered) = (HashSet::new(), HashSet::new());
    for Evidence { mentions, .. } in submissions {
        for key in HashSet::<&String>::from_iter(mentions.iter().map(|it| &it.key)) {
            *counts.entry(key.clone()).or_default() += 1;
        }
        for own in mentions {
            let others = mentions.iter().filter(|it| it.members.is_disjoint(&own.members));
            beside
                .entry(own.key.clone())
                .or_default()
                .extend(others.filter_map(|it| it.members.first()));
            signed.extend((!own.is_weak).then_some(own.depth));
            numbered.extend((!own.is_weak && is_number(&own.key)).then_some(own.depth));
        }
    }
    for (Evidence { mentions, with_strangers, with_dates }, parts) in
        all.iter_mut().zip(&paths.parts)
    {
        let has_no_number = !mentions.iter().any(|it| is_number(&it.key));
        for &depth in with_dates.iter().filter(|depth| has_no_number && numbered.contains(depth)) {
            mentions.push(Mention {
                key: String::new(),
                members: Members::new(),
                depth,
                is_weak: true,
            });
        }
        // An unknown word at a depth where others put their names may be the folder of someone who
        // is not on the roster. A member's name below that folder is then only weak evidence.
        let is_unsigned = |depth: &&usize| mentions.iter().all(|it| it.depth != **depth);
        let stranger =
            with_strangers.iter().filter(is_unsigned).find(|depth| signed.contains(depth));
        mentions.retain_mut(|own| {
            let is_folder = own.depth + 1 < parts.len();
            let is_everywhere = own.depth < paths.shared
                || counts.get(&own.key) == Some(&paths.submissions)
                    && (is_folder || paths.submissions > 1);
            // A word that appears together with several other members probably names the class or
            // the date, and not the owner.
            let is_heading = beside.get(&own.key).is_some_and(|others| others.len() > 1);
            let is_a_strangers = stranger.is_some_and(|depth| *depth < own.depth);
            if is_number(&own.key) && !own.members.is_empty() {
                own.is_weak =
                    own.is_weak && !numbered.contains(&own.depth) || is_heading || is_a_strangers;
                return !(is_everywhere && is_heading);
            }
            own.is_weak |= is_everywhere || is_heading || is_a_strangers;
            let is_in_a_title = is_folder && with_strangers.contains(&own.depth);
            !(is_everywhere && (is_heading || is_in_a_title))
        });
    }
}
