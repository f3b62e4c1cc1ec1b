//! Finds the code that made the difference: of what the program did in that second, the part that
//! deals with the head, the heading or the body, and then whatever supplied its values.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use super::body::{Played, View};
use super::record::Event;
use super::{Observer, Suspect, outcome};
use crate::judge::observed::{Deed, Difference, Finish, Observed, Stale};
use crate::problem::grid::Point;
use crate::syntax::{Topic, Watch, Watched};

type Names<'a> = BTreeSet<&'a str>;

fn mentions(watch: &Watch, names: &Names<'_>) -> bool {
    watch.mentions.iter().any(|it| names.contains(it.as_str()))
}

fn guards(test: &Watch, inner: &Watch) -> bool {
    !test.is_loop && test.range.contains(&inner.range.start) && test.range != inner.range
}

impl<'a> Observer<'a> {
    fn head_watches(&self) -> impl Iterator<Item = &'a Watch> + '_ {
        self.head.series.iter().flat_map(|it| &it.watches).map(|&it| &self.watches[it])
    }

    /// The head's variables, and those that are computed from them.
    fn head_names(&self) -> Names<'a> {
        let own = Names::from_iter(self.head_watches().map(|it| it.name.as_str()));
        let is_derived =
            |it: &&Watch| matches!(it.kind, Watched::Value { .. }) && mentions(it, &own);
        &own | &self.watches.iter().filter(is_derived).map(|it| it.name.as_str()).collect()
    }

    /// The views of the body, and any other container or array that the head is stored in.
    fn body_names(&self) -> Names<'a> {
        let (head, watches) = (self.head_names(), self.watches.iter().enumerate());
        let is_body = |(nth, watch): &(usize, &Watch)| {
            let stores_head = watch.writes()
                && !matches!(watch.kind, Watched::Value { .. })
                && mentions(watch, &head);
            !watch.is_reading
                && (stores_head || self.bodies.iter().any(|it| it.watches.contains(nth)))
        };
        watches.filter(is_body).map(|(_, it)| it.name.as_str()).collect()
    }

    /// The variables that steer the head: its moves depend on them, and they keep their values for
    /// as long as it goes straight on.
    fn heading_names(&self) -> Names<'a> {
        let steers = |it: &&Watch| {
            self.head_watches().any(|head| {
                head.range == it.range || it.kind == Watched::Statement && guards(it, head)
            })
        };
        let mut names = Names::from_iter(
            self.watches.iter().filter(steers).flat_map(|it| &it.mentions).map(String::as_str),
        );
        let sources =
            self.watches.iter().filter(|it| it.writes() && names.contains(it.name.as_str()));
        let sources = Names::from_iter(sources.flat_map(|it| &it.mentions).map(String::as_str));
        names.extend(sources);
        let (mut turning, mut straight) = (Names::new(), Names::new());
        for game in &self.lessons {
            let mut latest = BTreeMap::new();
            for second in 0..game.moves.len().min(game.record.trace.frames.len()) {
                let before = latest.clone();
                let events = game.record.events[game.during(second)].iter();
                let writes = events.filter(|it| self.watches[it.watch].writes());
                latest.extend(writes.map(|it| (self.watches[it.watch].name.as_str(), &it.values)));
                let changed = before
                    .iter()
                    .filter(|(name, values)| latest[*name] != **values)
                    .map(|it| *it.0);
                let turns = game.record.trace.frames.iter().skip(second.saturating_sub(1)).take(3);
                let is_near_a_turn = turns.into_iter().any(|it| it.turns > 0);
                if is_near_a_turn { &mut turning } else { &mut straight }.extend(changed);
            }
        }
        let is_written = |name: &&str| {
            self.watches.iter().any(|it| it.writes() && it.name == *name && !it.is_reading)
        };
        let steady = Names::from_iter((&names - &straight).into_iter().filter(is_written));
        let changing = &steady & &turning;
        &(if changing.is_empty() { steady } else { changing })
            - &(&self.head_names() | &self.body_names())
    }

    /// The place of the first event in `second` that shows that the program has found a crash: code
    /// about the head or the body takes a way that it never takes while the snake lives.
    pub(super) fn noticing(&self, game: &Played<'_>, second: usize) -> Option<usize> {
        let names = &self.head_names() | &self.body_names();
        game.during(second).find(|&place| {
            let (event, all) = (&game.record.events[place], self.watches);
            let watch = &all[event.watch];
            !self.usual.contains(&outcome(all, event))
                && match watch.kind {
                    Watched::Test => mentions(watch, &names),
                    Watched::Statement => all.iter().any(|it| {
                        guards(it, watch) && it.kind == Watched::Statement && mentions(it, &names)
                    }),
                    _ => false,
                }
        })
    }

    /// The watches that ran at `places` and for which `is_wanted` holds, each once, the latest first.
    fn ran(
        &self,
        game: &Played<'_>,
        places: Range<usize>,
        is_wanted: impl Fn(&Watch) -> bool,
    ) -> Vec<&'a Watch> {
        let mut seen = BTreeSet::new();
        let events = game.record.events[places].iter().rev().filter(|it| seen.insert(it.watch));
        events.map(|it| &self.watches[it.watch]).filter(|it| is_wanted(it)).collect()
    }

    /// Whether the last run of `watch` among `events` left its container shorter than it was.
    fn has_shortened(&self, events: &[Event], watch: &Watch) -> bool {
        let all = events.iter().rev().map(|it| (&self.watches[it.watch], it.values.len()));
        let own = all.filter(|(it, _)| it.kind == Watched::Contents && it.name == watch.name);
        let mut sizes = own.skip_while(|(it, _)| it.range != watch.range).map(|(_, size)| size);
        sizes.next() < sizes.next()
    }

    /// The tests at `places` that decide whether one of `names` is written.
    fn deciding(
        &self,
        game: &Played<'_>,
        places: Range<usize>,
        names: &Names<'_>,
    ) -> Vec<&'a Watch> {
        let writes = Vec::from_iter(
            self.watches.iter().filter(|it| it.writes() && names.contains(it.name.as_str())),
        );
        self.ran(game, places, |it| {
            it.kind == Watched::Test && writes.iter().any(|write| guards(it, write))
        })
    }

    pub(super) fn suspects(&self, game: &Played<'_>, observed: &mut Observed) -> Vec<Suspect> {
        let second = observed.second as usize;
        let (head, body) = (self.head_names(), self.body_names());
        // The tests of a second come after its move is computed, or else before it is stored.
        let tested = game.during(second - usize::from(!self.stores_last_cell));
        let mut found = Vec::<(&Watch, Deed)>::new();
        let mut add = |watches: Vec<&'a Watch>, deed: &dyn Fn(&Watch) -> Deed| {
            found.extend(watches.into_iter().map(|it| (it, deed(it))));
        };
        let writes = |it: &Watch| Deed::Writes { name: it.name.clone() };
        let is_write =
            |it: &Watch, names: &Names<'_>| it.writes() && names.contains(it.name.as_str());
        let is_test =
            |it: &Watch, names: &Names<'_>| it.kind == Watched::Test && mentions(it, names);
        let at = |place: usize| vec![&self.watches[game.record.events[place].watch]];
        let noticed = self.noticing(game, second - usize::from(!self.stores_last_cell));
        let mut first = Vec::new();
        if let Some((stale, name, since)) = self.stale(game, observed) {
            let (own, then) = (Names::from([name]), game.during(since));
            let mut written =
                self.ran(game, then.clone(), |it| is_write(it, &own) && !it.is_reading);
            // A cell that stays too long is more likely the fault of a removal than of an addition.
            if matches!(stale, Stale::Keeps { .. }) {
                written.sort_by_key(|it| !self.has_shortened(&game.record.events[..then.end], it));
            }
            observed.stale = Some(stale);
            if written.is_empty() && since == 0 {
                first.extend(
                    self.code
                        .declarations(name)
                        .first()
                        .map(|&at| (at, Deed::Supplies { name: name.into() })),
                );
            }
            written.extend(self.ran(game, then, |it| is_write(it, &body) && !it.is_reading));
            let supplies = |it: &Watch| Deed::Supplies { name: it.name.clone() };
            add(written, if since == 0 { &supplies } else { &writes });
        }
        match (observed.difference, observed.finish) {
            (Difference::Move { .. }, _) => {
                let (heading, before) = (self.heading_names(), game.during(second - 1));
                let (set, tests) = (
                    self.ran(game, before.clone(), |it| is_write(it, &heading)),
                    self.deciding(game, before.clone(), &heading),
                );
                let has_turned = game.record.trace.frames[second - 1].turns > 0;
                // Where the rules make no turn, the fault is that the program makes one at all.
                if !has_turned && second > 1 {
                    add(tests.iter().rev().copied().collect(), &|_| Deed::DecidesTurn);
                }
                if has_turned && set.is_empty() {
                    let skips =
                        |it: &Watch| self.code.text[it.range.clone()].starts_with("continue");
                    add(self.ran(game, before.clone(), skips), &|_| Deed::SkipsTurn);
                }
                // A function that works out the new heading has returned just before it is stored.
                let stored = before.clone().rfind(|&place| is_write(at(place)[0], &heading));
                let latest = stored.and_then(|end| {
                    (before.start..end).rfind(|&it| at(it)[0].kind == Watched::Statement)
                });
                add(latest.filter(|_| !set.is_empty()).map_or(Vec::new(), at), &|_| {
                    Deed::SetsHeading
                });
                add(set, &|_| Deed::SetsHeading);
                add(tests, &|_| Deed::DecidesTurn);
                add(game.moves.get(second - 1).map_or(Vec::new(), |it| at(it.place)), &|_| {
                    Deed::Moves
                });
            }
            (Difference::Length { length }, _) => {
                let during = game.during(second);
                let (tests, written) = (
                    self.deciding(game, during.clone(), &body),
                    self.ran(game, during, |it| is_write(it, &body)),
                );
                let frame = &game.record.trace.frames[second];
                let tests =
                    Vec::from_iter(tests.into_iter().filter(|it| mentions(it, &(&head | &body))));
                // On a cell that never had an apple, the test for one is not likely to be wrong.
                let is_plain = !game.record.game.input.apples().contains(&frame.head)
                    && length > frame.length.into();
                add(written.iter().copied().filter(|_| is_plain).collect(), &writes);
                add(tests, &|_| Deed::DecidesGrowth);
                add(written, &writes);
            }
            (Difference::GoesOn { is_noticed: true }, _) => {
                let test = noticed.map_or(Vec::new(), at);
                let inner = self.ran(game, tested, |it| {
                    it.kind == Watched::Statement && test.iter().any(|test| guards(test, it))
                });
                add([inner, test].concat(), &|_| Deed::Notices);
            }
            (Difference::GoesOn { .. }, _) => {
                let is_wall = game.record.game.ending.is_wall();
                let mut tests = self.ran(game, tested, |it| is_test(it, &head));
                // A test may also work out the next cell for itself, before the head moves.
                let ahead = self.ran(game, game.during(second - 1), |it| {
                    is_test(it, &head) && mentions(it, &body)
                });
                let mentions_body = tests.iter().any(|it| mentions(it, &body));
                tests.extend(ahead.into_iter().filter(|_| !is_wall && !mentions_body));
                tests.reverse();
                // The test for a crash is one that has ended a game, or has never come out true.
                let is_routine = |it: &Watch| {
                    let nth = self.watches.iter().position(|other| std::ptr::eq(other, it));
                    nth.is_some_and(|nth| {
                        [0, 1].iter().all(|&value| self.usual.contains(&(nth, Some(value))))
                    })
                };
                let doubt = |it: &&Watch| (is_routine(it), is_wall == mentions(it, &body));
                let least = tests.iter().map(doubt).min();
                tests.retain(|it| Some(doubt(it)) == least);
                add(tests, &|_| Deed::LetsThrough);
            }
            (Difference::Finish, Finish::Hits { .. }) => {
                // If the test is in a function of its own, its last statement has given the result.
                let test = noticed.map_or(Vec::new(), at);
                let inner = noticed.and_then(|end| {
                    (tested.start..end).rfind(|&it| at(it)[0].kind == Watched::Statement)
                });
                add([inner.map_or(Vec::new(), at), test].concat(), &|_| Deed::EndsGame);
            }
            (Difference::Finish, Finish::Stops) => {
                let last = game.during(game.moves.len());
                let is_new = |&place: &usize| {
                    at(place)[0].kind == Watched::Test
                        && !self.usual.contains(&outcome(self.watches, &game.record.events[place]))
                };
                add(last.filter(is_new).flat_map(at).collect(), &|_| Deed::EndsLoop);
            }
            (Difference::Output, _) => {
                let prints = self.code.places(Topic::Answer);
                let all = 0..game.record.events.len();
                let is_print =
                    |it: &Watch| it.kind == Watched::Statement && prints.contains(&it.range.start);
                add(self.ran(game, all, is_print), &|_| Deed::Prints);
            }
            (Difference::Finish, _) => {}
        }

        // Whatever last set a value that the first suspects use may be at fault in their place.
        let (end, mut supplied) = (game.during(second).end, Vec::new());
        for name in found.iter().take(2).flat_map(|(it, _)| &it.mentions) {
            let is_source = |it: &Watch| it.writes() && it.name == *name;
            let set = self.ran(game, 0..end, is_source).into_iter().map(|it| it.range.start);
            let places = set.chain(self.code.declarations(name).into_iter().take(1));
            let deed = |(nth, at)| {
                (nth, head.contains(name.as_str()), (at, Deed::Supplies { name: name.clone() }))
            };
            supplied.extend(places.enumerate().map(deed));
        }
        supplied.sort_by_key(|(nth, is_head, _)| (*is_head, *nth));
        let found = found.into_iter().map(|(watch, deed)| (watch.range.start, deed));
        first.into_iter().chain(found).chain(supplied.into_iter().map(|it| it.2)).collect()
    }

    /// A view of the body that is wrong about the cell on which the program has wrongly ended the
    /// game or played on. Also returns its name, and the second since which it has been wrong.
    fn stale(&self, game: &Played<'_>, observed: &Observed) -> Option<(Stale, &str, usize)> {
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
            let stale = if is_body {
                Stale::Lacks { name, cell, second }
            } else {
                Stale::Keeps { name, cell, second }
            };
            Some((stale, view.name.as_str(), second))
        })
    }

    /// For a program that is too slow: the code that works on the whole path of the head in every
    /// second, and then the code that runs most often.
    pub fn busy(&self) -> Vec<Suspect> {
        let Some(game) = self.lessons.iter().max_by_key(|it| it.moves.len()) else {
            return Vec::new();
        };
        let (count, events) = (game.moves.len(), &game.record.events);
        let late = game.during(count.saturating_sub(1));
        let is_path = |it: &&super::Event| {
            self.watches[it.watch].writes() && it.values.len() >= count.max(12)
        };
        let paths = Names::from_iter(
            events[late.clone()]
                .iter()
                .filter(is_path)
                .map(|it| self.watches[it.watch].name.as_str()),
        );
        let mut found = Vec::new();
        for watch in
            self.ran(game, late.clone(), |it| it.kind == Watched::Statement).into_iter().rev()
        {
            let only_adds = self
                .watches
                .iter()
                .any(|it| it.kind == Watched::Contents && it.range == watch.range);
            let name = watch.mentions.iter().find(|it| paths.contains(it.as_str()) && !only_adds);
            found.extend(
                name.map(|name| (watch.range.start, Deed::ReadsPath { name: name.clone() })),
            );
        }
        let mut times = super::times(&events[late]);
        times.retain(|&watch, _| self.watches[watch].kind == Watched::Statement);
        let most = times
            .into_iter()
            .rev()
            .max_by_key(|(_, times)| *times)
            .filter(|(_, times)| *times >= 10);
        found.splice(
            ..0,
            most.map(|(watch, times)| (self.watches[watch].range.start, Deed::Repeats { times })),
        );
        found
    }
}
