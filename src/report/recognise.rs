//! Telling baem's own reports from other files, which a report must not replace.

use std::sync::LazyLock;

use regex::bytes::Regex;

/// Whether a file that begins with `head` is empty, or is one of these reports.
pub(crate) fn is_replaceable(head: &[u8]) -> bool {
    static REPORT: LazyLock<Regex> = LazyLock::new(|| {
        let pattern = r#"(?x)\A(
            \z
            | \{ \s* "format": \s* \d+, \s* ("sandbox": | "tests": \s* \d+, \s* "faults":)
            | \u{feff}member,id,status,path,
            | \u{feff}solution,declared,verdict,
            | <\?xml[^>]*> \s* <testsuites\ name="baem"
            | <!doctype\ html> (?s:.*) ·\ baem</title> )"#;
        Regex::new(pattern).expect("a valid pattern")
    });
    REPORT.is_match(head)
}
