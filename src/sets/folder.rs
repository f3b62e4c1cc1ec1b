//! Reads a folder of tests, ours or anyone's, and says what is wrong with it.

use std::collections::{HashMap, HashSet};
use std::fmt;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use rayon::prelude::*;
use serde::Serialize;
use walkdir::WalkDir;

use super::Test;
use super::manifest::{FILE_NAME, Manifest, digest};
use super::store::PENDING;
use crate::problem::game::Game;
use crate::problem::instance::{Instance, Ties};
use crate::problem::parse::{MAX_INPUT_BYTES, ParseError, lenient_answer, strict_answer};
use crate::search::recipe::MAX_TESTS;
use crate::system::files::{BadData, has_extension, read_bounded, read_regular};
use crate::text::{inert, inert_path, path_text};

/// Judging and export hold the whole set in memory.
const MAX_LOADED: usize = 100_000;

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum FaultKind {
    /// A judge's validator would refuse it, but its meaning is clear.
    Untidy,
    Invalid,
    WrongAnswer,
    MissingAnswer,
    MissingInput,
    /// An answer file with no input, such as a compiler's `a.out`.
    Stray,
    /// It differs from what the manifest recorded.
    Edited,
    Duplicate,
}

#[derive(Serialize)]
pub(crate) struct Fault {
    pub file: String,
    pub kind: FaultKind,
    pub line: Option<usize>,
    pub column: Option<usize>,
    pub message: String,
}

impl Fault {
    pub fn new(file: &Path, kind: FaultKind, message: impl Into<String>) -> Fault {
        let file = path_text(file);
        Fault { file, kind, line: None, column: None, message: message.into() }
    }

    fn at(file: &Path, kind: FaultKind, error: &ParseError) -> Fault {
        let (line, column) = (Some(error.line()), Some(error.column()));
        Fault { line, column, ..Fault::new(file, kind, error.message()) }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let place = self.line.zip(self.column).map(|(line, column)| format!(":{line}:{column}"));
        f.write_str(&inert(&format!(
            "{}{}: {}",
            self.file,
            place.unwrap_or_default(),
            self.message
        )))
    }
}

/// An input file with its answer files.
pub(crate) struct Pair {
    /// The path within the folder, without the extension.
    pub name: String,
    pub input: PathBuf,
    pub answers: Vec<PathBuf>,
}

impl Pair {
    /// One file on its own, or an answer file with the input beside it.
    pub fn of_file(path: &Path) -> Pair {
        let name = path_text(path.file_stem().unwrap_or_default().as_ref());
        match is_answer(path) {
            true => Pair { name, input: path.with_extension("in"), answers: vec![path.into()] },
            false => Pair { name, input: path.into(), answers: Vec::new() },
        }
    }

    /// The test, if its input can be understood, and every fault of its files.
    pub fn inspect(&self, ties: Ties) -> Result<(Option<Test>, Vec<Fault>)> {
        let mut faults = Vec::new();
        let bytes = read_bounded(&self.input, MAX_INPUT_BYTES)?;
        let strict = Instance::parse_strict(&bytes, ties);
        let input = understood(&self.input, strict, || Instance::parse(&bytes, ties), &mut faults);
        let game = input.map(Game::solved);
        for path in &self.answers {
            let bytes = read_bounded(path, MAX_INPUT_BYTES)?;
            let stated =
                understood(path, strict_answer(&bytes), || lenient_answer(&bytes), &mut faults);
            if let (Some(stated), Some(game)) = (stated, &game)
                && stated != i64::from(game.answer)
            {
                let message = format!("wrong answer {stated}: expected {}", game.answer);
                faults.push(Fault::new(path, FaultKind::WrongAnswer, message));
            }
        }
        Ok((game.map(|game| Test { name: self.name.clone(), game }), faults))
    }
}

/// Records where the strict reader stopped. If the lenient one stops too, its reason is added,
/// since it sees past spacing to the real cause.
fn understood<T>(
    path: &Path,
    strict: Result<T, ParseError>,
    lenient: impl FnOnce() -> Result<T, ParseError>,
    faults: &mut Vec<Fault>,
) -> Option<T> {
    let refusal = match strict {
        Ok(value) => return Some(value),
        Err(refusal) => refusal,
    };
    let lenient = lenient();
    let kind = if lenient.is_ok() { FaultKind::Untidy } else { FaultKind::Invalid };
    let mut fault = Fault::at(path, kind, &refusal);
    if let Some(cause) = lenient.as_ref().err().filter(|cause| cause.message() != refusal.message())
    {
        fault.message += &format!(" (line {}: {})", cause.line(), cause.message());
    }
    faults.push(fault);
    lenient.ok()
}

fn is_answer(path: &Path) -> bool {
    has_extension(path, &["out", "ans"])
}

pub(crate) struct Folder {
    /// In natural order: `2.in` before `10.in`.
    pub pairs: Vec<Pair>,
    /// Files that are missing, or that disagree with the manifest.
    pub faults: Vec<Fault>,
}

