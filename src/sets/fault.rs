//! What can be wrong with a stored set, or with one of its files.

use std::path::Path;

use serde::Serialize;

use crate::common::error::Error;
use crate::common::text::path_text;
use crate::problem::fault::TextFault;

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
#[serde(tag = "@fault", rename_all = "kebab-case")]
pub(crate) enum FileFault {
    Refused {
        fault: TextFault,
    },
    /// The strict reader refused the file for `fault`. The lenient reader, which ignores spacing,
    /// found the further fault `cause`.
    RefusedWithCause {
        fault: TextFault,
        line: usize,
        cause: TextFault,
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
    pub fault: FileFault,
}

impl Fault {
    pub fn new(file: &Path, kind: FaultKind, fault: FileFault) -> Fault {
        Fault { file: path_text(file), kind, line: None, column: None, fault }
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
