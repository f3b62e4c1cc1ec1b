//! The problem's statement in baem's own words, and its samples.

use serde_json::{Value, json};

use super::template::render;
use crate::common::error::Result;
use crate::problem::game::{Game, SAMPLES};
use crate::problem::instance::Instance;
use crate::problem::test::Test;
use crate::search::recipe::StatementLanguage;

/// Each language with its code, the title and the template.
pub(super) const BUILT_IN: [(StatementLanguage, &str, &str, &str); 2] = [
    (StatementLanguage::En, "en", "Snake", include_str!("statement.en")),
    (StatementLanguage::Ko, "ko", "뱀", include_str!("statement.ko")),
];
const MACROS: &str = include_str!("markup");

pub(super) fn samples() -> Vec<Test> {
    let sample = |(nth, text): (u8, &str)| Test {
        name: nth.to_string(),
        game: Game::solved(Instance::literal(text)),
    };
    (1..).zip(SAMPLES).map(sample).collect()
}

pub(super) fn sample_texts() -> Vec<[String; 2]> {
    samples().iter().map(|test| [test.input_text(), test.answer_text()]).collect()
}

pub(super) fn filled(template: &str, context: Value) -> Result<String> {
    Ok(String::from_utf8(render(&[MACROS, template].concat(), context)?)?)
}

pub(super) fn without_formulas(text: String) -> String {
    let signs = [
        ("\\leq", "≤"),
        ("\\le ", "≤ "),
        ("\\geq", "≥"),
        ("\\ge ", "≥ "),
        ("\\times", "×"),
        ("$", ""),
    ];
    signs.into_iter().fold(text, |text, (tex, sign)| text.replace(tex, sign))
}

/// The statement in the language with this code, as Markdown with the samples and without formulas.
pub(crate) fn problem_text(code: &str) -> Result<String> {
    let (_, _, title, template) =
        BUILT_IN.into_iter().find(|it| it.1 == code).expect("a built-in language");
    let text = filled(template, json!({"own": null, "samples": sample_texts()}))?;
    Ok(format!("# {title} (BOJ 3190)\n\n{}\n", without_formulas(text).trim()))
}

/// The same for a terminal, with no markup.
#[cfg(feature = "cli")]
pub(crate) fn plain_text(code: &str) -> Result<String> {
    let (mut plain, mut steps) = (String::new(), 1..);
    let [input, output] = if code == "ko" {
        ["예제 입력", "예제 출력"]
    } else {
        ["Sample input", "Sample output"]
    };
    for line in problem_text(code)?.lines().filter(|line| *line != "```") {
        let line = match line.split_once(' ') {
            Some(("1.", step)) => format!("{}. {step}", steps.next().unwrap_or_default()),
            Some(("#" | "##", heading)) => heading.into(),
            _ => line
                .replace("```input", &format!("{input} "))
                .replace("```output", &format!("{output} ")),
        };
        plain += &(line.replace('`', "") + "\n");
    }
    Ok(plain)
}
