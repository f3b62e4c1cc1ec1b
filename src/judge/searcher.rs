//! Runs a program's many games of a search in a warm runner, for as long as that can be trusted.
//!
//! A game that the warm runner cannot finish is played in a fresh process. If a fresh process
//! contradicts it, the search starts again without it. So a warm runner can only save time.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, OnceLock};

use super::build::Builder;
use super::note::Note;
use super::program::Program;
use crate::problem::game::Game;
use crate::search::executor::Executor;
use crate::search::run::{Run, Verdict};
use crate::system::error::{Error, Result, bail};
use crate::system::runner::{HAS_WARM_RUNNERS, Launch, Limits, Session};

/// A game that takes longer goes to a fresh process. Its start is then a small part of the cost,
/// and a runtime that has warmed up could hide that the game is too slow.
const GAME_MS: u64 = 500;
/// The warm runner is given up once it has dropped more games than this, and than this share.
const FEW_DROPS: usize = 2;
const DROP_SHARE: usize = 8;

pub(crate) struct Searcher<'a> {
    pub(super) builder: &'a Builder,
    pub(super) program: &'a Program<'a>,
    launch: OnceLock<Option<Launch>>,
    idle: Mutex<Vec<Session<'a>>>,
    played: AtomicUsize,
    dropped: AtomicUsize,
    cold: OnceLock<ColdReason>,
}

#[derive(Clone, Copy, PartialEq)]
enum ColdReason {
    Disagreed,
    Unfit,
    Slow,
}

impl<'a> Searcher<'a> {
    pub fn new(builder: &'a Builder, program: &'a Program<'a>) -> Searcher<'a> {
        let (launch, idle, played, dropped, cold) = Default::default();
        Searcher { builder, program, launch, idle, played, dropped, cold }
    }

    /// The result of `search`, which is made again if it relied on a warm run that was wrong.
    pub fn settled<T>(&self, search: impl Fn(&Self) -> Result<T>) -> Result<T> {
        // Before the search starts its clock.
        self.launch();
        search(self).or_else(|error| match error == Error::new(Note::WarmDisagreed) {
            true => search(self),
            false => Err(error),
        })
    }

    /// Unlike the other reasons to go cold, this one does not depend on the lanes or the load.
    pub fn has_disagreed(&self) -> bool {
        self.cold.get() == Some(&ColdReason::Disagreed)
    }

    /// Why the search was slower than it might have been.
    pub fn note(&self) -> Option<Note> {
        if !HAS_WARM_RUNNERS && self.program.is_slow_to_start {
            return Some(Note::WarmUnfit);
        }
        match self.cold.get()? {
            ColdReason::Disagreed => Some(Note::WarmDisagreed),
            ColdReason::Unfit => Some(Note::WarmUnfit),
            ColdReason::Slow => None,
        }
    }

    fn go_cold(&self, reason: ColdReason) {
        self.cold.get_or_init(|| reason);
        self.idle.lock().expect("no lane panics").clear();
    }

    fn launch(&self) -> Option<&Launch> {
        self.launch.get_or_init(|| self.builder.warm_launch(self.program)).as_ref()
    }

    /// A trial program needs an `order`.
    pub(super) fn run_with(&self, game: &Game, order: Option<&str>) -> Result<Run> {
        if self.program.warm.is_none() || self.cold.get().is_some() {
            return self.program.run_with(game, order);
        }
        let played = self.played.fetch_add(1, Ordering::Relaxed);
        // If the machine is at fault, the fresh run will say so.
        if let Ok(Some(run)) = self.run_warm(game, order) {
            return Ok(run);
        }
        let run = self.program.run_with(game, order)?;
        // An endless loop on one game says nothing against the warm runner.
        if !is_over_a_limit(&run)
            && self.dropped.fetch_add(1, Ordering::Relaxed) >= FEW_DROPS.max(played / DROP_SHARE)
        {
            self.go_cold(if run.own_ms >= GAME_MS { ColdReason::Slow } else { ColdReason::Unfit });
        }
        Ok(run)
    }

    fn run_warm(&self, game: &Game, order: Option<&str>) -> Result<Option<Run>> {
        let program = self.program;
        let Some(launch) = self.launch() else {
            self.go_cold(ColdReason::Unfit);
            return Ok(None);
        };
        let open = || Session::open(program.runner, |scratch| program.placed(launch, scratch));
        let spare = self.idle.lock().expect("no lane panics").pop();
        let mut session = spare.map_or_else(open, Ok)?;
        let cpu_ms = GAME_MS.min(program.allowance.cpu_ms / 2);
        let limits = Limits { cpu_ms, own_ms: 2 * cpu_ms, ..launch.limits };
        let input = game.input.to_string();
        let finished =
            session.play(&input, limits, |scratch| program.fill(scratch, &input, order))?;
        self.idle.lock().expect("no lane panics").push(session);
        let run = finished.map(|finished| Run { is_warm: true, ..program.judged(finished, game) });
        Ok(run.filter(|run| !is_over_a_limit(run)))
    }
}

fn is_over_a_limit(run: &Run) -> bool {
    matches!(run.verdict, Verdict::Tle | Verdict::Mle | Verdict::Ole)
}

impl Executor for Searcher<'_> {
    type Error = Error;

    fn run(&self, game: &Game) -> Result<Run> {
        self.run_with(game, None)
    }

    fn confirm(&self, game: &Game, seen: Run) -> Result<Run> {
        if !seen.is_warm {
            return Ok(seen);
        }
        let run = self.program.run(game)?;
        if !run.is_like(&seen) {
            self.go_cold(ColdReason::Disagreed);
            bail!(Note::WarmDisagreed);
        }
        Ok(run)
    }

    fn time_limit_ms(&self) -> u64 {
        self.program.time_limit_ms()
    }

    fn lanes(&self) -> usize {
        self.program.lanes()
    }

    fn in_order<T: Send>(
        &self,
        count: usize,
        job: impl Fn(usize) -> Result<T> + Sync,
        is_last: impl Fn(&T) -> bool + Sync,
    ) -> Result<Vec<T>> {
        self.program.in_order(count, job, is_last)
    }
}
