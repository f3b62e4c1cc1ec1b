//! Plays the many games of a search in a warm runner, for as long as its results can be trusted.
//!
//! A game that the warm runner cannot finish is played in a fresh process. If a fresh process gives
//! another result than the warm runner, the search starts again without the warm runner. So a warm
//! runner only saves time.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::build::Builder;
use super::note::Note;
use super::program::{Play, Program, Start};
use super::toolchain::{WARM_GAME_MS, Warm};
use crate::common::error::{Blame, Error, Result, bail};
use crate::problem::game::Game;
use crate::search::executor::Executor;
use crate::search::run::{Run, Trouble, Verdict};

/// The warm runner is given up once it has failed to finish more than this many games, and also
/// more than one in `DROP_SHARE` of all that it has played.
const FEW_DROPS: usize = 2;
const DROP_SHARE: usize = 8;
/// A batch is sized to take about this long, so that little is played past a failure or a deadline.
const BATCH_MS: usize = 256;

pub(crate) struct Searcher<'a> {
    pub(super) builder: &'a Builder,
    pub(super) program: &'a Program<'a>,
    /// It is made when it is first needed.
    warm: OnceLock<Option<Box<dyn Warm + 'a>>>,
    played: AtomicUsize,
    dropped: AtomicUsize,
    cpu_ms: AtomicUsize,
    /// The time of a game in the last batch.
    pace_ms: AtomicUsize,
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
        let (warm, played, dropped, cpu_ms, pace_ms, cold) = Default::default();
        Searcher { builder, program, warm, played, dropped, cpu_ms, pace_ms, cold }
    }

    /// Runs `search`. If a fresh process contradicts a warm run during the search, the search is
    /// run again without the warm runner.
    pub fn settled<T>(&self, search: impl Fn(&Self) -> Result<T>) -> Result<T> {
        // Build the warm runner first, so that the build does not use up a search's time limit.
        self.warm();
        match search(self) {
            Err(error) if error == Error::new(Note::WarmDisagreed) => search(self),
            other => other,
        }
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
        match self.cold.get()? {
            ColdReason::Disagreed => Some(Note::WarmDisagreed),
            ColdReason::Unfit => Some(Note::WarmUnfit),
            ColdReason::Slow => None,
        }
    }

    pub(super) fn is_warm(&self) -> bool {
        self.warm().is_some()
    }

    /// The mean CPU time of its warm runs so far.
    pub(super) fn mean_cpu_ms(&self) -> usize {
        self.cpu_ms.load(Relaxed) / self.played.load(Relaxed).max(1)
    }

    fn go_cold(&self, reason: ColdReason) {
        self.cold.get_or_init(|| reason);
    }

    fn warm(&self) -> Option<&dyn Warm> {
        let program = self.program;
        if program.start != Start::Warm || self.cold.get().is_some() {
            return None;
        }
        let warm = self.warm.get_or_init(|| program.built.warm());
        if warm.is_none() {
            self.go_cold(ColdReason::Unfit);
        }
        warm.as_deref()
    }

    /// Makes these runs in order, in the warm runner if possible, up to the first that `is_last`.
    pub(super) fn play(
        &self,
        plays: &[Play<'_>],
        is_last: impl Fn(&Run) -> bool,
    ) -> Result<Vec<Run>> {
        let mut runs = Vec::with_capacity(plays.len());
        while runs.len() < plays.len() {
            let left = &plays[runs.len()..];
            let mut made = self.play_warm(left)?;
            let is_cut = made.len() < left.len();
            if is_cut && !made.iter().any(&is_last) {
                made.push(self.play_fresh(&left[made.len()])?);
            }
            if let Some(last) = made.iter().position(&is_last) {
                runs.extend(made.drain(..=last));
                break;
            }
            runs.extend(made);
        }
        Ok(runs)
    }

    pub(super) fn play_one(&self, play: Play<'_>) -> Result<Run> {
        Ok(self.play(&[play], |_| true)?.swap_remove(0))
    }

    /// The first runs, as far as the warm runner makes them within the limits.
    fn play_warm(&self, plays: &[Play<'_>]) -> Result<Vec<Run>> {
        let Some(warm) = self.warm() else { return Ok(Vec::new()) };
        let runs = match self.program.run_warm(warm, plays) {
            Ok(runs) => runs,
            Err(error) if error.blame == Blame::Interrupt => return Err(error),
            // If the machine is at fault, the fresh runs will report it.
            Err(_) => {
                self.go_cold(ColdReason::Unfit);
                Vec::new()
            }
        };
        self.played.fetch_add(runs.len(), Relaxed);
        if let Some(run) = runs.first() {
            self.cpu_ms.fetch_add(run.cpu_ms as usize * runs.len(), Relaxed);
            self.pace_ms.store(run.own_ms as usize, Relaxed);
        }
        Ok(runs.into_iter().take_while(|run| !is_over_a_limit(run)).collect())
    }

    fn play_fresh(&self, play: &Play<'_>) -> Result<Run> {
        let run = self.program.run_with(play.game, play.order.as_deref())?;
        // If a fresh process is stopped or killed too, as in an endless loop, the warm runner was
        // not at fault, so this game is not counted against it.
        let is_own_fault =
            is_over_a_limit(&run) || matches!(run.trouble, Some(Trouble::Killed { .. }));
        if self.is_warm() && !is_own_fault {
            let allowed = FEW_DROPS.max(self.played.load(Relaxed) / DROP_SHARE);
            if self.dropped.fetch_add(1, Relaxed) >= allowed {
                let is_slow = run.own_ms >= WARM_GAME_MS;
                self.go_cold(if is_slow { ColdReason::Slow } else { ColdReason::Unfit });
            }
        }
        Ok(run)
    }
}

fn is_over_a_limit(run: &Run) -> bool {
    matches!(run.verdict, Verdict::Tle | Verdict::Mle | Verdict::Ole)
}

impl Executor for Searcher<'_> {
    type Error = Error;

    fn run(&self, game: &Game) -> Result<Run> {
        self.play_one(Play { game, order: None })
    }

    fn run_batch(&self, games: &[Game]) -> Result<Vec<Run>> {
        let plays: Vec<_> = games.iter().map(|game| Play { game, order: None }).collect();
        self.play(&plays, |run| run.verdict != Verdict::Ac)
    }

    fn batch_size(&self) -> usize {
        if !self.is_warm() {
            return 1;
        }
        let affordable = BATCH_MS / self.pace_ms.load(Relaxed).max(1);
        affordable.min(self.played.load(Relaxed)).max(1)
    }

    fn confirm(&self, game: &Game, seen: Run) -> Result<Run> {
        let run = self.recheck(game, seen.clone())?;
        if !run.is_like(&seen) {
            bail!(Note::WarmDisagreed);
        }
        Ok(run)
    }

    fn recheck(&self, game: &Game, seen: Run) -> Result<Run> {
        if !seen.is_warm {
            return Ok(seen);
        }
        let run = self.program.run(game)?;
        if !run.is_like(&seen) {
            self.go_cold(ColdReason::Disagreed);
            if run.verdict == Verdict::Ac {
                bail!(Note::WarmDisagreed);
            }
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
