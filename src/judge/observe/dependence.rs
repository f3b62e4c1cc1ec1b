//! Which code can affect which. Code depends on whatever sets a variable that it mentions, on the
//! tests that it stands under, and on the calls of its function. A name only tells variables apart.

use std::collections::{BTreeMap, BTreeSet};

use crate::syntax::{Watch, Watched};

pub(super) type Names<'a> = BTreeSet<&'a str>;

pub(super) fn mentions(watch: &Watch, names: &Names<'_>) -> bool {
    watch.mentions.iter().any(|it| names.contains(it.as_str()))
}

/// Whether `outer`, an `if` or a `switch`, decides if `inner` runs.
pub(super) fn guards(outer: &Watch, inner: &Watch) -> bool {
    !outer.is_loop && outer.range.contains(&inner.range.start) && outer.range != inner.range
}

/// These names, and all whose values `watches` compute from them.
pub(super) fn derived<'a>(mut names: Names<'a>, watches: &[&'a Watch]) -> Names<'a> {
    let is_new = |it: &Watch, names: &Names<'_>| {
        !it.name.is_empty() && !names.contains(it.name.as_str()) && mentions(it, names)
    };
    while let Some(watch) = watches.iter().find(|it| is_new(it, &names)) {
        names.insert(&watch.name);
    }
    names
}

/// The watches that the `seeds` depend on, each with the number of steps to it. Code that has not run
/// has used no values, but a test may be at fault for keeping it from running.
pub(super) fn distances(
    watches: &[Watch],
    seeds: &[usize],
    has_run: impl Fn(usize) -> bool,
) -> BTreeMap<usize, usize> {
    let depends = |own: usize, other: &Watch| {
        let watch = &watches[own];
        let calls = other.kind == Watched::Statement && other.mentions.contains(&watch.function);
        other.kind == Watched::Test && guards(other, watch)
            || has_run(own) && (calls || watch.mentions.contains(&other.name))
    };
    let (mut found, mut level) = (BTreeMap::new(), seeds.to_vec());
    for distance in 0..watches.len() {
        found.extend(level.iter().map(|&watch| (watch, distance)));
        let is_next = |other: &usize| {
            !found.contains_key(other) && level.iter().any(|&own| depends(own, &watches[*other]))
        };
        level = (0..watches.len()).filter(is_next).collect();
        if level.is_empty() {
            break;
        }
    }
    found
}
