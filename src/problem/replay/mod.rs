//! A game prepared for display, as text or as a web page. Both are drawn from the reference
//! solver's trace, so neither has its own copy of the rules.

mod board;

pub(crate) use board::Scene;

use crate::problem::instance::Instance;
use crate::problem::solve::{record, trace};
use crate::problem::trace::{Event, Trace};

pub(crate) struct Replay<'g> {
    pub game: &'g Instance,
    pub trace: Trace,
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

    pub fn events_at(&self, second: u32) -> impl Iterator<Item = &Event> {
        let first = self.events.partition_point(|(at, _)| *at < second);
        self.events[first..].iter().take_while(move |(at, _)| *at == second).map(|(_, event)| event)
    }

    /// Whether more happens in this second than a move.
    pub fn is_eventful(&self, second: u32) -> bool {
        self.events_at(second).any(|event| !matches!(event, Event::Move(_)))
    }

    /// The last second up to `second` that the snake survived.
    fn alive_at(&self, second: u32) -> usize {
        second.min(self.answer() - 1) as usize
    }

    pub fn length(&self, second: u32) -> u8 {
        self.trace.frames[self.alive_at(second)].length
    }
}
