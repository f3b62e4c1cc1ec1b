//! Which files are submissions. One that looks like a submission is never dropped in silence.

mod content;
mod embedded;
mod list;
mod names;

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use globset::{Glob, GlobSet, GlobSetBuilder};
use serde::Serialize;
use unicode_normalization::UnicodeNormalization;
use walkdir::{DirEntry, WalkDir};

pub(super) use content::MAX_POST_BYTES;
use content::Reader;
pub(crate) use content::{Content, Obstacle};
pub(crate) use list::List;
pub(super) use names::names_nobody;
pub(crate) use names::{Clue, Doubt};

use super::expectation::Expectation;
use crate::system::error::{Context, Result, bail};
use crate::system::files::{cannot_read, folder_of};
use crate::system::language::Table;
use crate::system::os;
use crate::system::text::path_text;

const MAX_SUBMISSIONS: usize = 100_000;
const COMMAND: &str = "cmd";
const UNKNOWN: &str = "unknown";

#[derive(Serialize)]
#[serde(tag = "@find", rename_all = "kebab-case")]
enum FindError {
    TooMany { most: usize },
}

/// macOS stores Korean names decomposed, and BaekjoonHub puts an unusual space in its folders.
fn normalized(name: impl AsRef<Path>) -> String {
    path_text(name.as_ref()).nfkc().collect()
}

/// The file's name without its extension. The dot of `3190. 뱀` or `boj.3190` begins none.
fn stem(path: &Path) -> String {
    let name = normalized(path.file_name().unwrap_or_default());
    let is_extension = |end: &str| end.starts_with(|c: char| c.is_ascii_alphabetic());
    name.rsplit_once('.')
        .filter(|(_, end)| is_extension(end))
        .map_or(&*name, |(stem, _)| stem)
        .into()
}

/// Something to judge: a file, or a bare `--cmd`.
pub(crate) struct Submission {
    /// The path as given or found, or the command.
    pub label: String,
    pub file: Option<PathBuf>,
    pub content: Content,
    pub language: String,
    /// What its folder says of it.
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
}

/// Which of the files below the given paths to look at.
#[derive(Default)]
pub(crate) struct Selection {
    /// If there are any, a path must match one.
    pub patterns: Vec<String>,
    pub excluded: Vec<String>,
    /// Take only paths that name this problem.
    pub discovers: bool,
}

#[derive(Default)]
pub(crate) struct Found {
    pub submissions: Vec<Submission>,
    /// Source files that `--discover` left, though their paths resemble this problem's.
    pub left: Vec<(String, Doubt)>,
}

pub(crate) struct Finder<'a> {
    pub table: &'a Table,
    /// Wins where it takes the extension, and stands in where no language does.
    pub language: Option<&'a str>,
    /// With `--cmd`, any file can be a submission.
    pub any_file: bool,
    pub selection: &'a Selection,
}

