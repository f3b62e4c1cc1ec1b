//! The system's own limits on a process (`ulimit`), which may be lower than a run is promised.
//!
//! A run that passes under a low cap would pass without it. One that fails in a way that the cap
//! could cause says nothing about the program.

use std::io;

use libc::{SIGABRT, SIGBUS, SIGKILL, SIGSEGV};
use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
use serde::Serialize;

use super::platform::MOST_STACK_KIB;
use crate::system::runner::protocol::{End, Finished, Limits};

/// Java and Node reserve several GiB that they never use.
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
        // Only a backstop for the polling: it can fire early, so it sits well above.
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
    // A soft limit is only a habit of the user's shell.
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
    // A runtime that is refused something may also hang, or lose one thread and carry on.
    let was_refused = match failed.end {
        End::Exited(0) => !failed.stderr.is_empty(),
        End::Exited(_) | End::Signalled(_) | End::OverOwnTime => true,
        End::OverCpu | End::OverMemory | End::OverOutput => false,
    };
    let overflowed = match failed.end {
        End::Signalled(SIGSEGV | SIGBUS) => true,
        // A shell passes on its child's signal this way.
        End::Exited(status) => status == 128 + SIGSEGV,
        // Rust aborts when its stack is used up.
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
            let failed = Finished { end, cpu_ms: 3000, own_ms: 3000, peak_kib, stdout, stderr };
            let hard_limit = |resource| if resource == capped { cap } else { u64::MAX };
            assert_eq!(
                suspect(&failed, limits, hard_limit).map(|low| low.flag),
                flag,
                "{capped:?}"
            );
        }
    }
}
