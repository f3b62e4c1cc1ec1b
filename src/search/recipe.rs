//! Recipes: which games a test set is made of.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::problem::game::Game;
use crate::problem::instance::Instance;
use crate::problem::solve::record;
use crate::search::entropy::Seeded;
use crate::search::generate::{
    self, ATTEMPTS, Demand, Measure, RecipeError, Region, Scenario, Span,
};
use crate::search::group::{self, Group, Limits};
use crate::search::mistakes::{self, Mistake};

const FORMAT: u32 = 1;
/// This is part of every game's seed. Keep it as long as the scenarios make the same random
/// choices, so that a user's own recipe keeps its games when only the built-in recipes change.
const KEY_VERSION: u32 = 1;
pub(crate) const DEFAULT_SEED: u64 = 3190;
pub(crate) const MAX_TESTS: u32 = 1_000_000;
/// The most tests in a set that has to cover situations. Such a set is held in memory all at once.
pub(crate) const MAX_BALANCED: usize = 1024;
pub(crate) const MIN_SIZE: u32 = 3;
const MAX_SIZE: u32 = 1000;
const MAX_GROUPED: u32 = 10_000;

pub(crate) const BUILT_IN: [(&str, &str); 3] = [
    ("default", include_str!("../../generators/default.json")),
    ("quick", include_str!("../../generators/quick.json")),
    ("thorough", include_str!("../../generators/thorough.json")),
];

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a recipe: an object with \"tests\"")]
struct WrittenRecipe {
    format: Option<u32>,
    /// A note for people who read the file. baem ignores it.
    #[serde(default, rename = "description")]
    _description: String,
    situations: Option<Aim>,
    size: Option<u32>,
    tests: Option<Vec<WrittenEntry>>,
    groups: Option<Vec<WrittenGroup>>,
    package: Option<PackageSources>,
}

/// The title, statement and solutions that a problem setter wants in an exported package in place
/// of baem's own. Paths are relative to the folder of the recipe or manifest that names them.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[serde(expecting = "an object with \"title\", \"statement\" or \"solutions\"")]
pub(crate) struct PackageSources {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub title: Option<Title>,
    /// A Markdown file for each language.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub statement: BTreeMap<StatementLanguage, String>,
    /// A folder with `accepted`, `wrong_answer` and the like in it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub solutions: Option<String>,
    /// In seconds.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub time_limit: Option<f64>,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(untagged, expecting = "expected a title, or an object with \"ko\" or \"en\"")]
pub(crate) enum Title {
    ForAll(String),
    ByLanguage(BTreeMap<StatementLanguage, String>),
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum StatementLanguage {
    En,
    Ko,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "an object with \"name\", \"points\" and \"limits\"")]
struct WrittenGroup {
    name: String,
    points: u16,
    #[serde(default)]
    limits: Limits,
    size: Option<u32>,
    tests: Option<Vec<WrittenEntry>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "an object with \"scenario\"")]
struct WrittenEntry {
    scenario: String,
    count: Option<u32>,
    side: Option<Span>,
    apples: Option<Span>,
    eaten: Option<Span>,
    turns: Option<Span>,
    steers: Option<Span>,
    times: Option<Span>,
    answer: Option<Span>,
    at: Option<Region>,
    bite: Option<(u8, u8)>,
    #[serde(default)]
    shape: BTreeMap<Measure, Span>,
    #[serde(default)]
    every_side: bool,
    #[serde(default)]
    kills: Vec<String>,
}

/// How many of the situations a set has to cover.
#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Aim {
    All,
    /// As many as can be covered within a fixed number of attempts.
    Most,
}

pub(crate) struct Recipe {
    pub aim: Option<Aim>,
    /// How many tests baem is to choose, in place of `entries`, or in all the groups together.
    pub size: Option<u32>,
    pub entries: Vec<Entry>,
    /// A recipe has either groups or `entries`. For a group without a recipe of its own, baem
    /// chooses games that expose as much as possible within the group's limits.
    pub groups: Vec<(Group, Option<Recipe>)>,
    #[cfg_attr(not(feature = "cli"), expect(dead_code))]
    pub package: Option<PackageSources>,
}

pub(crate) struct Entry {
    pub scenario: &'static Scenario,
    pub count: u32,
    /// Mistakes that each of these games must expose.
    pub kills: Vec<&'static Mistake>,
    demand: Demand,
    every_side: bool,
}

/// One test of a recipe: the `nth` game of entry number `entry`.
#[derive(Clone, Copy)]
pub(crate) struct Slot {
    pub entry: usize,
    nth: u32,
}

impl Recipe {
    pub const EMPTY: Recipe =
        Recipe { aim: None, size: None, entries: Vec::new(), groups: Vec::new(), package: None };

