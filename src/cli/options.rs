//! Flags and arguments that several commands share.

use std::num::NonZeroUsize;
use std::path::Path;
use std::sync::LazyLock;
use std::sync::atomic::{AtomicBool, Ordering};

use clap::Args;
use regex::Regex;

use super::error::UsageError;
use crate::common::error::{Blame, Context, Error, Result};
use crate::common::text::inert_path;
use crate::problem::instance::{Instance, Ties};
use crate::problem::parse::MAX_INPUT_BYTES;
use crate::report::game::parse_error;
use crate::search::fuzz;
use crate::system::files::read_bounded;

#[derive(Args, Clone, Copy)]
pub(super) struct TiesFlag {
    #[arg(long)]
    ties: bool,
}

impl TiesFlag {
    pub fn get(self) -> Ties {
        if self.ties { Ties::Allow } else { Ties::Refuse }
    }

    /// Reads an input, and tolerates the untidy spacing of pasted text. `-` is standard input. A file
    /// that is named as libFuzzer names its findings holds a fuzzer's bytes.
    pub fn read(self, path: &Path) -> Result<Instance> {
        static FINDING: LazyLock<Regex> = LazyLock::new(|| {
            Regex::new("^(crash|timeout|oom|leak|slow-unit|minimized-from)-[0-9a-f]{40}$")
                .expect("a valid pattern")
        });
        if FINDING.is_match(&path.file_name().unwrap_or_default().to_string_lossy()) {
            return Ok(fuzz::from_bytes(&read_bounded(path, MAX_INPUT_BYTES)?, self.get()));
        }
        let place = || match path == "-" {
            true => UsageError::InStandardInput,
            false => UsageError::InFile { path: inert_path(path) },
        };
        let parsed = Instance::parse(read_bounded(path, MAX_INPUT_BYTES)?, self.get());
        parsed.map_err(|error| Error::new(parse_error(&error)).blaming(Blame::Data)).context(place)
    }
}

#[derive(Args, Clone, Copy, Default)]
pub(super) struct Jobs {
    #[arg(short, long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=256))]
    jobs: Option<u16>,
}

impl Jobs {
    /// Sizes the thread pool that all parallel work runs on. Only the first call does.
    pub fn start(self) -> Result<()> {
        static IS_STARTED: AtomicBool = AtomicBool::new(false);
        if IS_STARTED.swap(true, Ordering::Relaxed) {
            return Ok(());
        }
        let cores = || std::thread::available_parallelism().map_or(1, NonZeroUsize::get);
        let threads = self.jobs.map_or_else(cores, usize::from);
        Ok(rayon::ThreadPoolBuilder::new().num_threads(threads).build_global()?)
    }
}
