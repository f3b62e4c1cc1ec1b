//! A group of tests that gives its points all or nothing, and the limits that its games keep.

use serde::{Deserialize, Serialize};

use super::generate::{Demand, RecipeError, Region, Span};
use crate::problem::instance::Cell;

const MOST_SUBTASKS: usize = 20;
const LONGEST_NAME: usize = 40;
/// What a set without groups is worth.
pub(crate) const FULL_SCORE: u32 = 100;

/// The keys of a test's demands, as a recipe and a manifest spell them.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "an object such as {\"side\": [2, 10]}")]
pub(crate) struct Terms {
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
    pub answer: Option<Span>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub at: Option<Region>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub bite: Option<(u8, u8)>,
}

impl Terms {
    pub fn demand(self) -> Demand {
        let Terms { side, apples, eaten, turns, steers, answer, at, bite } = self;
        let bite = bite.map(|(row, col)| Cell { row, col }.into());
        Demand::of([side, apples, eaten, turns, steers, answer], at, bite)
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Subtask {
    pub name: String,
    pub points: u16,
    pub limits: Terms,
}

/// Whether they can be told apart, are worth something, and have limits that make sense.
pub(crate) fn check(subtasks: &[Subtask]) -> Result<(), RecipeError> {
    if !(1..=MOST_SUBTASKS).contains(&subtasks.len()) {
        return Err(RecipeError::GroupCount { most: MOST_SUBTASKS });
    }
    for (index, Subtask { name, limits, .. }) in subtasks.iter().enumerate() {
        let is_plain = !name.trim().is_empty() && !name.contains(char::is_control);
        let fault = match limits.demand().narrowed(&Demand::ANY) {
            _ if !is_plain || name.chars().count() > LONGEST_NAME => {
                RecipeError::GroupName { most: LONGEST_NAME }
            }
            _ if subtasks[..index].iter().any(|other| other.name == *name) => {
                RecipeError::GroupTwice
            }
            Err(why) => why,
            Ok(_) => continue,
        };
        return Err(fault.in_group(name));
    }
    if subtasks.iter().all(|each| each.points == 0) { Err(RecipeError::NoPoints) } else { Ok(()) }
}

/// Their names as any judge takes them for a file or a folder, all different.
pub(crate) fn slugs<'s>(subtasks: impl IntoIterator<Item = &'s Subtask>) -> Vec<String> {
    let mut slugs = Vec::<String>::new();
    for (nth, Subtask { name, .. }) in (1..).zip(subtasks) {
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
