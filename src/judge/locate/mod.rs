//! Finds the faulty line of a rejected submission by experiment: it counts which statements run in
//! passing and failing games, and tries small edits.

mod check;
mod prints;
mod ranking;
mod repair;
mod spectrum;
mod trial;

use check::{Checked, Checker};
use prints::{MOST_PRINTS, Print};
use repair::RepairSearch;
use spectrum::Spectrum;
use trial::Trial;

use super::judgement::Judgement;
use super::lines;
use super::listing::{Evidence, Listing};
use super::note::Note;
use super::program::Start;
use super::searcher::Searcher;
use crate::common::error::{Blame, Result};
use crate::problem::test::Test;
use crate::search::executor::Executor;
use crate::search::explain::{Counterexample, Effort, Explanation, LONG_GAME, Remark, SMALL};
use crate::search::mistakes;
use crate::search::run::Verdict;
use crate::syntax::{Change, Outline, Switchboard, applied};

/// A byte offset in the source, and the evidence that the fault is there.
type Mark = (usize, Evidence);

/// Adds the suspected lines to a rejected judgement, and a patch if one is found. `tests` are the
/// whole set. Nothing here changes the verdict, so a failure of the search only adds a note.
pub(super) fn locate(
    judgement: &mut Judgement,
    searcher: &Searcher<'_>,
    tests: &[Test],
) -> Result<()> {
    let Some(listing) = judgement.listing.clone() else { return Ok(()) };
    let dialect = searcher.builder.table.get(&listing.language)?.syntax;
    let is_steady =
        !judgement.notes.iter().any(|it| matches!(it, Note::Remark(Remark::NotDeterministic)));
    let Some(dialect) = dialect.filter(|_| is_steady && searcher.builder.settings.locates) else {
        return Ok(());
    };
    let Some(code) = Outline::of(dialect, &listing.text) else {
        judgement.notes.push(Note::NoTrial);
        return Ok(());
    };
    let mut search = LineSearch { judgement, searcher, listing: &listing, code: &code, tests };
    // The edit rules run on any syntax tree that a submission can have. If one of them panics, the
    // panic is caught, so that the rest of the class still gets its verdicts.
    match std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| search.run())) {
        Ok(Err(error)) if error.blame == Blame::Interrupt => return Err(error),
        Ok(Ok(true)) => {}
        _ => judgement.notes.push(Note::NoTrial),
    }
    Ok(())
}

struct LineSearch<'a, 's> {
    judgement: &'a mut Judgement,
    searcher: &'a Searcher<'s>,
    listing: &'a Listing,
    code: &'a Outline,
    tests: &'a [Test],
}

impl LineSearch<'_, '_> {
    /// Runs the search. Returns false if the trial program could not be built.
    fn run(&mut self) -> Result<bool> {
        let (code, builder, program) = (self.code, self.searcher.builder, self.searcher.program);
        let Some(Counterexample { game, run }) = self.judgement.smallest_case() else {
            return Ok(true);
        };
        let (game, verdict) = (game.clone(), run.verdict);
        let has_ended = matches!(verdict, Verdict::Wa | Verdict::Pe | Verdict::Re);

        let (mut changes, mut prints) = (Vec::new(), Vec::new());
        for print in code.prints().into_iter().take(MOST_PRINTS) {
            let mut add = |change: Change| {
                changes.push(change);
                changes.len() - 1
            };
            prints.push(Print { silenced: add(print.silenced), trimmed: print.trimmed.map(add) });
        }
        let first_edit = changes.len();
        changes.extend(code.changes());
        let mut switchboard = Switchboard::new(code, &changes);
        let Some(mut built) = trial::build(builder, (program, self.listing), &mut switchboard)?
        else {
            return Ok(false);
        };
        built.lanes = program.lanes;
        let ends = Some(&game).filter(|_| has_ended);
        let mut trial = Trial::new(Searcher::new(builder, &built), &switchboard, &changes, ends)?;
        trial.sample(&Vec::from_iter(
            Some(game.clone()).filter(|it| has_ended || it.answer < LONG_GAME),
        ))?;
        trial.sample(&SMALL[..3])?;
        let is_cold = built.start == Start::Cold;
        trial.sample(&Vec::from_iter(
            SMALL[3..].iter().step_by(if is_cold { 6 } else { 1 }).cloned(),
        ))?;
        if is_cold && !builder.settings.is_cold {
            self.judgement.notes.push(Note::ColdTrial);
        }

        let mut facts = if has_ended { Vec::new() } else { self.endless_loop(&mut trial)? };
        let failed = self.judgement.smallest_case().map_or(game, |case| case.game.clone());
        let checker = Checker {
            searcher: self.searcher,
            listing: self.listing,
            failed: &failed,
            tests: self.tests,
        };
        let text_of =
            |chosen: &[usize]| applied(&code.text, chosen.iter().map(|&each| &changes[each]));
        let silenced = prints::debug_prints(&trial, &prints)?;
        facts.extend(
            silenced.iter().take(2).map(|&each| (changes[each].anchor, Evidence::DebugPrint)),
        );
        if !silenced.is_empty() {
            let rest = checker.check(&text_of(&silenced), Some(Effort::USUAL))?;
            if self.behind_prints(rest, &mut trial)? {
                self.judgement.patched = Some(text_of(&silenced));
                facts.extend(
                    silenced
                        .iter()
                        .skip(2)
                        .map(|&each| (changes[each].anchor, Evidence::DebugPrint)),
                );
                self.conclude(facts, Vec::new());
                return Ok(true);
            }
        }

        // If the submission has debug prints, every sample fails, and these counts say nothing
        // about where the fault is.
        let spectrum = Spectrum::of(code, &trial.samples);
        let check = |chosen: &[usize]| checker.check(&text_of(chosen), None);
        let (ranked, unswitched) = self.ranked(&trial, &spectrum, first_edit);
        let search = RepairSearch {
            trial: &mut trial,
            ranked,
            unswitched,
            check: &check,
            checks: 0,
            aims_aside: false,
        };
        let repair = search.run(&silenced)?;
        if let Some(patch) = &repair.patch {
            self.judgement.patched = Some(text_of(patch));
            let mark = |&each: &usize| {
                let Change { anchor, effect, .. } = changes[each];
                (anchor, Evidence::Patch { effect, edits: patch.len() })
            };
            let at = if silenced.is_empty() { 0 } else { facts.len() };
            facts.splice(at..at, patch[silenced.len()..].iter().map(mark));
            facts.extend(
                patch
                    .iter()
                    .filter_map(|&each| Some((changes[each].arrival()?, Evidence::Arrival))),
            );
            if let [only] = patch[..] {
                self.one_fault(&changes[only]);
            }
        }
        let suspects = self.suspects(&repair, &changes, &spectrum);
        self.conclude(facts, suspects);
        Ok(true)
    }

