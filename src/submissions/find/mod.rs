//! Which files are submissions.
//!
//! Every file below the given paths ends in exactly one of the two lists of [`Found`]: as a
//! submission, or as skipped with the reason why.

mod content;
mod download;
mod embedded;
mod extensions;
mod files;
mod list;
mod names;
mod notebook;
mod online_text;
mod reason;

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use globset::{Glob, GlobSet, GlobSetBuilder};
use serde::Serialize;

pub(crate) use content::Content;
use content::{Reader, Reading};
pub(crate) use download::{Prefix, System};
use extensions::{normalized, stem};
pub(crate) use files::File;
pub(super) use files::MAX_POST_BYTES;
use files::{Entry, Kind, Walker};
pub(crate) use list::List;
pub(crate) use names::Clue;
use names::Doubt;
pub(super) use names::recognise;
pub(crate) use reason::{Obstacle, Skip, Skipped};

use super::words::StudentNumbers;
use crate::common::error::{Result, bail};
use crate::common::text::{inert_path, path_text};
use crate::judge::language::{MAX_SOURCE_BYTES, Source, Table};
use crate::judge::{Expectation, Judgement};
use crate::system::files::place;
use crate::system::os;

const MAX_SUBMISSIONS: usize = 100_000;
const COMMAND: &str = "cmd";
const UNKNOWN: &str = "unknown";

#[derive(Serialize)]
#[serde(tag = "@find", rename_all = "kebab-case")]
enum FindError {
    TooMany { most: usize },
    CargoProject { path: String },
}

/// Something to judge: a file, or a bare `--cmd`.
pub(crate) struct Submission {
    /// The path as given or found, or the command.
    pub label: String,
    pub file: Option<File>,
    pub content: Content,
    pub language: String,
    /// The verdict that the name of its folder, such as `wrong_answer`, says it must get.
    pub declared: Option<Expectation>,
    /// Why `--discover` took it.
    pub clue: Option<Clue>,
}

impl Submission {
    pub fn bare_command(command: &str) -> Submission {
        Submission {
            label: command.into(),
            file: None,
            content: Content::Whole,
            language: COMMAND.into(),
            declared: None,
            clue: None,
        }
    }

    /// Makes an empty judgement for it, to be filled in by judging.
    pub fn judgement(&self) -> Judgement {
        Judgement::new(&self.label, &self.language, self.declared.unwrap_or(Expectation::ACCEPTED))
    }

    /// The text of a plain source file.
    fn text(&self) -> Option<String> {
        let is_plain = matches!(self.content, Content::Whole) && self.language != COMMAND;
        let bytes = self.file.as_ref().filter(|_| is_plain)?.read(MAX_SOURCE_BYTES).ok()?;
        Some(Source::decode(&bytes).text)
    }

    /// Whether it seems to both read input and print. This is assumed for anything but a plain
    /// source file, such as a command.
    pub fn is_whole_program(&self) -> bool {
        self.text().is_none_or(|text| embedded::reads_and_prints(&text))
    }

    /// Whether it has code but is not a whole program, like a module that another file imports.
    pub fn is_part(&self) -> bool {
        !self.is_whole_program() && self.text().is_some_and(|text| !text.trim().is_empty())
    }
}

/// Which of the files below the given paths to look at.
#[derive(Default)]
pub(crate) struct Selection {
    /// The globs of `--match`. If there are any, a path must match one of them.
    pub patterns: Vec<String>,
    pub excluded: Vec<String>,
    /// Take only paths that name this problem.
    pub discovers: bool,
    pub students: StudentNumbers,
    /// The paths that a teacher wants judged, whatever the filters say.
    pub wanted: HashSet<String>,
}

#[derive(Default)]
pub(crate) struct Found {
    pub submissions: Vec<Submission>,
    pub skipped: Vec<Skipped>,
    /// How many folders at the start of each path only lead to what the user gave.
    pub outer_folders: usize,
}

impl Found {
    /// Skips the submissions that are not for this run. `keeps` also gets the index of each.
    pub fn keep_part(&mut self, keeps: impl Fn(usize, &Submission) -> bool) {
        for (index, submission) in std::mem::take(&mut self.submissions).into_iter().enumerate() {
            if keeps(index, &submission) {
                self.submissions.push(submission);
            } else {
                let (label, reason) = (submission.label, Skip::OtherPart);
                self.skipped.push(Skipped { label, reason, is_source: false });
            }
        }
    }
}

pub(crate) struct Finder<'a> {
    pub table: &'a Table,
    /// The language of `--language`. It is used for files with one of its extensions, and for files
    /// whose extension belongs to no language.
    pub language: Option<&'a str>,
    /// With `--cmd`, any file can be a submission.
    pub any_file: bool,
    pub selection: &'a Selection,
}

/// For each folder, the names of the source files below it, and whether each is directly in it.
type Solutions = HashMap<PathBuf, Vec<(String, bool)>>;

