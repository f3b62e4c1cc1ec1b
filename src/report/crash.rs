//! What a failed run printed and how it ended, cut to the part that its author needs.

use std::sync::LazyLock;

use regex::Regex;

use super::locale::Locale;
use crate::common::text::excerpt;
use crate::search::run::{Run, Trouble};

const LINES: usize = 8;

/// Matches lines to leave out: blank ones, and Node's own stack frames and version number, which
/// differ between its versions.
static NOISE: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"^\s*$|^\s+at (.* \()?node:|^Node\.js v\d").expect("a valid pattern")
});

/// How each runtime begins the line that names the error.
static ERROR: LazyLock<Regex> = LazyLock::new(|| {
    let pattern = r"(?x)^(
        (Exception\ in\ thread\ .*\ |Caused\ by:\ )?[\w.$]*(Error|Exception)\b
        | panic: | fatal\ error: | thread\ .*\ panicked | terminate\ called )";
    Regex::new(pattern).expect("a valid pattern")
});

pub(super) fn printed(run: &Run) -> String {
    excerpt(run.stdout.trim_ascii_end(), 6)
}

/// How the run ended, if not by a clean exit.
pub(super) fn trouble(run: &Run, locale: Locale) -> Option<String> {
    let trouble = run.trouble.as_ref()?;
    let crashed = matches!(trouble, Trouble::Killed { .. } | Trouble::ExitStatus { .. });
    let stderr = if crashed { summary(&run.stderr) } else { String::new() };
    Some(format!("{}\n{stderr}", locale.words(trouble)).trim_end().into())
}

/// Shortens `stderr` to the lines around the last one that names an error. If no line does, it
/// keeps the beginning and the end.
fn summary(stderr: &str) -> String {
    let lines: Vec<&str> = stderr.lines().filter(|line| !NOISE.is_match(line)).collect();
    let Some(error) = lines.iter().rposition(|line| ERROR.is_match(line)) else {
        return excerpt(&lines.join("\n"), LINES);
    };
    // Keep three lines before the error, where Node prints the place, the source line and a caret.
    let first = error.saturating_sub(3).min(lines.len().saturating_sub(LINES));
    excerpt(&lines[first..lines.len().min(first + LINES)].join("\n"), LINES)
}
