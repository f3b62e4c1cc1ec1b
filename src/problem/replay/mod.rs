//! A game made visible. Both views draw the reference solver's trace and know no rules.

mod board;
mod page;

pub(crate) use board::LEGEND;

use crate::problem::instance::Instance;
use crate::problem::solve::{record, trace};
use crate::problem::trace::{Event, Trace};

pub(crate) struct Replay<'g> {
    game: &'g Instance,
    trace: Trace,
    /// In order of time.
    events: Vec<(u32, Event)>,
}

impl<'g> Replay<'g> {
    pub fn of(game: &'g Instance) -> Self {
        let mut events = Vec::new();
        trace(game, |second, event| events.push((second, event)));
        Replay { game, trace: record(game), events }
    }

    pub fn answer(&self) -> u32 {
        self.trace.answer()
    }

    fn events_at(&self, second: u32) -> impl Iterator<Item = &Event> {
        let first = self.events.partition_point(|(at, _)| *at < second);
        self.events[first..].iter().take_while(move |(at, _)| *at == second).map(|(_, event)| event)
    }

    /// Whether more happens in this second than a move.
    pub fn is_eventful(&self, second: u32) -> bool {
        self.events_at(second).any(|event| !matches!(event, Event::Move(_)))
    }

    /// What the snake does in this second, in words.
    fn story(&self, second: u32) -> String {
        let events: Vec<String> = self.events_at(second).map(Event::to_string).collect();
        if events.is_empty() { "starts, heading right".into() } else { events.join(", ") }
    }

    /// The last second up to `second` that the snake survived.
    fn alive_at(&self, second: u32) -> usize {
        second.min(self.answer() - 1) as usize
    }

    pub fn caption(&self, second: u32) -> String {
        let length = self.trace.frames[self.alive_at(second)].length;
        format!("second {second}: {} (length {length})", self.story(second))
    }
}
