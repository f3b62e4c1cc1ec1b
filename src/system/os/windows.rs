//! What Windows does with files in its own way. `unix.rs` says what each function is for.

use std::fs::{self, File};
use std::io;
use std::os::windows::fs::OpenOptionsExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command};

use sha2::{Digest, Sha256};
use windows_sys::Win32::Foundation::ERROR_SHARING_VIOLATION;
use windows_sys::Win32::Storage::FileSystem::FILE_FLAG_DELETE_ON_CLOSE;

/// `canonicalize` is avoided, because it fails on some drives and returns a form of path that other
/// programs refuse.
pub(crate) fn real_path(path: impl AsRef<Path>) -> io::Result<PathBuf> {
    fs::metadata(&path).and_then(|_| std::path::absolute(path))
}

pub(crate) fn system_programs() -> Vec<PathBuf> {
    std::env::var_os("SystemRoot").iter().map(|root| Path::new(root).join("System32")).collect()
}

pub(crate) fn path_of(bytes: &[u8]) -> PathBuf {
    String::from_utf8_lossy(bytes).into_owned().into()
}

/// Nothing has to be done: a user's temporary folder is already private, and any file there can be
/// run.
pub(crate) fn make_own(_: &Path) -> io::Result<()> {
    Ok(())
}

pub(crate) fn check_writable(folder: &Path) -> io::Result<()> {
    tempfile::tempfile_in(folder).map(drop)
}

pub(crate) fn stand_for_stdin(path: &Path, input: &str) -> io::Result<()> {
    fs::write(path, input)
}

pub(crate) fn link_or_copy(target: &Path, link: &Path) -> io::Result<()> {
    fs::copy(link.with_file_name("").join(target), link).map(drop)
}

/// Windows cannot lock a folder, so a temporary file that is named after it is locked instead.
pub(crate) fn claim(folder: &Path) -> io::Result<Option<File>> {
    let hash = Sha256::digest(real_path(folder)?.to_string_lossy().to_lowercase());
    let path = std::env::temp_dir().join(format!("baem-{}.lock", hex::encode(&hash[..8])));
    let mut options = File::options();
    options.write(true).create(true).truncate(true);
    match options.share_mode(0).custom_flags(FILE_FLAG_DELETE_ON_CLOSE).open(path) {
        Err(error) if error.raw_os_error() == Some(ERROR_SHARING_VIOLATION as i32) => Ok(None),
        other => other.map(Some),
    }
}

pub(crate) fn can_swap(_: &Path) -> bool {
    false
}

pub(crate) fn swap(_: &Path, _: &Path) -> io::Result<()> {
    Err(io::ErrorKind::Unsupported.into())
}

pub(crate) fn spawn_group(command: &mut Command) -> io::Result<Child> {
    command.spawn()
}

pub(crate) fn kill_group(child: &mut Child) {
    child.kill().ok();
}
