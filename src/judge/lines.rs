//! A submission's suspect lines, and those that its own toolchain points at: by a crash, a
//! sanitizer or a warning.

use std::collections::HashSet;
use std::fs;
use std::sync::LazyLock;

use regex::Regex;
use serde::Serialize;

use super::build::{BuildKind, Builder, COMPILER_MESSAGES};
use super::note::Note;
use super::program::Program;
use super::sanitizer;
use crate::search::executor::Executor;
use crate::search::explain::Counterexample;
use crate::search::run::Verdict;
use crate::syntax::{Effect, Topic};
use crate::system::text::excerpt;

const MOST_LINES: usize = 3;

/// A submission's text as it was compiled. Its lines are numbered as in the file that was saved.
pub(crate) struct Listing {
    pub language: String,
    /// What the toolchain calls the file.
    pub name: String,
    pub text: String,
}

pub(crate) struct Line {
    pub number: usize,
    pub text: String,
    pub evidence: Evidence,
}

#[derive(Serialize)]
#[serde(tag = "@line", rename_all = "kebab-case")]
pub(crate) enum Evidence {
    Crash,
    Sanitizer {
        finding: String,
    },
    Warning {
        text: String,
    },
    /// One of the `edits` of a verified patch.
    Patch {
        effect: Effect,
        edits: usize,
    },
    /// A patch moves a statement to here.
    Arrival,
    DebugPrint,
    EndlessLoop,
    /// An edit here passes the small games too.
    Rival,
    /// An edit here mends some of them.
    Lead {
        games: usize,
    },
    Coverage {
        failing: usize,
        all_failing: usize,
        passing: usize,
        all_passing: usize,
    },
    Topic {
        topic: Topic,
    },
}

/// The warnings of GCC and Clang that are faults in themselves: a missing return, a variable that
/// is never set, and a `scanf` that writes to the wrong type.
static FAULT: LazyLock<Regex> = LazyLock::new(|| {
    let pattern = r"(?mx)^(?<file>[^:\n]+):(?<line>\d+):\d+:\ warning:\ (?<text>
        .*\[-W(?:return-type|uninitialized)\] | format\ .*\ type\ [^,]*\*.*\[-Wformat=?\] )$";
    Regex::new(pattern).expect("a valid pattern")
});

/// The likeliest first. A sanitizer takes another build, so it is spared if there is a known cause
/// for a wrong answer.
pub(super) fn of(
    builder: &Builder,
    program: &Program<'_>,
    case: &Counterexample,
    has_cause: bool,
    notes: &mut Vec<Note>,
) -> Vec<Line> {
    let Some(listing) = &program.listing else { return Vec::new() };
    let mut found = Vec::new();
    let verdict = case.run.verdict;
    if verdict == Verdict::Re || verdict == Verdict::Wa && !has_cause {
        found.extend(listing.sanitized(builder, case, notes));
    }
    // On the JVM, a thread other than main dies without failing the process.
    let has_crashed = verdict == Verdict::Re || case.run.stderr.contains("Exception in thread");
    if found.is_empty() && has_crashed {
        found.extend(listing.innermost(&case.run.stderr).map(|number| (number, Evidence::Crash)));
    }
    let messages = fs::read_to_string(program.folder.path().join(COMPILER_MESSAGES));
    found.extend(listing.warnings(&messages.unwrap_or_default()));
    listing.lines(found)
}

impl Listing {
    /// The first few of these lines, each with the first evidence against it.
    pub(super) fn lines(&self, found: impl IntoIterator<Item = (usize, Evidence)>) -> Vec<Line> {
        let mut seen = HashSet::new();
        let line = |(number, evidence): (usize, Evidence)| {
            let text = self.text.lines().nth(number.checked_sub(1)?)?;
            seen.insert(number).then(|| Line { number, text: excerpt(text.trim(), 1), evidence })
        };
        found.into_iter().filter_map(line).take(MOST_LINES).collect()
    }

    /// The line of this file that was running, by a stack trace.
    fn innermost(&self, stderr: &str) -> Option<usize> {
        let name = regex::escape(&self.name);
        let place =
            |after: &str| Regex::new(&format!(r#"(?m)(?:^|[\s/\\("]){name}{after}(\d+)"#)).ok();
        // Python lists the innermost call last, and the JVM the innermost cause.
        let cause = stderr.rsplit("Caused by: ").next()?;
        let found =
            place("\", line ")?.captures_iter(stderr).last().or(place(":")?.captures(cause));
        found?[1].parse().ok()
    }

    /// Nothing here can change the verdict, so a sanitizer that cannot be had is no error.
    fn sanitized(
        &self,
        builder: &Builder,
        case: &Counterexample,
        notes: &mut Vec<Note>,
    ) -> Option<(usize, Evidence)> {
        builder.settings.toolbox.table.get(&self.language).ok()?.sanitize.as_ref()?;
        let build = builder.build_bytes(&self.language, self.text.as_bytes(), BuildKind::Sanitized);
        let Some(program) = build.ok().and_then(|build| build.program.ok()) else {
            notes.retain(|note| !matches!(note, Note::NoSanitizer));
            notes.push(Note::NoSanitizer);
            return None;
        };
        let stderr = program.run(&case.game).ok()?.stderr;
        let finding = sanitizer::kind_of_finding(&stderr)?;
        Some((self.innermost(&stderr)?, Evidence::Sanitizer { finding }))
    }

    fn warnings(&self, messages: &str) -> Vec<(usize, Evidence)> {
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
