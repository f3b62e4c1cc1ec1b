//! A small edit of a submission, as replacements in its text.

use std::ops::Range;

use serde::{Deserialize, Serialize};

/// Replaces the bytes in `range` with `text`. An empty range inserts a statement between two
/// others.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Splice {
    pub range: Range<usize>,
    pub text: String,
}

/// The kind of a change. A report can give this as a hint without showing the repair itself.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "@effect", rename_all = "kebab-case")]
pub(crate) enum Effect {
    Alters,
    Adds,
    Removes,
    Moves,
}

#[derive(Clone, Debug)]
pub(crate) struct Change {
    pub splices: Vec<Splice>,
    pub effect: Effect,
    /// A byte offset in the source. Reports point to the line that contains it.
    pub anchor: usize,
    /// How unlikely the change is to be the repair: from 0, for code that is nearly always wrong,
    /// to 6, for a wild guess.
    pub cost: u8,
    /// The mistake of the catalogue that this change repairs. It is set only if the change cannot
    /// be the repair of any other mistake.
    pub mistake: Option<&'static str>,
}

impl Change {
    /// For a change that moves a statement, the byte offset at which the statement is inserted.
    pub fn arrival(&self) -> Option<usize> {
        let gap = self.splices.iter().find(|splice| splice.range.is_empty());
        gap.filter(|_| self.effect == Effect::Moves).map(|gap| gap.range.start)
    }

    pub fn overlaps(&self, other: &Change) -> bool {
        let meet = |a: &Splice, b: &Splice| {
            a.range == b.range || a.range.start < b.range.end && b.range.start < a.range.end
        };
        self.splices.iter().any(|one| other.splices.iter().any(|another| meet(one, another)))
    }
}

pub(crate) fn applied<'c>(text: &str, changes: impl IntoIterator<Item = &'c Change>) -> String {
    spliced(text, 0..text.len(), changes.into_iter().flat_map(|change| &change.splices))
}

/// Returns the part of `text` in `range` with the splices applied. What a splice would remove
/// outside `range` is ignored.
pub(super) fn spliced<'s>(
    text: &str,
    range: Range<usize>,
    splices: impl IntoIterator<Item = &'s Splice>,
) -> String {
    let mut splices = Vec::from_iter(splices);
    splices.sort_by_key(|splice| (splice.range.start, splice.range.end));
    let (mut result, mut from) = (String::new(), range.start);
    for splice in splices {
        result.extend([&text[from..splice.range.start.clamp(from, range.end)], &splice.text]);
        from = splice.range.end.clamp(from, range.end);
    }
    result + &text[from..range.end]
}
