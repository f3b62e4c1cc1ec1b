//! What can be wrong with a stored set, or with one of its files.

use std::path::Path;

use serde::Serialize;

use crate::problem::flaw::Flaw;
use crate::system::error::Error;
use crate::system::text::path_text;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum FaultKind {
    /// A judge's validator would refuse it, but its meaning is clear.
    Untidy,
    Invalid,
    WrongAnswer,
    MissingAnswer,
    MissingInput,
    /// An answer file with no input, such as a compiler's `a.out`.
    Stray,
    /// It differs from what the manifest recorded.
    Edited,
    Duplicate,
}

#[derive(Serialize)]
#[serde(tag = "@defect", rename_all = "kebab-case")]
pub(crate) enum Defect {
    Refused {
        flaw: Flaw,
    },
    /// The lenient reader sees past the spacing to this further flaw.
    RefusedWithCause {
        flaw: Flaw,
        line: usize,
        cause: Flaw,
    },
    WrongAnswer {
        stated: i64,
        expected: u32,
    },
    OutsideGroup {
        group: String,
        key: &'static str,
    },
    FitsNoGroup,
    NotRegular,
    NoAnswer,
    NoInput,
    Edited,
    Lost,
    Duplicate {
        first: String,
    },
    DamagedManifest {
        cause: Error,
    },
}

#[derive(Serialize)]
#[serde(tag = "@set", rename = "fault")]
pub(crate) struct Fault {
    pub file: String,
    #[serde(skip)]
    pub kind: FaultKind,
    pub line: Option<usize>,
    pub column: Option<usize>,
    pub defect: Defect,
}

impl Fault {
    pub fn new(file: &Path, kind: FaultKind, defect: Defect) -> Fault {
        Fault { file: path_text(file), kind, line: None, column: None, defect }
    }
}

#[derive(Serialize)]
#[serde(tag = "@set", rename_all = "kebab-case")]
pub(super) enum SetError {
    IsAFile { path: String },
    CutShort { path: String },
    TooManyToScan { path: String, most: u32 },
    TooManyToLoad { path: String, count: usize, most: usize },
    Empty { path: String },
    NoTests { path: String, files: Vec<String>, more: usize },
    Faulty { first: Fault, more: usize },
    NewerFormat { path: String, format: u32, known: u32 },
    Damaged { path: String, cause: Error },
    GroupWithoutTests { name: String },
    InGroup { name: String },
    BadName { name: String },
    InTheWay { path: String },
    BlocksMove { path: String },
}
