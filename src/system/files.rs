//! Reads files up to a size limit, and writes files either completely or not at all.

use std::collections::HashSet;
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use serde::Serialize;
use sha2::{Digest, Sha256};
use unicode_normalization::UnicodeNormalization;
use walkdir::WalkDir;

use super::interrupt::{check_interrupt, defer_interrupts};
use super::os;
use crate::common::error::{Context, Error, Result, bail};
use crate::common::text::inert_path;

#[derive(Serialize)]
#[serde(tag = "@file", rename_all = "kebab-case")]
pub(crate) enum FileError {
    CannotRead { path: String },
    CannotWrite { path: String },
    CannotWriteInto { path: String },
    CannotOpen { path: String },
    NotRegular,
    Exists { path: String },
    Busy { path: String },
}

pub(crate) fn cannot_read(path: &Path) -> impl Fn() -> FileError + Copy {
    || FileError::CannotRead { path: inert_path(path) }
}

pub(crate) fn cannot_write(path: &Path) -> impl Fn() -> FileError + Copy {
    || FileError::CannotWrite { path: inert_path(path) }
}

/// The limit for a file that may be of any size.
pub(crate) const ANY_SIZE: usize = isize::MAX as usize;

/// Reads at most `limit + 1` bytes: enough to see that there are too many. `-` is standard input.
pub(crate) fn read_bounded(path: &Path, limit: usize) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let mut read = |source: &mut dyn Read| source.take(limit as u64 + 1).read_to_end(&mut bytes);
    let outcome = match path == "-" {
        true => read(&mut io::stdin()),
        false => File::open(path).and_then(|mut file| read(&mut file)),
    };
    outcome.context(cannot_read(path))?;
    Ok(bytes)
}

/// Opens a file that baem came across, rather than one that the user named. Only a regular file
/// will do: a pipe would wait for a writer for ever.
pub(crate) fn open_regular(path: &Path) -> Result<File> {
    match fs::metadata(path)?.is_file() {
        true => Ok(File::open(path)?),
        false => Err(Error::new(FileError::NotRegular)),
    }
}

/// Like [`read_bounded`], through [`open_regular`].
pub(crate) fn read_regular(path: &Path, limit: usize) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let read = open_regular(path)
        .and_then(|file| Ok(file.take(limit as u64 + 1).read_to_end(&mut bytes)?));
    read.context(cannot_read(path)).map(|_| bytes)
}

/// The folder that `path` is in, which is `.` for a bare name.
pub(crate) fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|parent| *parent != "").unwrap_or(Path::new("."))
}

/// The canonical form of a path, even if the file or some of its folders do not exist. If the path
/// itself is a link, the link is not followed.
pub(crate) fn place(path: &Path) -> PathBuf {
    match path.file_name() {
        Some(name) => {
            let folder = folder_of(path);
            os::real_path(folder).unwrap_or_else(|_| place(folder)).join(name)
        }
        None => os::real_path(path).unwrap_or(path.into()),
    }
}

/// A hidden file beside `path` that holds `bytes`, with the permissions of an ordinary new file.
fn staged(path: &Path, bytes: &[u8]) -> io::Result<tempfile::NamedTempFile> {
    fs::create_dir_all(folder_of(path))?;
    let create = |name: &Path| File::create_new(name);
    let mut file = tempfile::Builder::new().prefix(".baem-").make_in(folder_of(path), create)?;
    file.write_all(bytes)?;
    file.as_file().sync_all()?;
    Ok(file)
}

/// Writes or replaces a file, either completely or not at all. A device, a pipe or a link is
/// written to directly, and is not replaced.
pub(crate) fn write_whole(path: &Path, bytes: &[u8]) -> Result<()> {
    let written = match fs::symlink_metadata(path) {
        Ok(existing) if !existing.is_file() => fs::write(path, bytes),
        _ => {
            defer_interrupts()?;
            let file = staged(path, bytes);
            check_interrupt()?;
            file.and_then(|file| Ok(file.persist(path).map(drop)?))
        }
    };
    written.context(cannot_write(path))
}

