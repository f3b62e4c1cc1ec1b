//! Compiled programs and judgements, kept by the hash of all that went into them.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use etcetera::BaseStrategy;
use sha2::{Digest, Sha256};

use crate::system::files::{copy_files, folder_of, visible_files};
use crate::system::os;

const UNUSED_FOR: Duration = Duration::from_secs(30 * 24 * 3600);
/// The file that holds the hash of a build's files, so that a damaged build is noticed and made
/// again.
const SEAL: &str = ".seal";

#[derive(Clone)]
pub(crate) struct Cache {
    root: PathBuf,
}

impl Cache {
    /// The user's cache, if there is one that can be written.
    pub fn of_user() -> Option<Cache> {
        let home = etcetera::choose_base_strategy().ok()?.cache_dir();
        let cache = Cache::at(home.join("baem")).ok()?;
        os::check_writable(&cache.root.join("builds")).ok()?;
        cache.prune();
        Some(cache)
    }

    pub fn at(root: PathBuf) -> io::Result<Cache> {
        fs::create_dir_all(root.join("builds"))?;
        Ok(Cache { root })
    }

    /// A folder that one language's compiler may keep its own cache in.
    pub fn for_compiler(&self, language: &str) -> io::Result<PathBuf> {
        let folder = self.root.join("compilers").join(&hex::encode(Sha256::digest(language))[..16]);
        fs::create_dir_all(&folder).map(|()| folder)
    }

    /// Copies a cached build into `folder`, and returns whether the copy is complete and undamaged.
    /// Nothing runs from the cache itself, because the user may delete it at any time.
    pub fn restore(&self, key: &str, folder: &Path) -> bool {
        let kept = self.root.join("builds").join(key);
        touch(&kept).ok();
        copy_files(&kept, folder).is_ok() && matches_seal(folder, &kept)
    }

    /// Stores the files of `built`. They are put in place with one rename, so another baem process
    /// sees all of them or none.
    pub fn keep(&self, key: &str, built: &Path) -> io::Result<()> {
        let builds = self.root.join("builds");
        let staging = tempfile::tempdir_in(&builds)?;
        copy_files(built, staging.path())?;
        fs::write(staging.path().join(SEAL), seal_of(built)?)?;
        let kept = builds.join(key);
        if fs::rename(staging.path(), &kept).is_err() && !matches_seal(&kept, &kept) {
            fs::remove_dir_all(&kept)?;
            fs::rename(staging.path(), &kept)?;
        }
        Ok(())
    }

    /// Whether this has been asked before with the same key.
    pub fn is_asked_again(&self, key: &str) -> bool {
        let mark = self.root.join("headers").join(key);
        let is_known = touch(&mark).is_ok();
        fs::create_dir_all(mark).is_ok() && is_known
    }

    /// A folder with a file that is too large to copy for each use. If it is not there yet, `make`
    /// has to write it at the path that it is given. The user may delete it at any time.
    pub fn folder_with<T>(
        &self,
        key: &str,
        name: &str,
        make: impl FnOnce(&Path) -> Option<T>,
    ) -> Option<PathBuf> {
        let folder = self.root.join("headers").join(key);
        let file = folder.join(name);
        if !file.exists() {
            fs::create_dir_all(folder_of(&file)).ok()?;
            let staging = tempfile::NamedTempFile::new_in(&folder).ok()?.into_temp_path();
            make(&staging)?;
            staging.persist(file).ok()?;
        }
        os::real_path(folder).ok()
    }

    /// Remembers that baem has written a file with these bytes for the user, in place of `replaced`.
    pub fn note_written(&self, bytes: &[u8], replaced: Option<&[u8]>) {
        replaced.and_then(|old| fs::remove_file(self.mark_of(old)).ok());
        let mark = self.mark_of(bytes);
        fs::create_dir_all(self.root.join("written")).and_then(|()| fs::write(mark, "")).ok();
    }

    pub fn has_written(&self, bytes: &[u8]) -> bool {
        self.mark_of(bytes).exists()
    }

    fn mark_of(&self, bytes: &[u8]) -> PathBuf {
        self.root.join("written").join(hex::encode(Sha256::digest(bytes)))
    }

    fn prune(&self) {
        let folders = ["builds", "headers"].map(|name| fs::read_dir(self.root.join(name)));
        for entry in folders.into_iter().flatten().flatten().flatten() {
            let used = entry.metadata().and_then(|folder| folder.modified());
            if used.is_ok_and(|used| used.elapsed().is_ok_and(|idle| idle > UNUSED_FOR)) {
                fs::remove_dir_all(entry.path()).ok();
            }
        }
    }
}

/// Marks a folder as used.
fn touch(folder: &Path) -> io::Result<()> {
    fs::File::open(folder)?.set_modified(SystemTime::now())
}

fn matches_seal(folder: &Path, kept: &Path) -> bool {
    let seal = fs::read_to_string(kept.join(SEAL));
    seal.is_ok_and(|seal| seal_of(folder).is_ok_and(|found| found == seal))
}

fn seal_of(folder: &Path) -> io::Result<String> {
    let mut seal = Sha256::new();
    for name in visible_files(folder) {
        let name = name?;
        seal.update(name.as_os_str().as_encoded_bytes());
        seal.update(Sha256::digest(fs::read(folder.join(name))?));
    }
    Ok(hex::encode(seal.finalize()))
}
