//! How far to look into a failure, and how much of the result to keep.

use serde::Serialize;

use crate::problem::test::Test;
use crate::search::explain::Effort;

/// Each step includes those before it.
#[derive(Clone, Copy)]
pub(crate) enum Depth<'a> {
    Verdict,
    /// The program's own game, and the lines that it, a crash, a sanitizer or a warning points at.
    Lines,
    /// A small counterexample, and the mistakes that would explain it.
    #[cfg_attr(not(feature = "cli"), expect(dead_code))]
    Cause(Effort),
    /// The search for faulty lines by small edits.
    Repair(Help<'a>),
}

#[derive(Clone, Copy)]
pub(crate) struct Help<'a> {
    pub effort: Effort,
    /// A patch has to pass these tests.
    pub tests: &'a [Test],
    pub hints: Hints,
}

/// How much of what is found out is kept. Each step includes those before it.
#[derive(Clone, Copy, PartialEq, PartialOrd, Serialize)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub(crate) enum Hints {
    Counterexample,
    #[cfg_attr(not(feature = "cli"), expect(dead_code))]
    Cause,
    Line,
}

impl Depth<'_> {
    pub(super) fn hints(self) -> Hints {
        if let Depth::Repair(help) = self { help.hints } else { Hints::Line }
    }
}
