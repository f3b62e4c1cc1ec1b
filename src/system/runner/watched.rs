//! One process in the sandbox, from its start to the last thing that it leaves behind.

use std::fs::File;
use std::io;
use std::os::fd::AsFd;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::process::{Pid, Signal, WaitId, WaitIdOptions, kill_process_group, waitid};

use super::capture::Capture;
use super::protocol::{End, Finished, Request, Role, RunnerError};
use super::{caps, platform};
use crate::system::error::{Reason, Result, bail};

const CHECK_INTERVAL: Duration = Duration::from_millis(5);
/// A longer gap between two checks is a stall of the machine, not sleep of the run.
const LONGEST_GAP: Duration = Duration::from_millis(250);
/// A run that the machine slows by more than this factor is given up, with no verdict.
const WORST_SLOWDOWN: u32 = 200;

pub(super) fn run(request: &Request, sandbox: &platform::Sandbox) -> Result<Finished> {
    let (launch, limits) = (&request.launch, request.launch.limits);
    let mut command = Command::new(&launch.words[0]);
    // A query stands where nobody could have put a rust-toolchain.toml that names another program.
    let is_query = launch.role == Role::Query;
    command.current_dir(if is_query { Path::new("/") } else { &request.scratch });
    command.args(&launch.words[1..]).process_group(0);
    command.env_clear().env("HOME", &request.scratch).env("TMPDIR", &request.scratch);
    command.envs(launch.environment.iter().cloned());
    command.stdin(File::open(&request.stdin)?).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut confine = (!is_query).then(|| sandbox.prepare(request)).transpose()?;
    let restrict = move || {
        caps::apply(limits).and_then(|()| confine.iter_mut().try_for_each(|confine| confine()))
    };
    // SAFETY: this process has one thread, so the child may run any code before it executes.
    unsafe { command.pre_exec(restrict) };

    let mut child = spawn(&mut command)?;
    let pid = Pid::from_child(&child);
    let pipes = child.stdout.take().zip(child.stderr.take()).expect("both are piped");
    let mut outputs = [Capture::new(pipes.0.into())?, Capture::new(pipes.1.into())?];
    let watched = watch(pid, request, &mut outputs);

    kill_process_group(pid, Signal::KILL).ok();
    // It may have left its group where nothing forbids that.
    child.kill().ok();
    let (status, cpu_ms, peak_kib) = reap(pid)?;
    platform::sweep();
    let (stopped, seen) = watched?;
    let cpu_ms = cpu_ms.max(seen.cpu_ms);
    outputs.iter_mut().for_each(Capture::drain);

    let natural = match libc::WIFSIGNALED(status) {
        _ if outputs[0].total > limits.output_bytes => End::OverOutput,
        true if libc::WTERMSIG(status) == libc::SIGXCPU => End::OverCpu,
        true => End::Signalled(libc::WTERMSIG(status)),
        false => End::Exited(libc::WEXITSTATUS(status)),
    };
    Ok(Finished {
        end: stopped.unwrap_or(natural),
        cpu_ms,
        own_ms: cpu_ms + seen.asleep.as_millis() as u64,
        peak_kib: peak_kib.max(seen.peak_kib),
        stdout: outputs[0].text(),
        stderr: outputs[1].text(),
    })
}

/// A new executable is busy until every process that the judge was starting while it wrote the
/// file has let go of it.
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

/// What the checks of a run have added up to.
#[derive(Default)]
struct Seen {
    cpu_ms: u64,
    peak_kib: u64,
    asleep: Duration,
}

/// Waits for the exit, or for a limit, which it returns.
fn watch(pid: Pid, request: &Request, outputs: &mut [Capture; 2]) -> Result<(Option<End>, Seen)> {
    let limits = request.launch.limits;
    let (lifeline, exit) = (io::stdin(), platform::exit_signal(pid));
    let timeout = Timespec::try_from(CHECK_INTERVAL / if exit.is_some() { 1 } else { 5 }).ok();
    let started = Instant::now();
    let (mut seen, mut checked) = (Seen::default(), started);
    loop {
        let pipes = outputs.iter().filter_map(|output| output.pipe.as_ref().map(File::as_fd));
        let sources =
            [lifeline.as_fd()].into_iter().chain(exit.as_ref().map(AsFd::as_fd)).chain(pipes);
        let mut sources: Vec<PollFd<'_>> =
            sources.map(|fd| PollFd::from_borrowed_fd(fd, PollFlags::IN)).collect();
        poll(&mut sources, timeout.as_ref()).ok();
        if !sources[0].revents().is_empty() {
            // The judge has gone.
            bail!(Reason::Interrupted);
        }
        outputs.iter_mut().for_each(Capture::drain);
        // Left unreaped, so that its id cannot be reused before the group is killed.
        let peek = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
        if waitid(WaitId::Pid(pid), peek)?.is_some() {
            return Ok((None, seen));
        }
        if checked.elapsed() >= CHECK_INTERVAL {
            let usage = platform::usage(pid, request.launch.role != Role::Submission);
            seen.cpu_ms = seen.cpu_ms.max(usage.cpu_ms);
            seen.peak_kib = seen.peak_kib.max(usage.resident_kib);
            if !usage.is_awake {
                seen.asleep += checked.elapsed().min(LONGEST_GAP);
            }
            checked = Instant::now();
        }
        let passed = [
            (outputs[0].total > limits.output_bytes, End::OverOutput),
            (seen.peak_kib > limits.memory_kib, End::OverMemory),
            (seen.cpu_ms > limits.cpu_ms, End::OverCpu),
            (seen.cpu_ms + seen.asleep.as_millis() as u64 > limits.own_ms, End::OverOwnTime),
        ];
        if let Some((_, limit)) = passed.into_iter().find(|(is_passed, _)| *is_passed) {
            return Ok((Some(limit), seen));
        }
        if started.elapsed() > Duration::from_millis(limits.own_ms) * WORST_SLOWDOWN {
            bail!(RunnerError::TooBusy);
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
