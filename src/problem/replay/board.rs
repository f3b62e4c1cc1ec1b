//! The board at one second, in plain characters.

use super::Replay;
use crate::problem::grid::{Grid, Point};

impl Replay<'_> {
    /// Draws the board after `second`, with its walls. If the board has more than `window` rows,
    /// only a square of that size around the head is drawn.
    pub fn board(&self, second: u32, window: u8) -> String {
        let (side, alive) = (self.game.side(), self.alive_at(second));
        let mut marks: Grid<Option<char>> = Grid::new(side);
        for &apple in self.game.apples() {
            marks[apple.into()] = Some('*');
        }
        for eaten in self.trace.frames[..=alive].iter().filter(|frame| frame.ate) {
            marks[eaten.head.into()] = None;
        }
        for (index, part) in self.trace.body(alive).iter().enumerate() {
            marks[part.head.into()] = Some(if index == 0 { 't' } else { 'o' });
        }
        let now = &self.trace.frames[alive];
        marks[now.head.into()] = Some(['>', 'v', '<', '^'][now.heading as usize]);
        if second >= self.answer() {
            marks[self.trace.crash()] = Some('X');
        }

        let (side, shown) = (i32::from(side), i32::from(window.min(side)));
        let span = |head: u8| {
            let first = (i32::from(head) - shown / 2).clamp(1, side - shown + 1);
            let last = first + shown - 1;
            first - i32::from(first == 1)..=last + i32::from(last == side)
        };
        let label = |at: i32| if (1..=side).contains(&at) { at.to_string() } else { String::new() };
        let columns = || span(now.head.col);
        let width = columns().map(|col| label(col).len()).max().unwrap_or(1) + 1;
        let header: String = columns().map(|col| format!("{:>width$}", label(col))).collect();
        let mut text = format!("   {}\n", header.trim_end());
        for row in span(now.head.row) {
            let cell = |col: i32| {
                let point = Point::new(row, col);
                let bare = if point.is_on_board(side as u8) { '.' } else { '#' };
                format!("{:>width$}", marks[point].unwrap_or(bare))
            };
            text += &format!("{:>3}{}\n", label(row), columns().map(cell).collect::<String>());
        }
        text
    }
}
