//! Starts one process in the sandbox, watches its limits, and ends it with all that it started.

use std::fs::File;
use std::io;
use std::os::fd::{AsFd, OwnedFd};
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::process::{Pid, Signal, WaitId, WaitIdOptions, kill_process_group, waitid};

use super::outlet::Outlet;
use super::{caps, platform};
use crate::common::error::{Reason, Result, bail};
use crate::system::runner::protocol::{
    End, Finished, Launch, Limits, Request, Role, RunnerError, Seen,
};

const CHECK_INTERVAL: Duration = Duration::from_millis(5);
/// At most this much of the time between two checks counts as the run's sleep. A longer gap means
/// that the machine stalled.
const LONGEST_GAP: Duration = Duration::from_millis(250);
/// A run that the machine slows by more than this factor is given up, with no verdict.
const WORST_SLOWDOWN: u32 = 200;

pub(super) fn run(request: &Request, sandbox: &platform::Sandbox) -> Result<Finished> {
    let limits = request.launch.limits;
    let command = confined(request, File::open(&request.stdin)?.into(), sandbox)?;
    let mut process = Watched::start(command, &request.launch)?;
    let watched = process.watch(limits, None);
    let (status, cpu_ms, peak_kib) = process.end()?;
    let (stopped, seen) = watched?;
    let natural = match libc::WIFSIGNALED(status) {
        true if libc::WTERMSIG(status) == libc::SIGXCPU => End::OverCpu,
        true => End::Signalled(libc::WTERMSIG(status)),
        false => End::Exited(libc::WEXITSTATUS(status)),
    };
    let (stopped, seen) = seen.completed(stopped, cpu_ms, peak_kib, limits);
    let finished = process.finished(natural, &seen, limits);
    Ok(Finished { end: stopped.unwrap_or(finished.end), ..finished })
}

pub(super) fn confined(
    request: &Request,
    stdin: Stdio,
    sandbox: &platform::Sandbox,
) -> Result<Command> {
    let (launch, limits) = (&request.launch, request.launch.limits);
    let mut command = Command::new(&launch.words[0]);
    // A query runs in `/`, because there nobody could have planted a rust-toolchain.toml that makes
    // the tool run another program.
    let is_query = launch.role == Role::Query;
    command.current_dir(if is_query { Path::new("/") } else { &request.scratch });
    command.args(&launch.words[1..]).process_group(0);
    command.env_clear().env("HOME", &request.scratch).env("TMPDIR", &request.scratch);
    command.envs(launch.environment.iter().cloned());
    command.stdin(stdin).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut confine = (!is_query).then(|| sandbox.prepare(request)).transpose()?;
    let restrict = move || {
        caps::apply(limits).and_then(|()| confine.iter_mut().try_for_each(|confine| confine()))
    };
    // SAFETY: this process has one thread, so the child may run any code before it executes.
    unsafe { command.pre_exec(restrict) };
    Ok(command)
}

/// Starts the command, and tries again while its executable is busy. If the judge started a process
/// while it was writing that file, the process holds the file open for a moment.
fn spawn(command: &mut Command) -> io::Result<Child> {
    for _ in 0..1000 {
        match command.spawn() {
            Err(error) if error.kind() == io::ErrorKind::ExecutableFileBusy => {}
            other => return other,
        }
        std::thread::sleep(CHECK_INTERVAL);
    }
    command.spawn()
}

pub(super) struct Watched {
    child: Child,
    exit: Option<OwnedFd>,
    has_children: bool,
    outputs: [Outlet; 2],
    /// The CPU time of its whole life, as of the last check.
    pub counted_ms: u64,
}

impl Watched {
    pub fn start(mut command: Command, launch: &Launch) -> Result<Watched> {
        let capture = |pipe: OwnedFd| Outlet::new(pipe, launch.limits.output_bytes);
        let mut child = spawn(&mut command)?;
        let pipes = child.stdout.take().zip(child.stderr.take()).expect("both are piped");
        Ok(Watched {
            exit: platform::exit_signal(Pid::from_child(&child)),
            child,
            has_children: launch.role != Role::Submission,
            outputs: [capture(pipes.0.into())?, capture(pipes.1.into())?],
            counted_ms: 0,
        })
    }

