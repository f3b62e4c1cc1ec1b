//! Writes a cargo-fuzz crate around a solution, and runs `cargo fuzz` on it.

mod source;

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

use serde::Serialize;

use super::files::{write_new, write_whole};
use super::interrupt::check_interrupt;
use super::os;
use crate::common::error::{Context, Result, bail};
pub(crate) use source::dependency;

/// Tracing comparisons slows every move of the snake, and the mutator makes no use of it.
const BUILD_FLAGS: &str = "--release --sanitizer none --no-trace-compares solution";
/// With these, libFuzzer keeps fewer games and prefers the latest, which have got the furthest.
const SEARCH_FLAGS: &str = "-use_counters=0 -entropic=0";
/// A game that takes this many seconds is a finding.
const GAME_SECONDS: u32 = 3;
/// The fuzzer stops when it holds this much memory, which it checks once a second.
const MOST_MIB: u32 = 512;
const SHOWN_LINES: usize = 3;

#[derive(Serialize)]
#[serde(tag = "@fuzzer", rename_all = "kebab-case")]
pub(crate) enum FuzzerError {
    OnlyOnLinux,
    OtherLanguage {
        language: String,
    },
    Missing {
        tool: &'static str,
        install: &'static str,
    },
    UnknownSource,
    NoSource {
        path: String,
    },
    Failed {
        log: String,
    },
    /// The solution compiles for the judge, but not as a part of the fuzzer.
    Refused {
        log: String,
    },
    NotRepeated {
        games: u64,
    },
}

pub(crate) struct Fuzzer {
    folder: PathBuf,
    /// Where cargo builds. It is kept between runs, so that baem's library is built only once.
    target: PathBuf,
    /// The host's target. A prebuilt cargo-fuzz would take the one that it was built for.
    host: String,
    is_offline: bool,
    /// Holds the log and the findings.
    scratch: tempfile::TempDir,
    _lock: File,
}

pub(crate) struct Search {
    pub games: u64,
    /// The text of the game at which the fuzzer stopped.
    pub finding: Option<String>,
    pub is_out_of_memory: bool,
}

/// Checks that a solution in `language` can be fuzzed on this machine.
pub(crate) fn check_tools(language: &str) -> Result<()> {
    let clang = |tool| [(tool, "apt install clang"), ("objcopy", "apt install binutils")].to_vec();
    let own = match language {
        "rust" => Vec::new(),
        "c" => clang("clang"),
        "cpp" => clang("clang++"),
        _ => bail!(FuzzerError::OtherLanguage { language: language.into() }),
    };
    if !cfg!(target_os = "linux") {
        bail!(FuzzerError::OnlyOnLinux);
    }
    let usual = [("cargo", "https://rustup.rs"), ("c++", "apt install g++")];
    for (tool, install) in usual.into_iter().chain(own) {
        which::which(tool).ok().context(|| FuzzerError::Missing { tool, install })?;
    }
    // Cargo finds its subcommands also where they are not on the PATH.
    if !Command::new("cargo").args(["fuzz", "--version"]).output()?.status.success() {
        bail!(FuzzerError::Missing {
            tool: "cargo-fuzz",
            install: "cargo install --locked cargo-fuzz"
        });
    }
    Ok(())
}

/// The command that runs a kept crate.
pub(crate) fn plain_command() -> String {
    format!("cargo fuzz run {BUILD_FLAGS} -- {SEARCH_FLAGS} -max_total_time=60")
}

/// Writes the crate into `folder`. `dependency` says where cargo finds baem.
pub(crate) fn write_crate(
    folder: &Path,
    language: &str,
    text: &str,
    dependency: &str,
) -> Result<()> {
    let package =
        include_str!("../../../harness/package.toml").replace("COMMAND", &plain_command());
    let fuzz = include_str!("../../../harness/fuzz.toml").replace("SOURCE", dependency);
    let solution = format!("solution.{}", language.replace("rust", "rs"));
    let files = [
        ("Cargo.toml", package.as_str()),
        (".gitignore", "/target\n/fuzz/artifacts\n/fuzz/corpus\n/fuzz/target\n"),
        ("build.rs", include_str!("../../../harness/build.rs")),
        (&solution, text),
        ("src/lib.rs", include_str!("../../../harness/lib.rs")),
        ("src/restart.cpp", include_str!("../../../harness/restart.cpp")),
        ("fuzz/Cargo.toml", &fuzz),
        ("fuzz/fuzz_targets/solution.rs", include_str!("../../../harness/target.rs")),
    ];
    write_new(folder, &files.map(|(name, text)| (name.into(), text.into())))?;
    // Cargo keeps the versions that it finds there, and drops what the crate has no use for.
    let lock = folder.join("Cargo.lock");
    if lock.exists() { Ok(()) } else { write_whole(&lock, include_bytes!("../../../Cargo.lock")) }
}

