//! The messages for the library's public values, and their `Display`, which is always English.

use std::collections::HashMap;
use std::fmt::{self, Display, Formatter};
use std::sync::LazyLock;

use serde_json::Value;

use super::locale::{Locale, message};
use crate::problem::grid::Heading;
use crate::problem::instance::InvalidInstance;
use crate::problem::parse::ParseError;
use crate::problem::trace::{Ending, Event};
use crate::search::check::Mismatch;
use crate::search::mistakes::{self, Mistake, Outcome};

pub(crate) fn ending(ending: Ending) -> Value {
    match ending {
        Ending::TopWall => message!("ending-top-wall"),
        Ending::BottomWall => message!("ending-bottom-wall"),
        Ending::LeftWall => message!("ending-left-wall"),
        Ending::RightWall => message!("ending-right-wall"),
        Ending::Body => message!("ending-body"),
        Ending::Tail => message!("ending-tail"),
    }
}

pub(super) fn heading(heading: Heading) -> Value {
    match heading {
        Heading::Right => message!("heading-right"),
        Heading::Down => message!("heading-down"),
        Heading::Left => message!("heading-left"),
        Heading::Up => message!("heading-up"),
    }
}

pub(super) fn event(event: Event) -> Value {
    match event {
        Event::Move(cell) => message!("event-move", cell = cell.to_string()),
        Event::Eat(_) => message!("event-eat"),
        Event::Turn(turn, way) => {
            message!("event-turn", letter = turn.letter(), heading = heading(way))
        }
        Event::End(wall) if wall.is_wall() => message!("event-crash", ending = ending(wall)),
        Event::End(part) => message!("event-bite", ending = ending(part)),
    }
}

pub(crate) fn outcome(outcome: Outcome) -> Value {
    match outcome {
        Outcome::Answer(answer) => message!("outcome-answer", answer),
        Outcome::Buried(answer) => message!("outcome-buried", answer),
        Outcome::Silent => message!("outcome-silent"),
        Outcome::Crash => message!("outcome-crash"),
        Outcome::TooSlow => message!("outcome-too-slow"),
    }
}

pub(crate) fn advice(mistake: &Mistake) -> Value {
    let own = message!(format!("mistake-{}", mistake.name()));
    match mistake.name() {
        // Exchanging the rows and columns of the whole board gives the same game. So a program that
        // exchanges them in its directions gives the same answers as one that does so in reading,
        // and the advice names both.
        "rows-columns-swapped" => message!("advice-or-transposed", own),
        _ => own,
    }
}

pub(crate) fn parse_error(error: &ParseError) -> Value {
    message!("parse-error", line = error.line(), column = error.column(), fault = error.fault)
}

impl Mistake {
    /// One sentence that says what to change.
    pub fn explanation(&self) -> &'static str {
        static SENTENCES: LazyLock<HashMap<&str, String>> = LazyLock::new(|| {
            mistakes::all()
                .map(|each| {
                    (each.name(), Locale::English.text(&format!("mistake-{}", each.name())))
                })
                .collect()
        });
        &SENTENCES[self.name()]
    }
}

impl ParseError {
    /// What is wrong at the error's position, in English.
    pub fn message(&self) -> &str {
        self.words.get_or_init(|| Locale::English.words(&self.fault))
    }
}

impl Display for ParseError {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(&Locale::English.words(&parse_error(self)))
    }
}

impl Display for InvalidInstance {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(&Locale::English.words(&self.0))
    }
}

impl std::error::Error for ParseError {}

impl std::error::Error for InvalidInstance {}

impl Display for Ending {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.pad(&Locale::English.words(&ending(*self)))
    }
}

impl Display for Event {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(&Locale::English.words(&event(*self)))
    }
}

impl Display for Outcome {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(&Locale::English.words(&outcome(*self)))
    }
}

impl Display for Mismatch {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let (game, run) = (&self.case.game, &self.case.run);
        let (input, got) = (game.input.to_string(), [&*run.stdout, &run.stderr].concat());
        let (input, got) = (input.trim_end(), got.trim_end());
        let mut lines = vec![message!("mismatch", input, expected = game.answer, got)];
        for &cause in self.causes() {
            lines.push(message!("mismatch-cause", name = cause.name(), advice = advice(cause)));
        }
        f.write_str(
            &Vec::from_iter(lines.iter().map(|line| Locale::English.words(line))).join("\n"),
        )
    }
}

/// `Debug` prints the same as `Display`, because that is what a test shows when it unwraps or
/// returns this error.
impl fmt::Debug for Mismatch {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        Display::fmt(self, f)
    }
}

impl std::error::Error for Mismatch {}
