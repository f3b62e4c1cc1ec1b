//! GitHub Actions: annotations on the files, and the step summary.

use super::judge::{details, figures, gist, group, tally};
use super::locale::say;
use crate::judge::{Judgement, by_cause};
use crate::system::text::inert;

/// GitHub drops a summary of over 1 MiB whole.
const SUMMARY_LIMIT: usize = 900 << 10;

/// GitHub shows this many annotations of one level for a step, and cuts each at this length.
const MOST_ANNOTATIONS: usize = 10;
const MOST_CHARACTERS: usize = 4096;

pub(crate) fn annotations(judgements: &[Judgement]) -> String {
    let has_warning = |each: &Judgement| each.is_fine() && !each.warnings.is_empty();
    of_level("error", judgements, |each| !each.is_fine())
        + &of_level("warning", judgements, has_warning)
}

/// Where there are too many, each cause gets one before any gets a second, and the last
/// annotation names the files that got none.
fn of_level(level: &str, judgements: &[Judgement], belongs: fn(&Judgement) -> bool) -> String {
    let mut ranked = Vec::new();
    for (_, members) in by_cause(judgements) {
        ranked.extend(members.into_iter().filter(|each| belongs(each)).enumerate());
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
            format!("{}: {}\n", group(&each.cause()), inert(&each.path))
        };
        let rows = body(&String::from_iter(rest.iter().map(row)));
        text += &format!(
            "::{level} title={}::{rows}\n",
            property(&say!("github-more-files", count = rest.len()))
        );
    }
    text
}

/// Text for an HTML block on one line, where neither Markdown nor HTML can see markup in it.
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

pub(crate) fn summary(judgements: &[Judgement]) -> String {
    let mut text = format!("## baem: BOJ 3190\n\n{}\n\n", tally(judgements));
    for (cause, members) in by_cause(judgements) {
        text += &format!("### {} ({})\n\n", group(&cause), members.len());
        for member in members {
            let verdict = member.verdict.map_or("--".into(), |verdict| verdict.to_string());
            let (path, figures) =
                (escaped(&inert(&member.path)), escaped(&inert(&figures(member))));
            let line = format!("<b>{verdict}</b> <code>{path}</code> ({figures})");
            let entry = match &*details(member) {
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
    text
}
