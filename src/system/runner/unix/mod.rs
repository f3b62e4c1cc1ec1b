//! Runs programs on Linux and macOS. Each run is watched by a supervisor process from a pool.

mod caps;
mod outlet;
#[cfg_attr(target_os = "linux", path = "linux/mod.rs")]
#[cfg_attr(not(target_os = "linux"), path = "portable.rs")]
mod platform;
mod served;
mod supervisor;
mod watched;

use std::io::{BufRead, BufReader, Write};
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::sync::{Mutex, MutexGuard, PoisonError};

use rustix::fs::statvfs;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

pub(super) use platform::memory_kills;
pub(crate) use supervisor::supervise;

use super::SUPERVISE;
use super::batch::Played;
use super::protocol::{End, Finished, Limits, Protections, Request, RunnerError};
use crate::common::error::{Blame, Context, Result, bail};

/// An order to a supervisor, sent as one line of JSON.
#[derive(Serialize, Deserialize)]
enum Order {
    /// The answer is a `Result<Finished>`.
    Run(Request),
    /// Ends any warm runner, and starts this one. The answer is whether it has got ready.
    Serve(Option<Request>),
    /// Has the warm runner play a batch into this file. The answer is an `Option<Played>`.
    Play(Limits, PathBuf),
}

pub(super) struct Host {
    /// The judge's temporary folder. Supervisors remove it when they end, so it is removed even if
    /// the judge is killed.
    root: PathBuf,
    idle: Mutex<Vec<Supervisor>>,
}

impl Host {
    pub fn start(root: &Path) -> Result<(Host, Protections)> {
        let (first, protections) = Supervisor::start(root)?;
        Ok((Host { root: root.into(), idle: Mutex::new(vec![first]) }, protections))
    }

    /// `None` if the supervisor died.
    pub fn run(&self, request: Request) -> Result<Option<Finished>> {
        let mut supervisor = self.hire()?;
        let reply: Option<Result<Finished>> = supervisor.ask(&Order::Run(request));
        self.release(supervisor, reply.is_some());
        reply.transpose()
    }

    pub fn stop(&mut self) {
        self.idle = Mutex::default();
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
            // The supervisor is killed, because one that ends normally would remove the temporary
            // folder that the others still use.
            supervisor.process.kill().ok();
            self.idle().retain_mut(|other| matches!(other.process.try_wait(), Ok(None)));
        }
    }
}

/// A warm runner, with the supervisor that watches it.
pub(super) struct Server<'h> {
    host: &'h Host,
    /// `None` only while it is dropped.
    supervisor: Option<Supervisor>,
}

impl<'h> Server<'h> {
    /// `None` if it did not get ready.
    pub fn start(host: &'h Host, request: &Request) -> Option<Server<'h>> {
        let mut server = Server { host, supervisor: Some(host.hire().ok()?) };
        let is_ready: bool = server.ask(&Order::Serve(Some(request.clone())))?;
        is_ready.then_some(server)
    }

    pub fn play(&mut self, limits: Limits, results: &Path) -> Option<Played> {
        self.ask(&Order::Play(limits, results.into()))?
    }

    fn ask<T: DeserializeOwned>(&mut self, order: &Order) -> Option<T> {
        self.supervisor.as_mut()?.ask(order)
    }
}

impl Drop for Server<'_> {
    fn drop(&mut self) {
        let has_answered = self.ask::<bool>(&Order::Serve(None)).is_some();
        if let Some(supervisor) = self.supervisor.take() {
            self.host.release(supervisor, has_answered);
        }
    }
}

struct Supervisor {
    process: Child,
    replies: BufReader<ChildStdout>,
}

impl Supervisor {
    fn start(root: &Path) -> Result<(Supervisor, Protections)> {
        // The supervisor gets its own process group, so that it survives to clean up if the judge's
        // group is killed.
        let mut command = Command::new(platform::own_program()?);
        command.arg0("baem").arg(SUPERVISE).arg(root).env_clear().process_group(0);
        command.stdin(Stdio::piped()).stdout(Stdio::piped());
        // Only one supervisor is started at a time. macOS first makes a pipe, and only then marks
        // it as not to be inherited. A supervisor that another thread started in between would
        // inherit the pipe, and keep this one's input open for ever.
        static SPAWNING: Mutex<()> = Mutex::new(());
        let alone = SPAWNING.lock();
        let mut process = command.spawn().context(|| RunnerError::NoSupervisor)?;
        drop(alone);
        let replies = BufReader::new(process.stdout.take().expect("it is piped"));
        let mut supervisor = Supervisor { process, replies };
        let protections = supervisor.reply().context(|| RunnerError::NoSupervisor)?;
        Ok((supervisor, protections))
    }

    /// `None` if it has died.
    fn ask<T: DeserializeOwned>(&mut self, order: &Order) -> Option<T> {
        let line = serde_json::to_string(order).ok()? + "\n";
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
    /// `wait` first closes the supervisor's standard input, which tells it to clean up and exit.
    fn drop(&mut self) {
        self.process.wait().ok();
    }
}

/// Chooses a temporary folder in which programs may be executed. A hardened system may forbid that
/// in the usual one.
pub(super) fn temporary_folder() -> PathBuf {
    let forbids = |place: &Path| {
        statvfs(place).is_ok_and(|system| system.f_flag.intersects(platform::NO_EXECUTING))
    };
    let places = [std::env::temp_dir(), "/var/tmp".into(), "/dev/shm".into()];
    places.iter().find(|place| !forbids(place)).unwrap_or(&places[0]).clone()
}

/// The form of a folder's path that is given to runs.
pub(super) fn plain_path(folder: &Path) -> std::io::Result<PathBuf> {
    folder.canonicalize()
}

pub(super) fn free_bytes(folder: &Path) -> Result<u64> {
    let disk = statvfs(folder)?;
    Ok(if disk.f_blocks > 0 { disk.f_bavail.saturating_mul(disk.f_frsize) } else { u64::MAX })
}

pub(super) fn rule_out_caps(failed: &Finished, limits: Limits) -> Result<()> {
    if let Some(low) = caps::suspect(failed, limits, caps::hard_limit) {
        bail!(low, Blame::Machine);
    }
    Ok(())
}

/// Whether the run died of a signal that a person or the system may have sent.
pub(super) fn is_from_outside(end: End) -> bool {
    use libc::{SIGHUP, SIGINT, SIGKILL, SIGTERM};
    matches!(end, End::Signalled(SIGHUP | SIGINT | SIGKILL | SIGTERM))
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