impl Finder<'_> {
    /// The files at or below `paths`, each once.
    pub fn find(&self, paths: &[PathBuf]) -> Result<Found> {
        let (patterns, excluded) =
            (globs(&self.selection.patterns)?, globs(&self.selection.excluded)?);
        let is_literal = |glob: &&String| !glob.contains(['*', '?']);
        let named: Vec<String> =
            self.selection.excluded.iter().filter(is_literal).cloned().collect();
        let named = globs(&named)?;
        let opens = |zip: &Path| !matches(&excluded, zip) && self.table.id_for(zip, None).is_none();
        let is_source = |path: &Path| self.is_source(path);
        let mut walker =
            Walker { opens: &opens, is_source: &is_source, entries: Vec::new(), unpacked: (0, 0) };
        let mut seen = HashSet::new();
        let mut entries = Vec::new();
        for root in paths {
            walker.walk(root)?;
            // A file that an earlier root has already given is dropped. All entries of a zip have
            // the same path on the disk, so a root's paths are added to `seen` only after
            // filtering.
            let new = walker.entries.drain(..).map(|entry| (place(&entry.file.path), entry));
            let new = Vec::from_iter(new.filter(|(place, _)| !seen.contains(place)));
            seen.extend(new.iter().map(|(place, _)| place.clone()));
            entries.extend(new.into_iter().map(|(_, entry)| entry));
        }

        let solutions = self.solutions(&entries);
        let outer = |root: &PathBuf| {
            let parts = path_parts(&path_text(root)).count();
            parts.saturating_sub(if root.is_dir() { 1 } else { 2 })
        };
        let outer_folders = paths.iter().map(outer).min().unwrap_or(0);
        let mut found = Found { outer_folders, ..Found::default() };
        for entry in entries {
            let (label, path) = (entry.file.label.clone(), entry.file.name());
            let filter = if matches(&named, path) {
                Some(Skip::Excluded)
            } else if matches(&excluded, path) || !patterns.is_empty() && !matches(&patterns, path)
            {
                Some(Skip::Filtered)
            } else {
                None
            };
            let is_source = self.is_source(path);
            match self.submission(entry, filter, &solutions) {
                Ok(submission) => found.submissions.push(submission),
                Err(reason) => found.skipped.push(Skipped { label, reason, is_source }),
            }
            if found.submissions.len() > MAX_SUBMISSIONS {
                bail!(FindError::TooMany { most: MAX_SUBMISSIONS });
            }
        }

        // The modules of a Cargo project would each get a compile error, and nothing would be tested.
        let is_module = |it: &Submission| it.language == "rust" && it.is_part();
        if let [root] = paths
            && root.join("Cargo.toml").is_file()
            && !self.selection.discovers
            && found.submissions.iter().any(is_module)
        {
            bail!(FindError::CargoProject { path: inert_path(root) });
        }

        // Links are not followed and would be errors. A link to a file that is judged anyway is
        // only skipped, because no code is left untested.
        let on_disk = |it: &Submission| it.file.clone().filter(|file| !file.is_unpacked());
        let judged = HashSet::<_>::from_iter(
            found.submissions.iter().filter_map(on_disk).map(|it| place(&it.path)),
        );
        let is_same_file = |submission: &mut Submission| {
            let target = || os::real_path(on_disk(submission)?.path).ok();
            let is_link = matches!(submission.content, Content::Blocked(Obstacle::Link));
            is_link && target().is_some_and(|target| judged.contains(&target))
        };
        let links = found.submissions.extract_if(.., is_same_file);
        found.skipped.extend(links.map(|link| Skipped {
            label: link.label,
            reason: Skip::SameFile,
            is_source: false,
        }));
        Ok(found)
    }

    fn is_source(&self, path: &Path) -> bool {
        self.table.id_for(path, None).is_some() || extensions::is_source_of_any_language(path)
    }

    fn solutions(&self, entries: &[Entry]) -> Solutions {
        let mut solutions = Solutions::new();
        let visible = entries.iter().filter(|entry| !matches!(entry.kind, Kind::Hidden));
        for path in visible.map(|entry| entry.file.name()).filter(|path| self.is_source(path)) {
            for (height, folder) in path.ancestors().skip(1).enumerate() {
                solutions.entry(folder.into()).or_default().push((stem(path), height == 0));
            }
        }
        solutions
    }

    /// A file is first asked what it is, and only then whether `filter` or `--discover` leaves it out.
    /// So no filter makes a program of a data file, nor nothing of a program.
    fn submission(
        &self,
        entry: Entry,
        filter: Option<Skip>,
        solutions: &Solutions,
    ) -> Result<Submission, Skip> {
        let Entry { file, folders, is_named, kind } = entry;
        let (path, is_source) = (file.name(), self.is_source(file.name()));
        let is_wanted = self.selection.wanted.contains(&file.label);
        let (discovers, filter) =
            if is_wanted { (false, None) } else { (self.selection.discovers, filter) };
        let discovered = self.discover(&file, &folders);
        if let Err((doubt, is_near)) = discovered
            && !matches!(doubt, Doubt::PartOfAName | Doubt::NotNamed)
            && (discovers
                || filter.is_some()
                || !is_source && !is_named && extensions::skip_by_name(path).is_some())
        {
            return Err(Skip::Undiscovered { doubt, is_near: is_near && is_source });
        }
        if matches!(kind, Kind::Hidden) && !(is_wanted && is_source) {
            return Err(if extensions::is_litter(path) {
                Skip::Hidden
            } else {
                Skip::HiddenSource
            });
        }
        // With `--discover`, the given paths may be all the files of a commit, so naming a file
        // does not make it a submission.
        let named = is_named && !discovers || is_wanted;
        if let Some(skip) = extensions::skip_by_name(path).filter(|_| !named && !is_source) {
            return Err(if skip.may_hold_solution() { filter.unwrap_or(skip) } else { skip });
        }
        let reading = match kind {
            Kind::Regular | Kind::Hidden => self.read(&file, named, solutions),
            Kind::EmptyZip => Err(Skip::EmptyZip),
            Kind::Link | Kind::Special if !named && !is_source => Err(Skip::NoSource),
            Kind::Link => Ok(Err(Obstacle::Link)),
            Kind::Special => Ok(Err(Obstacle::NotRegular)),
            Kind::Blocked(obstacle) => Ok(Err(obstacle)),
        };
        let reading = match (reading, filter) {
            (Err(skip), _) if !skip.may_hold_solution() => return Err(skip),
            (_, Some(filter)) => return Err(filter),
            (reading, None) => reading?,
        };
        let clue = match discovered {
            _ if !discovers => None,
            Ok(clue) => Some(clue),
            Err((doubt, is_near)) => {
                return Err(Skip::Undiscovered { doubt, is_near: is_near && is_source });
            }
        };
        let (language, content) = reading.unwrap_or_else(|obstacle| {
            (self.table.id_for(path, self.language).unwrap_or(UNKNOWN), Content::Blocked(obstacle))
        });
        let declared = folders.iter().find_map(|folder| Expectation::of_folder(folder));
        let declared =
            declared.map(|it| it.with_score_in(&file.read(MAX_SOURCE_BYTES).unwrap_or_default()));
        let (label, language) = (file.label.clone(), language.into());
        Ok(Submission { label, file: Some(file), content, language, declared, clue })
    }

    /// Checks whether a file names this problem, in its path or in its opening comment. The path is
    /// also tried without a learning system's prefixes, whose numbers are no problems'.
    fn discover(&self, file: &File, folders: &[String]) -> Result<Clue, (Doubt, bool)> {
        let (stem, students) = (stem(file.name()), &self.selection.students);
        let own = |part: &str| Prefix::of(part).map_or(part, |prefix| prefix.rest).to_owned();
        let own_folders: Vec<String> = folders.iter().map(|folder| own(folder)).collect();
        let by_path = recognise(&stem, folders, students)
            .or_else(|_| recognise(&own(&stem), &own_folders, students));
        let has_comment = || {
            let start = file.read(2048).unwrap_or_default();
            names::opens_with_our_name(&Source::decode(&start).text)
        };
        match by_path {
            Err((Doubt::NotNamed | Doubt::PartOfAName, _))
                if self.selection.discovers && self.is_source(file.name()) && has_comment() =>
            {
                Ok(Clue::Comment)
            }
            other => other,
        }
    }

    fn read(&self, file: &File, named: bool, solutions: &Solutions) -> Result<Reading<'_>, Skip> {
        let (path, stem) = (file.name(), stem(file.name()));
        let is_readme = stem.eq_ignore_ascii_case("readme");
        let is_prose = !named && (is_readme || extensions::is_prose(path));
        if self.any_file {
            return if is_prose { Err(Skip::NoSource) } else { Ok(Ok((COMMAND, Content::Whole))) };
        }
        if let Some(id) = self.table.id_for(path, self.language) {
            return Ok(Ok((id, Content::Whole)));
        }
        let reading = Reader { table: self.table, preferred: self.language }.read(file, named)?;
        let is_about = |(solution, is_beside): &(String, bool)| match is_beside {
            true => names::is_about(&stem, solution),
            false => is_readme,
        };
        let beside = path.parent().and_then(|folder| solutions.get(folder));
        let is_notes = is_prose && beside.is_some_and(|all| all.iter().any(is_about));
        if is_notes { Err(Skip::Notes) } else { Ok(reading) }
    }
}

/// The folders of a label, and then its name.
pub(super) fn path_parts(label: &str) -> impl Iterator<Item = &str> {
    label.split('/').filter(|part| !["", ".", ".."].contains(part))
}

fn globs(patterns: &[String]) -> Result<GlobSet> {
    let mut globs = GlobSetBuilder::new();
    for pattern in patterns {
        globs.add(Glob::new(normalized(pattern).trim_end_matches('/'))?);
    }
    Ok(globs.build()?)
}

/// Whether a glob matches any sequence of consecutive parts of the path.
fn matches(globs: &GlobSet, path: &Path) -> bool {
    let text = normalized(path);
    let starts = [0].into_iter().chain(text.match_indices('/').map(|(slash, _)| slash + 1));
    starts.flat_map(|start| Path::new(&text[start..]).ancestors()).any(|part| globs.is_match(part))
}
