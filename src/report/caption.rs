//! One second of the right game, in words.

use super::game::event;
use super::locale::{say, words};
use crate::problem::replay::Replay;

/// What the snake does in this second.
pub(super) fn story(replay: &Replay<'_>, second: u32) -> String {
    let events = Vec::from_iter(replay.events_at(second).map(|&each| event(each)));
    if events.is_empty() { say!("event-start") } else { words(&events) }
}

pub(crate) fn caption(replay: &Replay<'_>, second: u32) -> String {
    say!("replay-caption", second, story = story(replay, second), length = replay.length(second))
}
