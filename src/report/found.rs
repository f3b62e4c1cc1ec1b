//! Which files were taken as submissions and which were not, and why.

use super::locale::{say, words};
use super::style::padded;
use crate::common::text::inert;
use crate::submissions::{Skip, Skipped, Submission};

/// A run names this many skipped files, and counts the rest.
const NAMED: usize = 10;

fn row(label: String, path: &str, why: Option<String>) -> String {
    let why = why.map(|why| format!("  ({why})")).unwrap_or_default();
    format!("{}  {}{why}\n", padded(&label, 5), inert(path))
}

pub(crate) fn taken(submissions: &[Submission]) -> String {
    let taken =
        |each: &Submission| row(say!("listing-taken"), &each.label, each.clue.as_ref().map(words));
    submissions.iter().map(taken).collect()
}

/// Lists up to `most` of the skipped files whose reason `is_notable`, and counts the others.
fn left(skipped: &[Skipped], most: usize, is_notable: impl Fn(Skip) -> bool) -> String {
    let named = Vec::from_iter(skipped.iter().filter(|it| is_notable(it.reason)).take(most));
    let rows = named.iter().map(|it| row(say!("listing-left"), &it.label, Some(words(&it.reason))));
    let files = skipped.len() - named.len();
    rows.chain((files > 0).then(|| say!("listing-more", files) + "\n")).collect()
}

/// Lists the skipped files for `--list`. Files that `--discover` found unrelated to this problem
/// are only counted, unless `all` is set.
pub(crate) fn listed(skipped: &[Skipped], all: bool) -> String {
    left(skipped, usize::MAX, |why| {
        all || !matches!(why, Skip::Undiscovered { is_near: false, .. })
    })
}

/// The notice that is shown before judging. It names skipped files that may have been handed in,
/// but not those that the user left out with a flag.
pub(crate) fn notice(skipped: &[Skipped]) -> String {
    left(skipped, NAMED, |why| why.is_handed_in() && !why.is_by_a_flag())
}

/// Names each of the changed source files that are not judged, unless `notice` does.
pub(crate) fn passed_over(skipped: &[Skipped]) -> String {
    let unnamed = skipped.iter().filter(|it| it.reason.is_by_a_flag());
    unnamed.map(|it| row(say!("listing-left"), &it.label, Some(words(&it.reason)))).collect()
}
