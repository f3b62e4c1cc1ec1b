//! A test set on one page: each test's picture, what it is there for, and its replay.

use minijinja::Error;
use serde_json::{Value, json};

use super::game;
use super::locale::say;
use super::replay::page_data;
use super::template::render;
use crate::common::text::inert;
use crate::problem::grid::Point;
use crate::problem::instance::Instance;
use crate::problem::replay::Replay;
use crate::problem::solve::record;
use crate::problem::trace::Frame;
use crate::sets::audit::{Audit, Part};

const SHOWN_MISTAKES: usize = 4;

/// How the game ends, which is what most tests are there for.
pub(crate) fn ending(input: &Instance) -> String {
    let trace = record(input);
    let (last, phase) = (trace.last(), trace.steers());
    let when = match phase {
        _ if last.turns > 0 => say!("overview-just-turned"),
        0 => say!("overview-before-turns"),
        _ if phase == input.turns().len() => say!("overview-after-turns"),
        _ => say!("overview-between-turns"),
    };
    say!(
        "overview-ending",
        ending = game::ending(trace.ending),
        heading = game::heading(last.heading),
        length = last.length,
        when
    )
}

/// What would be lost without this test.
fn purposes(part: &Part) -> Vec<String> {
    let mut lines = vec![ending(&part.test.game.input)];
    let names = Vec::from_iter(part.alone_exposes.iter().take(SHOWN_MISTAKES).map(|it| it.name()));
    let more = part.alone_exposes.len() - names.len();
    lines.extend((!names.is_empty()).then(|| say!("overview-alone-exposes", names, more)));
    lines.extend(
        (part.alone_covers > 0).then(|| say!("overview-alone-covers", count = part.alone_covers)),
    );
    let measures = Vec::from_iter(
        part.leads_in.iter().map(|(measure, value)| format!("{} {value}", measure.name())),
    );
    lines.extend((!measures.is_empty()).then(|| say!("overview-leads-in", measures)));
    lines
}

/// The points of an SVG line along these frames.
fn line(frames: &[Frame]) -> String {
    let corners = frames
        .iter()
        .enumerate()
        .filter(|(nth, it)| it.turns > 0 || *nth == 0 || nth + 1 == frames.len());
    String::from_iter(corners.map(|(_, it)| format!("{},{} ", it.head.col, it.head.row)))
}

fn test(part: &Part) -> Value {
    let (input, answer) = (&part.test.game.input, part.test.game.answer);
    let replay = Replay::of(input);
    let (trace, side) = (&replay.trace, f64::from(input.side()));
    let Point { row, col } = trace.crash();
    // Most seconds only go straight on, and the page's script fills those in again.
    let mut data = json!(page_data(&replay, 0));
    let kept = trace
        .frames
        .iter()
        .enumerate()
        .filter(|(second, it)| *second == 0 || it.ate || it.turns > 0);
    data["keyFrames"] =
        kept.map(|(second, _)| (second.to_string(), data["frames"][second].clone())).collect();
    data["frames"] = json!([]);
    let stroke = (side / 45.0).max(0.35);
    json!({
        "name": inert(&part.test.name),
        "sizes": say!("overview-sizes", side = input.side(), apples = input.apples().len(), turns = input.turns().len(), answer),
        "purposes": purposes(part),
        "input": input.to_string(),
        "replay": data,
        "picture": {
            "side": side,
            "stroke": stroke,
            "frame": format!("{0} {0} {1} {1}", -2.0 * stroke, side + 1.0 + 4.0 * stroke),
            "path": line(&trace.frames),
            "body": line(trace.body(trace.frames.len() - 1)).repeat(if trace.last().length == 1 { 2 } else { 1 }),
            "apples": String::from_iter(input.apples().iter().map(|it| format!("M{} {}h0", it.col, it.row))),
            "crash": [col, row],
        },
    })
}

/// `summary` is the audit as plain text.
pub(crate) fn page(title: &str, audit: &Audit, summary: &str) -> Result<String, Error> {
    let tests = Vec::from_iter(audit.parts.iter().map(test));
    render("set.html", json!({"title": inert(title), "summary": summary, "tests": tests}))
}
