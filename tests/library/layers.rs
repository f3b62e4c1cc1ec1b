//! The design of docs/architecture.md, checked against the source.

use std::collections::HashMap;
use std::fs;
use std::path::Path;

/// Each folder of `src`, with those that it may import from.
const LAYERS: [(&str, &[&str]); 8] = [
    ("problem", &[]),
    ("search", &["problem"]),
    ("syntax", &[]),
    ("system", &["syntax"]),
    ("sets", &["problem", "search", "system"]),
    ("judge", &["problem", "search", "syntax", "system", "sets"]),
    ("report", &["problem", "search", "system", "sets", "judge"]),
    ("cli", &["problem", "search", "system", "sets", "judge", "report"]),
];
const IMPURE: [&str; 8] =
    ["fs::", "std::io", "process::", "thread::", "time::", "std::env", "rayon", "println!"];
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
            let code = text.split("#[cfg(test)]").next().unwrap().lines();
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
    if ["problem", "search", "syntax"].contains(&own) {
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
        ("sets/mod.rs", "use super::judge::Judge;", "judge"),
        ("sets/store.rs", "use super::super::cli;", "cli"),
        ("search/stress.rs", "use std::time::Instant;", "time::"),
    ] {
        assert_eq!(breaches(path, code), [breach]);
    }
}

#[test]
fn no_two_types_share_a_name() {
    let mut homes = HashMap::new();
    // Each platform has its own version of the same types.
    for (path, code) in sources(Path::new(""))
        .iter()
        .filter(|(path, _)| !path.contains("portable") && !path.contains("windows"))
    {
        for line in code.lines().filter(|line| !line.starts_with(' ')) {
            let mut words = line.split([' ', '<', '(', ';', ':']);
            if words.any(|word| ["struct", "enum", "trait", "type"].contains(&word)) {
                let name = words.next().unwrap();
                assert_eq!(
                    homes.insert(name.to_owned(), path.clone()),
                    None,
                    "{name} is also in {path}"
                );
            }
        }
    }
    assert!(homes.len() > 100);
}
