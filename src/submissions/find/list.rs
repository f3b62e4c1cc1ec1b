//! The list of changed files that `--only` takes.

use std::collections::HashSet;
use std::io::Read;
use std::path::{Path, PathBuf};

use encoding_rs_io::DecodeReaderBytesBuilder;
use serde::Serialize;

use super::{Found, Skipped, Submission};
use crate::common::error::{Result, bail};
use crate::common::text::{inert_path, path_text};
use crate::system::files::{place, read_bounded};
use crate::system::os;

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
    /// The listed names for which no file exists, such as those of deleted files.
    lost: Vec<String>,
}

/// The full path of a file or folder that exists.
fn real(path: &Path) -> Option<PathBuf> {
    path.symlink_metadata().is_ok().then(|| place(path))
}

impl List {
    /// Reads the list. Names are separated by NUL bytes if there are any, and otherwise by line
    /// ends. A name is relative to the current folder or, as Git writes it, to the top of the
    /// repository that contains one of `roots`.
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
            // Also try the name without quotes and with forward slashes, in case it was typed on
            // Windows.
            let tidy = path_text(name).trim().trim_matches('"').replace('\\', "/");
            if tidy.is_empty() {
                continue;
            }
            let places = bases.iter().flat_map(|base| [base.join(name), base.join(&tidy)]);
            let found = Vec::from_iter(places.filter_map(|path| real(&path)));
            if found.is_empty() && name.as_os_str().as_encoded_bytes().starts_with(b"\"") {
                bail!(ListError::Quoted);
            } else if found.is_empty() {
                list.lost.push(tidy);
            }
            list.found.extend(found);
        }
        Ok(list)
    }

    /// Whether the list has names, but none of them is an existing file or folder.
    pub fn is_lost(&self) -> bool {
        self.found.is_empty() && !self.lost.is_empty()
    }

    fn has(&self, path: &Path) -> bool {
        real(path).is_some_and(|file| file.ancestors().any(|part| self.found.contains(part)))
    }

    /// The listed source files that are not judged.
    pub fn passed_over(&self, found: &Found) -> Vec<Skipped> {
        let sources = found.skipped.iter().filter(|it| it.is_source);
        sources.filter(|it| self.has(it.label.as_ref())).cloned().collect()
    }

    /// Keeps only the listed submissions. It is an error if no listed name exists and a line has
    /// other words before a submission's path, because that submission would silently be left out.
    pub fn select(&self, found: &mut Found) -> Result<()> {
        let is_meant = |submission: &&Submission| {
            let label = submission.label.trim_start_matches("./");
            let mut starts = self.lost.iter().filter_map(|name| name.strip_suffix(label));
            starts.any(|start| start.ends_with([' ', '\t']))
        };
        if let Some(meant) = found.submissions.iter().filter(|_| self.is_lost()).find(is_meant) {
            bail!(ListError::OtherWords { path: inert_path(meant.label.as_ref()) });
        }
        found.keep_part(|_, it| it.file.as_ref().is_some_and(|file| self.has(&file.path)));
        Ok(())
    }
}
