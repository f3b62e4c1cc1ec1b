//! Finds the faulty line of a rejected submission by experiment: with counters, and small edits.

mod check;
mod prints;
mod ranking;
mod repair;
mod spectrum;
mod trial;

use check::{Checked, Checker};
use prints::{MOST_PRINTS, Voice};
use repair::Mechanic;
use spectrum::Spectrum;
use trial::Trial;

use super::judgement::Judgement;
use super::lines::{Evidence, Listing};
use super::note::Note;
use super::searcher::Searcher;
use crate::search::executor::Executor;
use crate::search::explain::{Counterexample, Effort, Explanation, LONG_GAME, Remark, SMALL};
use crate::search::mistakes;
use crate::search::run::Verdict;
use crate::sets::Test;
use crate::syntax::{Change, Outline, Switchboard, applied};
use crate::system::error::{Blame, Result};

/// A byte of the source, and what speaks against it.
type Mark = (usize, Evidence);

/// Adds to a rejection its lines, and its patch if one is found. `tests` are the whole set.
/// Nothing here changes the verdict, so trouble with the machine only leaves a note.
pub(crate) fn locate(
    judgement: &mut Judgement,
    searcher: &Searcher<'_>,
    tests: &[Test],
) -> Result<()> {
    let Some(listing) = judgement.listing.clone() else { return Ok(()) };
    let dialect = searcher.builder.settings.toolbox.table.get(&listing.language)?.syntax;
    let is_steady =
        !judgement.notes.iter().any(|it| matches!(it, Note::Remark(Remark::NotDeterministic)));
    let Some(dialect) = dialect.filter(|_| is_steady && searcher.builder.settings.locates) else {
        return Ok(());
    };
    let Some(code) = Outline::of(dialect, &listing.text) else {
        judgement.notes.push(Note::NoTrial);
        return Ok(());
    };
    let mut detective = Detective { judgement, searcher, listing: &listing, code: &code, tests };
    // The rules meet every shape of tree. One that trips must not cost a class its verdicts.
    match std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| detective.run())) {
        Ok(Err(error)) if error.blame == Blame::Interrupt => return Err(error),
        Ok(Ok(true)) => {}
        _ => judgement.notes.push(Note::NoTrial),
    }
    Ok(())
}

struct Detective<'a, 's> {
    judgement: &'a mut Judgement,
    searcher: &'a Searcher<'s>,
    listing: &'a Listing,
    code: &'a Outline,
    tests: &'a [Test],
}

impl Detective<'_, '_> {
    /// False if there is no trial program.
    fn run(&mut self) -> Result<bool> {
        let (code, builder, program) = (self.code, self.searcher.builder, self.searcher.program);
        let Some(Counterexample { game, run }) = self.judgement.smallest_case() else {
            return Ok(true);
        };
        let (game, verdict) = (game.clone(), run.verdict);
        let has_ended = matches!(verdict, Verdict::Wa | Verdict::Pe | Verdict::Re);

        let (mut changes, mut voices) = (Vec::new(), Vec::new());
        for print in code.prints().into_iter().take(MOST_PRINTS) {
            let mut add = |change: Change| {
                changes.push(change);
                changes.len() - 1
            };
            voices.push(Voice { silenced: add(print.silenced), trimmed: print.trimmed.map(add) });
        }
        let first_edit = changes.len();
        changes.extend(code.changes());
        let mut board = Switchboard::new(code, &changes);
        let Some(mut built) = trial::build(builder, (program, self.listing), &mut board)? else {
            return Ok(false);
        };
        built.lanes = program.lanes;
        let ends = Some(&game).filter(|_| has_ended);
        let mut trial = Trial::new(Searcher::new(builder, &built), &board, &changes, ends)?;
        trial.sample(&Vec::from_iter(
            Some(game.clone()).filter(|it| has_ended || it.answer < LONG_GAME),
        ))?;
        trial.sample(&SMALL[..3])?;
        let is_cold = built.is_slow_to_start && !trial.samples.iter().any(|it| it.run.is_warm);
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
        let silenced = prints::debug_prints(&trial, &voices)?;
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

        // Under debug prints every run fails, and the counts tell nothing.
        let spectrum = Spectrum::of(code, &trial.samples);
        let check = |chosen: &[usize]| checker.check(&text_of(chosen), None);
        let (ranked, unswitched) = self.ranked(&trial, &spectrum, first_edit);
        let mechanic = Mechanic {
            trial: &mut trial,
            ranked,
            unswitched,
            check: &check,
            checks: 0,
            aims_aside: false,
        };
        let repair = mechanic.run(&silenced)?;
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

    /// Takes the smallest game on which the submission really never ends as its counterexample.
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

    /// Takes in how the submission does without its debug prints. True if it then passes.
    fn behind_prints(&mut self, rest: Checked, trial: &mut Trial<'_>) -> Result<bool> {
        let mut causes = Vec::from_iter(mistakes::named("debug-output"));
        let passes = matches!(rest, Checked::Passes);
        if let Checked::Fails(failure) = rest {
            let (case, explained) = *failure;
            causes.extend(explained.mistakes());
            let Counterexample { game, run } = explained.counterexample.unwrap_or(case);
            self.judgement.notes.retain(|note| !matches!(note, Note::Buried));
            self.judgement.notes.push(Note::WrongBehindPrints { verdict: run.verdict.code() });
            trial.sample(std::slice::from_ref(&game))?;
            trial.samples.sort_by_key(|sample| sample.game.input != game.input);
            let run = self.searcher.program.run(&game)?;
            self.judgement.explained.counterexample = Some(Counterexample { game, run });
            self.judgement.find_lines(self.searcher);
        }
        self.judgement.notes.extend(passes.then_some(Note::RightBehindPrints));
        self.judgement.explained.diagnosis = Some(causes);
        Ok(passes)
    }

    /// Two mistakes together can imitate a third, and one edit shows that there is only one.
    fn one_fault(&mut self, repair: &Change) {
        let explained = &mut self.judgement.explained;
        if repair.mistake.is_some() || explained.mistakes().len() > 1 {
            explained.diagnosis = Some(Vec::from_iter(repair.mistake.and_then(mistakes::named)));
        }
    }

    /// What the toolchain has said goes after what was proved, and before what is only suspected.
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
