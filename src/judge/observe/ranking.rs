//! Ranks the code that the first wrong second depends on. The nearest comes first, and what ran only
//! then comes before what runs in every second or ran long ago.

use std::cmp::Reverse;

use super::dependence::{Names, distances, guards, mentions};
use super::played::Played;
use super::record::{Event, Slot};
use super::{Observer, Suspect, times};
use crate::judge::observed::{Deed, Difference, Observed, Stale};
use crate::syntax::Watched;

/// So many steps of dependence are added for code that is not particular to the wrong second.
const ORDINARY: usize = 2;
/// A container with this many numbers late in a game holds more than the snake.
const LONG_PATH: usize = 12;
const MANY_TIMES: usize = 10;

impl Observer<'_> {
    /// The suspects, the likeliest first. `deciders` are the tests that forcing has confirmed.
    pub(super) fn ranked(
        &self,
        game: &Played<'_>,
        observed: &Observed,
        deciders: &[usize],
    ) -> Vec<Suspect> {
        let second = observed.second as usize;
        let end = match observed.difference {
            Difference::Move { .. } => game.moves[second - 1].last_place + 1,
            Difference::Output => game.record.events.len(),
            _ => game.during(second).end,
        };
        let latest =
            |watch: usize| game.record.places[watch].iter().rfind(|&&it| it < end).copied();
        let (mut seeds, mut start) = (self.seeds(game, observed), game.during(second - 1).start);
        if let Some(Stale::Lacks { second, .. } | Stale::Keeps { second, .. }) = observed.stale {
            start = game.during(second).start;
        }
        seeds.extend(deciders);
        let mut all = distances(self.watches, &seeds, |watch| latest(watch).is_some());
        let after_turn = matches!(observed.difference, Difference::Move { after_turn: true, .. });
        let is_move = matches!(observed.difference, Difference::Move { .. });
        // What made a right move is not at fault.
        all.retain(|watch, _| {
            is_move || !self.head.series.iter().any(|it| it.watches.contains(watch))
        });
        let rank = |(&watch, &distance): (&usize, &usize)| {
            let place = latest(watch)?;
            let is_particular = place >= start && !self.constant.contains(&watch);
            let steps = match deciders.contains(&watch) {
                // A turn that was due can be decided rightly, and then be made wrongly.
                true => usize::from(after_turn || observed.stale.is_some()),
                false if is_particular || distance == 0 && !is_move => distance,
                false => distance + ORDINARY,
            };
            Some((steps, Reverse(place), self.watches[watch].range.start))
        };
        let mut ranks: Vec<_> = all.iter().filter_map(rank).collect();
        // A table's first values may be set where nothing is recorded.
        for (name, at) in self.code.presets() {
            let users =
                all.iter().filter(|it| mentions(&self.watches[*it.0], &Names::from([name])));
            ranks.extend(users.map(|(_, distance)| (distance + 1 + ORDINARY, Reverse(0), at)));
        }
        ranks.sort_unstable();
        ranks.into_iter().map(|(.., at)| (at, Deed::Feeds)).collect()
    }

    /// The watches at which the fault shows.
    fn seeds(&self, game: &Played<'_>, observed: &Observed) -> Vec<usize> {
        let (second, events) = (observed.second as usize, &game.record.events);
        let ran = |second: usize| events[game.during(second)].iter().map(|it| it.watch);
        let writes = |name: &str, second: usize| {
            let own = |it: &usize| self.watches[*it].writes() && self.watches[*it].name == name;
            ran(second).filter(own).collect()
        };
        match (&observed.stale, observed.difference) {
            (Some(Stale::Keeps { name, second, .. }), _) => self
                .removal(game, name, *second)
                .map_or_else(|| writes(name, *second), |it| vec![it]),
            (Some(Stale::Lacks { name, second, .. }), _) => writes(name, *second),
            (_, Difference::Move { .. }) => {
                self.head_writes(game, second).iter().map(|it| it.watch).collect()
            }
            (_, Difference::Length { .. }) => writes(&self.bodies[0].name, second),
            (_, Difference::Output) => self.prints(game),
            (_, Difference::GoesOn { is_noticed: false }) => {
                let is_test = |it: &usize| self.watches[*it].kind == Watched::Test;
                let tests = ran(self.testing_second(second)).filter(is_test);
                let is_alarm =
                    |it: &usize| self.alarms.contains(&(*it, game.record.game.ending.is_wall()));
                tests.filter(is_alarm).collect()
            }
            // It has noticed a crash, or else it has stopped after its latest statement.
            _ => {
                let second = self.testing_second(second).min(game.moves.len());
                let alarm = self.noticing(game, second).map(|place| events[place].watch);
                let is_reaction = |it: &usize| {
                    alarm.is_some_and(|test| guards(&self.watches[test], &self.watches[*it]))
                };
                let prints = self.prints(game);
                let latest = ran(second).rfind(|it| !prints.contains(it));
                ran(second).filter(is_reaction).take(1).chain(alarm.or(latest)).collect()
            }
        }
    }

    /// The watch that has made the container of this name shorter in `second`.
    fn removal(&self, game: &Played<'_>, name: &str, second: usize) -> Option<usize> {
        let (events, places) = (&game.record.events, game.during(second));
        let is_own = |&place: &usize| {
            let watch = &self.watches[events[place].watch];
            watch.writes() && watch.name == name
        };
        let own: Vec<usize> = (0..places.end).filter(is_own).collect();
        let shortens = |two: &&[usize]| events[two[1]].values.len() < events[two[0]].values.len();
        let latest = own.windows(2).rfind(shortens).filter(|two| places.contains(&two[1]))?;
        Some(events[latest[1]].watch)
    }

    /// The print statements that have run.
    fn prints(&self, game: &Played<'_>) -> Vec<usize> {
        let places = self.code.print_places();
        let is_print = |&watch: &usize| {
            self.watches[watch].kind == Watched::Statement
                && places.contains(&self.watches[watch].range.start)
                && !game.record.places[watch].is_empty()
        };
        (0..self.watches.len()).filter(is_print).collect()
    }

    /// The events in which the head's variables got the cell of `second`.
    fn head_writes<'g>(&self, game: &Played<'g>, second: usize) -> Vec<&'g Event> {
        let own = game.moves[second - 1];
        let events = game.record.events[own.place..=own.last_place].iter();
        events
            .filter(|it| self.head.series.iter().any(|all| all.watches.contains(&it.watch)))
            .collect()
    }

    /// What the record itself says of the line at which the fault shows.
    pub(super) fn plain_deed(&self, game: &Played<'_>, observed: &Observed) -> Option<Suspect> {
        let start = |watch: usize| self.watches[watch].range.start;
        if let (Difference::Output, &[only]) = (observed.difference, &self.prints(game)[..]) {
            return Some((start(only), Deed::Prints));
        }
        let Difference::Move { .. } = observed.difference else { return None };
        let mut writes = self.head_writes(game, observed.second as usize);
        let at = start(writes.first()?.watch);
        writes.retain(|it| self.code.line_at(start(it.watch)) == self.code.line_at(at));
        let is_number = |it: &&Event| it.values.len() == 1 && it.indexes.is_empty();
        let is_direct = self.head.series.iter().all(|it| it.slot == Slot::FromFront(0));
        if !is_direct || !writes.iter().all(is_number) {
            return Some((at, Deed::Moves));
        }
        let names: Vec<_> = writes.iter().map(|it| self.watches[it.watch].path.as_str()).collect();
        let values: Vec<_> = writes.iter().map(|it| it.values[0].to_string()).collect();
        Some((at, Deed::Sets { names: names.join(", "), values: values.join(", ") }))
    }

    /// For a program that is too slow: the code that runs most often in one second, and then the code
    /// that works on the whole path of the head.
    pub fn busy(&self) -> Vec<Suspect> {
        let Some(game) = self.lessons.iter().max_by_key(|it| it.moves.len()) else {
            return Vec::new();
        };
        let late = &game.record.events[game.during(game.moves.len().saturating_sub(1))];
        let is_path = |it: &&Event| it.values.len() >= game.moves.len().max(LONG_PATH);
        let paths = late.iter().filter(is_path).map(|it| self.watches[it.watch].name.as_str());
        let paths: Names<'_> = paths.collect();
        let mut times = times(late);
        times.retain(|&watch, _| self.watches[watch].kind == Watched::Statement);
        let most = times.iter().rev().max_by_key(|it| *it.1).filter(|it| *it.1 >= MANY_TIMES);
        let most =
            most.map(|(&it, &times)| (self.watches[it].range.start, Deed::Repeats { times }));
        let reading = times.keys().map(|&it| &self.watches[it]).filter_map(|watch| {
            let only_adds = self
                .watches
                .iter()
                .any(|it| it.kind == Watched::Contents && it.range == watch.range);
            let name =
                watch.mentions.iter().find(|it| paths.contains(it.as_str()) && !only_adds)?;
            Some((watch.range.start, Deed::ReadsPath { name: name.clone() }))
        });
        most.into_iter().chain(reading).collect()
    }
}