    pub fn parse(bytes: &[u8]) -> Result<Recipe, RecipeError> {
        let (text, ..) = encoding_rs::UTF_8.decode(bytes);
        let written: WrittenRecipe = serde_json::from_str(&text)
            .map_err(|error| RecipeError::Syntax { text: error.to_string() })?;
        if let Some(format) = written.format.filter(|&format| format != FORMAT) {
            return Err(RecipeError::UnknownFormat { format, known: FORMAT });
        }
        let recipe = match (written.tests, written.groups, written.situations) {
            (Some(tests), None, aim) => Recipe::of_entries(tests, aim, Limits::default()),
            (None, Some(groups), None) => Recipe::of_groups(groups),
            (None, None, None) if written.size.is_some() => Ok(Recipe::EMPTY),
            _ => Err(RecipeError::TestsOrGroups),
        };
        let recipe = Recipe { package: written.package, ..recipe? };
        if let Some(size) = written.size { recipe.sized(size, MIN_SIZE) } else { Ok(recipe) }
    }

    /// Has baem choose `size` tests, of which a group has at least one.
    pub fn sized(self, size: u32, least: u32) -> Result<Recipe, RecipeError> {
        let of_group =
            |(_, own): &(Group, Option<Recipe>)| own.as_ref().map_or(1, Recipe::len) as u32;
        let least = least.max(self.groups.iter().map(of_group).sum());
        match self.entries.is_empty() {
            false => Err(RecipeError::SizeWithTests),
            true if (least..=MAX_SIZE).contains(&size) => Ok(Recipe { size: Some(size), ..self }),
            true => Err(RecipeError::Size { size, least, most: MAX_SIZE }),
        }
    }

    fn of_entries(
        tests: Vec<WrittenEntry>,
        aim: Option<Aim>,
        limits: Limits,
    ) -> Result<Recipe, RecipeError> {
        let entry = |(index, written): (usize, WrittenEntry)| {
            Entry::new(written, &limits.demand()).map_err(|why| why.in_entry(index))
        };
        let entries = tests.into_iter().enumerate().map(entry).collect::<Result<_, _>>()?;
        Recipe { aim, size: None, entries, groups: Vec::new(), package: None }.within_limits()
    }

    fn of_groups(written: Vec<WrittenGroup>) -> Result<Recipe, RecipeError> {
        let parts = |WrittenGroup { name, points, limits, size, tests }| {
            (Group { name, points, limits }, (size, tests))
        };
        let (listed, tests): (Vec<Group>, Vec<_>) = written.into_iter().map(parts).unzip();
        group::check(&listed)?;
        let mut groups = Vec::new();
        for (group, (size, tests)) in listed.into_iter().zip(tests) {
            let own = tests.map(|tests| Recipe::of_entries(tests, None, group.limits));
            let own = match size {
                Some(size) => {
                    Some(own.unwrap_or(Ok(Recipe::EMPTY)).and_then(|it| it.sized(size, 1)))
                }
                None => own,
            };
            let own = own.transpose().map_err(|why| why.in_group(&group.name))?;
            groups.push((group, own));
        }
        // The number of tests is limited, because a set with groups is held in memory all at once.
        match groups.iter().filter_map(|(_, own)| own.as_ref()).map(Recipe::len).sum() {
            count if count > MAX_GROUPED.into() => {
                Err(RecipeError::TestCount { count, most: MAX_GROUPED })
            }
            _ => Ok(Recipe { groups, ..Recipe::EMPTY }),
        }
    }

    pub fn built_in(name: &str) -> Option<Recipe> {
        let (_, text) = BUILT_IN.iter().find(|(known, _)| *known == name)?;
        Some(Recipe::parse(text.as_bytes()).expect("built-in recipes are valid"))
    }

    pub fn of_scenario(name: &str, count: u32, demand: Demand) -> Result<Recipe, RecipeError> {
        let scenario = Scenario::named(name)?;
        let demand = demand.narrowed(&scenario.needs)?;
        let entry = Entry { scenario, count, kills: Vec::new(), demand, every_side: false };
        Recipe { aim: None, size: None, entries: vec![entry], groups: Vec::new(), package: None }
            .within_limits()
    }

    fn within_limits(self) -> Result<Recipe, RecipeError> {
        match self.len() {
            count if self.aim.is_some() && count > MAX_BALANCED as u64 => {
                Err(RecipeError::TooManyToBalance { most: MAX_BALANCED })
            }
            count if (1..=MAX_TESTS.into()).contains(&count) => Ok(self),
            count => Err(RecipeError::TestCount { count, most: MAX_TESTS }),
        }
    }

