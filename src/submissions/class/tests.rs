//! Tests generated classes in every folder layout, from the files on the disk to the grades.

use std::collections::BTreeMap;
use std::io::{Cursor, Write};

use super::*;
use crate::judge::language::Table;
use crate::search::entropy::{Entropy, Seeded};
use crate::submissions::find::{Finder, Selection, Submission};

const NAMES: [&str; 8] =
    ["김가온", "김가온", "이나래", "박다온", "최라온", "Kim Minsu", "Lee Jiwoo", "정하나"];
const ACCOUNTS: [&str; 8] = ["kim", "kim2", "snake", "gaon-k", "week", "minsu", "lee", "kim-2"];
/// Student numbers. Two of them can also be read as dates.
const NUMBERS: [u32; 8] =
    [20260305, 20267001, 20267002, 20260312, 20257003, 20257004, 20247005, 20247006];
const LAYOUTS: [&str; 12] = [
    "{name}.{end}",
    "{number}_{name}_{own}.{end}",
    "{account}/week{nth}/{own}.{end}",
    "week{nth}/{account}/{own}.{end}",
    "20260305/{name}/{own}.{end}",
    "2026-03-{nth}2/{number}/{own}.{end}",
    "{account}_{nth}.{end}",
    "kim-class-{account}/{own}.{end}",
    "{number} {name}.zip/src/{own}.{end}",
    "all.zip/{name}_{system}_assignsubmission_file/{own}.{end}",
    "all.zip/{name}_{system}_assignsubmission_file_{nth}.zip/{own}.{end}",
    "all.zip/{squeezed}_LATE_{system}_90{nth}1_{own}.{end}",
];

