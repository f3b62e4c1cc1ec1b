//! Runs jobs in parallel, and returns the same results in the same order as one thread would.

use std::collections::BTreeMap;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};

/// Calls `job` for 0, 1, 2, ... until `count`, an error, or a result that `is_last`. `on_each` sees
/// each result as soon as those before it are there. `on_threads` has to call the function that it
/// is given, on one thread or on several at once.
pub(crate) fn in_order<T: Send, E: Send>(
    count: usize,
    on_threads: impl FnOnce(&(dyn Fn() + Sync)),
    job: impl Fn(usize) -> Result<T, E> + Sync,
    is_last: impl Fn(&T) -> bool + Sync,
    on_each: impl Fn(&T) -> Result<(), E> + Sync,
) -> Result<Vec<T>, E> {
    let (next, end) = (AtomicUsize::new(0), AtomicUsize::new(count));
    let is_wanted = |index: &usize| *index < end.load(Ordering::Relaxed);
    let results = Mutex::new((Vec::new(), BTreeMap::new()));
    on_threads(&|| {
        let indexes = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        for index in indexes.take_while(is_wanted) {
            let result = job(index);
            if result.as_ref().map_or(true, &is_last) {
                end.fetch_min(index + 1, Ordering::Relaxed);
            }
            let (done, early) = &mut *results.lock().expect("no lane panics");
            early.insert(index, result);
            while let Some(result) = early.remove(&done.len()).filter(|_| is_wanted(&done.len())) {
                let result = result.and_then(|value| on_each(&value).map(|()| value));
                if result.is_err() {
                    end.fetch_min(done.len() + 1, Ordering::Relaxed);
                }
                done.push(result);
            }
        }
    });
    results.into_inner().expect("no lane panics").0.into_iter().collect()
}

#[cfg(all(test, feature = "cli"))]
mod tests {
    use super::*;

    #[test]
    fn what_ran_ahead_of_the_last_result_is_dropped() {
        for threads in [1, 2, 9] {
            let lanes = |work: &(dyn Fn() + Sync)| {
                std::thread::scope(|scope| (0..threads).for_each(|_| drop(scope.spawn(work))))
            };
            let seen = Mutex::new(Vec::new());
            let job = |index| if index == 60 { Err(index) } else { Ok(index) };
            let note = |index: &usize| {
                seen.lock().unwrap().push(*index);
                Ok(())
            };
            assert_eq!(
                in_order(99, lanes, job, |&index| index >= 50, note),
                Ok((0..=50).collect())
            );
            assert_eq!(seen.into_inner().unwrap(), Vec::from_iter(0..=50));
            assert_eq!(in_order(99, lanes, job, |_| false, |_| Ok(())), Err(60));
            assert_eq!(in_order(99, lanes, job, |_| false, |&index| Err(index)), Err(0));
        }
    }
}
