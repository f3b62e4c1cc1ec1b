//! Replaces the set in a folder without harming any other file in it.
//!
//! The new set is first written to a staging folder, and the files that do not belong to the old
//! set are hard-linked into it. Then the two folders swap places in one system call, so even
//! `kill -9` leaves either the whole old set or the whole new one. Where a swap cannot work, the
//! finished set is moved in file by file, and the next run completes a move that was cut short.

use std::collections::HashSet;
use std::ffi::OsString;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use rayon::prelude::*;

use super::Purpose;
use super::fault::SetError;
use super::manifest::{FILE_NAME, Manifest, digest};
use crate::common::error::{Context, Result, bail};
use crate::common::text::inert_path;
use crate::problem::parse::MAX_INPUT_BYTES;
use crate::problem::test::Test;
use crate::system::files::{FileError, lock_folder, read_bounded, staging_beside};
use crate::system::interrupt::check_interrupt;
use crate::system::os;

const STAGING: &str = ".baem-staging";
/// The subfolder that holds a complete new set while its files are moved into the set's folder.
pub(super) const PENDING: &str = ".baem-pending";

pub(crate) struct Store {
    folder: PathBuf,
    staging: PathBuf,
    /// Whether this run made the folder, and so removes it on failure.
    created: bool,
    manifest: Manifest,
    _locks: [File; 2],
}

impl Store {
    pub fn open(folder: &Path, manifest: Manifest) -> Result<Store> {
        let unwritable = || FileError::CannotWriteInto { path: inert_path(folder) };
        let created = !folder.exists();
        fs::create_dir_all(folder).context(unwritable)?;
        let real = os::real_path(folder).context(unwritable)?;
        os::check_writable(&real).context(unwritable)?;
        let folder_lock = lock_folder(&real)?;

        let (inside, beside) = (real.join(STAGING), staging_beside(&real, STAGING));
        for stale in [&inside, &beside] {
            discard(stale, &real).context(unwritable)?;
        }
        move_in(&real)?;
        // A damaged manifest should stop the run before the work, not after it.
        Manifest::read(&real)?;
        let staging = match os::can_swap(&real) && fs::create_dir(&beside).is_ok() {
            true => beside,
            false => fs::create_dir(&inside).map(|()| inside).context(unwritable)?,
        };
        let _locks = [folder_lock, lock_folder(&staging)?];
        Ok(Store { folder: real, staging, created, manifest, _locks })
    }

    pub fn add(&mut self, tests: &[(Purpose, Test)]) -> Result<()> {
        let files = tests.iter().flat_map(|(purpose, test)| self.manifest.add(purpose, test));
        let files = Vec::from_iter(files);
        let write = |(name, bytes): &(String, Vec<u8>)| fs::write(self.staging.join(name), bytes);
        files.par_iter().try_for_each(write).context(|| self.unwritable())
    }

    pub fn manifest(&self) -> &Manifest {
        &self.manifest
    }

    pub fn commit(&mut self) -> Result<()> {
        self.write_manifest().context(|| self.unwritable())?;
        let foreign = foreign_names(&self.folder)?;
        if let Some(name) = foreign.iter().find(|name| self.staging.join(name).exists()) {
            bail!(SetError::InTheWay { path: inert_path(&self.folder.join(name)) });
        }
        check_interrupt()?;
        self.created = false;
        if self.staging.starts_with(&self.folder) || self.swap(&foreign).is_err() {
            for name in &foreign {
                fs::remove_file(self.staging.join(name)).ok();
            }
            fs::rename(&self.staging, self.folder.join(PENDING)).context(|| self.unwritable())?;
            move_in(&self.folder)?;
        }
        Ok(())
    }

    fn write_manifest(&self) -> io::Result<()> {
        let (name, bytes) = self.manifest.file()?;
        fs::write(self.staging.join(name), bytes)
    }

    fn swap(&self, foreign: &[OsString]) -> io::Result<()> {
        for name in foreign {
            fs::hard_link(self.folder.join(name), self.staging.join(name))?;
        }
        fs::set_permissions(&self.staging, fs::metadata(&self.folder)?.permissions())?;
        os::swap(&self.staging, &self.folder)
    }

    fn unwritable(&self) -> FileError {
        FileError::CannotWriteInto { path: inert_path(&self.folder) }
    }
}

impl Drop for Store {
    /// Removes the staging folder. After a swap it holds the old set, and after a failure it holds
    /// part of the new one.
    fn drop(&mut self) {
        discard(&self.staging, &self.folder).ok();
        if self.created {
            fs::remove_dir(&self.folder).ok();
        }
    }
}

fn names(folder: &Path) -> io::Result<impl Iterator<Item = io::Result<OsString>> + use<>> {
    Ok(fs::read_dir(folder)?.map(|entry| Ok(entry?.file_name())))
}

/// The files that the folder's manifest lists and that are still as they were written.
fn own_names(folder: &Path) -> Result<HashSet<Box<str>>> {
    let Some(manifest) = Manifest::read(folder)? else { return Ok(HashSet::new()) };
    let untouched = manifest.files().par_bridge().filter(|(name, hash)| {
        let path = folder.join(name);
        path.symlink_metadata().is_ok_and(|file| file.is_file())
            && read_bounded(&path, MAX_INPUT_BYTES).is_ok_and(|bytes| digest(&bytes) == **hash)
    });
    Ok(untouched.map(|(name, _)| name.into()).chain([FILE_NAME.into()]).collect())
}

fn foreign_names(folder: &Path) -> Result<Vec<OsString>> {
    let own = own_names(folder)?;
    let is_own =
        |name: &OsString| name == STAGING || name.to_str().is_some_and(|name| own.contains(name));
    Ok(names(folder)?.filter(|name| !name.as_ref().is_ok_and(is_own)).collect::<io::Result<_>>()?)
}

/// Removes a staging folder. A file in it that does not look like part of a set came from `folder`,
/// so it is moved back unless `folder` already has a file of that name.
fn discard(staging: &Path, folder: &Path) -> io::Result<()> {
    if !staging.is_dir() {
        return Ok(());
    }
    for name in names(staging)? {
        let name = name?;
        let (path, home) = (staging.join(&name), folder.join(&name));
        let of_a_set =
            name == FILE_NAME || path.extension().is_some_and(|end| end == "in" || end == "out");
        if of_a_set || home.symlink_metadata().is_ok() {
            fs::remove_file(&path)?;
        } else {
            fs::rename(&path, &home)?;
        }
    }
    fs::remove_dir(staging)
}

/// Completes the move of a pending set, if there is one. The old manifest is removed after its
/// files, and the new manifest is moved in after its files, so an interrupted move can be resumed
/// from any point.
fn move_in(folder: &Path) -> Result<()> {
    let pending = folder.join(PENDING);
    if pending.join(FILE_NAME).exists() {
        let mut old: Vec<Box<str>> = own_names(folder)?.into_iter().collect();
        old.sort_by_key(|name| **name == *FILE_NAME);
        old.iter().try_for_each(|name| fs::remove_file(folder.join(&**name)))?;
        let mut new: Vec<OsString> = names(&pending)?.collect::<io::Result<_>>()?;
        new.sort_by_key(|name| name == FILE_NAME);
        for name in new {
            let target = folder.join(&name);
            if target.symlink_metadata().is_ok() {
                bail!(SetError::BlocksMove { path: inert_path(&target) });
            }
            fs::rename(pending.join(&name), target)?;
        }
    }
    if pending.exists() {
        fs::remove_dir(pending)?;
    }
    Ok(())
}
