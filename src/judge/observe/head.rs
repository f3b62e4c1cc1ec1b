//! Learns which of a program's numbers are its snake's head.
//!
//! Names are no evidence. The head is whatever starts beside the first cell, moves one cell at a
//! time, moves about as often as the program's answer says, and follows the right game the longest.

use super::coding::Coding;
use super::record::{Record, Series, Slot};
use crate::problem::grid::Point;
use crate::syntax::Watch;

/// A series with more values than this in a short game belongs to a loop over the board.
const MOST_VALUES: usize = 500;

/// The head's new cell in one second, with the place of the event that computed it.
#[derive(Clone, Copy)]
pub(super) struct Move {
    pub cell: Point,
    pub place: usize,
}

#[derive(Clone, Debug)]
pub(super) struct Head {
    /// The row and the column, or the one number that they are packed into.
    pub series: Vec<Series>,
    coding: Coding,
    /// Whether every write is a move. If not, a write of the cell that it already holds is none.
    pub counts_repeats: bool,
}

type Values = Vec<(usize, i64)>;

impl Head {
    pub fn moves(&self, record: &Record) -> Vec<Move> {
        let values = Vec::from_iter(self.series.iter().map(|it| it.values(record)));
        self.moves_of(&Vec::from_iter(&values), record)
    }

    fn moves_of(&self, values: &[&Values], record: &Record) -> Vec<Move> {
        let parts = values.iter().enumerate();
        let mut writes =
            Vec::from_iter(parts.flat_map(|(part, all)| {
                all.iter().map(move |&(place, value)| (place, part, value))
            }));
        writes.sort_unstable();
        // A variable that has not been written yet got its value where nothing is recorded, as a
        // global one does. It is taken to be on the first cell.
        let (mut numbers, mut moves) = ([self.coding.base; 2], Vec::<Move>::new());
        let is_start = |numbers: &[i64]| {
            self.coding.cell(numbers, record.game.input.side()) == Some(Point::START)
        };
        // A row and a column that are written with no test between them belong to one move.
        let is_one_move = |a: &(usize, usize, i64), b: &(usize, usize, i64)| {
            record.tests_before[a.0] == record.tests_before[b.0]
        };
        for group in writes.chunk_by(is_one_move) {
            let (before, mut changed) = (numbers, None);
            for &(place, part, value) in group {
                numbers[part] = value;
                changed = changed
                    .or((numbers != before && !(moves.is_empty() && is_start(&numbers)))
                        .then_some(place));
            }
            let Some(cell) = self.coding.cell(&numbers, record.game.input.side()) else { continue };
            let last = moves.last().map_or(Point::START, |it| it.cell);
            if cell != last || self.counts_repeats && !moves.is_empty() {
                moves.push(Move { cell, place: changed.unwrap_or(group[0].0) });
            }
        }
        moves
    }

