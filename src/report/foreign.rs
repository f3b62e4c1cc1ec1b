//! Translates the messages of libraries that report errors only as English text.
//!
//! The English `foreign.ftl` lists what those libraries say, and a text that matches an entry is
//! replaced by its translation. Any other text stays as it is. A match changes only the wording,
//! never what baem does.

use std::sync::LazyLock;

use regex::Regex;
use serde_json::{Value, json};

/// The English messages whose names begin with `prefix`, in order.
pub(crate) fn listed(prefix: &str) -> impl Iterator<Item = (&'static str, &'static str)> {
    let lines =
        include_str!("locales/en/foreign.ftl").lines().filter(move |line| line.starts_with(prefix));
    lines.filter_map(|line| line.split_once(" = "))
}

/// The message whose English is `text`, or else the text itself.
pub(crate) fn recognised(text: &str) -> Value {
    static PATTERNS: LazyLock<Vec<(&str, Regex)>> = LazyLock::new(|| {
        let pattern = |english: &str| {
            let named = regex::escape(english).replace(r"\{ \$", "(?<").replace(r" \}", ">.*?)");
            Regex::new(&format!("^{named}$")).expect("a valid pattern")
        };
        listed("foreign-").map(|(id, english)| (id, pattern(english))).collect()
    });
    let message = |(id, pattern): &(&str, Regex)| {
        let (found, mut message) = (pattern.captures(text)?, json!({"@": id}));
        for name in pattern.capture_names().flatten() {
            message[name] = found[name].into();
        }
        Some(message)
    };
    PATTERNS.iter().find_map(message).unwrap_or_else(|| text.into())
}
