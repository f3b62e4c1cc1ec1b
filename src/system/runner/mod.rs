//! Runs untrusted commands under limits, each in a scratch folder of its own.
#![allow(unsafe_code)]

mod batch;
mod capture;
#[cfg_attr(unix, path = "unix/mod.rs")]
#[cfg_attr(windows, path = "windows/mod.rs")]
mod host;
mod protocol;
mod session;

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::RwLock;
use std::sync::atomic::{AtomicU64, Ordering};

pub(crate) use batch::Batch;
use host::Host;
pub(crate) use host::{signal_name, supervise};
use protocol::Request;
pub(crate) use protocol::{End, Finished, Gap, Launch, Limits, Protections, Role, RunnerError};
pub(crate) use session::Session;

use crate::common::error::{Blame, Context, Result, bail};
use crate::common::text::inert_path;
use crate::system::files::folder_of;
use crate::system::interrupt::check_interrupt;
use crate::system::os;

/// The argument that starts `baem` as a supervisor, which is a process that starts and watches
/// runs.
pub(crate) const SUPERVISE: &str = "--internal-supervise";

const ATTEMPTS: usize = 3;
/// With less free space than this, a failed run is blamed on a full disk. It is more than a
/// compiler writes for one submission.
const LEAST_FREE_BYTES: u64 = 32 << 20;

pub(crate) struct Runner {
    /// The temporary folder of this process, which holds all of its scratch folders.
    root: PathBuf,
    host: Host,
    /// Ordinary runs share this lock. A run that must have the machine to itself takes it
    /// exclusively.
    machine: RwLock<()>,
    folders: AtomicU64,
    /// The system's count of processes killed for lack of memory, as it was when it was last read.
    memory_kills: AtomicU64,
    pub protections: Protections,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Concurrency {
    Shared,
    Alone,
}

/// A folder that is removed with all that a run left in it.
pub(crate) struct Scratch(PathBuf);

impl Scratch {
    pub fn path(&self) -> &Path {
        &self.0
    }

    /// The file for a run's standard input. It lies outside the scratch folder, so that the run can
    /// read it but not change it.
    fn stdin_path(&self) -> PathBuf {
        self.0.with_extension("stdin")
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        remove_tree(&self.0);
    }
}

impl Runner {
    pub fn start() -> Result<Runner> {
        let folder = tempfile::Builder::new().prefix("baem-").tempdir_in(host::temporary_folder());
        let folder = folder.context(|| RunnerError::NoTemporaryFolder)?;
        os::make_own(folder.path())?;
        let root = host::plain_path(folder.path())?;
        let (host, protections) = Host::start(&root)?;
        drop(folder.keep());
        Ok(Runner {
            root,
            host,
            machine: RwLock::new(()),
            folders: AtomicU64::new(0),
            memory_kills: host::memory_kills().into(),
            protections,
        })
    }

    /// A folder that no run can look into. It is removed when the runner is dropped.
    pub fn private_folder(&self) -> &Path {
        &self.root
    }

    /// Makes a new scratch folder. All their names have the same length, because the path is in a
    /// program's environment, and so affects the layout of its stack.
    pub fn scratch(&self) -> Result<Scratch> {
        let path = self.root.join(format!("{:09}", self.folders.fetch_add(1, Ordering::Relaxed)));
        fs::create_dir(&path).context(|| RunnerError::NoScratchFolder)?;
        Ok(Scratch(path))
    }

    /// Makes a scratch folder, lets `prepare` fill it, and runs the command that `prepare` returns.
    /// The run is repeated if something else, such as a lack of memory on the machine, may have
    /// ended it.
    pub fn run(
        &self,
        input: &str,
        concurrency: Concurrency,
        prepare: impl Fn(&Path) -> Result<Launch>,
    ) -> Result<(Finished, Scratch)> {
        check_interrupt()?;
        let _shared = (concurrency == Concurrency::Shared).then(|| self.machine.read());
        let _alone = (concurrency == Concurrency::Alone).then(|| self.machine.write());
        let mut trouble = RunnerError::SupervisorDies;
        for attempt in 0..ATTEMPTS {
            let (scratch, kills) = (self.scratch()?, self.memory_kills.load(Ordering::Relaxed));
            let Some(finished) = self.ask(prepare(scratch.path())?, &scratch, input)? else {
                trouble = RunnerError::SupervisorDies;
                continue;
            };
            if matches!(finished.end, End::Exited(1..) | End::Signalled(_)) {
                let now = host::memory_kills();
                self.memory_kills.store(now, Ordering::Relaxed);
                if now != kills {
                    trouble = RunnerError::OutOfMemory;
                    continue;
                }
            }
            // A run that seems to have been ended from outside is repeated once. If that happens
            // again, the program itself is taken to be the cause.
            if attempt > 0 || !host::is_from_outside(finished.end) {
                return Ok((finished, scratch));
            }
        }
        bail!(trouble)
    }

    /// Returns an error if the machine's present state could be why this run failed. Only
    /// measurements decide that, and not the text of the output, because a program can print
    /// anything.
    pub fn rule_out_machine(&self, failed: &Finished, launch: &Launch) -> Result<()> {
        host::rule_out_caps(failed, launch.limits)?;
        if let Some(lost) = launch.readable.iter().chain([&self.root]).find(|path| !path.exists()) {
            bail!(RunnerError::Removed { path: inert_path(lost) });
        }
        if host::free_bytes(&self.root)? < LEAST_FREE_BYTES {
            bail!(
                RunnerError::DiskFull { path: inert_path(folder_of(&self.root)) },
                Blame::Machine
            );
        }
        Ok(())
    }

    /// `None` if the supervisor died.
    fn ask(&self, launch: Launch, scratch: &Scratch, input: &str) -> Result<Option<Finished>> {
        // The input is a real file and not a pipe, because programs may reopen their standard
        // input, ask for its size or map it into memory.
        let stdin = scratch.stdin_path();
        fs::write(&stdin, input).context(|| RunnerError::CannotWrite)?;
        let program = launch.words[0].clone();
        let request = Request { launch, scratch: scratch.0.clone(), stdin: stdin.clone() };
        let finished = self.host.run(request);
        fs::remove_file(stdin).ok();
        finished.context(|| RunnerError::CannotRun { program })
    }
}

impl Drop for Runner {
    fn drop(&mut self) {
        self.host.stop();
        remove_tree(&self.root);
    }
}

/// Removes a folder, also where a run has made folders that their owner cannot enter.
fn remove_tree(root: &Path) {
    if fs::remove_dir(root).or_else(|_| fs::remove_dir_all(root)).is_ok() {
        return;
    }
    let mut folders = vec![root.to_path_buf()];
    while let Some(folder) = folders.pop() {
        os::make_own(&folder).ok();
        let entries = fs::read_dir(&folder).into_iter().flatten().flatten();
        let inner = entries.filter(|entry| entry.file_type().is_ok_and(|kind| kind.is_dir()));
        folders.extend(inner.map(|entry| entry.path()));
    }
    fs::remove_dir_all(root).ok();
}
