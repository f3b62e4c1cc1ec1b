//! A game of any scenario, for searches that need no recipe.

use std::sync::LazyLock;

use super::{Demand, Measure, Region, SCENARIOS, Scenario};
use crate::problem::bounds::MAX_TURNS;
use crate::problem::instance::{Instance, Rotation, Ties, Turn};
use crate::search::entropy::Entropy;

const SMALL: Demand =
    Demand::ANY.with(Measure::Side, 2, 12).with(Measure::Apples, 0, 24).with(Measure::Turns, 1, 24);
/// Of the games that are mostly small, one in this many may be of any size. Such a game takes as
/// long as twenty small ones, so most of the time still goes to them.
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

pub(crate) fn mostly_small_game(dice: &mut dyn Entropy, ties: Ties) -> Instance {
    game_from(if dice.one_in(ANY_SIZE_ODDS) { &ANY_SIZE } else { &SMALL_ONLY }, dice, ties)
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
