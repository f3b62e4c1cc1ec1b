//! The board at one second, in plain characters.

use std::collections::HashMap;

use super::Replay;
use crate::problem::grid::{Heading, Point};

/// What stands on a board. A snake that has broken the rules may be anywhere.
pub(crate) struct Scene {
    pub side: u8,
    pub apples: Vec<Point>,
    /// The tail comes first.
    pub body: Vec<Point>,
    pub head: Point,
    /// `None` if it is not known.
    pub heading: Option<Heading>,
    pub crash: Option<Point>,
}

impl Replay<'_> {
    /// Draws the board after `second`. See [`Scene::drawn`].
    pub fn board(&self, second: u32, window: u8) -> String {
        let alive = self.alive_at(second);
        let frames = &self.trace.frames[..=alive];
        let eaten = Vec::from_iter(frames.iter().filter(|frame| frame.ate).map(|frame| frame.head));
        let apples = self.game.apples().iter().filter(|apple| !eaten.contains(apple));
        let scene = Scene {
            side: self.game.side(),
            apples: apples.map(|&it| it.into()).collect(),
            body: self.trace.body(alive).iter().map(|part| part.head.into()).collect(),
            head: frames[alive].head.into(),
            heading: Some(frames[alive].heading),
            crash: (second >= self.answer()).then(|| self.trace.crash()),
        };
        scene.drawn(window)
    }
}

impl Scene {
    /// Draws the board with its walls. If it has more than `window` rows, only a square of that size
    /// around the head is drawn.
    pub fn drawn(&self, window: u8) -> String {
        let mut marks = HashMap::<Point, char>::from_iter(self.apples.iter().map(|&it| (it, '*')));
        marks.extend(self.body.iter().map(|&it| (it, 'o')));
        marks.extend(self.body.first().map(|&it| (it, 't')));
        marks.insert(self.head, self.heading.map_or('@', |it| ['>', 'v', '<', '^'][it as usize]));
        marks.extend(self.crash.map(|it| (it, 'X')));

        let (side, shown) = (i32::from(self.side), i32::from(window.min(self.side)));
        let span = |head: i32| {
            let first = (head - shown / 2).clamp(1, side - shown + 1);
            let last = first + shown - 1;
            first - i32::from(first == 1)..=last + i32::from(last == side)
        };
        let label = |at: i32| if (1..=side).contains(&at) { at.to_string() } else { String::new() };
        let columns = || span(self.head.col);
        let width = columns().map(|col| label(col).len()).max().unwrap_or(1) + 1;
        let header: String = columns().map(|col| format!("{:>width$}", label(col))).collect();
        let mut text = format!("   {}\n", header.trim_end());
        for row in span(self.head.row) {
            let cell = |col: i32| {
                let point = Point::new(row, col);
                let bare = if point.is_on_board(self.side) { '.' } else { '#' };
                format!("{:>width$}", marks.get(&point).unwrap_or(&bare))
            };
            text += &format!("{:>3}{}\n", label(row), columns().map(cell).collect::<String>());
        }
        text
    }
}
