//! A catalogue of wrong solvers, each one small deviation from a right program.
//!
//! ```
//! use baem::mistakes::{self, Outcome};
//!
//! let mistake = mistakes::named("start-cell-unmarked").unwrap();
//! let witness = mistake.witness();
//! assert_eq!(baem::solve::reference(&witness), 4);
//! assert_eq!(mistake.run(&witness), Outcome::Answer(5));
//! ```

mod body;
mod limits;
mod model;
mod reading;
mod spellings;
mod steering;

use serde::{Deserialize, Serialize};

pub(crate) use model::Model;
pub use model::Outcome;
use model::{Deviation, Stage};

use crate::problem::instance::Instance;

/// One way to get the problem wrong.
pub struct Mistake {
    name: &'static str,
    witness: &'static str,
    deviations: &'static [Deviation],
}

/// The whole catalogue. Later releases may add to it, and no name changes its meaning.
pub fn all() -> impl Iterator<Item = &'static Mistake> + Clone {
    [reading::MISTAKES, steering::MISTAKES, body::MISTAKES, limits::MISTAKES].into_iter().flatten()
}

/// The mistake with this name, if there is one.
pub fn named(name: &str) -> Option<&'static Mistake> {
    all().find(|mistake| mistake.name == name)
}

/// Every model of a program that makes just these mistakes, in any of the ways to make them. Two
/// mistakes that replace the same step have none.
pub(crate) fn models(mistakes: &[&Mistake]) -> Vec<Model> {
    let mut programs = vec![Vec::new()];
    for mistake in mistakes {
        let others = spellings::SPELLINGS.iter().filter(|(name, _)| *name == mistake.name);
        let others = others.map(|(_, deviation)| std::slice::from_ref(deviation));
        let with = |own: &'static [Deviation]| programs.iter().map(move |it| [it, own].concat());
        programs = [mistake.deviations].into_iter().chain(others).flat_map(with).collect();
    }
    programs.iter().filter_map(|it| Model::new(it)).collect()
}

impl Mistake {
    /// A stable name, as reports print it.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// An input that this mistake gets wrong, and that the shrinker cannot make smaller.
    pub fn witness(&self) -> Instance {
        Instance::literal(self.witness)
    }

    /// What a program with this mistake does on `game`.
    pub fn run(&self, game: &Instance) -> Outcome {
        self.model().run(game)
    }

    pub(crate) fn model(&self) -> Model {
        Model::new(self.deviations).expect("a mistake replaces a step at most once")
    }

    pub(crate) fn is_killed_by(&self, game: &Instance, answer: u32) -> bool {
        self.run(game) != Outcome::Answer(answer.into())
    }
}

impl std::fmt::Debug for Mistake {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(self.name)
    }
}

/// How a program treats tied turns. Every way is right on valid input.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Treatment {
    AllApply,
    FirstThenNone,
    LastWins,
    FirstWins,
}

#[cfg_attr(not(feature = "judge"), expect(dead_code))]
pub(crate) fn tie_treatments() -> impl Iterator<Item = (Treatment, Model)> {
    let treatments: [(Treatment, model::Action); 4] = [
        (Treatment::AllApply, |_| {}),
        (Treatment::FirstThenNone, |world| {
            let tie = world.turns.windows(2).position(|pair| pair[0].0 == pair[1].0);
            world.turns.truncate(tie.map_or(usize::MAX, |first| first + 1));
        }),
        (Treatment::LastWins, |world| {
            world.turns.reverse();
            world.turns.dedup_by_key(|turn| turn.0);
            world.turns.reverse();
        }),
        (Treatment::FirstWins, |world| world.turns.dedup_by_key(|turn| turn.0)),
    ];
    treatments.into_iter().filter_map(|(name, step)| {
        Some((name, Model::new(&[Deviation::After(Stage::Read, step)])?))
    })
}