/// Adds files to a folder. If any is there already with other content, nothing is written.
pub(crate) fn write_new(folder: &Path, files: &[(String, Vec<u8>)]) -> Result<()> {
    defer_interrupts()?;
    let mut ready = Vec::new();
    for (name, bytes) in files {
        check_interrupt()?;
        let path = folder.join(name);
        if fs::symlink_metadata(&path).is_err() {
            let file = staged(&path, bytes);
            let file = file.context(cannot_write(&path))?;
            ready.push((file.into_temp_path(), path));
        } else if read_regular(&path, bytes.len())? != *bytes {
            bail!(FileError::Exists { path: inert_path(&path) });
        }
    }
    for (file, path) in ready {
        file.persist_noclobber(&path).context(cannot_write(&path))?;
    }
    Ok(())
}

/// A hidden sibling of `folder`, to fill and then rename into its place.
pub(crate) fn staging_beside(folder: &Path, suffix: &str) -> PathBuf {
    let mut name = OsString::from(".");
    name.extend([folder.file_name().unwrap_or_default(), suffix.as_ref()]);
    folder.with_file_name(name)
}

/// Keeps other baem processes out of `folder` until the result is dropped.
pub(crate) fn lock_folder(folder: &Path) -> Result<File> {
    let lock = os::claim(folder).context(|| FileError::CannotOpen { path: inert_path(folder) })?;
    lock.context(|| FileError::Busy { path: inert_path(folder) })
}

/// Turns any text into file names that are valid on every system and that differ from each other,
/// even where case is ignored.
#[derive(Default)]
pub(crate) struct FileNames(HashSet<String>);

impl FileNames {
    pub fn unused(&mut self, text: &str, extension: &str) -> String {
        let safe = |c: char| if c.is_alphanumeric() || "-.".contains(c) { c } else { '_' };
        let kept = Vec::from_iter(text.nfc().map(safe));
        let stem = String::from_iter(&kept[kept.len().saturating_sub(60)..]);
        let mut stem = stem.trim_start_matches(['.', '_', '-']).to_owned();
        // Windows treats these names as devices, whatever their extension.
        let first = stem.split('.').next().unwrap_or_default().to_lowercase();
        let device = first.trim_end_matches(|c: char| c.is_ascii_digit());
        if ["con", "prn", "aux", "nul", "com", "lpt"].contains(&device) || first.is_empty() {
            stem.insert(0, '_');
        }
        while !self.0.insert(stem.to_lowercase()) {
            stem.push('_');
        }
        format!("{stem}.{extension}")
    }
}

/// Lists the regular files below `root`, by paths relative to it. Links are not followed. Hidden
/// files are left out, because compilers leave such files behind.
pub(crate) fn visible_files(root: &Path) -> impl Iterator<Item = io::Result<PathBuf>> {
    let walk = WalkDir::new(root).min_depth(1).sort_by_file_name().into_iter();
    let visible =
        walk.filter_entry(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."));
    visible.filter_map(move |entry| match entry {
        Ok(entry) if !entry.file_type().is_file() => None,
        Ok(entry) => {
            Some(entry.path().strip_prefix(root).map(PathBuf::from).map_err(io::Error::other))
        }
        Err(error) => Some(Err(error.into())),
    })
}

/// Copies the visible files of a folder and makes them all executable, because a linker in the
/// sandbox is not allowed to set that mode itself.
pub(crate) fn copy_files(from: &Path, to: &Path) -> io::Result<()> {
    for name in visible_files(from) {
        let (name, target) = name.map(|name| (from.join(&name), to.join(&name)))?;
        fs::create_dir_all(folder_of(&target))?;
        fs::copy(name, &target)?;
        os::make_own(&target)?;
    }
    Ok(())
}

/// A hash of the name, size and time of every file at or below `paths`.
pub(crate) fn stamp<'p>(paths: impl Iterator<Item = &'p PathBuf>) -> String {
    let mut hash = Sha256::new();
    for entry in paths.flat_map(|path| walkdir::WalkDir::new(path).sort_by_file_name()).flatten() {
        if let Ok(file) = fs::metadata(entry.path())
            && file.is_file()
        {
            hash.update(format!("{:?}", (entry.path(), file.len(), file.modified().ok())));
        }
    }
    hex::encode(hash.finalize())
}
