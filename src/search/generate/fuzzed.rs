//! `Arbitrary` games: the same scenarios, with a fuzzer's bytes making the choices.

use std::sync::LazyLock;

use arbitrary::{Arbitrary, Unstructured};

use super::{Demand, Measure, Region, SCENARIOS, Scenario};
use crate::problem::bounds::MAX_TURNS;
use crate::problem::instance::{Instance, Rotation, Ties, Turn};
use crate::search::entropy::{Entropy, Fuzzed};

const SMALL: Demand =
    Demand::ANY.with(Measure::Side, 2, 12).with(Measure::Apples, 0, 24).with(Measure::Turns, 1, 24);
/// Of a fuzzer's games, one in this many may be of any size. Such a game takes as long as
/// twenty small ones, so most of the time still goes to them.
const ANY_SIZE_ODDS: u32 = 8;

type Menu = Vec<(&'static Scenario, Demand)>;

/// The steered scenarios that can meet `demand`, each with what is left of it.
fn menu(demand: Demand) -> Menu {
    let steered = SCENARIOS.iter().filter(|scenario| scenario.is_steered());
    steered
        .filter_map(|scenario| Some((scenario, demand.narrowed(&scenario.needs).ok()?)))
        .collect()
}

static ANY_SIZE: LazyLock<Menu> = LazyLock::new(|| menu(Demand::ANY));
static SMALL_ONLY: LazyLock<Menu> = LazyLock::new(|| menu(SMALL));

/// A game of any scenario and size.
pub(crate) fn any_game(dice: &mut dyn Entropy, ties: Ties) -> Instance {
    game_from(&ANY_SIZE, dice, ties)
}

fn fuzzed_game(bytes: &mut Unstructured<'_>, ties: Ties) -> Instance {
    let mut dice = Fuzzed::new(bytes);
    // Not the fuzzer's choice: it would fill its corpus with long games for their loop counts.
    let any_size = dice.afterwards.below(ANY_SIZE_ODDS) == 0;
    game_from(if any_size { &ANY_SIZE } else { &SMALL_ONLY }, &mut dice, ties)
}

/// Nothing is checked or retried: a play that is cut short is a game too.
fn game_from(menu: &Menu, dice: &mut dyn Entropy, ties: Ties) -> Instance {
    let chosen = menu[dice.index(menu.len())];
    let is_admitted = chosen.0.ties() == Ties::Refuse || ties == Ties::Allow;
    let (scenario, mut demand) = if is_admitted { chosen } else { menu[0] };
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
        Ok(fuzzed_game(bytes, Ties::Refuse))
    }
}

/// An `Arbitrary` game in which turns may share a second.
#[derive(Clone, Debug)]
pub struct WithTies(pub Instance);

impl<'a> Arbitrary<'a> for WithTies {
    fn arbitrary(bytes: &mut Unstructured<'a>) -> arbitrary::Result<Self> {
        Ok(WithTies(fuzzed_game(bytes, Ties::Allow)))
    }
}
