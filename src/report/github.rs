//! GitHub Actions: annotations on the files, and the step summary.

use super::judge::{cause_name, details, figures, gist, tally};
use super::locale::{say, words};
use crate::common::text::inert;
use crate::judge::{Judgement, by_cause};
use crate::submissions::Skipped;

/// GitHub discards a summary that is larger than 1 MiB, so the summary is cut before that.
const SUMMARY_LIMIT: usize = 900 << 10;

/// GitHub shows at most this many annotations of one level for a step, and cuts each one after
/// `MOST_CHARACTERS`.
const MOST_ANNOTATIONS: usize = 10;
const MOST_CHARACTERS: usize = 4096;

pub(crate) fn annotations(judgements: &[Judgement]) -> String {
    let has_warning = |each: &Judgement| each.is_fine() && !each.warnings.is_empty();
    of_level("error", judgements, |each| !each.is_fine())
        + &of_level("warning", judgements, has_warning)
}

/// Writes the annotations of one level. If there are too many, each cause gets one before any cause
/// gets a second, and the last annotation names the files that got none.
fn of_level(level: &str, judgements: &[Judgement], belongs: fn(&Judgement) -> bool) -> String {
    let mut ranked = Vec::new();
    for (_, alike) in by_cause(judgements) {
        ranked.extend(alike.into_iter().filter(|each| belongs(each)).enumerate());
    }
    ranked.sort_by_key(|(nth, each)| (*nth, each.verdict.is_some()));
    let shown = if ranked.len() > MOST_ANNOTATIONS { MOST_ANNOTATIONS - 1 } else { ranked.len() };
    let (shown, rest) = ranked.split_at(shown);

    let data = |text: &str| text.replace('%', "%25").replace('\r', "%0D").replace('\n', "%0A");
    let property = |text: &str| data(&inert(text)).replace(':', "%3A").replace(',', "%2C");
    let body = |text: &str| data(&String::from_iter(text.trim_end().chars().take(MOST_CHARACTERS)));
    let mut text = String::new();
    for (_, judgement) in shown {
        let file = property(judgement.path.strip_prefix("./").unwrap_or(&judgement.path));
        let title = property(&gist(judgement));
        let message = body(&format!("({})\n{}", inert(&figures(judgement)), details(judgement)));
        let line = judgement.lines.first().map_or(1, |line| line.number);
        text += &format!("::{level} file={file},line={line},title={title}::{message}\n");
    }
    if !rest.is_empty() {
        let row = |(_, each): &(usize, &Judgement)| {
            format!("{}: {}\n", cause_name(&each.cause()), inert(&each.path))
        };
        let rows = body(&String::from_iter(rest.iter().map(row)));
        text += &format!(
            "::{level} title={}::{rows}\n",
            property(&say!("github-more-files", count = rest.len()))
        );
    }
    text
}

/// Escapes `text` for an HTML block on one line, so that neither Markdown nor HTML treats any of it
/// as markup.
fn escaped(text: &str) -> String {
    let entity = |c: char| match c {
        '\n' | '&' | '<' | '>' | '"' | '\'' | '`' | '[' | ']' | '*' | '_' | '|' | '\\' | '~'
        | '@' | '$' => {
            format!("&#{};", u32::from(c))
        }
        _ => c.to_string(),
    };
    text.chars().map(entity).collect()
}

/// `passed_over` are the changed source files that were not judged.
pub(crate) fn summary(judgements: &[Judgement], passed_over: &[Skipped]) -> String {
    let mut text = format!("## baem: BOJ 3190\n\n{}\n\n", tally(judgements));
    for (cause, alike) in by_cause(judgements) {
        text += &format!("### {} ({})\n\n", cause_name(&cause), alike.len());
        for judgement in alike {
            let verdict = judgement.verdict.map_or("--".into(), |verdict| verdict.to_string());
            let (path, figures) =
                (escaped(&inert(&judgement.path)), escaped(&inert(&figures(judgement))));
            let line = format!("<b>{verdict}</b> <code>{path}</code> ({figures})");
            let entry = match &*details(judgement) {
                "" => format!("<p>{line}</p>\n\n"),
                more => format!(
                    "<details><summary>{line}</summary><pre>{}</pre></details>\n\n",
                    escaped(more)
                ),
            };
            if text.len() + entry.len() > SUMMARY_LIMIT {
                return text + &say!("github-summary-cut") + "\n";
            }
            text += &entry;
        }
    }
    if !passed_over.is_empty() {
        text += &format!("### {} ({})\n\n", say!("github-passed-over"), passed_over.len());
    }
    for file in passed_over {
        if text.len() > SUMMARY_LIMIT {
            return text + &say!("github-summary-cut") + "\n";
        }
        let (path, reason) = (escaped(&inert(&file.label)), escaped(&words(&file.reason)));
        text += &format!("<p><code>{path}</code> ({reason})</p>\n\n");
    }
    text
}
