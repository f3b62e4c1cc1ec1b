//! An audit as text.

use super::game::{advice, ending};
use super::locale::{say, words};
use super::style::{BAD, GOOD, STRONG, padded, paint};
use crate::problem::solve::reference;
use crate::sets::audit::{Audit, Share};
use crate::system::text::inert;

/// A longer input is named, not shown.
const SHOWN_LINES: usize = 16;

pub(crate) fn render(audit: &Audit) -> String {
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
    let mut lines = Vec::from_iter(checks.map(|(label, is_good, text)| {
        format!("{} {text}", paint(if is_good { GOOD } else { BAD }, padded(&label, 9)))
    }));

    let totals = &audit.sensitivity;
    let share = |Share { listed, matter, most_in_one_test: most }: &Share| {
        say!("audit-share", matter, listed, most)
    };
    let (tests, long, both) =
        (totals.show_too_short, totals.show_too_long, totals.show_any_length_error);
    let figures = [
        (say!("audit-apples"), share(&totals.apples)),
        (say!("audit-turns"), share(&totals.turns)),
        (say!("audit-length"), say!("audit-length-errors", tests, long, both)),
        (say!("audit-subset"), say!("audit-subset-size", tests = audit.subset.len())),
    ];
    lines.extend(figures.map(|(label, text)| format!("{} {text}", padded(&label, 9))));

    if !audit.faults.is_empty() {
        lines.push(format!("\n{}", paint(STRONG, say!("audit-faults"))));
        lines.extend(audit.faults.iter().map(|fault| format!("  {}", inert(&words(fault)))));
    }
    if !audit.survivors.is_empty() {
        lines.push(format!(
            "\n{} ({})",
            paint(STRONG, say!("audit-survivors")),
            say!("audit-slash")
        ));
    }
    for mistake in &audit.survivors {
        let (name, witness) = (mistake.name(), mistake.witness());
        let input = match witness.to_string() {
            text if text.lines().count() > SHOWN_LINES => say!("audit-long-input", name),
            text => text.trim_end().replace('\n', "/"),
        };
        lines.push(format!("  {}: {}", paint(BAD, name), words(&advice(mistake))));
        lines.push(format!("    {}", say!("audit-killed-by", input, answer = reference(&witness))));
    }
    lines.join("\n") + "\n"
}
