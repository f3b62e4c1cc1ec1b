//! Builds submissions and runs them on tests. Verdicts are values; an error means baem failed.

mod build;
mod checks;
mod crash;
mod find;
mod judgement;
mod judging;
mod program;
mod verdict;

use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};

use anyhow::Result;
use rayon::prelude::*;

pub(crate) use build::{Build, Builder, Settings};
pub(crate) use checks::{sanitizer_warning, tie_note, tie_tests};
pub(crate) use find::{Clue, Doubt, Finder, Found, List, Selection, Submission};
pub(crate) use judgement::{Judgement, by_cause};
pub(crate) use judging::Judge;
pub(crate) use program::{Allowance, Program};
pub(crate) use verdict::{Expectation, Run, Verdict};

/// Calls `run` for 0, 1, 2, ... on up to `lanes` threads until `count`, or until `is_last` holds.
/// The results are those that a single thread would have, whatever ran ahead.
pub(crate) fn in_order_until<T: Send>(
    count: usize,
    lanes: usize,
    run: impl Fn(usize) -> Result<T> + Sync,
    is_last: impl Fn(&T) -> bool + Sync,
) -> Result<Vec<T>> {
    let (next, end) = (AtomicUsize::new(0), AtomicUsize::new(count));
    let results = Mutex::new(Vec::new());
    (0..lanes).into_par_iter().for_each(|_| {
        let indexes = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        for index in indexes.take_while(|&index| index < end.load(Ordering::Relaxed)) {
            let result = run(index);
            if result.as_ref().map_or(true, &is_last) {
                end.fetch_min(index + 1, Ordering::Relaxed);
            }
            results.lock().expect("no lane panics").push((index, result));
        }
    });
    let mut results = results.into_inner().expect("no lane panics");
    results.sort_unstable_by_key(|(index, _)| *index);
    results.into_iter().take(end.into_inner()).map(|(_, result)| result).collect()
}