fn zipped(files: &BTreeMap<String, Vec<u8>>) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in packed(files) {
        zip.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(&bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// Packs each file whose path leads through a `.zip` into that zip, and keeps the others as they
/// are.
fn packed(files: &BTreeMap<String, Vec<u8>>) -> BTreeMap<String, Vec<u8>> {
    let (mut plain, mut zips) = (BTreeMap::new(), BTreeMap::<_, BTreeMap<_, _>>::new());
    for (path, bytes) in files {
        match path.split_once(".zip/") {
            Some((zip, inner)) => {
                zips.entry(format!("{zip}.zip")).or_default().insert(inner.into(), bytes.clone())
            }
            None => plain.insert(path.clone(), bytes.clone()),
        };
    }
    plain.extend(zips.into_iter().map(|(name, inner)| (name, zipped(&inner))));
    plain
}

fn found(files: &BTreeMap<String, Vec<u8>>) -> Found {
    // The files are read again later, so they stay until the test's next call or its end.
    thread_local!(static KEPT: std::cell::Cell<Option<tempfile::TempDir>> = Default::default());
    let root = tempfile::tempdir().unwrap();
    for (path, bytes) in packed(files) {
        let path = root.path().join("in").join(path);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, bytes).unwrap();
    }
    let (table, selection) = (Table::of("linux", None).unwrap(), Selection::default());
    let finder = Finder { table: &table, language: None, any_file: false, selection: &selection };
    let mut found = finder.find(&[root.path().join("in")]).unwrap();
    let labels = found.submissions.iter_mut().map(|it| &mut it.label);
    for label in labels.chain(found.skipped.iter_mut().map(|it| &mut it.label)) {
        *label = format!("in/{}", label.split_once("/in/").unwrap().1);
    }
    found.outer_folders = 0;
    KEPT.set(Some(root));
    found
}

#[test]
fn no_file_goes_to_the_wrong_member_and_none_goes_unmentioned() {
    for layout in LAYOUTS {
        let (mut all, mut given) = (0, 0);
        for seed in 0..60_u8 {
            let dice: &mut dyn Entropy = &mut Seeded::new(&[layout.as_bytes(), &[seed]]);
            // Only the first `listed` people are on the roster. The others hand in files anyway.
            let mut people = [0, 1, 6, 2, 3, 4, 5, 7];
            dice.shuffle(&mut people[3..]);
            let listed = dice.between(3, 8) as usize;
            let (mut files, mut authors) = (BTreeMap::new(), BTreeMap::new());
            for (nth, &person) in people.iter().enumerate() {
                // The account `kim-2` hands in only if it is on the roster, because otherwise
                // nothing could tell its file from kim's second attempt.
                // Likewise a stranger's file in the folder 20260305 bears only a member's number.
                let is_allowed =
                    nth < listed || ACCOUNTS[person] != "kim-2" && !layout.starts_with("20260305");
                // One member always hands in a program, so that baem can see the class's layout.
                let attempts = if person == 6 { 1 } else { dice.below(3) * u32::from(is_allowed) };
                for attempt in 1..=attempts {
                    let copied = format!("{}_뱀", NAMES[dice.index(8)]);
                    let own =
                        ["3190", "snake", "main", "deque_try", "과제 1", &copied][dice.index(6)];
                    let values = [
                        ("{name}", NAMES[person]),
                        ("{squeezed}", &crate::submissions::words::squeezed(NAMES[person])),
                        ("{account}", ACCOUNTS[person]),
                        ("{number}", &NUMBERS[person].to_string()),
                        ("{system}", &(101 + person).to_string()),
                        ("{nth}", &attempt.to_string()),
                        // Accounts such as `snake` are common words. A file named after another
                        // member would then be the only evidence of its owner, so that case is left
                        // out.
                        (
                            "{own}",
                            if own == copied && layout.contains("{account}") { "a" } else { own },
                        ),
                        (
                            "{end}",
                            ["py", "py", "cpp", "rb", "pdf", "txt"]
                                [dice.index(if person == 6 { 3 } else { 6 })],
                        ),
                    ];
                    let path = values
                        .iter()
                        .fold(layout.to_owned(), |path, (key, it)| path.replace(key, it));
                    files.insert(path.clone(), b"x".to_vec());
                    authors.insert(format!("in/{path}"), nth);
                }
            }
            files.insert("README.md".into(), Vec::new());
            let system = layout.contains("{system}") && dice.one_in(2);
            let mut roster = String::from(match (system, layout.contains("LATE")) {
                (true, true) => "ID,Student,SIS User ID,SIS Login ID,Section",
                (true, false) => "Identifier,Full name,ID number,Username,Grade",
                _ => "id,이름,학번,깃허브,비고",
            });
            for (row, &it) in (1..).zip(&people[..listed]) {
                let first = if system { 101 + it } else { row };
                roster += &format!("\n{first},{},{},{},", NAMES[it], NUMBERS[it], ACCOUNTS[it]);
            }

            let (found, roster) = (found(&files), Roster::parse(roster.as_bytes()).unwrap());
            let labels = found
                .submissions
                .iter()
                .map(|it| &it.label)
                .chain(found.skipped.iter().map(|it| &it.label));
            let mut labels = Vec::from_iter(labels.cloned());
            labels.sort();
            assert_eq!(labels, Vec::from_iter(files.keys().map(|path| format!("in/{path}"))));

            let mut class =
                Class::of(&found, Some(&roster), (&[], &Answers::default()), Counts::Best).unwrap();
            let scores = Vec::from_iter(
                found.submissions.iter().map(|it| (it.language != "unknown").then_some(50)),
            );
            class.grade(&found.submissions, &scores, 100, &Answers::default()).unwrap();
            let place = format!("{layout}, seed {seed}: {authors:#?}");
            for (nth, member) in class.members.iter().enumerate() {
                let judged = member.files.iter().map(|&file| &found.submissions[file].label);
                for label in judged.chain(member.skipped.iter().map(|it| &it.label)) {
                    assert_eq!(authors[label], nth, "{label} in {place}");
                }
                // The text files here are no programs.
                let has_handed_in =
                    authors.iter().any(|(path, author)| *author == nth && !path.ends_with(".txt"));
                let has_a_silent_zero = member.score != Some(50) && !member.is_open();
                assert!(!(has_handed_in && has_a_silent_zero), "member {nth} in {place}");
            }
            let owned = class.members.iter().map(|it| it.files.len()).sum::<usize>();
            let open = class.unowned.iter().filter(|it| it.submission.is_ok() && it.is_open);
            assert_eq!(owned + open.count(), found.submissions.len(), "{place}");
            all += found.submissions.iter().filter(|it| authors[&it.label] < listed).count();
            given += owned;
        }
        // The checks above would also pass if no file were given to anyone, so a share has to find
        // its owner. The share is low, because these classes are made to be ambiguous.
        assert!(given * 5 > all * 2, "{layout}: only {given} of {all} files found their member");
    }
}

/// Returns the name of each path's owner or, if that is unclear, `?` and the names of the
/// candidates. Paths and results are separated by `|`.
fn owners(roster: &str, paths: &str) -> String {
    let submissions = paths.split('|').map(Submission::bare_command).collect();
    let (found, roster) =
        (Found { submissions, ..Found::default() }, Roster::parse(roster.as_bytes()).unwrap());
    let class = Class::of(&found, Some(&roster), (&[], &Answers::default()), Counts::Best).unwrap();
    let owner = |file: usize| match class.unowned.iter().find(|it| it.submission == Ok(file)) {
        Some(unowned) => {
            String::from("?")
                + &Vec::from_iter(unowned.named.iter().map(|&it| &*class.members[it].name))
                    .join("+")
        }
        None => class.members.iter().find(|it| it.files.contains(&file)).unwrap().name.clone(),
    };
    Vec::from_iter((0..found.submissions.len()).map(owner)).join("|")
}

#[test]
fn a_file_is_a_members_only_on_evidence() {
    let numbered = "학번,이름\n20260001,가온\n20260002,나래\n20260305,다온";
    let mut wrong = Vec::new();
    for (roster, paths, expected) in [
        (
            "학번,이름\n20260305,가온\n20260312,가온",
            "가온_20260305/a.py|가온_20260312/a.py",
            "가온|가온",
        ),
        ("id,name\n1,park\n2,kim\n3,lee", "week1/lee/3190.py|week2/park/a.py|3.py", "lee|park|?"),
        ("kim\nlee", "study-kim/park.py", "?kim"),
        ("kim\nlee", "study-kim/park.py|study-kim/lee.py", "?kim|?kim+lee"),
        ("kim\nlee", "in/kim/3190.py", "kim"),
        ("kim\nlee", "kim/lee.py|lee/a.py", "?kim+lee|lee"),
        ("name,github\nkim,snake", "park/snake.py", "?kim"),
        ("kim\nkim2", "KIM_3190.py|kim2/a.c|kimchi.py|kim_2.py", "kim|kim2|?|?kim+kim2"),
        ("이름,깃허브 주소\n가온,https://github.com/gaon/boj", "gaon/a.py|boj/a.py", "가온|?"),
        (
            "김하나\n이두리",
            "\u{1100}\u{1175}\u{11b7}하나.py|두리 이_7_assignsubmission_file/a.py",
            "김하나|이두리",
        ),
        (numbered, "20260002_가온.py", "?가온+나래"),
        (numbered, "20269999_가온.py|뱀20260002.c", "?가온|나래"),
        (numbered, "20260305/park.py|2026-03-05/a.py|가온.py", "다온|?|가온"),
        (numbered, "20260305/가온.py|20260305/나래.py", "가온|나래"),
        (numbered, "20260305/deque_try.py|20260001/a.py", "다온|가온"),
        (
            "가온,narae\n나래,",
            "snake-narae99/a.py|narae3190.py|나래A.py|나래2.py",
            "?가온|가온|?나래|?나래",
        ),
        (
            "Student,ID,SIS Login ID,Section\n\"Kim, Gaon\",11,,",
            "kimgaon_11_5_a.py|1조_11_6_a.py",
            "Kim, Gaon|?Kim, Gaon",
        ),
        ("가온\n가온", "가온.py", "?가온+가온"),
        (
            "가온",
            "가온_1_assignsubmission_file/a.py|가온_2_assignsubmission_file/a.py",
            "?가온|?가온",
        ),
        (
            "Identifier,Full name,Grade\nParticipant 1,가온,\nParticipant 2,나래,",
            "가온_1_assignsubmission_file/나래.py|가온_2_assignsubmission_file/a.py|나래_9_assignsubmission_file/a.py",
            "가온|?가온+나래|?나래",
        ),
    ] {
        let found = owners(roster, paths);
        wrong.extend((found != expected).then(|| format!("{paths}: {found}")));
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn the_last_file_is_told_by_time_then_by_number_or_else_asked_for() {
    for (names, times, expected) in [
        (["kim/final.py", "kim/old_2.py"], [900, 100], Some(0)),
        (["kim/week10/a.py", "kim/week2/a.py"], [100, 101], Some(0)),
        (["kim/snake.py", "kim/snake_v2.py"], [100, 100], Some(1)),
        (["kim/뱀_1차.py", "kim/뱀_최종.py"], [100, 100], None),
        (["kim/a.py", "kim/main.py"], [100, 900], Some(0)),
        (["kim/a.py", "kim/b.py"], [100, 100], None),
    ] {
        let mut found = found(
            &names
                .map(|name| {
                    (
                        name.to_owned(),
                        if name.contains("main") { "" } else { "print(input())" }.into(),
                    )
                })
                .into(),
        );
        for (submission, time) in found.submissions.iter_mut().zip(times) {
            submission.file.as_mut().unwrap().saved_at = vec![time];
        }
        let mut class = Class::of(
            &found,
            Some(&Roster::parse(b"kim").unwrap()),
            (&[], &Answers::default()),
            Counts::Last,
        )
        .unwrap();
        class.grade(&found.submissions, &[Some(0), Some(100)], 100, &Answers::default()).unwrap();
        let member = &class.members[0];
        assert_eq!(Some(member.files[0]).filter(|_| !member.is_open()), expected, "{names:?}");
    }
}

#[test]
fn a_zip_past_a_limit_is_named_and_no_entry_leaves_its_zip() {
    let one = |name: &str, bytes: &[u8]| (name.to_owned(), bytes.to_vec());
    let mut bomb = zipped(&[one("inner.zip", b"small")].into());
    // Overwrite the entry's size in the zip's central directory, so that it claims to be 1 GiB.
    let at = bomb.windows(4).position(|it| it == b"PK\x01\x02").unwrap() + 24;
    bomb[at..at + 4].copy_from_slice(&(1_u32 << 30).to_le_bytes());
    let files = [
        one("a.zip/b.zip/c.zip/d.zip/e.py", b""),
        one("bomb.zip", &bomb),
        one("broken.zip", b"PK"),
        one("escape.zip/../../x\\y.py", b""),
        one("escape.zip/__MACOSX/._y.py", b""),
    ];
    let Found { submissions, skipped, .. } = found(&files.into());
    let row = |it: &Submission| match &it.content {
        crate::submissions::find::Content::Blocked(why) => {
            format!("{} {}", it.label, serde_json::json!(why)["@obstacle"])
        }
        _ => it.label.clone(),
    };
    let expected = [
        r#"in/a.zip/b.zip/c.zip/d.zip "zip-too-deep""#,
        r#"in/bomb.zip "zip-too-large""#,
        r#"in/broken.zip "unreadable""#,
        "in/escape.zip/x/y.py",
    ];
    assert_eq!(Vec::from_iter(submissions.iter().map(row)), expected);
    assert_eq!((&*skipped[0].label, skipped[0].reason), ("in/escape.zip/__MACOSX", Skip::Hidden));
}

#[test]
fn a_zero_is_questioned_where_the_files_or_the_roster_leave_a_doubt() {
    let files = [
        ("가온/main.py", "import sol\nprint(sol.f(input()))"),
        ("가온/sol.py", "def f(n): pass"),
        ("다온.py", "print(input())"),
    ];
    let mut found = found(&files.map(|(name, text)| (name.to_owned(), text.into())).into());
    found.skipped.push(Skipped {
        label: "in/라온.hwp".into(),
        reason: Skip::Excluded,
        is_source: false,
    });
    let roster = "Identifier,Full name,Status,Grade\n1,가온,,\n2,나래,Submitted for grading,\n3,다온,,\n4,라온,,\n5,마루,No submission,";
    let mut class = Class::of(
        &found,
        Some(&Roster::parse(roster.as_bytes()).unwrap()),
        (&[], &Answers::default()),
        Counts::Best,
    )
    .unwrap();
    class.grade(&found.submissions, &[Some(0); 3], 100, &Answers::default()).unwrap();
    let row = |it: &Member| {
        format!(
            "{:?} {}",
            it.score,
            serde_json::json!(it.questions.first())["@question"].as_str().unwrap_or("")
        )
    };
    let expected =
        ["Some(0) in-parts", "None not-in-download", "Some(0) ", "None skipped", "Some(0) "];
    assert_eq!(Vec::from_iter(class.members.iter().map(row)), expected);
}
