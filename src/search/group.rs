//! A group of tests, whose points a program earns only by passing all of them, and the limits
//! within which its games lie.

use serde::{Deserialize, Serialize};

use super::generate::{Demand, RecipeError, Region, Span};
use crate::problem::instance::Cell;

const MOST_GROUPS: usize = 20;
const LONGEST_NAME: usize = 40;
/// What a set without groups is worth.
pub(crate) const FULL_SCORE: u32 = 100;

/// The limits on a game. The field names are the keys that recipes and manifests use.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "an object such as {\"side\": [2, 10]}")]
pub(crate) struct Limits {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub side: Option<Span>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub apples: Option<Span>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub eaten: Option<Span>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub turns: Option<Span>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub steers: Option<Span>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub times: Option<Span>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub answer: Option<Span>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub at: Option<Region>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub bite: Option<(u8, u8)>,
}

impl Limits {
    pub fn demand(self) -> Demand {
        let Limits { side, apples, eaten, turns, steers, times, answer, at, bite } = self;
        let bite = bite.map(|(row, col)| Cell { row, col }.into());
        let mut demand = Demand::of([side, apples, eaten, turns, steers, answer], at, bite);
        demand.times = times.unwrap_or(Span::TIMES);
        demand
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Group {
    pub name: String,
    pub points: u16,
    pub limits: Limits,
}

/// The highest score on a set with these groups. A set without groups is worth `FULL_SCORE`.
#[cfg_attr(not(feature = "cli"), expect(dead_code))]
pub(crate) fn most_points(groups: &[Group]) -> u32 {
    if groups.is_empty() { FULL_SCORE } else { groups.iter().map(|it| u32::from(it.points)).sum() }
}

/// Checks the number of groups, that their names are valid and distinct, that their limits can be
/// met, and that at least one group gives points.
pub(crate) fn check(groups: &[Group]) -> Result<(), RecipeError> {
    if !(1..=MOST_GROUPS).contains(&groups.len()) {
        return Err(RecipeError::GroupCount { most: MOST_GROUPS });
    }
    for (index, Group { name, limits, .. }) in groups.iter().enumerate() {
        let is_plain = !name.trim().is_empty() && !name.contains(char::is_control);
        let fault = match limits.demand().narrowed(&Demand::ANY) {
            _ if !is_plain || name.chars().count() > LONGEST_NAME => {
                RecipeError::GroupName { most: LONGEST_NAME }
            }
            _ if groups[..index].iter().any(|other| other.name == *name) => RecipeError::GroupTwice,
            Err(why) => why,
            Ok(_) => continue,
        };
        return Err(fault.in_group(name));
    }
    if groups.iter().all(|each| each.points == 0) { Err(RecipeError::NoPoints) } else { Ok(()) }
}

/// Returns a distinct name for each group that any judge accepts as a file or folder name.
#[cfg_attr(not(feature = "judge"), expect(dead_code))]
pub(crate) fn slugs<'s>(groups: impl IntoIterator<Item = &'s Group>) -> Vec<String> {
    let mut slugs = Vec::<String>::new();
    for (nth, Group { name, .. }) in (1..).zip(groups) {
        let words = name.split(|c: char| !c.is_ascii_alphanumeric() && c != '_');
        let mut slug =
            Vec::from_iter(words.filter(|word| !word.is_empty())).join("-").to_lowercase();
        if slug.is_empty() || !name.is_ascii() {
            slug = format!("group{nth:02}");
        }
        while slugs.contains(&slug) {
            slug.push('_');
        }
        slugs.push(slug);
    }
    slugs
}
