//! The trace in the shape that the replay page draws.

use serde::Serialize;

use super::Replay;

#[derive(Serialize)]
pub(crate) struct PageData {
    side: u8,
    answer: u32,
    /// The second to open on.
    focus: u32,
    /// Row, column, and the second at which it is eaten.
    apples: Vec<(u8, u8, Option<usize>)>,
    /// For each second survived: the head's row and column, the length, and quarter turns
    /// clockwise from heading right.
    frames: Vec<[u8; 4]>,
    crash: [i32; 2],
    events: Vec<(u32, String)>,
}

impl Replay<'_> {
    pub fn page_data(&self, focus: u32) -> PageData {
        let frames = &self.trace.frames;
        let eaten_at = |apple| frames.iter().position(|frame| frame.ate && frame.head == apple);
        let eventful =
            (0..=self.answer()).filter(|&second| second == 0 || self.is_eventful(second));
        PageData {
            side: self.game.side(),
            answer: self.answer(),
            focus,
            apples: self.game.apples().iter().map(|&at| (at.row, at.col, eaten_at(at))).collect(),
            frames: frames
                .iter()
                .map(|at| [at.head.row, at.head.col, at.length, at.heading as u8])
                .collect(),
            crash: [self.trace.crash().row, self.trace.crash().col],
            events: eventful.map(|second| (second, self.story(second))).collect(),
        }
    }
}
