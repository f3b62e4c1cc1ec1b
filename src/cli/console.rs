//! The only place that writes to the terminal: results to stdout, the rest to stderr.

use std::io::{ErrorKind, Write};
use std::sync::Mutex;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

use super::error::UsageError;
use crate::common::error::{Context, Result};
use crate::common::text::inert;
use crate::report::locale::say;
use crate::report::style::{BAD, WARN, paint};

/// Writes to stdout. A closed pipe, as after `| head`, is not treated as an error, so that the exit
/// status still tells the result of the command.
pub(super) fn print(text: impl AsRef<str>) -> Result<()> {
    let mut stdout = anstream::stdout().lock();
    match stdout.write_all(text.as_ref().as_bytes()).and_then(|()| stdout.flush()) {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        other => other.context(|| UsageError::NoOutput),
    }
}

pub(super) fn inform(line: impl std::fmt::Display) {
    writeln!(anstream::stderr(), "{line}").ok();
}

pub(super) fn warn(line: impl std::fmt::Display) {
    inform(format_args!("{}: {line}", paint(WARN, say!("label-warning"))));
}

pub(super) fn complain(error: &str) {
    inform(format_args!("{}: {}", paint(BAD, say!("label-error")), inert(error)));
}

/// Shows progress as a bar on a terminal, and otherwise as a line every few seconds.
pub(super) struct Progress {
    bar: ProgressBar,
    unit: String,
    next_line: Mutex<Instant>,
}

impl Progress {
    const LINE_INTERVAL: Duration = Duration::from_secs(5);

    pub fn new(unit: String, total: u64) -> Progress {
        let left = say!("progress-left", time = "{eta}");
        let style =
            ProgressStyle::with_template(&format!("{{wide_bar}} {{pos}}/{{len}} {{msg}}, {left}"));
        let bar = ProgressBar::new(total).with_message(unit.clone());
        bar.set_style(style.expect("the template is valid"));
        Progress { bar, unit, next_line: Mutex::new(Instant::now() + Progress::LINE_INTERVAL) }
    }

    pub fn set_total(&self, total: usize) {
        self.bar.set_length(total as u64);
    }

    pub fn advance(&self, count: usize) {
        self.bar.inc(count as u64);
        self.log();
    }

    pub fn reach(&self, position: u64) {
        self.bar.set_position(position);
        self.log();
    }

    /// Shows how far the current kind of work has got.
    pub fn show(&self, unit: String, done: usize, total: usize) {
        if self.bar.message() != unit {
            self.bar.reset();
            self.bar.set_message(unit);
        }
        self.set_total(total);
        self.reach(done as u64);
    }

    /// Shows how far a search has got, in round numbers.
    pub fn count_games(&self, games: usize) {
        if games.is_multiple_of(100) {
            self.bar.set_message(say!("progress-games", unit = self.unit, games));
            self.log();
        }
    }

    fn log(&self) {
        if self.bar.is_hidden()
            && let Ok(mut due) = self.next_line.try_lock()
            && Instant::now() >= *due
        {
            *due = Instant::now() + Progress::LINE_INTERVAL;
            let (done, total) = (self.bar.position(), self.bar.length().unwrap_or(0));
            inform(format_args!("{done}/{total} {}", self.bar.message()));
        }
    }

    /// Takes the bar off the screen, until other work is shown.
    pub fn clear(&self) {
        self.bar.finish_and_clear();
    }

    pub fn print(&self, text: &str) -> Result<()> {
        self.bar.suspend(|| print(text))
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.clear();
    }
}
