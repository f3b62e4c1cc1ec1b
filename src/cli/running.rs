//! The flags of every command that runs a submission.

use std::path::{Path, PathBuf};

use clap::Args;

use super::console::warn;
use super::error::UsageError;
use super::options::Jobs;
use crate::judge::{Allowance, Builder, Finder, Found, Selection, Settings, Submission};
use crate::problem::bounds::{MEMORY_LIMIT_MIB, TIME_LIMIT_SECONDS};
use crate::report::locale::{message, say, words};
use crate::system::error::{Context, Error, Result, bail};
use crate::system::files::cannot_read;
use crate::system::language::{self, Table, Toolbox};
use crate::system::os;
use crate::system::runner::Gap;
use crate::system::text::inert_path;

#[derive(Args)]
#[command(next_help_heading = say!("heading-running"))]
pub(super) struct RunArgs {
    #[arg(long, visible_alias = "lang", value_name = "ID", conflicts_with = "cmd")]
    pub language: Option<String>,
    #[arg(long, value_name = "COMMAND")]
    cmd: Option<String>,
    #[arg(long, value_name = "FILE")]
    languages: Option<PathBuf>,
    #[arg(long)]
    strict: bool,
    #[arg(long, value_name = "SECONDS", default_value = TIME_LIMIT_SECONDS.to_string(), value_parser = milliseconds)]
    time_limit: u64,
    #[arg(long, value_name = "MIB", default_value_t = MEMORY_LIMIT_MIB, value_parser = clap::value_parser!(u64).range(1..=65_536))]
    memory_limit: u64,
    #[arg(long)]
    require_sandbox: bool,
    #[arg(long, value_name = "PATH")]
    allow_read: Vec<PathBuf>,
    #[arg(long)]
    no_cache: bool,
    #[arg(long)]
    cold: bool,
    #[arg(long)]
    no_edits: bool,
    #[command(flatten)]
    pub jobs: Jobs,
}

/// From seconds, which may have a fraction.
pub(super) fn milliseconds(text: &str) -> Result<u64, String> {
    let seconds = text.parse().ok().filter(|seconds: &f64| (0.001..=86_400.0).contains(seconds));
    seconds.map(|seconds| (seconds * 1000.0).round() as u64).ok_or_else(|| say!("value-seconds"))
}

impl RunArgs {
    /// The submissions at or below `paths`.
    pub fn find(
        &self,
        builder: &Builder,
        paths: &[PathBuf],
        selection: &Selection,
    ) -> Result<Found> {
        let table = &builder.settings.toolbox.table;
        let (language, any_file) = (self.language.as_deref(), self.cmd.is_some());
        match &self.cmd {
            Some(command) if paths.is_empty() => {
                Ok(Found { submissions: vec![Submission::bare_command(command)], left: Vec::new() })
            }
            _ => Finder { table, language, any_file, selection }.find(paths),
        }
    }

    pub fn open(&self) -> Result<Builder> {
        self.jobs.start()?;
        let table = Table::load(self.languages.as_deref())?;
        let real = |path: &PathBuf| os::real_path(path).context(cannot_read(path));
        Builder::open(Settings {
            toolbox: Toolbox::new(table),
            base: Allowance { cpu_ms: self.time_limit, memory_kib: self.memory_limit << 10 },
            strict: self.strict,
            command: self.cmd.as_deref().map(language::split).transpose()?,
            use_cache: !self.no_cache,
            is_cold: self.cold,
            locates: !self.no_edits,
            also_readable: self.allow_read.iter().map(real).collect::<Result<_>>()?,
        })
    }

    /// Opens the sandbox. `paths` and `private` must stay unreadable in it.
    pub fn start(&self, paths: &[PathBuf], private: Option<&Path>) -> Result<Builder> {
        let builder = self.open()?;
        let mut gaps = builder.runner.protections.gaps();
        for path in paths.iter().map(PathBuf::as_path).chain(private) {
            let is_within =
                |open: &PathBuf| os::real_path(path).is_ok_and(|path| path.starts_with(open));
            if language::system_paths().iter().chain(&builder.settings.also_readable).any(is_within)
            {
                gaps.push(Gap::Privacy { path: inert_path(path) });
            }
        }
        if !gaps.is_empty() {
            let lacks =
                message!("sandbox-lacks", gaps = Vec::from_iter(gaps.iter().map(words)).join("; "));
            if self.require_sandbox {
                return Err(Error::new(lacks).within(UsageError::SandboxRequired));
            }
            warn(words(&lacks));
        }
        Ok(builder)
    }

    /// Opens the sandbox, and finds at least one submission at or below `paths`.
    pub fn start_all(
        &self,
        paths: &[PathBuf],
        private: Option<&Path>,
    ) -> Result<(Vec<Submission>, Builder)> {
        let builder = self.start(paths, private)?;
        let submissions = self.find(&builder, paths, &Selection::default())?.submissions;
        if submissions.is_empty() {
            bail!(UsageError::NothingFound);
        }
        Ok((submissions, builder))
    }

    /// For commands that take one program.
    pub fn start_one(&self, file: Option<&Path>) -> Result<(Submission, Builder)> {
        if let Some(folder) = file.filter(|file| file.is_dir()) {
            bail!(UsageError::NotOneFile { path: inert_path(folder) });
        }
        let paths = Vec::from_iter(file.map(PathBuf::from));
        let (mut submissions, builder) = self.start_all(&paths, None)?;
        Ok((submissions.swap_remove(0), builder))
    }
}
