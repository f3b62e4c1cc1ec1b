//! Rejects a program that has failed a game, and explains the failure. All commands share this
//! code.

use super::build::Builder;
use super::depth::{Depth, Help, Hints};
use super::formats::other_format;
use super::judgement::{Failure, Judgement};
use super::lines;
use super::listener::Part;
use super::locate::locate;
use super::note::Note;
use super::program::Program;
use super::searcher::Searcher;
use crate::common::error::Result;
use crate::problem::test::Test;
use crate::search::executor::Executor;
use crate::search::explain::{Counterexample, Remark, explain};
use crate::search::mistakes::Outcome;
use crate::search::run::{Run, Verdict};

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
    let (case, listener) = (&failure.case.clone(), searcher.program.listener);
    let (run, answer) = (&case.run, case.game.answer);
    (judgement.verdict, judgement.failure) = (Some(run.verdict), Some(failure));
    listener.know(Part::Verdict, judgement);
    if run.verdict == Verdict::Pe {
        judgement.notes.push(Note::Padded);
    }
    let may_misread = passed.is_empty() && matches!(run.verdict, Verdict::Wa | Verdict::Re);
    let format = match depth {
        Depth::Repair(_) if may_misread => other_format(searcher.program)?,
        _ => None,
    };
    if let Some(note) = format {
        judgement.notes.push(note);
        return Ok(());
    }
    if let Depth::Cause(effort) | Depth::Repair(Help { effort, .. }) = depth {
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
    if matches!(depth, Depth::Verdict) {
        return Ok(());
    }
    if depth.hints() == Hints::Counterexample {
        judgement.explained.diagnosis = None;
        judgement.notes.retain(|note| !matches!(note, Note::Buried));
        return Ok(());
    }
    // The search for an endless loop or for debug prints may still choose another counterexample.
    let is_number = |it: &Counterexample| matches!(it.run.outcome(), Some(Outcome::Answer(_)));
    if judgement.explained.counterexample.as_ref().is_some_and(is_number) {
        listener.know(Part::Counterexample, judgement);
    }
    lines::find(judgement, searcher);
    locate(judgement, searcher, depth)?;
    if depth.hints() == Hints::Line {
        lines::add_sanitized(judgement, searcher);
    } else {
        (judgement.lines, judgement.patched) = Default::default();
    }
    listener.know(Part::Lines, judgement);
    Ok(())
}
