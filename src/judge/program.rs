//! A program that is ready to run, and the verdict on each of its runs.

use std::sync::Arc;

use regex::Regex;

use super::language::Rewrites;
use super::listener::Listener;
use super::listing::Listing;
use super::toolchain::{Allowance, Built, End, Finished, Input, Toolchain, Warm};
use crate::common::error::{Blame, Error, Result};
use crate::common::queue;
use crate::problem::game::Game;
use crate::search::executor::Executor;
use crate::search::run::{Run, Trouble, Verdict};

#[derive(Clone)]
pub(crate) struct Program<'t> {
    pub(super) toolchain: &'t dyn Toolchain,
    pub built: Arc<dyn Built + 't>,
    pub allowance: Allowance,
    pub(super) out_of_memory: Option<Regex>,
    /// Files to put the input in, for a program that does not read standard input.
    pub(super) data_files: Vec<String>,
    pub(super) rewrites: Rewrites,
    pub(super) has_relative_stdin: bool,
    /// The source text. It is `None` for a program that is given with `--cmd`.
    pub listing: Option<Arc<Listing>>,
    pub(super) start: Start,
    pub lanes: usize,
    pub listener: &'t dyn Listener,
}

/// How costly it is to start a run during a search. This depends only on the language and the
/// settings, so that the load of the machine cannot change how far a search goes.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Start {
    /// There is no runtime to load.
    Quick,
    /// A warm runner plays many games in one process.
    Warm,
    /// The runtime is loaded again for every game.
    Cold,
}

/// One run to make. `order` is only for a trial program, and tells it which edits to switch on.
pub(super) struct Play<'a> {
    pub game: &'a Game,
    pub order: Option<String>,
}

impl Executor for Program<'_> {
    type Error = Error;

    fn run(&self, game: &Game) -> Result<Run> {
        self.run_with(game, None)
    }

    fn if_playable<T>(result: Result<T>) -> Result<Option<T>> {
        match result {
            Err(error) if error.blame == Blame::Browser => Ok(None),
            other => other.map(Some),
        }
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
        let lanes = self.lanes.min(count);
        queue::in_order(
            count,
            |work| self.toolchain.in_parallel(lanes, work),
            job,
            is_last,
            |_| Ok(()),
        )
    }
}

impl Program<'_> {
    /// Runs one game. `order` is only for a trial program, and tells it which edits to switch on. A
    /// run that is barely too slow is repeated with no other run beside it, because other runs may
    /// have slowed it down.
    pub(super) fn run_with(&self, game: &Game, order: Option<&str>) -> Result<Run> {
        let run = self.run_fresh(game, order, false)?;
        let is_borderline = match run.trouble {
            Some(Trouble::StoppedForTime { .. } | Trouble::StoppedForSteps) => false,
            // Some systems cannot tell sleeping from waiting for a core. A program that sleeps uses
            // almost no CPU, so one that did use some may only have been waiting.
            Some(Trouble::StillWaiting { own_ms, cpu_ms }) => cpu_ms * 10 > own_ms,
            _ => run.verdict == Verdict::Tle,
        };
        if is_borderline { self.run_fresh(game, order, true) } else { Ok(run) }
    }

    fn run_fresh(&self, game: &Game, order: Option<&str>, is_alone: bool) -> Result<Run> {
        let (text, order) = self.texts(game, order);
        let finished =
            self.built.run(&Input { is_alone, ..self.input(&text, order.as_deref()) })?;
        if self.verdict(&finished, game.answer) != Verdict::Ac {
            self.built.rule_out_machine(&finished)?;
        }
        Ok(self.judged(finished, game, false))
    }

    /// Plays a batch in a warm runner, as far as that gets.
    pub(super) fn run_warm(&self, warm: &dyn Warm, plays: &[Play<'_>]) -> Result<Vec<Run>> {
        let texts: Vec<_> =
            plays.iter().map(|it| self.texts(it.game, it.order.as_deref())).collect();
        let inputs: Vec<_> =
            texts.iter().map(|(text, order)| self.input(text, order.as_deref())).collect();
        let results = warm.play(&inputs)?.into_iter().zip(plays);
        Ok(results.map(|(finished, play)| self.judged(finished, play.game, true)).collect())
    }

    fn texts(&self, game: &Game, order: Option<&str>) -> (String, Option<String>) {
        (game.input.to_string(), order.map(|order| self.rewrites.applied(order)))
    }

    pub(super) fn input<'a>(&'a self, text: &'a str, order: Option<&'a str>) -> Input<'a> {
        let (data_files, has_relative_stdin) = (&self.data_files, self.has_relative_stdin);
        Input { text, order, data_files, has_relative_stdin, is_alone: false }
    }

    fn judged(&self, finished: Finished, game: &Game, is_warm: bool) -> Run {
        let verdict = self.verdict(&finished, game.answer);
        let trouble = self.trouble(&finished, verdict);
        let Finished { stdout, stderr, record, cpu_ms, own_ms, peak_kib, .. } = finished;
        Run { verdict, trouble, stdout, stderr, record, cpu_ms, own_ms, peak_kib, is_warm }
    }

    fn verdict(&self, finished: &Finished, expected: u32) -> Verdict {
        let refused_memory =
            || self.out_of_memory.as_ref().is_some_and(|sign| sign.is_match(&finished.stderr));
        match finished.end {
            End::OverOutput => Verdict::Ole,
            _ if finished.peak_kib > self.allowance.memory_kib => Verdict::Mle,
            End::OverCpu | End::OverSteps | End::OverOwnTime => Verdict::Tle,
            _ if finished.cpu_ms > self.allowance.cpu_ms => Verdict::Tle,
            End::Exited(0) => match Verdict::of_output(&finished.stdout, expected) {
                // On the JVM, a thread other than main can run out of memory and the process still
                // exits with status 0.
                Verdict::Wa if refused_memory() => Verdict::Mle,
                verdict => verdict,
            },
            _ if refused_memory() => Verdict::Mle,
            _ => Verdict::Re,
        }
    }

    fn trouble(&self, finished: &Finished, verdict: Verdict) -> Option<Trouble> {
        let (cpu_ms, own_ms, mib) = (finished.cpu_ms, finished.own_ms, finished.peak_kib >> 10);
        Some(match finished.end {
            End::OverOwnTime => Trouble::StillWaiting { own_ms, cpu_ms },
            End::OverOutput => Trouble::StoppedForOutput,
            End::OverCpu => Trouble::StoppedForTime { cpu_ms },
            End::OverSteps => Trouble::StoppedForSteps,
            End::OverMemory => Trouble::StoppedForMemory { mib },
            End::Signalled(number) => Trouble::Killed { signal: self.built.signal_name(number) },
            End::Exited(0) if verdict == Verdict::Tle => Trouble::TookTooLong { cpu_ms },
            End::Exited(0) if verdict == Verdict::Mle => Trouble::UsedTooMuch { mib },
            End::Exited(0) => return None,
            End::Exited(status) => Trouble::ExitStatus { status },
        })
    }
}
