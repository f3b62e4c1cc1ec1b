//! The names, numbers and accounts of a roster, called keys, and where they stand in a text.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::ops::Range;

use super::roster::Roster;
use crate::submissions::words::{
    OUR_NUMBER, StudentNumbers, Word, is_among, is_date, is_listed, is_number, squeezed, words,
};

/// A key or a neutral word is made of at most this many pieces.
const MOST_PIECES: usize = 12;
/// These are neutral only before a number, or only after one.
const BEFORE_A_NUMBER: &str = "v w g p";
const AFTER_A_NUMBER: &str = "번 주 차 년 월 일 주차 일차";

pub(super) type Members = BTreeSet<usize>;

#[derive(Default)]
pub(super) struct Keys {
    members: HashMap<String, Members>,
    /// The keys that the roster writes as plain digits, which no date with dashes may spell.
    plain_numbers: HashSet<String>,
    students: StudentNumbers,
    /// Words that all of this class's paths have.
    pub shared: HashSet<String>,
}

/// Every way to read the pieces of one part of a path. A piece is a word, or a syllable of a Korean
/// word, because Korean joins words without a space.
pub(super) struct Reading<'k> {
    pub pieces: Vec<Word>,
    pub keys: Vec<(Range<usize>, &'k Members)>,
    pub neutral: Vec<Range<usize>>,
    /// Whether it has what looks like a student number, but is none of the roster's.
    pub has_strange_number: bool,
}

/// Extracts the account name from an email address, or from the URL of a profile or a repository.
fn account(cell: &str) -> &str {
    let path =
        cell.split_once("github.com/").map(|(_, path)| path.split('/').next().unwrap_or(path));
    let last = || cell.trim_end_matches('/').rsplit('/').next().unwrap_or(cell);
    path.unwrap_or_else(last).split(['@', '?']).find(|part| !part.is_empty()).unwrap_or_default()
}

fn pieces(text: &str) -> Vec<Word> {
    let mut pieces = Vec::new();
    for word in words(text) {
        if word.text.starts_with(|c| ('가'..='힣').contains(&c)) {
            let piece = |(at, syllable): (usize, char)| Word {
                text: syllable.into(),
                is_attached: at > 0 || word.is_attached,
            };
            pieces.extend(word.text.char_indices().map(piece));
        } else {
            pieces.push(word);
        }
    }
    pieces
}

fn joined(pieces: &[Word]) -> String {
    pieces.iter().map(|piece| piece.text.as_str()).collect()
}

/// Spells a name with the family name moved to its other end, as some systems write it.
fn turned(name: &str) -> Vec<String> {
    let pieces = pieces(name);
    let cuts = match pieces.len() {
        2.. if name.is_ascii() => vec![1, pieces.len() - 1],
        3 | 4 if name.contains(' ') => vec![1, pieces.len() - 1],
        3 => vec![1],
        _ => Vec::new(),
    };
    cuts.into_iter().map(|cut| joined(&pieces[cut..]) + &joined(&pieces[..cut])).collect()
}

impl Keys {
    pub fn of(roster: &Roster) -> Keys {
        let (mut keys, mut spellings) = (Keys::default(), HashMap::<String, Members>::new());
        for (member, person) in roster.people.iter().enumerate() {
            let accounts = person.ids.iter().map(|id| account(id));
            for text in person.names.iter().map(String::as_str).chain(accounts) {
                spellings.entry(squeezed(text)).or_default().insert(member);
                if text.bytes().all(|byte| byte.is_ascii_digit()) {
                    keys.plain_numbers.insert(text.into());
                }
            }
            for key in person.names.iter().flat_map(|name| turned(name)) {
                keys.members.entry(key).or_default().insert(member);
            }
        }
        // If one member's turned name is another member's real name, the real name wins.
        keys.members.extend(spellings);
        Keys { students: roster.student_numbers(), ..keys }
    }

    /// The members that `text` is a key of.
    pub fn named(&self, text: &str) -> Members {
        self.members.get(&squeezed(account(text))).cloned().unwrap_or_default()
    }

    /// The members with a key that is at most one slip of a finger away from some words of `text`.
    pub fn nearly_named(&self, text: &str) -> Members {
        let words = words(text);
        let is_near = |key: &str| {
            let is_long = key.chars().count() > if key.is_ascii() { 4 } else { 2 };
            is_long && words.iter().any(|word| strsim::osa_distance(&word.text, key) <= 1)
        };
        self.members
            .iter()
            .filter(|(key, _)| is_near(key))
            .flat_map(|(_, all)| all)
            .copied()
            .collect()
    }

