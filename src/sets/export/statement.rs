//! The statement, in our own words or the setter's, in up to two languages and three markups.

use serde_json::{Value, json};

use super::{Package, tex};
use crate::common::error::Result;
use crate::search::group::{Group, slugs};
use crate::sets::statement::{BUILT_IN, filled, sample_texts, without_formulas};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Markup {
    Tex,
    Markdown,
    /// Markdown without formulas or samples, as a step towards HTML.
    Plain,
}

/// The statement in one language.
pub(super) struct Statement<'p> {
    package: &'p Package<'p>,
    pub code: &'static str,
    pub title: &'p str,
    template: &'static str,
    own: Option<&'p str>,
}

/// The statements to export, with English first. If the setter has written a statement, a language
/// without one is left out, because baem's built-in text would not match the setter's.
pub(super) fn all<'p>(package: &'p Package<'p>) -> Vec<Statement<'p>> {
    let statement = |(language, code, title, template)| {
        let own = package.own.statements.get(&language).map(String::as_str);
        let title = package.own.title(language).unwrap_or(title);
        (own.is_some() || package.own.statements.is_empty()).then_some(Statement {
            package,
            code,
            title,
            template,
            own,
        })
    };
    BUILT_IN.into_iter().filter_map(statement).collect()
}

/// One title for a judge that shows all languages together, as in `뱀 (Snake)`.
pub(super) fn joined_title(package: &Package<'_>) -> String {
    match &all(package)[..] {
        [english, korean] if english.title != korean.title => {
            format!("{} ({})", korean.title, english.title)
        }
        statements => statements[0].title.into(),
    }
}

/// Escapes a title or a group's name, so that none of it is read as markup.
fn escaped(name: &str, markup: Markup) -> String {
    let entity = |c: char| match c.is_ascii_punctuation() && !"-()".contains(c) {
        true => format!("&#{};", u32::from(c)),
        false => c.into(),
    };
    if markup == Markup::Tex { tex::escaped(name) } else { name.chars().map(entity).collect() }
}

impl Statement<'_> {
    /// Renders the statement. `is_legacy` is for a legacy ICPC package, whose TeX has to hold the
    /// title and choose the font itself. `is_scored` tells whether the judge awards each group's
    /// points separately.
    pub fn text(&self, markup: Markup, is_legacy: bool, is_scored: bool) -> Result<String> {
        // TeX fails on a character that the template's fonts lack, or silently leaves it out. A
        // group whose name has such a character is shown by its slug.
        let is_printable = |name: &str| {
            markup != Markup::Tex
                || name.is_ascii()
                || self.code == "ko" && !encoding_rs::EUC_KR.encode(name).2
        };
        let groups = self.package.groups.iter().map(|it| &it.group);
        let row = |(Group { name, points, limits }, slug): (&Group, String)| {
            let name = escaped(if is_printable(name) { name } else { &slug }, markup);
            json!({"name": name, "points": points, "limits": limits})
        };
        // A title on the first line is removed, because the judge shows the title itself.
        let own = self.own.map(|text| {
            text.strip_prefix("# ").map_or(text, |it| it.split_once('\n').map_or("", |it| it.1))
        });
        let own =
            own.map(
                |text| {
                    if markup == Markup::Tex { tex::from_markdown(text) } else { Ok(text.into()) }
                },
            );
        let has_samples = markup == Markup::Markdown;
        let context = json!({
            "tex": markup == Markup::Tex,
            "title": if is_legacy { escaped(self.title, markup) } else { String::new() },
            "plain_title": if is_legacy { self.title } else { "" },
            "loads_font": is_legacy && self.code == "ko",
            "own": own.transpose()?.map(|text| text.trim().to_owned()),
            "ties": self.package.has_ties(),
            "scored": is_scored,
            "groups": Vec::<Value>::from_iter(groups.clone().zip(slugs(groups)).map(row)),
            "samples": if has_samples { sample_texts() } else { Vec::new() },
        });
        let text = filled(self.template, context)?;
        Ok(if markup == Markup::Plain { without_formulas(text) } else { text })
    }

    /// The story, the input, the output and all that follows, each as a heading and its HTML.
    pub fn html_parts(&self) -> Result<Vec<(String, String)>> {
        let html = |markdown: &str| {
            let mut html = String::new();
            pulldown_cmark::html::push_html(&mut html, pulldown_cmark::Parser::new(markdown));
            html
        };
        let (title, text) =
            (escaped(self.title, Markup::Plain), self.text(Markup::Plain, false, false)?);
        let part =
            |part: &str| part.split_once('\n').map(|(heading, body)| (heading.into(), html(body)));
        Ok(format!("{title}\n{text}").splitn(4, "\n## ").filter_map(part).collect())
    }
}

/// All languages on one page, for a judge that shows no TeX.
pub(super) fn page(package: &Package<'_>) -> Result<String> {
    let title = escaped(&joined_title(package), Markup::Plain);
    let mut page = format!("<!doctype html>\n<meta charset=\"utf-8\">\n<title>{title}</title>\n");
    for statement in all(package).iter().rev() {
        page += &format!("<article lang=\"{}\">\n", statement.code);
        for (nth, (heading, body)) in statement.html_parts()?.into_iter().enumerate() {
            let level = if nth == 0 { 1 } else { 2 };
            page += &format!("<h{level}>{heading}</h{level}>\n{body}");
        }
        page += "</article>\n";
    }
    Ok(page)
}
