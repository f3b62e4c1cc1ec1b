//! Finds the faulty line of a rejected submission by experiment: it records the game that the program
//! really plays, and tries small edits where that game goes wrong.

mod check;
mod edits;
mod findings;
mod prints;
mod recording;
mod repair;
mod trial;

use check::{Checked, Checker};
use findings::{Endless, Findings};
use prints::{Chatter, MOST_PRINTS, Print};
use recording::sight;
use repair::{Repair, RepairSearch};
use trial::Trial;

use super::depth::{Depth, Hints};
use super::judgement::Judgement;
use super::lines;
use super::listener::Part;
use super::listing::Listing;
use super::note::Note;
use super::program::Start;
use super::searcher::Searcher;
use crate::common::error::{Blame, Result};
use crate::problem::game::Game;
use crate::problem::test::Test;
use crate::search::executor::Executor;
use crate::search::explain::{Counterexample, Effort, LONG_GAME, Remark, SMALL};
use crate::search::mistakes;
use crate::search::run::Verdict;
use crate::syntax::{Change, Outline, Switchboard, applied};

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
    let search = LineSearch { searcher, listing: &listing, code: &code, hints: depth.hints() };
    // The edit rules run on any syntax tree that a submission can have, and a record holds whatever
    // the program has written. A panic is caught, so that the rest of the class gets its verdicts.
    match std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| search.run(judgement, tests))) {
        Ok(Err(error)) if error.blame == Blame::Interrupt => return Err(error),
        Ok(Ok(true)) => {}
        _ => judgement.notes.push(Note::NoTrial),
    }
    Ok(())
}

struct LineSearch<'a, 's> {
    searcher: &'a Searcher<'s>,
    listing: &'a Listing,
    code: &'a Outline,
    hints: Hints,
}

impl LineSearch<'_, '_> {
    /// Runs the search. Edits are tried only if there are `tests` for a patch to pass. Returns false
    /// if the trial program could not be built.
    fn run(&self, judgement: &mut Judgement, tests: Option<&[Test]>) -> Result<bool> {
        let (code, builder, program) = (self.code, self.searcher.builder, self.searcher.program);
        let Some(case) = judgement.smallest_case().cloned() else { return Ok(true) };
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
            let is_seen = tests.is_some() && self.run(judgement, None)?;
            judgement.notes.extend(is_seen.then_some(Note::NoEdits));
            return Ok(is_seen);
        };
        built.lanes = program.lanes;
        let ends = Some(&case.game).filter(|_| has_ended(&case));
        let mut trial = Trial::new(Searcher::new(builder, &built), &switchboard, &changes, ends)?;

        let mut findings = Findings::default();
        if tests.is_some() {
            trial.sample(&Vec::from_iter(
                Some(case.game.clone()).filter(|it| has_ended(&case) || it.answer < LONG_GAME),
            ))?;
            trial.sample(&SMALL[..3])?;
            let step = if built.start == Start::Cold { 6 } else { 1 };
            trial.sample(&Vec::from_iter(SMALL[3..].iter().step_by(step).cloned()))?;
            findings.endless = self.endless(&mut trial, &case)?;
        }
        let (case, causes) = match &findings.endless {
            Some(endless) => (endless.case.clone(), &[][..]),
            None => (case, judgement.explained.mistakes()),
        };
        findings.sight = sight((&trial, self.searcher), code, &case, causes)?;
        let (searcher, listing, failed) = (self.searcher, self.listing, &case.game);
        let checker = tests.map(|tests| Checker { searcher, listing, failed, tests });
        // A program that prints its answer and then plays on has no debug print.
        if let Some(checker) = checker.as_ref().filter(|_| !findings.plays_on()) {
            findings.chatter = self.chatter(&mut trial, &prints, checker)?;
        }
        if let Some(Chatter { rest: Some((case, _)), causes, .. }) = &findings.chatter {
            findings.sight = sight((&trial, self.searcher), code, case, causes)?;
        }
        findings.tell_game(judgement, self.hints);

