//! The design of docs/architecture.md, checked against the source.

use std::fs;
use std::path::Path;

/// Each folder of `src`, with those that it may import from.
const LAYERS: [(&str, &[&str]); 11] = [
    ("common", &[]),
    ("problem", &[]),
    ("search", &["problem"]),
    ("syntax", &["common"]),
    ("judge", &["common", "problem", "search", "syntax"]),
    ("system", &["common", "syntax", "judge"]),
    ("sets", &["common", "problem", "search", "judge", "system"]),
    ("submissions", &["common", "problem", "search", "judge", "system"]),
    ("report", &["common", "problem", "search", "judge", "system", "sets", "submissions"]),
    ("web", &["common", "problem", "search", "syntax", "judge", "sets", "report"]),
    ("cli", &["common", "problem", "search", "judge", "system", "sets", "submissions", "report"]),
];
const IMPURE: [&str; 11] = [
    "fs::",
    "io::Write",
    "io::std",
    "SystemTime",
    "io::Read",
    "process::",
    "thread::",
    "Instant",
    "env::var",
    "rayon",
    "println!",
];
/// Methods of the library's types that `report` defines.
const SENTENCES: [&str; 2] = [".explanation()", ".message()"];

/// Each file's path below `src`, and its code without comments and tests.
fn sources(folder: &Path) -> Vec<(String, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let mut found = Vec::new();
    for entry in fs::read_dir(root.join(folder)).unwrap().map(Result::unwrap) {
        let path = folder.join(entry.file_name());
        if entry.path().is_dir() {
            found.extend(sources(&path));
        } else if path.extension().is_some_and(|end| end == "rs") && !path.ends_with("tests.rs") {
            let text = fs::read_to_string(entry.path()).unwrap();
            let code = text.split("\nmod tests {").next().unwrap().lines();
            let code = code.filter(|line| !line.trim_start().starts_with("//"));
            found
                .push((path.to_str().unwrap().replace('\\', "/"), Vec::from_iter(code).join("\n")));
        }
    }
    found
}

fn breaches(path: &str, code: &str) -> Vec<String> {
    let Some((own, _)) = path.split_once('/') else { return Vec::new() };
    let (_, allowed) = LAYERS.iter().find(|(name, _)| *name == own).expect("a known folder");
    let leaves =
        "super::".repeat(path.matches('/').count() + usize::from(!path.ends_with("/mod.rs")));
    let first_word =
        |rest: &str| rest.split(|c: char| !c.is_alphanumeric()).next().unwrap().to_owned();
    let mut found = Vec::from_iter(
        code.split("crate::").chain(code.split(&leaves).skip(1)).skip(1).map(first_word),
    );
    found.retain(|folder| folder != own && !allowed.contains(&&**folder));
    let mut forbid = |words: &[&str]| {
        found
            .extend(words.iter().filter(|word| code.contains(**word)).map(|word| word.to_string()));
    };
    if ["common", "problem", "search", "syntax", "judge", "report"].contains(&own) {
        forbid(&IMPURE);
    }
    if !["report", "cli"].contains(&own) {
        forbid(&SENTENCES);
    }
    found
}

#[test]
fn imports_run_one_way_and_the_core_is_pure() {
    for (path, code) in sources(Path::new("")) {
        assert_eq!(breaches(&path, &code), [""; 0], "in src/{path}");
    }
}

#[test]
fn a_breach_is_seen() {
    for (path, code, breach) in [
        ("problem/grid.rs", "use crate::search::run::Run;", "search"),
        ("system/runner/mod.rs", "fn f(game: &crate::problem::game::Game) {}", "problem"),
        ("judge/mod.rs", "use super::system::os;", "system"),
        ("sets/store.rs", "use super::super::cli;", "cli"),
        ("search/stress.rs", "use std::time::Instant;", "Instant"),
    ] {
        assert_eq!(breaches(path, code), [breach]);
    }
}

/// The names that `code` takes from its own folder, in any form of `use`.
fn neighbours(code: &str) -> Vec<&str> {
    let mut names = Vec::new();
    for rest in code.split("super::").skip(1) {
        let listed = match rest.strip_prefix('{') {
            Some(list) => list.split_once("};").map_or(list, |(inside, _)| inside),
            None => rest.split([',', ';']).next().unwrap(),
        };
        for item in listed.split(',') {
            names.extend(item.trim().split(|c: char| !c.is_alphanumeric() && c != '_').next());
        }
    }
    names
}

#[test]
fn every_form_of_import_names_its_neighbour() {
    let code =
        "use super::a::{X, Y};\nuse super::b;\nuse super::{Z, c};\nlet _ = super::d::e(1, 2);";
    assert_eq!(neighbours(code), ["a", "b", "Z", "c", "d"]);
}

#[test]
fn no_two_files_of_a_folder_import_each_other() {
    let all = sources(Path::new(""));
    let imports = |(path, code): &(String, String), other: &str| {
        let (folder, name) = other.trim_end_matches(".rs").rsplit_once('/').unwrap_or_default();
        let is_beside = path.rsplit_once('/').is_some_and(|(own, _)| own == folder);
        is_beside && !path.ends_with("mod.rs") && neighbours(code).contains(&name)
    };
    let mut seen = 0;
    for (one, other) in all.iter().flat_map(|one| all.iter().map(move |other| (one, other))) {
        seen += usize::from(imports(one, &other.0));
        assert!(!imports(one, &other.0) || !imports(other, &one.0), "{} and {}", one.0, other.0);
    }
    assert!(seen > 100);
}
