//! The tests that a reading of the head has to pass, on games that it was not learned from.

use std::collections::HashSet;

use super::played::{Played, agreeing};
use crate::problem::grid::Point;
use crate::syntax::{Watch, Watched};

/// Apples confirm a reading only if it has entered so many cells with one, and so many without.
const FEWEST_CELLS: usize = 4;
const FEWEST_WITNESSES: usize = 3;

/// Whether the reading accounts for nine in ten of these games. It does if it is the whole right
/// game, or if the program's answer is its number of moves, plus what it is in the other games. One
/// more is allowed, since a fatal move may not be stored. Without an answer it has to be a walk.
pub(super) fn predicts(games: &[Played<'_>]) -> bool {
    let (mut accounted, mut lags) = (0, Vec::new());
    for Played { record, moves } in games {
        let is_walk = || moves.windows(2).all(|two| two[0].cell.distance(two[1].cell) <= 1);
        let is_whole = agreeing(record, moves) == moves.len()
            && moves.len() + 1 >= record.game.answer as usize;
        match record.printed {
            _ if is_whole => accounted += 1,
            Some(printed) => lags.push(printed.saturating_sub(moves.len() as i64)),
            None => accounted += usize::from(is_walk()),
        }
    }
    let near = |lag: i64| lags.iter().filter(|it| (lag..=lag + 1).contains(it)).count();
    accounted + (-2..=2).map(near).max().unwrap_or(0) >= 9 * games.len() / 10
}

/// Whether the cells of the reading are those of the real board. Any counter has as many values as
/// the head has moves, but only the head follows the rules round corners, or finds the apples.
pub(super) fn is_anchored(watches: &[Watch], games: &[Played<'_>]) -> bool {
    let habits = [(0, false), (1, false), (0, true), (1, true)];
    let finds_them = |&(early, do_stay)| finds_apples(watches, games, early, do_stay);
    witnesses(games) >= FEWEST_WITNESSES
        || games.iter().all(ends_in_a_crash) && habits.iter().any(finds_them)
}

/// A cheap part of the tests, for the few games that a reading is learned from.
pub(super) fn is_plausible(games: &[Played<'_>]) -> bool {
    predicts(games) && (witnesses(games) > 0 || games.iter().all(ends_in_a_crash))
}

/// In how many games it follows the rules in all four headings, and not only round a square of four
/// cells, where the row is the column of a second before. If it leaves the rules in no game at all,
/// two headings are enough.
fn witnesses(games: &[Played<'_>]) -> usize {
    let is_faultless = games.iter().all(|it| agreeing(it.record, &it.moves) == it.moves.len());
    let is_witness = |Played { record, moves }: &&Played<'_>| {
        let count = agreeing(record, moves);
        let headings = record.trace.frames[..count].iter().map(|frame| frame.heading as u8);
        let headings = headings.collect::<HashSet<_>>().len();
        let goes_far = moves[..count].iter().any(|it| it.cell.row > 2);
        headings == 4 && goes_far || headings >= 2 && is_faultless
    };
    games.iter().filter(is_witness).count()
}

/// Whether only the last move is a crash, and is one if the program has counted no further. A snake
/// that stands still has hit its own head.
fn ends_in_a_crash(Played { record, moves }: &Played<'_>) -> bool {
    let Some((last, earlier)) = moves.split_last() else { return true };
    let side = record.game.input.side();
    let is_crash = !last.cell.is_on_board(side)
        || last.cell == Point::START
        || earlier.iter().any(|it| it.cell == last.cell);
    earlier.iter().all(|it| it.cell.is_on_board(side))
        && earlier.windows(2).all(|two| two[0].cell != two[1].cell)
        && (is_crash || record.printed != Some(moves.len() as i64))
}

/// Whether the program does one thing exactly when the reading enters a cell with an apple, or exactly
/// when it enters one without. It may do that one second `early`, before the move is stored, and its
/// apples may stay. A thing is a statement, an outcome of a test, or a change of a value or a length.
fn finds_apples(watches: &[Watch], games: &[Played<'_>], early: usize, do_stay: bool) -> bool {
    let (mut seconds, mut times) = ([0; 2], vec![[0; 2]; 2 * watches.len()]);
    for game in games {
        let (events, apples) = (&game.record.events, game.record.game.input.apples());
        let mut visited = HashSet::from([Point::START]);
        for (second, own) in (1..game.moves.len()).zip(&game.moves) {
            let has_apple = apples.iter().any(|&it| Point::from(it) == own.cell);
            let has_apple = (visited.insert(own.cell) || do_stay) && has_apple;
            if second == 1 {
                continue;
            }
            let thing = |place: usize| {
                let (watch, values) = (events[place].watch, &events[place].values);
                let places = &game.record.places[watch];
                let before = places.partition_point(|&it| it < place).checked_sub(1);
                let before = before.map(|nth| &events[places[nth]].values);
                let is_special = match watches[watch].kind {
                    Watched::Test => values.first() == Some(&1),
                    _ if values.len() > 1 => before.is_some_and(|it| it.len() != values.len()),
                    _ => before.is_some_and(|it| it != values),
                };
                2 * watch + usize::from(is_special)
            };
            let has_apple = usize::from(has_apple);
            seconds[has_apple] += 1;
            for thing in game.during(second - early).map(thing).collect::<HashSet<_>>() {
                times[thing][has_apple] += 1;
            }
        }
    }
    seconds.iter().all(|&it| it >= FEWEST_CELLS)
        && times.iter().any(|&it| it == [seconds[0], 0] || it == [0, seconds[1]])
}
