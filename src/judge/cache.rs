//! Compiled programs, kept by the hash of all that went into them.

use std::fs;
use std::io;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use sha2::{Digest, Sha256};
use walkdir::WalkDir;

const UNUSED_FOR: Duration = Duration::from_secs(30 * 24 * 3600);
/// Holds the hash of a build's files, so that a damaged one is built again.
const SEAL: &str = ".seal";

pub(super) struct Cache {
    root: PathBuf,
}

impl Cache {
    /// The user's cache, if there is one that can be written.
    pub fn of_user() -> Option<Cache> {
        let variable = |name: &str| {
            std::env::var_os(name).map(PathBuf::from).filter(|path| path.is_absolute())
        };
        let home = variable("XDG_CACHE_HOME").or_else(|| Some(variable("HOME")?.join(".cache")))?;
        let cache = Cache::at(home.join("baem")).ok()?;
        rustix::fs::access(cache.root.join("builds"), rustix::fs::Access::WRITE_OK).ok()?;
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

    pub fn get(&self, key: &str) -> Option<PathBuf> {
        let folder = self.root.join("builds").join(key);
        let is_whole = fs::read_to_string(folder.join(SEAL)).ok()? == seal_of(&folder).ok()?;
        is_whole.then(|| {
            fs::File::open(&folder).and_then(|opened| opened.set_modified(SystemTime::now())).ok();
            folder
        })
    }

    /// Stores the files of `built`. They appear at once, so a rival sees all of them or none.
    pub fn put(&self, key: &str, built: &Path) -> io::Result<PathBuf> {
        let builds = self.root.join("builds");
        let staging = tempfile::tempdir_in(&builds)?;
        copy_files(built, staging.path())?;
        fs::write(staging.path().join(SEAL), seal_of(staging.path())?)?;
        let folder = builds.join(key);
        if fs::rename(staging.path(), &folder).is_err() && self.get(key).is_none() {
            fs::remove_dir_all(&folder).ok();
            let renamed = fs::rename(staging.path(), &folder);
            return self.get(key).ok_or(()).or_else(|()| renamed.map(|()| folder));
        }
        Ok(folder)
    }

    fn prune(&self) {
        for entry in fs::read_dir(self.root.join("builds")).into_iter().flatten().flatten() {
            let used = entry.metadata().and_then(|folder| folder.modified());
            if used.is_ok_and(|used| used.elapsed().is_ok_and(|idle| idle > UNUSED_FOR)) {
                fs::remove_dir_all(entry.path()).ok();
            }
        }
    }
}

/// Regular files only, never through a link. Hidden ones are the compiler's litter.
fn files(root: &Path) -> impl Iterator<Item = io::Result<PathBuf>> {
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

/// All are made executable: a confined linker is not allowed to set that mode itself.
pub(super) fn copy_files(from: &Path, to: &Path) -> io::Result<()> {
    for name in files(from) {
        let (name, target) = name.map(|name| (from.join(&name), to.join(&name)))?;
        fs::create_dir_all(crate::host::folder_of(&target))?;
        fs::copy(name, &target)?;
        fs::set_permissions(&target, fs::Permissions::from_mode(0o700))?;
    }
    Ok(())
}

fn seal_of(folder: &Path) -> io::Result<String> {
    let mut seal = Sha256::new();
    for name in files(folder) {
        let name = name?;
        seal.update(name.as_os_str().as_encoded_bytes());
        seal.update(Sha256::digest(fs::read(folder.join(name))?));
    }
    Ok(hex::encode(seal.finalize()))
}
