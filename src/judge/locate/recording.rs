//! Records a submission's games, and finds the one that it plays on its counterexample.

use super::trial::Trial;
use crate::common::error::Result;
use crate::judge::note::Note;
use crate::judge::observe::{Agreement, LESSONS, Observer, Record, Suspect};
use crate::judge::observed::Observed;
use crate::judge::searcher::Searcher;
use crate::search::executor::Executor;
use crate::search::explain::{Counterexample, LONG_GAME};
use crate::search::mistakes::Mistake;
use crate::search::run::{Run, Verdict};
use crate::syntax::{Outline, Watched};

/// What Python, Java and Node print when a recursion is too deep.
const FULL_STACK: [&str; 3] = ["RecursionError", "StackOverflowError", "Maximum call stack size"];

/// What the recordings show.
#[derive(Default)]
pub(super) struct Sight {
    pub observed: Option<Observed>,
    /// Why there is no game to show.
    pub excuse: Option<Note>,
    pub suspects: Vec<Suspect>,
    /// Whether a program with the diagnosed mistakes would play in another way.
    pub refutes_causes: bool,
}

fn has_same_output(one: &Run, other: &Run) -> bool {
    (one.verdict, &one.stdout) == (other.verdict, &other.stdout)
}

/// Nothing is concluded from a run of the trial program unless the `submission` prints the same.
pub(super) fn sight(
    (trial, submission): (&Trial<'_>, &Searcher<'_>),
    code: &Outline,
    case: &Counterexample,
    causes: &[&'static Mistake],
) -> Result<Sight> {
    // If only the spacing of the answer is wrong, the game tells nothing more.
    if case.run.verdict == Verdict::Pe {
        return Ok(Sight::default());
    }
    let excused = |note: Option<Note>| Ok(Sight { excuse: note, ..Sight::default() });
    let watches = trial.switchboard.watches();
    let is_over = matches!(case.run.verdict, Verdict::Tle | Verdict::Mle | Verdict::Ole);
    // A program that is merely slow plays the right game, and would take long to record.
    let mut own = None;
    if !is_over || case.game.answer < LONG_GAME {
        let run = trial.record(&case.game, None)?;
        let Some(record) = Record::of(&case.game, &run, watches) else {
            return excused(Some(Note::RecordTooLong));
        };
        // Recording takes room on the stack, so the copy runs out of it sooner.
        let is_stack_full = FULL_STACK.iter().any(|it| run.stderr.contains(it));
        if is_stack_full || !(record.is_endless && is_over || has_same_output(&run, &case.run)) {
            return excused(Some(Note::TrialDiffers));
        }
        own = Some(record);
    }
    let lessons = trial.each(LESSONS.len(), |nth| {
        let (game, run) = (&LESSONS[nth], trial.record(&LESSONS[nth], None)?);
        let record = Record::of(game, &run, watches).filter(|it| is_over || !it.is_endless);
        // An endless run is not repeated with the submission, whose case shows that it has some.
        let has_ended = record.as_ref().is_some_and(|it| !it.is_endless);
        let differs = has_ended && !has_same_output(&run, &submission.run(game)?);
        Ok((record, differs))
    })?;
    if lessons.iter().any(|(_, differs)| *differs) {
        return excused(Some(Note::TrialDiffers));
    }
    let records: Vec<&Record> = lessons.iter().flat_map(|(record, _)| record).chain(&own).collect();
    let further = trial.further_records()?;
    let Some(observer) = Observer::of(code, watches, &records, &Vec::from_iter(&further)) else {
        // A program that stores nothing plays no game, so there is no game to miss.
        let stores =
            watches.iter().any(|it| !matches!(it.kind, Watched::Statement | Watched::Test));
        return excused((stores && own.is_some()).then_some(Note::NoHead));
    };
    let Some(own) = &own else {
        return Ok(Sight { suspects: observer.busy(), ..Sight::default() });
    };
    let force =
        |forcing| Ok(Record::of(&case.game, &trial.record(&case.game, Some(forcing))?, watches));
    let agreement = observer.agreement(causes);
    let seen = match agreement {
        Agreement::OnAnotherBoard => None,
        _ => observer.observe(own, &force)?,
    };
    // A program that marks the start cell but never tests it makes the same moves in every game.
    let denies_a_mark = causes.iter().any(|it| it.name() == "start-cell-unmarked");
    let (observed, suspects) = seen.unzip();
    Ok(Sight {
        excuse: observed.is_none().then_some(Note::NoHead),
        observed,
        suspects: suspects.unwrap_or_default(),
        refutes_causes: agreement == Agreement::None
            || denies_a_mark && observer.has_marked_the_start(),
    })
}
