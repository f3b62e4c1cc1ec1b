//! `manifest.json`: where a set came from, and which files belong to it.

use std::io::{BufReader, ErrorKind};
use std::path::Path;

use anyhow::{Context, Result};
use encoding_rs_io::DecodeReaderBytes;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::Test;
use crate::problem::trace::Ending;
use crate::search::generate;
use crate::system::files::{BadData, open_regular};
use crate::text::{inert, inert_path};

pub(super) const FILE_NAME: &str = "manifest.json";
const FORMAT: u32 = 1;

#[derive(Serialize, Deserialize)]
pub(crate) struct Manifest {
    format: u32,
    generator: u32,
    recipe: String,
    seed: u64,
    ties: bool,
    pub tests: Vec<ListedTest>,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct ListedTest {
    name: String,
    scenario: String,
    pub answer: u32,
    pub ending: Ending,
    #[serde(with = "hex")]
    input_sha256: [u8; 32],
    #[serde(with = "hex")]
    answer_sha256: [u8; 32],
}

/// Enough to tell our manifest from another tool's file of the same name.
#[derive(Deserialize)]
struct Header {
    format: u32,
    #[serde(rename = "generator")]
    _generator: u32,
}

pub(super) fn digest(bytes: &[u8]) -> [u8; 32] {
    Sha256::digest(bytes).into()
}

impl ListedTest {
    pub(super) fn new(test: &Test, scenario: &str, [input, answer]: [&[u8]; 2]) -> ListedTest {
        ListedTest {
            name: test.name.clone(),
            scenario: scenario.into(),
            answer: test.game.answer,
            ending: test.game.ending,
            input_sha256: digest(input),
            answer_sha256: digest(answer),
        }
    }
}

impl Manifest {
    pub fn new(recipe: &str, seed: u64, ties: bool) -> Manifest {
        let (generator, recipe) = (generate::VERSION, recipe.into());
        Manifest { format: FORMAT, generator, recipe, seed, ties, tests: Vec::new() }
    }

    /// `None` if the folder has no manifest of ours; [`BadData`] if it is damaged.
    pub(super) fn read(folder: &Path) -> Result<Option<Manifest>> {
        let path = folder.join(FILE_NAME);
        let open = || open_regular(&path).map(DecodeReaderBytes::new).map(BufReader::new);
        let unreadable = || format!("cannot read {}", inert_path(&path));
        let damaged = |why: &dyn std::fmt::Display| {
            BadData(format!(
                "{} is damaged ({}): restore it, or generate into an empty folder",
                inert_path(&path),
                inert(&why.to_string())
            ))
        };
        let file = match open() {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
            other => other.with_context(unreadable)?,
        };
        let format = match serde_json::from_reader(file) {
            Ok(Header { format, .. }) => format,
            Err(why) if why.is_data() => return Ok(None),
            Err(why) => return Err(damaged(&why).into()),
        };
        if format != FORMAT {
            let path = inert_path(&path);
            anyhow::bail!("{path} has format {format}, and this baem reads {FORMAT}: upgrade baem");
        }
        let manifest: Manifest = serde_json::from_reader(open().with_context(unreadable)?)
            .map_err(|why| damaged(&why))?;
        // These names decide what gets deleted, so none may lead out of the folder.
        match manifest.tests.iter().find(|entry| entry.name.contains(['/', '\\'])) {
            Some(entry) => Err(damaged(&format!("{:?} is not a file name", entry.name)).into()),
            None => Ok(Some(manifest)),
        }
    }

    /// The name and hash of each test file.
    pub(super) fn files(&self) -> impl Iterator<Item = (String, &[u8; 32])> {
        self.tests.iter().flat_map(|entry| {
            let file = |extension: &str| format!("{}.{extension}", entry.name);
            [(file("in"), &entry.input_sha256), (file("out"), &entry.answer_sha256)]
        })
    }
}
