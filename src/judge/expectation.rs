//! What a folder such as `wrong_answer/` declares about the files in it.

use crate::search::run::Verdict;

/// The verdict that a problem setter says a file must get.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Expectation {
    Exactly(Verdict),
    Rejected,
}

impl Expectation {
    pub const ACCEPTED: Expectation = Expectation::Exactly(Verdict::Ac);

    /// From a folder's name, as problem packages spell them.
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
            _ => return None,
        }))
    }

    pub fn is_met_by(self, verdict: Verdict) -> bool {
        match self {
            Expectation::Exactly(expected) => verdict == expected,
            Expectation::Rejected => !matches!(verdict, Verdict::Ac | Verdict::Ce),
        }
    }

    pub fn code(self) -> &'static str {
        match self {
            Expectation::Exactly(verdict) => verdict.code(),
            Expectation::Rejected => "rejected",
        }
    }
}
