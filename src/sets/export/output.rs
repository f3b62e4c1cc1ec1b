//! Writes a package as a zip or a folder, whole or not at all.

use std::collections::HashMap;
use std::fs;
use std::io::{self, Cursor, Write};
use std::path::Path;

use walkdir::WalkDir;
use zip::write::SimpleFileOptions;
use zip::{DateTime, ZipArchive, ZipWriter};

use super::{ExportError, Files};
use crate::common::error::{Context, Result, bail};
use crate::common::text::{has_extension, inert_path};
use crate::system::files::{
    cannot_write, folder_of, lock_folder, open_regular, read_regular, staging_beside, write_whole,
};
use crate::system::interrupt::{check_interrupt, defer_interrupts};
use crate::system::os;

/// Marks a zip as one that a later export may replace.
const COMMENT: &str = "BOJ 3190, exported by baem";

pub(crate) fn is_zip(path: &Path) -> bool {
    has_extension(path, &["zip"])
}

pub(crate) fn write(files: &Files, path: &Path) -> Result<()> {
    if !is_zip(path) {
        return write_folder(files, path);
    }
    let earlier = || ZipArchive::new(open_regular(path).ok()?).ok();
    if path.exists() && earlier().is_none_or(|zip| zip.comment() != COMMENT.as_bytes()) {
        bail!(ExportError::ForeignZip { path: inert_path(path) });
    }
    let bytes = zipped(files)?;
    defer_interrupts()?;
    write_whole(path, &bytes)
}

fn zipped(files: &Files) -> Result<Vec<u8>> {
    let options = SimpleFileOptions::default()
        .last_modified_time(DateTime::default())
        .unix_permissions(0o644);
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    zip.set_comment(COMMENT)?;
    for (name, bytes) in files {
        zip.start_file(name, options)?;
        zip.write_all(bytes)?;
    }
    Ok(zip.finish()?.into_inner())
}

/// Writes the package as a folder. People edit packages, so it is an error if the folder already
/// has files that are not exactly this package.
fn write_folder(files: &Files, path: &Path) -> Result<()> {
    let present =
        WalkDir::new(path).into_iter().flatten().filter(|entry| !entry.file_type().is_dir());
    let is_there = |(name, bytes): &(String, Vec<u8>)| {
        read_regular(&path.join(name), bytes.len()).is_ok_and(|found| found == *bytes)
    };
    match present.filter(|entry| !entry.path().is_dir()).take(files.len() + 1).count() {
        0 => {}
        count if count == files.len() && files.iter().all(is_there) => return Ok(()),
        _ => bail!(ExportError::ForeignFolder { path: inert_path(path) }),
    }

    let unwritable = cannot_write(path);
    let target = os::real_path(path).or_else(|_| std::path::absolute(path)).context(unwritable)?;
    if std::env::current_dir().is_ok_and(|current| current == target) {
        bail!(ExportError::CurrentFolder);
    }
    defer_interrupts()?;
    let staging = staging_beside(&target, ".baem-export");
    fs::create_dir_all(&staging).context(unwritable)?;
    let _lock = lock_folder(&staging)?;
    let package = staging.join("package");
    let fill = || -> Result<()> {
        // Remove anything that an earlier export left here when it was killed.
        fs::remove_dir_all(&package).ok();
        let mut inputs = HashMap::new();
        for (name, bytes) in files {
            check_interrupt()?;
            let file = package.join(name);
            fs::create_dir_all(folder_of(&file))?;
            // Kattis's checker allows the same input in several groups only if the copies are
            // links.
            let secret = name.strip_prefix("data/secret/").filter(|name| name.ends_with(".in"));
            let first = secret.map(|name| *inputs.entry(bytes).or_insert(name));
            match first.filter(|_| first != secret) {
                Some(first) => os::link_or_copy(&Path::new("..").join(first), &file)?,
                None => fs::write(file, bytes)?,
            }
        }
        Ok(fs::rename(&package, &target)?)
    };
    let filled = fill().context(unwritable);
    filled.and(fs::remove_dir_all(&staging).map_err(io::Error::into))
}
