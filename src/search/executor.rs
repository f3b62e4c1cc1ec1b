//! The interface through which a search runs a program, without knowing how it is run.

use super::run::{Run, Verdict};
use crate::problem::game::Game;

pub(crate) trait Executor: Sync {
    /// A failure of the executor itself. A failure of the program is reported as a verdict instead.
    type Error: Send;

    fn run(&self, game: &Game) -> Result<Run, Self::Error>;

    /// Runs these games in order, up to the first that fails.
    fn run_batch(&self, games: &[Game]) -> Result<Vec<Run>, Self::Error> {
        let mut runs = Vec::<Run>::new();
        while runs.len() < games.len() && runs.last().is_none_or(|it| it.verdict == Verdict::Ac) {
            runs.push(self.run(&games[runs.len()])?);
        }
        Ok(runs)
    }

    /// How many games are best given to `run_batch` now. No result depends on this.
    fn batch_size(&self) -> usize {
        1
    }

    /// Returns the run that a fresh process gives for this game, which is `seen` if that already
    /// came from one. Only a run in a fresh process may decide a verdict.
    fn confirm(&self, _game: &Game, seen: Run) -> Result<Run, Self::Error> {
        Ok(seen)
    }

    /// Like `confirm`, for a search that only needs a failure. It is enough that a fresh process
    /// fails, in whatever way.
    fn recheck(&self, _game: &Game, seen: Run) -> Result<Run, Self::Error> {
        Ok(seen)
    }

    /// Gives `None` in place of an error which only means that one game cannot be played here. Such
    /// a game counts as neither passed nor failed.
    fn if_playable<T>(result: Result<T, Self::Error>) -> Result<Option<T>, Self::Error> {
        result.map(Some)
    }

    fn time_limit_ms(&self) -> u64;

    /// How many runs it can make at once. No result depends on this.
    fn lanes(&self) -> usize {
        1
    }

    /// Returns the results of `job` for 0, 1, 2, ... in order. It stops after `count` results, or
    /// after the first one for which `is_last` holds. An executor that makes several runs at once
    /// may also start later jobs, whose results are dropped.
    fn in_order<T: Send>(
        &self,
        count: usize,
        job: impl Fn(usize) -> Result<T, Self::Error> + Sync,
        is_last: impl Fn(&T) -> bool + Sync,
    ) -> Result<Vec<T>, Self::Error> {
        let mut results = Vec::new();
        while results.len() < count && !results.last().is_some_and(&is_last) {
            results.push(job(results.len())?);
        }
        Ok(results)
    }
}

/// A function in place of a program, so that searches are tested without a process.
#[cfg(test)]
pub(crate) struct Fake<F>(pub F);

#[cfg(test)]
impl<F: Fn(&Game) -> super::mistakes::Outcome + Sync> Executor for Fake<F> {
    type Error = std::convert::Infallible;

    fn run(&self, game: &Game) -> Result<Run, Self::Error> {
        use super::mistakes::Outcome;
        let (stdout, failure) = match (self.0)(game) {
            Outcome::Answer(answer) => (answer.to_string(), None),
            Outcome::Buried(answer) => (format!("debug {answer}"), None),
            Outcome::Silent => (String::new(), None),
            Outcome::Crash => (String::new(), Some(Verdict::Re)),
            Outcome::TooSlow => (String::new(), Some(Verdict::Tle)),
        };
        let verdict = failure.unwrap_or(Verdict::of_output(&stdout, game.answer));
        Ok(Run::unmeasured(verdict, stdout))
    }

    fn time_limit_ms(&self) -> u64 {
        1000
    }
}
