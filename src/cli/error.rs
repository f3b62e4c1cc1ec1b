//! Wrong usage that the parser of flags cannot see.

use serde::Serialize;

#[derive(Serialize)]
#[serde(tag = "@usage", rename_all = "kebab-case")]
pub(super) enum UsageError {
    UnknownLocale { value: String },
    NoOutput,
    NotAReport { path: String },
    TwoReports { path: String },
    NoSuchRecipe,
    RecipeTooLarge { path: String },
    InRecipe { path: String },
    InFile { path: String },
    InStandardInput,
    PastTheEnd { answer: u32 },
    NotOneFile { path: String },
    MistakeOnFolder,
    FixWithoutLines,
    SandboxRequired,
    NothingFound,
    NotAsDeclared { faults: String },
    NothingSelected,
    NothingDiscovered,
}
