//! Why a file is not judged.

use serde::Serialize;

use super::names::Doubt;
use crate::common::error::Error;
use crate::submissions::words::OUR_NUMBER;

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
    /// It was left out by `--match`, or by a wildcard of `--exclude`.
    Filtered,
    /// `--exclude` has named it or its folder, which is a decision about this file.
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
    pub const NOT_NAMED: Skip = Skip::Undiscovered { doubt: Doubt::NotNamed, is_near: false };

    /// Whether the file may hold a solution that baem has not seen. It does not if it is plainly
    /// another problem's, or no program at all.
    pub fn may_hold_solution(self) -> bool {
        use Skip::*;
        match self {
            // `31902` may be the second attempt at 3190.
            Undiscovered { doubt: Doubt::OtherNumber { number }, .. } => number / 10 == OUR_NUMBER,
            Undiscovered { doubt, .. } => matches!(doubt, Doubt::PartOfAName | Doubt::NotNamed),
            HiddenSource | Document | Header | Notes | EmptyZip => true,
            Filtered | Excluded | OtherPart => true,
            Hidden | NoSource | NoProgram | SameFile | Given => false,
        }
    }

    /// Whether the file may have been meant for this problem, so that its owner does not count as
    /// having handed in nothing.
    pub fn is_handed_in(self) -> bool {
        self.may_hold_solution() || matches!(self, Skip::NoSource | Skip::NoProgram)
    }

    pub fn is_for_its_number(self) -> bool {
        matches!(self, Skip::Undiscovered { doubt: Doubt::OtherNumber { .. }, .. })
    }

    /// Whether one of the command's flags left it out, and not anything about the file.
    pub fn is_by_a_flag(self) -> bool {
        use Skip::*;
        matches!(self, Filtered | Excluded | OtherPart | Undiscovered { .. })
    }
}

#[derive(Clone)]
pub(crate) struct Skipped {
    pub label: String,
    pub reason: Skip,
    /// Whether its extension is that of a program.
    pub is_source: bool,
}
