//! An audit as text.

use serde_json::Value;

use super::game::{advice, ending};
use super::locale::{message, say, words};
use super::style::{BAD, GOOD, STRONG, padded, paint};
use crate::common::text::inert;
use crate::problem::solve::reference;
use crate::search::situation::{REACHABLE, Situation, Slip};
use crate::sets::Rating;
use crate::sets::audit::{Audit, Share};

/// A mistake's witness with more lines than this is referred to by name and not printed.
const SHOWN_LINES: usize = 16;
const SHOWN_EXTREMES: usize = 4;
const SHOWN_SITUATIONS: usize = 10;

pub(crate) fn render(audit: &Audit, lists_all: bool) -> String {
    let reached = |missing: String| match missing.is_empty() {
        true => say!("audit-all-reached"),
        false => say!("audit-never-reached", missing),
    };
    let endings = Vec::from_iter(audit.unreached_endings.iter().copied().map(ending));
    let (mistakes, killed) = (audit.mistakes, audit.mistakes - audit.survivors.len());
    let checks = [
        (
            say!("audit-files"),
            audit.faults.is_empty(),
            say!("audit-file-counts", tests = audit.tests, faults = audit.faults.len()),
        ),
        (
            say!("audit-bounds"),
            audit.unreached_bounds.is_empty(),
            reached(words(&audit.unreached_bounds)),
        ),
        (say!("audit-endings"), endings.is_empty(), reached(words(&endings))),
        (say!("audit-mistakes"), killed == mistakes, say!("audit-killed", killed, mistakes)),
    ];
    let checks = checks.into_iter().take(if audit.is_whole { 4 } else { 1 });
    let mut lines = Vec::from_iter(checks.chain(audit.groups.iter().map(group)).map(
        |(label, is_good, text)| {
            format!("{} {text}", paint(if is_good { GOOD } else { BAD }, padded(&label, 10)))
        },
    ));

    let totals = &audit.sensitivity;
    let share = |Share { listed, matter, most_in_one_test: most }: &Share| {
        say!("audit-share", matter, listed, most)
    };
    let (tests, long, both) =
        (totals.show_too_short, totals.show_too_long, totals.show_any_length_error);
    let (situations, missed) = (REACHABLE.len(), audit.missed.situations());
    let figures = [
        (
            say!("audit-situations"),
            say!("audit-covered", covered = situations - missed.len(), situations),
        ),
        (say!("audit-apples"), share(&totals.apples)),
        (say!("audit-turns"), share(&totals.turns)),
        (say!("audit-length"), say!("audit-length-errors", tests, long, both)),
        (say!("audit-extremes"), extremes(audit, lists_all)),
        (say!("audit-subset"), say!("audit-subset-size", tests = audit.subset.len())),
    ];
    lines.extend(
        figures
            .into_iter()
            .skip(usize::from(!audit.is_whole))
            .map(|(label, text)| format!("{} {text}", padded(&label, 10))),
    );

    if !audit.faults.is_empty() {
        lines.push(format!("\n{}", paint(STRONG, say!("audit-faults"))));
        lines.extend(audit.faults.iter().map(|fault| format!("  {}", inert(&words(fault)))));
    }
    let whole = audit.survivors.iter().map(|&mistake| (String::new(), mistake, mistake.witness()));
    let of_group = |rating: &Rating| {
        let name = format!("{}: ", inert(&rating.group.name));
        Vec::from_iter(
            rating.survivors.iter().map(|(it, game)| (name.clone(), *it, game.input.clone())),
        )
    };
    let survivors = Vec::from_iter(whole.chain(audit.groups.iter().flat_map(of_group)));
    if !survivors.is_empty() {
        lines.push(format!(
            "\n{} ({})",
            paint(STRONG, say!("audit-survivors")),
            say!("audit-slash")
        ));
    }
    for (group, mistake, witness) in survivors {
        let name = mistake.name();
        let input = match witness.to_string() {
            text if text.lines().count() > SHOWN_LINES && group.is_empty() => {
                say!("audit-long-input", name)
            }
            text => text.trim_end().replace('\n', "/"),
        };
        lines.push(format!("  {group}{}: {}", paint(BAD, name), words(&advice(mistake))));
        lines.push(format!("    {}", say!("audit-killed-by", input, answer = reference(&witness))));
    }
    if !missed.is_empty() {
        lines.push(format!("\n{}", paint(STRONG, say!("audit-missed"))));
    }
    let shown = if missed.len() > SHOWN_SITUATIONS && !lists_all {
        varied(&missed)
    } else {
        missed.iter().collect()
    };
    lines.extend(shown.iter().map(|each| format!("  {}", words(&situation(each)))));
    if shown.len() < missed.len() {
        lines.push(format!("  {}", say!("audit-more-missed", count = missed.len() - shown.len())));
    }
    lines.join("\n") + "\n"
}

/// Names the measures of which the set reaches the smallest part.
fn extremes(audit: &Audit, lists_all: bool) -> String {
    let mut all = Vec::from_iter(&audit.extremes);
    all.sort_by_key(|it| 100 * it.reached / it.known.max(1));
    let near = all.iter().filter(|it| 10 * it.reached >= 9 * it.known).count();
    let shown = if lists_all { all.len() } else { SHOWN_EXTREMES };
    let lowest = Vec::from_iter(
        all.iter()
            .take(shown)
            .map(|it| format!("{} {}/{}", it.measure.name(), it.reached, it.known)),
    );
    say!("audit-near-extremes", near, measures = all.len(), lowest)
}

/// The row for one group, in the form of the rows for the whole set: a label, whether it is good,
/// and a text.
fn group(rating: &Rating) -> (String, bool, String) {
    let Rating { tests, mistakes, situations, covered, .. } = rating;
    let (name, killed) = (inert(&rating.group.name), mistakes - rating.survivors.len());
    let mut text = say!("audit-group", name, tests, killed, mistakes, covered, situations);
    let (bounds, endings) = rating.unreached();
    let missing = Vec::from_iter(
        bounds.iter().map(words).chain(endings.into_iter().map(|it| words(&ending(it)))),
    );
    if !missing.is_empty() {
        text += &format!("; {}", say!("audit-never-reached", missing));
    }
    (say!("label-group"), !rating.has_gaps(), text)
}

/// Picks a few of the missed situations to show. The kinds of slip take turns, so that one kind
/// does not fill the list.
fn varied(missed: &[Situation]) -> Vec<&Situation> {
    let of_slip = |slip: Slip| missed.iter().filter(move |each| each.slip == slip).enumerate();
    let mut ranked = Vec::from_iter(Slip::ALL.into_iter().flat_map(of_slip));
    ranked.sort_by_key(|(nth, _)| *nth);
    ranked.into_iter().map(|(_, each)| each).take(SHOWN_SITUATIONS).collect()
}

pub(super) fn situation(situation: &Situation) -> Value {
    let when = Vec::from_iter(situation.values.iter().map(|name| message!(format!("when-{name}"))));
    message!("audit-situation", when, slip = message!(format!("slip-{}", situation.slip.name())))
}