    /// The best account of the head in these games, if one is convincing.
    pub fn learn(
        watches: &[Watch],
        all: &[Series],
        codings: &[Coding],
        records: &[&Record],
    ) -> Option<Head> {
        let values =
            |series| (series, Vec::from_iter(records.iter().map(|it| Series::values(series, it))));
        let mut known = Vec::from_iter(all.iter().map(values));
        known.retain(|(_, values)| values[0].len() <= MOST_VALUES);
        let in_most_games = |values: &[Values], holds: &dyn Fn(&Values) -> bool| {
            2 * values.iter().filter(|it| holds(it)).count() >= values.len()
        };
        let mut best = None;
        let mut consider = |parts: &[&(&Series, Vec<Values>)], coding: Coding| {
            for counts_repeats in [true, false] {
                let series = Vec::from_iter(parts.iter().map(|it| it.0.clone()));
                let head = Head { series, coding, counts_repeats };
                let moves = |(nth, record): (usize, &&Record)| {
                    head.moves_of(&Vec::from_iter(parts.iter().map(|it| &it.1[nth])), record)
                };
                let games = Vec::from_iter(records.iter().enumerate().map(moves));
                let Some(score) = score(records, &games) else { continue };
                // Of equally good pairs, the one whose parts are written side by side is taken, so
                // that the row of the old head is not paired with the column of the new one.
                let starts =
                    Vec::from_iter(parts.iter().map(|it| watches[it.0.watches[0]].range.start));
                let apart = starts[0].abs_diff(starts[starts.len() - 1]);
                let is_plain = parts.iter().all(|it| !matches!(it.0.slot, Slot::Index(_)));
                let early =
                    games.iter().filter_map(|it| it.get(1)).map(|it| it.place).sum::<usize>();
                let count = parts.iter().map(|it| it.0.watches.len()).sum::<usize>();
                let rank = (
                    score,
                    counts_repeats,
                    usize::MAX - early,
                    is_plain,
                    usize::MAX - apart,
                    count,
                );
                if best.as_ref().is_none_or(|(known, _)| rank > *known) {
                    best = Some((rank, head));
                }
            }
        };
        // Two numbers are tried in both orders anyway, so they need no transposed coding.
        for &coding in codings.iter().filter(|it| it.stride.is_some() || !it.is_transposed) {
            // Every game begins with two moves to the right.
            let goes_right = |values: &Values, record: &Record| {
                let cell = |value: i64| match coding.stride {
                    None => coding.cell(&[coding.base, value], 0),
                    Some(_) => coding.cell(&[value], record.game.input.side()),
                };
                let mut cells = Vec::from_iter(values.iter().take(12).filter_map(|it| cell(it.1)));
                cells.retain(|&it| it != Point::START);
                cells.dedup();
                cells.starts_with(&[Point::new(1, 2), Point::new(1, 3)])
            };
            let starts_well = |each: &&(&Series, Vec<Values>)| {
                2 * each.1.iter().zip(records).filter(|(a, b)| goes_right(a, b)).count()
                    >= records.len()
            };
            for column in known.iter().filter(starts_well) {
                if coding.stride.is_some() {
                    consider(&[column], coding);
                    continue;
                }
                let stays = |values: &Values| values.first().is_none_or(|it| it.1 == coding.base);
                for row in
                    known.iter().filter(|it| it.0 != column.0 && in_most_games(&it.1, &stays))
                {
                    consider(&[row, column], coding);
                }
            }
        }
        best.map(|(_, head)| head)
    }
}

/// How many moves from the first are those of the right game.
pub(super) fn agreeing(record: &Record, moves: &[Move]) -> usize {
    (1..)
        .zip(moves)
        .take_while(|(second, it)| record.trace.target(*second) == Some(it.cell))
        .count()
}

/// Rates the moves that one account of the head gives for each game. `None` if it is not convincing.
fn score(records: &[&Record], games: &[Vec<Move>]) -> Option<usize> {
    let (mut score, mut walks, mut has_turned, mut is_straight) = (0, 0, false, true);
    let (mut right, mut followed, mut first_lag) = (0, 0, None);
    for (record, moves) in records.iter().zip(games) {
        let cells =
            Vec::from_iter([Point::START].into_iter().chain(moves.iter().map(|it| it.cell)));
        let (agreeing, side) = (agreeing(record, moves), usize::from(record.game.input.side()));
        // The last move may be the faulty one, which goes anywhere. A clock beside a constant also
        // looks like a walk, but one that goes far through the wall.
        let is_near = |it: &Point| {
            (0..=side as i32 + 1).contains(&it.row) && (0..=side as i32 + 1).contains(&it.col)
        };
        let steps = &cells[..moves.len()];
        let is_walk = moves.len() > 1
            && steps.windows(2).all(|two| two[0].distance(two[1]) == 1)
            && (record.is_endless || steps.iter().all(is_near));
        let is_counted = record.printed.is_none_or(|it| it.abs_diff(moves.len() as i64) <= 1);
        score += agreeing + 5 * usize::from(is_walk) + 10 * usize::from(is_walk && is_counted);
        // A program's answer differs from its number of moves by the same amount in most games.
        let lag = record.printed.map(|it| it.saturating_sub(moves.len() as i64));
        score += 2 * usize::from(lag == *first_lag.get_or_insert(lag));
        walks += usize::from(is_walk);
        has_turned |= is_walk
            && cells.windows(2).any(|two| two[0].col == two[1].col && two[0].row != two[1].row);
        is_straight &= is_counted && moves.len().abs_diff(side) <= 1;
        right += usize::from(record.is_right());
        followed += usize::from(record.is_right() && agreeing + 1 >= record.game.answer as usize);
    }
    // A wrong path can end at the right second by chance, but not in most of the games.
    let is_convincing =
        2 * walks >= records.len() && (has_turned || is_straight) && 2 * followed + 1 >= right;
    is_convincing.then_some(score)
}
