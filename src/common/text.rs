//! Reading other people's text, and making it safe to print.

use std::borrow::Cow;
use std::path::Path;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

/// Whether `c` is a control character, a mark that reorders or breaks a line, or a character that
/// XML does not allow.
pub(crate) fn is_unprintable(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}')
}

/// Escapes `text` into one line that a terminal, a CI log and an XML file all treat as plain text.
pub(crate) fn inert(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for c in text.chars() {
        if is_unprintable(c) {
            safe.extend(c.escape_default());
        } else {
            safe.push(c);
        }
    }
    // CI runners treat "##[" anywhere in a line as a command, and also "::" at the start of a line
    // after any white space.
    if safe.trim_start().starts_with("::") {
        safe = safe.replacen("::", "\\::", 1);
    }
    safe.replace("##[", "##\\[").replace("##vso[", "##vso\\[")
}

/// A path as text, with `/` on any system.
pub(crate) fn path_text(path: &Path) -> String {
    name_text(path.as_os_str().as_encoded_bytes()).replace(std::path::MAIN_SEPARATOR, "/")
}

/// A file's name or path as text. Each part is decoded by itself, because a zip from Korean Windows
/// leaves names in CP949 below folders whose names are in UTF-8.
pub(crate) fn name_text(bytes: &[u8]) -> String {
    bytes.split_inclusive(|&byte| byte == b'/').map(|part| decoded(part).0).collect()
}

/// Bytes as text, and the encoding that they were saved in.
pub(crate) fn decoded(bytes: &[u8]) -> (Cow<'_, str>, &'static Encoding) {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    let (text, encoding, _) = detector.guess(Some(b"kr"), Utf8Detection::Allow).decode(bytes);
    (text, encoding)
}

/// `text` with the paths into `folder` made relative to it.
#[cfg(feature = "cli")]
pub(crate) fn without_folder(text: &str, folder: &Path) -> String {
    let inside = |separator: char| format!("{}{separator}", folder.display());
    text.replace(&inside('/'), "").replace(&inside(std::path::MAIN_SEPARATOR), "")
}

pub(crate) fn inert_path(path: &Path) -> String {
    inert(&path_text(path))
}

/// Escapes each line of `text` with [`inert`], and puts `prefix` before it.
pub(crate) fn quoted(text: &str, prefix: &str) -> String {
    text.lines().map(|line| format!("{prefix}{}\n", inert(&line.replace('\t', "    ")))).collect()
}

/// Shortens `text` to at most `lines` lines by leaving out the middle, and cuts each line after 160
/// characters.
pub(crate) fn excerpt(text: &str, lines: usize) -> String {
    let cut = |line: &str| match line.char_indices().nth(160) {
        Some((end, _)) => format!("{}...", &line[..end]),
        None => line.into(),
    };
    let mut kept: Vec<String> = text.lines().map(cut).collect();
    if kept.len() > lines {
        kept.splice(lines / 3..kept.len() - (lines - lines / 3 - 1), ["[...]".into()]);
    }
    kept.join("\n")
}

pub(crate) fn has_extension(path: &Path, any_of: &[impl AsRef<str>]) -> bool {
    path.extension()
        .is_some_and(|found| any_of.iter().any(|one| found.eq_ignore_ascii_case(one.as_ref())))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn short_korean_names_are_read_in_either_encoding() {
        for name in
            ["뱀.py", "가", "김가온", "1조_이나래_최종.c", "3주차", "박다솜님", "똠얌", "과제"]
        {
            let saved = encoding_rs::EUC_KR.encode(name).0;
            assert_eq!(name_text(&["제출/".as_bytes(), &saved].concat()), format!("제출/{name}"));
            assert_eq!(name_text(name.as_bytes()), name);
        }
    }
}
