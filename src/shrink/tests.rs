use std::convert::Infallible;

use super::*;
use crate::mistakes::{self, Mistake};

const UNLIMITED: Budget = Budget { runs: usize::MAX, deadline: None };

fn shrink_for(mistake: &Mistake, start: &Instance, budget: Budget) -> Shrunk {
    let fails = |game: &Instance| Ok::<_, Infallible>(mistake.is_killed_by(game, fast(game)));
    shrink(start, Vec::new(), budget, fails).unwrap()
}

#[test]
fn no_witness_can_be_shrunk() {
    for mistake in mistakes::all() {
        let witness = mistake.witness();
        assert_eq!(shrink_for(mistake, &witness, UNLIMITED).input, witness, "{mistake:?}");
    }
}
