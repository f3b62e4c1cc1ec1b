//! The two self-contained pages: one game's replay, and the class report.

use minijinja::{Environment, Error};
use serde_json::{Value, json};

use super::crash::{printed, trouble};
use super::game::heading;
use super::grades::choice;
use super::judge::{
    boj_words, explanation, failed_test, figures, group, group_results, patch, tally,
};
use super::locale::{Locale, say, words};
use super::replay::{PageData, page_data};
use crate::judge::{Cause, Class, Judgement, Member, by_cause};
use crate::problem::grid::Heading;
use crate::problem::instance::Instance;
use crate::problem::replay::Replay;
use crate::search::explain::detour;
use crate::system::text::{excerpt, inert, quoted};

const SOURCE_LINES: usize = 400;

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
    pages.add_function("say", |id: &str| Locale::chosen().text(id));
    pages.add_function("rate", |rate: u32| say!("page-rate", rate));
    pages.add_global("lang", Locale::chosen().code());
    pages.add_global("phrases", minijinja::value::Serde(phrases()));
    pages.get_template(page)?.render(minijinja::value::Serde(context))
}

/// What the player's script says. It fills in the names in braces.
fn phrases() -> Value {
    let step = |way| say!("page-move", heading = heading(way), cell = "{cell}");
    json!({
        "clock": say!("page-clock", second = "{second}", answer = "{answer}"),
        "caption": say!("page-caption", story = "{story}", length = "{length}"),
        "moves": Heading::ALL.map(step),
        "overtime": say!("page-overtime", second = "{second}"),
        "parts": say!("page-parts"),
        "copied": say!("page-copied"),
        "selected": say!("page-selected"),
        "play": say!("page-play"),
        "pause": say!("page-pause"),
    })
}

pub(crate) fn replay(title: &str, game: &Instance, focus: u32) -> Result<String, Error> {
    let data = page_data(&Replay::of(game), focus);
    render("replay.html", json!({"title": inert(title), "input": game.to_string(), "replay": data}))
}

/// The numbered lines of a rejected file. A long one shows only the parts around its marks.
fn source(text: &str, judgement: &Judgement) -> Vec<Value> {
    let marks = || judgement.lines.iter().map(|line| line.number);
    let lines = (1..).zip(text.trim_end().lines()).skip_while(|(_, line)| line.trim().is_empty());
    let is_short = lines.clone().count() <= SOURCE_LINES;
    let is_shown = |number: usize| is_short || marks().any(|mark| mark.abs_diff(number) <= 20);
    let row = |(number, line): (usize, &str)| {
        let text = inert(&excerpt(&line.replace('\t', "    "), 1));
        json!({"number": number, "text": text, "marked": marks().any(|mark| mark == number)})
    };
    lines.filter(|(number, _)| is_shown(*number)).map(row).collect()
}

/// The teacher's page. It begins with the grades, if the members are known.
pub(crate) fn class(judgements: &[Judgement], class: Option<&Class>) -> Result<String, Error> {
    let row = |member: &Member| {
        let counted = member.files.first().map(|&file| &judgements[file]);
        let file = counted.map_or_else(|| say!("label-missing"), |it| inert(&it.path));
        let score = counted.map_or(Some(0), Judgement::score);
        json!({"name": inert(&member.title()), "score": score, "file": choice(member, judgements).unwrap_or(file)})
    };
    let unowned = |&file: &usize| {
        let judgement = &judgements[file];
        json!({"name": say!("label-unowned"), "score": judgement.score(), "file": inert(&judgement.path)})
    };
    let grades = class
        .map(|it| Vec::from_iter(it.members.iter().map(row).chain(it.unowned.iter().map(unowned))));
    let context =
        json!({"title": say!("page-class-title"), "tally": tally(judgements), "grades": grades});
    results(judgements.iter(), context)
}

/// One member's page, which is made from that member's files alone.
pub(crate) fn member(member: &Member, judgements: &[Judgement]) -> Result<String, Error> {
    let own = member.files.iter().map(|&file| &judgements[file]);
    let result = match own.clone().next().map(Judgement::score) {
        Some(Some(score)) => say!("page-member-score", score),
        Some(None) => say!("not-judged"),
        None => say!("page-member-missing"),
    };
    let tally = Vec::from_iter([result].into_iter().chain(choice(member, judgements))).join(" · ");
    results(own, json!({"title": inert(&member.title()), "tally": tally}))
}

fn results<'j>(
    judgements: impl Iterator<Item = &'j Judgement>,
    mut context: Value,
) -> Result<String, Error> {
    let printable = |text: &str| quoted(text, "");
    let row = |judgement: &Judgement| {
        let (explained, locale) = (&judgement.explained, Locale::chosen());
        let warnings = judgement
            .warnings
            .iter()
            .map(|each| format!("{}: {}", say!("label-warning"), words(each)));
        let notes = judgement.notes.iter().map(words).chain(warnings);
        let message = judgement.error.as_ref().map(words).or(judgement.refusal.as_ref().map(words));
        json!({
            "path": inert(&judgement.path),
            "verdict": judgement.verdict.map(|verdict| verdict.code()),
            "korean": judgement.verdict.map(boj_words),
            "fine": judgement.is_fine(),
            "figures": inert(&figures(judgement)),
            "subtasks": group_results(judgement),
            "notes": Vec::from_iter(notes.map(|note| printable(&note))),
            "message": message.map(|text| printable(&text)),
            "failed": failed_test(judgement).map(|test| inert(&test)),
            "explanation": explanation(explained, locale),
            "lines": Vec::from_iter(judgement.lines.iter().map(|line| json!({
                "label": say!("label-line", number = line.number),
                "reason": inert(&words(&line.evidence)),
                "number": line.number,
            }))),
            "source": judgement.listing.as_ref().map(|listing| source(&listing.text, judgement)),
            "patch": patch(judgement),
            "growth": Vec::from_iter(explained.growth.iter().map(|timing| json!({
                "length": timing.length,
                "seconds": timing.seconds,
                "cpu_ms": timing.cpu_ms,
                "verdict": timing.verdict.code(),
            }))),
            "case": judgement.smallest_case().map(|case| json!({
                "input": case.game.input.to_string(),
                "expected": case.game.answer,
                "got": printable(&printed(&case.run)),
                "trouble": trouble(&case.run, locale).map(|text| printable(&text)),
            })),
            "replay": explained.counterexample.as_ref().map(|small| {
                let right = page_data(&Replay::of(&small.game.input), small.deciding_second());
                detour(explained.mistakes(), small).into_iter().fold(right, PageData::beside)
            }),
        })
    };
    let section = |(cause, members): (Cause, Vec<&Judgement>)| json!({"cause": group(&cause), "members": Vec::from_iter(members.into_iter().map(row))});
    context["groups"] = by_cause(judgements).into_iter().map(section).collect();
    render("class.html", context)
}
