//! The tasks that run no program.

use std::path::Path;

use super::channel::Channel;
use super::protocol::{BasicTask, Decoded, Done, Solved, Typed};
use crate::common::error::{Context, Error, Result};
use crate::judge::Refusal;
use crate::judge::language::{MAX_SOURCE_BYTES, Source, Table, extension_of};
use crate::problem::game::Game;
use crate::problem::instance::{Instance, Ties};
use crate::problem::replay::Replay;
use crate::report::game::parse_error;
use crate::report::locale::words;
use crate::report::replay::page_data;
use crate::search::recipe::Recipe;
use crate::sets::{self, Manifest};

impl Typed {
    pub fn game(&self) -> Result<Game> {
        let parsed =
            Instance::parse(&self.input, if self.ties { Ties::Allow } else { Ties::Refuse });
        parsed.map(Game::solved).map_err(|error| Error::new(parse_error(&error)))
    }
}

pub(super) fn perform(task: BasicTask, _: &Channel) -> Result<Done> {
    match task {
        BasicTask::Read { name, bytes } => read(&name, &bytes),
        BasicTask::Solve(typed) => solve(&typed),
        BasicTask::Generate { recipe, seed } => generate(&recipe, seed.parse()?),
    }
}

pub(super) fn table() -> Result<Table> {
    Table::of("browser", None)
}

fn read(name: &str, bytes: &[u8]) -> Result<Done> {
    (bytes.len() <= MAX_SOURCE_BYTES).then_some(()).context(|| Refusal::SourceTooLarge)?;
    let (table, text) = (table()?, Source::decode(bytes).text);
    let guess = || table.id_for(&Path::new("a").with_extension(extension_of(&text)?), None);
    let language = table.id_for(name.as_ref(), None).or_else(guess);
    Ok(Done::Read(Decoded { language: language.map(String::from), text }))
}

fn solve(typed: &Typed) -> Result<Done> {
    let game = typed.game()?;
    // Nobody types the last line end into a text box, so its absence is not held against the input.
    let strict = Instance::parse_strict(typed.input.trim_end().to_owned() + "\n", Ties::Allow);
    Ok(Done::Solved(Box::new(Solved {
        answer: game.answer,
        input: game.input.to_string(),
        untidy: strict.err().map(|error| words(&parse_error(&error))),
        replay: page_data(&Replay::of(&game.input), 0),
    })))
}

/// The files that `baem gen` writes.
fn generate(name: &str, seed: u64) -> Result<Done> {
    let recipe = Recipe::built_in(name).context(|| name.to_owned())?;
    let (mut manifest, mut files) = (Manifest::new(name, &recipe, seed), Vec::new());
    sets::build(&recipe, seed, |tests| {
        files.extend(tests.iter().flat_map(|(purpose, test)| manifest.add(purpose, test)));
        Ok(())
    })?;
    files.push(manifest.file()?);
    let text = |(name, bytes): (String, Vec<u8>)| Ok((name, String::from_utf8(bytes)?));
    files.into_iter().map(text).collect::<Result<_>>().map(Done::Generated)
}
