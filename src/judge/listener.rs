//! Tells a caller how far a judgement has come, so that each part can be shown once it is known.

use serde::Serialize;

use super::judgement::Judgement;

/// The parts of a judgement, in the order in which they become final.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub(crate) enum Part {
    Verdict,
    Counterexample,
    Game,
    /// The cause too, because a repair can correct it.
    Lines,
}

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(tag = "@work", rename_all = "kebab-case")]
pub(crate) enum Work {
    Tests,
    Games,
    Edits,
    Check,
}

pub(crate) trait Listener: Sync {
    /// This part and all before it will not change any more.
    fn know(&self, _part: Part, _judgement: &Judgement) {}

    fn count(&self, _work: Work, _done: usize, _total: usize) {}
}

/// Nobody listens.
impl Listener for () {}