    /// Looks for an endless loop. Takes the smallest sample that was stopped at its step limit and,
    /// if the real program gets the same verdict on it, makes it the counterexample. Returns the
    /// place of the loop, if one is found.
    fn endless_loop(&mut self, trial: &mut Trial<'_>) -> Result<Vec<Mark>> {
        let stopped = trial.samples.iter().enumerate().filter(|(_, it)| it.counts.was_stopped);
        let Some((index, _)) = stopped.min_by_key(|(_, it)| (it.game.input.size(), it.game.answer))
        else {
            return Ok(Vec::new());
        };
        trial.samples.swap(0, index);
        let (sample, explained) = (&trial.samples[0], &mut self.judgement.explained);
        let run = self.searcher.program.run(&sample.game)?;
        if Some(run.verdict) != self.judgement.verdict {
            return Ok(Vec::new());
        }
        let counterexample = Some(Counterexample { game: sample.game.clone(), run });
        *explained = Explanation { counterexample, ..Explanation::default() };
        self.judgement
            .notes
            .retain(|it| !matches!(it, Note::Remark(Remark::SlowOnShortGame { .. })));
        let seconds = sample.game.answer;
        self.judgement.notes.push(Note::Remark(Remark::SlowOnShortGame { seconds }));
        Ok(Vec::from_iter(
            spectrum::endless_loop(self.code, sample).map(|at| (at, Evidence::EndlessLoop)),
        ))
    }

    /// Records in the judgement how the submission does once its debug prints are removed, which is
    /// `rest`. Returns true if it then passes.
    fn behind_prints(&mut self, rest: Checked, trial: &mut Trial<'_>) -> Result<bool> {
        let mut causes = Vec::from_iter(mistakes::named("debug-output"));
        let passes = matches!(rest, Checked::Passes);
        if let Checked::Fails(failure) = rest {
            let (case, explained) = *failure;
            causes.extend(explained.mistakes());
            let Counterexample { game, run } = explained.counterexample.unwrap_or(case);
            self.judgement.notes.retain(|note| !matches!(note, Note::Buried));
            self.judgement.notes.push(Note::WrongBehindPrints { verdict: run.verdict });
            trial.sample(std::slice::from_ref(&game))?;
            trial.samples.sort_by_key(|sample| sample.game.input != game.input);
            let run = self.searcher.program.run(&game)?;
            self.judgement.explained.counterexample = Some(Counterexample { game, run });
            lines::find(self.judgement, self.searcher);
        }
        self.judgement.notes.extend(passes.then_some(Note::RightBehindPrints));
        self.judgement.explained.diagnosis = Some(causes);
        Ok(passes)
    }

    /// Corrects the diagnosis when a single edit repairs the program. Two mistakes together can
    /// give the same answers as a third, so a diagnosis of several is dropped. If the edit repairs
    /// a known mistake, that mistake becomes the diagnosis.
    fn one_fault(&mut self, repair: &Change) {
        let explained = &mut self.judgement.explained;
        if repair.mistake.is_some() || explained.mistakes().len() > 1 {
            explained.diagnosis = Some(Vec::from_iter(repair.mistake.and_then(mistakes::named)));
        }
    }

    /// Sets the judgement's lines in this order: those that an experiment has confirmed, those that
    /// a crash, a sanitizer or a warning points at, and those that are only suspected.
    fn conclude(&mut self, facts: Vec<Mark>, suspects: Vec<Mark>) {
        let numbered = |(at, evidence): Mark| (self.code.line_at(at), evidence);
        let known = std::mem::take(&mut self.judgement.lines)
            .into_iter()
            .map(|it| (it.number, it.evidence));
        let all =
            facts.into_iter().map(numbered).chain(known).chain(suspects.into_iter().map(numbered));
        self.judgement.lines = self.listing.lines(all);
    }
}
