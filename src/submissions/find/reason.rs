//! Why a file is not judged.

use serde::Serialize;

use super::names::Doubt;
use crate::common::error::Error;

/// Why a file that looks like a submission cannot be judged. It makes baem exit with status 2.
#[derive(Serialize)]
#[serde(tag = "@obstacle", rename_all = "kebab-case")]
pub(crate) enum Obstacle {
    UnknownExtension,
    UnknownLabel { line: usize, label: String },
    NoLabel { line: usize },
    SeveralPrograms { lines: Vec<usize> },
    NoProgram,
    Link,
    NotRegular,
    TooLarge,
    TooMuchMarkup { most: usize },
    Unreadable { cause: Error },
    OtherArchive,
    ZipTooDeep { most: usize },
    ZipTooLarge { entries: usize, mib: u64 },
    ZipsTooLarge { entries: usize, mib: u64 },
    TextInNoLanguage,
    TextCrashes,
    TextDoesNotCompile { language: String, cause: Error },
}

/// Why a file is no submission.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(tag = "@skip", rename_all = "kebab-case")]
pub(crate) enum Skip {
    Hidden,
    HiddenSource,
    NoSource,
    Document,
    Header,
    NoProgram,
    /// A text file that holds code, but is only a write-up of the solution beside it.
    Notes,
    EmptyZip,
    /// A link to a file that is judged.
    SameFile,
    /// The roster, a test, or a report of this command.
    Given,
    /// It was left out by `--match` or `--exclude`.
    Excluded,
    /// It was left out by `--only` or `--shard`.
    OtherPart,
    /// It was left out by `--discover`. `is_near` says that its path resembles this problem's.
    Undiscovered {
        doubt: Doubt,
        is_near: bool,
    },
}

impl Skip {
    /// Whether the file may hold a solution that baem has not seen.
    pub fn may_hold_solution(self) -> bool {
        use Skip::*;
        matches!(self, HiddenSource | Document | Header | Notes | EmptyZip | OtherPart)
    }

    /// Whether the file may have been meant for this problem, so that its owner does not count as
    /// having handed in nothing.
    pub fn is_handed_in(self) -> bool {
        use Skip::*;
        match self {
            Undiscovered { doubt, .. } => matches!(doubt, Doubt::PartOfAName | Doubt::NotNamed),
            other => matches!(other, NoSource | NoProgram | Excluded) || other.may_hold_solution(),
        }
    }
}

#[derive(Clone)]
pub(crate) struct Skipped {
    pub label: String,
    pub reason: Skip,
}
