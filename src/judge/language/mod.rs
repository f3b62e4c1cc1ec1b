//! How each language is compiled and run. The table is data, and users can override any of it.

mod advice;
mod guess;
mod source;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use regex::Regex;
use serde::{Deserialize, Serialize};
use serde_json::Value;

pub(crate) use advice::Advice;
pub(crate) use guess::extension_of;
pub(crate) use source::{MAX_SOURCE_BYTES, Rewrites, Source};

use crate::common::error::{Context, Result, bail};
use crate::common::text::{has_extension, inert_path};
use crate::syntax::Dialect;

const COMMON: &str = include_str!("languages.json");
/// The changes to the common table for each system other than Linux.
const OVERLAYS: [(&str, &str); 3] = [
    ("browser", include_str!("browser.json")),
    ("macos", include_str!("macos.json")),
    ("windows", include_str!("windows.json")),
];

/// The built-in table for a system, as `std::env::consts::OS` names it, or for a `browser`.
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
    #[cfg_attr(not(feature = "cli"), expect(dead_code))]
    pub tools: BTreeMap<String, Locator>,
    /// The whole table as JSON if a user's file has changed it, and otherwise empty.
    #[serde(skip)]
    #[cfg_attr(not(feature = "cli"), expect(dead_code))]
    pub text: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Language {
    pub name: String,
    pub extensions: Vec<String>,
    /// The file name under which the source is saved for compiling and running.
    pub source: String,
    pub compile: Option<String>,
    /// The command that replaces `compile` in a build with sanitizers.
    pub sanitize: Option<String>,
    pub run: String,
    /// The warm runner that speeds up searches in this language, if there is one.
    pub warm: Option<WarmRunner>,
    /// The grammar that parses a source in the search for its faulty lines.
    pub syntax: Option<Dialect>,
    #[serde(default)]
    #[cfg_attr(not(feature = "cli"), expect(dead_code))]
    pub environment: BTreeMap<String, String>,
    /// The time limit is the base limit times the first number, plus the second in seconds.
    #[serde(default = "unchanged")]
    pub time: [u16; 2],
    /// The memory limit is the base limit times the first number, plus the second in MiB.
    #[serde(default = "unchanged")]
    pub memory: [u16; 2],
    /// A pattern for what the runtime writes to stderr when it runs out of memory.
    pub out_of_memory: Option<String>,
    /// Another language to try when the file does not compile.
    pub retry_as: Option<String>,
    /// Maps a pattern to the [`Advice`] that is shown when the compiler's message matches it.
    #[serde(default)]
    pub hints: BTreeMap<String, String>,
    /// Like `hints`, but for messages which show that this machine's tool differs from BOJ's. A
    /// file that causes such a message gets an error and no verdict.
    #[serde(default)]
    pub mismatches: BTreeMap<String, String>,
    /// The source of a program that prints the first number of its input. It is built and run to
    /// test that the toolchain works.
    pub proof: Option<String>,
    #[serde(default)]
    pub adaptations: Vec<Adaptation>,
    #[serde(default)]
    pub rewrites: Rewrites,
    /// Whether this language's commands have never been tested with a real compiler.
    #[serde(default)]
    pub untried: bool,
}

/// How to find a compiler or a runtime on a machine.
#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
#[cfg_attr(not(feature = "cli"), expect(dead_code))]
pub(crate) struct Locator {
    pub install: Option<String>,
    /// Other names and paths to try if the tool is missing or does not work under its usual name.
    #[serde(default)]
    pub aliases: Vec<String>,
    /// Arguments that make the tool print its version, if not `--version`.
    pub version: Option<String>,
    /// Arguments that make the tool print its real path, then any further installations it uses.
    pub ask: Option<String>,
    /// A pattern that finds those paths in the tool's output.
    pub pattern: Option<String>,
    /// The path of the executable inside the first of those paths, if that one is a folder.
    pub executable: Option<String>,
    /// Further paths that the tool needs to read, either relative to its installation or absolute.
    #[serde(default)]
    pub reads: Vec<PathBuf>,
}

/// A helper program that runs a submission on many games, which saves the time of starting a process
/// and a runtime for each.
#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum WarmRunner {
    Python,
    Jvm,
    Node,
    /// For a compiler that takes an object file as `cc` does.
    C,
    Rust,
}

impl WarmRunner {
    /// Whether it is linked into a compiled program, which has no runtime to load.
    pub fn is_linked(self) -> bool {
        matches!(self, WarmRunner::C | WarmRunner::Rust)
    }
}

/// A change to the compiler's flags that makes it accept code which BOJ's compiler accepts. It is
/// used only if `probe` fails to compile without the change and compiles with it.
#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Adaptation {
    /// A source that shows whether the change is needed. It defaults to the language's `proof`.
    pub probe: Option<String>,
    #[serde(default)]
    drop: Vec<String>,
    #[serde(default)]
    add: Vec<String>,
}

impl Adaptation {
    /// The flags for a trial program, which has to compile quickly and report all of its errors.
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
    /// Loads the built-in table for `system`. Any field in the user's file replaces the built-in
    /// one.
    pub fn of(system: &str, overrides: Option<(&Path, Vec<u8>)>) -> Result<Table> {
        let mut table: Value = serde_json::from_str(&built_in(system)?)?;
        let Some((path, bytes)) = overrides else { return Ok(serde_json::from_value(table)?) };
        let checked = || -> Result<Table> {
            json_patch::merge(
                &mut table,
                &serde_json::from_str(&encoding_rs::UTF_8.decode(&bytes).0)?,
            );
            let table = Table { text: table.to_string(), ..serde_json::from_value(table)? };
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
        for pattern in
            language.hints.keys().chain(language.mismatches.keys()).chain(&language.out_of_memory)
        {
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

    /// Chooses a language by the extension of `path`. `preferred` wins if it accepts that
    /// extension. Otherwise the language with the fewest extensions wins, so `.py` is Python and
    /// not PyPy.
    pub fn id_for(&self, path: &Path, preferred: Option<&str>) -> Option<&str> {
        let fitting =
            self.languages.iter().filter(|(_, language)| has_extension(path, &language.extensions));
        let best =
            fitting.min_by_key(|(id, language)| (preferred != Some(id), language.extensions.len()));
        best.map(|(id, _)| id.as_str())
    }
}

/// Splits a command into words by a shell's rules for quotes. No shell is started to run it.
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
            ("browser", text),
            ("macos", "read('linux' == 'linux' ? '/dev/stdin' : './dev/stdin').split(os.EOL)"),
            ("windows", r"read('linux' == 'linux' ? 'dev/stdin' : './dev/stdin').split('\n')"),
        ] {
            let table: Table = serde_json::from_str(&built_in(system).unwrap()).unwrap();
            table.languages.values().for_each(|language| table.check(language).unwrap());
            for language in table.languages.values() {
                for written in language.hints.values().chain(language.mismatches.values()) {
                    assert!(!matches!(Advice::of(written), Advice::Own { .. }), "{written}");
                }
            }
            let commands =
                table.languages.values().flat_map(|it| it.compile.iter().chain([&it.run]));
            // The table for Windows leaves out `-Xms`, because Windows commits all of a JVM's
            // initial heap at once. It sets `TEMP`, because MinGW fails in a user's folder that
            // has a Korean name.
            assert_eq!(commands.into_iter().any(|it| it.contains("-Xms")), system != "windows");
            assert_eq!(
                table.get("cpp").unwrap().environment.contains_key("TEMP"),
                system == "windows"
            );
            assert_eq!(table.get("node").unwrap().rewrites.applied(text), rewritten);
        }
    }
}
