//! Starts one run in a job object, watches its limits, and ends it with all that it started.

use std::fs::File;
use std::io::Read;
use std::os::windows::process::CommandExt;
use std::process::{Child, Command, Stdio};
use std::sync::Mutex;
use std::time::{Duration, Instant};

use windows_sys::Win32::System::Threading::{CREATE_NEW_PROCESS_GROUP, CREATE_SUSPENDED};

use super::job::{self, Job};
use crate::common::error::Result;
use crate::system::interrupt::check_interrupt;
use crate::system::runner::capture::Capture;
use crate::system::runner::protocol::{End, Finished, Limits, Request, Role, Seen};

/// The time between two checks. It spans two ticks of the system's clocks, which advance in steps
/// of 16 ms.
pub(super) const CHECK_INTERVAL: Duration = Duration::from_millis(32);
/// At most this much of the time between two checks counts as the run's sleep. A longer gap means
/// that the machine stalled.
const LONGEST_GAP: Duration = Duration::from_millis(250);
/// Windows cannot tell sleeping from waiting for a core. So while no core is idle, the time in
/// which a run uses no CPU is divided by this before it counts as sleep.
const BUSY_PART: u32 = 8;
/// The environment variables that a run inherits, because programs need them to start.
const INHERITED: [&str; 4] = ["SystemRoot", "SystemDrive", "ComSpec", "PATHEXT"];

pub(super) fn run(request: &Request) -> Result<Finished> {
    let (job, limits) = (Job::new()?, request.launch.limits);
    let mut child = command(request).stdin(File::open(&request.stdin)?).spawn()?;
    if let Err(error) = job.adopt(&child) {
        child.kill().ok();
        return Err(error.into());
    }
    let outputs = [(); 2].map(|()| Mutex::new(Capture::new(limits.output_bytes)));
    let pipes = child.stdout.take().zip(child.stderr.take()).expect("both are piped");
    let (stopped, seen) = std::thread::scope(|threads| {
        threads.spawn(|| drain(pipes.0, &outputs[0]));
        threads.spawn(|| drain(pipes.1, &outputs[1]));
        let watched = watch(&job, &mut child, limits, &outputs[0]);
        job.end();
        watched
    })?;
    let [mut stdout, mut stderr] = outputs.map(|each| each.into_inner().expect("no reader panics"));
    let natural = match child.wait()?.code().unwrap_or(1) {
        _ if stdout.total > limits.output_bytes => End::OverOutput,
        crash if crash.cast_unsigned() >> 24 == 0xC0 => End::Signalled(crash),
        status => End::Exited(status),
    };
    // The C runtime adds a CR to each line end that a program writes.
    let [stdout, stderr] =
        [&mut stdout, &mut stderr].map(|each| each.take_text().replace("\r\n", "\n"));
    let Seen { cpu_ms, peak_kib, .. } = seen;
    Ok(Finished {
        record: String::new(),
        end: stopped.unwrap_or(natural),
        cpu_ms,
        own_ms: seen.own_ms(),
        peak_kib,
        stdout,
        stderr,
    })
}

pub(super) fn command(Request { launch, scratch, .. }: &Request) -> Command {
    let mut command = Command::new(&launch.words[0]);
    // The run gets its own process group. Otherwise Ctrl-C would reach it, and that would look like
    // a crash.
    command.args(&launch.words[1..]).creation_flags(CREATE_SUSPENDED | CREATE_NEW_PROCESS_GROUP);
    // A query runs in the system's folder, because there nobody could have planted a
    // rust-toolchain.toml that makes the tool run another program.
    let system = std::env::var_os("SystemRoot").filter(|_| launch.role == Role::Query);
    command.current_dir(system.map_or(scratch.clone(), Into::into)).env_clear();
    command.envs(INHERITED.iter().filter_map(|name| Some((name, std::env::var_os(name)?))));
    command.envs(["TEMP", "TMP", "USERPROFILE", "LOCALAPPDATA"].map(|name| (name, scratch)));
    command.envs(launch.environment.iter().cloned());
    command.stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

fn drain(mut pipe: impl Read, capture: &Mutex<Capture>) {
    let mut buffer = [0; 16 << 10];
    while let Ok(count @ 1..) = pipe.read(&mut buffer) {
        capture.lock().expect("no reader panics").keep(&buffer[..count]);
    }
}

/// Waits until the process exits or exceeds a limit. Returns that limit, if any, and what was
/// measured.
fn watch(
    job: &Job,
    child: &mut Child,
    limits: Limits,
    stdout: &Mutex<Capture>,
) -> Result<(Option<End>, Seen)> {
    let (mut seen, mut checked, mut idle) = (Seen::default(), Instant::now(), job::idle_time());
    loop {
        job::wait(child, CHECK_INTERVAL);
        check_interrupt()?;
        let (has_ended, usage) = (child.try_wait()?.is_some(), job.usage(child));
        let (now, idle_now) = (Instant::now(), job::idle_time());
        let used = Duration::from_millis(usage.cpu_ms.saturating_sub(seen.cpu_ms));
        let unused = (now - checked).min(LONGEST_GAP).saturating_sub(used);
        seen.asleep += unused.min(idle_now.saturating_sub(idle)).max(unused / BUSY_PART);
        seen.cpu_ms = seen.cpu_ms.max(usage.cpu_ms);
        seen.peak_kib = seen.peak_kib.max(usage.resident_kib);
        (checked, idle) = (now, idle_now);
        if has_ended {
            return Ok((None, seen));
        }
        if let Some(limit) = seen.excess(stdout.lock().expect("no reader panics").total, limits) {
            return Ok((Some(limit), seen));
        }
    }
}
