//! Grades made-up classes, and compares each final score with the truth.

use std::sync::LazyLock;

use rayon::prelude::*;

use super::made_up::{Holds, MadeUp, tidy, untidy};
use super::roster::Person;
use super::*;
use crate::judge::language::Table;
use crate::submissions::find::{Finder, Selection};
use crate::submissions::words::{squeezed, words};

/// Whether any name, number or account in the member's row stands whole in the path.
fn bears_a_key(path: &str, person: &Person) -> bool {
    let spaced =
        |text: &str| String::from_iter(words(text).iter().map(|it| format!("|{}|", it.text)));
    let is_name =
        |name: &String| path.split('/').any(|part| squeezed(part).contains(&squeezed(name)));
    let mut ids = person.ids.iter().chain(&person.system_number);
    person.names.iter().any(is_name) || ids.any(|id| spaced(path).contains(&spaced(id)))
}

/// Also returns the members whom no rule could grade: the author of a file that bears only another
/// member's keys, and that other member; and the author of a solution such as `3001_kim.py`, whose
/// number is on no row of the roster and reads as a problem's.
fn graded(made: &MadeUp) -> (Class, Members) {
    static TABLE: LazyLock<Table> = LazyLock::new(|| Table::of("linux", None).unwrap());
    let table = &*TABLE;
    let root = tempfile::tempdir().unwrap();
    for file in &made.files {
        let path = root.path().join("in").join(&file.path);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        let is_program = !matches!(file.holds, Holds::NoProgram);
        std::fs::write(path, if is_program { "n = int(input())\nprint(n)\n" } else { "notes\n" })
            .unwrap();
    }
    let roster = Roster::parse(made.roster.as_bytes()).unwrap();
    assert_eq!(roster.len(), made.members);
    let selection = Selection {
        patterns: made.patterns.clone(),
        excluded: made.excluded.clone(),
        discovers: made.discover,
        students: roster.student_numbers(),
        ..Selection::default()
    };
    let finder = Finder { table, language: None, any_file: false, selection: &selection };
    let found = finder.find(&[root.path().join("in")]).unwrap();
    let score = |submission: &crate::submissions::Submission| {
        let path = submission.label.split_once("/in/").unwrap().1;
        let file = made.files.iter().find(|it| it.path == path).unwrap();
        table.get(&submission.language).ok()?;
        Some(if let Holds::Solution(score) = file.holds { score } else { 0 })
    };
    let (scores, answers) =
        (Vec::from_iter(found.submissions.iter().map(score)), Answers::default());
    let mut class = Class::of(&found, Some(&roster), (&[], &answers), Counts::Best).unwrap();
    class.grade(&found.submissions, &scores, 100, &answers).unwrap();
    let mut misled = Members::new();
    for file in &made.files {
        let is_it = |label: &str| label.split_once("/in/").unwrap().1 == file.path;
        let bears = |member: usize| bears_a_key(&file.path, &roster.people[member]);
        for (nth, member) in class.members.iter().enumerate() {
            let has_it = member.files.iter().any(|&it| is_it(&found.submissions[it].label))
                || member.skipped.iter().any(|it| is_it(&it.label));
            let is_anothers =
                file.author != Some(nth) && bears(nth) && !file.author.is_some_and(bears);
            if file.bears_only_anothers_keys && (has_it || bears(nth)) || is_anothers && has_it {
                misled.extend(file.author.into_iter().chain([nth]));
            }
        }
        let is_misnumbered = |it: &Skipped| {
            let number = serde_json::json!(it.reason)["doubt"]["number"].as_u64();
            is_it(&it.label)
                && number.is_some_and(|number| !made.roster.contains(&number.to_string()))
        };
        let is_lost =
            matches!(file.holds, Holds::Solution(_)) && found.skipped.iter().any(is_misnumbered);
        misled.extend(file.author.filter(|_| file.bears_only_anothers_keys || is_lost));
    }
    (class, misled)
}

/// How many of the class's scores are final, and a description of each that is wrong.
fn check(made: &MadeUp) -> (usize, Vec<String>) {
    let (class, misled) = graded(made);
    let truth = |member: usize| {
        let own = made.files.iter().filter(|it| it.author == Some(member));
        own.map(|it| if let Holds::Solution(score) = it.holds { score } else { 0 })
            .max()
            .unwrap_or(0)
    };
    let finals = class.members.iter().enumerate();
    let finals = finals.filter(|(nth, it)| !it.is_open() && !misled.contains(nth));
    let describe = |(nth, member): (usize, &Member)| {
        let files: Vec<_> = made.files.iter().map(|it| (&it.path, it.author)).collect();
        let flags = (made.discover, &made.excluded, &made.patterns);
        format!(
            "#{nth} {} has {:?} for {}, with {flags:?} in {files:?}",
            member.title(),
            member.score,
            truth(nth)
        )
    };
    let wrong = finals.clone().filter(|&(nth, it)| it.score != Some(truth(nth)));
    (finals.count(), wrong.map(describe).collect())
}

fn no_final_score_is_wrong(seeds: std::ops::Range<u64>) {
    let one = |seed| {
        let made = untidy(seed);
        (made.members, check(&made))
    };
    let results: Vec<_> = seeds.into_par_iter().map(one).collect();
    let members: usize = results.iter().map(|it| it.0).sum();
    let finals: usize = results.iter().map(|it| it.1.0).sum();
    let wrong: Vec<String> = results.into_iter().flat_map(|it| it.1.1).collect();
    println!("{finals} of {members} scores are final, and {} of those are wrong", wrong.len());
    assert!(wrong.is_empty(), "{}", wrong[..wrong.len().min(12)].join("\n\n"));
    // Asking about everything would never be wrong either.
    assert!(finals * 10 > members);
}

#[test]
fn no_final_score_is_wrong_in_1000_untidy_classes() {
    no_final_score_is_wrong(0..1000);
}

#[test]
#[ignore = "slow"]
fn no_final_score_is_wrong_in_10000_other_untidy_classes() {
    no_final_score_is_wrong(3_000_000..3_010_000);
}

#[test]
fn a_tidy_class_raises_no_question() {
    for seed in 0..300 {
        let made = tidy(seed);
        let class = graded(&made).0;
        let open: Vec<_> = class.unowned.iter().map(|it| &it.label).collect();
        assert!(class.is_settled(), "seed {seed}: {open:?} in\n{}", made.roster);
        assert_eq!(check(&made), (made.members, Vec::new()));
    }
}
