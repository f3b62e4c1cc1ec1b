//! A submission that is ready to run.

use std::fs;
use std::path::Path;
use std::sync::Arc;

use regex::Regex;

use super::lines::Listing;
use crate::problem::game::Game;
use crate::search::executor::Executor;
use crate::search::run::{Run, Trouble, Verdict};
use crate::syntax::TRIAL_FILE;
use crate::system::error::{Error, Result};
use crate::system::files::{copy_files, folder_of};
use crate::system::language::{Rewrites, WarmRunner};
use crate::system::runner::{
    Concurrency, End, Finished, Launch, Limits, Runner, Scratch, signal_name,
};
use crate::system::text::without_folder;
use crate::system::{os, queue};

/// A run is stopped at this percentage of its time limit. One that ends in between is borderline.
const STOP_AT_PERCENT: u64 = 130;
const OUTPUT_LIMIT: u64 = 1 << 20;

#[derive(Clone, Copy)]
pub(crate) struct Allowance {
    pub cpu_ms: u64,
    pub memory_kib: u64,
}

impl Allowance {
    pub(super) fn limits(self) -> Limits {
        Limits {
            cpu_ms: self.cpu_ms * STOP_AT_PERCENT / 100,
            own_ms: 2 * self.cpu_ms + 1000,
            memory_kib: self.memory_kib,
            // BOJ lets the stack take the whole allowance.
            stack_kib: self.memory_kib.clamp(128 << 10, 512 << 10),
            output_bytes: OUTPUT_LIMIT,
            file_bytes: 256 << 20,
        }
    }
}

#[derive(Clone)]
pub(crate) struct Program<'r> {
    pub(super) runner: &'r Runner,
    /// Its words may hold `{dir}`.
    pub(super) launch: Launch,
    /// The built files, which a run can only read.
    pub(super) folder: Arc<Scratch>,
    pub allowance: Allowance,
    pub(super) out_of_memory: Option<Regex>,
    /// Files to put the input in, for a program that does not read standard input.
    pub(super) data_files: Vec<String>,
    pub(super) rewrites: Rewrites,
    pub(super) has_relative_stdin: bool,
    /// `None` for a command.
    pub(super) listing: Option<Arc<Listing>>,
    pub(super) warm: Option<WarmRunner>,
    /// It has a runtime to load.
    pub(super) is_slow_to_start: bool,
    pub lanes: usize,
}

impl Executor for Program<'_> {
    type Error = Error;

    fn run(&self, game: &Game) -> Result<Run> {
        self.run_with(game, None)
    }

    fn time_limit_ms(&self) -> u64 {
        self.allowance.cpu_ms
    }

    fn lanes(&self) -> usize {
        self.lanes
    }

    fn in_order<T: Send>(
        &self,
        count: usize,
        job: impl Fn(usize) -> Result<T> + Sync,
        is_last: impl Fn(&T) -> bool + Sync,
    ) -> Result<Vec<T>> {
        queue::in_order(count, self.lanes, job, is_last, |_| Ok(()))
    }
}