impl Folder {
    /// Finds `*.in` files at any depth, skipping hidden folders.
    pub fn scan(root: &Path) -> Result<Folder> {
        if root.is_file() {
            bail!("{} is a file: expected a folder of tests", inert_path(root));
        }
        if root.join(PENDING).exists() {
            let root = inert_path(root);
            bail!(BadData(format!("a `baem gen` into {root} was cut short: run it again")));
        }
        let (mut pairs, mut answers) = (Vec::new(), HashMap::<PathBuf, Vec<PathBuf>>::new());
        let (mut faults, mut others) = (Vec::new(), Vec::new());
        let visible = |entry: &walkdir::DirEntry| {
            entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".")
        };
        for entry in WalkDir::new(root).into_iter().filter_entry(visible) {
            let entry = entry.with_context(|| format!("cannot read {}", inert_path(root)))?;
            let path = entry.path();
            let is_input = has_extension(path, &["in"]);
            if path.is_dir() {
                continue;
            } else if !path.is_file() && (is_input || is_answer(path)) {
                let message = "this is a pipe, a device or a broken link: expected a regular file";
                faults.push(Fault::new(path, FaultKind::Invalid, message));
            } else if is_input {
                let name = path_text(&path.strip_prefix(root)?.with_extension(""));
                pairs.push(Pair { name, input: path.into(), answers: Vec::new() });
            } else if is_answer(path) {
                answers.entry(path.with_extension("")).or_default().push(path.into());
            }
            if pairs.is_empty() {
                others.push(inert_path(entry.file_name().as_ref()));
            }
            if pairs.len() > MAX_TESTS as usize {
                bail!("{} holds over {MAX_TESTS} tests, which is the limit", inert_path(root));
            }
        }
        if pairs.is_empty() {
            others.sort();
            let found = match others.len() {
                0 => "no file".into(),
                1..=4 => format!("only {}", others.join(", ")),
                count => format!("only {} and {} more", others[..3].join(", "), count - 3),
            };
            bail!(
                "{} holds no tests: found {found}, expected files named NAME.in",
                inert_path(root)
            );
        }
        faults.extend(check_manifest(root)?);
        let has_answers = !answers.is_empty();
        pairs.sort_by(|a, b| {
            alphanumeric_sort::compare_str(&a.name, &b.name).then_with(|| a.input.cmp(&b.input))
        });
        let mut names = HashSet::new();
        for pair in &mut pairs {
            // Two file names can read the same, and a test is copied and reported by its name.
            while !names.insert(pair.name.clone()) {
                pair.name.push('_');
            }
            pair.answers = answers.remove(&pair.input.with_extension("")).unwrap_or_default();
            pair.answers.sort();
            if has_answers && pair.answers.is_empty() {
                let message = "this input has no .out or .ans file";
                faults.push(Fault::new(&pair.input, FaultKind::MissingAnswer, message));
            }
        }
        for orphan in answers.into_values().flatten() {
            faults.push(Fault::new(&orphan, FaultKind::Stray, "this answer has no .in file"));
        }
        faults.sort_by(|a, b| alphanumeric_sort::compare_str(&a.file, &b.file));
        Ok(Folder { pairs, faults })
    }
}

fn check_manifest(root: &Path) -> Result<Vec<Fault>> {
    let manifest = match Manifest::read(root) {
        Ok(Some(manifest)) => manifest,
        Ok(None) => return Ok(Vec::new()),
        Err(error) => {
            let BadData(damage) = error.downcast()?;
            return Ok(vec![Fault::new(&root.join(FILE_NAME), FaultKind::Invalid, damage)]);
        }
    };
    let check = |(name, hash): (String, &[u8; 32])| {
        let path = root.join(name);
        let lost =
            if is_answer(&path) { FaultKind::MissingAnswer } else { FaultKind::MissingInput };
        let (kind, message) = match read_regular(&path, MAX_INPUT_BYTES) {
            Ok(bytes) if digest(&bytes) == *hash => return None,
            Ok(_) => (FaultKind::Edited, "its hash differs from the one in manifest.json"),
            Err(_) => (lost, "manifest.json lists this file, but it is missing or unreadable"),
        };
        Some(Fault::new(&path, kind, message))
    };
    Ok(manifest.files().par_bridge().filter_map(check).collect())
}

/// A folder's tests for judging or export. Their answers come from the reference solver, so
/// only faults that leave the set in doubt are errors.
pub(super) fn load(root: &Path, ties: Ties) -> Result<Vec<Test>> {
    let Folder { pairs, mut faults } = Folder::scan(root)?;
    if pairs.len() > MAX_LOADED {
        bail!("{} holds {} tests, over the limit of {MAX_LOADED}", inert_path(root), pairs.len());
    }
    let inspected: Vec<_> =
        pairs.par_iter().map(|pair| pair.inspect(ties)).collect::<Result<_>>()?;
    let mut tests = Vec::new();
    for (test, found) in inspected {
        tests.extend(test);
        faults.extend(found);
    }
    use FaultKind::{Invalid, MissingInput, WrongAnswer};
    faults.retain(|fault| matches!(fault.kind, Invalid | MissingInput | WrongAnswer));
    match &faults[..] {
        [] => Ok(tests),
        [only] => bail!(BadData(only.to_string())),
        [first, more @ ..] => {
            bail!(BadData(format!("{first} (and {} more: see `baem validate`)", more.len())))
        }
    }
}