    pub fn read(&self, part: &str) -> Reading<'_> {
        let (pieces, mut keys, mut neutral) = (pieces(part), Vec::new(), Vec::new());
        for from in 0..pieces.len() {
            for to in from + 1..=pieces.len().min(from + MOST_PIECES) {
                let (span, text) = (&pieces[from..to], joined(&pieces[from..to]));
                let is_small = is_number(&text) && text.len() <= 3;
                let is_spelled = span.len() == 1 || !self.plain_numbers.contains(&text);
                let members = self.members.get(&text).filter(|_| is_spelled && !is_small);
                if self.shared.contains(&text) {
                    neutral.push(from..to);
                } else if let Some(members) = members {
                    keys.push((from..to, members));
                    neutral.extend(is_neutral(span, &|_| false).then_some(from..to));
                } else if is_neutral(span, &|it| is_date(it) && !self.students.are_as_long_as(it)) {
                    neutral.push(from..to);
                }
            }
        }
        let is_strange = |(at, piece): (usize, &Word)| {
            let is_read =
                keys.iter().map(|(span, _)| span).chain(&neutral).any(|it| it.contains(&at));
            !is_read && is_number(&piece.text) && self.students.are_as_long_as(&piece.text)
        };
        let has_strange_number = pieces.iter().enumerate().any(is_strange);
        Reading { pieces, keys, neutral, has_strange_number }
    }
}

/// Whether these pieces say only which problem, week, day, language or version it is. A bare number
/// that is attached to a name is not neutral, because `kim99` may be another person than kim.
fn is_neutral(span: &[Word], is_day: &dyn Fn(&str) -> bool) -> bool {
    let is_plain = |it: &Word| {
        is_number(&it.text)
            && (it.text.len() <= 3 || it.text.parse() == Ok(OUR_NUMBER) || is_day(&it.text))
    };
    match span {
        [number] if is_plain(number) => {
            !number.is_attached || number.text.parse() == Ok(OUR_NUMBER)
        }
        [word] if word.text == "c" => !word.is_attached,
        [number, unit @ ..] if is_plain(number) => is_among(AFTER_A_NUMBER, &joined(unit)),
        [word @ .., number] if is_plain(number) => {
            is_listed(&joined(word)) || is_among(BEFORE_A_NUMBER, &joined(word))
        }
        _ => is_listed(&joined(span)) && !is_among(AFTER_A_NUMBER, &joined(span)),
    }
}

impl Reading<'_> {
    /// Whether it holds only neutral words and keys of members that `fit`.
    pub fn is_explained(&self, fit: impl Fn(&Members) -> bool) -> bool {
        let keys = self.keys.iter().filter(|(_, members)| fit(members)).map(|(span, _)| span);
        let mut spans: Vec<&Range<usize>> = keys.chain(&self.neutral).collect();
        spans.sort_by_key(|span| span.start);
        let mut reached = BTreeSet::from([0]);
        for span in spans {
            if reached.contains(&span.start) {
                reached.insert(span.end);
            }
        }
        reached.contains(&self.pieces.len())
    }

    pub fn named(&self) -> impl Iterator<Item = usize> {
        self.keys.iter().flat_map(|(_, members)| members.iter().copied())
    }

    /// Whether it names anyone but `member`. A key inside one of the member's own does not,
    /// nor one that is only some letters of a neutral word.
    pub fn names_another(&self, member: usize) -> bool {
        let is_own = |span: &Range<usize>| {
            let mut own = self.keys.iter().filter(|(_, members)| members.contains(&member));
            let holds = |it: &Range<usize>| it.start <= span.start && span.end <= it.end;
            own.any(|(it, _)| holds(it))
                || !self.neutral.contains(span) && self.neutral.iter().any(holds)
        };
        self.has_strange_number || !self.keys.iter().all(|(span, _)| is_own(span))
    }

    /// The words that are not neutral, as they were joined.
    pub fn personal(&self) -> String {
        let mut text = String::new();
        for (at, piece) in self.pieces.iter().enumerate() {
            let is_neutral = self.neutral.iter().any(|span| span.contains(&at));
            if is_neutral || !piece.is_attached {
                text += " ";
            }
            if !is_neutral {
                text += &piece.text;
            }
        }
        text.split_whitespace().collect::<Vec<_>>().join(" ")
    }
}
