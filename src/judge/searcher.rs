//! Plays the many games of a search in a warm runner, which keeps the language's runtime loaded
//! between games, for as long as its results can be trusted.
//!
//! A game that the warm runner cannot finish is played in a fresh process. If a fresh process gives
//! another result than the warm runner, the search starts again without the warm runner. So a warm
//! runner only saves time.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, OnceLock};

use super::build::Builder;
use super::note::Note;
use super::program::{Program, Start};
use super::toolchain::{Built, WARM_GAME_MS};
use crate::common::error::{Error, Result, bail};
use crate::problem::game::Game;
use crate::search::executor::Executor;
use crate::search::run::{Run, Verdict};

/// The warm runner is given up once it has failed to finish more than this many games, and also
/// more than one in `DROP_SHARE` of all that it has played.
const FEW_DROPS: usize = 2;
const DROP_SHARE: usize = 8;

pub(crate) struct Searcher<'a> {
    pub(super) builder: &'a Builder,
    pub(super) program: &'a Program<'a>,
    /// The warm runner. It is made when it is first needed, and set to `None` when it is given up.
    warm: OnceLock<Mutex<Option<Arc<dyn Built + 'a>>>>,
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
        let (warm, played, dropped, cold) = Default::default();
        Searcher { builder, program, warm, played, dropped, cold }
    }

    /// Runs `search`. If a fresh process contradicts a warm run during the search, the search is
    /// run again without the warm runner.
    pub fn settled<T>(&self, search: impl Fn(&Self) -> Result<T>) -> Result<T> {
        // Build the warm runner first, so that the build does not use up a search's time limit.
        self.warm();
        search(self).or_else(|error| match error == Error::new(Note::WarmDisagreed) {
            true => search(self),
            false => Err(error),
        })
    }

    /// Whether a fresh process has contradicted the warm runner. A judgement may mention this,
    /// because it does not depend on the load of the machine. The other reasons to give up a warm
    /// runner do.
    pub fn has_disagreed(&self) -> bool {
        self.cold.get() == Some(&ColdReason::Disagreed)
    }

    /// A note that says why the search could not use a warm runner and so was slower, if one
    /// applies.
    #[cfg_attr(not(feature = "cli"), expect(dead_code))]
    pub fn note(&self) -> Option<Note> {
        if !self.builder.settings.has_warm_runners && self.program.start == Start::Cold {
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
        self.warm.get().map(|warm| warm.lock().expect("no lane panics").take());
    }

    fn warm(&self) -> Option<Arc<dyn Built + 'a>> {
        let program = self.program;
        let open = || (program.start == Start::Warm).then(|| program.built.warm()).flatten().into();
        self.warm.get_or_init(open).lock().expect("no lane panics").clone()
    }

    /// Runs one game, in the warm runner if possible. `order` is only for a trial program, and
    /// tells it which edits to switch on.
    pub(super) fn run_with(&self, game: &Game, order: Option<&str>) -> Result<Run> {
        if self.program.start != Start::Warm || self.cold.get().is_some() {
            return self.program.run_with(game, order);
        }
        let played = self.played.fetch_add(1, Ordering::Relaxed);
        // An error of the warm run is ignored. If the machine is at fault, the fresh run below
        // reports it.
        if let Some(run) = self.run_warm(game, order) {
            return Ok(run);
        }
        let run = self.program.run_with(game, order)?;
        // If the fresh run also exceeds a limit, as in an endless loop, the warm runner was not at
        // fault, so this game is not counted against it.
        if !is_over_a_limit(&run)
            && self.dropped.fetch_add(1, Ordering::Relaxed) >= FEW_DROPS.max(played / DROP_SHARE)
        {
            self.go_cold(if run.own_ms >= WARM_GAME_MS {
                ColdReason::Slow
            } else {
                ColdReason::Unfit
            });
        }
        Ok(run)
    }

    fn run_warm(&self, game: &Game, order: Option<&str>) -> Option<Run> {
        let Some(warm) = self.warm() else {
            self.go_cold(ColdReason::Unfit);
            return None;
        };
        let run = self.program.run_in(&*warm, game, order, false).ok()?;
        (!is_over_a_limit(&run)).then_some(Run { is_warm: true, ..run })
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

    fn if_playable<T>(result: Result<T>) -> Result<Option<T>> {
        Program::if_playable(result)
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
