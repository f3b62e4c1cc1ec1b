//! Results as text for people and for CI. Nothing here prints.

pub(crate) mod audit;
pub(crate) mod found;
pub(crate) mod github;
pub(crate) mod html;
pub(crate) mod json;
pub(crate) mod judge;
pub(crate) mod junit;
pub(crate) mod style;

use std::sync::LazyLock;

use regex::bytes::Regex;

use crate::judge::Judgement;
use crate::text::inert;

/// A judged submission's result in one line, for a title.
fn gist(judgement: &Judgement) -> Option<String> {
    let mut gist = judgement.verdict?.to_string();
    gist.extend(judgement.failure.as_ref().map(|failure| format!(" on {}", inert(&failure.test))));
    gist.extend(judgement.explained.cause().map(|cause| format!(": {cause}")));
    Some(gist)
}

/// Whether a file that begins with `head` is empty, or is one of these reports.
pub(crate) fn is_replaceable(head: &[u8]) -> bool {
    static REPORT: LazyLock<Regex> = LazyLock::new(|| {
        let pattern = r#"(?x)\A(
            \z
            | \{ \s* "format": \s* \d+, \s* ("sandbox": | "tests": \s* \d+, \s* "faults":)
            | <\?xml[^>]*> \s* <testsuites\ name="baem"
            | <!doctype\ html> (?s:.*) ·\ baem</title> )"#;
        Regex::new(pattern).expect("a valid pattern")
    });
    REPORT.is_match(head)
}
