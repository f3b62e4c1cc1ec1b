//! The game that a program really played, in words and beside the right one.

use serde_json::Value;
use unicode_width::UnicodeWidthStr;

use super::caption::caption;
use super::game::{ending, heading};
use super::locale::{Locale, message, say, words};
use super::style::padded;
use crate::judge::observed::{Difference, Finish, Observed};
use crate::problem::replay::{Replay, Scene};

/// Says where the program leaves the rules, as a tutor would: what its snake does, what the rules
/// do, and what in the program made the difference.
pub(super) fn sentences(observed: &Observed, replay: &Replay<'_>, locale: Locale) -> String {
    let (second, trace) = (observed.second, &replay.trace);
    let (before, answer) = (&trace.frames[second as usize - 1], replay.answer());
    let right = trace.target(second as usize).expect("the games part before the right one ends");
    let (cell, ending) = (right.to_string(), ending(trace.ending));
    // If the program's snake has made no move in this second, there is no "that move" to refer to.
    let has_moved =
        observed.difference != Difference::Finish || matches!(observed.finish, Finish::Hits { .. });
    let by_the_rules = || match second == answer {
        true if has_moved => message!("seen-rules-end", ending),
        true => message!("seen-rules-end-next", ending, second),
        false => message!("seen-rules-go-on", cell),
    };
    let mut all = match (observed.difference, observed.finish) {
        (Difference::Move { cell: own, after_turn }, _) => {
            let (own, heading) = (own.to_string(), heading(before.heading));
            vec![
                message!("seen-moves", second, own),
                match after_turn {
                    true => message!("seen-rules-turn", turned = second - 1, heading, cell),
                    false => message!("seen-rules-straight", heading, cell),
                },
            ]
        }
        (Difference::Length { length }, _) => {
            let now = &trace.frames[second as usize];
            vec![message!("seen-length", second, cell, length, right = now.length, ate = now.ate)]
        }
        (Difference::GoesOn { is_noticed: true }, _) => {
            vec![message!("seen-notices", second, cell), by_the_rules()]
        }
        (Difference::GoesOn { .. }, _) => {
            vec![message!("seen-goes-on", second, cell), by_the_rules()]
        }
        (Difference::Finish, Finish::Hits { .. }) => {
            vec![message!("seen-ends", second), by_the_rules()]
        }
        (Difference::Finish, Finish::Stops) => {
            vec![message!("seen-stops", last = second - 1), by_the_rules()]
        }
        (Difference::Finish, Finish::Crashes) => {
            vec![message!("seen-crashes", last = second - 1), by_the_rules()]
        }
        (Difference::Finish, Finish::Loops) => {
            vec![message!("seen-loops", last = second - 1), by_the_rules()]
        }
        (Difference::Finish, Finish::Unseen) => unreachable!("nothing is said of an unseen end"),
        (Difference::Output, _) => vec![message!("seen-output", answer)],
    };
    all.extend(observed.stale.iter().map(|stale| message!("seen-stale", stale)));
    all.extend(observed.deed.iter().map(|(number, deed)| message!("seen-deed", number, deed)));
    Vec::from_iter(all.iter().map(|it| locale.words(it))).join(" ")
}

/// What the program's snake does in this second, or did last.
pub(super) fn story(observed: &Observed, second: usize) -> String {
    let story: Value = match (observed.snakes.get(second), observed.finish) {
        (Some(snake), _) if second == 0 => message!("own-starts", cell = snake.head.to_string()),
        (Some(snake), _) => message!("event-move", cell = snake.head.to_string()),
        (None, Finish::Hits { cell: Some(cell) }) => message!("own-hits", cell = cell.to_string()),
        (None, Finish::Hits { cell: None }) => message!("own-ends"),
        (None, Finish::Stops) => message!("own-stops"),
        (None, Finish::Crashes) => message!("own-crashes"),
        (None, Finish::Loops) => message!("own-loops"),
        (None, Finish::Unseen) => message!("own-unseen"),
    };
    match observed.snakes.get(second).and_then(|it| Some((it.head, it.body.as_ref()?))) {
        // The picture has the head too, which not every program keeps among the body.
        Some((head, body)) => {
            say!("own-with-length", story, length = body.len() + usize::from(!body.contains(&head)))
        }
        None => words(&story),
    }
}

/// The program's board after `second`. It has only what was seen.
pub(super) fn scene(observed: &Observed, side: u8, second: usize) -> Scene {
    let alive = second.min(observed.snakes.len() - 1);
    let snake = &observed.snakes[alive];
    Scene {
        side,
        apples: snake.apples.clone().unwrap_or_default(),
        body: snake.body.clone().unwrap_or_default(),
        head: snake.head,
        heading: None,
        crash: if let Finish::Hits { cell } = observed.finish {
            cell.filter(|_| second > alive)
        } else {
            None
        },
    }
}

/// What is missing from the program's board because it was not seen.
pub(super) fn unseen(observed: &Observed) -> Option<String> {
    let snake = &observed.snakes[(observed.second as usize).min(observed.snakes.len() - 1)];
    match (&snake.body, &snake.apples) {
        (Some(_), Some(_)) => None,
        (Some(_), None) => Some(say!("own-without-apples")),
        (None, Some(_)) => Some(say!("own-without-body")),
        (None, None) => Some(say!("own-only-head")),
    }
}

/// Both boards in the second at which they part, side by side, with a caption for each.
pub(super) fn boards(observed: &Observed, replay: &Replay<'_>, window: u8) -> String {
    let second = observed.second;
    let (rules, program) = (say!("page-by-the-rules"), say!("page-by-the-program"));
    let left = format!("{rules}\n{}", replay.board(second, window));
    let right = format!(
        "{program}\n{}",
        scene(observed, replay.game.side(), second as usize).drawn(window)
    );
    let width = left.lines().map(UnicodeWidthStr::width).max().unwrap_or(0) + 4;
    let (left, right) = (Vec::from_iter(left.lines()), Vec::from_iter(right.lines()));
    let row = |nth: usize| {
        let [left, right] = [&left, &right].map(|it| it.get(nth).copied().unwrap_or(""));
        (padded(left, width) + right).trim_end().to_owned()
    };
    let own = say!("own-caption", second, story = story(observed, second as usize));
    let captions = [format!("{rules}: {}", caption(replay, second)), format!("{program}: {own}")];
    let legend = [format!("{}   {}", say!("replay-legend"), say!("own-legend"))]
        .into_iter()
        .chain(unseen(observed));
    let lines = (0..left.len().max(right.len())).map(row).chain(captions).chain(legend);
    lines.map(|line| line + "\n").collect()
}
