//! Runs untrusted commands under limits, each in a scratch folder of its own.
#![allow(unsafe_code)]

mod caps;
mod capture;
#[cfg_attr(target_os = "linux", path = "linux/mod.rs")]
#[cfg_attr(not(target_os = "linux"), path = "portable.rs")]
mod platform;
mod protocol;
mod server;
mod session;
mod supervisor;
mod watched;

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError, RwLock};

use rustix::fs::statvfs;
use serde::de::DeserializeOwned;

pub(crate) use protocol::{End, Finished, Gap, Launch, Limits, Protections, Role, RunnerError};
use protocol::{Order, Request};
pub(crate) use session::Session;
pub(crate) use supervisor::supervise;

use crate::system::error::{Blame, Context, Result, bail};
use crate::system::files::folder_of;
use crate::system::text::inert_path;

/// The argument that makes the `baem` program a supervisor.
pub(crate) const SUPERVISE: &str = "--internal-supervise";

const ATTEMPTS: usize = 3;
/// More than a compiler writes for one submission.
const LEAST_FREE_BYTES: u64 = 32 << 20;

pub(crate) struct Runner {
    /// Private to this process. Supervisors remove it when they end, however the judge does.
    root: PathBuf,
    idle: Mutex<Vec<Supervisor>>,
    /// Shared by ordinary runs; held alone by a run that must have the machine to itself.
    machine: RwLock<()>,
    folders: AtomicU64,
    /// How often the system had killed a process for want of memory, when last asked.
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

    /// Beside the folder, where a run can read it and nothing more.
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
        let private = fs::Permissions::from_mode(0o700);
        // Built programs run from here, which a hardened system may forbid in its usual folder.
        let forbids = |place: &Path| {
            statvfs(place).is_ok_and(|system| system.f_flag.bits() & platform::NO_EXECUTING != 0)
        };
        let places = [std::env::temp_dir(), "/var/tmp".into(), "/dev/shm".into()];
        let place = places.iter().find(|place| !forbids(place)).unwrap_or(&places[0]);
        let folder =
            tempfile::Builder::new().prefix("baem-").permissions(private).tempdir_in(place);
        let folder = folder.context(|| RunnerError::NoTemporaryFolder)?;
        let root = folder.path().canonicalize()?;
        let (first, protections) = Supervisor::start(&root)?;
        drop(folder.keep());
        let idle = Mutex::new(vec![first]);
        Ok(Runner {
            root,
            idle,
            machine: RwLock::new(()),
            folders: AtomicU64::new(0),
            memory_kills: platform::memory_kills().into(),
            protections,
        })
    }

    /// No run can see into this, and it goes when the runner does.
    pub fn private_folder(&self) -> &Path {
        &self.root
    }

    /// All have names of one length, so that a program's stack is laid out alike in each.
    pub fn scratch(&self) -> Result<Scratch> {
        let path = self.root.join(format!("{:09}", self.folders.fetch_add(1, Ordering::Relaxed)));
        fs::create_dir(&path).context(|| RunnerError::NoScratchFolder)?;
        Ok(Scratch(path))
    }

    /// Runs what `prepare` returns, in the scratch folder that `prepare` is given to fill.
    /// A run that something outside may have ended is made again.
    pub fn run(
        &self,
        input: &str,
        concurrency: Concurrency,
        prepare: impl Fn(&Path) -> Result<Launch>,
    ) -> Result<(Finished, Scratch)> {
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
                let now = platform::memory_kills();
                self.memory_kills.store(now, Ordering::Relaxed);
                if now != kills {
                    trouble = RunnerError::OutOfMemory;
                    continue;
                }
            }
            // These signals are a person's or the system's, unless they come again.
            use libc::{SIGHUP, SIGINT, SIGKILL, SIGTERM};
            let is_killed =
                matches!(finished.end, End::Signalled(SIGHUP | SIGINT | SIGKILL | SIGTERM));
            if attempt > 0 || !is_killed {
                return Ok((finished, scratch));
            }
        }
        bail!(trouble)
    }

    /// An error if the machine, as it is now, could be why this run failed. Only measurements
    /// decide that: what the run printed is the program's own text.
    pub fn rule_out_machine(&self, failed: &Finished, launch: &Launch) -> Result<()> {
        if let Some(low) = caps::suspect(failed, launch.limits, caps::hard_limit) {
            bail!(low, Blame::Machine);
        }
        if let Some(lost) = launch.readable.iter().chain([&self.root]).find(|path| !path.exists()) {
            bail!(RunnerError::Removed { path: inert_path(lost) });
        }
        let disk = statvfs(&self.root)?;
        if disk.f_blocks > 0 && disk.f_bavail.saturating_mul(disk.f_frsize) < LEAST_FREE_BYTES {
            bail!(
                RunnerError::DiskFull { path: inert_path(folder_of(&self.root)) },
                Blame::Machine
            );
        }
        Ok(())
    }

    /// `None` if the supervisor died.
    fn ask(&self, launch: Launch, scratch: &Scratch, input: &str) -> Result<Option<Finished>> {
        // A real file, since programs reopen, measure and map their standard input.
        let stdin = scratch.stdin_path();
        fs::write(&stdin, input).context(|| RunnerError::CannotWrite)?;
        let program = launch.words[0].clone();
        let request = Request { launch, scratch: scratch.0.clone(), stdin: stdin.clone() };
        let mut supervisor = self.hire()?;
        let reply = supervisor.ask(&Order::Run(request));
        fs::remove_file(stdin).ok();
        self.release(supervisor, reply.is_some());
        reply.unwrap_or(Ok(None)).context(|| RunnerError::CannotRun { program })
    }

    fn idle(&self) -> MutexGuard<'_, Vec<Supervisor>> {
        self.idle.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn hire(&self) -> Result<Supervisor> {
        let spare = self.idle().pop();
        spare.map_or_else(|| Supervisor::start(&self.root).map(|(new, _)| new), Ok)
    }

    fn release(&self, mut supervisor: Supervisor, has_answered: bool) {
        if has_answered {
            self.idle().insert(0, supervisor);
        } else {
            // One that ends in good order removes the folder that the others still use.
            supervisor.process.kill().ok();
            self.idle().retain_mut(|other| matches!(other.process.try_wait(), Ok(None)));
        }
    }
}

