//! A warm runner in a job object. See `runner/batch.rs` for what it and baem say.

use std::io::{Read, Write};
use std::marker::PhantomData;
use std::path::Path;
use std::process::{Child, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use super::Host;
use super::job::Job;
use super::watched::{CHECK_INTERVAL, command};
use crate::system::runner::batch::{Played, READY};
use crate::system::runner::protocol::{Limits, Request, Seen};

/// Windows cannot tell sleeping from waiting for a core, so the time in which a game uses no CPU is
/// divided by this before it counts as sleep.
const IDLE_PART: u32 = 8;

pub(in crate::system::runner) struct Server<'h> {
    job: Job,
    child: Child,
    said: Receiver<String>,
    host: PhantomData<&'h Host>,
}

impl<'h> Server<'h> {
    /// `None` if it did not get ready.
    pub fn start(_: &'h Host, request: &Request) -> Option<Server<'h>> {
        let job = Job::new().ok()?;
        let mut child =
            command(request).stdin(Stdio::piped()).stderr(Stdio::null()).spawn().ok()?;
        let (mut stdout, (tell, said)) = (child.stdout.take()?, mpsc::sync_channel(1));
        std::thread::spawn(move || {
            let mut buffer = [0; 64];
            while let Ok(count @ 1..) = stdout.read(&mut buffer)
                && tell.send(String::from_utf8_lossy(&buffer[..count]).into()).is_ok()
            {}
        });
        let server = Server { job, child, said, host: PhantomData };
        server.job.adopt(&server.child).ok()?;
        let is_ready = server.answer(request.launch.limits, &|| 0).said == READY;
        is_ready.then_some(server)
    }

    pub fn play(&mut self, limits: Limits, results: &Path) -> Option<Played> {
        self.child.stdin.as_mut()?.write_all(b"\n").ok()?;
        Some(self.answer(limits, &|| results.metadata().map_or(0, |file| file.len())))
    }

    /// Waits until it prints, ends or exceeds a limit. `progress` changes with each game.
    fn answer(&self, limits: Limits, progress: &dyn Fn() -> u64) -> Played {
        let (started, first_ms) = (Instant::now(), self.job.usage(&self.child).cpu_ms);
        let (mut seen, mut reached, mut earlier_ms) = (Seen::default(), 0, first_ms);
        let said = loop {
            match self.said.recv_timeout(CHECK_INTERVAL) {
                Err(RecvTimeoutError::Timeout) => {}
                said => break said.unwrap_or_default(),
            }
            let (usage, now) = (self.job.usage(&self.child), progress());
            if now != reached {
                (reached, earlier_ms) = (now, usage.cpu_ms);
                seen.restart();
            }
            let cpu_ms = usage.cpu_ms.saturating_sub(earlier_ms);
            let used = Duration::from_millis(cpu_ms.saturating_sub(seen.cpu_ms));
            seen.asleep += CHECK_INTERVAL.saturating_sub(used) / IDLE_PART;
            (seen.cpu_ms, seen.peak_kib) = (cpu_ms, usage.resident_kib);
            if seen.excess(0, limits).is_some() {
                break String::new();
            }
        };
        let cpu_ms = self.job.usage(&self.child).cpu_ms.saturating_sub(first_ms);
        Played { said, cpu_ms, elapsed: started.elapsed() }
    }
}

impl Drop for Server<'_> {
    fn drop(&mut self) {
        self.job.end();
        self.child.kill().ok();
        self.child.wait().ok();
    }
}
