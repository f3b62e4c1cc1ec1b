//! Which files are submissions.

mod list;

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use globset::{Glob, GlobSet, GlobSetBuilder};
use unicode_normalization::UnicodeNormalization;
use walkdir::WalkDir;

pub(crate) use list::List;

use super::verdict::Expectation;
use crate::host::{folder_of, has_extension};
use crate::language::Table;
use crate::text::{inert_path, path_text};

const MAX_SUBMISSIONS: usize = 100_000;
const COMMAND: &str = "cmd";
const OTHER_SOURCES: &[&str] =
    &["cs", "dart", "hs", "lua", "mjs", "pas", "php", "pl", "rb", "scala", "swift", "ts"];
const NOT_SOURCES: &[&str] =
    &["ans", "html", "in", "jpg", "json", "md", "out", "pdf", "png", "txt", "xml"];

/// macOS stores Korean names decomposed, and BaekjoonHub puts an unusual space in its folders.
fn normalized(name: &str) -> String {
    name.nfkc().collect()
}

/// Something to judge: a file, or a bare `--cmd`.
pub(crate) struct Entrant {
    /// The path as given or found, or the command.
    pub label: String,
    pub file: Option<PathBuf>,
    pub language: String,
    pub expectation: Expectation,
}

impl Entrant {
    pub fn bare_command(command: &str) -> Entrant {
        let (label, language) = (command.into(), COMMAND.into());
        Entrant { label, file: None, language, expectation: Expectation::ACCEPTED }
    }
}

pub(crate) struct Finder<'a> {
    pub table: &'a Table,
    /// Wins where it takes the extension, and stands in where no language does.
    pub language: Option<&'a str>,
    /// With `--cmd`, any file can be a submission.
    pub any_file: bool,
    pub patterns: &'a [String],
}

impl Finder<'_> {
    /// The submissions at or below `paths`, each once. Finding none is an error.
    /// `passed_over` hears of each file that someone may think is judged, and why it is not.
    pub fn find(
        &self,
        paths: &[PathBuf],
        mut passed_over: impl FnMut(&Path, &str),
    ) -> Result<Vec<Entrant>> {
        self.language.map(|id| self.table.get(id)).transpose()?;
        let patterns = self.globs()?;
        let matches = |path: &Path| {
            let text = normalized(&path_text(path));
            let starts = [0].into_iter().chain(text.match_indices('/').map(|(slash, _)| slash + 1));
            let mut parts = starts.flat_map(|start| Path::new(&text[start..]).ancestors());
            self.patterns.is_empty() || parts.any(|part| patterns.is_match(part))
        };
        let (mut entrants, mut seen) = (Vec::new(), HashSet::new());
        for root in paths {
            // Links inside a folder are not followed: one could point at a private file.
            let walk = WalkDir::new(root).sort_by_file_name().into_iter().filter_entry(|entry| {
                let name = entry.file_name().to_string_lossy();
                entry.depth() == 0 || !(name.starts_with('.') || name == "node_modules")
            });
            for entry in walk {
                let entry = entry.with_context(|| format!("cannot read {}", inert_path(root)))?;
                let (path, named) = (entry.path(), entry.depth() == 0);
                let is_file = if named { path.is_file() } else { entry.file_type().is_file() };
                if named && !is_file && !path.is_dir() {
                    bail!("{} is neither a file nor a folder", inert_path(path));
                }
                if is_file && matches(path) && seen.insert(path.canonicalize()?) {
                    entrants.extend(self.entrant(path, entry.depth())?);
                }
                let is_known = self.table.id_for(path, None).is_some();
                if !named && is_known && entry.path_is_symlink() && matches(path) {
                    passed_over(path, "it is a symbolic link");
                } else if !self.any_file
                    && !is_known
                    && has_extension(path, OTHER_SOURCES)
                    && matches(path)
                {
                    passed_over(path, "its language needs --cmd or --languages");
                }
                if entrants.len() > MAX_SUBMISSIONS {
                    bail!(
                        "over {MAX_SUBMISSIONS} submissions, which is the limit: narrow with --match"
                    );
                }
            }
        }
        if entrants.is_empty() {
            let narrowed = if self.patterns.is_empty() { "" } else { " that --match selects" };
            bail!("no submission found: expected source files{narrowed}");
        }
        Ok(entrants)
    }

    fn globs(&self) -> Result<GlobSet> {
        let mut globs = GlobSetBuilder::new();
        for pattern in self.patterns {
            globs.add(Glob::new(&normalized(pattern))?);
        }
        Ok(globs.build()?)
    }

    /// `depth` is how far below the given path the file lies.
    fn entrant(&self, path: &Path, depth: usize) -> Result<Option<Entrant>> {
        let named = depth == 0;
        let language =
            match self.table.id_for(path, self.language).or(self.language.filter(|_| named)) {
                _ if self.any_file && !named && has_extension(path, NOT_SOURCES) => {
                    return Ok(None);
                }
                _ if self.any_file => COMMAND,
                Some(id) => id,
                None if named => bail!(
                    "no language goes by the extension of {}: give --language or --cmd",
                    inert_path(path)
                ),
                None => return Ok(None),
            };
        // Folders above the given one say nothing: a home may well be called `rejected`.
        let real = folder_of(path).canonicalize()?;
        let mut folders =
            real.ancestors().take(depth.max(1)).filter_map(|folder| folder.file_name()?.to_str());
        Ok(Some(Entrant {
            label: path_text(path),
            file: Some(path.into()),
            language: language.into(),
            expectation: folders.find_map(Expectation::of_folder).unwrap_or(Expectation::ACCEPTED),
        }))
    }
}
