//! Prints a judgement part by part, while the rest of it is still being worked out.

use std::sync::Mutex;

use super::console::Progress;
use crate::common::error::Result;
use crate::judge::{Judgement, Listener, Part, Work};
use crate::report::judge::{beginning, entry};
use crate::report::locale::words;

pub(super) struct Live<'a> {
    progress: &'a Progress,
    each_test: bool,
    /// What has been printed of the current judgement.
    printed: Mutex<String>,
}

impl<'a> Live<'a> {
    pub fn new(progress: &'a Progress, each_test: bool) -> Live<'a> {
        Live { progress, each_test, printed: Mutex::default() }
    }

    /// Prints what is left of a finished judgement. If an error has taken its verdict away since
    /// that was printed, all of it is printed anew.
    pub fn finish(&self, judgement: &Judgement) -> Result<()> {
        let (text, printed) = (entry(judgement, self.each_test), self.take());
        self.progress.print(text.strip_prefix(&printed).unwrap_or(&text))
    }

    fn take(&self) -> String {
        std::mem::take(&mut self.printed.lock().expect("printing does not panic"))
    }
}

impl Listener for Live<'_> {
    fn know(&self, part: Part, judgement: &Judgement) {
        // The counterexamples of groups stand near the top, and are found last.
        if part == Part::Verdict || judgement.groups.is_empty() {
            let (text, printed) = (beginning(judgement, self.each_test, part), self.take());
            // If the output is gone, `finish` reports that.
            self.progress.print(text.strip_prefix(&printed).unwrap_or(&text)).ok();
            *self.printed.lock().expect("printing does not panic") = text;
        }
    }

    fn count(&self, work: Work, done: usize, total: usize) {
        self.progress.show(words(&work), done, total);
    }
}
