//! The list of changed files that `--only` takes.

use std::collections::HashSet;
use std::io::Read;
use std::path::{Path, PathBuf};

use encoding_rs_io::DecodeReaderBytesBuilder;
use serde::Serialize;

use super::Submission;
use crate::system::error::{Result, bail};
use crate::system::files::{folder_of, read_bounded};
use crate::system::os;
use crate::system::text::{inert_path, path_text};

const MAX_BYTES: usize = 16 << 20;

#[derive(Serialize)]
#[serde(tag = "@list", rename_all = "kebab-case")]
enum ListError {
    TooLarge,
    Quoted,
    OtherWords { path: String },
}

pub(crate) struct List {
    found: HashSet<PathBuf>,
    /// Names that lead to nothing, as those of deleted files do.
    lost: Vec<String>,
}

/// The full path of a file or folder. A link stands for itself, not for its target.
fn real(path: &Path) -> Option<PathBuf> {
    path.symlink_metadata().ok()?;
    match path.file_name() {
        Some(name) => Some(os::real_path(folder_of(path)).ok()?.join(name)),
        None => os::real_path(path).ok(),
    }
}

impl List {
    /// NULs, or else line ends, part the names. They lead from the current folder or, as Git
    /// writes them, from the top of the repository that one of `roots` is in.
    pub fn read(path: &Path, roots: &[PathBuf]) -> Result<List> {
        let saved = read_bounded(path, MAX_BYTES)?;
        if saved.len() > MAX_BYTES {
            bail!(ListError::TooLarge);
        }
        let mut bytes = Vec::new();
        let mut decoder = DecodeReaderBytesBuilder::new();
        decoder.utf8_passthru(true).strip_bom(true).build(&saved[..]).read_to_end(&mut bytes)?;

        let top = |root: &PathBuf| {
            real(root)?.ancestors().find(|folder| folder.join(".git").exists()).map(PathBuf::from)
        };
        let bases: HashSet<PathBuf> = roots.iter().filter_map(top).chain([".".into()]).collect();
        let mut list = List { found: HashSet::new(), lost: Vec::new() };
        let separators: &[u8] = if bytes.contains(&0) { b"\0" } else { b"\r\n" };
        for name in bytes.split(|byte| separators.contains(byte)) {
            let name = &os::path_of(name);
            // As it is typed on Windows.
            let tidy = path_text(name).trim().trim_matches('"').replace('\\', "/");
            if tidy.is_empty() {
                continue;
            }
            let places = bases.iter().flat_map(|base| [base.join(name), base.join(&tidy)]);
            let found = Vec::from_iter(places.filter_map(|place| real(&place)));
            if found.is_empty() && name.as_os_str().as_encoded_bytes().starts_with(b"\"") {
                bail!(ListError::Quoted);
            } else if found.is_empty() {
                list.lost.push(tidy);
            }
            list.found.extend(found);
        }
        Ok(list)
    }

    /// Whether it has names, and none of them leads anywhere.
    pub fn is_lost(&self) -> bool {
        self.found.is_empty() && !self.lost.is_empty()
    }

    /// Keeps the listed submissions. A list that means one but fails to name it is an error.
    pub fn select(&self, submissions: &mut Vec<Submission>) -> Result<()> {
        let is_meant = |submission: &&Submission| {
            let label = submission.label.trim_start_matches("./");
            let mut starts = self.lost.iter().filter_map(|name| name.strip_suffix(label));
            starts.any(|start| start.ends_with([' ', '\t']))
        };
        if let Some(meant) = submissions.iter().filter(|_| self.is_lost()).find(is_meant) {
            bail!(ListError::OtherWords { path: inert_path(meant.label.as_ref()) });
        }
        let is_listed = |file: PathBuf| file.ancestors().any(|part| self.found.contains(part));
        submissions
            .retain(|submission| submission.file.as_deref().and_then(real).is_some_and(is_listed));
        Ok(())
    }
}