    /// Waits until the process exits or a limit is exceeded. Returns that limit, if any, and what
    /// was measured.
    ///
    /// A warm runner has `progress`, a number that changes with each game. Its limits then hold for
    /// each game by itself, and the wait also ends when it prints anything.
    pub fn watch(
        &mut self,
        limits: Limits,
        progress: Option<&dyn Fn() -> u64>,
    ) -> Result<(Option<End>, Seen)> {
        let (lifeline, pid) = (io::stdin(), Pid::from_child(&self.child));
        let interval = CHECK_INTERVAL / if self.exit.is_some() { 1 } else { 5 };
        let (timeout, mut started) = (Timespec::try_from(interval).ok(), Instant::now());
        let (mut seen, mut checked) = (Seen::default(), started);
        let (mut earlier_ms, mut reached) = (self.counted_ms, 0);
        loop {
            let pipes =
                self.outputs.iter().filter_map(|output| output.pipe.as_ref().map(File::as_fd));
            let exit = self.exit.as_ref().map(AsFd::as_fd);
            let sources = [lifeline.as_fd()].into_iter().chain(exit).chain(pipes);
            let mut sources: Vec<PollFd<'_>> =
                sources.map(|fd| PollFd::from_borrowed_fd(fd, PollFlags::IN)).collect();
            poll(&mut sources, timeout.as_ref()).ok();
            if !sources[0].revents().is_empty() {
                // The supervisor's standard input has closed, which means that the judge has ended.
                bail!(Reason::Interrupted);
            }
            self.outputs.iter_mut().for_each(Outlet::drain);
            if progress.is_some() && self.outputs[0].capture.total > 0 {
                return Ok((None, seen));
            }
            // The process is not reaped yet, so that its id cannot be reused before its group is
            // killed.
            let peek = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
            if waitid(WaitId::Pid(pid), peek)?.is_some() {
                return Ok((None, seen));
            }
            if checked.elapsed() >= CHECK_INTERVAL {
                let usage = platform::usage(pid, self.has_children);
                self.counted_ms = self.counted_ms.max(usage.cpu_ms);
                if let Some(now) = progress.map(|progress| progress())
                    && now != reached
                {
                    (reached, earlier_ms, started) = (now, self.counted_ms, Instant::now());
                    seen.restart();
                }
                seen.cpu_ms = self.counted_ms - earlier_ms;
                seen.peak_kib = seen.peak_kib.max(usage.resident_kib);
                if !usage.is_awake {
                    seen.asleep += checked.elapsed().min(LONGEST_GAP);
                }
                checked = Instant::now();
            }
            if let Some(limit) = seen.excess(self.outputs[0].capture.total, limits) {
                return Ok((Some(limit), seen));
            }
            if started.elapsed() > Duration::from_millis(limits.own_ms) * WORST_SLOWDOWN {
                bail!(RunnerError::TooBusy);
            }
        }
    }

    /// Kills it with all that it started, and returns what [`reap`] does.
    pub fn end(&mut self) -> io::Result<(i32, u64, u64)> {
        let pid = Pid::from_child(&self.child);
        kill_process_group(pid, Signal::KILL).ok();
        // Kill the process itself too, because without a seccomp filter it may have left its group.
        self.child.kill().ok();
        let reaped = reap(pid);
        platform::sweep();
        reaped
    }

    /// What it has printed since the last call.
    pub fn said(&mut self) -> String {
        self.outputs[0].capture.take_text()
    }

    /// Makes the result of a run, and moves the output that has been captured so far into it.
    fn finished(&mut self, end: End, seen: &Seen, limits: Limits) -> Finished {
        self.outputs.iter_mut().for_each(Outlet::drain);
        Finished {
            record: String::new(),
            end: if self.outputs[0].capture.total > limits.output_bytes {
                End::OverOutput
            } else {
                end
            },
            cpu_ms: seen.cpu_ms,
            own_ms: seen.own_ms(),
            peak_kib: seen.peak_kib,
            stdout: self.outputs[0].capture.take_text(),
            stderr: self.outputs[1].capture.take_text(),
        }
    }
}

/// The wait status, CPU milliseconds and peak KiB of this one child.
fn reap(pid: Pid) -> io::Result<(i32, u64, u64)> {
    let mut status = 0;
    // SAFETY: `rusage` is plain integers, and both pointers are to live locals.
    let mut usage: libc::rusage = unsafe { std::mem::zeroed() };
    if unsafe { libc::wait4(pid.as_raw_pid(), &mut status, 0, &mut usage) } < 0 {
        return Err(io::Error::last_os_error());
    }
    let micros = |time: libc::timeval| time.tv_sec as u64 * 1_000_000 + time.tv_usec as u64;
    let cpu_ms = (micros(usage.ru_utime) + micros(usage.ru_stime)).div_ceil(1000);
    Ok((status, cpu_ms, usage.ru_maxrss as u64 / platform::PEAK_UNITS_PER_KIB))
}
