//! Turns a failed run into something a person can act on: a small input and a likely cause.

mod diagnose;
mod growth;

use anyhow::Result;
use serde::{Serialize, Serializer};

use diagnose::Observations;
pub(crate) use growth::Timing;

use crate::judge::{Program, Run, Verdict, in_order_until};
use crate::problem::game::{Game, SAMPLES};
use crate::problem::instance::Instance;
use crate::search::mistakes::{self, Mistake, Outcome};
use crate::search::shrink::{Budget, Tried, shrink};
use crate::system::runner::Concurrency;

/// No sane program is slow on a game shorter than this.
const LONG_GAME: u32 = 300;

/// Shrinking stops once the time limits of its runs that ran out of time add up to this.
const TIMEOUTS_MS: u64 = 20_000;

/// It is counted in runs, so that a file gets the same explanation on a busy machine.
#[derive(Clone, Copy)]
pub(crate) struct Effort {
    pub runs: usize,
    /// For shrinking, if the user asks for it: the program's own time in all its runs.
    pub own_ms: Option<u64>,
    pub try_witnesses: bool,
    /// Runs to make at once.
    pub lanes: usize,
}

impl Effort {
    pub fn usual(lanes: usize) -> Effort {
        Effort { runs: 600, own_ms: None, try_witnesses: true, lanes }
    }
}

#[derive(Default, Serialize)]
pub(crate) struct Explanation {
    pub counterexample: Option<Counterexample>,
    #[serde(serialize_with = "names")]
    pub diagnosis: Vec<&'static Mistake>,
    /// The diagnosis in words, or that there is none.
    pub explanation: Option<String>,
    pub growth: Vec<Timing>,
    #[serde(skip)]
    pub notes: Vec<String>,
}

fn names<S: Serializer>(mistakes: &[&Mistake], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(mistakes.iter().map(|mistake| mistake.name()))
}

#[derive(Serialize)]
pub(crate) struct Counterexample {
    pub input: String,
    pub expected: String,
    pub got: String,
    /// How the run ended, if not by a clean exit.
    pub trouble: Option<String>,
    /// Where the program and the rules visibly part.
    pub deciding_second: u32,
    #[serde(skip)]
    pub game: Game,
}

impl Counterexample {
    fn new(game: Game, run: &Run) -> Counterexample {
        let deciding_second = match run.outcome() {
            Some(Outcome::Answer(got)) if (1..game.answer.into()).contains(&got) => got as u32,
            _ => game.answer,
        };
        let (input, expected) = (game.input.to_string(), game.answer.to_string());
        Counterexample {
            input,
            expected,
            got: run.printed(),
            trouble: run.trouble(),
            deciding_second,
            game,
        }
    }
}

/// Explains `failure`, the run of `program` on `game`. `passed` are games that it got right.
pub(crate) fn explain<'g>(
    program: &Program<'_>,
    game: &Game,
    failure: &Run,
    passed: impl Iterator<Item = &'g Game>,
    effort: Effort,
) -> Result<Explanation> {
    let mut found = Explanation::default();
    match failure.verdict {
        Verdict::Wa | Verdict::Re => {
            let right =
                |game: &Game| (game.input.clone(), Some(Outcome::Answer(game.answer.into())));
            found.wrong_run(
                program,
                game,
                failure,
                passed.take(200).map(right).collect(),
                effort,
            )?;
        }
        Verdict::Tle if game.answer < LONG_GAME => found.notes.push(format!(
            "this game lasts only {} seconds, so look for a loop or a wait that never ends",
            game.answer
        )),
        Verdict::Tle => {
            found.growth = growth::measure(program)?;
            let sample = Game::solved(Instance::literal(SAMPLES[0]));
            let start_up = program.run_once(&sample, Concurrency::Shared)?.finished.cpu_ms;
            if growth::is_quadratic(&found.growth, start_up) {
                found.name(Vec::from_iter(mistakes::named("history-copied")));
            }
        }
        _ => {}
    }
    Ok(found)
}

impl Explanation {
    fn wrong_run(
        &mut self,
        program: &Program<'_>,
        game: &Game,
        failure: &Run,
        mut known: Observations,
        effort: Effort,
    ) -> Result<()> {
        let run = |game: &Game| program.run(game);
        known.insert(game.input.clone(), failure.outcome());
        let mut best = failure.clone();
        let shortcuts = if effort.try_witnesses { diagnose::witnesses() } else { Vec::new() };
        let (runs, lanes) = (effort.runs, effort.lanes);
        let budget = Budget { runs, lanes };
        let (mut timeouts_ms, mut own_ms) = (0, 0);
        let first_failing = |inputs: &[Instance]| -> Result<Tried> {
            let run_unless_passed = |index: usize| {
                let game = Game::solved(inputs[index].clone());
                let right = Some(Outcome::Answer(game.answer.into()));
                (known.get(&game.input) != Some(&right)).then(|| run(&game)).transpose()
            };
            let fails_alike = |tried: &Option<Run>| {
                tried.as_ref().is_some_and(|run| run.verdict == failure.verdict)
            };
            let tries = in_order_until(inputs.len(), lanes, run_unless_passed, fails_alike)?;
            for (index, (input, tried)) in inputs.iter().zip(tries).enumerate() {
                if timeouts_ms >= TIMEOUTS_MS || effort.own_ms.is_some_and(|most| own_ms >= most) {
                    return Ok(Tried::StoppedAt(index));
                }
                let Some(tried) = tried else { continue };
                known.insert(input.clone(), tried.outcome());
                own_ms += tried.finished.own_ms;
                if tried.verdict == failure.verdict {
                    best = tried;
                    return Ok(Tried::Fails(index));
                }
                if tried.verdict == Verdict::Tle {
                    timeouts_ms += program.allowance.cpu_ms;
                }
            }
            Ok(Tried::NoneFails)
        };
        let shrunk = shrink(&game.input, shortcuts, budget, first_failing)?;
        if shrunk.cut_short {
            self.notes.push(format!("shrinking stopped at its limit after {} runs", shrunk.runs));
        }

        let small = Game::solved(shrunk.input);
        let repeats = [run(&small)?, run(&small)?, run(&small)?];
        if repeats.iter().all(|again| again.verdict == failure.verdict) {
            self.counterexample = Some(Counterexample::new(small, &repeats[0]));
        }
        if repeats
            .iter()
            .any(|again| (again.verdict, again.outcome()) != (best.verdict, best.outcome()))
        {
            self.notes.push(
                "the program is not deterministic: the same input gave different results \
                 (look for uninitialised memory, randomness or the clock)"
                    .into(),
            );
            return Ok(());
        }

        self.name(diagnose::diagnose(known, effort.lanes, |game| Ok(run(game)?.outcome()))?);
        Ok(())
    }

    fn name(&mut self, diagnosis: Vec<&'static Mistake>) {
        let sentences: Vec<&str> = diagnosis.iter().map(|mistake| mistake.explanation()).collect();
        self.explanation = Some(match sentences.is_empty() {
            true => "No known mistake matches.".into(),
            false => sentences.join(" "),
        });
        self.diagnosis = diagnosis;
    }

    /// The names of the diagnosed mistakes, if there are any.
    pub fn cause(&self) -> Option<String> {
        let names: Vec<&str> = self.diagnosis.iter().map(|mistake| mistake.name()).collect();
        (!names.is_empty()).then(|| names.join(" + "))
    }
}
