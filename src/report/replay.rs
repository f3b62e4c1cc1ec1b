//! A replay in words, and in the shape that the replay page draws.

use serde::Serialize;

use super::game::event;
use super::locale::{say, words};
use crate::problem::grid::Point;
use crate::problem::replay::Replay;
use crate::search::explain::Detour;

#[derive(Serialize)]
pub(super) struct PageData {
    side: u8,
    answer: u32,
    /// The second that the page shows when it opens.
    focus: u32,
    /// Row, column, and the second at which it is eaten.
    apples: Vec<(u8, u8, Option<usize>)>,
    /// For each second survived: the head's row and column, the length, and quarter turns
    /// clockwise from heading right.
    frames: Vec<[u8; 4]>,
    crash: [i32; 2],
    events: Vec<(u32, String)>,
    detour: Option<DetourData>,
}

type Cells = Vec<[i32; 2]>;

/// The same game as the wrong program plays it.
#[derive(Serialize)]
struct DetourData {
    /// The second at which the program's game first differs from the correct one.
    second: u32,
    /// For each second that it survives: the body, tail first, the heading, and the apples.
    states: Vec<(Cells, u8, Cells)>,
    end: [i32; 2],
}

impl PageData {
    pub fn beside(self, Detour { course, second }: Detour) -> PageData {
        let cells = |points: &[Point]| Vec::from_iter(points.iter().map(|at| [at.row, at.col]));
        let each = course.snakes.iter().zip(&course.apples);
        let states =
            each.map(|((body, heading), apples)| (cells(body), *heading as u8, cells(apples)));
        let end = [course.end.row, course.end.col];
        PageData {
            focus: second,
            detour: Some(DetourData { second, states: states.collect(), end }),
            ..self
        }
    }
}

/// What the snake does in this second.
fn story(replay: &Replay<'_>, second: u32) -> String {
    let events = Vec::from_iter(replay.events_at(second).map(|&each| event(each)));
    if events.is_empty() { say!("event-start") } else { words(&events) }
}

pub(crate) fn caption(replay: &Replay<'_>, second: u32) -> String {
    say!("replay-caption", second, story = story(replay, second), length = replay.length(second))
}

pub(super) fn page_data(replay: &Replay<'_>, focus: u32) -> PageData {
    let frames = &replay.trace.frames;
    let eaten_at = |apple| frames.iter().position(|frame| frame.ate && frame.head == apple);
    let eventful =
        (0..=replay.answer()).filter(|&second| second == 0 || replay.is_eventful(second));
    PageData {
        side: replay.game.side(),
        answer: replay.answer(),
        focus,
        apples: replay.game.apples().iter().map(|&at| (at.row, at.col, eaten_at(at))).collect(),
        frames: frames
            .iter()
            .map(|at| [at.head.row, at.head.col, at.length, at.heading as u8])
            .collect(),
        crash: [replay.trace.crash().row, replay.trace.crash().col],
        events: eventful.map(|second| (second, story(replay, second))).collect(),
        detour: None,
    }
}
