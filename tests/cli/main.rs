//! The built program, run as a user would run it.
//!
//! A test that keeps real compilers and runtimes busy for more than a few seconds is ignored as
//! slow. `cargo test --test cli -- --ignored` runs those, and so does `.ci/run`.

mod against;
mod audit;
mod classes;
#[cfg(target_os = "linux")]
mod containment;
mod explain;
mod export;
mod faults;
mod finding;
mod flags;
mod further;
mod fuzz;
mod generate;
mod groups;
mod korean;
mod languages;
mod lines;
#[cfg(target_os = "linux")]
mod machine;
mod observed;
mod patches;
mod programs;
mod released;
mod reports;
mod setters;
mod settling;
#[cfg(target_os = "linux")]
mod systems;
mod validate;
mod verdicts;
mod warm;

use std::collections::BTreeMap;
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

const BAEM: &str = env!("CARGO_BIN_EXE_baem");
const SAMPLE: &str = "6\n3\n3 4\n2 5\n5 3\n3\n3 D\n15 L\n17 D\n";

/// An empty working folder, with a cache of its own.
struct Desk(tempfile::TempDir);

struct Ran {
    code: Option<i32>,
    out: String,
    err: String,
}

impl Desk {
    fn new() -> Desk {
        // A shell's background job ignores Ctrl-C, and would pass that on to baem.
        #[cfg(unix)]
        #[allow(unsafe_code)]
        // SAFETY: no handler is installed or replaced.
        unsafe {
            libc::signal(libc::SIGINT, libc::SIG_DFL)
        };
        let desk = Desk(tempfile::tempdir().unwrap());
        for folder in ["work", "cache", "tmp"] {
            fs::create_dir(desk.0.path().join(folder)).unwrap();
        }
        desk
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join("work").join(name)
    }

    fn write(&self, name: &str, content: impl AsRef<[u8]>) -> &Desk {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), content).unwrap();
        self
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    fn json(&self, name: &str) -> serde_json::Value {
        serde_json::from_str(&self.read(name)).unwrap()
    }

    /// Every file below `folder`, hidden ones too.
    fn snapshot(&self, folder: &str) -> BTreeMap<PathBuf, Vec<u8>> {
        let root = self.path(folder);
        let entries = walkdir::WalkDir::new(&root).into_iter().map(Result::unwrap);
        let read =
            |path: &Path| (path.strip_prefix(&root).unwrap().into(), fs::read(path).unwrap());
        entries.filter(|entry| entry.file_type().is_file()).map(|file| read(file.path())).collect()
    }

    /// `program` in this desk. `line` is split as a shell would split it.
    fn command_of(&self, program: impl AsRef<std::ffi::OsStr>, line: &str) -> Command {
        let mut command = Command::new(program);
        command.args(shlex::split(line).unwrap()).current_dir(self.path(""));
        command.env("XDG_CACHE_HOME", self.0.path().join("cache"));
        command.env("TMPDIR", self.0.path().join("tmp"));
        for name in ["GITHUB_ACTIONS", "GITHUB_STEP_SUMMARY", "CLICOLOR_FORCE", "CI"] {
            command.env_remove(name);
        }
        for name in ["BAEM_LOCALE", "LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"] {
            command.env_remove(name);
        }
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    fn command(&self, line: &str) -> Command {
        self.command_of(BAEM, line)
    }

    fn baem(&self, line: &str) -> Ran {
        Ran::of(&mut self.command(line), "")
    }

    /// A copy of the program, run by a user without privileges even where the tests are root.
    fn unprivileged(&self, line: &str) -> Command {
        use std::os::unix::process::CommandExt;
        const NOBODY: u32 = 65534;
        if !rustix::process::geteuid().is_root() {
            return self.command(line);
        }
        let copy = self.0.path().join("baem");
        // Copied by another process: a file that this one has open for writing cannot be run.
        assert!(Command::new("cp").arg(BAEM).arg(&copy).status().unwrap().success());
        for entry in walkdir::WalkDir::new(self.0.path()) {
            std::os::unix::fs::lchown(entry.unwrap().path(), Some(NOBODY), Some(NOBODY)).unwrap();
        }
        let mut command = self.command_of(copy, line);
        command.uid(NOBODY).gid(NOBODY).env("HOME", self.path("")).env("PATH", "/usr/bin:/bin");
        command
    }
}

impl Ran {
    fn of(command: &mut Command, stdin: &str) -> Ran {
        let mut child = command.spawn().unwrap();
        // A program that refuses its input may stop reading it.
        child.stdin.take().unwrap().write_all(stdin.as_bytes()).ok();
        let output = child.wait_with_output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Ran { code: output.status.code(), out: text(output.stdout), err: text(output.stderr) }
    }

    #[track_caller]
    fn exits(self, code: i32) -> Ran {
        assert_eq!(self.code, Some(code), "stdout:\n{}\nstderr:\n{}", self.out, self.err);
        self
    }

    #[track_caller]
    fn prints(self, words: &str) -> Ran {
        assert!(self.out.contains(words), "no {words:?} in stdout:\n{}\n{}", self.out, self.err);
        self
    }

    #[track_caller]
    fn complains(self, words: &str) -> Ran {
        assert!(self.err.contains(words), "no {words:?} in stderr:\n{}", self.err);
        self
    }

    fn json(&self) -> serde_json::Value {
        serde_json::from_str(&self.out).unwrap_or_else(|_| panic!("{}\n{}", self.out, self.err))
    }
}

/// Polls until `condition` holds. The limit only keeps a broken test from hanging.
#[track_caller]
fn wait_until(mut condition: impl FnMut() -> bool) {
    let limit = std::time::Instant::now() + std::time::Duration::from_secs(120);
    while !condition() {
        assert!(std::time::Instant::now() < limit, "the condition never held");
        std::thread::sleep(std::time::Duration::from_millis(2));
    }
}

fn signal(child: &std::process::Child, signal: rustix::process::Signal) {
    rustix::process::kill_process(rustix::process::Pid::from_child(child), signal).unwrap();
}
