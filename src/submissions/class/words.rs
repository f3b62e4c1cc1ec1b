//! Names and numbers as they are compared: without case, spaces or punctuation.

use std::sync::LazyLock;

use regex::{Match, Regex};
use unicode_normalization::UnicodeNormalization;

pub(super) fn folded(text: &str) -> String {
    String::from_iter(text.nfkc()).to_lowercase()
}

/// The numbers, the Korean words and the other words of a text that is already [`folded`].
pub(super) fn words(text: &str) -> Vec<Match<'_>> {
    static WORD: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"[0-9]+|\p{Hangul}+|[\p{Alphabetic}--\p{Hangul}]+").expect("a valid pattern")
    });
    WORD.find_iter(text).collect()
}

/// All words of `text`, joined together.
pub(super) fn squeezed(text: &str) -> String {
    words(&folded(text)).iter().map(Match::as_str).collect()
}

/// Whether `text` is a number. Dashes are allowed, because some schools write them in student
/// numbers.
pub(super) fn is_number(text: &str) -> bool {
    text.starts_with(|c: char| c.is_ascii_digit())
        && text.chars().all(|c| c.is_ascii_digit() || c == '-')
}
