//! Text and Markdown as the TeX that the tools for ICPC packages typeset.

use pulldown_cmark::{Event, HeadingLevel, Options, Parser, Tag, TagEnd};
use serde::Serialize;

use crate::common::error::{Result, bail};

#[derive(Serialize)]
#[serde(tag = "@tex", rename = "unsupported")]
struct Unsupported {
    line: usize,
}

/// Escapes `text`, so that TeX prints it and reads none of it as a command.
pub(super) fn escaped(text: &str) -> String {
    let escape = |c: char| match c {
        '#' | '$' | '%' | '&' | '_' | '{' | '}' => format!("\\{c}"),
        '\\' => r"\textbackslash{}".into(),
        '^' => r"\textasciicircum{}".into(),
        '~' => r"\textasciitilde{}".into(),
        '<' => r"\textless{}".into(),
        '>' => r"\textgreater{}".into(),
        '|' => r"\textbar{}".into(),
        // After `\item`, a bracket would begin the item's label.
        '[' | ']' => format!("{{{c}}}"),
        _ => c.into(),
    };
    text.chars().map(escape).collect()
}

/// Converts Markdown to TeX. Formulas between dollar signs are already TeX, and are copied.
pub(super) fn from_markdown(markdown: &str) -> Result<String> {
    let (mut tex, mut is_verbatim) = (String::new(), false);
    let options = Options::ENABLE_MATH | Options::ENABLE_TABLES;
    for (event, range) in Parser::new_ext(markdown, options).into_offset_iter() {
        is_verbatim = is_verbatim && !matches!(event, Event::End(TagEnd::CodeBlock))
            || matches!(event, Event::Start(Tag::CodeBlock(_)));
        tex += &match event {
            Event::Text(text) if is_verbatim => text.into_string(),
            Event::Text(text) => escaped(&text),
            Event::Code(text) => format!("\\texttt{{{}}}", escaped(&text)),
            Event::InlineMath(formula) => format!("${formula}$"),
            Event::DisplayMath(formula) => format!("\\[{formula}\\]"),
            Event::Start(Tag::Heading { level: HeadingLevel::H1 | HeadingLevel::H2, .. }) => {
                "\\section*{".into()
            }
            Event::Start(Tag::Heading { .. }) => "\\subsection*{".into(),
            Event::End(TagEnd::Heading(_)) => "}\n\n".into(),
            Event::Start(Tag::Emphasis) => "\\emph{".into(),
            Event::Start(Tag::Strong) => "\\textbf{".into(),
            Event::End(TagEnd::Emphasis | TagEnd::Strong) => "}".into(),
            Event::Start(Tag::List(Some(_))) => "\\begin{enumerate}\n".into(),
            Event::Start(Tag::List(None)) => "\\begin{itemize}\n".into(),
            Event::End(TagEnd::List(true)) => "\\end{enumerate}\n\n".into(),
            Event::End(TagEnd::List(false)) => "\\end{itemize}\n\n".into(),
            Event::Start(Tag::Item) => "\\item{} ".into(),
            Event::Start(Tag::CodeBlock(_)) => "\\begin{verbatim}\n".into(),
            Event::End(TagEnd::CodeBlock) => "\\end{verbatim}\n\n".into(),
            Event::Start(Tag::BlockQuote(_)) => "\\begin{quote}\n".into(),
            Event::End(TagEnd::BlockQuote(_)) => "\\end{quote}\n\n".into(),
            Event::Start(Tag::Paragraph | Tag::Link { .. }) | Event::End(TagEnd::Link) => {
                String::new()
            }
            Event::SoftBreak | Event::End(TagEnd::Item) => "\n".into(),
            Event::HardBreak | Event::Rule | Event::End(TagEnd::Paragraph) => "\n\n".into(),
            _ => bail!(Unsupported { line: markdown[..range.start].matches('\n').count() + 1 }),
        };
    }
    Ok(tex)
}

#[cfg(test)]
mod tests {
    #[test]
    fn markdown_keeps_its_formulas_and_loses_no_part_in_silence() {
        let tex = super::from_markdown("## In_put\n\n50% of $N_1$, `a#`\n\n- *one*\n").unwrap();
        let list = "\\begin{itemize}\n\\item{} \\emph{one}\n\\end{itemize}\n\n";
        assert_eq!(
            tex,
            format!("\\section*{{In\\_put}}\n\n50\\% of $N_1$, \\texttt{{a\\#}}\n\n{list}")
        );
        for markdown in ["![board](a.png)", "<b>x</b>", "|a|\n|-|\n|1|"] {
            assert!(super::from_markdown(markdown).is_err(), "{markdown}");
        }
    }
}
