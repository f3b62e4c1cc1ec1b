//! The system's own limits on a process (`ulimit`), called caps here, which may be lower than the
//! limits that a run should get.
//!
//! A run that passes under a low cap would pass without it too. But if a run fails in a way that
//! the cap could cause, the program cannot be blamed.

use std::io;

use libc::{SIGABRT, SIGBUS, SIGKILL, SIGSEGV};
use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
use serde::Serialize;

use super::platform::MOST_STACK_KIB;
use crate::system::runner::protocol::{End, Finished, Limits};

/// The address space that a run needs. It is large, because Java and Node reserve several GiB that
/// they never use.
const ADDRESS_SPACE: u64 = 8 << 30;
const THREADS: u64 = 512;
const OPEN_FILES: u64 = 256;

/// A hard limit of the system that is too low, in the terms of `ulimit`.
#[derive(Serialize)]
#[serde(tag = "@runner", rename = "low-cap")]
pub(super) struct LowCap {
    flag: char,
    found: u64,
    needed: u64,
}

pub(super) fn hard_limit(resource: Resource) -> u64 {
    getrlimit(resource).maximum.unwrap_or(u64::MAX)
}

/// Gives this process a run's limits, as far as the hard limits allow.
pub(super) fn apply(limits: Limits) -> io::Result<()> {
    let wanted = [
        // The periodic checks enforce the time limit, and this is only a fallback. The kernel can
        // apply it too early, so it is set well above the real limit.
        (Resource::Cpu, limits.cpu_ms / 1000 + 2, 1),
        (Resource::Stack, limits.stack_kib << 10, 0),
        (Resource::Fsize, limits.file_bytes, 0),
        (Resource::Core, 0, 0),
        (Resource::Nofile, 4096, 0),
    ];
    for (resource, value, grace) in wanted {
        let capped = |value: u64| Some(value.min(hard_limit(resource)));
        setrlimit(resource, Rlimit { current: capped(value), maximum: capped(value + grace) })?;
    }
    // These soft limits are only settings of the user's shell, so raise them to the hard limits.
    for resource in [Resource::As, Resource::Data, Resource::Nproc] {
        let maximum = getrlimit(resource).maximum;
        setrlimit(resource, Rlimit { current: maximum, maximum }).ok();
    }
    Ok(())
}

/// The cap that could have made this run fail, if there is one.
pub(super) fn suspect(
    failed: &Finished,
    limits: Limits,
    hard_limit: impl Fn(Resource) -> u64,
) -> Option<LowCap> {
    // A runtime that is refused memory, a thread or a file does not always crash. It may hang, or
    // lose one thread and exit normally with a message on stderr.
    let was_refused = match failed.end {
        End::Exited(0) => !failed.stderr.is_empty(),
        End::Exited(_) | End::Signalled(_) | End::OverOwnTime => true,
        End::OverCpu | End::OverSteps | End::OverMemory | End::OverOutput => false,
    };
    let overflowed = match failed.end {
        End::Signalled(SIGSEGV | SIGBUS) => true,
        // A shell exits with 128 plus the number of the signal that killed its child.
        End::Exited(status) => status == 128 + SIGSEGV,
        // Rust aborts on a stack overflow. An abort is taken for one if the run's peak memory was
        // more than half of the cap on the stack.
        End::Signalled(SIGABRT) => failed.peak_kib << 11 > hard_limit(Resource::Stack),
        _ => false,
    };
    let was_stopped_early = matches!(failed.end, End::OverCpu | End::Signalled(SIGKILL))
        && failed.cpu_ms <= limits.cpu_ms;
    let caps = [
        (Resource::Stack, 's', 1024, limits.stack_kib.min(MOST_STACK_KIB) << 10, overflowed),
        (Resource::As, 'v', 1024, ADDRESS_SPACE, was_refused),
        (Resource::Data, 'd', 1024, ADDRESS_SPACE, was_refused),
        (Resource::Fsize, 'f', 1024, limits.file_bytes, was_refused),
        (Resource::Nproc, 'u', 1, THREADS, was_refused),
        (Resource::Nofile, 'n', 1, OPEN_FILES, was_refused),
        (Resource::Cpu, 't', 1, limits.cpu_ms / 1000 + 2, was_stopped_early),
    ];
    caps.into_iter().find_map(|(resource, flag, unit, needed, fits)| {
        let found = hard_limit(resource);
        (fits && found < needed).then_some(LowCap {
            flag,
            found: found / unit,
            needed: needed / unit,
        })
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cap_is_blamed_only_for_what_it_can_cause() {
        let limits = Limits {
            cpu_ms: 6500,
            own_ms: 11_000,
            memory_kib: 128 << 10,
            stack_kib: 128 << 10,
            output_bytes: 1 << 20,
            file_bytes: 256 << 20,
        };
        for (capped, cap, end, peak_kib, flag) in [
            (Resource::Stack, 8 << 20, End::Signalled(SIGSEGV), 2000, Some('s')),
            (Resource::Stack, 8 << 20, End::Signalled(SIGABRT), 9000, Some('s')),
            (Resource::Stack, 8 << 20, End::Signalled(SIGABRT), 2000, None),
            (Resource::Stack, 8 << 20, End::Exited(1), 2000, None),
            (Resource::Stack, 128 << 20, End::Signalled(SIGSEGV), 2000, None),
            (Resource::As, 1 << 30, End::Exited(1), 2000, Some('v')),
            (Resource::As, 1 << 30, End::Exited(0), 2000, None),
            (Resource::As, 1 << 30, End::OverCpu, 2000, None),
            (Resource::Data, 1 << 30, End::OverOwnTime, 2000, Some('d')),
            (Resource::Nproc, 40, End::Exited(1), 2000, Some('u')),
            (Resource::Cpu, 3, End::Signalled(SIGKILL), 2000, Some('t')),
            (Resource::Cpu, 60, End::OverCpu, 2000, None),
        ] {
            let (stdout, stderr) = Default::default();
            let failed = Finished {
                end,
                cpu_ms: 3000,
                own_ms: 3000,
                peak_kib,
                stdout,
                stderr,
                record: String::new(),
            };
            let hard_limit = |resource| if resource == capped { cap } else { u64::MAX };
            assert_eq!(
                suspect(&failed, limits, hard_limit).map(|low| low.flag),
                flag,
                "{capped:?}"
            );
        }
    }
}
