//! Finds the test that decided the first wrong second, by running the game again with the other
//! outcome of each test of that second.

use std::collections::HashSet;

use super::dependence::mentions;
use super::played::{Played, agreeing};
use super::record::Record;
use super::{Observer, outcome};
use crate::common::error::Result;
use crate::judge::observed::{Deed, Difference, Finish, Observed};
use crate::syntax::{Forcing, Watched};

const MOST_FORCINGS: usize = 12;

/// Records the same game with one outcome forced.
pub(crate) type Force<'f> = &'f dyn Fn(Forcing) -> Result<Option<Record>>;

impl Observer<'_> {
    /// The watches of the tests whose other outcome makes the snake follow the rules, and what it
    /// means if there is only one.
    pub(super) fn deciders(
        &self,
        game: &Played<'_>,
        observed: &Observed,
        force: Force<'_>,
    ) -> Result<(Vec<usize>, Deed)> {
        let (record, second, last) = (game.record, observed.second as usize, game.moves.len());
        let (places, deed) = match (observed.difference, observed.finish) {
            (Difference::Move { .. }, _) => (game.during(second - 1), Deed::DecidesTurn),
            (Difference::Length { .. }, _) => (game.during(second), Deed::DecidesGrowth),
            // A test may work out the next cell for itself, before the head moves.
            (Difference::GoesOn { is_noticed: false }, _) => {
                (game.during(second - 1).start..game.during(second).end, Deed::LetsThrough)
            }
            (Difference::Finish, Finish::Hits { .. }) => (game.during(last), Deed::EndsGame),
            (Difference::Finish, Finish::Stops) => (game.during(last), Deed::EndsLoop),
            _ => return Ok((Vec::new(), Deed::Feeds)),
        };
        let outcome_at = |place: usize| outcome(self.watches, &record.events[place]);
        let can_decide = |&place: &usize| {
            let watch = &self.watches[record.events[place].watch];
            let reads_the_move = mentions(watch, &self.moved);
            let is_unusual = !self.usual.contains(&outcome_at(place));
            watch.kind == Watched::Test
                && match deed {
                    Deed::DecidesTurn => !watch.is_loop,
                    Deed::EndsLoop => is_unusual,
                    Deed::EndsGame => is_unusual && reads_the_move,
                    _ => reads_the_move,
                }
        };
        let mut seen = HashSet::new();
        let is_new =
            |&place: &usize| seen.insert((outcome_at(place), game.during(second).contains(&place)));
        let candidates = places.rev().filter(can_decide).filter(is_new);
        let mut deciders = Vec::new();
        for place in candidates.take(MOST_FORCINGS) {
            let watch = record.events[place].watch;
            let pass = record.places[watch].partition_point(|&it| it <= place);
            if force(Forcing { watch, pass })?.is_some_and(|it| self.mends(&it, game, observed)) {
                deciders.retain(|&it| it != watch);
                deciders.insert(0, watch);
            }
        }
        match deed {
            // A later test only passes on what the first has found.
            Deed::EndsGame | Deed::EndsLoop => deciders.truncate(1),
            Deed::LetsThrough => match self.meant(&deciders, record.game.ending.is_wall()) {
                meant if meant.is_empty() => return Ok((deciders, Deed::Feeds)),
                meant => deciders = meant,
            },
            _ => {}
        }
        Ok((deciders, deed))
    }

    /// Whether the snake of the `forced` run gets past what went wrong in `game`.
    fn mends(&self, forced: &Record, game: &Played<'_>, observed: &Observed) -> bool {
        let mut other = Played { record: forced, moves: self.head.moves(forced) };
        match observed.difference {
            Difference::Move { .. } => agreeing(forced, &other.moves) >= observed.second as usize,
            Difference::GoesOn { .. } => forced.is_right(),
            Difference::Finish => other.moves.len() > game.moves.len(),
            _ => self.compared(&mut other).is_some_and(|it| it.second > observed.second),
        }
    }

    /// Any test for a crash ends the game if it is forced to. The one that is meant for this kind of
    /// crash has found such a crash in another game, or else has never found any.
    fn meant(&self, deciders: &[usize], is_wall: bool) -> Vec<usize> {
        let has_found = |watch: usize, is_wall: bool| self.alarms.contains(&(watch, is_wall));
        let has_one_outcome =
            |watch: usize| ![0, 1].iter().all(|&it| self.usual.contains(&(watch, Some(it))));
        let is_any_proven = deciders.iter().any(|&it| has_found(it, is_wall));
        let is_meant = |&it: &usize| match is_any_proven {
            true => has_found(it, is_wall),
            false => !has_found(it, !is_wall) && has_one_outcome(it),
        };
        deciders.iter().copied().filter(is_meant).collect()
    }
}
