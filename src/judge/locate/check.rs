//! Verifies a repair: builds the edited text as a submission, and runs it on the whole set and on
//! further games that the search for edits did not use.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use crate::common::error::Result;
use crate::judge::listener::Work;
use crate::judge::listing::Listing;
use crate::judge::program::Start;
use crate::judge::searcher::Searcher;
use crate::judge::toolchain::BuildKind;
use crate::problem::bounds::MAX_ANSWER;
use crate::problem::game::Game;
use crate::problem::instance::Ties;
use crate::problem::test::Test;
use crate::search::executor::Executor;
use crate::search::explain::{Counterexample, Effort, Explanation, QUICK, explain};
use crate::search::stress::{Stress, hunt};
use crate::search::sweep::lasting;

pub(super) const FRESH_GAMES: usize = 100;
const NEAR_GAMES: usize = 60;

static FRESH: LazyLock<Vec<Game>> = LazyLock::new(|| {
    let stress = Stress { seed: 1, most_games: FRESH_GAMES, ties: Ties::Refuse };
    (0..FRESH_GAMES).map(|index| stress.game(index)).collect()
});

pub(super) enum Checked {
    Refused,
    /// The edits have put a statement where it can never run.
    Dead,
    /// One of the games cannot be played here, so the repair cannot be verified.
    Unplayable,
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
    /// Builds and runs `text`. If it fails and `effort` is given, the failure is also explained.
    pub fn check(&self, text: &str, effort: Option<Effort>) -> Result<Checked> {
        let (builder, language) = (self.searcher.builder, &self.listing.language);
        let Ok(mut program) =
            builder.build_as(language, text.as_bytes(), BuildKind::Plain)?.program
        else {
            return Ok(Checked::Refused);
        };
        program.lanes = self.searcher.program.lanes;
        let tests = self.tests.iter().map(|test| &test.game);
        // Fewer games are played if each one has to start a runtime, because all of them would take
        // longer than the whole search.
        let fresh = if program.start == Start::Cold { FRESH_GAMES / 2 } else { FRESH_GAMES };
        // An edit of a number can move a fault from one second to another, so a game ends at and
        // beside each number in the text.
        let numbers = |text: &str| {
            let words = text.split(|c: char| !c.is_ascii_digit());
            BTreeSet::from_iter(words.filter_map(|it| it.parse::<u32>().ok()))
        };
        let near = numbers(text)
            .into_iter()
            .filter(|it| (10..=MAX_ANSWER + 1).contains(it))
            .flat_map(|it| it - 1..=it + 1);
        let near = BTreeSet::from_iter(near.filter(|&it| it <= MAX_ANSWER).take(NEAR_GAMES));
        let near = Vec::from_iter(near.into_iter().map(|answer| lasting(answer, true)));
        let games = Vec::from_iter(
            [self.failed]
                .into_iter()
                .chain(tests)
                .chain(&*QUICK)
                .chain(&near)
                .chain(&FRESH[..fresh]),
        );
        let checked = Searcher::new(builder, &program).settled(|searcher| {
            let goes_on = |nth: usize| {
                self.searcher.program.listener.count(Work::Check, nth, games.len());
                true
            };
            let finding = hunt(searcher, games.len(), |nth| games[nth].clone(), goes_on)?;
            let Some((game, run)) = finding.failed else { return Ok(Checked::Passes) };
            let (case, passed) = (Counterexample { game, run }, &games[..finding.passed]);
            let explained =
                effort.map(|effort| explain(searcher, &case, passed.iter().copied(), effort));
            Ok(Checked::Fails((case, explained.transpose()?.unwrap_or_default()).into()))
        });
        Ok(Searcher::if_playable(checked)?.unwrap_or(Checked::Unplayable))
    }
}
