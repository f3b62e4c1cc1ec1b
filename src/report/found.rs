//! Which files were taken as submissions, and why.

use super::locale::{say, words};
use super::style::padded;
use crate::judge::{Doubt, Submission};
use crate::system::text::inert;

pub(crate) fn listing(taken: &[Submission], left: &[(String, Doubt)]) -> String {
    let row = |label: String, path: &str, why: Option<String>| {
        let why = why.map(|why| format!("  ({why})")).unwrap_or_default();
        format!("{}  {}{why}\n", padded(&label, 5), inert(path))
    };
    let taken = taken
        .iter()
        .map(|each| row(say!("listing-taken"), &each.label, each.clue.as_ref().map(words)));
    let left = left.iter().map(|(path, doubt)| row(say!("listing-left"), path, Some(words(doubt))));
    taken.chain(left).collect()
}
