//! Checks that the message catalogues match the code. These tests are in `cli` because the names of
//! the help messages are derived from the commands.

use std::collections::{BTreeMap, BTreeSet};

use regex::Regex;

use super::help::message_of;
use crate::report::locale::Locale;
use crate::search::generate::SCENARIOS;
use crate::search::mistakes;
use crate::search::recipe::BUILT_IN;
use crate::search::situation::{Condition, Slip};

/// Maps the name of each message to the code that uses it. That code contains the names of the
/// message's arguments.
type Uses = BTreeMap<String, String>;

fn groups<'t>(pattern: &str, text: &'t str) -> Vec<[&'t str; 2]> {
    Regex::new(pattern).unwrap().captures_iter(text).map(|found| found.extract().1).collect()
}

fn kebab(name: &str) -> String {
    let dashed =
        |c: char| if c.is_uppercase() { format!("-{}", c.to_lowercase()) } else { c.into() };
    name.chars().map(dashed).collect()
}

fn entries(locale: Locale) -> Uses {
    let found = groups(r"(?m)^([a-z][\w-]*) =(.*(?:\n+ .*)*)", locale.catalogue());
    found.into_iter().map(|[id, text]| (id.into(), text.into())).collect()
}

fn help_uses(command: &clap::Command, uses: &mut Uses) {
    let name = command.get_name();
    let arguments = command.get_arguments().map(|argument| message_of(name, argument));
    let ids = arguments.chain([format!("help-{name}"), format!("help-{name}-examples")]);
    uses.extend(ids.map(|id| (id, String::new())));
    command.get_subcommands().for_each(|inner| help_uses(inner, uses));
}

fn uses() -> Uses {
    let files = walkdir::WalkDir::new(concat!(env!("CARGO_MANIFEST_DIR"), "/src")).into_iter();
    let texts = files.flatten().filter(|file| file.file_name() != "tests.rs");
    let code: String = texts.filter_map(|file| std::fs::read_to_string(file.path()).ok()).collect();
    let code = Regex::new(r"(?m)^\s*//.*").unwrap().replace_all(&code, "");

    let call = r#"(?:say|message)!?\(\s*"([\w-]+)"((?:[^()]|\((?:[^()]|\([^()]*(?:\([^()]*\)[^()]*)*\))*\))*)\)"#;
    let mut uses =
        Uses::from_iter(groups(call, &code).into_iter().map(|[id, rest]| (id.into(), rest.into())));
    let mut declare = |id: String, fields: &str| {
        assert_eq!(uses.insert(id.clone(), fields.into()), None, "two values are both {id}");
    };
    for [tag, variants] in groups(r#"(?s)tag = "@(\w+)", rename_all.*?\{(.*?)\n\}"#, &code) {
        for [name, fields] in groups(r"(?m)^    ([A-Z]\w*)(,| \{[^}]*\})", variants) {
            declare(format!("{tag}{}", kebab(name)), fields);
        }
    }
    for [id, fields] in groups(r#"(?s)tag = "@(\w+", rename = "[\w-]+)".*?\{(.*?)\n\}"#, &code) {
        declare(id.replace(r#"", rename = ""#, "-"), fields);
    }
    mistakes::all().for_each(|mistake| declare(format!("mistake-{}", mistake.name()), ""));
    mistakes::all().for_each(|mistake| declare(format!("title-{}", mistake.name()), ""));
    SCENARIOS.iter().for_each(|scenario| declare(format!("scenario-{}", scenario.name), ""));
    Slip::ALL.iter().for_each(|slip| declare(format!("slip-{}", slip.name()), ""));
    let values = Condition::ALL.into_iter().flat_map(Condition::values);
    values.for_each(|name| declare(format!("when-{name}"), ""));
    BUILT_IN.iter().for_each(|(name, _)| declare(format!("built-in-{name}"), ""));
    help_uses(&super::command(), &mut uses);
    // The code never names these messages: it finds them by matching their English text. So that
    // text is what tells which arguments they have.
    let is_foreign = |id: &str| id.starts_with("foreign-") || id.starts_with("parser-");
    uses.extend(entries(Locale::English).into_iter().filter(|(id, _)| is_foreign(id)));
    uses
}

#[test]
fn no_message_is_missing_or_unused_in_either_language() {
    for locale in Locale::ALL {
        let (entries, mut uses) = (entries(locale), uses());
        for (id, text) in &entries {
            for [inner, _] in groups(r"\{ ([a-z][\w-]*)( \})", text) {
                let context = uses.get(id).cloned().unwrap_or_default();
                uses.entry(inner.into()).or_insert(context);
            }
        }
        let (have, need) = (BTreeSet::from_iter(entries.keys()), BTreeSet::from_iter(uses.keys()));
        let (missing, unused) = (Vec::from_iter(&need - &have), Vec::from_iter(&have - &need));
        assert!(
            missing.is_empty() && unused.is_empty(),
            "{locale:?} lacks {missing:?} and never uses {unused:?}"
        );
        for (id, text) in &entries {
            assert!(locale.has(id), "{id} does not load in {locale:?}");
            for [_, name] in groups(r"(\$)(\w+)", text) {
                let mut given = uses[id].split(|c: char| !c.is_alphanumeric() && c != '_');
                assert!(given.any(|word| word == name), "{id} is given no {name} in {locale:?}");
            }
        }
    }
}

/// Which of 이/가, 을/를, 은/는, 와/과 and 으로/로 is right depends on the word before it, and a
/// message cannot know which word an argument will be.
#[test]
fn no_korean_particle_follows_an_argument() {
    let found = groups(
        r"\$(\w+) \}[)'`\x22]?(이 |가 |을|를|은|는|와|과|으?로)",
        Locale::Korean.catalogue(),
    );
    // This one case is safe, because the Korean word for every direction ends in 쪽.
    assert_eq!(found, [["heading", "으로"]]);
}
