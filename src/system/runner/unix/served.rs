//! The supervisor's side of a warm runner. See `runner/batch.rs` for what the two say.

use std::io::{self, PipeWriter, Write};
use std::path::Path;
use std::time::Instant;

use super::platform::Sandbox;
use super::watched::{Watched, confined};
use crate::common::error::Result;
use crate::system::runner::batch::{LIFETIME_GAMES, Played, READY};
use crate::system::runner::protocol::{Limits, Request};

pub(super) struct Served {
    process: Watched,
    go: PipeWriter,
}

impl Served {
    /// `None` if it did not get ready.
    pub fn start(request: &Request, sandbox: &Sandbox) -> Result<Option<Served>> {
        let (mut request, limits) = (request.clone(), request.launch.limits);
        // The kernel's CPU limit covers the whole life of the process, so it has to allow for all
        // of its games.
        request.launch.limits.cpu_ms *= LIFETIME_GAMES;
        let (stdin, go) = io::pipe()?;
        let process = Watched::start(confined(&request, stdin.into(), sandbox)?, &request.launch)?;
        let mut served = Served { process, go };
        let is_ready = served.answer(limits, &|| 0)?.said == READY;
        Ok(is_ready.then_some(served))
    }

    pub fn play(&mut self, limits: Limits, results: &Path) -> Result<Played> {
        self.go.write_all(b"\n")?;
        self.answer(limits, &|| results.metadata().map_or(0, |file| file.len()))
    }

    fn answer(&mut self, limits: Limits, progress: &dyn Fn() -> u64) -> Result<Played> {
        let (started, cpu_ms) = (Instant::now(), self.process.counted_ms);
        self.process.watch(limits, Some(progress))?;
        let (cpu_ms, elapsed) = (self.process.counted_ms - cpu_ms, started.elapsed());
        Ok(Played { said: self.process.said(), cpu_ms, elapsed })
    }
}

impl Drop for Served {
    fn drop(&mut self) {
        self.process.end().ok();
    }
}
