//! Measures how strong a test set is: which bounds and endings it reaches, which mistakes it
//! exposes, and how many of its apples and turns affect an answer.

use std::collections::HashMap;
use std::path::Path;

use rayon::prelude::*;
use serde::Serialize;

use super::goal::{self, Candidate, Goal, additions};
use super::strongest::{self, Rating};
use crate::common::error::Result;
use crate::problem::bounds::MAX_SIDE;
use crate::problem::game::Game;
use crate::problem::instance::{Instance, Ties};
use crate::problem::solve::record;
use crate::problem::test::Test;
use crate::problem::trace::Ending;
use crate::search::generate::extremes::{Measured, known_most};
use crate::search::generate::{Demand, Measure};
use crate::search::group::Limits;
use crate::search::groups::GroupTests;
use crate::search::mistakes::{self, Mistake};
use crate::search::sensitivity::{self, Moves, Sensitivity};
use crate::search::situation::{Coverage, REACHABLE, WITNESSES};
use crate::sets;
use crate::sets::{Fault, FaultKind, FileFault, Folder};

/// A limit of the problem that no test reaches.
#[derive(Serialize)]
#[serde(tag = "@audit", rename = "bound")]
pub(crate) struct Bound {
    /// The name of the quantity: its letter in the problem statement, `answer` or `coordinate`.
    name: &'static str,
    value: u32,
}

pub(crate) struct Audit {
    pub tests: usize,
    pub faults: Vec<Fault>,
    pub unreached_bounds: Vec<Bound>,
    pub unreached_endings: Vec<Ending>,
    pub mistakes: usize,
    pub survivors: Vec<&'static Mistake>,
    pub missed: Coverage,
    pub groups: Vec<Rating>,
    /// Whether the set is measured against the bounds of the whole problem. If not, each group is
    /// only measured against its own limits.
    pub is_whole: bool,
    pub sensitivity: Totals,
    pub extremes: Vec<Extreme>,
    pub parts: Vec<Part>,
    /// A small choice of the tests that reaches and exposes everything that the whole set does.
    pub subset: Vec<Test>,
    /// The extension of the set's answer files, which tests that are added to it should have too.
    pub answer_extension: &'static str,
    unmet: Vec<Goal>,
}

/// What one test does for its set that no other does.
pub(crate) struct Part {
    pub test: Test,
    pub alone_exposes: Vec<&'static Mistake>,
    /// A number of situations.
    pub alone_covers: usize,
    pub leads_in: Vec<(Measure, u32)>,
}

/// How far a set takes a measure, in the games whose ending depends on the body.
pub(crate) struct Extreme {
    pub measure: Measure,
    pub reached: u32,
    /// The most that baem has found any game to reach.
    pub known: u32,
}

#[derive(Default)]
pub(crate) struct Totals {
    pub apples: Share,
    pub turns: Share,
    /// Tests whose answer changes if the snake is one segment short.
    pub show_too_short: usize,
    pub show_too_long: usize,
    /// Tests whose answer changes if the snake is one segment too short or too long, whenever that
    /// error begins.
    pub show_any_length_error: usize,
}

#[derive(Default)]
pub(crate) struct Share {
    pub listed: usize,
    pub matter: usize,
    pub most_in_one_test: usize,
}

impl Share {
    fn add(&mut self, listed: usize, matter: usize) {
        self.listed += listed;
        self.matter += matter;
        self.most_in_one_test = self.most_in_one_test.max(matter);
    }
}

fn candidate(Test { name, game }: Test, goals: &[Goal]) -> Candidate<String> {
    Candidate { meets: goal::met(goals, &game.input), label: name, game }
}

fn tests_of(candidates: Vec<Candidate<String>>) -> Vec<Test> {
    candidates.into_iter().map(|each| Test { name: each.label, game: each.game }).collect()
}

