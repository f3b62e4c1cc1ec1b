//! Learns which of a program's numbers are its snake's head.
//!
//! Names are no evidence. A reading is proposed if it starts with two steps in a line. It survives if
//! it passes the tests of `proof.rs`, and if no other survivor follows the rules for longer.
//! Only what all survivors agree on is shown.

use super::coding::Coding;
use super::played::{Move, Played, agreeing};
use super::proof::{is_anchored, is_plausible, predicts};
use super::record::{Record, Series, Slot};
use crate::problem::grid::Point;
use crate::syntax::Watch;

/// A series with more values than this in a short game belongs to a loop over the board.
const MOST_VALUES: usize = 500;
/// Readings are tested on the further games in rounds of so many, until a round has a survivor. Those
/// that follow the rules longest come first.
const ROUND: usize = 40;
const MOST_TESTED: usize = 10 * ROUND;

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
        self.moves_of(&Vec::from_iter(&values), record).0
    }

    /// Also returns whether the row and the column belong together. They do not if both are written
    /// alone without a move, as the row of the old head and the column of the new one would be.
    fn moves_of(&self, values: &[&Values], record: &Record) -> (Vec<Move>, bool) {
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
        let mut is_idle_alone = [false; 2];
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
            let is_alone = group.iter().all(|it| it.1 == group[0].1);
            is_idle_alone[group[0].1] |= is_alone && cell == last && !moves.is_empty();
            if cell != last || self.counts_repeats && !moves.is_empty() {
                let (place, last_place) = (changed.unwrap_or(group[0].0), group[group.len() - 1].0);
                moves.push(Move { cell, place, last_place });
            }
        }
        (moves, is_idle_alone != [true; 2])
    }

    fn transposed(self) -> Head {
        Head { coding: Coding { is_transposed: !self.coding.is_transposed, ..self.coding }, ..self }
    }

    pub fn played<'r>(&self, records: &[&'r Record]) -> Vec<Played<'r>> {
        records.iter().map(|&record| Played { record, moves: self.moves(record) }).collect()
    }

    /// The readings of the head that are learned from `records` and survive the `further` games. The
    /// first is the one that has each move earliest.
    pub fn learn(
        watches: &[Watch],
        all: &[Series],
        codings: &[Coding],
        records: &[&Record],
        further: &[&Record],
    ) -> Vec<Head> {
        let values =
            |series| (series, Vec::from_iter(records.iter().map(|it| Series::values(series, it))));
        let mut known = Vec::from_iter(all.iter().map(values));
        known.retain(|(_, values)| values[0].len() <= MOST_VALUES);
        let in_most_games = |values: &[Values], holds: &dyn Fn(&Values) -> bool| {
            2 * values.iter().filter(|it| holds(it)).count() >= values.len()
        };
        let mut proposed = Vec::new();
        let mut consider = |parts: &[&(&Series, Vec<Values>)], coding: Coding| {
            for counts_repeats in [true, false] {
                let series = Vec::from_iter(parts.iter().map(|it| it.0.clone()));
                let head = Head { series, coding, counts_repeats };
                let moves = |(nth, record): (usize, &&Record)| {
                    head.moves_of(&Vec::from_iter(parts.iter().map(|it| &it.1[nth])), record)
                };
                let (games, are_paired): (Vec<_>, Vec<bool>) =
                    records.iter().enumerate().map(moves).unzip();
                if are_paired.contains(&false) {
                    continue;
                }
                let followed = |less: u32| -> usize {
                    let each = records.iter().zip(&games);
                    each.map(|(record, moves)| {
                        agreeing(record, moves).min((record.game.answer - less) as usize)
                    })
                    .sum()
                };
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
                    followed(1),
                    followed(0),
                    counts_repeats,
                    usize::MAX - early,
                    is_plain,
                    usize::MAX - apart,
                    count,
                );
                proposed.push((rank, head));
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
                // A row that is written only when it changes is first seen after one step.
                let stays = |values: &Values| {
                    values.first().is_none_or(|it| (it.1 - coding.base).abs() <= 1)
                };
                for row in
                    known.iter().filter(|it| it.0 != column.0 && in_most_games(&it.1, &stays))
                {
                    consider(&[row, column], coding);
                }
            }
        }
        proposed.sort_by_key(|(rank, _)| std::cmp::Reverse(*rank));
        let tested =
            proposed.into_iter().map(|it| it.1).filter(|it| is_plausible(&it.played(records)));
        let tested: Vec<Head> = tested.take(MOST_TESTED).collect();
        let survivor = |head: Head| {
            let mut games = head.played(further);
            let is_predicted = predicts(&games);
            games.extend(head.played(records));
            let followed = |it: &Played<'_>| {
                agreeing(it.record, &it.moves).min(it.record.game.answer as usize - 1)
            };
            (is_predicted && is_anchored(watches, &games))
                .then(|| (games.iter().map(followed).sum::<usize>(), head))
        };
        // A snake that starts downwards looks like one that starts right, with its numbers swapped.
        let swapped: Vec<Head> = tested.iter().cloned().map(Head::transposed).collect();
        let rounds = tested.chunks(ROUND).chain(swapped.chunks(ROUND));
        let survivors = rounds
            .map(|round| round.iter().cloned().filter_map(survivor).collect::<Vec<_>>())
            .find(|survivors| !survivors.is_empty())
            .unwrap_or_default();
        let longest = survivors.iter().map(|it| it.0).max();
        survivors.into_iter().filter(|it| Some(it.0) == longest).map(|it| it.1).collect()
    }
}
