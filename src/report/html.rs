//! The two self-contained pages: one game's replay, and the class report.

use minijinja::{Environment, Error};
use serde_json::{Value, json};

use super::judge::{figures, tally};
use crate::judge::{Judgement, by_cause};
use crate::problem::instance::Instance;
use crate::problem::replay::Replay;
use crate::text::{inert, quoted};

/// Templates named `.html` escape every value that goes into them.
fn render(page: &str, context: Value) -> Result<String, Error> {
    let mut pages = Environment::new();
    for (name, source) in [
        ("frame.html", include_str!("pages/frame.html")),
        ("player.html", include_str!("pages/player.html")),
        ("replay.html", include_str!("pages/replay.html")),
        ("class.html", include_str!("pages/class.html")),
        ("style", include_str!("pages/style.css")),
        ("script", include_str!("pages/player.js")),
    ] {
        pages.add_template(name, source)?;
    }
    pages.get_template(page)?.render(minijinja::value::Serde(context))
}

pub(crate) fn replay(title: &str, game: &Instance, focus: u32) -> Result<String, Error> {
    let data = Replay::of(game).page_data(focus);
    render("replay.html", json!({"title": inert(title), "input": game.to_string(), "replay": data}))
}

pub(crate) fn class(judgements: &[Judgement]) -> Result<String, Error> {
    let printable = |text: &str| quoted(text, "");
    let row = |judgement: &Judgement| {
        let (explained, failure) = (&judgement.explained, judgement.failure.as_ref());
        let small = explained.counterexample.as_ref();
        let case = small
            .map(|small| (&small.input, &small.expected, &small.got, &small.trouble))
            .or(failure.map(|whole| (&whole.input, &whole.expected, &whole.got, &whole.trouble)));
        json!({
            "path": inert(&judgement.path),
            "verdict": judgement.verdict,
            "korean": judgement.verdict.map(|verdict| verdict.korean()),
            "fine": judgement.is_fine(),
            "figures": inert(&figures(judgement)),
            "notes": Vec::from_iter(judgement.notes.iter().map(|note| printable(note))),
            "message": judgement.error.as_ref().or(judgement.compiler_message.as_ref()).map(|text| printable(text)),
            "failed": failure.map(|failure| inert(&format!("{} ({})", failure.test, failure.game))),
            "explanation": explained.explanation,
            "growth": explained.growth,
            "case": case.map(|(input, expected, got, trouble)| json!({
                "input": input,
                "expected": expected,
                "got": printable(got),
                "trouble": trouble.as_deref().map(printable),
            })),
            "replay": small.map(|small| Replay::of(&small.game.input).page_data(small.deciding_second)),
        })
    };
    let group = |(cause, members): (String, Vec<&Judgement>)| json!({"cause": cause, "members": Vec::from_iter(members.into_iter().map(row))});
    let groups = Vec::from_iter(by_cause(judgements).into_iter().map(group));
    render(
        "class.html",
        json!({"title": "Class report", "tally": tally(judgements), "groups": groups}),
    )
}
