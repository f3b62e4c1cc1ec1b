//! Test sets as packages for real judges. A package is a list of files, made in memory.

mod icpc;
mod output;
mod own;
mod plain;
mod statement;
mod tex;

use std::collections::HashSet;

use serde::Serialize;
use serde_json::Value;

pub(crate) use icpc::KOREAN_FOR_BAPCTOOLS;
pub(crate) use output::{is_zip, write};
pub(crate) use own::{Own, moved};

use super::statement::samples;
use super::template::render;
use crate::common::error::Result;
use crate::problem::instance::Instance;
use crate::problem::test::Test;
use crate::search::group::FULL_SCORE;
use crate::search::groups::GroupTests;
use crate::search::mistakes::Mistake;

/// Each file's path within the package, with its bytes.
type Files = Vec<(String, Vec<u8>)>;

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub(crate) enum Format {
    IcpcLegacy,
    #[value(name = "icpc-2025")]
    Icpc2025,
    Dmoj,
    Hydro,
    Qingdao,
    QingdaoProblem,
    Oj,
    Boj,
    Fuzz,
}

#[derive(Serialize)]
#[serde(tag = "@export", rename_all = "kebab-case")]
enum ExportError {
    OnlySamples,
    ForeignZip { path: String },
    ForeignFolder { path: String },
    CurrentFolder,
}

pub(crate) struct Package<'a> {
    pub tests: &'a [Test],
    /// Empty for a set without groups.
    pub groups: &'a [GroupTests],
    /// Whether to give the groups their points, in a format that can be written with or without
    /// scores.
    pub has_scores: bool,
    pub own: &'a Own,
    pub author: &'a str,
    pub license: &'a str,
    pub time_limit_ms: u64,
    /// Says what a test is there for.
    pub describe: fn(&Instance) -> String,
    /// Gives the explanation of a mistake, for the comment at the top of a wrong solution.
    pub explain: fn(&Mistake) -> &'static str,
}

impl Package<'_> {
    pub fn files(&self, format: Format) -> Result<Files> {
        let mut files = match format {
            Format::IcpcLegacy | Format::Icpc2025 => {
                icpc::files(self, format == Format::IcpcLegacy)?
            }
            Format::Dmoj => plain::dmoj(self),
            Format::Hydro => plain::hydro(self)?,
            Format::Qingdao | Format::Boj => plain::numbered(self, ""),
            Format::QingdaoProblem => plain::qingdao(self)?,
            Format::Oj => named(self.tests.iter(), "", "out"),
            Format::Fuzz => plain::seeds(self),
        };
        files.sort_by(|a, b| alphanumeric_sort::compare_str(&a.0, &b.0));
        Ok(files)
    }

    /// How many of the tests a package in this format holds.
    pub fn tests_in(&self, format: Format) -> usize {
        match format {
            Format::IcpcLegacy | Format::Icpc2025 => {
                HashSet::<&Instance>::from_iter(self.tests.iter().map(|it| &it.game.input)).len()
            }
            _ => self.tests.len(),
        }
    }

    /// The points and the tests of each part that is scored all or nothing.
    pub fn batches(&self) -> Vec<(u32, Vec<usize>)> {
        let whole =
            self.groups.is_empty().then(|| (FULL_SCORE, Vec::from_iter(0..self.tests.len())));
        let parts = self.groups.iter().map(|it| (it.group.points.into(), it.tests.clone()));
        parts.chain(whole).collect()
    }

    fn seconds(&self) -> f64 {
        self.time_limit_ms as f64 / 1000.0
    }

    fn has_ties(&self) -> bool {
        self.tests.iter().any(|test| test.game.input.has_ties())
    }
}

/// Makes the input and answer file of each test. A name begins with a number, so that the files
/// sort in order, and keeps only those characters of the test's name that every judge allows.
fn named<'t>(
    tests: impl ExactSizeIterator<Item = &'t Test>,
    folder: &str,
    answer_extension: &str,
) -> Files {
    let width = tests.len().to_string().len().max(2);
    let pair = |(index, test): (usize, &Test)| {
        let own = test.name.trim_start_matches(|c: char| c.is_ascii_digit());
        let words = own.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
        let suffix: String =
            words.flat_map(|word| ["-", word]).flat_map(str::chars).take(60).collect();
        test.files(&format!("{folder}{:0width$}{suffix}", index + 1), answer_extension)
    };
    tests.enumerate().flat_map(pair).collect()
}

/// Writes `text` as a YAML value. Any JSON string is also valid YAML, so JSON's quoting is used.
fn yaml(text: &str) -> String {
    let is_word = ["Snake", "뱀"].contains(&text);
    if is_word { text.into() } else { Value::from(text).to_string() }
}
