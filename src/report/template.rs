//! The templates of the pages, and the texts that their script needs.

use minijinja::{Environment, Error};
use serde_json::{Value, json};

use super::game::heading;
use super::locale::{Locale, say};
use crate::problem::grid::Heading;

/// Templates named `.html` escape every value that goes into them.
pub(crate) fn render(page: &str, context: Value) -> Result<String, Error> {
    let mut pages = Environment::new();
    for (name, source) in [
        ("frame.html", include_str!("pages/frame.html")),
        ("player.html", include_str!("pages/player.html")),
        ("bare.html", r#"{% from "player.html" import player %}{{ player(replay) }}"#),
        ("replay.html", include_str!("pages/replay.html")),
        ("class.html", include_str!("pages/class.html")),
        ("set.html", include_str!("pages/set.html")),
        ("style", include_str!("pages/style.css")),
        ("player", include_str!("pages/player.js")),
        ("report", include_str!("pages/report.js")),
    ] {
        pages.add_template(name, source)?;
    }
    pages.add_function("say", |id: &str| Locale::chosen().text(id));
    pages.add_function("rate", |rate: u32| say!("page-rate", rate));
    pages.add_global("lang", Locale::chosen().code());
    pages.add_global("phrases", minijinja::value::Serde(phrases()));
    pages.get_template(page)?.render(minijinja::value::Serde(context))
}

/// The texts that the player's script shows. The script fills in the placeholders in braces.
pub(crate) fn phrases() -> Value {
    let step = |way| say!("page-move", heading = heading(way), cell = "{cell}");
    json!({
        "clock": say!("page-clock", second = "{second}", answer = "{answer}"),
        "caption": say!("page-caption", story = "{story}", length = "{length}"),
        "ownCaption": say!("page-own-caption", story = "{story}"),
        "moves": Heading::ALL.map(step),
        "overtime": say!("page-overtime", second = "{second}"),
        "parts": say!("page-parts"),
        "copied": say!("page-copied"),
        "selected": say!("page-selected"),
        "play": say!("page-play"),
        "pause": say!("page-pause"),
    })
}
