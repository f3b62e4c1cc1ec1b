//! Where reports go. A report never replaces another report of the same run, or a user's work.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use super::console::{print, warn};
use super::error::UsageError;
use crate::common::error::{Context, Result, bail};
use crate::common::text::inert_path;
use crate::report::locale::say;
use crate::report::recognise::is_replaceable;
use crate::system::cache::Cache;
use crate::system::files::{
    cannot_write, folder_of, place, read_bounded, read_regular, write_whole,
};
use crate::system::os;

/// The most that is read of an existing file to check whether baem wrote it.
const MAX_BYTES: usize = 64 << 20;

fn is_stream(path: &Path) -> bool {
    let streams = ["-", "/dev/stdout", "/dev/stderr", "/dev/null", "/dev/fd", "/proc/self/fd"];
    streams.iter().any(|stream| path.starts_with(stream))
}

/// The reports of one run, each checked before any work is done.
#[derive(Clone, Default)]
pub(super) struct Outputs {
    /// The paths of the reports so far. They are in lower case, because macOS and Windows do not
    /// tell names apart by case.
    taken: HashSet<PathBuf>,
    /// The folders that they lie in or below.
    folders: HashSet<PathBuf>,
    /// The cache remembers the files that baem has written, which shows whether
    /// someone has edited one since.
    cache: Option<Cache>,
}

impl Outputs {
    pub fn new(use_cache: bool) -> Outputs {
        Outputs { cache: use_cache.then(Cache::of_user).flatten(), ..Outputs::default() }
    }

    /// Checks that no other report of this run goes to `path`, or needs it as a folder.
    pub fn reserve(&mut self, path: &Path) -> Result<()> {
        let real = os::real_path(path).unwrap_or_else(|_| place(path));
        let key = PathBuf::from(real.to_string_lossy().to_lowercase());
        let is_taken =
            self.folders.contains(&key) || key.ancestors().any(|it| self.taken.contains(it));
        if path != "/dev/null" && is_taken {
            bail!(UsageError::TwoReports { path: inert_path(path) });
        }
        self.folders.extend(key.ancestors().skip(1).map(PathBuf::from));
        self.taken.insert(key);
        Ok(())
    }

    /// Checks that a report can be written to `path`. An existing file is replaced only if it is
    /// empty or one of baem's reports, because a mistyped `--json a.py b.py` would otherwise
    /// overwrite `a.py`.
    pub fn claim(&mut self, path: &Path) -> Result<()> {
        self.reserve(path)?;
        if is_stream(path) {
            return Ok(());
        }
        if path.is_dir()
            || path.is_file() && !self.is_own(path) && !is_replaceable(&read_bounded(path, 4096)?)
        {
            bail!(UsageError::NotAReport { path: inert_path(path) });
        }
        if path.exists() && !path.is_file() {
            Ok(())
        } else {
            check_folder(folder_of(path)).context(cannot_write(path))
        }
    }

    /// Whether the file is just as baem once wrote it.
    fn is_own(&self, path: &Path) -> bool {
        let is_known =
            |bytes: Vec<u8>| self.cache.as_ref().is_some_and(|it| it.has_written(&bytes));
        read_regular(path, MAX_BYTES).is_ok_and(is_known)
    }

    /// Whether writing `bytes` to `path` would lose anything that baem cannot make again.
    fn would_lose(&self, path: &Path, bytes: &[u8]) -> bool {
        !is_stream(path)
            && read_regular(path, bytes.len()).is_ok_and(|old| !old.is_empty() && old != bytes)
            && !self.is_own(path)
    }

    fn write(&self, path: &Path, bytes: &[u8]) -> Result<()> {
        if path == "-" {
            return print(String::from_utf8_lossy(bytes));
        }
        if let Some(cache) = self.cache.as_ref().filter(|_| !is_stream(path)) {
            cache.note_written(bytes, read_regular(path, MAX_BYTES).ok().as_deref());
        }
        write_whole(path, bytes)
    }

    /// Writes a table, a page or a report, or prints it for `-`. Teachers add marks and comments to these, so an existing file that is
    /// not as baem wrote it is first copied to `NAME.old1.EXTENSION` or the like.
    pub fn deliver(&self, path: &Path, bytes: &[u8]) -> Result<()> {
        if self.would_lose(path, bytes) {
            let kept = self.free_beside(path, "old", &[]);
            fs::copy(path, &kept).context(cannot_write(&kept))?;
            warn(say!("output-kept", path = inert_path(path), kept = inert_path(&kept)));
        }
        self.write(path, bytes)
    }

    /// Writes a patch. If one of the user's own files already has this name, that file is kept and
    /// the patch is written to `NAME.new1.EXTENSION` or the like.
    pub fn write_patch(&self, path: &Path, bytes: &[u8]) -> Result<()> {
        if !self.would_lose(path, bytes) && !path.is_dir() {
            return self.write(path, bytes);
        }
        let other = self.free_beside(path, "new", bytes);
        warn(say!("output-beside", path = inert_path(path), other = inert_path(&other)));
        self.write(&other, bytes)
    }

    /// The first of `NAME.word1.EXTENSION`, `NAME.word2.EXTENSION` and so on that is unused, or
    /// that holds `bytes` already.
    fn free_beside(&self, path: &Path, word: &str, bytes: &[u8]) -> PathBuf {
        let extension = path.extension().unwrap_or_default().to_string_lossy();
        let names = (1..).map(|nth: u32| path.with_extension(format!("{word}{nth}.{extension}")));
        let is_free = |name: &PathBuf| {
            name.symlink_metadata().is_err()
                || read_regular(name, bytes.len()).is_ok_and(|old| old == bytes)
        };
        names.into_iter().find(is_free).expect("some name is unused")
    }
}

/// Returns an error unless files can be made in `folder`, which need not exist yet.
pub(super) fn check_folder(folder: &Path) -> Result<()> {
    let nearest = folder.ancestors().find(|it| it.exists()).unwrap_or(Path::new("."));
    Ok(tempfile::tempfile_in(nearest).map(drop)?)
}
