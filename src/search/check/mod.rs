//! The library's own judge: a solver is a function, and runs in the caller's test.

mod panics;

use std::convert::Infallible;

use super::executor::Executor;
use super::explain::{Counterexample, Effort, explain};
use super::library;
use super::mistakes::Mistake;
use super::recipe::{BUILT_IN, DEFAULT_SEED};
use super::run::{Run, Verdict};
use super::shrink::{self, Budget, Tried};
use crate::problem::bounds::TIME_LIMIT_SECONDS;
use crate::problem::game::Game;
use crate::problem::instance::Instance;

/// The most runs to spend on shrinking. Calling a function is much cheaper than running a program,
/// so this is far above the usual limit.
const RUNS: usize = 10_000;

/// A small game that a solver gets wrong. It prints with both answers, and the cause if known.
pub struct Mismatch {
    pub(crate) case: Box<Counterexample>,
    causes: Vec<&'static Mistake>,
}

impl Mismatch {
    /// The game, after shrinking.
    pub fn game(&self) -> &Instance {
        &self.case.game.input
    }

    /// The one or two known mistakes that predict all that the solver did, or none.
    pub fn causes(&self) -> &[&'static Mistake] {
        &self.causes
    }
}

/// Runs `solver` on the built-in sets, as `baem gen` writes them.
///
/// It may return a number, or the text that a program would print. A panic counts as a crash.
/// Nothing limits its time, so an endless loop hangs the test.
///
/// ```
/// baem::check(baem::solve::fast)?;
///
/// let mismatch = baem::check(|game| baem::solve::fast(game) - 1).unwrap_err();
/// assert_eq!(mismatch.causes()[0].name(), "answer-one-less");
/// # Ok::<(), baem::Mismatch>(())
/// ```
///
/// # Errors
/// If the solver fails a game.
pub fn check<T: ToString>(solver: impl Fn(&Instance) -> T + Sync) -> Result<(), Mismatch> {
    let solver = Function(|game: &Instance| solver(game).to_string());
    let mut passed = Vec::new();
    let tests = BUILT_IN
        .iter()
        .flat_map(|(name, _)| library::set(name, DEFAULT_SEED).expect("it is built in"));
    for game in tests.map(|test| test.0.game) {
        let Ok(run) = solver.run(&game);
        if run.verdict != Verdict::Ac {
            let failure = Counterexample { game, run };
            let effort = Effort { runs: RUNS, ..Effort::USUAL };
            let Ok(found) = explain(&solver, &failure, passed.iter(), effort);
            let causes = found.mistakes().to_vec();
            return Err(Mismatch { case: found.counterexample.unwrap_or(failure).into(), causes });
        }
        passed.push(game);
    }
    Ok(())
}

/// A small game for which `fails` still holds, or `None` if it does not hold for `game`.
///
/// `fails` sees only valid games, and tied turns only if `game` has them.
///
/// ```
/// use baem::{Instance, Ties, solve};
///
/// let game = Instance::parse("10 2  1 3  9 9  3  9 D  18 D  27 D", Ties::Refuse)?;
/// let small = baem::shrink(&game, |game| solve::reference(game) > 12).unwrap();
/// assert_eq!((small.apples().len(), small.turns().len()), (0, 1));
/// # Ok::<(), baem::ParseError>(())
/// ```
pub fn shrink(game: &Instance, mut fails: impl FnMut(&Instance) -> bool) -> Option<Instance> {
    fails(game).then_some(())?;
    let first_failing = |games: &[Instance]| {
        Ok::<_, Infallible>(
            games.iter().position(&mut fails).map_or(Tried::NoneFails, Tried::Fails),
        )
    };
    let Ok(shrunk) =
        shrink::shrink(game, Vec::new(), Budget { runs: RUNS, lanes: 1 }, first_failing);
    Some(shrunk.input)
}

struct Function<F>(F);

impl<F: Fn(&Instance) -> String + Sync> Executor for Function<F> {
    type Error = Infallible;

    fn run(&self, game: &Game) -> Result<Run, Infallible> {
        Ok(match panics::caught(|| (self.0)(&game.input)) {
            Ok(stdout) => Run::unmeasured(Verdict::of_output(&stdout, game.answer), stdout),
            Err(stderr) => Run { stderr, ..Run::unmeasured(Verdict::Re, String::new()) },
        })
    }

    fn time_limit_ms(&self) -> u64 {
        TIME_LIMIT_SECONDS * 1000
    }
}
