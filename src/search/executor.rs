//! The seam between a search and whatever really runs the program.

use super::run::Run;
use crate::problem::game::Game;

pub(crate) trait Executor: Sync {
    /// The executor failed. What the program does wrong is a verdict, never this.
    type Error: Send;

    fn run(&self, game: &Game) -> Result<Run, Self::Error>;

    /// `seen` as a fresh process gives it. Only such a run may decide a verdict.
    fn confirm(&self, _game: &Game, seen: Run) -> Result<Run, Self::Error> {
        Ok(seen)
    }

    fn time_limit_ms(&self) -> u64;

    /// How many runs it can make at once. No result depends on this.
    fn lanes(&self) -> usize {
        1
    }

    /// The results of `job` for 0, 1, 2, ... until `count`, or up to the first that `is_last`.
    /// An executor may work ahead on its lanes.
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
        use super::run::Verdict;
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
