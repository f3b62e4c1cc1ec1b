//! Reads a folder of tests, ours or anyone's, and says what is wrong with it.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use rayon::prelude::*;
use walkdir::WalkDir;

use super::fault::{Fault, FaultKind, FileFault, SetError};
use super::manifest::{FILE_NAME, Manifest, digest};
use super::store::PENDING;
use crate::common::error::{Blame, Context, Result, bail};
use crate::common::text::{has_extension, inert_path, path_text};
use crate::problem::game::Game;
use crate::problem::instance::{Instance, Ties};
use crate::problem::parse::{MAX_INPUT_BYTES, ParseError, lenient_answer, strict_answer};
use crate::problem::solve::record;
use crate::problem::test::Test;
use crate::search::groups::Groups;
use crate::search::recipe::MAX_TESTS;
use crate::system::files::{cannot_read, read_bounded, read_regular};

/// The most tests that judging and export accept, because they hold the whole set in memory.
const MAX_LOADED: usize = 100_000;

/// An input file with its answer files.
pub(crate) struct Pair {
    /// The path within the folder, without the extension.
    pub name: String,
    pub input: PathBuf,
    pub answers: Vec<PathBuf>,
}

impl Pair {
    /// The pair for a file that is named directly. An input stands alone, and an answer file is
    /// paired with the `.in` file beside it.
    pub fn of_file(path: &Path) -> Pair {
        let name = path_text(path.file_stem().unwrap_or_default().as_ref());
        match is_answer(path) {
            true => Pair { name, input: path.with_extension("in"), answers: vec![path.into()] },
            false => Pair { name, input: path.into(), answers: Vec::new() },
        }
    }

    /// The test, if its input can be understood, and every fault of its files.
    pub fn inspect(&self, groups: &Groups, ties: Ties) -> Result<(Option<Test>, Vec<Fault>)> {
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
                let fault = FileFault::WrongAnswer { stated, expected: game.answer };
                faults.push(Fault::new(path, FaultKind::WrongAnswer, fault));
            }
        }
        let test = game.map(|game| Test { name: self.name.clone(), game });
        let fault = test.as_ref().and_then(|test| fault(groups, test));
        faults.extend(fault.map(|fault| Fault::new(&self.input, FaultKind::Invalid, fault)));
        Ok((test, faults))
    }
}

/// Returns what the strict reader parsed. If that failed, it records a fault and tries the lenient
/// reader. If that fails too, its reason is added, because it ignores spacing and so finds the real
/// cause.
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
    let (line, column, fault) = (Some(refusal.line()), Some(refusal.column()), refusal.fault);
    let fault = match lenient.as_ref().err().filter(|cause| cause.fault != fault) {
        Some(cause) => {
            FileFault::RefusedWithCause { fault, line: cause.line(), cause: cause.fault.clone() }
        }
        None => FileFault::Refused { fault },
    };
    faults.push(Fault { line, column, ..Fault::new(path, kind, fault) });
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
    pub groups: Groups,
}

impl Folder {
    /// The extension of the folder's answer files, which new answer files should have too.
    pub fn answer_extension(&self) -> &'static str {
        let first = self.pairs.iter().find_map(|pair| pair.answers.first());
        if first.is_some_and(|path| has_extension(path, &["ans"])) { "ans" } else { "out" }
    }

    /// Finds `*.in` files at any depth, skipping hidden folders.
    pub fn scan(root: &Path) -> Result<Folder> {
        if root.is_file() {
            bail!(SetError::IsAFile { path: inert_path(root) });
        }
        if root.join(PENDING).exists() {
            bail!(SetError::CutShort { path: inert_path(root) }, Blame::Data);
        }
        let (mut pairs, mut answers) = (Vec::new(), HashMap::<PathBuf, Vec<PathBuf>>::new());
        let (mut faults, mut others) = (Vec::new(), Vec::new());
        let visible = |entry: &walkdir::DirEntry| {
            entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".")
        };
        for entry in WalkDir::new(root).into_iter().filter_entry(visible) {
            let entry = entry.context(cannot_read(root))?;
            let path = entry.path();
            let is_input = has_extension(path, &["in"]);
            if path.is_dir() {
                continue;
            } else if !path.is_file() && (is_input || is_answer(path)) {
                faults.push(Fault::new(path, FaultKind::Invalid, FileFault::NotRegular));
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
                bail!(SetError::TooManyToScan { path: inert_path(root), most: MAX_TESTS });
            }
        }
        if pairs.is_empty() {
            others.sort();
            let more = if others.len() > 4 { others.split_off(3).len() } else { 0 };
            bail!(match others.is_empty() {
                true => SetError::Empty { path: inert_path(root) },
                false => SetError::NoTests { path: inert_path(root), files: others, more },
            });
        }
        let groups = check_manifest(root, &mut faults)?;
        let has_answers = !answers.is_empty();
        pairs.sort_by(|a, b| {
            alphanumeric_sort::compare_str(&a.name, &b.name).then_with(|| a.input.cmp(&b.input))
        });
        let mut names = HashSet::new();
        for pair in &mut pairs {
            // Two files can give the same test name. Tests are copied and reported by name, so the
            // name is made unique.
            while !names.insert(pair.name.clone()) {
                pair.name.push('_');
            }
            pair.answers = answers.remove(&pair.input.with_extension("")).unwrap_or_default();
            pair.answers.sort();
            if has_answers && pair.answers.is_empty() {
                faults.push(Fault::new(&pair.input, FaultKind::MissingAnswer, FileFault::NoAnswer));
            }
        }
        for orphan in answers.into_values().flatten() {
            faults.push(Fault::new(&orphan, FaultKind::Stray, FileFault::NoInput));
        }
        faults.sort_by(|a, b| alphanumeric_sort::compare_str(&a.file, &b.file));
        Ok(Folder { pairs, faults, groups })
    }
}

