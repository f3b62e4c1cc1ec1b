//! Finds the real compiler behind a name, and what it needs to read.
//!
//! Version managers put shims on the PATH that need the user's home and environment. A run has
//! neither, so each tool is asked beforehand where it really lives.

use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock};

use regex::Regex;
use serde::Serialize;

use crate::common::error::{Blame, Context, Result, bail};
use crate::common::memo::Memo;
use crate::judge::language::{Locator, Table, split};
use crate::system::os;
use crate::system::runner::{Concurrency, End, Launch, Limits, Role, Runner};

const QUERY_LIMITS: Limits = Limits {
    cpu_ms: 10_000,
    own_ms: 10_000,
    memory_kib: 3 << 20,
    stack_kib: 8 << 10,
    output_bytes: 1 << 20,
    file_bytes: 256 << 20,
};

/// The subfolders of an installation that hold code, which runs may read. The rest may be private:
/// `~/.cargo`, for example, holds keys.
const PREFIX_PARTS: [&str; 7] = ["bin", "sbin", "lib", "lib32", "lib64", "libexec", "include"];

#[derive(Serialize)]
#[serde(tag = "@tool", rename_all = "kebab-case")]
enum ToolError {
    NotFound { name: String },
    Broken { name: String },
    NoAnswer { seconds: u64 },
    Failed,
    Said { text: String },
    Install { command: String },
}

pub(crate) struct Tool {
    pub executable: PathBuf,
    pub readable: Vec<PathBuf>,
    /// The conda environment that it is in, which its wrapper script may ask for.
    pub conda_prefix: Option<PathBuf>,
}

impl Tool {
    /// Text that changes when the tool is replaced: its path, size and time of modification.
    pub fn version_mark(&self) -> Result<String> {
        let file = std::fs::metadata(&self.executable)?;
        Ok(format!("{:?}", (&self.executable, file.len(), file.modified().ok())))
    }
}

/// The tools of the table, each looked up at most once.
pub(crate) struct Toolbox {
    table: Arc<Table>,
    found: Memo<Result<Arc<Tool>>>,
}

impl Toolbox {
    pub fn new(table: Arc<Table>) -> Toolbox {
        Toolbox { table, found: Memo::default() }
    }

    fn locator(&self, name: &str) -> &Locator {
        static PLAIN: LazyLock<Locator> = LazyLock::new(Locator::default);
        let base = name.rsplit(std::path::is_separator).next().unwrap_or(name);
        self.table.tools.get(base).unwrap_or(&PLAIN)
    }

    /// The first version number that the tool prints when it is asked.
    pub fn version(&self, name: &str, runner: &Runner) -> Option<String> {
        let (tool, arguments) =
            (self.find(name, runner).ok()?, self.locator(name).version.as_deref());
        let text = query(&tool.executable, arguments.unwrap_or("--version"), runner).ok()?;
        Some(Regex::new(r"\d+(\.\d+)+").ok()?.find(&text)?.as_str().into())
    }

    pub fn find(&self, name: &str, runner: &Runner) -> Result<Arc<Tool>> {
        self.found.get(name, || {
            let locator = self.locator(name);
            let first = locator.find(name, runner);
            let others =
                || locator.aliases.iter().find_map(|alias| locator.find(alias, runner).ok());
            let found = first.or_else(|error| others().ok_or(error));
            found.map(Arc::new).map_err(|error| match &locator.install {
                Some(command) if error.blame != Blame::Machine => {
                    error.with_remedy(ToolError::Install { command: command.clone() })
                }
                _ => error,
            })
        })
    }
}

