//! What the judge has to say about a submission besides its verdict.

use serde::{Deserialize, Serialize};

use super::language::Advice;
use crate::common::text::excerpt;
use crate::search::explain::Remark;
use crate::search::mistakes::Treatment;
use crate::search::run::Verdict;

#[derive(Serialize, Deserialize)]
#[serde(tag = "@note", rename_all = "kebab-case")]
pub(crate) enum Note {
    SavedAs {
        encoding: String,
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
    Typed {
        language: String,
    },
    /// Advice on a compile error, taken from the table of languages.
    Hint {
        advice: Advice,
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
    ReadsCaseCount,
    ReadsJoinedLines,
    NoTrial,
    TooLargeForTrial,
    /// The program's own game is not shown, for one of these three reasons.
    TrialDiffers,
    RecordTooLong,
    NoHead,
    ColdTrial,
    GamesLeftOut,
    NoSanitizer,
    NoPatch,
    PatchSwept {
        games: usize,
    },
    PatchFailsSweep,
    NoPatchIn {
        language: String,
    },
    NoSanitizerIn {
        language: String,
    },
    RightBehindPrints,
    WrongBehindPrints {
        verdict: Verdict,
    },
    Padded,
    Buried,
    Ties {
        treatment: Option<Treatment>,
    },
    #[serde(untagged)]
    Remark(Remark),
}

impl Note {
    /// Whether the note is about something that this machine lacks, and not about the submission.
    pub fn is_about_the_machine(&self) -> bool {
        matches!(
            self,
            Note::WarmUnfit
                | Note::NoTrial
                | Note::ColdTrial
                | Note::NoSanitizer
                | Note::Untried { .. }
        )
    }
}

#[derive(Serialize, Deserialize)]
#[serde(tag = "@warning", rename_all = "kebab-case")]
pub(crate) enum Warning {
    SanitizerBuild { output: Refusal },
    Sanitizer { test: String, finding: String },
}

/// Why a file did not compile.
#[derive(Clone, Serialize, Deserialize)]
#[serde(tag = "@compile", rename_all = "kebab-case")]
pub(crate) enum Refusal {
    Output { text: String },
    SourceTooLarge,
    OverLimit,
}

impl Refusal {
    pub fn cut_to(self, lines: usize) -> Refusal {
        match self {
            Refusal::Output { text } => Refusal::Output { text: excerpt(&text, lines) },
            other => other,
        }
    }
}
