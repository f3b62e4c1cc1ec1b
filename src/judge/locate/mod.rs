//! Finds the faulty line of a rejected submission by experiment: it records the game that the program
//! really plays, and tries small edits where that game goes wrong.

mod check;
mod prints;
mod ranking;
mod recording;
mod repair;
mod trial;

use check::{Checked, Checker};
use prints::{MOST_PRINTS, Print};
use repair::RepairSearch;
use trial::Trial;

use super::depth::{Depth, Hints};
use super::judgement::Judgement;
use super::lines;
use super::listener::Part;
use super::listing::{Evidence, Listing};
use super::note::Note;
use super::observe::Suspect;
use super::observed::Difference;
use super::program::Start;
use super::searcher::Searcher;
use crate::common::error::{Blame, Result};
use crate::problem::game::Game;
use crate::problem::test::Test;
use crate::search::executor::Executor;
use crate::search::explain::{Counterexample, Effort, Explanation, LONG_GAME, Remark, SMALL};
use crate::search::mistakes;
use crate::search::run::Verdict;
use crate::syntax::{Change, Outline, Switchboard, applied};

/// A byte offset in the source, and the evidence that the fault is there.
type Mark = (usize, Evidence);

/// Adds the program's own game and the suspected lines to a rejected judgement, and a patch if one
/// is found. Nothing here changes the verdict, so a failure of the search only adds a note.
pub(super) fn locate(
    judgement: &mut Judgement,
    searcher: &Searcher<'_>,
    depth: Depth<'_>,
) -> Result<()> {
    let Some(listing) = judgement.listing.clone() else { return Ok(()) };
    let dialect = searcher.builder.table.get(&listing.language)?.syntax;
    let is_steady =
        !judgement.notes.iter().any(|it| matches!(it, Note::Remark(Remark::NotDeterministic)));
    let Some(dialect) = dialect.filter(|_| is_steady) else { return Ok(()) };
    let Some(code) = Outline::of(dialect, &listing.text) else {
        judgement.notes.push(Note::TooLargeForTrial);
        return Ok(());
    };
    let tests = match depth {
        Depth::Repair(help) if searcher.builder.settings.tries_edits => Some(help.tests),
        _ => None,
    };
    let (listing, code, hints) = (&*listing, &code, depth.hints());
    let mut search = LineSearch { judgement, searcher, listing, code, hints, suspects: Vec::new() };
    // The edit rules run on any syntax tree that a submission can have, and a record holds whatever
    // the program has written. A panic is caught, so that the rest of the class gets its verdicts.
    match std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| search.run(tests))) {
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
    hints: Hints,
    /// The places at which the program's own game points, the likeliest first.
    suspects: Vec<Suspect>,
}

impl LineSearch<'_, '_> {
    /// Runs the search. Edits are tried only if there are `tests` for a patch to pass. Returns false
    /// if the trial program could not be built.
    fn run(&mut self, tests: Option<&[Test]>) -> Result<bool> {
        let (code, builder, program) = (self.code, self.searcher.builder, self.searcher.program);
        let Some(Counterexample { game, run }) = self.judgement.smallest_case() else {
            return Ok(true);
        };
        let (game, verdict) = (game.clone(), run.verdict);
        let has_ended = matches!(verdict, Verdict::Wa | Verdict::Pe | Verdict::Re);

        let (mut changes, mut prints) = (Vec::new(), Vec::new());
        for print in code.prints().into_iter().take(MOST_PRINTS).filter(|_| tests.is_some()) {
            let mut add = |change: Change| {
                changes.push(change);
                changes.len() - 1
            };
            prints.push(Print { silenced: add(print.silenced), trimmed: print.trimmed.map(add) });
        }
        let first_edit = changes.len();
        changes.extend(tests.iter().flat_map(|_| code.changes()));
        let mut switchboard = Switchboard::new(code, &changes);
        let Some(mut built) = trial::build(builder, (program, self.listing), &mut switchboard)?
        else {
            // The edits can make a method longer than Java allows, and the game can be seen without them.
            return if tests.is_some() { self.run(None) } else { Ok(false) };
        };
        built.lanes = program.lanes;
        let ends = Some(&game).filter(|_| has_ended);
        let mut trial = Trial::new(Searcher::new(builder, &built), &switchboard, &changes, ends)?;
        let Some(tests) = tests else {
            self.observe(&trial)?;
            self.conclude(Vec::new(), self.seen());
            return Ok(true);
        };
        trial.sample(&Vec::from_iter(
            Some(game.clone()).filter(|it| has_ended || it.answer < LONG_GAME),
        ))?;
        trial.sample(&SMALL[..3])?;
        let is_cold = built.start == Start::Cold;
        trial.sample(&Vec::from_iter(
            SMALL[3..].iter().step_by(if is_cold { 6 } else { 1 }).cloned(),
        ))?;

        let mut facts = if has_ended { Vec::new() } else { self.endless_loop(&mut trial)? };
        self.observe(&trial)?;
        let failed = self.judgement.smallest_case().map_or(game, |case| case.game.clone());
        let checker =
            Checker { searcher: self.searcher, listing: self.listing, failed: &failed, tests };
        let text_of =
            |chosen: &[usize]| applied(&code.text, chosen.iter().map(|&each| &changes[each]));
        // A program that prints its answer and then plays on has no debug print.
        let plays_on = |it: Difference| it == Difference::GoesOn { is_noticed: true };
        let silenced =
            match self.judgement.observed.as_ref().is_some_and(|it| plays_on(it.difference)) {
                true => Vec::new(),
                false => prints::debug_prints(&trial, &prints)?,
            };
        // Two prints leave room for a fault in the logic.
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
            self.observe(&trial)?;
        }
        program.listener.know(Part::Game, self.judgement);

        let check = |chosen: &[usize]| match text_of(chosen) {
            text if code.gains_dead_code(&text) => Ok(Checked::Dead),
            text => checker.check(&text, None),
        };
        // With two causes, one edit can mend only a game in which the other cause does no harm.
        if let causes @ [_, _, ..] = self.judgement.explained.mistakes() {
            let harmful = |game: &Game| {
                causes.iter().filter(|it| it.is_killed_by(&game.input, game.answer)).count()
            };
            trial.samples.sort_by_cached_key(|sample| harmful(&sample.game) != 1);
        }
        let (ranked, unswitched) = self.ranked(&trial, first_edit);
        let search = RepairSearch {
            trial: &mut trial,
            ranked,
            unswitched,
            check: &check,
            code,
            listener: program.listener,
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
        let suspects = self.suspected(&repair, &changes);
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
        Ok(Vec::from_iter(sample.endless_loop(self.code).map(|at| (at, Evidence::EndlessLoop))))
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
