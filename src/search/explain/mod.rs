//! Turns a failed run into something a person can act on: a small input and a likely cause.

mod diagnose;
mod growth;

use serde::{Deserialize, Serialize};

use diagnose::Observations;
#[cfg(feature = "judge")]
pub(crate) use diagnose::{QUICK, SMALL};
pub(crate) use growth::Timing;

use super::executor::Executor;
use super::generate::Demand;
use super::mistakes::{self, Mistake, Outcome};
use super::run::{Run, Verdict};
use super::shrink::{Budget, Tried, shrink};
use crate::problem::game::{Game, SAMPLES};
use crate::problem::instance::Instance;

/// A program that runs out of time on a game of fewer seconds than this is not merely inefficient,
/// so the growth of its time is not measured.
pub(crate) const LONG_GAME: u32 = 300;
/// Each run that times out during shrinking adds its time limit to a total. Shrinking stops when
/// the total reaches this.
const TIMEOUTS_MS: u64 = 20_000;

/// How much work to spend on shrinking. It is counted in runs and not in time, so that a busy
/// machine gives the same explanation.
#[derive(Clone, Copy)]
pub(crate) struct Effort {
    pub runs: usize,
    /// An optional limit, set by the user, on the program's total time in those runs.
    pub own_ms: Option<u64>,
    pub try_witnesses: bool,
    /// The limits of a group, which the counterexample has to keep.
    pub within: Option<Demand>,
}

impl Effort {
    pub const USUAL: Effort = Effort { runs: 600, own_ms: None, try_witnesses: true, within: None };
}

#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Explanation {
    pub counterexample: Option<Counterexample>,
    /// `None` if no diagnosis was tried, and empty if no known mistake matches.
    #[serde(with = "by_name")]
    pub diagnosis: Option<Vec<&'static Mistake>>,
    pub growth: Vec<Timing>,
    pub remarks: Vec<Remark>,
}

/// A stored diagnosis holds the names of its mistakes.
mod by_name {
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    use crate::search::mistakes::{self, Mistake};

    type Diagnosis = Option<Vec<&'static Mistake>>;

    pub fn serialize<S: Serializer>(diagnosis: &Diagnosis, to: S) -> Result<S::Ok, S::Error> {
        diagnosis.as_ref().map(|all| Vec::from_iter(all.iter().map(|it| it.name()))).serialize(to)
    }

    pub fn deserialize<'d, D: Deserializer<'d>>(from: D) -> Result<Diagnosis, D::Error> {
        let names = Option::<Vec<String>>::deserialize(from)?;
        Ok(names.map(|names| names.iter().filter_map(|name| mistakes::named(name)).collect()))
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "@remark", rename_all = "kebab-case")]
pub(crate) enum Remark {
    SlowOnShortGame { seconds: u32 },
    ShrinkingCutShort { runs: usize },
    NotDeterministic,
}

/// A game that a program fails, with what it did there.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Counterexample {
    pub game: Game,
    pub run: Run,
}

impl Counterexample {
    /// The second to show in a replay: the one at which the program says that the game ends, if
    /// that is too early, and otherwise the one at which it really ends.
    #[cfg_attr(not(feature = "judge"), expect(dead_code))]
    pub fn deciding_second(&self) -> u32 {
        match self.run.outcome() {
            Some(Outcome::Answer(got)) if (1..self.game.answer.into()).contains(&got) => got as u32,
            _ => self.game.answer,
        }
    }
}

/// `passed` are games that `program` got right.
pub(crate) fn explain<'g, X: Executor>(
    program: &X,
    failure: &Counterexample,
    passed: impl Iterator<Item = &'g Game>,
    effort: Effort,
) -> Result<Explanation, X::Error> {
    let mut found = Explanation::default();
    match failure.run.verdict {
        Verdict::Wa | Verdict::Re => {
            let right =
                |game: &Game| (game.input.clone(), Some(Outcome::Answer(game.answer.into())));
            found.wrong_run(program, failure, passed.take(200).map(right).collect(), effort)?;
        }
        Verdict::Tle if failure.game.answer < LONG_GAME => {
            found.remarks.push(Remark::SlowOnShortGame { seconds: failure.game.answer });
        }
        Verdict::Tle => {
            found.growth = growth::measure(program)?;
            let start_up = program.run(&Game::solved(Instance::literal(SAMPLES[0])))?.cpu_ms;
            if growth::is_quadratic(&found.growth, start_up) {
                found.diagnosis = Some(Vec::from_iter(mistakes::named("history-copied")));
            }
        }
        _ => {}
    }
    Ok(found)
}

impl Explanation {
    pub fn mistakes(&self) -> &[&'static Mistake] {
        self.diagnosis.as_deref().unwrap_or_default()
    }

