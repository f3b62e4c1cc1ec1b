//! What a trial program recorded in one game, and the ways to read numbers out of that.

use std::collections::BTreeMap;

use crate::problem::game::Game;
use crate::problem::instance::Instance;
use crate::problem::solve;
use crate::problem::trace::Trace;
use crate::search::explain::LONG_GAME;
use crate::search::mistakes::Outcome;
use crate::search::run::{Run, Verdict};
use crate::syntax::{Counts, MOST_RECORD_BYTES, Watch, Watched};

/// One pass of the program over one watch.
pub(super) struct Event {
    pub watch: usize,
    /// For an element of an array, its indexes.
    pub indexes: Vec<i64>,
    pub values: Vec<i64>,
}

pub(crate) struct Record {
    pub(super) game: Game,
    /// The game by the rules.
    pub(super) trace: Trace,
    pub(super) events: Vec<Event>,
    /// For each watch, the places of its events in `events`.
    pub(super) places: Vec<Vec<usize>>,
    /// For each place, how many tests have run before it.
    pub(super) tests_before: Vec<usize>,
    /// The number that the output ends with.
    pub(super) printed: Option<i64>,
    pub(super) has_crashed: bool,
    pub is_endless: bool,
}

impl Record {
    /// `None` if the run went past the bound on a record.
    pub fn of(game: &Game, run: &Run, watches: &[Watch]) -> Option<Record> {
        let (mut events, mut places) = (Vec::new(), vec![Vec::new(); watches.len()]);
        let (mut indexes, mut tests_before, mut tests) = (BTreeMap::new(), Vec::new(), 0);
        for line in run.record.lines() {
            let mut numbers = line.split(' ').filter_map(|word| word.parse::<i64>().ok());
            let watch = usize::try_from(numbers.next()?).ok()?;
            // No cell is this far away, and sums of smaller numbers cannot overflow.
            let mut values = Vec::from_iter(numbers.map(|it| it.clamp(-1 << 24, 1 << 24)));
            let (own, plus) = match &watches.get(watch)?.kind {
                Watched::Index => {
                    indexes.insert(watch, values);
                    continue;
                }
                Watched::Value { plus } => (&[][..], *plus),
                Watched::Element { indexes, plus } => (&indexes[..], *plus),
                _ => (&[][..], 0),
            };
            values.iter_mut().for_each(|value| *value += plus);
            let own = own.iter().filter_map(|index| indexes.get(index)).flatten().copied();
            places[watch].push(events.len());
            tests_before.push(tests);
            tests += usize::from(watches[watch].kind == Watched::Test);
            events.push(Event { watch, indexes: own.collect(), values });
        }
        let is_endless = Counts::of(&run.stderr).was_stopped;
        let printed = match Run::unmeasured(Verdict::Wa, run.stdout.clone()).outcome() {
            Some(Outcome::Answer(number) | Outcome::Buried(number)) if !is_endless => Some(number),
            _ => None,
        };
        // Of an endless run, only the part up to the end of the right game is needed.
        let fits = run.record.len() < MOST_RECORD_BYTES || is_endless && game.answer < LONG_GAME;
        let is_whole = fits && !matches!(run.verdict, Verdict::Tle | Verdict::Mle | Verdict::Ole);
        let has_crashed = (run.verdict == Verdict::Re
            || run.stderr.contains("Exception in thread"))
            && printed.is_none();
        let (game, trace) = (game.clone(), solve::record(&game.input));
        is_whole.then_some(Record {
            game,
            trace,
            events,
            places,
            tests_before,
            printed,
            has_crashed: has_crashed && !is_endless,
            is_endless,
        })
    }

    pub(super) fn is_right(&self) -> bool {
        self.printed == Some(self.game.answer.into())
    }

    /// The places of the events of these watches, in order.
    pub(super) fn places_of(&self, watches: &[usize]) -> Vec<usize> {
        let mut places = Vec::from_iter(watches.iter().flat_map(|&it| &self.places[it]).copied());
        places.sort_unstable();
        places
    }
}

/// Which number of an event to read.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Slot {
    FromFront(usize),
    FromBack(usize),
    Index(usize),
}

/// One number that changes over time: the same slot of several watches that may be one variable.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Series {
    pub watches: Vec<usize>,
    pub slot: Slot,
}

impl Series {
    /// Each value, with the place of its event.
    pub fn values(&self, record: &Record) -> Vec<(usize, i64)> {
        let value = |place: usize| {
            let Event { indexes, values, .. } = &record.events[place];
            let value = match self.slot {
                Slot::FromFront(nth) => values.get(nth),
                Slot::FromBack(nth) => values.iter().nth_back(nth),
                Slot::Index(nth) => indexes.get(nth),
            };
            Some((place, *value?))
        };
        record.places_of(&self.watches).into_iter().filter_map(value).collect()
    }

    /// Every series that these records have values for. The spelling of a name only says which
    /// watches may be the same variable. A name can also be reused for something else, so each
    /// watch is tried alone too.
    pub fn all(watches: &[Watch], records: &[&Record]) -> Vec<Series> {
        // A variable may take the input first, which it does once for each apple or each turn.
        let is_once_for_each = |watch: usize, count: fn(&Instance) -> usize| {
            records.iter().all(|it| it.places[watch].len() == count(&it.game.input))
        };
        let takes_input = |watch: usize| {
            is_once_for_each(watch, |it| it.apples().len())
                || is_once_for_each(watch, |it| it.turns().len())
        };
        let mut groups = BTreeMap::<(u8, &str, &str, usize), Vec<usize>>::new();
        let writes =
            watches.iter().enumerate().filter(|(nth, it)| it.writes() && !takes_input(*nth));
        for (nth, Watch { name, path, function, .. }) in writes {
            for key in
                [(0, &name[..], "", 0), (1, path, "", 0), (2, name, function, 0), (3, "", "", nth)]
            {
                groups.entry(key).or_default().push(nth);
            }
        }
        let mut groups = Vec::from_iter(groups.into_values());
        groups.sort_by_key(|group| (usize::MAX - group.len(), group.clone()));
        groups.dedup();
        let series = |watches: Vec<usize>| {
            let events = records.iter().flat_map(|record| {
                watches.iter().flat_map(|&it| &record.places[it]).map(|&it| &record.events[it])
            });
            let most = |(values, indexes): (usize, usize), event: &Event| {
                (values.max(event.values.len()), indexes.max(event.indexes.len()))
            };
            let (values, indexes) = events.fold((0, 0), most);
            let slots = (0..values.min(4))
                .map(Slot::FromFront)
                .chain((0..3).filter(move |_| values > 2).map(Slot::FromBack))
                .chain((0..indexes.min(2)).map(Slot::Index));
            slots.map(move |slot| Series { watches: watches.clone(), slot })
        };
        groups.into_iter().flat_map(series).collect()
    }
}
