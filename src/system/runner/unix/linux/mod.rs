//! Containment on Linux: Landlock for files, seccomp for the rest, and no capabilities.

mod processes;
mod syscalls;

use std::io;
use std::path::{Path, PathBuf};

use landlock::{
    ABI, Access, AccessFs, CompatLevel, Compatible, Ruleset, RulesetAttr, RulesetCreated,
    RulesetCreatedAttr, RulesetError, Scope, path_beneath_rules,
};
use rustix::fs::StatVfsMountFlags;
use rustix::process::{Signal, getpid, set_child_subreaper, set_parent_process_death_signal};
use rustix::thread::{
    CapabilitiesSecureBits, CapabilitySet, CapabilitySets, set_capabilities,
    set_capabilities_secure_bits, set_no_new_privs,
};
use seccompiler::BpfProgram;

pub(super) use processes::{exit_signal, sweep, usage};

use crate::system::runner::protocol::{Protections, Request, Role};

pub(super) const PEAK_UNITS_PER_KIB: u64 = 1;
pub(super) const MOST_STACK_KIB: u64 = 512 << 10;
pub(super) const NO_EXECUTING: StatVfsMountFlags = StatVfsMountFlags::NOEXEC;

/// The version of Landlock that is asked for. An older kernel enforces the part that it supports.
const WANTED: ABI = ABI::V6;

/// The path of the running executable. It stays valid even if another baem is installed in its
/// place.
pub(super) fn own_program() -> io::Result<PathBuf> {
    Ok("/proc/self/exe".into())
}

/// How many processes the kernel has killed for want of memory since it started.
pub(crate) fn memory_kills() -> u64 {
    let counters = std::fs::read_to_string("/proc/vmstat").unwrap_or_default();
    counters.lines().find_map(|line| line.strip_prefix("oom_kill ")?.parse().ok()).unwrap_or(0)
}

pub(super) struct Sandbox {
    has_landlock: bool,
    /// The seccomp filter for each confined `Role`, in the order of that enum.
    filters: Option<Vec<BpfProgram>>,
    adopts_orphans: bool,
}

impl Sandbox {
    pub fn new() -> io::Result<Sandbox> {
        // The supervisor is started as `/proc/self/exe`, so without this it would be listed as
        // "exe".
        rustix::thread::set_name(c"baem").ok();
        let required = || Ruleset::default().set_compatibility(CompatLevel::HardRequirement);
        let files = required().handle_access(AccessFs::from_all(ABI::V1)).and_then(Ruleset::create);
        let scopes_signals = required().scope(Scope::Signal).and_then(Ruleset::create).is_ok();
        let confined = [Role::Submission, Role::Forker, Role::Helper];
        Ok(Sandbox {
            has_landlock: files.is_ok(),
            filters: confined
                .into_iter()
                .map(|role| syscalls::filter(role, scopes_signals))
                .collect(),
            adopts_orphans: set_child_subreaper(Some(getpid())).is_ok(),
        })
    }

    pub fn protections(&self) -> Protections {
        let (filtered, has_proc) = (self.filters.is_some(), Path::new("/proc/self/stat").exists());
        Protections {
            files: self.has_landlock && filtered,
            network: filtered,
            processes: filtered || (self.adopts_orphans && has_proc),
            memory: has_proc,
        }
    }

    /// Returns what the child runs between fork and exec.
    pub fn prepare(&self, request: &Request) -> io::Result<impl FnMut() -> io::Result<()> + use<>> {
        let mut rules =
            self.has_landlock.then(|| rules(request)).transpose().map_err(io::Error::other)?;
        let role = request.launch.role;
        let filter = self.filters.as_ref().map(|filters| filters[role as usize].clone());
        Ok(move || {
            // Turn off address randomisation, so that a program which reads stray memory fails the
            // same way on every run.
            // SAFETY: it only sets a flag of this process.
            unsafe { libc::personality(libc::ADDR_NO_RANDOMIZE as libc::c_ulong) };
            // When root calls exec, the kernel offers it its capabilities again and clears the flag
            // set above. `NO_ROOT` prevents that.
            set_capabilities_secure_bits(CapabilitiesSecureBits::NO_ROOT).ok();
            // With no new privileges, even root does not get its capabilities back at exec.
            set_no_new_privs(true)?;
            let none = CapabilitySet::empty();
            set_capabilities(
                None,
                CapabilitySets { effective: none, permitted: none, inheritable: none },
            )?;
            set_parent_process_death_signal(Some(Signal::KILL))?;
            if let Some(rules) = rules.take() {
                rules.restrict_self().map_err(io::Error::other)?;
            }
            filter
                .iter()
                .try_for_each(|filter| seccompiler::apply_filter(filter))
                .map_err(io::Error::other)
        })
    }
}

fn rules(request: &Request) -> Result<RulesetCreated, RulesetError> {
    let (launch, read) = (&request.launch, AccessFs::from_read(WANTED));
    let mut write =
        read | AccessFs::MakeReg | AccessFs::WriteFile | AccessFs::Truncate | AccessFs::RemoveFile;
    if launch.role == Role::Helper {
        write |= AccessFs::MakeDir | AccessFs::RemoveDir | AccessFs::Refer;
    }
    let writable = launch
        .writable
        .iter()
        .map(|path| &**path)
        .chain([&*request.scratch, Path::new("/dev/null")]);
    Ruleset::default()
        .handle_access(AccessFs::from_all(WANTED))?
        .scope(Scope::from_all(WANTED))?
        .create()?
        .add_rules(path_beneath_rules(launch.readable.iter().chain([&request.stdin]), read))?
        .add_rules(path_beneath_rules(writable, write))
}
