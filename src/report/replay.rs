//! A replay in the shape that the replay page draws.

use serde::Serialize;

use super::caption::story;
use super::observed;
use crate::judge::observed::{Difference, Observed};
use crate::problem::grid::Point;
use crate::problem::replay::{Replay, Scene};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct PageData {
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
    own: Option<OwnData>,
}

type Cells = Vec<[i32; 2]>;
/// The head, the body with the tail first, the apples, the cell of a crash, and a caption.
type State = ([i32; 2], Cells, Cells, Option<[i32; 2]>, String);

/// The same game as the program was seen to play it.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct OwnData {
    /// The second in which the two boards first differ. It is `None` if they never do.
    second: Option<u32>,
    /// One for each second that it survives, and then one for its finish.
    states: Vec<State>,
    unseen: Option<String>,
}

impl PageData {
    pub fn beside(self, seen: &Observed) -> PageData {
        let cell = |at: Point| [at.row, at.col];
        let state = |second: usize| {
            let Scene { head, body, apples, crash, .. } = observed::scene(seen, self.side, second);
            let [body, apples] = [body, apples].map(|it| Vec::from_iter(it.into_iter().map(cell)));
            (cell(head), body, apples, crash.map(cell), observed::story(seen, second))
        };
        let own = OwnData {
            second: Some(seen.second).filter(|_| seen.difference != Difference::Output),
            states: (0..=seen.snakes.len()).map(state).collect(),
            unseen: observed::unseen(seen),
        };
        PageData { focus: seen.second, own: Some(own), ..self }
    }
}

pub(crate) fn page_data(replay: &Replay<'_>, focus: u32) -> PageData {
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
        own: None,
    }
}