fn check_manifest(root: &Path, faults: &mut Vec<Fault>) -> Result<Groups> {
    let manifest = match Manifest::read(root) {
        Ok(Some(manifest)) => manifest,
        Ok(None) => return Ok(Groups::default()),
        Err(cause) if cause.blame == Blame::Data => {
            let fault = FileFault::DamagedManifest { cause };
            faults.push(Fault::new(&root.join(FILE_NAME), FaultKind::Invalid, fault));
            return Ok(Groups::default());
        }
        Err(error) => return Err(error),
    };
    let check = |(name, hash): (String, &[u8; 32])| {
        let path = root.join(name);
        let lost =
            if is_answer(&path) { FaultKind::MissingAnswer } else { FaultKind::MissingInput };
        let (kind, fault) = match read_regular(&path, MAX_INPUT_BYTES) {
            Ok(bytes) if digest(&bytes) == *hash => return None,
            Ok(_) => (FaultKind::Edited, FileFault::Edited),
            Err(_) => (lost, FileFault::Lost),
        };
        Some(Fault::new(&path, kind, fault))
    };
    faults.par_extend(manifest.files().par_bridge().filter_map(check));
    Ok(manifest.groups())
}

/// Loads a folder's tests for judging or export. The answers come from the reference solver, so a
/// missing answer file or untidy spacing does no harm. Only an invalid file, a missing input or a
/// wrong answer is an error.
pub(super) fn load(root: &Path, ties: Ties) -> Result<(Vec<Test>, Groups)> {
    let Folder { pairs, mut faults, groups } = Folder::scan(root)?;
    if pairs.len() > MAX_LOADED {
        bail!(SetError::TooManyToLoad {
            path: inert_path(root),
            count: pairs.len(),
            most: MAX_LOADED
        });
    }
    let inspected: Vec<_> =
        pairs.par_iter().map(|pair| pair.inspect(&groups, ties)).collect::<Result<_>>()?;
    let mut tests = Vec::new();
    for (test, found) in inspected {
        tests.extend(test);
        faults.extend(found);
    }
    use FaultKind::{Invalid, MissingInput, WrongAnswer};
    faults.retain(|fault| matches!(fault.kind, Invalid | MissingInput | WrongAnswer));
    if let Some(more) = faults.len().checked_sub(1) {
        bail!(SetError::Faulty { first: faults.swap_remove(0), more }, Blame::Data);
    }
    // A group without tests is an error, because every program would get its points.
    if let Some(empty) = groups.with_tests(&tests).iter().find(|it| it.tests.is_empty()) {
        bail!(SetError::GroupWithoutTests { name: format!("{:?}", empty.group.name) }, Blame::Data);
    }
    Ok((tests, groups))
}

/// Checks that `test` keeps the limits of the group that the manifest lists it in or, if it is
/// listed in none, of at least one group.
fn fault(groups: &Groups, test: &Test) -> Option<FileFault> {
    let input = &test.game.input;
    let Some(home) = groups.listed(&test.name).map(|index| &groups.all[index]) else {
        return (groups.kept_by(input) == 0).then_some(FileFault::FitsNoGroup);
    };
    let key = home.limits.demand().unmet(input, &record(input))?;
    Some(FileFault::OutsideGroup { group: format!("{:?}", home.name), key })
}
