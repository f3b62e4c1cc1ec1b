//! What a folder such as `wrong_answer/` declares about the files in it.

use std::sync::LazyLock;

use regex::bytes::Regex;

use serde::{Deserialize, Serialize};

use crate::search::run::Verdict;

/// The verdict that a problem setter says a file must get.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) enum Expectation {
    Exactly(Verdict),
    Rejected,
    /// The file must earn some of the points but not all. If it declares a score, it must earn
    /// exactly that.
    Partial(Option<u32>),
}

impl Expectation {
    pub const ACCEPTED: Expectation = Expectation::Exactly(Verdict::Ac);

    /// The expectation that a folder's name stands for in a problem package, if any.
    #[cfg_attr(not(feature = "cli"), expect(dead_code))]
    pub fn of_folder(name: &str) -> Option<Expectation> {
        Some(Expectation::Exactly(match name {
            "accepted" => Verdict::Ac,
            "wrong_answer" => Verdict::Wa,
            "presentation_error" => Verdict::Pe,
            "time_limit_exceeded" => Verdict::Tle,
            "memory_limit_exceeded" => Verdict::Mle,
            "output_limit_exceeded" => Verdict::Ole,
            "run_time_error" | "runtime_error" => Verdict::Re,
            "compile_error" => Verdict::Ce,
            "rejected" => return Some(Expectation::Rejected),
            "partially_accepted" => return Some(Expectation::Partial(None)),
            _ => return None,
        }))
    }

    /// Adds the score that `source` declares with `@EXPECTED_SCORE@`. This applies only to a file
    /// in a `partially_accepted` folder, so a student cannot make a failure pass with a comment.
    #[cfg_attr(not(feature = "cli"), expect(dead_code))]
    pub fn with_score_in(self, source: &[u8]) -> Expectation {
        static SCORE: LazyLock<Regex> = LazyLock::new(|| {
            Regex::new(r"@EXPECTED_SCORE@:?\s*([0-9]+)").expect("a valid pattern")
        });
        let score = || str::from_utf8(&SCORE.captures(source)?[1]).ok()?.parse().ok();
        if self == Expectation::Partial(None) { Expectation::Partial(score()) } else { self }
    }

    pub fn score(self) -> Option<u32> {
        if let Expectation::Partial(score) = self { score } else { None }
    }

    pub fn is_met_by(self, verdict: Verdict, score: u32) -> bool {
        match self {
            Expectation::Partial(Some(declared)) => verdict != Verdict::Ce && score == declared,
            Expectation::Partial(None) => verdict != Verdict::Ac && score > 0,
            Expectation::Exactly(expected) => verdict == expected,
            Expectation::Rejected => !matches!(verdict, Verdict::Ac | Verdict::Ce),
        }
    }

    pub fn code(self) -> &'static str {
        match self {
            Expectation::Exactly(verdict) => verdict.code(),
            Expectation::Rejected => "rejected",
            Expectation::Partial(_) => "partial",
        }
    }
}
