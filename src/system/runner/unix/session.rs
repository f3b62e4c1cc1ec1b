//! The judge's side of a warm runner. A session keeps one supervisor, one folder and one input file
//! for all of its games.

use std::fs::{self, File};
use std::os::unix::fs::FileExt;
use std::path::Path;

use super::{Order, Supervisor};
use crate::common::error::{Context, Result};
use crate::system::runner::protocol::{Finished, Launch, Limits, Request, RunnerError};
use crate::system::runner::{Runner, Scratch, remove_tree};

pub(crate) struct Session<'r> {
    runner: &'r Runner,
    /// `None` only while the session is dropped.
    supervisor: Option<Supervisor>,
    scratch: Scratch,
    stdin: File,
}

impl<'r> Session<'r> {
    /// `launch` is given the folder in which the games will run.
    pub fn open(runner: &'r Runner, launch: impl FnOnce(&Path) -> Launch) -> Result<Session<'r>> {
        let scratch = runner.scratch()?;
        let path = scratch.stdin_path();
        let stdin = File::create(&path).context(|| RunnerError::CannotWrite)?;
        let request =
            Request { launch: launch(&scratch.0), scratch: scratch.0.clone(), stdin: path };
        let mut session = Session { runner, supervisor: Some(runner.host.hire()?), scratch, stdin };
        session.ask(&Order::Serve(Some(request)));
        Ok(session)
    }

    /// Plays a game in a folder that holds only what `fill` puts there. `None` if the warm runner
    /// gave no result, for whatever reason.
    pub fn play(
        &mut self,
        input: &str,
        limits: Limits,
        fill: impl Fn(&Path) -> Result<()>,
    ) -> Result<Option<Finished>> {
        let runner = self.runner;
        let _shared = runner.machine.read();
        for left in fs::read_dir(&self.scratch.0).into_iter().flatten().flatten() {
            fs::remove_file(left.path()).unwrap_or_else(|_| remove_tree(&left.path()));
        }
        fill(&self.scratch.0)?;
        let written = self.stdin.write_all_at(input.as_bytes(), 0);
        written
            .and_then(|()| self.stdin.set_len(input.len() as u64))
            .context(|| RunnerError::CannotWrite)?;
        Ok(self.ask(&Order::Play(limits)).and_then(Result::ok).flatten())
    }

    pub fn folder(&self) -> &Path {
        &self.scratch.0
    }

    fn ask(&mut self, order: &Order) -> Option<Result<Option<Finished>>> {
        self.supervisor.as_mut()?.ask(order)
    }
}

impl Drop for Session<'_> {
    fn drop(&mut self) {
        let has_answered = self.ask(&Order::Serve(None)).is_some();
        if let Some(supervisor) = self.supervisor.take() {
            self.runner.host.release(supervisor, has_answered);
        }
        fs::remove_file(self.scratch.stdin_path()).ok();
    }
}
