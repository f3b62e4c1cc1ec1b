//! The fallback for macOS and other Unix systems, which get no sandbox. A run has only its own
//! process group and a deadline, and its CPU time and memory are known only after it exits.

use std::io;
use std::os::fd::OwnedFd;

use rustix::fs::StatVfsMountFlags;
use rustix::process::Pid;

use crate::system::runner::protocol::{Protections, Request, Usage};

pub(super) const PEAK_UNITS_PER_KIB: u64 = if cfg!(target_vendor = "apple") { 1024 } else { 1 };
/// macOS allows no larger stack limit, so C and C++ programs get a larger stack through a linker
/// flag.
pub(super) const MOST_STACK_KIB: u64 = 65_000;
pub(super) const NO_EXECUTING: StatVfsMountFlags = StatVfsMountFlags::empty();

pub(super) use std::env::current_exe as own_program;

pub(crate) fn memory_kills() -> u64 {
    0
}

pub(super) struct Sandbox;

impl Sandbox {
    pub fn new() -> io::Result<Sandbox> {
        Ok(Sandbox)
    }

    pub fn protections(&self) -> Protections {
        Protections { files: false, network: false, processes: false, memory: false }
    }

    pub fn prepare(&self, _: &Request) -> io::Result<impl FnMut() -> io::Result<()> + use<>> {
        Ok(|| Ok(()))
    }
}

pub(super) fn exit_signal(_: Pid) -> Option<OwnedFd> {
    None
}

pub(super) fn usage(_: Pid, _: bool) -> Usage {
    Usage::default()
}

pub(super) fn sweep() {}
