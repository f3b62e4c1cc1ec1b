//! An audit as text.

use super::style::{BAD, GOOD, STRONG, paint};
use crate::sets::audit::{Audit, Share};
use crate::text::counted;

/// A longer input is named, not shown.
const SHOWN_LINES: usize = 16;

pub(crate) fn render(audit: &Audit) -> String {
    let mut lines = Vec::new();
    let mut row = |label: &str, good: bool, text: String| {
        lines.push(format!(
            "{} {text}",
            paint(if good { GOOD } else { BAD }, format!("{label:<9}"))
        ));
    };
    let reached = |missing: Vec<String>| match missing.is_empty() {
        true => "all reached".into(),
        false => format!("never reached: {}", missing.join(", ")),
    };
    let (tests, faults) = (counted(audit.tests, "test"), counted(audit.faults.len(), "fault"));
    row("files", audit.faults.is_empty(), format!("{tests}, {faults}"));
    row("bounds", audit.unreached_bounds.is_empty(), reached(audit.unreached_bounds.clone()));
    let endings = audit.unreached_endings.iter().map(ToString::to_string).collect();
    row("endings", audit.unreached_endings.is_empty(), reached(endings));
    let killed = audit.mistakes - audit.survivors.len();
    row("mistakes", audit.survivors.is_empty(), format!("{killed} of {} killed", audit.mistakes));

    let totals = &audit.sensitivity;
    let share = |Share { listed, matter, most_in_one_test }: &Share| {
        format!("{matter} of {listed} change an answer, at most {most_in_one_test} in one test")
    };
    lines.push(format!("apples    {}", share(&totals.apples)));
    lines.push(format!("turns     {}", share(&totals.turns)));
    lines.push(format!(
        "length    one short shows in {}, one long in {}, both at every stage in {}",
        counted(totals.show_too_short, "test"),
        totals.show_too_long,
        totals.show_any_length_error
    ));
    lines.push(format!(
        "subset    the same kills, bounds and endings in {}",
        counted(audit.subset.len(), "test")
    ));

    if !audit.faults.is_empty() {
        lines.push(format!("\n{}", paint(STRONG, "Faults")));
        lines.extend(audit.faults.iter().map(|fault| format!("  {fault}")));
    }
    if !audit.survivors.is_empty() {
        lines.push(format!("\n{} (/ is a line end)", paint(STRONG, "Surviving mistakes")));
    }
    for survivor in &audit.survivors {
        let input = match survivor.input.lines().count() > SHOWN_LINES {
            true => format!("the input that `baem mistakes {}` prints", survivor.name),
            false => survivor.input.trim_end().replace('\n', "/"),
        };
        lines.push(format!("  {}: {}", paint(BAD, survivor.name), survivor.explanation));
        lines.push(format!("    killed by {input} (answer {})", survivor.expected));
    }
    lines.join("\n") + "\n"
}