/// The slices are in the order of `tests`.
fn parts(
    tests: &[Candidate<String>],
    goals: &[Goal],
    covered: &[Coverage],
    telling: &[Option<Measured>],
) -> Vec<Part> {
    let mut parts: Vec<Part> = tests_of(tests.into())
        .into_iter()
        .map(|test| Part { test, alone_exposes: Vec::new(), alone_covers: 0, leads_in: Vec::new() })
        .collect();
    let only = |holds: &dyn Fn(usize) -> bool| {
        let mut holding = (0..tests.len()).filter(|&it| holds(it));
        holding.next().filter(|_| holding.next().is_none())
    };
    for (index, goal) in goals.iter().enumerate() {
        if let (Goal::Expose(mistake), Some(test)) =
            (goal, only(&|it| tests[it].meets.contains(&index)))
        {
            parts[test].alone_exposes.push(mistake);
        }
    }
    for measure in Measure::ALL {
        let value = |test: usize| telling[test].as_ref().map(|it| it.measures[measure]);
        let most = (0..tests.len()).filter_map(value).max();
        if let Some((test, most)) = only(&|it| value(it) == most).zip(most) {
            parts[test].leads_in.push((measure, most));
        }
    }
    let (mut once, mut twice) = (Coverage::none(), Coverage::none());
    for own in covered {
        twice.add(&once.common(own));
        once.add(own);
    }
    for (part, own) in parts.iter_mut().zip(covered) {
        part.alone_covers = own.without(&twice).shared(&REACHABLE);
    }
    parts
}

impl Audit {
    /// Audits the set in `root`. After each test, `progress` is called with the total number of
    /// tests.
    pub fn of(root: &Path, ties: Ties, progress: impl Fn(usize) + Sync) -> Result<Audit> {
        let folder = Folder::scan(root)?;
        let (answer_extension, Folder { pairs, mut faults, groups }) =
            (folder.answer_extension(), folder);
        let goals = Goal::all(&Demand::ANY);
        let examine = |pair: &sets::Pair| -> Result<_> {
            let (test, faults) = pair.inspect(&groups, ties)?;
            let found = test.map(|test| (weigh(&test.game.input), candidate(test, &goals)));
            progress(pairs.len());
            Ok((found, faults))
        };
        let examined: Vec<_> = pairs.par_iter().map(examine).collect::<Result<_>>()?;

        let (mut measured, mut totals) = (Vec::new(), Totals::default());
        let mut first_with: HashMap<(Instance, Option<usize>), &str> = HashMap::new();
        for (pair, (found, file_faults)) in pairs.iter().zip(examined) {
            faults.extend(file_faults);
            let Some((weight, test)) = found else { continue };
            let game = &test.game.input;
            let key = (game.clone(), groups.listed(&pair.name));
            if let Some(first) = first_with.get(&key) {
                let fault = FileFault::Duplicate { first: first.to_string() };
                faults.push(Fault::new(&pair.input, FaultKind::Duplicate, fault));
                continue;
            }
            first_with.insert(key, &pair.name);
            totals.apples.add(game.apples().len(), weight.apples);
            totals.turns.add(game.turns().len(), weight.turns);
            totals.show_too_short += usize::from(weight.too_short);
            totals.show_too_long += usize::from(weight.too_long);
            totals.show_any_length_error += usize::from(weight.any_length_error);
            measured.push(test);
        }

        let tests = tests_of(measured.clone());
        let rate = |counted: GroupTests| {
            let games = counted.tests.iter().map(|&index| tests[index].game.clone());
            strongest::rate(&counted.group, games.collect())
        };
        let ratings: Vec<Rating> =
            groups.with_tests(&tests).into_iter().map(rate).collect::<Result<_>>()?;
        // If every group has its own limits, the set is not meant to reach the bounds of the whole
        // problem.
        let is_whole =
            ratings.is_empty() || ratings.iter().any(|it| it.group.limits == Limits::default());

        let is_unmet =
            |index: &usize| is_whole && !measured.iter().any(|test| test.meets.contains(index));
        let unmet: Vec<Goal> =
            (0..goals.len()).filter(is_unmet).map(|index| goals[index]).collect();
        let each: Vec<Coverage> =
            measured.par_iter().map(|each| Coverage::of(&each.game.input)).collect();
        let covered = each.iter().cloned().fold(Coverage::none(), Coverage::with);
        let telling: Vec<Option<Measured>> =
            tests.par_iter().map(|it| Measured::of(it.game.input.clone())).collect();
        let extreme = |measure: Measure| {
            let reached =
                telling.iter().flatten().map(|it| it.measures[measure]).max().unwrap_or(0);
            Extreme { measure, reached, known: known_most(measure).max(reached) }
        };
        let mut audit = Audit {
            parts: parts(&measured, &goals, &each, &telling),
            extremes: Measure::ALL.map(extreme).into(),
            tests: pairs.len(),
            faults,
            unreached_bounds: Vec::new(),
            unreached_endings: Vec::new(),
            mistakes: mistakes::all().count(),
            survivors: Vec::new(),
            missed: if is_whole { REACHABLE.without(&covered) } else { Coverage::none() },
            groups: ratings,
            is_whole,
            sensitivity: totals,
            subset: tests_of(additions(&measured, &[].into())),
            answer_extension,
            unmet: unmet.clone(),
        };
        (audit.unreached_bounds, audit.unreached_endings) = unreached(&unmet);
        let survivor =
            |goal: &Goal| if let Goal::Expose(mistake) = goal { Some(*mistake) } else { None };
        audit.survivors = unmet.iter().filter_map(survivor).collect();
        Ok(audit)
    }

