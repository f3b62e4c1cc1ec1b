//! What is asked of a run and what comes of it, on any system.

use std::path::PathBuf;
use std::time::Duration;

use serde::{Deserialize, Serialize};

pub(crate) use crate::judge::toolchain::{End, Finished};

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Launch {
    /// The executable's full path, then its arguments.
    pub words: Vec<String>,
    pub environment: Vec<(String, String)>,
    pub readable: Vec<PathBuf>,
    /// The paths that the run may write to, besides its scratch folder.
    pub writable: Vec<PathBuf>,
    pub role: Role,
    pub limits: Limits,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) enum Role {
    /// A submitted program. It may not start other processes or make folders.
    Submission,
    /// A warm runner that forks for each game. It is confined as a submission, except that a fork
    /// with its own mark is let through, which no library's `fork` has.
    Forker,
    /// A compiler or a wrapper, which starts processes and makes folders.
    Helper,
    /// An installed tool that is asked for its path or version. It runs under limits, but outside
    /// the sandbox.
    Query,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Limits {
    pub cpu_ms: u64,
    /// See [`Finished::own_ms`].
    pub own_ms: u64,
    pub memory_kib: u64,
    pub stack_kib: u64,
    pub output_bytes: u64,
    pub file_bytes: u64,
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Request {
    pub launch: Launch,
    pub scratch: PathBuf,
    pub stdin: PathBuf,
}

/// Which parts of the containment this system provides.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Protections {
    /// Whether a run is kept from reading and writing outside the toolchain and its scratch folder.
    pub files: bool,
    pub network: bool,
    /// Nothing that a run starts outlives it.
    pub processes: bool,
    /// A run is stopped at its memory limit, not only judged by it afterwards.
    pub memory: bool,
}

impl Protections {
    pub fn gaps(self) -> Vec<Gap> {
        let all = [
            (self.files, Gap::Files),
            (self.network, Gap::Network),
            (self.processes, Gap::Processes),
            (self.memory, Gap::Memory),
        ];
        all.into_iter().filter(|(active, _)| !active).map(|(_, gap)| gap).collect()
    }
}

/// A protection that is missing.
#[derive(Serialize)]
#[serde(tag = "@gap", rename_all = "kebab-case")]
pub(crate) enum Gap {
    Files,
    Network,
    Processes,
    Memory,
    /// `baem fuzz` runs the program in the fuzzer's own process.
    InFuzzer,
    /// A run could read this path.
    Privacy {
        path: String,
    },
}

#[derive(Serialize)]
#[serde(tag = "@runner", rename_all = "kebab-case")]
#[cfg_attr(windows, allow(dead_code))]
pub(crate) enum RunnerError {
    NoTemporaryFolder,
    NoScratchFolder,
    CannotWrite,
    NoSupervisor,
    SupervisorDies,
    OutOfMemory,
    TooBusy,
    CannotRun { program: String },
    Removed { path: String },
    DiskFull { path: String },
}

/// What a running process and its descendants use.
#[derive(Clone, Copy, Default)]
pub(super) struct Usage {
    pub cpu_ms: u64,
    pub resident_kib: u64,
    /// Some thread is running, or waits only for a core or a disk.
    #[cfg_attr(windows, allow(dead_code))]
    pub is_awake: bool,
}

/// The CPU time, peak memory and time asleep that the periodic checks of a run have measured.
#[derive(Default)]
pub(super) struct Seen {
    pub cpu_ms: u64,
    pub peak_kib: u64,
    pub asleep: Duration,
}

impl Seen {
    pub fn own_ms(&self) -> u64 {
        self.cpu_ms + self.asleep.as_millis() as u64
    }

    /// Adds the figures that are known only after the exit, and corrects the limit that the run was
    /// `stopped` at. macOS reports no CPU time before the exit, so there the checks have counted
    /// all the time as sleep, and a busy loop has looked like a program that waits.
    #[cfg(unix)]
    pub fn completed(
        self,
        stopped: Option<End>,
        cpu_ms: u64,
        peak_kib: u64,
        limits: Limits,
    ) -> (Option<End>, Seen) {
        let unseen = Duration::from_millis(if self.cpu_ms == 0 { cpu_ms } else { 0 });
        let (cpu_ms, peak_kib) = (cpu_ms.max(self.cpu_ms), peak_kib.max(self.peak_kib));
        let was_busy = stopped == Some(End::OverOwnTime) && cpu_ms > limits.cpu_ms;
        let seen = Seen { cpu_ms, peak_kib, asleep: self.asleep.saturating_sub(unseen) };
        (if was_busy { Some(End::OverCpu) } else { stopped }, seen)
    }

    /// Forgets the time so far, because a warm runner has begun another game.
    pub fn restart(&mut self) {
        (self.cpu_ms, self.asleep) = (0, Duration::ZERO);
    }

    /// The limit that a run has exceeded, if any. `output` is how many bytes it has written.
    pub fn excess(&self, output: u64, limits: Limits) -> Option<End> {
        let passed = [
            (output > limits.output_bytes, End::OverOutput),
            (self.peak_kib > limits.memory_kib, End::OverMemory),
            (self.cpu_ms > limits.cpu_ms, End::OverCpu),
            (self.own_ms() > limits.own_ms, End::OverOwnTime),
        ];
        passed.into_iter().find(|(is_passed, _)| *is_passed).map(|(_, limit)| limit)
    }
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn a_busy_loop_whose_time_was_not_seen_is_no_sleeper() {
        let limits = Limits {
            cpu_ms: 1300,
            own_ms: 3000,
            memory_kib: 1,
            stack_kib: 1,
            output_bytes: 1,
            file_bytes: 1,
        };
        for (cpu_ms, end) in [(2900, End::OverCpu), (2, End::OverOwnTime)] {
            let seen = Seen { asleep: Duration::from_millis(3001), ..Seen::default() };
            let (stopped, seen) = seen.completed(Some(End::OverOwnTime), cpu_ms, 0, limits);
            assert!(stopped == Some(end) && seen.own_ms() == 3001);
        }
    }
}
