//! Records a submission's games, and puts what was seen into its judgement.

use super::trial::Trial;
use super::{LineSearch, Mark};
use crate::common::error::Result;
use crate::judge::depth::Hints;
use crate::judge::listing::Evidence;
use crate::judge::note::Note;
use crate::judge::observe::{Agreement, LESSONS, Observer, Record};
use crate::judge::observed::Difference;
use crate::search::executor::Executor;
use crate::search::explain::LONG_GAME;
use crate::search::run::{Run, Verdict};
use crate::syntax::Watched;

fn has_same_output(one: &Run, other: &Run) -> bool {
    (one.verdict, &one.stdout) == (other.verdict, &other.stdout)
}

/// What Python, Java and Node print when a recursion is too deep.
const FULL_STACK: [&str; 3] = ["RecursionError", "StackOverflowError", "Maximum call stack size"];

impl LineSearch<'_, '_> {
    /// Finds the game that the program plays on its smallest case, or notes why that is not known.
    /// A cause that does not agree with what was seen is dropped.
    pub(super) fn observe(&mut self, trial: &Trial<'_>) -> Result<()> {
        // If only the spacing of the answer is wrong, the game tells nothing more.
        let case = self.judgement.smallest_case().filter(|it| it.run.verdict != Verdict::Pe);
        let Some(case) = case.cloned() else { return Ok(()) };
        let is_unseen =
            |it: &Note| matches!(it, Note::TrialDiffers | Note::RecordTooLong | Note::NoHead);
        self.judgement.notes.retain(|it| !is_unseen(it));
        (self.judgement.observed, self.suspects) = (None, Vec::new());

        // Nothing is concluded from a run of the trial program unless the submission itself prints
        // the same. An endless run is only compared on the case, where that is known already.
        let (watches, searcher) = (trial.switchboard.watches(), self.searcher);
        let is_over = matches!(case.run.verdict, Verdict::Tle | Verdict::Mle | Verdict::Ole);
        let lessons = trial.each(LESSONS.len(), |nth| {
            let run = trial.record(&LESSONS[nth])?;
            Ok(match Record::of(&LESSONS[nth], &run, watches) {
                Some(record) if record.is_endless => Some(record).filter(|_| is_over),
                Some(record) => {
                    has_same_output(&run, &searcher.run(&LESSONS[nth])?).then_some(record)
                }
                None => None,
            })
        })?;
        // A program that is merely slow plays the right game, and would take long to record.
        let is_slow = is_over && case.game.answer >= LONG_GAME;
        let run = (!is_slow).then(|| trial.record(&case.game)).transpose()?;
        let own = run.as_ref().map(|run| match Record::of(&case.game, run, watches) {
            // Recording takes room on the stack, so the copy runs out of it sooner.
            Some(_) if FULL_STACK.iter().any(|it| run.stderr.contains(it)) => {
                Err(Note::TrialDiffers)
            }
            Some(it) if it.is_endless && is_over || has_same_output(run, &case.run) => Ok(it),
            Some(_) => Err(Note::TrialDiffers),
            None => Err(Note::RecordTooLong),
        });
        let own = match own.transpose() {
            Ok(own) => own,
            Err(note) => {
                self.judgement.notes.push(note);
                return Ok(());
            }
        };
        let records = Vec::from_iter(lessons.iter().flatten().chain(&own));
        let further = trial.further_records()?;
        let Some(observer) = Observer::of(self.code, watches, &records, &Vec::from_iter(&further))
        else {
            // A program that stores nothing plays no game, so there is no game to miss.
            let stores =
                watches.iter().any(|it| !matches!(it.kind, Watched::Statement | Watched::Test));
            self.judgement.notes.extend(own.filter(|_| stores).map(|_| Note::NoHead));
            return Ok(());
        };
        let Some(own) = &own else {
            self.suspects = observer.busy();
            return Ok(());
        };

        let explained = &mut self.judgement.explained;
        let agreement = observer.agreement(explained.mistakes());
        if agreement == Agreement::None {
            explained.diagnosis = Some(Vec::new());
        }
        let Some((mut observed, suspects)) =
            observer.observe(own).filter(|_| agreement != Agreement::OnAnotherBoard)
        else {
            self.judgement.notes.push(Note::NoHead);
            return Ok(());
        };
        if observed.difference == (Difference::GoesOn { is_noticed: true }) {
            explained
                .diagnosis
                .iter_mut()
                .for_each(|all| all.retain(|it| it.name() != "debug-output"));
            self.judgement.notes.retain(|it| !matches!(it, Note::Buried));
        }
        observed.deed.take_if(|_| self.hints < Hints::Line);
        (self.judgement.observed, self.suspects) = (Some(observed), suspects);
        Ok(())
    }

    pub(super) fn seen(&self) -> Vec<Mark> {
        self.suspects
            .iter()
            .map(|(at, deed)| (*at, Evidence::Seen { deed: deed.clone() }))
            .collect()
    }
}