    fn wrong_run<X: Executor>(
        &mut self,
        program: &X,
        failure: &Counterexample,
        mut known: Observations,
        effort: Effort,
    ) -> Result<(), X::Error> {
        let verdict = failure.run.verdict;
        known.insert(failure.game.input.clone(), failure.run.outcome());
        let mut best = failure.run.clone();
        let shortcuts = if effort.try_witnesses { diagnose::witnesses() } else { Vec::new() };
        let budget = Budget { runs: effort.runs, lanes: program.lanes() };
        let (mut timeouts_ms, mut own_ms) = (0, 0);
        let first_failing = |inputs: &[Instance]| {
            let run_unless_passed = |index: usize| {
                let game = Game::solved(inputs[index].clone());
                let right = Some(Outcome::Answer(game.answer.into()));
                let is_allowed = effort.within.is_none_or(|limits| limits.admits(&game.input));
                match is_allowed && known.get(&game.input) != Some(&right) {
                    true => X::if_playable(program.run(&game)),
                    false => Ok(None),
                }
            };
            let fails_alike =
                |tried: &Option<Run>| tried.as_ref().is_some_and(|run| run.verdict == verdict);
            let tries = program.in_order(inputs.len(), run_unless_passed, fails_alike)?;
            for (index, (input, tried)) in inputs.iter().zip(tries).enumerate() {
                if timeouts_ms >= TIMEOUTS_MS || effort.own_ms.is_some_and(|most| own_ms >= most) {
                    return Ok(Tried::StoppedAt(index));
                }
                let Some(tried) = tried else { continue };
                known.insert(input.clone(), tried.outcome());
                own_ms += tried.own_ms;
                if tried.verdict == verdict {
                    best = tried;
                    return Ok(Tried::Fails(index));
                }
                if tried.verdict == Verdict::Tle {
                    timeouts_ms += program.time_limit_ms();
                }
            }
            Ok(Tried::NoneFails)
        };
        let shrunk = shrink(&failure.game.input, shortcuts, budget, first_failing)?;
        if shrunk.cut_short {
            self.remarks.push(Remark::ShrinkingCutShort { runs: shrunk.runs });
        }

        let game = Game::solved(shrunk.input);
        let best = program.confirm(&game, best)?;
        let repeat = || {
            let again = program.run(&game)?;
            if again.is_like(&best) { Ok(again) } else { program.confirm(&game, again) }
        };
        let repeats = [repeat()?, repeat()?, repeat()?];
        let is_steady = repeats.iter().all(|again| again.is_like(&best));
        if repeats.iter().all(|again| again.verdict == verdict) {
            self.counterexample = Some(Counterexample { game, run: best });
        }
        if is_steady {
            // A mistake is named only if it predicts every game that is tried, so no game may be
            // left out of a diagnosis.
            self.diagnosis = X::if_playable(diagnose::diagnose(program, known))?;
        } else {
            self.remarks.push(Remark::NotDeterministic);
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicI64, Ordering};

    use super::*;
    use crate::search::executor::Fake;
    use crate::search::recipe::games_of;

    fn explained(program: impl Fn(&Game) -> Outcome + Sync) -> Explanation {
        let program = Fake(program);
        let games = Vec::from_iter(games_of("quick", 1).map(Game::solved));
        let mut runs = games
            .into_iter()
            .rev()
            .map(|game| Counterexample { run: program.run(&game).unwrap(), game });
        let failure = runs.find(|each| each.run.verdict == Verdict::Wa).unwrap();
        explain(&program, &failure, [].iter(), Effort::USUAL).unwrap()
    }

    #[test]
    fn a_large_failure_becomes_a_small_one_with_its_cause() {
        let mistake = mistakes::named("tail-moves-first").unwrap();
        let found = explained(|game| mistake.run(&game.input));
        assert_eq!(format!("{:?}", found.mistakes()), "[tail-moves-first]");
        assert_eq!(found.counterexample.unwrap().game.input.side(), 2);
    }

    #[test]
    fn every_mistake_but_a_slow_one_is_named() {
        let games = Vec::from_iter(
            crate::search::library::set("default", 3190).unwrap().into_iter().map(|it| it.0.game),
        );
        for mistake in mistakes::all().filter(|each| each.run(&each.witness()) != Outcome::TooSlow)
        {
            let program = Fake(|game: &Game| mistake.run(&game.input));
            let passed =
                games.iter().take_while(|game| !mistake.is_killed_by(&game.input, game.answer));
            let game = games[passed.clone().count()].clone();
            let failure = Counterexample { run: program.run(&game).unwrap(), game };
            let found = explain(&program, &failure, passed, Effort::USUAL).unwrap();
            assert_eq!(format!("{:?}", found.mistakes()), format!("[{mistake:?}]"));
        }
    }

    #[test]
    fn runs_that_are_out_of_time_use_up_the_budget() {
        let found =
            explained(|game| if game.answer < 10_000 { Outcome::TooSlow } else { Outcome::Silent });
        assert_eq!(found.remarks, [Remark::ShrinkingCutShort { runs: 20 }]);
    }

    #[test]
    fn an_unsteady_program_gets_no_cause() {
        let calls = AtomicI64::new(0);
        let found = explained(|_| Outcome::Answer(calls.fetch_sub(1, Ordering::Relaxed)));
        assert!(found.diagnosis.is_none() && found.remarks == [Remark::NotDeterministic]);
    }
}
