//! The messages between the page and baem. A test generates `web/src/messages.d.ts` from them.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::judge::Part;
use crate::judge::toolchain::Finished;
use crate::report::replay::PageData;
use crate::report::view::View;

/// A task that runs no program.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "task", rename_all = "kebab-case")]
pub(super) enum BasicTask {
    /// Decodes a source and tells its language. `name` is empty for pasted text.
    Read {
        name: String,
        bytes: Vec<u8>,
    },
    Solve(Typed),
    /// The seed is text, because JavaScript's numbers cannot hold every seed.
    Generate {
        recipe: String,
        seed: String,
    },
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "task", rename_all = "kebab-case")]
pub(super) enum JudgingTask {
    Judge { program: Pasted },
    Run { program: Pasted, on: Typed },
}

/// An input as somebody has typed it.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Typed {
    pub input: String,
    pub ties: bool,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Pasted {
    pub language: String,
    pub text: String,
}

/// What a task results in.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(untagged)]
pub(super) enum Done {
    Read(Decoded),
    Solved(Box<Solved>),
    /// The files of a set, each as its name and its text.
    Generated(Vec<(String, String)>),
    Judged(Box<Shown>),
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Decoded {
    pub language: Option<String>,
    pub text: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Solved {
    pub answer: u32,
    pub input: String,
    /// Why a judge's test would not be written as the input was.
    pub untidy: Option<String>,
    pub replay: PageData,
}

/// The view of a report, with what only the web page shows.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Shown {
    #[serde(flatten)]
    pub view: View,
    pub passed: Option<String>,
    pub cause: Option<String>,
    pub patched: Option<String>,
    pub output: Option<Output>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Output {
    pub stdout: String,
    pub stderr: String,
}

/// A line that baem writes. The page answers `Build` with [`Compiled`], and `Run` with [`Ran`].
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub(super) enum Message {
    Know { part: Part, view: Box<Shown> },
    Count { work: String, done: usize, total: usize },
    Build(Build),
    Run(RunOrder),
    Done(Done),
    Error(String),
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Build {
    pub name: String,
    pub text: String,
    pub command: Vec<String>,
    pub is_trial: bool,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Compiled {
    /// The page's number for the program. There is none after a compile error.
    pub program: Option<u32>,
    pub messages: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct RunOrder {
    pub program: u32,
    pub input: String,
    pub files: BTreeMap<String, String>,
    /// The name of the file that a trial program records itself in.
    pub record: &'static str,
    /// The time on the command line that the steps of this run may stand for.
    pub limit_ms: u64,
    pub limit_kib: u64,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Ran {
    #[serde(flatten)]
    pub finished: Finished,
    pub record: String,
    pub lack: Option<Lack>,
}

/// Something that a program needed, which BOJ has and a browser does not.
#[derive(Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "@lack", rename_all = "kebab-case")]
pub(super) enum Lack {
    Stack,
    Exceptions,
    Memory,
    Feature { name: String },
}