impl Locator {
    fn find(&self, name: &str, runner: &Runner) -> Result<Tool> {
        let on_path =
            which::which(name).ok().context(|| ToolError::NotFound { name: name.into() })?;
        let broken = || ToolError::Broken { name: name.into() };
        let on_path = std::path::absolute(on_path)?;
        let mut answers = self.ask(&on_path, runner).context(broken)?.into_iter();
        let executable = match (answers.next(), &self.executable) {
            (Some(folder), Some(within)) => folder.join(format!("{within}{EXE_SUFFIX}")),
            (Some(executable), None) => executable,
            (None, _) => on_path.clone(),
        };
        let real = os::real_path(&executable).context(broken)?;

        let installations = [&on_path, &executable, &real].map(|path| path.ancestors().nth(2));
        let prefixes = installations.into_iter().flatten().map(PathBuf::from).chain(answers);
        let parts =
            || PREFIX_PARTS.iter().map(Path::new).chain(self.reads.iter().map(PathBuf::as_path));
        let within = prefixes.flat_map(|prefix| parts().map(move |part| prefix.join(part)));
        let readable = existing(within.chain([real.clone()]));
        let conda_prefix =
            installations[0].filter(|prefix| prefix.join("conda-meta").is_dir()).map(PathBuf::from);
        Ok(Tool { executable, readable, conda_prefix })
    }

    fn ask(&self, tool: &Path, runner: &Runner) -> Result<Vec<PathBuf>> {
        let Some(arguments) = &self.ask else { return Ok(Vec::new()) };
        let pattern = Regex::new(self.pattern.as_deref().unwrap_or(r"(?m)^(/.*|[A-Za-z]:\\.*)$"))?;
        let text = query(tool, arguments, runner)?;
        Ok(pattern
            .captures_iter(&text)
            .filter_map(|found| Some(found.get(1)?.as_str().into()))
            .collect())
    }
}

/// All that an installed tool prints when it is given these arguments.
fn query(tool: &Path, arguments: &str, runner: &Runner) -> Result<String> {
    let text =
        |(name, value): (OsString, OsString)| name.into_string().ok().zip(value.into_string().ok());
    let launch = Launch {
        words: [vec![tool.to_string_lossy().into()], split(arguments)?].concat(),
        environment: std::env::vars_os().filter_map(text).collect(),
        readable: Vec::new(),
        writable: Vec::new(),
        role: Role::Query,
        limits: QUERY_LIMITS,
    };
    let (answer, _) = runner.run("", Concurrency::Shared, |_| Ok(launch.clone()))?;
    let (stdout, stderr) = (&answer.stdout, &answer.stderr);
    if answer.end != End::Exited(0) {
        runner.rule_out_machine(&answer, &launch)?;
        match answer.end {
            End::OverCpu | End::OverOwnTime => {
                bail!(ToolError::NoAnswer { seconds: QUERY_LIMITS.own_ms / 1000 })
            }
            _ => bail!(
                stderr
                    .lines()
                    .next()
                    .map_or(ToolError::Failed, |line| ToolError::Said { text: line.into() })
            ),
        }
    }
    Ok(format!("{stdout}\n{stderr}"))
}

/// Returns the real paths of those `paths` that exist, without any that lies inside another.
fn existing(paths: impl Iterator<Item = PathBuf>) -> Vec<PathBuf> {
    let mut paths: Vec<PathBuf> = paths.filter_map(|path| os::real_path(path).ok()).collect();
    paths.sort();
    paths.dedup_by(|inner, outer| inner.starts_with(outer));
    paths
}

/// What every run may read: system code, and the few settings that runtimes load at start.
pub(crate) fn system_paths() -> &'static [PathBuf] {
    static PATHS: LazyLock<Vec<PathBuf>> = LazyLock::new(|| {
        if cfg!(windows) {
            return Vec::new();
        }
        let code = ["/", "/usr", "/usr/local"]
            .into_iter()
            .flat_map(|prefix| PREFIX_PARTS.map(|part| Path::new(prefix).join(part)));
        let others = [
            "/usr/share",
            "/etc/ssl/openssl.cnf",
            "/etc/crypto-policies",
            "/dev/zero",
            "/dev/urandom",
            "/dev/random",
            "/proc",
            "/sys/devices/system/cpu",
        ];
        let settings = std::fs::read_dir("/etc").into_iter().flatten().flatten().filter(|entry| {
            let name = entry.file_name().to_string_lossy().into_owned();
            ["ld.so.", "java", "python", "pypy"].iter().any(|start| name.starts_with(start))
        });
        existing(code.chain(others.map(PathBuf::from)).chain(settings.map(|entry| entry.path())))
    });
    &PATHS
}
