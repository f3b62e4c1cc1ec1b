//! Making other people's text safe to print, and small wording helpers.

use std::path::Path;

/// `text` as one line that a terminal, a CI log and an XML file all take as plain text.
pub(crate) fn inert(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for c in text.chars() {
        let reorders = matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        if c.is_control() || reorders || matches!(c, '\u{fffe}' | '\u{ffff}') {
            safe.extend(c.escape_default());
        } else {
            safe.push(c);
        }
    }
    // CI runners obey "##[" anywhere, and "::" at the start of a line after any white space.
    if safe.trim_start().starts_with("::") {
        safe = safe.replacen("::", "\\::", 1);
    }
    safe.replace("##[", "##\\[").replace("##vso[", "##vso\\[")
}

pub(crate) fn inert_path(path: &Path) -> String {
    inert(&path.to_string_lossy())
}

/// Each line of `text` made inert, behind `prefix`.
pub(crate) fn quoted(text: &str, prefix: &str) -> String {
    text.lines().map(|line| format!("{prefix}{}\n", inert(&line.replace('\t', "    ")))).collect()
}

pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
