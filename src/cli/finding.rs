//! What `stress` and `fuzz` do with a game that the program has failed: explain it and save it.

use std::path::Path;

use sha2::{Digest, Sha256};

use super::live::Live;
use crate::common::error::Result;
use crate::common::text::inert_path;
use crate::judge::{Depth, Failure, Help, Hints, Judgement, Searcher, reject};
use crate::problem::test::Test;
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
    let game = judgement.smallest_case().expect("it has failed").game.clone();
    let name = format!("{command}-{}", &hex::encode(Sha256::digest(game.input.to_string()))[..8]);
    write_new(folder, &Test { name: name.clone(), game }.files(&name, "out"))?;
    Ok(inert_path(&folder.join(name)))
}
