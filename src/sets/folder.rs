//! Reads a folder of tests, ours or anyone's, and says what is wrong with it.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use rayon::prelude::*;
use walkdir::WalkDir;

use super::fault::{Defect, Fault, FaultKind, SetError};
use super::manifest::{FILE_NAME, Manifest, digest};
use super::store::PENDING;
use super::{Grouping, Test};
use crate::problem::game::Game;
use crate::problem::instance::{Instance, Ties};
use crate::problem::parse::{MAX_INPUT_BYTES, ParseError, lenient_answer, strict_answer};
use crate::search::recipe::MAX_TESTS;
use crate::system::error::{Blame, Context, Result, bail};
use crate::system::files::{cannot_read, has_extension, read_bounded, read_regular};
use crate::system::text::{inert_path, path_text};

/// Judging and export hold the whole set in memory.
const MAX_LOADED: usize = 100_000;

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
    pub fn inspect(&self, grouping: &Grouping, ties: Ties) -> Result<(Option<Test>, Vec<Fault>)> {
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
                let defect = Defect::WrongAnswer { stated, expected: game.answer };
                faults.push(Fault::new(path, FaultKind::WrongAnswer, defect));
            }
        }
        let test = game.map(|game| Test { name: self.name.clone(), game });
        let defect = test.as_ref().and_then(|test| grouping.defect(test));
        faults.extend(defect.map(|defect| Fault::new(&self.input, FaultKind::Invalid, defect)));
        Ok((test, faults))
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
    let (line, column, flaw) = (Some(refusal.line()), Some(refusal.column()), refusal.flaw);
    let defect = match lenient.as_ref().err().filter(|cause| cause.flaw != flaw) {
        Some(cause) => {
            Defect::RefusedWithCause { flaw, line: cause.line(), cause: cause.flaw.clone() }
        }
        None => Defect::Refused { flaw },
    };
    faults.push(Fault { line, column, ..Fault::new(path, kind, defect) });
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
    pub grouping: Grouping,
}

impl Folder {
    /// What the folder calls its answer files, for those that are added to it.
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
                faults.push(Fault::new(path, FaultKind::Invalid, Defect::NotRegular));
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
        let grouping = check_manifest(root, &mut faults)?;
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
                faults.push(Fault::new(&pair.input, FaultKind::MissingAnswer, Defect::NoAnswer));
            }
        }
        for orphan in answers.into_values().flatten() {
            faults.push(Fault::new(&orphan, FaultKind::Stray, Defect::NoInput));
        }
        faults.sort_by(|a, b| alphanumeric_sort::compare_str(&a.file, &b.file));
        Ok(Folder { pairs, faults, grouping })
    }
}

fn check_manifest(root: &Path, faults: &mut Vec<Fault>) -> Result<Grouping> {
    let manifest = match Manifest::read(root) {
        Ok(Some(manifest)) => manifest,
        Ok(None) => return Ok(Grouping::default()),
        Err(cause) if cause.blame == Blame::Data => {
            let defect = Defect::DamagedManifest { cause };
            faults.push(Fault::new(&root.join(FILE_NAME), FaultKind::Invalid, defect));
            return Ok(Grouping::default());
        }
        Err(error) => return Err(error),
    };
    let check = |(name, hash): (String, &[u8; 32])| {
        let path = root.join(name);
        let lost =
            if is_answer(&path) { FaultKind::MissingAnswer } else { FaultKind::MissingInput };
        let (kind, defect) = match read_regular(&path, MAX_INPUT_BYTES) {
            Ok(bytes) if digest(&bytes) == *hash => return None,
            Ok(_) => (FaultKind::Edited, Defect::Edited),
            Err(_) => (lost, Defect::Lost),
        };
        Some(Fault::new(&path, kind, defect))
    };
    faults.par_extend(manifest.files().par_bridge().filter_map(check));
    Ok(manifest.grouping())
}

/// A folder's tests for judging or export. Their answers come from the reference solver, so
/// only faults that leave the set in doubt are errors.
pub(super) fn load(root: &Path, ties: Ties) -> Result<(Vec<Test>, Grouping)> {
    let Folder { pairs, mut faults, grouping } = Folder::scan(root)?;
    if pairs.len() > MAX_LOADED {
        bail!(SetError::TooManyToLoad {
            path: inert_path(root),
            count: pairs.len(),
            most: MAX_LOADED
        });
    }
    let inspected: Vec<_> =
        pairs.par_iter().map(|pair| pair.inspect(&grouping, ties)).collect::<Result<_>>()?;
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
    // Any program would get its points.
    if let Some(empty) = grouping.portions(&tests).iter().find(|it| it.members.is_empty()) {
        bail!(
            SetError::GroupWithoutTests { name: format!("{:?}", empty.subtask.name) },
            Blame::Data
        );
    }
    Ok((tests, grouping))
}
