//! Runs programs on Windows. Each run is in a job object, whose processes the system kills when
//! baem ends for any reason.

mod job;
mod server;
mod watched;

use std::ffi::OsString;
use std::io;
use std::os::windows::ffi::{OsStrExt, OsStringExt};
use std::path::{Path, PathBuf};

use windows_sys::Win32::Storage::FileSystem::{GetDiskFreeSpaceExW, GetShortPathNameW};
use windows_sys::Win32::System::Diagnostics::Debug::{
    SEM_FAILCRITICALERRORS, SEM_NOGPFAULTERRORBOX, SetErrorMode,
};

pub(super) use server::Server;
pub(super) use std::env::temp_dir as temporary_folder;

use super::protocol::{End, Finished, Limits, Protections, Request};
use crate::common::error::Result;
use crate::system::interrupt::defer_interrupts;

/// The exit codes of crashes, with the signal that Linux would end such a program with.
const CRASHES: [(u32, &str); 7] = [
    (0xC000_0005, "SIGSEGV"),
    (0xC000_00FD, "SIGSEGV"),
    (0xC000_0094, "SIGFPE"),
    (0xC000_0095, "SIGFPE"),
    (0xC000_001D, "SIGILL"),
    (0xC000_0374, "SIGABRT"),
    (0xC000_0409, "SIGABRT"),
];

pub(super) struct Host;

impl Host {
    pub fn start(_: &Path) -> Result<(Host, Protections)> {
        // Windows has no supervisor to remove the temporary files, so after Ctrl-C baem has to
        // return normally and remove them itself.
        defer_interrupts()?;
        // SAFETY: it only sets a flag, which runs inherit. A crash then opens no dialog.
        unsafe { SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX) };
        Ok((Host, Protections { files: false, network: false, processes: true, memory: true }))
    }

    pub fn run(&self, request: Request) -> Result<Option<Finished>> {
        watched::run(&request).map(Some)
    }

    pub fn stop(&mut self) {}
}

pub(crate) fn supervise(_: &Path) -> io::Result<()> {
    Err(io::ErrorKind::Unsupported.into())
}

fn wide(path: &Path) -> Vec<u16> {
    path.as_os_str().encode_wide().chain([0]).collect()
}

/// The folder's short (8.3) path if it has one, because MinGW cannot open a path with a Korean user
/// name in it.
pub(super) fn plain_path(folder: &Path) -> io::Result<PathBuf> {
    let (long, mut short) = (std::path::absolute(folder)?, [0; 260]);
    // SAFETY: the name ends in NUL, and the buffer is as long as it is said to be.
    let length = unsafe { GetShortPathNameW(wide(&long).as_ptr(), short.as_mut_ptr(), 260) };
    Ok(match length {
        1..260 => OsString::from_wide(&short[..length as usize]).into(),
        _ => long,
    })
}

pub(super) fn free_bytes(folder: &Path) -> Result<u64> {
    let (mut free, none) = (0, std::ptr::null_mut());
    // SAFETY: the name ends in NUL, and the figures that are not wanted may be null.
    job::checked(unsafe { GetDiskFreeSpaceExW(wide(folder).as_ptr(), &mut free, none, none) })?;
    Ok(free)
}

/// This is always 0: when memory runs out, Windows refuses allocations and kills no process.
pub(super) fn memory_kills() -> u64 {
    0
}

/// There is no `ulimit`.
pub(super) fn rule_out_caps(_: &Finished, _: Limits) -> Result<()> {
    Ok(())
}

/// Whether the process could not even start because a DLL failed to initialise, which happens when
/// the system is short of resources.
pub(super) fn is_from_outside(end: End) -> bool {
    end == End::Signalled(0xC000_0142_u32.cast_signed())
}

pub(crate) fn signal_name(code: i32) -> String {
    let known = CRASHES.iter().find(|(crash, _)| *crash == code.cast_unsigned());
    known.map_or_else(|| format!("{code:#X}"), |(_, name)| (*name).into())
}