        let repair = match (&checker, &findings.chatter) {
            (None, _) => Repair::default(),
            (_, Some(Chatter { silenced, rest: None, .. })) => {
                Repair { patch: Some(silenced.clone()), ..Repair::default() }
            }
            (Some(checker), chatter) => {
                if chatter.is_some() {
                    lines::find(judgement, self.searcher);
                }
                program.listener.know(Part::Game, judgement);
                self.repair((&mut trial, first_edit), checker, judgement, &findings)?
            }
        };
        findings.tell_lines(judgement, (code, self.listing), (&repair, &changes));
        Ok(true)
    }

    fn text_with(&self, trial_changes: &[Change], chosen: &[usize]) -> String {
        applied(&self.code.text, chosen.iter().map(|&each| &trial_changes[each]))
    }

    /// The smallest sample that was stopped at its step limit, if the real program fails there as it
    /// does on `case`.
    fn endless(&self, trial: &mut Trial<'_>, case: &Counterexample) -> Result<Option<Endless>> {
        let stopped = trial.samples.iter().enumerate().filter(|(_, it)| it.counts.was_stopped);
        let smallest = stopped.min_by_key(|(_, it)| (it.game.input.size(), it.game.answer));
        let Some((index, _)) = smallest.filter(|_| !has_ended(case)) else { return Ok(None) };
        trial.samples.swap(0, index);
        let sample = &trial.samples[0];
        let (game, run) = (sample.game.clone(), self.searcher.program.run(&sample.game)?);
        let is_alike = run.verdict == case.run.verdict;
        let at = sample.endless_loop(self.code);
        Ok(is_alike.then_some(Endless { case: Counterexample { game, run }, at }))
    }

    /// Looks for debug prints, and judges the submission without them.
    fn chatter(
        &self,
        trial: &mut Trial<'_>,
        prints: &[Print],
        checker: &Checker<'_, '_>,
    ) -> Result<Option<Chatter>> {
        let silenced = prints::debug_prints(trial, prints)?;
        if silenced.is_empty() {
            return Ok(None);
        }
        let mut causes = Vec::from_iter(mistakes::named("debug-output"));
        let text = self.text_with(trial.changes, &silenced);
        let (case, explained) = match checker.check(&text, Some(Effort::USUAL))? {
            Checked::Passes => return Ok(Some(Chatter { silenced, causes, rest: None })),
            Checked::Fails(failure) => *failure,
            _ => return Ok(None),
        };
        causes.extend(explained.mistakes());
        let Counterexample { game, run: quiet } = explained.counterexample.unwrap_or(case);
        trial.sample(std::slice::from_ref(&game))?;
        trial.samples.sort_by_key(|sample| sample.game.input != game.input);
        let run = self.searcher.program.run(&game)?;
        Ok(Some(Chatter {
            silenced,
            causes,
            rest: Some((Counterexample { game, run }, quiet.verdict)),
        }))
    }

    fn repair(
        &self,
        (trial, first_edit): (&mut Trial<'_>, usize),
        checker: &Checker<'_, '_>,
        judgement: &Judgement,
        findings: &Findings,
    ) -> Result<Repair> {
        let (code, changes) = (self.code, trial.changes);
        let check = |chosen: &[usize]| match self.text_with(changes, chosen) {
            text if code.gains_dead_code(&text) => Ok(Checked::Dead),
            text => checker.check(&text, None),
        };
        // With two causes, one edit can mend only a game in which the other cause does no harm.
        if let causes @ [_, _, ..] = judgement.explained.mistakes() {
            let harmful = |game: &Game| {
                causes.iter().filter(|it| it.is_killed_by(&game.input, game.answer)).count()
            };
            trial.samples.sort_by_cached_key(|sample| harmful(&sample.game) != 1);
        }
        let mut lines: Vec<usize> = judgement.lines.iter().map(|it| it.number).collect();
        for line in findings.sight.suspects.iter().map(|(at, _)| code.line_at(*at)) {
            if !lines.contains(&line) {
                lines.push(line);
            }
        }
        let (ranked, unswitched) = edits::ordered((trial, first_edit), code, judgement, &lines);
        let listener = self.searcher.program.listener;
        let search = RepairSearch {
            trial,
            ranked,
            unswitched,
            check: &check,
            code,
            listener,
            checks: 0,
            aims_aside: false,
        };
        search.run(findings.silenced())
    }
}

fn has_ended(case: &Counterexample) -> bool {
    matches!(case.run.verdict, Verdict::Wa | Verdict::Pe | Verdict::Re)
}
