//! Stops work where it can clean up: after Ctrl-C, or when `--watch` has made it outdated.

use std::sync::atomic::{AtomicBool, Ordering};

use crate::common::error::{Blame, Error, Reason, Result};

static INTERRUPTED: AtomicBool = AtomicBool::new(false);
static OUTDATED: AtomicBool = AtomicBool::new(false);

/// From here on Ctrl-C and SIGTERM set a flag, so that work stops where it can clean up.
/// A second one ends the process, wherever it is stuck. Calling this again does nothing.
pub(crate) fn defer_interrupts() -> Result<()> {
    let handler = || {
        if INTERRUPTED.swap(true, Ordering::Relaxed) {
            std::process::exit(130);
        }
    };
    match ctrlc::set_handler(handler) {
        Err(ctrlc::Error::MultipleHandlers) => Ok(()),
        other => Ok(other?),
    }
}

/// Stops the work under way as an interrupt would, until [`take_outdated`].
pub(crate) fn mark_outdated() {
    OUTDATED.store(true, Ordering::Relaxed);
}

pub(crate) fn take_outdated() -> bool {
    OUTDATED.swap(false, Ordering::Relaxed)
}

pub(crate) fn check_interrupt() -> Result<()> {
    if INTERRUPTED.load(Ordering::Relaxed) || OUTDATED.load(Ordering::Relaxed) {
        Err(Error::new(Reason::Interrupted).blaming(Blame::Interrupt))
    } else {
        Ok(())
    }
}
