//! The statement, in our own words, in two languages and three markups.

use serde_json::{Value, json};

use super::{Package, render, samples};
use crate::search::subtask::Subtask;
use crate::system::error::Result;

/// Each language's code, the problem's title in it, and the template.
pub(super) const TONGUES: [(&str, &str, &str); 2] = [
    ("en", "Snake", include_str!("templates/statement.en")),
    ("ko", "뱀", include_str!("templates/statement.ko")),
];
const MACROS: &str = include_str!("templates/markup");

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Markup {
    Tex,
    Markdown,
    /// Markdown without formulas or samples, as a step towards HTML.
    Plain,
}

/// A group's name, which stays text.
fn escaped(name: &str, markup: Markup) -> String {
    let escape = |c: char| match (markup, c) {
        (Markup::Tex, '#' | '$' | '%' | '&' | '_' | '{' | '}') => format!("\\{c}"),
        (Markup::Tex, '\\' | '^' | '~' | '<' | '>' | '|' | '[' | ']') => {
            format!("\\symbol{{{}}}", u32::from(c))
        }
        (Markup::Markdown | Markup::Plain, _) if c.is_ascii_punctuation() && c != '-' => {
            format!("&#{};", u32::from(c))
        }
        _ => c.into(),
    };
    name.chars().map(escape).collect()
}

/// `is_scored` tells whether this judge gives a group's points on their own.
pub(super) fn text(
    package: &Package<'_>,
    template: &str,
    markup: Markup,
    title: &str,
    is_scored: bool,
) -> Result<String> {
    let group = |Subtask { name, points, limits }: &Subtask| json!({"name": escaped(name, markup), "points": points, "limits": limits});
    let shown = samples().into_iter().filter(|_| markup == Markup::Markdown);
    let context = json!({
        "tex": markup == Markup::Tex,
        "title": title,
        "ties": package.has_ties(),
        "scored": is_scored,
        "groups": Vec::<Value>::from_iter(package.groups.iter().map(|it| group(&it.subtask))),
        "samples": Vec::from_iter(shown.map(|test| [test.input_text(), test.answer_text()])),
    });
    let text = String::from_utf8(render(&[MACROS, template].concat(), context)?)?;
    Ok(if markup == Markup::Plain { text.replace("\\le", "≤").replace('$', "") } else { text })
}

/// For each language, the story, the input, the output and all that follows, as HTML.
pub(super) fn html_parts(package: &Package<'_>) -> Result<Vec<Vec<(String, String)>>> {
    let html = |markdown: &str| {
        let mut html = String::new();
        pulldown_cmark::html::push_html(&mut html, pulldown_cmark::Parser::new(markdown));
        html
    };
    let parts = |(_, title, template): (&str, &str, &str)| {
        let whole = format!("{title}\n{}", text(package, template, Markup::Plain, "", false)?);
        let part =
            |part: &str| part.split_once('\n').map(|(heading, body)| (heading.into(), html(body)));
        Ok(whole.splitn(4, "\n## ").filter_map(part).collect())
    };
    TONGUES.into_iter().rev().map(parts).collect()
}

/// Both languages on one page, for a judge that shows no TeX.
pub(super) fn page(package: &Package<'_>) -> Result<String> {
    let mut page =
        String::from("<!doctype html>\n<meta charset=\"utf-8\">\n<title>뱀 (Snake)</title>\n");
    for (parts, (code, ..)) in html_parts(package)?.into_iter().zip(TONGUES.into_iter().rev()) {
        page += &format!("<article lang=\"{code}\">\n");
        for (nth, (heading, body)) in parts.into_iter().enumerate() {
            let level = if nth == 0 { 1 } else { 2 };
            page += &format!("<h{level}>{heading}</h{level}>\n{body}");
        }
        page += "</article>\n";
    }
    Ok(page)
}
