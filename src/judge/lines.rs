//! Finds the source lines that a stack trace, a sanitizer or a compiler warning points at.

use super::judgement::Judgement;
use super::listing::Evidence;
use super::note::Note;
use super::sanitizer;
use super::searcher::Searcher;
use crate::search::run::Verdict;

/// Sets the judgement's lines, the likeliest first.
pub(super) fn find(judgement: &mut Judgement, searcher: &Searcher<'_>) {
    let program = searcher.program;
    (judgement.has_sought_lines, judgement.listing) = (true, program.listing.clone());
    let (Some(listing), Some(case)) = (&program.listing, judgement.smallest_case().cloned()) else {
        return;
    };
    let is_error = case.run.verdict == Verdict::Re;
    let mut found = is_error.then(|| sanitized(judgement, searcher)).flatten();
    // On the JVM, an exception in a thread other than main does not change the exit status, so such
    // a crash shows only in stderr.
    if found.is_none() && (is_error || case.run.stderr.contains("Exception in thread")) {
        found = listing.innermost(&case.run.stderr).map(|number| (number, Evidence::Crash));
    }
    let warnings = listing.warnings(&program.built.compiler_messages());
    judgement.lines = listing.lines(found.into_iter().chain(warnings));
}

/// Asks the sanitizers about a wrong answer. That takes another build, so it is done only if the
/// answer has neither a known cause nor a repair.
pub(super) fn add_sanitized(judgement: &mut Judgement, searcher: &Searcher<'_>) {
    let is_explained = judgement.patched.is_some() || !judgement.explained.mistakes().is_empty();
    if let Some(listing) = &searcher.program.listing
        && judgement.verdict == Some(Verdict::Wa)
        && !is_explained
    {
        let found = sanitized(judgement, searcher).into_iter();
        let known = judgement.lines.drain(..).map(|it| (it.number, it.evidence));
        judgement.lines = listing.lines(found.chain(known));
    }
}

/// The lines do not affect the verdict, so a failed sanitizer build only adds a note.
fn sanitized(judgement: &mut Judgement, searcher: &Searcher<'_>) -> Option<(usize, Evidence)> {
    match sanitizer::build(searcher.builder, searcher.program).transpose()? {
        Ok(Ok(program)) => sanitizer::line(&program, &judgement.smallest_case()?.game),
        _ => {
            judgement.notes.retain(|note| !matches!(note, Note::NoSanitizer));
            judgement.notes.push(Note::NoSanitizer);
            None
        }
    }
}
