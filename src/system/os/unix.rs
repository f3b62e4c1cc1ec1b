//! What Linux and macOS do with files in their own way.

use std::ffi::OsStr;
use std::fs::{self, File};
use std::io;
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::path::{Path, PathBuf};
use std::process::{Child, Command};

use rustix::fs::{Access, CWD, RenameFlags, access, renameat_with};

/// The canonical form of a path that exists.
pub(crate) use std::fs::canonicalize as real_path;

pub(crate) fn system_programs() -> Vec<PathBuf> {
    ["/usr/local/bin", "/usr/bin", "/bin"].map(PathBuf::from).into()
}

pub(crate) fn path_of(bytes: &[u8]) -> PathBuf {
    OsStr::from_bytes(bytes).into()
}

/// Lets the owner read, write and run `path`, and gives nobody else any access.
pub(crate) fn make_own(path: &Path) -> io::Result<()> {
    fs::set_permissions(path, fs::Permissions::from_mode(0o700))
}

pub(crate) fn check_writable(folder: &Path) -> io::Result<()> {
    Ok(access(folder, Access::WRITE_OK)?)
}

/// Makes reading `path` give a run's standard input. Only Windows needs the text `_input` for that.
pub(crate) fn stand_for_stdin(path: &Path, _input: &str) -> io::Result<()> {
    std::os::unix::fs::symlink("/dev/stdin", path)
}

/// Gives `link` the content of `target`, whose path is relative to the link's folder.
pub(crate) fn link_or_copy(target: &Path, link: &Path) -> io::Result<()> {
    std::os::unix::fs::symlink(target, link)
}

/// A lock on `folder`, unless another process has it.
pub(crate) fn claim(folder: &Path) -> io::Result<Option<File>> {
    let file = File::open(folder)?;
    let busy = matches!(file.try_lock(), Err(fs::TryLockError::WouldBlock));
    // Another baem process may have swapped a new folder into this place since it was opened. The
    // lock would then be on the old folder.
    let is_replaced = !busy && file.metadata()?.ino() != fs::metadata(folder)?.ino();
    Ok((!busy && !is_replaced).then_some(file))
}

/// Whether `folder` can safely be replaced by swapping it with a new one. It cannot if it is a
/// mount point, if the new one would have another owner or group, or if the user's shell is inside
/// it and would be left in the old one.
pub(crate) fn can_swap(folder: &Path) -> bool {
    let (Ok(own), Ok(parent)) = (folder.metadata(), folder.join("..").metadata()) else {
        return false;
    };
    let inherits_group = parent.mode() & 0o2000 != 0;
    let new_group = if inherits_group { parent.gid() } else { rustix::process::getegid().as_raw() };
    own.dev() == parent.dev()
        && own.gid() == new_group
        && own.uid() == rustix::process::geteuid().as_raw()
        && !std::env::current_dir().is_ok_and(|current| current.starts_with(folder))
}

pub(crate) fn swap(one: &Path, other: &Path) -> io::Result<()> {
    Ok(renameat_with(CWD, one, CWD, other, RenameFlags::EXCHANGE)?)
}

/// Starts a process in a group of its own, so that [`kill_group`] also ends those that it starts.
pub(crate) fn spawn_group(command: &mut Command) -> io::Result<Child> {
    std::os::unix::process::CommandExt::process_group(command, 0).spawn()
}

pub(crate) fn kill_group(child: &mut Child) {
    use rustix::process::{Pid, Signal, kill_process_group};
    kill_process_group(Pid::from_child(child), Signal::KILL).ok();
    child.wait().ok();
}
