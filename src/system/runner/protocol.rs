//! What is asked of a run and what comes of it, on any system.

use std::path::PathBuf;
use std::time::Duration;

use serde::{Deserialize, Serialize};

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Launch {
    /// The executable's full path, then its arguments.
    pub words: Vec<String>,
    pub environment: Vec<(String, String)>,
    pub readable: Vec<PathBuf>,
    /// Besides the scratch folder.
    pub writable: Vec<PathBuf>,
    pub role: Role,
    pub limits: Limits,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) enum Role {
    /// One process, which makes no folders.
    Submission,
    /// A warm runner that forks for each game. The fork then confines itself as a submission.
    Forker,
    /// A compiler or a wrapper, which starts processes and makes folders.
    Helper,
    /// An installed tool that is asked about itself. It is limited, but not confined.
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

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) enum End {
    Exited(i32),
    Signalled(i32),
    OverCpu,
    OverOwnTime,
    OverMemory,
    OverOutput,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Finished {
    pub end: End,
    pub cpu_ms: u64,
    /// CPU time plus time asleep. Waiting for a core or a disk is the machine's time.
    pub own_ms: u64,
    pub peak_kib: u64,
    /// Very long output keeps its beginning and its end.
    pub stdout: String,
    pub stderr: String,
}

/// Which parts of the containment this system provides.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Protections {
    /// No reading or writing outside the toolchain and the scratch folder.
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

/// What the checks of a run have added up to.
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

    /// The limit that a run has passed, if any, when it has written `output` bytes.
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
