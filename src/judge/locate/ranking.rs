//! Orders the edits to try, and the lines to suspect where no patch is found.

use super::repair::{Gain, Repair};
use super::trial::Trial;
use super::{LineSearch, Mark};
use crate::judge::listing::Evidence;
use crate::search::run::Verdict;
use crate::syntax::{Change, Topic};

impl LineSearch<'_, '_> {
    /// The places in this source where the diagnosed mistakes are usually made.
    fn usual_places(&self) -> Vec<Mark> {
        let mistakes = self.judgement.explained.mistakes().iter();
        let topics = mistakes.filter_map(|mistake| Topic::of_mistake(mistake.name()));
        let marks = |topic| {
            self.code.places(topic).into_iter().map(move |at| (at, Evidence::Topic { topic }))
        };
        topics.flat_map(marks).collect()
    }

    /// Sorts the changes from index `first` on, the likeliest first. Returns those that the trial
    /// program can switch on, each with whether it can affect the first failing sample, and then
    /// those that need a separate build and are worth one.
    pub(super) fn ranked(
        &self,
        trial: &Trial<'_>,
        first: usize,
    ) -> (Vec<(usize, bool)>, Vec<usize>) {
        let (code, changes, known) = (self.code, trial.changes, &self.judgement.lines);
        let usual = Vec::from_iter(self.usual_places().iter().map(|(at, _)| code.line_at(*at)));
        let mut seen = Vec::from_iter(self.suspects.iter().map(|(at, _)| code.line_at(*at)));
        seen.dedup();
        let rank = |&change: &usize| {
            let Change { anchor, cost, mistake, .. } = changes[change];
            let is_named =
                self.judgement.explained.mistakes().iter().any(|it| Some(it.name()) == mistake);
            let line = code.line_at(anchor);
            let is_near = known.iter().any(|blamed| blamed.number.abs_diff(line) <= 1);
            let hints = 40 * i32::from(is_named)
                + 15 * i32::from(is_near)
                + 12 * i32::from(usual.contains(&line));
            // The lines of the first wrong second come first, and those beside them soon after.
            let closeness = |(nth, other): (i32, &usize)| match other.abs_diff(line) {
                0 => 25 - 3 * nth.min(5),
                1 | 2 => 12 - 2 * nth.min(5),
                _ => 0,
            };
            10 * i32::from(cost) - hints - (0..).zip(&seen).map(closeness).max().unwrap_or(0)
        };
        let mut all = Vec::from_iter(first..changes.len());
        all.sort_by_cached_key(rank);

        let ranges = code.statement_ranges();
        let failing = trial.samples.iter().find(|sample| sample.run.verdict != Verdict::Ac);
        let matters = |change: usize| {
            changes[change].splices.iter().any(|splice| {
                let at = splice.range.end;
                let statement = ranges.iter().rposition(|it| it.start <= at && at <= it.end);
                statement
                    .zip(failing)
                    .is_none_or(|(it, failing)| failing.counts.of_statement(it) > 0)
            })
        };
        // A declared size, such as that of an array, is suspected only if the failing game has a
        // large number in it or the program has crashed.
        let is_size_in_doubt = self.judgement.smallest_case().is_some_and(|case| {
            let text = case.game.input.to_string();
            case.run.verdict == Verdict::Re
                || case.game.answer >= 99
                || text.split_whitespace().any(|word| word.parse().is_ok_and(|it: u32| it >= 99))
        });
        let is_worth_a_build = |&change: &usize| {
            trial.switchboard.needs_own_build(change)
                && changes[change].cost <= if is_size_in_doubt { 2 } else { 0 }
        };
        let switched = all.iter().filter(|&&change| trial.switchboard.has(change));
        (
            switched.map(|&it| (it, matters(it))).collect(),
            all.iter().copied().filter(is_worth_a_build).collect(),
        )
    }

    /// The lines to show after those of the patch, or in their place.
    pub(super) fn suspected(&self, repair: &Repair, changes: &[Change]) -> Vec<Mark> {
        if repair.patch.is_some() {
            let rivals = repair.rivals.iter().map(|&each| (changes[each].anchor, Evidence::Rival));
            let heading = self
                .usual_places()
                .into_iter()
                .filter(|(_, it)| matches!(it, Evidence::Topic { topic: Topic::Heading }));
            return rivals.chain(heading).collect();
        }
        let lead =
            |gain: &Gain| (changes[gain.change].anchor, Evidence::Lead { games: gain.mended });
        let (strong, weak): (Vec<&Gain>, Vec<&Gain>) = repair
            .leads
            .iter()
            .partition(|gain| gain.broken == 0 && gain.mended >= gain.missed.max(3));
        // The four kinds of evidence take turns: first comes the best mark of each kind, then the
        // second best of each, and so on.
        let kinds: [Vec<Mark>; 4] = [
            strong.into_iter().map(lead).collect(),
            self.seen(),
            self.usual_places(),
            weak.into_iter().map(lead).collect(),
        ];
        let mut marks = Vec::from_iter(kinds.into_iter().flat_map(|mut kind| {
            kind.dedup_by_key(|(at, _)| self.code.line_at(*at));
            kind.into_iter().enumerate()
        }));
        marks.sort_by_key(|(nth, _)| *nth);
        marks.into_iter().map(|(_, mark)| mark).collect()
    }
}
