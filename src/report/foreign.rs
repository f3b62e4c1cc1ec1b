//! Translates the English of the system and of libraries, which offer no other language.
//!
//! The English side of `foreign.ftl` is what they say. Text that is not listed stays as it is,
//! and nothing but the wording ever depends on a match.

use std::sync::LazyLock;

use regex::{Captures, Regex};

use super::locale::{Locale, message};

/// The English messages whose names begin with `prefix`, in order.
fn listed(prefix: &str) -> impl Iterator<Item = (&'static str, &'static str)> {
    let lines = Locale::English.catalogue().lines().filter(move |line| line.starts_with(prefix));
    lines.filter_map(|line| line.split_once(" = "))
}

pub(crate) fn translated(text: &str, locale: Locale) -> String {
    static PATTERNS: LazyLock<Vec<(&str, Regex)>> = LazyLock::new(|| {
        let pattern = |english: &str| {
            let groups = regex::escape(english).replace(r"\{ \$", "(?<").replace(r" \}", ">.*?)");
            Regex::new(&format!("^{groups}$")).expect("a valid pattern")
        };
        listed("foreign-").map(|(id, english)| (id, pattern(english))).collect()
    });
    if locale == Locale::English {
        return text.into();
    }
    for (id, pattern) in PATTERNS.iter() {
        if let Some(found) = pattern.captures(text) {
            let mut message = message!(id);
            for name in pattern.capture_names().flatten() {
                message[name] = found[name].into();
            }
            return locale.words(&message);
        }
    }
    text.into()
}

/// A page of help, with the headings and notes that the parser of flags adds to it.
pub(crate) fn help_page(page: &str, locale: Locale) -> String {
    listed("parser-").fold(page.into(), |page: String, (id, english)| {
        // The page may be wrapped between any two words.
        let pattern = Regex::new(&regex::escape(english).replace(' ', r"\s+"));
        let replacement = |found: &Captures<'_>| {
            let wrap = found[0].find('\n').map_or("", |start| &found[0][start..]);
            String::from_iter(wrap.chars().take_while(|c| c.is_whitespace())) + &locale.text(id)
        };
        pattern.expect("a valid pattern").replace_all(&page, replacement).into()
    })
}
