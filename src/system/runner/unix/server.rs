//! The supervisor's side of a warm runner, which is a process in the sandbox that plays one game
//! after another. The code here calls that process a server.
//!
//! Its three standard streams are those of an ordinary run, and the input file is rewritten between
//! games. A byte on its descriptor 3 starts a game. It answers with a line on its descriptor 4,
//! which holds the exit status (or the negated signal number) and then the game's peak memory (or
//! 0). It also sends one such line at the start, to say that it is ready. If anything else happens,
//! the process is ended and the game has no result.

use std::fs::File;
use std::io::{self, PipeReader, PipeWriter, Read, Seek, Write};
use std::os::fd::{AsFd, AsRawFd};
use std::os::unix::process::CommandExt;
use std::time::Instant;

use super::platform::{self, Sandbox};
use super::watched::{Watched, confined};
use crate::common::error::Result;
use crate::system::runner::protocol::{End, Finished, Limits, Request, Role};

/// A runtime may leak a little in every game, so a server is replaced after this many.
const LIFETIME_GAMES: u64 = 25_000;

pub(super) struct Server {
    process: Watched,
    stdin: File,
    go: PipeWriter,
    done: PipeReader,
    games: u64,
}

impl Server {
    /// `None` if it did not get ready.
    pub fn start(request: &Request, sandbox: &Sandbox) -> Result<Option<Server>> {
        let (mut request, limits) = (request.clone(), request.launch.limits);
        // The kernel's CPU limit covers the whole life of the process, so it has to allow for all
        // of its games.
        request.launch.limits.cpu_ms *= LIFETIME_GAMES;
        // This file is opened before the pipes, so that none of them gets descriptor 3 or 4, which
        // `dup2` overwrites below.
        let stdin = File::open(&request.stdin)?;
        let mut command = confined(&request, stdin.try_clone()?, sandbox)?;
        let ((its_go, go), (done, its_done)) = (io::pipe()?, io::pipe()?);
        let hand_over = move || {
            // SAFETY: it only changes the descriptors of the new process.
            let is_done = unsafe {
                libc::dup2(its_go.as_raw_fd(), 3) >= 0 && libc::dup2(its_done.as_raw_fd(), 4) >= 0
            };
            if is_done { Ok(()) } else { Err(io::Error::last_os_error()) }
        };
        // SAFETY: this process has one thread, so the child may run any code before it executes.
        unsafe { command.pre_exec(hand_over) };
        if request.launch.role == Role::Forker {
            command.env("BAEM_FILTER", hex::encode(sandbox.submission_filter()));
        }
        let process = Watched::start(command, &request.launch)?;
        let mut server = Server { process, stdin, go, done, games: 0 };
        Ok(server.answer(limits)?.map(|_| server))
    }

    pub fn is_old(&self) -> bool {
        self.games >= LIFETIME_GAMES
    }

    /// Plays one game. If this returns `None`, the server cannot be used again.
    pub fn play(&mut self, limits: Limits) -> Result<Option<Finished>> {
        self.games += 1;
        self.stdin.rewind()?;
        if self.go.write_all(b"\n").is_err() {
            return Ok(None);
        }
        self.answer(limits)
    }

    fn answer(&mut self, limits: Limits) -> Result<Option<Finished>> {
        let started = Instant::now();
        let (None, mut seen) = self.process.watch(limits, Some(self.done.as_fd()))? else {
            return Ok(None);
        };
        // Read only if an answer is waiting. A server that has died may have left a child that
        // holds the pipe open, and a read would then block.
        if rustix::io::ioctl_fionread(&self.done)? == 0 {
            return Ok(None);
        }
        let mut line = [0; 64];
        let size = self.done.read(&mut line)?;
        let line = String::from_utf8_lossy(&line[..size]);
        let numbers = line.trim_end().split_once(' ');
        let Some((Ok(status), Ok(peak))) =
            numbers.map(|(status, peak)| (status.parse::<i32>(), peak.parse::<u64>()))
        else {
            return Ok(None);
        };
        seen.peak_kib = seen.peak_kib.max(peak / platform::PEAK_UNITS_PER_KIB);
        let end =
            if status < 0 { End::Signalled(status.saturating_neg()) } else { End::Exited(status) };
        let finished = self.process.finished(end, &seen, limits);
        // Most games are too short for the periodic checks to measure, so the elapsed time is used.
        let own_ms = started.elapsed().as_micros().div_ceil(1000) as u64;
        Ok(Some(Finished { own_ms, ..finished }))
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.process.end().ok();
    }
}
