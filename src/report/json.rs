//! The judge's JSON report.

use serde::Serialize;

use crate::judge::Judgement;
use crate::system::runner::Protections;

#[derive(Serialize)]
struct Report<'a> {
    format: u32,
    sandbox: Protections,
    submissions: &'a [Judgement],
}

pub(crate) fn judged(judgements: &[Judgement], sandbox: Protections) -> serde_json::Result<String> {
    render(&Report { format: 1, sandbox, submissions: judgements })
}

/// JSON that is as safe to print as the text reports: the values are unchanged, but anything a
/// terminal or a CI runner would obey is written as an escape.
pub(crate) fn render(value: &impl Serialize) -> serde_json::Result<String> {
    let mut text = String::new();
    for c in serde_json::to_string_pretty(value)?.chars() {
        match c != '\n' && crate::text::is_unprintable(c) {
            true => text += &format!("\\u{:04x}", u32::from(c)),
            false => text.push(c),
        }
    }
    Ok(text.replace("##", "#\\u0023") + "\n")
}
