//! All that judging needs from a machine: a way to build a program, and a way to run it.
//!
//! The rest of `judge` reaches files, processes, threads and clocks only through these traits.
//! The sandbox in `system/toolchain` implements them, and so does the fake toolchain in `tests.rs`.
//! Only `build` and `run` have to be written. The other methods offer speed or detail.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::language::Language;
use super::note::Refusal;
use crate::common::error::Result;

/// A warm runner gives up a game after this long, and a fresh process plays it instead. For so long
/// a game, starting a process adds little, and a runtime that has warmed up could hide that the
/// program is too slow.
pub(crate) const WARM_GAME_MS: u64 = 500;

pub(crate) trait Toolchain: Send + Sync {
    /// Builds a program. A `Refusal` means that the source is at fault, as in a compile error. An
    /// error means that the machine is.
    fn build(&self, request: &Request<'_>) -> Result<Result<Arc<dyn Built + '_>, Refusal>>;

    /// Calls `work` on up to `lanes` threads at once, and waits for them all.
    fn in_parallel(&self, _lanes: usize, work: &(dyn Fn() + Sync)) {
        work();
    }

    /// An error if the user has asked to stop.
    fn check_interrupt(&self) -> Result<()> {
        Ok(())
    }
}

pub(crate) trait Built: Send + Sync {
    /// Runs the program once. A crash or a timeout is returned as a [`Finished`] too. An error
    /// means that the program could not be run.
    fn run(&self, input: &Input<'_>) -> Result<Finished>;

    /// The same program in a warm runner, if there is one.
    fn warm(&self) -> Option<Box<dyn Warm + '_>> {
        None
    }

    /// An error if the state of the machine, such as a full disk, could be why this run failed.
    fn rule_out_machine(&self, _failed: &Finished) -> Result<()> {
        Ok(())
    }

    /// The warnings that the compiler gave.
    fn compiler_messages(&self) -> String {
        String::new()
    }

    /// Text that changes whenever the compiler or the runtime does.
    #[cfg_attr(not(feature = "cli"), expect(dead_code))]
    fn tool_versions(&self) -> &[String] {
        &[]
    }

    fn signal_name(&self, number: i32) -> String {
        number.to_string()
    }
}

/// A process that plays many games, each with fresh globals and streams.
pub(crate) trait Warm: Send + Sync {
    /// Plays a batch, and returns the results up to the first game that it could not finish. Only a
    /// batch of one game has a record. An error means that it can play no game at all.
    fn play(&self, inputs: &[Input<'_>]) -> Result<Vec<Finished>>;
}

/// A text to build, with the commands of its language as they apply to it.
#[cfg_attr(not(feature = "cli"), expect(dead_code))]
pub(crate) struct Request<'a> {
    pub language: &'a Language,
    pub kind: BuildKind,
    pub file_name: &'a str,
    pub text: &'a [u8],
    pub compile: Option<Vec<String>>,
    pub run: Vec<String>,
    pub allowance: Allowance,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum BuildKind {
    Plain,
    Sanitized,
    /// A copy that counts the statements that it runs, and has edits that each run can switch on.
    Trial,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Allowance {
    pub cpu_ms: u64,
    pub memory_kib: u64,
}

/// What one run is given.
pub(crate) struct Input<'a> {
    pub text: &'a str,
    /// For a trial program, the text to put in [`crate::syntax::TRIAL_FILE`]. It says which edits
    /// to make and how many steps the run may take.
    pub order: Option<&'a str>,
    /// Files that have to hold `text` too, for a program that does not read standard input.
    pub data_files: &'a [String],
    /// The program opens `dev/stdin`, without the leading slash.
    pub has_relative_stdin: bool,
    /// Whether no other run may use the machine at the same time, because the time of this run will
    /// decide a verdict.
    #[cfg_attr(not(feature = "cli"), expect(dead_code))]
    pub is_alone: bool,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) enum End {
    Exited(i32),
    Signalled(i32),
    OverCpu,
    /// A browser counts steps in place of time, and the run has used them all.
    OverSteps,
    OverOwnTime,
    OverMemory,
    OverOutput,
}

#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Finished {
    pub end: End,
    pub cpu_ms: u64,
    /// CPU time plus time asleep. Time spent waiting for a core or a disk is left out, because the
    /// program is not responsible for it.
    pub own_ms: u64,
    pub peak_kib: u64,
    /// Of very long output, only the beginning and the end are kept.
    pub stdout: String,
    pub stderr: String,
    /// What a trial program has written to [`crate::syntax::RECORD_FILE`].
    #[serde(skip)]
    pub record: String,
}
