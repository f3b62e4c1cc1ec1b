//! Judges an edited text as a submission: on the whole set, and on games that no edit has seen.

use std::sync::LazyLock;

use crate::judge::build::BuildKind;
use crate::judge::lines::Listing;
use crate::judge::searcher::Searcher;
use crate::problem::game::Game;
use crate::problem::instance::Ties;
use crate::search::explain::{Counterexample, Effort, Explanation, QUICK, explain};
use crate::search::stress::{Stress, hunt};
use crate::sets::Test;
use crate::system::error::Result;

pub(super) const FRESH_GAMES: usize = 300;

static FRESH: LazyLock<Vec<Game>> = LazyLock::new(|| {
    let stress = Stress { seed: 1, most_games: FRESH_GAMES, ties: Ties::Refuse };
    (0..FRESH_GAMES).map(|index| stress.game(index)).collect()
});

pub(super) enum Checked {
    Refused,
    Passes,
    Fails(Box<(Counterexample, Explanation)>),
}

pub(super) struct Checker<'a, 's> {
    pub searcher: &'a Searcher<'s>,
    pub listing: &'a Listing,
    /// The game that the submission itself fails.
    pub failed: &'a Game,
    pub tests: &'a [Test],
}

impl Checker<'_, '_> {
    /// A failure is explained if there is `effort`.
    pub fn check(&self, text: &str, effort: Option<Effort>) -> Result<Checked> {
        let (builder, language) = (self.searcher.builder, &self.listing.language);
        let Ok(mut program) =
            builder.build_bytes(language, text.as_bytes(), BuildKind::Plain)?.program
        else {
            return Ok(Checked::Refused);
        };
        program.lanes = self.searcher.program.lanes;
        let tests = self.tests.iter().map(|test| &test.game);
        // Cold, the fresh games would take longer than all the rest.
        let fresh = if program.is_slow_to_start && program.warm.is_none() {
            FRESH_GAMES / 6
        } else {
            FRESH_GAMES
        };
        let games = Vec::from_iter(
            [self.failed].into_iter().chain(tests).chain(&*QUICK).chain(&FRESH[..fresh]),
        );
        Searcher::new(builder, &program).settled(|searcher| {
            let finding = hunt(searcher, games.len(), |nth| games[nth].clone(), |_| true)?;
            let Some((game, run)) = finding.failed else { return Ok(Checked::Passes) };
            let (case, passed) = (Counterexample { game, run }, &games[..finding.passed]);
            let explained =
                effort.map(|effort| explain(searcher, &case, passed.iter().copied(), effort));
            Ok(Checked::Fails((case, explained.transpose()?.unwrap_or_default()).into()))
        })
    }
}
