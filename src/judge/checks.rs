//! The extra looks at a submission: sanitizers, and how it treats tied turns.

use std::collections::HashSet;
use std::sync::LazyLock;

use anyhow::Result;
use regex::Regex;

use super::build::BuildKind;
use super::{Builder, Program, Submission, in_order_until};
use crate::problem::game::Game;
use crate::search::generate::{ATTEMPTS, Demand, Measure};
use crate::search::mistakes::{self, Outcome};
use crate::search::recipe::Recipe;
use crate::sets::{DEFAULT_SEED, Test};
use crate::system::runner::Concurrency;
use crate::text::excerpt;

/// The first finding of a build with sanitizers, if the language has one.
pub(crate) fn sanitizer_warning(
    builder: &Builder,
    submission: &Submission,
    language: &str,
    tests: &[Test],
    lanes: usize,
) -> Result<Option<String>> {
    static FINDING: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"(?m)^.*(?:runtime error: |SUMMARY: |Assertion '.* failed).*$")
            .expect("a valid pattern")
    });
    if !builder.settings.toolbox.table.get(language).is_ok_and(|found| found.sanitize.is_some()) {
        return Ok(None);
    }
    let program = match builder.build_as(submission, language, BuildKind::Sanitized)?.program {
        Ok(program) => program,
        Err(message) => {
            return Ok(Some(format!("the sanitizer build failed:\n{}", excerpt(&message, 4))));
        }
    };
    let finding = |index: usize| {
        let run = program.run_once(&tests[index].game, Concurrency::Shared)?;
        // The end of a library assertion says more than the header's path and signature.
        let line = FINDING.find(&run.finished.stderr).map(|line| line.as_str());
        let line = line.map(|line| line.find("Assertion '").map_or(line, |start| &line[start..]));
        Ok(line.map(|line| format!("sanitizer on {}: {}", tests[index].name, excerpt(line, 1))))
    };
    Ok(in_order_until(tests.len(), lanes, finding, Option::is_some)?.pop().flatten())
}

/// Small games with tied turns, each of which tells at least three treatments apart.
pub(crate) fn tie_tests() -> Result<Vec<Test>> {
    let demand = Demand::ANY.with(Measure::Side, 3, 12).with(Measure::Turns, 1, 14);
    let recipe = Recipe::of_scenario("tied-turns", 1000, demand)?;
    let is_telling = |game: &Game| {
        let outcomes = mistakes::tie_treatments().map(|(_, program)| program.run(&game.input));
        outcomes.collect::<HashSet<Outcome>>().len() >= 3
    };
    let games = recipe.slots().filter_map(|slot| recipe.make(slot, DEFAULT_SEED, 0, ATTEMPTS).ok());
    let named = |(nth, game): (u32, Game)| Test { name: format!("ties-{nth:02}"), game };
    Ok((1..=12).zip(games.filter(is_telling)).map(named).collect())
}

pub(crate) fn tie_note(program: &Program<'_>, tests: &[Test]) -> Result<String> {
    let mut treatments: Vec<_> = mistakes::tie_treatments().collect();
    for Test { game, .. } in tests {
        let outcome = program.run(game)?.outcome();
        treatments.retain(|(_, treatment)| Some(treatment.run(&game.input)) == outcome);
        if treatments.is_empty() {
            break;
        }
    }
    Ok(format!(
        "tied turns: {}",
        treatments.first().map_or("no known treatment fits", |(name, _)| name)
    ))
}
