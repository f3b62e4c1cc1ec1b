//! Picks the edits to try, in the order of the suspects.

use super::trial::Trial;
use crate::judge::judgement::Judgement;
use crate::search::run::Verdict;
use crate::syntax::{Change, Outline};

/// What moves an edit forward, in tenths of a step of its cost: that it repairs a diagnosed mistake,
/// that it is on the first suspected line, and that it is beside that. Later suspects count less.
const REPAIRS_A_CAUSE: i32 = 40;
const ON_A_SUSPECT: i32 = 25;
const BESIDE_A_SUSPECT: i32 = 12;
/// A game or an answer this large can reach the end of an array.
const LARGE: u32 = 99;

/// Sorts the changes from index `first` on, the likeliest first. Returns those that the trial program
/// can switch on, each with whether it can affect the first failing sample, and then those that need
/// a separate build and are worth one.
pub(super) fn ordered(
    (trial, first): (&Trial<'_>, usize),
    code: &Outline,
    judgement: &Judgement,
    suspected_lines: &[usize],
) -> (Vec<(usize, bool)>, Vec<usize>) {
    let changes = trial.changes;
    let rank = |&change: &usize| {
        let Change { anchor, cost, mistake, .. } = changes[change];
        let is_named = judgement.explained.mistakes().iter().any(|it| Some(it.name()) == mistake);
        let line = code.line_at(anchor);
        let closeness = |(nth, other): (i32, &usize)| match other.abs_diff(line) {
            0 => ON_A_SUSPECT - 3 * nth.min(6),
            1 | 2 => BESIDE_A_SUSPECT - 2 * nth.min(6),
            _ => 0,
        };
        let closeness = (0..).zip(suspected_lines).map(closeness).max().unwrap_or(0);
        10 * i32::from(cost) - REPAIRS_A_CAUSE * i32::from(is_named) - closeness
    };
    let mut all = Vec::from_iter(first..changes.len());
    all.sort_by_cached_key(rank);

    let ranges = code.statement_ranges();
    let failing = trial.samples.iter().find(|sample| sample.run.verdict != Verdict::Ac);
    let is_reached = |at: usize| {
        let statement = ranges.iter().rposition(|it| it.start <= at && at <= it.end);
        statement.zip(failing).is_none_or(|(it, failing)| failing.counts.of_statement(it) > 0)
    };
    let matters = |change: usize| changes[change].splices.iter().any(|it| is_reached(it.range.end));
    // A declared size is suspected only if the failing game is large or the program has crashed.
    let is_size_in_doubt = judgement.smallest_case().is_some_and(|case| {
        let text = case.game.input.to_string();
        let mut numbers = text.split_whitespace().filter_map(|word| word.parse().ok());
        case.run.verdict == Verdict::Re
            || case.game.answer >= LARGE
            || numbers.any(|it: u32| it >= LARGE)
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
