//! The rules as written, with the body in a deque. Every expected output comes from here.

use std::collections::VecDeque;

use crate::problem::grid::{Grid, Heading};
use crate::problem::instance::{Cell, Instance, Rotation};
use crate::problem::trace::{Ending, Event, Frame, Trace};

#[derive(Clone, Copy, PartialEq)]
enum Occupant {
    Empty,
    Apple,
    Snake,
}

/// Solves a game by following the rules literally, one second at a time.
pub fn reference(game: &Instance) -> u32 {
    trace(game, |_, _| {})
}

/// Like [`reference()`], and tells `observe` each event with its second.
pub fn trace(game: &Instance, mut observe: impl FnMut(u32, Event)) -> u32 {
    let side = game.side();
    let slot =
        |cell: Cell| usize::from(cell.row - 1) * usize::from(side) + usize::from(cell.col - 1);
    let mut board = vec![Occupant::Empty; usize::from(side).pow(2)];
    for &apple in game.apples() {
        board[slot(apple)] = Occupant::Apple;
    }
    let mut head = Cell::START;
    let mut heading = Heading::Right;
    let mut body = VecDeque::with_capacity(game.apples().len() + 2);
    body.push_front(head);
    board[slot(head)] = Occupant::Snake;
    let mut turns = game.turns().iter().peekable();

    let mut second = 0;
    let ending = loop {
        second += 1;
        match heading {
            Heading::Right if head.col == side => break Ending::RightWall,
            Heading::Down if head.row == side => break Ending::BottomWall,
            Heading::Left if head.col == 1 => break Ending::LeftWall,
            Heading::Up if head.row == 1 => break Ending::TopWall,
            Heading::Right => head.col += 1,
            Heading::Down => head.row += 1,
            Heading::Left => head.col -= 1,
            Heading::Up => head.row -= 1,
        }
        let found = std::mem::replace(&mut board[slot(head)], Occupant::Snake);
        if found == Occupant::Snake {
            break if body.back() == Some(&head) { Ending::Tail } else { Ending::Body };
        }
        body.push_front(head);
        observe(second, Event::Move(head));
        if found == Occupant::Apple {
            observe(second, Event::Eat(head));
        } else if let Some(tail) = body.pop_back() {
            board[slot(tail)] = Occupant::Empty;
        }
        while let Some(turn) = turns.next_if(|turn| u32::from(turn.second) == second) {
            heading = match (heading, turn.rotation) {
                (Heading::Up, Rotation::Right) | (Heading::Down, Rotation::Left) => Heading::Right,
                (Heading::Right, Rotation::Right) | (Heading::Left, Rotation::Left) => {
                    Heading::Down
                }
                (Heading::Down, Rotation::Right) | (Heading::Up, Rotation::Left) => Heading::Left,
                (Heading::Left, Rotation::Right) | (Heading::Right, Rotation::Left) => Heading::Up,
            };
            observe(second, Event::Turn(turn.rotation, heading));
        }
    };
    observe(second, Event::End(ending));
    second
}

/// Plays the game and records the snake's state after each second.
pub(crate) fn record(game: &Instance) -> Trace {
    let mut now = Frame {
        head: Cell::START,
        heading: Heading::Right,
        length: 1,
        ate: false,
        turns: 0,
        since: 0,
    };
    let mut recorded = Trace { frames: Vec::with_capacity(256), ending: Ending::Body };
    // Each cell holds the second of the head's last visit plus one, so that 0 means never visited.
    let mut visited: Grid<u16> = Grid::new(game.side());
    visited[Cell::START.into()] = 1;
    trace(game, |second, event| match event {
        Event::Move(head) => {
            recorded.frames.push(now);
            let stamp = second as u16 + 1;
            let before = std::mem::replace(&mut visited[head.into()], stamp);
            let since = if before == 0 { 0 } else { stamp - before };
            now = Frame { head, ate: false, turns: 0, since, ..now };
        }
        Event::Eat(_) => now = Frame { ate: true, length: now.length + 1, ..now },
        Event::Turn(_, heading) => now = Frame { heading, turns: now.turns + 1, ..now },
        Event::End(ending) => {
            recorded.frames.push(now);
            recorded.ending = ending;
        }
    });
    recorded
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn frames_count_length_turns_and_the_time_since_the_last_visit() {
        let trace = record(&Instance::literal("2/1/2 2/7/1 D/2 D/3 D/4 D/4 L/4 D/5 D"));
        let frames =
            trace.frames.iter().map(|frame| (frame.length, frame.ate, frame.turns, frame.since));
        let (first_lap, second_lap) = (
            [(1, false, 0, 0), (1, false, 1, 0), (2, true, 1, 0), (2, false, 1, 0)],
            [(2, false, 3, 4), (2, false, 1, 4), (2, false, 0, 4)],
        );
        assert_eq!(Vec::from_iter(frames), [&first_lap[..], &second_lap].concat());
        assert_eq!((trace.last().heading, trace.ending), (Heading::Down, Ending::BottomWall));
    }
}
