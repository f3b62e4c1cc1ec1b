//! Rejects a program that has failed a game, and explains the failure. All commands share this
//! code.

use super::build::Builder;
use super::judgement::{Failure, Judgement};
use super::lines;
use super::locate::locate;
use super::note::Note;
use super::program::Program;
use super::searcher::Searcher;
use crate::common::error::Result;
use crate::problem::test::Test;
use crate::search::executor::Executor;
use crate::search::explain::{Counterexample, Effort, Remark, explain};
use crate::search::mistakes::Outcome;
use crate::search::run::{Run, Verdict};

/// How far to look into a failure. Each step includes those before it.
#[derive(Clone, Copy)]
pub(crate) enum Depth<'a> {
    Verdict,
    /// The lines that a crash, a sanitizer or a warning points at.
    Lines,
    /// A small counterexample, and the mistakes that would explain it.
    Cause(Effort),
    /// The search for faulty lines by small edits. A patch has to pass these tests.
    Repair(Effort, &'a [Test]),
}

/// Runs `program` on one test, and rejects it if it fails.
pub(crate) fn judge_one(
    judgement: &mut Judgement,
    (builder, program): (&Builder, &Program<'_>),
    test: Test,
    depth: Depth<'_>,
) -> Result<Run> {
    let run = program.run(&test.game)?;
    if run.verdict != Verdict::Ac {
        let failure =
            Failure { test: test.name, case: Counterexample { game: test.game, run: run.clone() } };
        reject(judgement, &Searcher::new(builder, program), failure, &[], depth)?;
    }
    Ok(run)
}

/// Records `failure` as the one that decides the verdict, and investigates it as far as `depth`.
pub(crate) fn reject(
    judgement: &mut Judgement,
    searcher: &Searcher<'_>,
    failure: Failure,
    passed: &[Test],
    depth: Depth<'_>,
) -> Result<()> {
    // If a program has passed nothing, the compiler or runtime may be broken, so test that first.
    if passed.is_empty() {
        searcher.builder.prove(&judgement.language)?;
    }
    let case = &judgement.failure.insert(failure).case;
    let (run, answer) = (&case.run, case.game.answer);
    judgement.verdict = Some(run.verdict);
    if run.verdict == Verdict::Pe {
        judgement.notes.push(Note::Padded);
    }
    if let Depth::Cause(effort) | Depth::Repair(effort, _) = depth {
        let passed = passed.iter().map(|test| &test.game);
        judgement.explained = match run.verdict {
            // A timeout is explained by measuring times. Runs in a warm runner take different
            // times, so it is not used here.
            Verdict::Tle => explain(searcher.program, case, passed, effort)?,
            _ => searcher.settled(|searcher| explain(searcher, case, passed.clone(), effort))?,
        };
        // A program that is not deterministic is bound to disagree with its warm runs, so it needs
        // no second note about that.
        if searcher.has_disagreed()
            && !judgement.explained.remarks.contains(&Remark::NotDeterministic)
        {
            judgement.notes.push(Note::WarmDisagreed);
        }
        judgement.notes.extend(judgement.explained.remarks.drain(..).map(Note::Remark));
    }
    let is_buried = run.outcome() == Some(Outcome::Buried(answer.into()))
        || run.stdout.lines().any(|line| line.trim() == answer.to_string());
    // If the program has another mistake too, the right number appears in its debug output only by
    // accident, so the note would mislead.
    let is_wrong_too =
        judgement.explained.mistakes().iter().any(|mistake| mistake.name() != "debug-output");
    if run.verdict == Verdict::Wa && is_buried && !is_wrong_too {
        judgement.notes.push(Note::Buried);
    }
    if !matches!(depth, Depth::Verdict) {
        lines::find(judgement, searcher);
    }
    match depth {
        Depth::Repair(_, tests) => locate(judgement, searcher, tests),
        _ => Ok(()),
    }
}