impl Fuzzer {
    /// Builds the crate in `folder`.
    pub fn build(folder: &Path, target: PathBuf) -> Result<Fuzzer> {
        // Every crate's fuzzer has the same name in `target`, so two of them take turns.
        let lock = File::create(target.join("baem.lock"))?;
        while lock.try_lock().is_err_and(|it| matches!(it, fs::TryLockError::WouldBlock)) {
            pause(&|| ())?;
        }
        let (folder, scratch) = (os::real_path(folder)?, tempfile::tempdir()?);
        let host =
            Command::new("rustc").args(["--print", "host-tuple"]).current_dir(&folder).output()?;
        let host = String::from_utf8_lossy(&host.stdout).trim().to_owned();
        let mut fetch = Command::new("cargo");
        let is_offline = fetch
            .args(["fetch", "--offline", "--target", &host])
            .current_dir(&folder)
            .output()?
            .status
            .success();
        let fuzzer = Fuzzer { folder, target, host, is_offline, scratch, _lock: lock };
        match fuzzer.call("build", &[], &|| ())? {
            (true, _) => Ok(fuzzer),
            (false, log) if log.contains("`baem-solution") => {
                bail!(FuzzerError::Refused { log: errors(&log) })
            }
            (false, log) => bail!(FuzzerError::Failed { log: errors(&log) }),
        }
    }

    /// Searches for up to `seconds`, going on from the games that the crate's corpus has kept.
    /// `tick` is called again and again meanwhile.
    pub fn search(&self, seconds: u64, seed: u32, tick: &dyn Fn()) -> Result<Search> {
        let found = self.scratch.path().join("finding");
        fs::remove_file(&found).ok();
        let flags = format!(
            "-- {SEARCH_FLAGS} -max_total_time={seconds} -seed={seed} -timeout={GAME_SECONDS} \
            -rss_limit_mb={MOST_MIB} -close_fd_mask=2 -print_final_stats=1"
        );
        let mut words = Vec::from_iter(flags.split_whitespace().map(String::from));
        words.push(format!("-exact_artifact_path={}", found.display()));
        let (has_succeeded, log) = self.call("run", &words, tick)?;
        let count =
            |line: &str| line.strip_prefix("stat::number_of_executed_units:")?.trim().parse().ok();
        let games = log.lines().find_map(count).filter(|_| has_succeeded || found.exists());
        let games = games.context(|| FuzzerError::Failed { log: errors(&log) })?;
        let is_out_of_memory = log.contains("libFuzzer: out-of-memory");
        // The crate's own baem reads the bytes, since another release may read them as another game.
        let printed =
            found.exists().then(|| self.call("fmt", &[found.display().to_string()], tick));
        let finding = printed.transpose()?.map(|(_, log)| {
            let lines = log.lines().filter(|line| line.starts_with(|c: char| c.is_ascii_digit()));
            lines.flat_map(|line| [line, "\n"]).collect()
        });
        Ok(Search { games, finding, is_out_of_memory })
    }

    /// Runs a command of cargo-fuzz, and returns whether it succeeded, and what it printed.
    fn call(&self, name: &str, words: &[String], tick: &dyn Fn()) -> Result<(bool, String)> {
        let path = self.scratch.path().join("log");
        let (log, mut command) = (File::create(&path)?, Command::new("cargo"));
        command
            .args(["fuzz", name, "--target-dir"])
            .arg(&self.target)
            .args(["--target", &self.host]);
        // The user's flags are meant for their own code. They may deny warnings or choose a linker.
        command.env_remove("RUSTFLAGS").env_remove("CARGO_ENCODED_RUSTFLAGS");
        command.envs(self.is_offline.then_some(("CARGO_NET_OFFLINE", "true")));
        command.args(BUILD_FLAGS.split(' ')).args(words).current_dir(&self.folder);
        command.env_remove("SOLUTION").env("CARGO_TERM_COLOR", "never").env("RUST_BACKTRACE", "0");
        command.stdin(Stdio::null()).stdout(log.try_clone()?).stderr(log);
        let mut child = os::spawn_group(&mut command)?;
        loop {
            if let Some(status) = child.try_wait()? {
                return Ok((status.success(), String::from_utf8_lossy(&fs::read(path)?).into()));
            }
            pause(tick).inspect_err(|_| os::kill_group(&mut child))?;
        }
    }
}

fn pause(tick: &dyn Fn()) -> Result<()> {
    tick();
    std::thread::sleep(Duration::from_millis(50));
    check_interrupt()
}

/// The lines of the log that name an error, or else its last line. Those that only say that some
/// step has failed are left out.
fn errors(log: &str) -> String {
    let lines = || log.lines().map(str::trim).filter(|line| !line.is_empty());
    let is_cause = |line: &&str| {
        (line.contains("error:") || line.contains("error["))
            && !line.contains("failed to run custom build")
    };
    let mut shown = Vec::from_iter(lines().filter(is_cause).take(SHOWN_LINES));
    shown.extend(lines().next_back().filter(|_| shown.is_empty()));
    shown.join(" / ")
}
