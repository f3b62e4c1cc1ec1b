//! What the judge has to say about a submission besides its verdict.

use serde::Serialize;

use crate::search::explain::Remark;
use crate::search::mistakes::Treatment;
use crate::system::text::excerpt;

#[derive(Serialize)]
#[serde(tag = "@note", rename_all = "kebab-case")]
pub(crate) enum Note {
    SavedAs {
        encoding: &'static str,
    },
    RanClass {
        main: String,
    },
    JudgedAs {
        own: String,
        other: String,
    },
    Embedded {
        line: usize,
    },
    /// From the table of languages.
    Hint {
        text: String,
    },
    FileSupplied {
        names: Vec<String>,
    },
    FileRefused {
        names: Vec<String>,
    },
    FileOutOfReach {
        name: String,
    },
    WritesFile {
        name: String,
    },
    DeepPassed {
        games: usize,
    },
    WarmDisagreed,
    WarmUnfit,
    Untried {
        language: String,
    },
    NoTrial,
    ColdTrial,
    NoSanitizer,
    RightBehindPrints,
    WrongBehindPrints {
        verdict: &'static str,
    },
    Padded,
    Buried,
    Ties {
        treatment: Option<Treatment>,
    },
    #[serde(untagged)]
    Remark(Remark),
}

#[derive(Serialize)]
#[serde(tag = "@warning", rename_all = "kebab-case")]
pub(crate) enum Warning {
    SanitizerBuild { output: Refusal },
    Sanitizer { test: String, finding: String },
}

/// Why a file did not compile.
#[derive(Serialize)]
#[serde(tag = "@compile", rename_all = "kebab-case")]
pub(crate) enum Refusal {
    Output { text: String },
    SourceTooLarge,
    OverLimit,
}

impl Refusal {
    pub(super) fn cut_to(self, lines: usize) -> Refusal {
        match self {
            Refusal::Output { text } => Refusal::Output { text: excerpt(&text, lines) },
            other => other,
        }
    }
}
