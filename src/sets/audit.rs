//! How strong a test set is: what it reaches, what it exposes, and how much of it matters.

use std::collections::HashMap;
use std::path::Path;

use rayon::prelude::*;
use serde::Serialize;

use super::goal::{self, Goal};
use super::strongest::{self, Rating};
use crate::problem::bounds::MAX_SIDE;
use crate::problem::game::Game;
use crate::problem::instance::{Instance, Ties};
use crate::problem::solve::record;
use crate::problem::trace::Ending;
use crate::search::cover::fewest;
use crate::search::generate::{Demand, Measure};
use crate::search::mistakes::{self, Mistake};
use crate::search::sensitivity::{self, Moves, Sensitivity};
use crate::search::situation::{Coverage, REACHABLE, WITNESSES};
use crate::search::subtask::Terms;
use crate::sets::{self, Defect, Fault, FaultKind, Folder, Test};
use crate::system::error::Result;

/// A limit of the problem that no test reaches.
#[derive(Serialize)]
#[serde(tag = "@audit", rename = "bound")]
pub(crate) struct Bound {
    /// The statement's letter, `answer` or `coordinate`.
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
    /// Whether the set is held to the whole problem, and not only each group to its limits.
    pub is_whole: bool,
    pub sensitivity: Totals,
    /// Few tests that reach and expose all that the whole set does.
    pub subset: Vec<Test>,
    /// What the set calls its answer files, for tests that are added to it.
    pub answer_extension: &'static str,
    unmet: Vec<Goal>,
}

#[derive(Default)]
pub(crate) struct Totals {
    pub apples: Share,
    pub turns: Share,
    /// Tests whose answer changes if the snake is one segment short.
    pub show_too_short: usize,
    pub show_too_long: usize,
    /// Tests that show both, whenever the error begins.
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

struct Measured {
    test: Test,
    /// Indexes of goals.
    meets: Vec<usize>,
}

impl Measured {
    fn new(test: Test, goals: &[Goal]) -> Measured {
        Measured { meets: goal::met(goals, &test.game.input), test }
    }
}

impl Audit {
    /// `progress` hears the number of tests each time one is done.
    pub fn of(root: &Path, ties: Ties, progress: impl Fn(usize) + Sync) -> Result<Audit> {
        let folder = Folder::scan(root)?;
        let (answer_extension, Folder { pairs, mut faults, grouping }) =
            (folder.answer_extension(), folder);
        let goals = Goal::all(&Demand::ANY);
        let examine = |pair: &sets::Pair| -> Result<_> {
            let (test, faults) = pair.inspect(&grouping, ties)?;
            let found = test.map(|test| (weigh(&test.game.input), Measured::new(test, &goals)));
            progress(pairs.len());
            Ok((found, faults))
        };
        let examined: Vec<_> = pairs.par_iter().map(examine).collect::<Result<_>>()?;

        let (mut measured, mut totals) = (Vec::new(), Totals::default());
        let mut first_with: HashMap<(Instance, Option<usize>), &str> = HashMap::new();
        for (pair, (found, file_faults)) in pairs.iter().zip(examined) {
            faults.extend(file_faults);
            let Some((weight, test)) = found else { continue };
            let game = &test.test.game.input;
            let key = (game.clone(), grouping.listed(&pair.name));
            if let Some(first) = first_with.get(&key) {
                let defect = Defect::Duplicate { first: first.to_string() };
                faults.push(Fault::new(&pair.input, FaultKind::Duplicate, defect));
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

        let tests = Vec::from_iter(measured.iter().map(|each| each.test.clone()));
        let rate = |portion: sets::Portion| {
            let games = portion.members.iter().map(|&member| tests[member].game.clone());
            strongest::rate(&portion.subtask, games.collect())
        };
        let groups: Vec<Rating> =
            grouping.portions(&tests).into_iter().map(rate).collect::<Result<_>>()?;
        // Where every group has limits, the problem's own bounds are nobody's aim.
        let is_whole =
            groups.is_empty() || groups.iter().any(|it| it.subtask.limits == Terms::default());

        let is_unmet =
            |index: &usize| is_whole && !measured.iter().any(|test| test.meets.contains(index));
        let unmet: Vec<Goal> =
            (0..goals.len()).filter(is_unmet).map(|index| goals[index]).collect();
        let each = measured.par_iter().map(|each| Coverage::of(&each.test.game.input));
        let covered = each.reduce(Coverage::none, Coverage::with);
        let mut audit = Audit {
            tests: pairs.len(),
            faults,
            unreached_bounds: Vec::new(),
            unreached_endings: Vec::new(),
            mistakes: mistakes::all().count(),
            survivors: Vec::new(),
            missed: if is_whole { REACHABLE.without(&covered) } else { Coverage::none() },
            groups,
            is_whole,
            sensitivity: totals,
            subset: cover(measured),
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

    /// Few tests that do all that the set leaves undone.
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
            let mut measured = Measured::new(test, &self.unmet);
            measured.meets.extend(closed.numbers().map(|number| self.unmet.len() + number));
            measured
        };
        let mut fillers = cover(candidates.into_par_iter().map(measure).collect());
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

/// Few of `measured` that meet every goal that any meets, in their order.
fn cover(measured: Vec<Measured>) -> Vec<Test> {
    let (tests, meets): (Vec<Test>, Vec<Vec<usize>>) =
        measured.into_iter().map(|each| (each.test, each.meets)).unzip();
    fewest(&meets, |index| tests[index].game.input.size())
        .into_iter()
        .map(|index| tests[index].clone())
        .collect()
}