    pub fn len(&self) -> u64 {
        self.entries.iter().map(|entry| entry.count).chain(self.size).map(u64::from).sum()
    }

    #[cfg(feature = "judge")]
    pub fn has_ties(&self) -> bool {
        self.entries.iter().any(|entry| {
            entry.count > 0 && entry.scenario.ties() == crate::problem::instance::Ties::Allow
        }) || self.groups.iter().any(|(_, own)| own.as_ref().is_some_and(Recipe::has_ties))
    }

    pub fn slots(&self) -> impl Iterator<Item = Slot> {
        let entries = self.entries.iter().enumerate();
        entries.flat_map(|(entry, written)| (0..written.count).map(move |nth| Slot { entry, nth }))
    }

    /// Whether a game for one slot would do for the other.
    pub fn are_alike(&self, one: Slot, other: Slot) -> bool {
        one.entry == other.entry && (one.nth == other.nth || !self.entries[one.entry].every_side)
    }

    /// Whether `game`, wherever it came from, is all that `slot` asks for.
    pub fn admits(&self, slot: Slot, game: &Game) -> bool {
        let (entry, trace) = (&self.entries[slot.entry], record(&game.input));
        entry.demand_for(slot).unmet(&game.input, &trace).is_none()
            && (entry.scenario.promise)(&game.input, &trace)
            && entry.exposes_all(game)
    }

    /// The game for `slot`. It depends on no other slot; each `redraw` gives another.
    pub fn make(
        &self,
        slot: Slot,
        seed: u64,
        redraw: u32,
        attempts: u32,
    ) -> Result<Game, RecipeError> {
        let entry = &self.entries[slot.entry];
        let [version, place, nth, redraw] =
            [KEY_VERSION, slot.entry as u32, slot.nth, redraw].map(u32::to_le_bytes);
        let name = entry.scenario.name.as_bytes();
        let mut dice = Seeded::new(&[&version, &seed.to_le_bytes(), name, &place, &nth, &redraw]);
        let (demand, spares) =
            (entry.demand_for(slot), |game: &Game| (!entry.exposes_all(game)).then_some("kills"));
        generate::make(entry.scenario, &demand, &mut dice, attempts, spares)
            .map_err(|why| self.error(slot, why))
    }

    pub fn error(&self, slot: Slot, why: RecipeError) -> RecipeError {
        let name = self.entries[slot.entry].scenario.name;
        why.in_scenario(name).in_entry(slot.entry)
    }
}

impl Entry {
    fn demand_for(&self, slot: Slot) -> Demand {
        let Span { low, high } = self.demand.span(Measure::Side);
        let side = low + slot.nth % (high - low + 1);
        let mut demand =
            if self.every_side { self.demand.with(Measure::Side, side, side) } else { self.demand };
        demand.nth = Some(slot.nth);
        demand
    }

    fn exposes_all(&self, game: &Game) -> bool {
        self.kills.iter().all(|mistake| mistake.is_killed_by(&game.input, game.answer))
    }

    fn new(written: WrittenEntry, limits: &Demand) -> Result<Entry, RecipeError> {
        let WrittenEntry {
            side,
            apples,
            eaten,
            turns,
            steers,
            times,
            answer,
            at,
            bite,
            every_side,
            ..
        } = written;
        let scenario = Scenario::named(&written.scenario)?;
        let own = Limits { side, apples, eaten, turns, steers, times, answer, at, bite }.demand();
        let own = written
            .shape
            .iter()
            .fold(own, |own, (&measure, span)| own.with(measure, span.low, span.high));
        let demand =
            own.narrowed(&scenario.needs).and_then(|own| own.inside(limits, &scenario.needs));
        let demand = demand.map_err(|why| why.in_scenario(scenario.name))?;
        let mistake = |name: &String| {
            mistakes::named(name).ok_or_else(|| RecipeError::UnknownMistake { name: name.clone() })
        };
        let kills = written.kills.iter().map(mistake).collect::<Result<_, _>>()?;
        Ok(Entry { scenario, count: written.count.unwrap_or(1), kills, demand, every_side })
    }
}

/// The games of a recipe, before duplicates are replaced and situations are balanced. `recipe` is
/// the name of a built-in recipe, or the text of a recipe that is known to be feasible.
pub fn games_of(recipe: &str, seed: u64) -> impl Iterator<Item = Instance> + use<> {
    let parsed = || Recipe::parse(recipe.as_bytes()).expect("a valid recipe");
    let recipe = Recipe::built_in(recipe).unwrap_or_else(parsed);
    let slots: Vec<_> = recipe.slots().collect();
    let make = move |slot| recipe.make(slot, seed, 0, ATTEMPTS).expect("a feasible recipe").input;
    slots.into_iter().map(make)
}