impl Finder<'_> {
    /// The submissions at or below `paths`, each once.
    pub fn find(&self, paths: &[PathBuf]) -> Result<Found> {
        self.language.map(|id| self.table.get(id)).transpose()?;
        let Selection { patterns, excluded, discovers } = self.selection;
        let (patterns, excluded) = (globs(patterns)?, globs(excluded)?);
        let (mut found, mut seen, mut solutions) =
            (Found::default(), HashSet::new(), HashMap::new());
        for root in paths {
            for entry in walk(root) {
                let entry = entry.context(cannot_read(root))?;
                let path = entry.path();
                let is_matched = patterns.is_empty() || matches(&patterns, path);
                if path.is_dir() || !is_matched || matches(&excluded, path) {
                    continue;
                }
                // Folders above the given one say nothing: a home may well be called `rejected`.
                let real = os::real_path(folder_of(path))?;
                let folders = real.ancestors().take(entry.depth().max(1));
                let folders = Vec::from_iter(folders.filter_map(Path::file_name).map(normalized));
                let clue =
                    match discovers.then(|| names::recognise(&stem(path), &folders)).transpose() {
                        Ok(clue) => clue,
                        Err(doubt) => {
                            let doubt = doubt.filter(|_| self.is_source(path));
                            found.left.extend(doubt.map(|doubt| (path_text(path), doubt)));
                            continue;
                        }
                    };
                let Some(content) = self.content(&entry, &mut solutions) else { continue };
                let (language, content) = content.unwrap_or_else(|obstacle| {
                    let language = self.table.id_for(path, self.language).unwrap_or(UNKNOWN);
                    (language, Content::Blocked(obstacle))
                });
                if seen.insert(real.join(entry.file_name())) {
                    let declared = folders.iter().find_map(|folder| Expectation::of_folder(folder));
                    found.submissions.push(Submission {
                        label: path_text(path),
                        file: Some(path.into()),
                        content,
                        language: language.into(),
                        declared,
                        clue,
                    });
                }
                if found.submissions.len() > MAX_SUBMISSIONS {
                    bail!(FindError::TooMany { most: MAX_SUBMISSIONS });
                }
            }
        }
        // A link to a file that is judged anyway leaves nothing untested.
        found.submissions.retain(|submission| {
            let target = || os::real_path(submission.file.as_ref()?).ok();
            let is_link = matches!(submission.content, Content::Blocked(Obstacle::Link));
            !(is_link && target().is_some_and(|target| seen.contains(&target)))
        });
        Ok(found)
    }

    fn is_source(&self, path: &Path) -> bool {
        self.table.id_for(path, None).is_some() || content::is_source_of_any_language(path)
    }

    /// `None` if it is no submission. `solutions` remembers the name and depth of the source
    /// files below each folder.
    fn content(
        &self,
        entry: &DirEntry,
        solutions: &mut HashMap<PathBuf, Vec<(String, usize)>>,
    ) -> Option<Result<(&str, Content), Obstacle>> {
        let path = entry.path();
        // With `--discover`, the paths may be all the files of a change.
        let named = entry.depth() == 0 && !self.selection.discovers;
        let is_source = self.is_source(path);
        if !named && !is_source && content::is_no_source(path) {
            return None;
        }
        if entry.depth() > 0 && entry.path_is_symlink() {
            return is_source.then_some(Err(Obstacle::Link));
        }
        if !path.is_file() {
            return (named || is_source).then_some(Err(Obstacle::NotRegular));
        }
        let stem = stem(path);
        let is_readme = stem.eq_ignore_ascii_case("readme");
        let is_prose = is_readme || content::is_prose(path);
        if self.any_file {
            return (named || !is_prose).then_some(Ok((COMMAND, Content::Whole)));
        }
        if let Some(id) = self.table.id_for(path, self.language) {
            return Some(Ok((id, Content::Whole)));
        }
        let content = Reader { table: self.table, preferred: self.language }.read(path, named)?;
        if named || !is_prose {
            return Some(content);
        }
        let beside = solutions.entry(folder_of(path).into()).or_insert_with(|| {
            let files = walk(folder_of(path)).flatten().filter(|file| self.is_source(file.path()));
            files.map(|file| (self::stem(file.path()), file.depth())).collect()
        });
        let is_about = |(solution, depth): &(String, usize)| match depth {
            1 => names::is_about(&stem, solution),
            _ => is_readme,
        };
        (!beside.iter().any(is_about)).then_some(content)
    }
}

/// Links inside a folder are not followed: one could point at a private file.
fn walk(root: &Path) -> impl Iterator<Item = Result<DirEntry, walkdir::Error>> + use<> {
    WalkDir::new(root).sort_by_file_name().into_iter().filter_entry(|entry| {
        let name = entry.file_name().to_string_lossy();
        entry.depth() == 0 || !(name.starts_with('.') || name == "node_modules")
    })
}

fn globs(patterns: &[String]) -> Result<GlobSet> {
    let mut globs = GlobSetBuilder::new();
    for pattern in patterns {
        globs.add(Glob::new(normalized(pattern).trim_end_matches('/'))?);
    }
    Ok(globs.build()?)
}

/// Whether any run of the path's parts matches.
fn matches(globs: &GlobSet, path: &Path) -> bool {
    let text = normalized(path);
    let starts = [0].into_iter().chain(text.match_indices('/').map(|(slash, _)| slash + 1));
    starts.flat_map(|start| Path::new(&text[start..]).ancestors()).any(|part| globs.is_match(part))
}
