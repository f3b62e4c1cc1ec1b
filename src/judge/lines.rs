//! Finds the source lines that a stack trace, a sanitizer or a compiler warning points at.

use super::judgement::Judgement;
use super::listing::Evidence;
use super::note::Note;
use super::sanitizer;
use super::searcher::Searcher;
use crate::search::run::Verdict;

/// Sets the judgement's lines, the likeliest first. A sanitizer takes another build, so it is not
/// used for a wrong answer whose cause is already known.
pub(super) fn find(judgement: &mut Judgement, searcher: &Searcher<'_>) {
    let program = searcher.program;
    (judgement.has_sought_lines, judgement.listing) = (true, program.listing.clone());
    let (Some(listing), Some(case)) = (&program.listing, judgement.smallest_case().cloned()) else {
        return;
    };
    let (mut found, verdict) = (Vec::new(), case.run.verdict);
    if verdict == Verdict::Re || verdict == Verdict::Wa && judgement.explained.mistakes().is_empty()
    {
        // The lines do not affect the verdict, so a failed sanitizer build only adds a note.
        match sanitizer::build(searcher.builder, program) {
            Ok(None) => {}
            Ok(Some(Ok(sanitized))) => found.extend(sanitizer::line(&sanitized, &case.game)),
            _ => {
                judgement.notes.retain(|note| !matches!(note, Note::NoSanitizer));
                judgement.notes.push(Note::NoSanitizer);
            }
        }
    }
    // On the JVM, an exception in a thread other than main does not change the exit status, so such
    // a crash shows only in stderr.
    let has_crashed = verdict == Verdict::Re || case.run.stderr.contains("Exception in thread");
    if found.is_empty() && has_crashed {
        found.extend(listing.innermost(&case.run.stderr).map(|number| (number, Evidence::Crash)));
    }
    found.extend(listing.warnings(&program.built.compiler_messages()));
    judgement.lines = listing.lines(found);
}