impl Program<'_> {
    /// A trial program needs an `order`.
    pub(super) fn run_with(&self, game: &Game, order: Option<&str>) -> Result<Run> {
        let run = self.run_once(game, order, Concurrency::Shared)?;
        let is_borderline = match run.trouble {
            Some(Trouble::StoppedForTime { .. }) => false,
            // Some systems do not tell sleep from waiting for a core. A sleeper uses no CPU.
            Some(Trouble::StillWaiting { own_ms, cpu_ms }) => cpu_ms * 10 > own_ms,
            _ => run.verdict == Verdict::Tle,
        };
        if is_borderline { self.run_once(game, order, Concurrency::Alone) } else { Ok(run) }
    }

    fn run_once(&self, game: &Game, order: Option<&str>, concurrency: Concurrency) -> Result<Run> {
        let input = game.input.to_string();
        let (mut finished, scratch) = self.runner.run(&input, concurrency, |scratch| {
            self.fill(scratch, &input, order).map(|()| self.placed(&self.launch, scratch))
        })?;
        // Tracebacks read better, and the same on every machine, without the folder.
        finished.stderr = without_folder(&finished.stderr, self.home(scratch.path()));
        drop(scratch);
        if self.verdict(&finished, game.answer) != Verdict::Ac {
            self.runner.rule_out_machine(&finished, &self.launch)?;
        }
        Ok(self.judged(finished, game))
    }

    /// Puts what the program looks for in the folder where it is about to run.
    pub(super) fn fill(&self, scratch: &Path, input: &str, order: Option<&str>) -> Result<()> {
        order.iter().try_for_each(|order| {
            fs::write(scratch.join(TRIAL_FILE), self.rewrites.applied(order))
        })?;
        if self.has_relative_stdin {
            fs::create_dir(scratch.join("dev"))?;
            os::stand_for_stdin(&scratch.join("dev/stdin"), input)?;
        }
        if !self.data_files.is_empty() {
            copy_files(self.folder.path(), scratch)?;
        }
        for path in self.data_files.iter().map(|name| scratch.join(name)) {
            fs::create_dir_all(folder_of(&path)).and_then(|()| fs::write(&path, input)).ok();
        }
        Ok(())
    }

    /// Where its files are run from. Some look for their data file beside their own script.
    fn home<'a>(&'a self, scratch: &'a Path) -> &'a Path {
        let runs_copy = !self.data_files.is_empty() && !self.launch.words[0].contains("{dir}");
        if runs_copy { scratch } else { self.folder.path() }
    }

    pub(super) fn placed(&self, launch: &Launch, scratch: &Path) -> Launch {
        let home = self.home(scratch).to_string_lossy();
        let words = launch.words.iter().map(|word| word.replace("{dir}", &home)).collect();
        Launch { words, ..launch.clone() }
    }

    pub(super) fn judged(&self, finished: Finished, game: &Game) -> Run {
        let verdict = self.verdict(&finished, game.answer);
        let trouble = trouble(&finished, verdict);
        let Finished { stdout, stderr, cpu_ms, own_ms, peak_kib, .. } = finished;
        Run { verdict, trouble, stdout, stderr, cpu_ms, own_ms, peak_kib, is_warm: false }
    }

    fn verdict(&self, finished: &Finished, expected: u32) -> Verdict {
        let refused_memory =
            || self.out_of_memory.as_ref().is_some_and(|sign| sign.is_match(&finished.stderr));
        match finished.end {
            End::OverOutput => Verdict::Ole,
            _ if finished.peak_kib > self.allowance.memory_kib => Verdict::Mle,
            End::OverCpu | End::OverOwnTime => Verdict::Tle,
            _ if finished.cpu_ms > self.allowance.cpu_ms => Verdict::Tle,
            End::Exited(0) => match Verdict::of_output(&finished.stdout, expected) {
                // On the JVM, a thread other than main dies without failing the process.
                Verdict::Wa if refused_memory() => Verdict::Mle,
                verdict => verdict,
            },
            _ if refused_memory() => Verdict::Mle,
            _ => Verdict::Re,
        }
    }
}

fn trouble(finished: &Finished, verdict: Verdict) -> Option<Trouble> {
    let (cpu_ms, own_ms, mib) = (finished.cpu_ms, finished.own_ms, finished.peak_kib >> 10);
    Some(match finished.end {
        End::OverOwnTime => Trouble::StillWaiting { own_ms, cpu_ms },
        End::OverOutput => Trouble::StoppedForOutput,
        End::OverCpu => Trouble::StoppedForTime { cpu_ms },
        End::OverMemory => Trouble::StoppedForMemory { mib },
        End::Signalled(number) => Trouble::Killed { signal: signal_name(number) },
        End::Exited(0) if verdict == Verdict::Tle => Trouble::TookTooLong { cpu_ms },
        End::Exited(0) if verdict == Verdict::Mle => Trouble::UsedTooMuch { mib },
        End::Exited(0) => return None,
        End::Exited(status) => Trouble::ExitStatus { status },
    })
}
