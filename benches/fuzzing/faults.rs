//! The faults that the fuzzing benchmarks look for: the catalogue's mistakes, and the needles.

#[path = "needles/kept_back.rs"]
pub mod kept_back;
#[path = "needles/moment.rs"]
pub mod moment;
#[path = "needles/tuning.rs"]
pub mod tuning;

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

pub fn needles() -> impl Iterator<Item = Needle> {
    tuning::NEEDLES.into_iter().chain(kept_back::NEEDLES)
}

/// Panics if `game` exposes the fault that the variable `FAULT` names.
pub fn check(game: &Instance) {
    assert!(!FAULT(game), "exposed");
}