    pub fn has_gaps(&self) -> bool {
        !self.faults.is_empty()
            || !self.unmet.is_empty()
            || self.groups.iter().any(Rating::has_gaps)
    }

    /// A few new tests that fill all the gaps which the audit has found.
    pub fn fillers(&self) -> Result<Vec<Test>> {
        let witness = |mistake: &Mistake| Test {
            name: mistake.name().into(),
            game: Game::solved(mistake.witness()),
        };
        let mut candidates: Vec<Test> = mistakes::all().map(witness).collect();
        candidates.extend(sets::built_in("quick")?);
        candidates.extend(sets::built_in("default")?);
        let situation = |(nth, input): (u32, &Instance)| Test {
            name: format!("situations-{nth:02}"),
            game: Game::solved(input.clone()),
        };
        candidates.extend((1..).zip(&*WITNESSES).map(situation));
        let measure = |test: Test| {
            let closed = Coverage::of(&test.game.input).common(&self.missed);
            let mut measured = candidate(test, &self.unmet);
            measured.meets.extend(closed.numbers().map(|number| self.unmet.len() + number));
            measured
        };
        let pool: Vec<_> = candidates.into_par_iter().map(measure).collect();
        let mut fillers = tests_of(additions(&pool, &[].into()));
        let games = self.groups.iter().flat_map(|group| &group.fillers).cloned();
        fillers.extend(
            (1..)
                .zip(games)
                .map(|(nth, game): (u32, _)| Test { name: format!("group-{nth:02}"), game }),
        );
        Ok(fillers)
    }
}

impl Rating {
    pub fn has_gaps(&self) -> bool {
        !self.survivors.is_empty() || !self.unreached.is_empty()
    }

    pub fn unreached(&self) -> (Vec<Bound>, Vec<Ending>) {
        unreached(&self.unreached)
    }
}

fn unreached(unmet: &[Goal]) -> (Vec<Bound>, Vec<Ending>) {
    let (mut bounds, mut endings) = (Vec::new(), Vec::new());
    for goal in unmet {
        match *goal {
            Goal::Bound(Measure::Side, value) => bounds.push(Bound { name: "N", value }),
            Goal::Bound(Measure::Apples, value) => bounds.push(Bound { name: "K", value }),
            Goal::Bound(Measure::Turns, value) => bounds.push(Bound { name: "L", value }),
            Goal::Bound(other, value) => bounds.push(Bound { name: other.name(), value }),
            Goal::TurnAt(second) => bounds.push(Bound { name: "X", value: second.into() }),
            Goal::FarApple => bounds.push(Bound { name: "coordinate", value: MAX_SIDE.into() }),
            Goal::End(ending) => endings.push(ending),
            Goal::Expose(_) => {}
        }
    }
    (bounds, endings)
}

struct Weight {
    apples: usize,
    turns: usize,
    too_short: bool,
    too_long: bool,
    any_length_error: bool,
}

fn weigh(game: &Instance) -> Weight {
    let trace = record(game);
    let sensitivity = Sensitivity::new(game, &trace);
    Weight {
        apples: sensitivity.apples_that_matter(Moves::OffThePath),
        turns: (0..game.turns().len()).filter(|&index| sensitivity.turn_matters(index)).count(),
        too_short: sensitivity::shows_too_short(&trace),
        too_long: sensitivity::shows_too_long_until(&trace).is_some(),
        any_length_error: sensitivity::shows_any_length_error(&trace),
    }
}
