//! The faults that the fuzzing benchmarks look for: the catalogue's mistakes, and the needles.

#[path = "needles/hard_kept_back.rs"]
mod hard_kept_back;
#[path = "needles/hard_tuning.rs"]
mod hard_tuning;
#[path = "needles/kept_back.rs"]
mod kept_back;
#[path = "needles/moment.rs"]
pub mod moment;
#[path = "needles/tuning.rs"]
mod tuning;

use std::sync::LazyLock;

use baem::mistakes::{self, Outcome};
use baem::{Instance, solve};
use moment::{Needle, any_second};

type Exposes = Box<dyn Fn(&Instance) -> bool + Send + Sync>;

static FAULT: LazyLock<Exposes> = LazyLock::new(|| {
    let name = std::env::var("FAULT").expect("FAULT names a mistake or a needle");
    if let Some(needle) = needles().find(|needle| needle.name == name) {
        return Box::new(move |game| any_second(game, needle.strikes));
    }
    let mistake = mistakes::named(&name).expect("a known fault");
    Box::new(|game| mistake.run(game) != Outcome::Answer(solve::reference(game).into()))
});

pub static GROUPS: [(&str, &[Needle]); 4] = [
    ("tuning", &tuning::NEEDLES),
    ("kept-back", &kept_back::NEEDLES),
    ("hard-tuning", &hard_tuning::NEEDLES),
    ("hard-kept-back", &hard_kept_back::NEEDLES),
];

pub fn needles() -> impl Iterator<Item = &'static Needle> {
    GROUPS.iter().flat_map(|(_, needles)| *needles)
}

/// Panics if `game` exposes the fault that the variable `FAULT` names.
pub fn check(game: &Instance) {
    assert!(!FAULT(game), "exposed");
}
