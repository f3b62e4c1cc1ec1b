//! A game of any scenario, for searches that need no recipe.

use std::sync::LazyLock;

use super::{Demand, Measure, Region, SCENARIOS, Scenario};
use crate::problem::bounds::MAX_TURNS;
use crate::problem::instance::{Instance, Rotation, Ties, Turn};
use crate::search::entropy::Entropy;

const SMALL: Demand =
    Demand::ANY.with(Measure::Side, 2, 12).with(Measure::Apples, 0, 24).with(Measure::Turns, 1, 24);
/// `mostly_small_game` allows any size for one game in this many. Such a game takes as long as
/// twenty small ones, so more of them would leave little time for the small games.
const ANY_SIZE_ODDS: u32 = 8;

/// The steered scenarios that can meet a demand, each with the demand narrowed to its needs.
pub(crate) struct Menu(Vec<(&'static Scenario, Demand)>);

impl Menu {
    pub fn within(demand: Demand) -> Menu {
        let steered = SCENARIOS.iter().filter(|scenario| scenario.is_steered());
        let narrowed =
            |scenario: &'static Scenario| Some((scenario, demand.narrowed(&scenario.needs).ok()?));
        Menu(steered.filter_map(narrowed).collect())
    }

    /// Makes one game from a random scenario, or returns `None` if the menu is empty. The game is
    /// not checked and no second attempt is made, so it is valid but may miss the demand.
    pub fn game(&self, dice: &mut dyn Entropy, ties: Ties) -> Option<Instance> {
        let first = *self.0.first()?;
        let chosen = self.0[dice.index(self.0.len())];
        let is_admitted = chosen.0.ties() == Ties::Refuse || ties == Ties::Allow;
        let (scenario, mut demand) = if is_admitted { chosen } else { first };
        if dice.one_in(4) {
            demand.at = demand.at.or(dice.pick(&Region::ALL));
        }
        let game = scenario.draft(dice, &demand).0;
        Some(if ties == Ties::Allow { with_more_ties(dice, game) } else { game })
    }
}

static ANY_SIZE: LazyLock<Menu> = LazyLock::new(|| Menu::within(Demand::ANY));
static SMALL_ONLY: LazyLock<Menu> = LazyLock::new(|| Menu::within(SMALL));

/// A game of any scenario and size.
pub(crate) fn any_game(dice: &mut dyn Entropy, ties: Ties) -> Instance {
    ANY_SIZE.game(dice, ties).expect("every scenario fits")
}

pub(crate) fn mostly_small_game(dice: &mut dyn Entropy, ties: Ties) -> Instance {
    let menu = if dice.one_in(ANY_SIZE_ODDS) { &ANY_SIZE } else { &SMALL_ONLY };
    menu.game(dice, ties).expect("most scenarios fit")
}

fn with_more_ties(dice: &mut dyn Entropy, game: Instance) -> Instance {
    let mut turns = game.turns().to_vec();
    while turns.len() + 2 <= MAX_TURNS && dice.one_in(4) {
        let index = dice.index(turns.len());
        let tie = Turn { rotation: Rotation::BOTH[dice.index(2)], ..turns[index] };
        let undo = Turn { rotation: tie.rotation.opposite(), ..tie };
        // Usually add two opposite turns, which cancel, so that the snake's path does not change.
        let count = if dice.one_in(4) { 1 } else { 2 };
        turns.splice(index..index, [tie, undo].into_iter().take(count));
    }
    if turns.len() == game.turns().len() {
        return game;
    }
    Instance::new(game.side(), game.apples().to_vec(), turns, Ties::Allow).unwrap_or(game)
}
