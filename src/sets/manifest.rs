//! `manifest.json`: where a set came from, and which files belong to it.

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
#[cfg(feature = "cli")]
use {
    super::fault::SetError,
    crate::common::error::{Blame, Context, Error, Result, bail},
    crate::common::text::inert_path,
    crate::search::group,
    crate::system::files::{cannot_read, open_regular},
    encoding_rs_io::DecodeReaderBytes,
    std::io::BufReader,
    std::path::Path,
};

use super::{AGAINST, Purpose};
use crate::problem::test::Test;
use crate::problem::trace::Ending;
use crate::search::generate;
use crate::search::group::Group;
use crate::search::groups::Groups;
use crate::search::recipe::{PackageSources, Recipe};

pub(super) const FILE_NAME: &str = "manifest.json";
const FORMAT: u32 = 1;

#[derive(Serialize, Deserialize)]
pub(crate) struct Manifest {
    format: u32,
    generator: u32,
    recipe: String,
    seed: u64,
    ties: bool,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub groups: Vec<Group>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub package: Option<PackageSources>,
    pub tests: Vec<ListedTest>,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct ListedTest {
    name: String,
    scenario: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub group: Option<String>,
    pub answer: u32,
    pub ending: Ending,
    #[serde(with = "hex")]
    input_sha256: [u8; 32],
    #[serde(with = "hex")]
    answer_sha256: [u8; 32],
    /// For a test that `gen --against` added, the programs that it was added to reject.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    rejects: Vec<String>,
}

/// Enough to tell our manifest from another tool's file of the same name.
#[cfg(feature = "cli")]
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
    fn new(test: &Test, purpose: &Purpose, [input, answer]: [&[u8]; 2]) -> ListedTest {
        let (scenario, group, rejects) = match purpose {
            Purpose::Scenario(name) => (*name, None, &[][..]),
            Purpose::Grouped(name, group) => (*name, Some(group.clone()), &[][..]),
            Purpose::Rejects(paths) => (AGAINST, None, &paths[..]),
        };
        ListedTest {
            name: test.name.clone(),
            scenario: scenario.into(),
            group,
            rejects: rejects.into(),
            answer: test.game.answer,
            ending: test.game.ending,
            input_sha256: digest(input),
            answer_sha256: digest(answer),
        }
    }
}

impl Manifest {
    pub fn new(name: &str, recipe: &Recipe, seed: u64) -> Manifest {
        let (generator, ties) = (generate::VERSION, recipe.has_ties());
        let groups = recipe.groups.iter().map(|(group, _)| group.clone()).collect();
        Manifest {
            format: FORMAT,
            generator,
            recipe: name.into(),
            seed,
            ties,
            groups,
            package: None,
            tests: Vec::new(),
        }
    }

    /// Lists `test`, and returns the names and bytes of its two files.
    pub fn add(&mut self, purpose: &Purpose, test: &Test) -> [(String, Vec<u8>); 2] {
        let files = test.files(&test.name, "out");
        self.tests.push(ListedTest::new(test, purpose, [&files[0].1, &files[1].1]));
        files
    }

    /// The name and the bytes of its own file.
    pub fn file(&self) -> serde_json::Result<(String, Vec<u8>)> {
        Ok((FILE_NAME.into(), (serde_json::to_string_pretty(self)? + "\n").into()))
    }

    #[cfg_attr(not(feature = "cli"), expect(dead_code))]
    pub fn groups(&self) -> Groups {
        let home = |test: &ListedTest| {
            let index = self.groups.iter().position(|it| Some(&it.name) == test.group.as_ref())?;
            Some((test.name.clone(), index))
        };
        Groups { all: self.groups.clone(), homes: self.tests.iter().filter_map(home).collect() }
    }

    /// Reads the folder's manifest. Returns `None` if it has none that baem wrote. A damaged
    /// manifest is an error with `Blame::Data`.
    #[cfg(feature = "cli")]
    pub fn read(folder: &Path) -> Result<Option<Manifest>> {
        let path = folder.join(FILE_NAME);
        let open = || open_regular(&path).map(DecodeReaderBytes::new).map(BufReader::new);
        let unreadable = cannot_read(&path);
        let damaged = |cause: Error| {
            Error::new(SetError::Damaged { path: inert_path(&path), cause }).blaming(Blame::Data)
        };
        if !path.try_exists().context(unreadable)? {
            return Ok(None);
        }
        let format = match serde_json::from_reader(open().context(unreadable)?) {
            Ok(Header { format, .. }) => format,
            Err(why) if why.is_data() => return Ok(None),
            Err(why) => return Err(damaged(why.into())),
        };
        if format != FORMAT {
            bail!(SetError::NewerFormat { path: inert_path(&path), format, known: FORMAT });
        }
        let manifest: Manifest = serde_json::from_reader(open().context(unreadable)?)
            .map_err(|why| damaged(why.into()))?;
        if !manifest.groups.is_empty() {
            group::check(&manifest.groups).map_err(|why| damaged(Error::new(why)))?;
        }
        // These names decide what gets deleted, so none may lead out of the folder.
        match manifest.tests.iter().find(|entry| entry.name.contains(['/', '\\'])) {
            Some(entry) => {
                Err(damaged(Error::new(SetError::BadName { name: format!("{:?}", entry.name) })))
            }
            None => Ok(Some(manifest)),
        }
    }

    /// The name and hash of each test file.
    #[cfg_attr(not(feature = "cli"), expect(dead_code))]
    pub(super) fn files(&self) -> impl Iterator<Item = (String, &[u8; 32])> {
        self.tests.iter().flat_map(|entry| {
            let file = |extension: &str| format!("{}.{extension}", entry.name);
            [(file("in"), &entry.input_sha256), (file("out"), &entry.answer_sha256)]
        })
    }
}