impl Drop for Runner {
    fn drop(&mut self) {
        self.idle = Mutex::default();
        remove_tree(&self.root);
    }
}

struct Supervisor {
    process: Child,
    replies: BufReader<ChildStdout>,
}

impl Supervisor {
    fn start(root: &Path) -> Result<(Supervisor, Protections)> {
        // In a group of its own, so that what kills the judge's group leaves it to clean up.
        let mut command = Command::new(platform::own_program()?);
        command.arg0("baem").arg(SUPERVISE).arg(root).env_clear().process_group(0);
        command.stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut process = command.spawn().context(|| RunnerError::NoSupervisor)?;
        let replies = BufReader::new(process.stdout.take().expect("it is piped"));
        let mut supervisor = Supervisor { process, replies };
        let protections = supervisor.reply().context(|| RunnerError::NoSupervisor)?;
        Ok((supervisor, protections))
    }

    /// `None` if it has died.
    fn ask(&mut self, order: &Order) -> Option<Result<Option<Finished>>> {
        let line = match serde_json::to_string(order) {
            Ok(line) => line + "\n",
            Err(error) => return Some(Err(error.into())),
        };
        self.process.stdin.as_mut()?.write_all(line.as_bytes()).ok()?;
        self.reply()
    }

    fn reply<T: DeserializeOwned>(&mut self) -> Option<T> {
        let mut line = String::new();
        self.replies.read_line(&mut line).ok()?;
        serde_json::from_str(&line).ok()
    }
}

impl Drop for Supervisor {
    /// Waiting closes the lifeline first.
    fn drop(&mut self) {
        self.process.wait().ok();
    }
}

/// Removes a folder, also where a run has made folders that their owner cannot enter.
fn remove_tree(root: &Path) {
    if fs::remove_dir(root).or_else(|_| fs::remove_dir_all(root)).is_ok() {
        return;
    }
    let mut folders = vec![root.to_path_buf()];
    while let Some(folder) = folders.pop() {
        fs::set_permissions(&folder, fs::Permissions::from_mode(0o700)).ok();
        let entries = fs::read_dir(&folder).into_iter().flatten().flatten();
        let inner = entries.filter(|entry| entry.file_type().is_ok_and(|kind| kind.is_dir()));
        folders.extend(inner.map(|entry| entry.path()));
    }
    fs::remove_dir_all(root).ok();
}

/// The name of a signal that programs commonly die of, or else its number.
pub(crate) fn signal_name(number: i32) -> String {
    match number {
        libc::SIGSEGV => "SIGSEGV".into(),
        libc::SIGABRT => "SIGABRT".into(),
        libc::SIGFPE => "SIGFPE".into(),
        libc::SIGILL => "SIGILL".into(),
        libc::SIGBUS => "SIGBUS".into(),
        libc::SIGXFSZ => "SIGXFSZ".into(),
        libc::SIGKILL => "SIGKILL".into(),
        other => other.to_string(),
    }
}
