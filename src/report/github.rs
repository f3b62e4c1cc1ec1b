//! GitHub Actions: annotations on the files, and the step summary.

use super::judge::{details, figures, tally};
use crate::submission::{Submission, by_cause};
use crate::text::inert;

/// GitHub drops a summary of over 1 MiB whole.
const SUMMARY_LIMIT: usize = 900 << 10;

pub(crate) fn annotations(submissions: &[Submission]) -> String {
    let data = |text: &str| text.replace('%', "%25").replace('\r', "%0D").replace('\n', "%0A");
    let property = |text: &str| data(&inert(text)).replace(':', "%3A").replace(',', "%2C");
    let annotation = |submission: &Submission| {
        let level = if submission.is_fine() { "warning" } else { "error" };
        let file = property(submission.path.strip_prefix("./").unwrap_or(&submission.path));
        let title = property(&super::gist(submission).unwrap_or("baem".into()));
        let message = format!("({})\n{}", inert(&figures(submission)), details(submission));
        format!("::{level} file={file},line=1,title={title}::{}\n", data(message.trim_end()))
    };
    let worth_it = |each: &&Submission| !each.is_fine() || !each.warnings.is_empty();
    submissions.iter().filter(worth_it).map(annotation).collect()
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

pub(crate) fn summary(submissions: &[Submission]) -> String {
    let mut text = format!("## baem: BOJ 3190\n\n{}\n\n", tally(submissions));
    for (cause, members) in by_cause(submissions) {
        text += &format!("### {cause} ({})\n\n", members.len());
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
                return text + "The rest does not fit here: see the log or the JSON report.\n";
            }
            text += &entry;
        }
    }
    text
}
