//! How each language is compiled and run. The table is data, and users can override any of it.

mod java;
mod source;
mod toolchain;
mod warm;

use std::collections::BTreeMap;
use std::path::Path;

use regex::Regex;
use serde::{Deserialize, Serialize};
use serde_json::Value;

pub(crate) use java::JavaNames;
pub(crate) use source::{MAX_SOURCE_BYTES, Rewrites, Source};
pub(crate) use toolchain::{Tool, Toolbox, system_paths};
pub(crate) use warm::WarmRunner;

use crate::syntax::Dialect;
use crate::system::error::{Context, Result, bail};
use crate::system::files::{has_extension, read_bounded};
use crate::system::text::inert_path;

const COMMON: &str = include_str!("languages.json");
/// What differs on other systems than Linux.
const OVERLAYS: [(&str, &str); 2] =
    [("macos", include_str!("macos.json")), ("windows", include_str!("windows.json"))];

/// The built-in table for a system, as `std::env::consts::OS` names it.
pub(crate) fn built_in(system: &str) -> Result<String> {
    let Some((_, overlay)) = OVERLAYS.iter().find(|(name, _)| *name == system) else {
        return Ok(COMMON.into());
    };
    let mut table: Value = serde_json::from_str(COMMON)?;
    json_patch::merge(&mut table, &serde_json::from_str(overlay)?);
    Ok(serde_json::to_string_pretty(&table)? + "\n")
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Table {
    pub languages: BTreeMap<String, Language>,
    tools: BTreeMap<String, toolchain::Locator>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Language {
    pub name: String,
    pub extensions: Vec<String>,
    /// What the copy of the file is called.
    pub source: String,
    pub compile: Option<String>,
    /// Compiles in place of `compile` for `--sanitize`.
    pub sanitize: Option<String>,
    pub run: String,
    /// What plays many games in one process while searching.
    pub warm: Option<WarmRunner>,
    /// The grammar that its faulty lines are searched with.
    pub syntax: Option<Dialect>,
    #[serde(default)]
    pub environment: BTreeMap<String, String>,
    /// A factor on the base limit, then seconds to add.
    #[serde(default = "unchanged")]
    pub time: [u16; 2],
    /// A factor on the base limit, then MiB to add.
    #[serde(default = "unchanged")]
    pub memory: [u16; 2],
    /// What the runtime writes to stderr when it is refused memory.
    pub out_of_memory: Option<String>,
    /// Another language to try when the file does not compile.
    pub retry_as: Option<String>,
    /// Advice by pattern in the compiler's message.
    #[serde(default)]
    pub hints: BTreeMap<String, String>,
    /// A program that prints the first number of its input, to prove the toolchain with.
    pub proof: Option<String>,
    #[serde(default)]
    pub adaptations: Vec<Adaptation>,
    #[serde(default)]
    pub rewrites: Rewrites,
    /// Its commands have never been run with a real compiler.
    #[serde(default)]
    pub untried: bool,
}

/// A change to the compiler's flags that makes it take what BOJ's takes. It is used only where
/// its probe fails to compile without it, and compiles with it.
#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Adaptation {
    /// The language's proof, if not given.
    pub probe: Option<String>,
    #[serde(default)]
    drop: Vec<String>,
    #[serde(default)]
    add: Vec<String>,
}

impl Adaptation {
    /// For a trial program, which has to build quickly and name all of its errors.
    pub fn for_trial(dialect: Dialect) -> Adaptation {
        let (drop, add): (&[&str], &[&str]) = match dialect {
            Dialect::C | Dialect::Cpp => (&["-O2", "-Wall"], &["-w"]),
            Dialect::Java => (&[], &["-Xmaxerrs", "9999", "-nowarn", "-J-XX:TieredStopAtLevel=1"]),
            Dialect::JavaScript | Dialect::Python => (&[], &[]),
        };
        let owned = |words: &[&str]| words.iter().map(|&word| word.into()).collect();
        Adaptation { probe: None, drop: owned(drop), add: owned(add) }
    }

    pub fn apply(&self, words: &mut Vec<String>) {
        words.retain(|word| !self.drop.contains(word));
        words.extend_from_slice(&self.add);
    }
}

#[derive(Serialize)]
#[serde(tag = "@table", rename_all = "kebab-case")]
enum TableError {
    InFile { path: String },
    InLanguage { id: String },
    SourceHasFolder,
    UnknownLanguage { id: String, known: Vec<String> },
    BadCommand { command: String },
}

fn unchanged() -> [u16; 2] {
    [1, 0]
}

impl Table {
    /// The built-in table, with each field that `overrides` gives replaced.
    pub fn load(overrides: Option<&Path>) -> Result<Table> {
        let mut table: Value = serde_json::from_str(&built_in(std::env::consts::OS)?)?;
        let Some(path) = overrides else { return Ok(serde_json::from_value(table)?) };
        let bytes = read_bounded(path, 1 << 20)?;
        let checked = || -> Result<Table> {
            json_patch::merge(
                &mut table,
                &serde_json::from_str(&encoding_rs::UTF_8.decode(&bytes).0)?,
            );
            let table: Table = serde_json::from_value(table)?;
            for (id, language) in &table.languages {
                table.check(language).context(|| TableError::InLanguage { id: id.clone() })?;
            }
            Ok(table)
        };
        checked().context(|| TableError::InFile { path: inert_path(path) })
    }

    fn check(&self, language: &Language) -> Result<()> {
        for command in language.compile.iter().chain(&language.sanitize).chain([&language.run]) {
            split(command)?;
        }
        for pattern in language.hints.keys().chain(&language.out_of_memory) {
            Regex::new(pattern)?;
        }
        if language.source.contains(std::path::is_separator) {
            bail!(TableError::SourceHasFolder);
        }
        language.retry_as.iter().try_for_each(|id| self.get(id).map(drop))
    }

    pub fn get(&self, id: &str) -> Result<&Language> {
        self.languages.get(id).context(|| TableError::UnknownLanguage {
            id: id.into(),
            known: self.languages.keys().cloned().collect(),
        })
    }

    /// The language for this extension: `preferred` if it takes it, or else the one that lists
    /// the fewest others, so that `.py` is Python and not PyPy.
    pub fn id_for(&self, path: &Path, preferred: Option<&str>) -> Option<&str> {
        let fitting =
            self.languages.iter().filter(|(_, language)| has_extension(path, &language.extensions));
        let best =
            fitting.min_by_key(|(id, language)| (preferred != Some(id), language.extensions.len()));
        best.map(|(id, _)| id.as_str())
    }
}

/// A command's words, quoted as in a shell. No shell ever sees them.
pub(crate) fn split(command: &str) -> Result<Vec<String>> {
    let words = shlex::split(command).filter(|words| !words.is_empty());
    words.context(|| TableError::BadCommand { command: format!("{command:?}") })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_system_has_a_valid_table_that_makes_node_read_as_on_boj() {
        let text = "read(process.platform == 'linux' ? '/dev/stdin' : './dev/stdin').split(os.EOL)";
        for (system, rewritten) in [
            ("linux", text),
            ("macos", "read('linux' == 'linux' ? '/dev/stdin' : './dev/stdin').split(os.EOL)"),
            ("windows", r"read('linux' == 'linux' ? 'dev/stdin' : './dev/stdin').split('\n')"),
        ] {
            let table: Table = serde_json::from_str(&built_in(system).unwrap()).unwrap();
            table.languages.values().for_each(|language| table.check(language).unwrap());
            assert_eq!(table.get("node").unwrap().rewrites.applied(text), rewritten);
        }
    }
}
