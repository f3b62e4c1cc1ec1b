//! The judge's side of a warm runner. A session keeps one folder and two files for all its batches.

use std::fs::{self, File};
use std::io::{Read, Seek, Write};
use std::path::{Path, PathBuf};

use super::batch::{Batch, LIFETIME_GAMES, READY};
use super::host::Server;
use super::protocol::{Finished, Launch, Limits, Request, RunnerError};
use super::{Runner, Scratch, remove_tree};
use crate::common::error::{Context, Result};
use crate::system::interrupt::check_interrupt;

/// Results beyond this size are not read. Their games are played again in the next batch.
const MOST_RESULT_BYTES: u64 = 64 << 20;

pub(crate) struct Session<'r> {
    runner: &'r Runner,
    request: Request,
    /// It is started when it is needed, and again after a batch that it did not finish.
    server: Option<Server<'r>>,
    played: u64,
    games: File,
    results: File,
    scratch: Scratch,
}

fn results_path(scratch: &Scratch) -> PathBuf {
    scratch.0.with_extension("results")
}

impl<'r> Session<'r> {
    /// `launch` is given the folder in which the games will run.
    pub fn open(runner: &'r Runner, launch: impl FnOnce(&Path) -> Launch) -> Result<Session<'r>> {
        let scratch = runner.scratch()?;
        let (mut launch, stdin) = (launch(&scratch.0), scratch.stdin_path());
        let mut create = |variable: &str, path: &Path| {
            launch.environment.push((variable.into(), path.to_string_lossy().into()));
            File::create_new(path).context(|| RunnerError::CannotWrite)
        };
        let games = create("BAEM_GAMES", &stdin)?;
        let results = create("BAEM_RESULTS", &results_path(&scratch))?;
        launch.writable.push(results_path(&scratch));
        let request = Request { launch, scratch: scratch.0.clone(), stdin };
        Ok(Session { runner, request, server: None, played: 0, games, results, scratch })
    }

    /// Empties the folder in which the games run, and returns it.
    pub fn emptied_folder(&self) -> &Path {
        for left in fs::read_dir(&self.scratch.0).into_iter().flatten().flatten() {
            fs::remove_file(left.path()).unwrap_or_else(|_| remove_tree(&left.path()));
        }
        &self.scratch.0
    }

    pub fn folder(&self) -> &Path {
        &self.scratch.0
    }

    /// Returns the results of the first games, as far as the runner got. `limits` hold for each game.
    /// An error means that the runner cannot be started at all.
    pub fn play(&mut self, batch: &Batch, limits: Limits) -> Result<Vec<Finished>> {
        check_interrupt()?;
        let _shared = self.runner.machine.read();
        self.games.rewind()?;
        self.games.write_all(&batch.bytes)?;
        self.games.set_len(batch.bytes.len() as u64)?;
        self.results.set_len(0)?;
        self.played += batch.games as u64;
        if self.played > LIFETIME_GAMES {
            (self.server, self.played) = (None, 0);
        }
        let mut server = match self.server.take() {
            Some(server) => server,
            None => {
                let program = self.request.launch.words[0].clone();
                let server = Server::start(&self.runner.host, &self.request);
                server.context(|| RunnerError::CannotRun { program })?
            }
        };
        let Some(played) = server.play(limits, &results_path(&self.scratch)) else {
            return Ok(Vec::new());
        };
        if played.said == READY {
            self.server = Some(server);
        }
        let mut bytes = Vec::new();
        self.results.rewind()?;
        (&self.results).take(MOST_RESULT_BYTES).read_to_end(&mut bytes)?;
        Ok(played.results(&bytes, batch.games, limits.output_bytes))
    }
}

impl Drop for Session<'_> {
    fn drop(&mut self) {
        self.server = None;
        fs::remove_file(&self.request.stdin).ok();
        fs::remove_file(results_path(&self.scratch)).ok();
    }
}
