//! `Arbitrary` games: the same scenarios, with a fuzzer's bytes making the choices.

use std::sync::LazyLock;

use arbitrary::{Arbitrary, Unstructured};

use super::{Demand, Region, SCENARIOS, Scenario};
use crate::entropy::{Entropy, Fuzzed};
use crate::instance::{Instance, MAX_TURNS, Rotation, Ties, Turn};

/// Each steered scenario with the widest demand that it can meet.
static STEERED: LazyLock<Vec<(&Scenario, Demand)>> = LazyLock::new(|| {
    let steered = SCENARIOS.iter().filter(|scenario| scenario.is_steered());
    steered
        .filter_map(|scenario| Some((scenario, Demand::ANY.narrowed(&scenario.needs).ok()?)))
        .collect()
});

/// A game of any scenario. Nothing is checked or retried: a play that is cut short is a game too.
pub(crate) fn any_game(dice: &mut dyn Entropy, ties: Ties) -> Instance {
    let chosen = STEERED[dice.index(STEERED.len())];
    let is_admitted = chosen.0.ties() == Ties::Refuse || ties == Ties::Allow;
    let (scenario, mut demand) = if is_admitted { chosen } else { STEERED[0] };
    if dice.one_in(4) {
        demand.at = dice.pick(&Region::ALL);
    }
    let game = scenario.draft(dice, &demand).0;
    if ties == Ties::Allow { with_more_ties(dice, game) } else { game }
}

fn with_more_ties(dice: &mut dyn Entropy, game: Instance) -> Instance {
    let mut turns = game.turns().to_vec();
    while turns.len() + 2 <= MAX_TURNS && dice.one_in(4) {
        let index = dice.index(turns.len());
        let tie = Turn { rotation: Rotation::BOTH[dice.index(2)], ..turns[index] };
        let undo = Turn { rotation: tie.rotation.opposite(), ..tie };
        // Mostly a pair that cancels, so that the steering after it still holds.
        let count = if dice.one_in(4) { 1 } else { 2 };
        turns.splice(index..index, [tie, undo].into_iter().take(count));
    }
    if turns.len() == game.turns().len() {
        return game;
    }
    Instance::new(game.side(), game.apples().to_vec(), turns, Ties::Allow).unwrap_or(game)
}

/// A steered game that any judge would take as valid. It never has tied turns.
impl<'a> Arbitrary<'a> for Instance {
    fn arbitrary(bytes: &mut Unstructured<'a>) -> arbitrary::Result<Self> {
        Ok(any_game(&mut Fuzzed::new(bytes), Ties::Refuse))
    }
}

/// An `Arbitrary` game in which turns may share a second.
#[derive(Clone, Debug)]
pub struct WithTies(pub Instance);

impl<'a> Arbitrary<'a> for WithTies {
    fn arbitrary(bytes: &mut Unstructured<'a>) -> arbitrary::Result<Self> {
        Ok(WithTies(any_game(&mut Fuzzed::new(bytes), Ties::Allow)))
    }
}
