//! The flags of every command that runs a submission.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use clap::{Args, Command, FromArgMatches};

use super::console::{inform, warn};
use super::error::UsageError;
use super::options::Jobs;
use crate::common::error::{Context, Error, Result, bail};
use crate::common::text::inert_path;
use crate::judge::language::{self, Table};
use crate::judge::toolchain::Allowance;
use crate::judge::{Builder, Settings};
use crate::problem::bounds::{MEMORY_LIMIT_MIB, TIME_LIMIT_SECONDS};
use crate::report;
use crate::report::locale::{message, say, words};
use crate::submissions::{Finder, Found, Machine, Selection, Submission};
use crate::system::files::{cannot_read, read_bounded};
use crate::system::os;
use crate::system::runner::Gap;
use crate::system::toolchain::{Sandbox, system_paths};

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
    pub require_sandbox: bool,
    #[arg(long, value_name = "PATH")]
    allow_read: Vec<PathBuf>,
    #[arg(long)]
    pub no_cache: bool,
    #[arg(long)]
    cold: bool,
    #[arg(long)]
    no_edits: bool,
    #[command(flatten)]
    pub jobs: Jobs,
}

/// Parses a number of seconds, which may have a fraction, into milliseconds.
pub(super) fn milliseconds(text: &str) -> Result<u64, String> {
    let seconds = text.parse().ok().filter(|seconds: &f64| (0.001..=86_400.0).contains(seconds));
    seconds.map(|seconds| (seconds * 1000.0).round() as u64).ok_or_else(|| say!("value-seconds"))
}

impl RunArgs {
    /// For a command that runs programs, but has none of these flags.
    pub fn usual(time_limit: u64) -> RunArgs {
        let none = RunArgs::augment_args(Command::new("baem")).get_matches_from(["baem"]);
        RunArgs {
            time_limit,
            ..RunArgs::from_arg_matches(&none).expect("every flag has a default")
        }
    }

    /// The submissions at or below `paths`.
    pub fn find(
        &self,
        machine: &Machine,
        paths: &[PathBuf],
        selection: &Selection,
    ) -> Result<Found> {
        let table = &machine.builder.table;
        let (language, any_file) = (self.language.as_deref(), self.cmd.is_some());
        match &self.cmd {
            Some(command) if paths.is_empty() => Ok(Found {
                submissions: vec![Submission::bare_command(command)],
                ..Found::default()
            }),
            _ => Finder { table, language, any_file, selection }.find(paths).inspect(|found| {
                let is_unused = |id: &&str| found.submissions.iter().all(|it| it.language != *id);
                language
                    .filter(is_unused)
                    .into_iter()
                    .for_each(|language| warn(say!("language-unused", language)));
            }),
        }
    }

    /// Loads the table of languages, and checks that it contains the language of `--language`.
    pub fn table(&self) -> Result<Table> {
        let overrides = self
            .languages
            .as_deref()
            .map(|path| read_bounded(path, 1 << 20).map(|all| (path, all)));
        let table = Table::of(std::env::consts::OS, overrides.transpose()?)?;
        self.language.iter().try_for_each(|id| table.get(id).map(drop)).map(|()| table)
    }

    pub fn open(&self) -> Result<Machine> {
        self.jobs.start()?;
        let table = Arc::new(self.table()?);
        let command = self.cmd.as_deref().map(language::split).transpose()?;
        let real = |path: &PathBuf| os::real_path(path).context(cannot_read(path));
        let readable = self.allow_read.iter().map(real).collect::<Result<_>>()?;
        let sandbox = Arc::new(Sandbox::open(table.clone(), !self.no_cache, readable)?);
        let settings = Settings {
            base: Allowance { cpu_ms: self.time_limit, memory_kib: self.memory_limit << 10 },
            strict: self.strict,
            is_cold: self.cold,
            tries_edits: !self.no_edits,
            lanes: rayon::current_num_threads(),
        };
        Ok(Machine { builder: Builder::new(sandbox.clone(), table, settings), sandbox, command })
    }

    /// Opens the sandbox, and reports the protections that it lacks. A program must not be able to
    /// read `paths` or `private`, so it is reported too if one could.
    pub fn start(&self, paths: &[PathBuf], private: Option<&Path>) -> Result<Machine> {
        let machine = self.open()?;
        let mut gaps = machine.sandbox.runner.protections.gaps();
        for path in paths.iter().map(PathBuf::as_path).chain(private) {
            let is_within =
                |open: &PathBuf| os::real_path(path).is_ok_and(|path| path.starts_with(open));
            if system_paths().iter().chain(&machine.sandbox.also_readable).any(is_within) {
                gaps.push(Gap::Privacy { path: inert_path(path) });
            }
        }
        self.report_gaps(&gaps).map(|()| machine)
    }

    /// Reports the protections that the sandbox lacks: as a warning, or with `--require-sandbox` as
    /// an error.
    pub fn report_gaps(&self, gaps: &[Gap]) -> Result<()> {
        if !gaps.is_empty() {
            let lacks =
                message!("sandbox-lacks", gaps = Vec::from_iter(gaps.iter().map(words)).join("; "));
            if self.require_sandbox {
                return Err(Error::new(lacks).within(UsageError::SandboxRequired));
            }
            warn(words(&lacks));
        }
        Ok(())
    }

    /// Opens the sandbox, and finds at least one submission at or below `paths`.
    pub fn start_all(
        &self,
        paths: &[PathBuf],
        private: Option<&Path>,
    ) -> Result<(Vec<Submission>, Machine)> {
        let machine = self.start(paths, private)?;
        let Found { submissions, skipped, .. } =
            self.find(&machine, paths, &Selection::default())?;
        report::found::notice(&skipped).lines().for_each(inform);
        if submissions.is_empty() {
            bail!(UsageError::NothingFound);
        }
        Ok((submissions, machine))
    }

    /// Like `start_all`, but it is an error if there is more than one submission.
    pub fn start_one(&self, file: Option<&Path>) -> Result<(Submission, Machine)> {
        if let Some(folder) = file.filter(|file| file.is_dir()) {
            bail!(UsageError::NotOneFile { path: inert_path(folder) });
        }
        let paths = Vec::from_iter(file.map(PathBuf::from));
        let (mut submissions, machine) = self.start_all(&paths, None)?;
        if submissions.len() > 1 {
            bail!(UsageError::NotOneFile { path: inert_path(&paths[0]) });
        }
        Ok((submissions.swap_remove(0), machine))
    }
}
