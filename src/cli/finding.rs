//! What a search does with a game that the program has failed: explain it, and save it as a test.

use std::collections::HashSet;
use std::path::Path;

use sha2::{Digest, Sha256};

use super::console::inform;
use super::live::Live;
use crate::common::error::Result;
use crate::common::text::{inert, inert_path};
use crate::judge::{Depth, Failure, Help, Hints, Judgement, Searcher, reject};
use crate::problem::game::Game;
use crate::problem::test::Test;
use crate::report::locale::say;
use crate::search::explain::Effort;
use crate::system::files::write_new;

pub(super) const USUAL_FOLDER: &str = "counterexamples";

/// Prints the judgement, and returns the path of the saved counterexample without its extension.
pub(super) fn explain_and_save(
    mut judgement: Judgement,
    (searcher, live): (&Searcher<'_>, &Live<'_>),
    failure: Failure,
    (folder, command): (&Path, &str),
) -> Result<String> {
    let help = Help { effort: Effort::USUAL, tests: &[], hints: Hints::Line };
    reject(&mut judgement, searcher, failure, &[], Depth::Repair(help))?;
    live.finish(&judgement)?;
    save(&judgement.smallest_case().expect("it has failed").game, folder, command)
}

/// Returns the path of the test without its extension.
fn save(game: &Game, folder: &Path, prefix: &str) -> Result<String> {
    let name = format!("{prefix}-{}", &hex::encode(Sha256::digest(game.input.to_string()))[..8]);
    write_new(folder, &Test { name: name.clone(), game: game.clone() }.files(&name, "out"))?;
    Ok(inert_path(&folder.join(name)))
}

/// Adds the games that were failed outside the user's set to it, or shows the command that would.
pub(super) fn offer_or_add(judgements: &[Judgement], folder: &Path, adds: bool) -> Result<()> {
    let games = judgements.iter().flat_map(|it| &it.findings);
    if adds {
        let saved =
            games.map(|game| save(game, folder, "found")).collect::<Result<HashSet<_>>>()?;
        inform(say!("wrote-tests", tests = saved.len(), path = inert_path(folder)));
    } else if games.count() > 0 {
        let given = std::env::args_os().skip(1).map(|word| word.to_string_lossy().into_owned());
        let mut words: Vec<String> = given.filter(|word| word != "--watch").collect();
        let end = words.iter().position(|word| word == "--").unwrap_or(words.len());
        words.insert(end, "--add-tests".into());
        let command =
            shlex::try_join(["baem"].into_iter().chain(words.iter().map(String::as_str)))?;
        inform(say!("findings-command", command = inert(&command)));
    }
    Ok(())
}
