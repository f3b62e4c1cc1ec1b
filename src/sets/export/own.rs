//! The setter's own title, statement and solutions, which a recipe names.
//!
//! A set's manifest holds only the paths to them. So an edit shows in the next export, and a set
//! can be handed to students without the solutions.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use serde::Serialize;

use super::{Files, tex};
use crate::common::error::{Context, Result, bail};
use crate::common::text::{has_extension, inert_path, path_text};
use crate::judge::language::Source;
use crate::search::recipe::{PackageSources, StatementLanguage, Title};
use crate::system::files::{cannot_read, place, read_regular, visible_files};

const MAX_BYTES: usize = 1 << 20;
const MOST_SOLUTIONS: usize = 1000;
/// The folders that a solution may be in. Both ICPC formats know them, or baem can rename them to a
/// folder that they know.
const FOLDERS: [&str; 5] =
    ["accepted", "partially_accepted", "wrong_answer", "time_limit_exceeded", "run_time_error"];

#[derive(Serialize)]
#[serde(tag = "@package", rename_all = "kebab-case")]
enum PackageError {
    InPackage,
    BadTitle,
    BadTimeLimit,
    NotMarkdown { path: String },
    InStatement { path: String },
    TooLarge { path: String },
    BadSolution { path: String, folders: [&'static str; 5] },
    SolutionCount { path: String, most: usize },
}

#[derive(Default)]
pub(crate) struct Own {
    titles: BTreeMap<StatementLanguage, String>,
    /// The statement in each language, in Markdown.
    pub(super) statements: BTreeMap<StatementLanguage, String>,
    /// The solutions, each with its path within `submissions/`.
    pub(super) solutions: Files,
    pub solutions_folder: Option<PathBuf>,
    pub time_limit_ms: Option<u64>,
}

fn read(path: &Path) -> Result<Vec<u8>> {
    let bytes = Some(read_regular(path, MAX_BYTES)?).filter(|bytes| bytes.len() <= MAX_BYTES);
    bytes.context(|| PackageError::TooLarge { path: inert_path(path) })
}

impl Own {
    /// Reads the files that `sources` names. Their paths are relative to `folder`.
    pub fn read(sources: &PackageSources, folder: &Path) -> Result<Own> {
        Own::of(sources, folder).context(|| PackageError::InPackage)
    }

    fn of(sources: &PackageSources, folder: &Path) -> Result<Own> {
        let titles = match sources.title.clone() {
            Some(Title::ForAll(title)) => [(StatementLanguage::Ko, title)].into(),
            Some(Title::ByLanguage(titles)) => titles,
            None => BTreeMap::new(),
        };
        if sources.time_limit.is_some_and(|it| !(0.001..=86_400.0).contains(&it)) {
            bail!(PackageError::BadTimeLimit);
        }
        let time_limit_ms = sources.time_limit.map(|it| (it * 1000.0).round() as u64);
        let mut own = Own { titles, time_limit_ms, ..Own::default() };
        // BAPCtools pastes a title into its TeX without escaping it, so TeX's special characters
        // are refused.
        let is_unsafe = |c: char| c.is_control() || "#$%&\\^_{}~".contains(c);
        if own.titles.values().any(|it| it.trim().is_empty() || it.contains(is_unsafe)) {
            bail!(PackageError::BadTitle);
        }
        for (language, path) in sources.statement.iter().map(|(it, path)| (*it, folder.join(path)))
        {
            if !has_extension(&path, &["md", "markdown"]) {
                bail!(PackageError::NotMarkdown { path: inert_path(&path) });
            }
            let text = Source::decode(&read(&path)?).text.replace("\r\n", "\n");
            tex::from_markdown(&text)
                .context(|| PackageError::InStatement { path: inert_path(&path) })?;
            own.statements.insert(language, text);
        }
        let Some(root) = sources.solutions.as_ref().map(|path| folder.join(path)) else {
            return Ok(own);
        };
        for name in visible_files(&root).take(MOST_SOLUTIONS + 1) {
            let name = path_text(&name.context(cannot_read(&root))?);
            let is_plain = |c: char| c.is_ascii_alphanumeric() || "_.-".contains(c);
            if !name
                .split_once('/')
                .is_some_and(|(it, file)| FOLDERS.contains(&it) && file.chars().all(is_plain))
            {
                bail!(PackageError::BadSolution {
                    path: inert_path(&root.join(name)),
                    folders: FOLDERS
                });
            }
            own.solutions.push((name.clone(), read(&root.join(name))?));
        }
        if !(1..=MOST_SOLUTIONS).contains(&own.solutions.len()) {
            bail!(PackageError::SolutionCount { path: inert_path(&root), most: MOST_SOLUTIONS });
        }
        Ok(Own { solutions_folder: Some(root), ..own })
    }

    /// The title for `language`. If there is none, the title of the other language is used, except
    /// that the English statement cannot print one that is not ASCII.
    pub(super) fn title(&self, language: StatementLanguage) -> Option<&str> {
        let serves = |title: &&String| title.is_ascii() || language == StatementLanguage::Ko;
        self.titles.get(&language).or(self.titles.values().find(serves)).map(String::as_str)
    }

    pub fn has_solutions(&self) -> bool {
        !self.solutions.is_empty()
    }

    pub fn has_wording(&self) -> bool {
        !self.titles.is_empty() || !self.statements.is_empty()
    }
}

/// Converts the paths in `sources`, which are relative to the folder `from`, into paths that are
/// relative to the folder `to`.
pub(crate) fn moved(sources: &PackageSources, from: &Path, to: &Path) -> PackageSources {
    let mut sources = sources.clone();
    for path in sources.statement.values_mut().chain(&mut sources.solutions) {
        let (full, to) = (place(&from.join(&*path)), place(&to.join("manifest.json")));
        let relative = to.parent().and_then(|folder| pathdiff::diff_paths(&full, folder));
        *path = path_text(&relative.unwrap_or(full));
    }
    sources
}
