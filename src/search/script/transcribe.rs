//! From a game to a script that plays exactly that game.

use super::cues::{Act, Cue, Script};
use crate::problem::grid::Point;
use crate::problem::instance::Instance;
use crate::problem::solve::record;

pub(crate) fn transcribe(game: &Instance) -> Script {
    let (trace, side) = (record(game), game.side());
    let (acting, late) = game.turns().split_at(trace.steers());
    let mut cues = Vec::with_capacity(2 * game.size());
    let mut say = |act: Act, number: u16| cues.push(Cue { act, number });
    let mut listed = Vec::with_capacity(game.apples().len());

    let mut start = 0;
    for turn in acting.iter().map(Some).chain([None]) {
        let end = turn.map_or(trace.frames.len() - 1, |turn| turn.second.into());
        let mut skipped = 0;
        for frame in trace.frames[start + 1..=end].iter().filter(|frame| frame.since == 0) {
            if frame.ate {
                say(Act::Meal, std::mem::take(&mut skipped));
                listed.push(frame.head);
            } else {
                skipped += 1;
            }
        }
        let Some(turn) = turn else { break };
        let steps = (end - start) as u16;
        let room = Point::from(trace.frames[end].head).room(trace.frames[start].heading, side);
        // A number below 8 needs no digit bytes, so use a dash if only its number is that small.
        if steps >= 8 && room < 8 {
            say(Act::Dash(turn.rotation), room);
        } else {
            say(Act::Run(turn.rotation), steps);
        }
        start = end;
    }

    let mut second = trace.answer() as u16;
    for turn in late {
        say(Act::Late(turn.rotation), turn.second - std::mem::replace(&mut second, turn.second));
    }

    let area = u32::from(side).pow(2);
    let mut place = Point::from(trace.last().head).place(side);
    for &apple in game.apples() {
        if !listed.contains(&apple) {
            let before = std::mem::replace(&mut place, Point::from(apple).place(side));
            say(Act::Spare, ((place + area - before - 1) % area) as u16);
            listed.push(apple);
        }
    }

    for (index, apple) in game.apples().iter().enumerate() {
        if listed[index..] == game.apples()[index..] {
            break;
        }
        let later = listed[index..].iter().position(|other| other == apple).expect("listed once");
        listed.swap(index, index + later);
        say(Act::Swap, later as u16);
    }
    Script { side, cues }
}
