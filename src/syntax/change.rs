//! A small edit of a submission, as replacements in its text.

use std::ops::Range;

use serde::Serialize;

/// One with an empty range puts a statement between two others.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Splice {
    pub range: Range<usize>,
    pub text: String,
}

/// As much as can be said of a change without giving it away.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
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
    /// The byte whose line a reader is sent to.
    pub anchor: usize,
    /// From 0, for a trap that is nearly always a fault, to 6, for a wild guess.
    pub cost: u8,
    /// The catalogued mistake that it repairs, if it can repair nothing else.
    pub mistake: Option<&'static str>,
}

impl Change {
    /// Where it puts the statement that it moves.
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

/// The part of `text` in `range`, with the splices made as far as they lie in it.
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
