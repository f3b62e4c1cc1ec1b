//! What the judge has to say about a submission besides its verdict.

use serde::{Deserialize, Serialize};

use super::language::Advice;
use crate::common::text::excerpt;
use crate::search::explain::{Counterexample, Remark};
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
    FewerPassed {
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
    NoEdits,
    TooLargeForTrial,
    /// The program's own game is not shown, for one of these three reasons.
    TrialDiffers,
    RecordTooLong,
    NoHead,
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
        matches!(self, Note::WarmUnfit | Note::NoTrial | Note::NoSanitizer | Note::Untried { .. })
    }
}

#[derive(Serialize, Deserialize)]
#[serde(tag = "@warning", rename_all = "kebab-case")]
pub(crate) enum Warning {
    SanitizerBuild {
        output: Refusal,
    },
    Sanitizer {
        test: String,
        finding: String,
    },
    /// It fails a game that is not in the user's set. `input` has `/` for each line end.
    Finding {
        verdict: Verdict,
        input: String,
        expected: u32,
        got: String,
    },
}

impl Warning {
    pub(super) fn of_finding(Counterexample { game, run }: &Counterexample) -> Warning {
        let input = game.input.to_string().trim_end().replace('\n', "/");
        let got = excerpt(run.stdout.trim().lines().next_back().unwrap_or("none"), 1);
        Warning::Finding { verdict: run.verdict, input, expected: game.answer, got }
    }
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
