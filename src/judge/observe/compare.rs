//! Follows a program's game beside the right one, up to the first difference.

use super::body::{Cells, View};
use super::dependence::{guards, mentions};
use super::head::Head;
use super::played::{Move, Played, agreeing};
use super::{Observer, outcome};
use crate::judge::observed::{Difference, Finish, Observed, Snake, Stale};
use crate::problem::grid::Point;
use crate::syntax::{Watch, Watched};

/// The body and the apples are kept only for this many seconds before and after the difference, and
/// a snake that never stops is followed for this many seconds after the right game has ended.
const NEAR: usize = 150;

impl Observer<'_> {
    /// `None` if the moves cannot be all that the program made.
    pub(super) fn compared(&self, game: &mut Played<'_>) -> Option<Observed> {
        let (record, answer) = (game.record, game.record.game.answer as usize);
        if record.is_endless {
            // A loop that tries the same move again and again has made it only once.
            let again = game.moves.windows(2).position(|two| two[0].cell == two[1].cell);
            game.moves.truncate(again.map_or(answer + NEAR, |nth| nth + 1));
        }
        let game = &*game;
        let (mut survived, mut finish) = self.finish(game)?;
        if let Some(agreed) = self.first_disagreement(game) {
            (survived, finish) = (survived.min(agreed), Finish::Unseen);
        }
        let (mut second, mut difference) = self.first_difference(game, survived, finish);
        // What is said of the end needs every move, the last one included.
        let has_last_move = match finish {
            Finish::Hits { cell } => cell.is_some(),
            Finish::Stops | Finish::Crashes => !self.goes_on_unseen(game),
            Finish::Loops => true,
            Finish::Unseen => false,
        };
        if matches!(difference, Difference::Output | Difference::Finish) && !has_last_move {
            return None;
        }

        // A view that is not proven is believed only if it explains why the game ended or went on.
        let decisive =
            record.trace.target(second).filter(|it| it.is_on_board(record.game.input.side()));
        let explains = |cells: &[Option<Cells>]| {
            let holds = decisive.zip(cells.get(second - 1).and_then(Option::as_ref));
            match (difference, finish, holds.map(|(cell, body)| body.contains(&cell))) {
                (Difference::GoesOn { .. }, _, Some(holds)) => !holds,
                (Difference::Finish, Finish::Hits { .. }, Some(holds)) => holds,
                _ => false,
            }
        };
        let read = |view: &View| game.read(view, survived);
        let body = self.bodies.first().map(|view| (view.is_proven, read(view)));
        let wrong_length =
            body.as_ref().and_then(|(_, cells)| wrong_length(game, &cells[..second]));
        let body = body
            .filter(|(is_proven, cells)| *is_proven || wrong_length.is_none() || explains(cells));
        // A wrong length that does no harm is not the fault that is being looked for.
        if let Some((at, length)) =
            wrong_length.filter(|_| body.as_ref().is_some_and(|it| explains(&it.1)))
        {
            (second, difference) = (at, Difference::Length { length });
        }

        // A counter gives the length, but no cells.
        let body = body.filter(|_| !self.bodies[0].is_count());
        let (body, apples) = (body.map(|(_, cells)| cells), self.apples.as_ref().map(read));
        let heads = Vec::from_iter(
            [Point::START].into_iter().chain(game.moves[..survived].iter().map(|it| it.cell)),
        );
        let snake = |at: usize| {
            let cells = |all: &Option<Vec<Option<Cells>>>| {
                let cells = all.as_ref().filter(|_| at.abs_diff(second) <= NEAR)?[at].as_ref()?;
                let mut cells = Vec::from_iter(cells.iter().copied());
                cells.sort_by_cached_key(|cell| heads[..=at].iter().rposition(|it| it == cell));
                Some(cells)
            };
            Snake { head: heads[at], body: cells(&body), apples: cells(&apples) }
        };
        let snakes = (0..=survived).map(snake).collect();
        Some(Observed {
            snakes,
            finish,
            difference,
            second: second as u32,
            stale: None,
            deed: None,
        })
    }

    /// How many moves come before the first on which another surviving reading has another cell, or
    /// goes on where this one ends.
    fn first_disagreement(&self, game: &Played<'_>) -> Option<usize> {
        let parting =
            |moves: &[Move]| moves.iter().zip(&game.moves).position(|(a, b)| a.cell != b.cell);
        let of_rival = |rival: &Head| {
            let moves = rival.moves(game.record);
            // The end of a set stays where it is when a cell is added again, which names no other cell.
            let mut steps = moves.clone();
            steps.dedup_by_key(|it| it.cell);
            let goes_further = self.stores_last_cell && steps.len() > game.moves.len();
            let other_cell = parting(&moves).zip(parting(&steps)).map(|(a, b)| a.max(b));
            other_cell.or(goes_further.then(|| game.moves.len().saturating_sub(1)))
        };
        self.rivals.iter().filter_map(of_rival).min()
    }

    /// A view of the body that is wrong about the cell on which the program has wrongly ended the
    /// game or played on.
    pub(super) fn stale(&self, game: &Played<'_>, observed: &Observed) -> Option<Stale> {
        let last = observed.second as usize - 1;
        let cell: Point = game.record.trace.target(last + 1)?;
        let is_body = match (observed.difference, observed.finish) {
            (Difference::GoesOn { is_noticed: false }, _) if !game.record.game.ending.is_wall() => {
                true
            }
            (Difference::Finish, Finish::Hits { .. }) => false,
            _ => return None,
        };
        let holds_cells = |view: &&View| {
            let is_container =
                |&it: &usize| !matches!(self.watches[it].kind, Watched::Value { .. });
            !view.is_count() && (view.is_proven || view.watches.iter().any(is_container))
        };
        self.bodies.iter().filter(holds_cells).find_map(|view| {
            let cells = game.read(view, last);
            let is_wrong = |&second: &usize| {
                let holds = cells[second].as_ref().is_some_and(|it| it.contains(&cell));
                holds != is_body && game.right_body(second).contains(&cell) == is_body
            };
            cells[last].as_ref()?;
            let second = (0..=last).rev().take_while(is_wrong).last()?;
            let (name, cell) = (view.name.clone(), cell.to_string());
            Some(if is_body {
                Stale::Lacks { name, cell, second }
            } else {
                Stale::Keeps { name, cell, second }
            })
        })
    }

    /// The place of the first event in `second` that shows that the program has found a crash: code
    /// that reads the move takes a way that it never takes while the snake lives.
    pub(super) fn noticing(&self, game: &Played<'_>, second: usize) -> Option<usize> {
        let reads_the_move = |watch: &Watch| mentions(watch, &self.moved);
        game.during(second).find(|&place| {
            let (event, all) = (&game.record.events[place], self.watches);
            let watch = &all[event.watch];
            !self.usual.contains(&outcome(all, event))
                && match watch.kind {
                    Watched::Test => reads_the_move(watch),
                    Watched::Statement => all.iter().any(|it| {
                        it.kind == Watched::Statement && guards(it, watch) && reads_the_move(it)
                    }),
                    _ => false,
                }
        })
    }

    /// How many seconds the program's snake survived, and what happened then.
    fn finish(&self, game: &Played<'_>) -> Option<(usize, Finish)> {
        let (record, count) = (game.record, game.moves.len());
        let last = game.moves.last().map(|it| it.cell).filter(|_| self.stores_last_cell);
        let is_fatal = last.is_some()
            && (game.has_left_the_board()
                || count == record.game.answer as usize && last == Some(record.trace.crash()));
        let has_noticed = self.noticing(game, count).is_some();
        let (survived, finish) = match last {
            _ if record.has_crashed => (count - usize::from(is_fatal), Finish::Crashes),
            _ if record.is_endless => (count - usize::from(is_fatal && has_noticed), Finish::Loops),
            Some(_) if game.has_left_the_board() || has_noticed || self.is_cut_short(game) => {
                (count - 1, Finish::Hits { cell: last })
            }
            None if has_noticed && !self.stores_last_cell => (count, Finish::Hits { cell: None }),
            _ => (count, Finish::Stops),
        };
        // A program that counts on after its last recorded move has moved its head in other
        // variables, or has worked out the rest of the game without moving it.
        let is_lost = finish == Finish::Stops
            && (count == 0 || record.printed.is_some_and(|it| it > count as i64));
        // Unless every write is a move, a jump or a walk through the wall may come from writes that
        // have nothing to do with the head.
        let cells = Vec::from_iter(game.moves.iter().map(|it| it.cell));
        let is_implausible = cells.windows(2).any(|two| {
            two[0].distance(two[1]) > 2 || !two[0].is_on_board(record.game.input.side())
        });
        // Moves that leave the right game are believed only if the program has counted them too.
        let is_uncounted = agreeing(record, &game.moves) < count
            && record.printed.is_some_and(|it| it.abs_diff(count as i64) > 1);
        // A program that counts rightly elsewhere has made as many moves as it says.
        let has_more_moves = matches!(finish, Finish::Hits { cell: Some(_) })
            && !is_fatal
            && record.printed.is_some_and(|it| it > count as i64)
            && self.lessons.iter().any(|it| it.record.is_right());
        // A first move that stays on the start cell looks like setting the head up.
        let has_run_before = |it: &Move| record.places[record.events[it.place].watch][0] < it.place;
        let may_have_stood = self.stores_last_cell
            && record.printed == Some(count as i64 + 1)
            && game.moves.first().is_some_and(has_run_before);
        let is_lost = is_lost || has_more_moves || may_have_stood;
        (!is_lost && !is_uncounted && (self.head.counts_repeats || !is_implausible))
            .then_some((survived, finish))
    }

    fn first_difference(
        &self,
        game: &Played<'_>,
        survived: usize,
        finish: Finish,
    ) -> (usize, Difference) {
        let (trace, answer) = (&game.record.trace, game.record.game.answer as usize);
        let moved = |second: usize, cell: Point| {
            let after_turn = trace.frames[second - 1].turns > 0;
            (Some(cell) != trace.target(second))
                .then_some((second, Difference::Move { cell, after_turn }))
        };
        let moves = (1..=survived.min(answer)).zip(&game.moves);
        if let Some(found) = moves.into_iter().find_map(|(second, it)| moved(second, it.cell)) {
            return found;
        }
        if survived >= answer {
            let noticed = self.noticing(game, self.testing_second(answer));
            return (answer, Difference::GoesOn { is_noticed: noticed.is_some() });
        }
        let second = survived + 1;
        match finish {
            Finish::Hits { cell } => cell.and_then(|cell| moved(second, cell)).unwrap_or((
                second,
                if second == answer { Difference::Output } else { Difference::Finish },
            )),
            _ => (second, Difference::Finish),
        }
    }
}

/// The first second in which the snake grew or shrank wrongly, with its length then. A cell that was
/// never marked makes the length wrong too, but does not change it, and so is not found here.
fn wrong_length(game: &Played<'_>, bodies: &[Option<Cells>]) -> Option<(usize, usize)> {
    let error = |second: usize| {
        Some(
            bodies[second].as_ref()?.len() as isize
                - isize::from(game.record.trace.frames[second].length),
        )
    };
    let is_wrong = |&second: &usize| {
        error(second).is_some_and(|it| it != 0 && it != error(second - 1).unwrap_or(0))
    };
    let second = (1..bodies.len()).find(is_wrong)?;
    Some((second, bodies[second].as_ref()?.len()))
}
