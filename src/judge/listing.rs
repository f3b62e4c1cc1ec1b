//! A submission's text, and its lines with the evidence against them.

use std::collections::HashSet;
use std::sync::LazyLock;

use regex::Regex;
use serde::{Deserialize, Serialize};

use super::observed::Deed;
use crate::common::text::excerpt;
use crate::syntax::Effect;

const MOST_LINES: usize = 3;

/// A submission's text as it was compiled. Its lines are numbered as in the file that was saved.
pub(crate) struct Listing {
    pub language: String,
    /// The file name that the compiler and the runtime use in their messages.
    pub name: String,
    pub text: String,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Line {
    pub number: usize,
    pub text: String,
    pub evidence: Evidence,
}

#[derive(Serialize, Deserialize)]
#[serde(tag = "@line", rename_all = "kebab-case")]
pub(crate) enum Evidence {
    Crash,
    Sanitizer {
        finding: String,
    },
    Warning {
        text: String,
    },
    /// A verified patch changes this line. `edits` is the number of edits in the whole patch.
    Patch {
        effect: Effect,
        edits: usize,
    },
    /// A patch moves a statement to here.
    Arrival,
    DebugPrint,
    EndlessLoop,
    /// An edit of this line also passes all the small games, so the fault may be here instead.
    Rival,
    /// An edit of this line fixes this many of the small games that the submission fails.
    Lead {
        games: usize,
    },
    /// The program was seen to do this here.
    Seen {
        deed: Deed,
    },
    /// The compiler's first error. `kind` is one of `ERRORS`, if any fits.
    Refused {
        kind: Option<String>,
    },
}

/// Matches the warnings of GCC and Clang that point to a real fault: a missing return, a variable
/// that is never set, and a `scanf` that writes to the wrong type.
static FAULT: LazyLock<Regex> = LazyLock::new(|| {
    let pattern = r"(?mx)^(?<file>[^:\n]+):(?<line>\d+):\d+:\ warning:\ (?<text>
        .*\[-W(?:return-type|uninitialized)\] | format\ .*\ type\ [^,]*\*.*\[-Wformat=?\] )$";
    Regex::new(pattern).expect("a valid pattern")
});

/// The commonest kinds of compile error, with the words in which the compilers report them.
const ERRORS: [(&str, &str); 6] = [
    ("semicolon", "expected (.,. or )?.;.|.;. expected"),
    (
        "name",
        "undeclared|not declared|cannot find (symbol|value)|undefined:|[Uu]nresolved reference",
    ),
    ("twice", "redeclar|redefinition|already (defined|been declared)|conflicting declaration"),
    ("indent", "IndentationError|TabError"),
    ("bracket", "never closed|unmatched|does not match opening|end of (input|file)|missing \\)"),
    ("type", "incompatible types|cannot convert|invalid conversion|mismatched types|no match"),
];

impl Listing {
    /// The line of the first error in a compiler's `messages`, which may begin with warnings.
    pub(super) fn compile_error(&self, messages: &str) -> Option<(usize, Evidence)> {
        let pattern =
            format!(r"(?m)^{}:(\d+):(?:\d+:)? (?:fatal )?error.*", regex::escape(&self.name));
        let (number, words) = match Regex::new(&pattern).ok()?.captures(messages) {
            Some(found) => (found[1].parse().ok()?, found.get(0)?.as_str()),
            // A warning is no error, so a link error with only warnings before it has no line.
            None if messages.contains(": warning: ") => return None,
            None => (self.innermost(messages)?, messages),
        };
        let fits = |(_, sign): &(&str, &str)| Regex::new(sign).is_ok_and(|it| it.is_match(words));
        let kind = ERRORS.into_iter().find(fits).map(|(kind, _)| kind.into());
        // An error at the end of the file is reported on the line after the last.
        Some((number.min(self.text.trim_end().lines().count()), Evidence::Refused { kind }))
    }

    /// Keeps the first `MOST_LINES` distinct lines of `found`, each with its first evidence.
    pub(super) fn lines(&self, found: impl IntoIterator<Item = (usize, Evidence)>) -> Vec<Line> {
        let mut seen = HashSet::new();
        let line = |(number, evidence): (usize, Evidence)| {
            let text = self.text.lines().nth(number.checked_sub(1)?)?;
            seen.insert(number).then(|| Line { number, text: excerpt(text.trim(), 1), evidence })
        };
        found.into_iter().filter_map(line).take(MOST_LINES).collect()
    }

    /// Finds in a stack trace the line of this file that was running when the program crashed.
    pub(super) fn innermost(&self, stderr: &str) -> Option<usize> {
        let name = regex::escape(&self.name);
        let place =
            |after: &str| Regex::new(&format!(r#"(?m)(?:^|[\s/\\("]){name}{after}(\d+)"#)).ok();
        // Python prints the innermost call last. The JVM prints the original exception after the
        // last "Caused by", with its innermost call first.
        let cause = stderr.rsplit("Caused by: ").next()?;
        let found =
            place("\", line ")?.captures_iter(stderr).last().or(place(":")?.captures(cause));
        found?[1].parse().ok()
    }

    pub(super) fn warnings(&self, messages: &str) -> Vec<(usize, Evidence)> {
        let own = FAULT.captures_iter(messages).filter(|found| found["file"] == *self.name);
        let warning = |found: regex::Captures<'_>| {
            Some((
                found["line"].parse().ok()?,
                Evidence::Warning { text: excerpt(&found["text"], 1) },
            ))
        };
        own.filter_map(warning).collect()
    }
}
