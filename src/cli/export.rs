//! `baem export`

use std::path::PathBuf;

use clap::Args;
use clap::builder::NonEmptyStringValueParser;

use super::Status;
use super::console::{inform, print, warn};
use super::options::TiesFlag;
use crate::common::error::Result;
use crate::common::text::{inert, inert_path};
use crate::problem::bounds::TIME_LIMIT_SECONDS;
use crate::report::locale::say;
use crate::search::groups::GroupTests;
use crate::search::mistakes::Mistake;
use crate::sets;
use crate::sets::Manifest;
use crate::sets::export::{self, Format, KOREAN_FOR_BAPCTOOLS, Own, Package};
use crate::system::files::{folder_of, write_whole};

/// The licences that the package formats accept. `unknown` is left out, because a package with it
/// fails their checks.
const LICENSES: [&str; 6] =
    ["cc0", "cc by", "cc by-sa", "educational", "permission", "public domain"];

/// By default, Hydro's judge cancels every submission to a problem that has more test cases than
/// this.
const HYDRO_CASES: usize = 100;
const HYDRO_SECONDS: usize = 60;
/// Hydro accepts at most this many files when they are added to a problem that already exists.
const HYDRO_FILES: usize = 100;

#[derive(Args)]
pub(super) struct ExportArgs {
    #[arg(long, value_enum, value_name = "NAME")]
    format: Format,
    #[arg(long, value_name = "PATH")]
    out: PathBuf,
    #[arg(long, value_name = "DIR")]
    tests: Option<PathBuf>,
    #[arg(long, value_name = "NAME", default_value = "The baem project", value_parser = NonEmptyStringValueParser::new())]
    author: String,
    #[arg(long, alias = "licence", value_name = "NAME", default_value = "cc0", value_parser = LICENSES)]
    license: String,
    #[arg(long)]
    no_scores: bool,
    #[command(flatten)]
    ties: TiesFlag,
}

impl ExportArgs {
    pub fn run(self) -> Result<Status> {
        let (tests, groups) = sets::chosen(self.tests.as_deref(), self.ties.get())?;
        let (author, license, groups) = (&self.author, &self.license, &groups.with_tests(&tests));
        let mut own = Own::default();
        if let Some(folder) = &self.tests
            && let Some(sources) = Manifest::read(folder)?.and_then(|it| it.package)
        {
            own = Own::read(&sources, folder)?;
        }
        let package = Package {
            tests: &tests,
            groups,
            own: &own,
            has_scores: !self.no_scores,
            author,
            license,
            explain: Mistake::explanation,
        };
        let files = package.files(self.format)?;
        self.cautions(&package, files.len()).iter().for_each(warn);
        export::write(&files, &self.out)?;
        if let Some((_, korean)) = files.iter().find(|(name, _)| name == KOREAN_FOR_BAPCTOOLS) {
            self.supply_korean(korean)?;
        }
        let (tests, files, path) =
            (package.tests_in(self.format), files.len(), inert_path(&self.out));
        print(say!("export-wrote", tests, files, path) + "\n").map(|()| Status::Fine)
    }

    /// Writes the file with the Korean texts for BAPCtools. BAPCtools looks for it only in the
    /// contest's folder, which is the folder that contains the package. An existing file is kept,
    /// because the user may have chosen it.
    fn supply_korean(&self, korean: &[u8]) -> Result<()> {
        let path = folder_of(&self.out).join("latex/lang/ko.tex");
        if export::is_zip(&self.out) {
            warn(say!("export-copy-korean", file = KOREAN_FOR_BAPCTOOLS));
        } else if path.symlink_metadata().is_err() {
            write_whole(&path, korean)?;
            inform(say!("export-wrote-korean", path = inert_path(&path)));
        }
        Ok(())
    }

    /// Returns warnings about things in this package that could surprise its author when a judge
    /// imports or uses it.
    fn cautions(&self, package: &Package<'_>, files: usize) -> Vec<String> {
        let name = self.out.file_name().unwrap_or_default().to_string_lossy();
        let is_plain = name.bytes().all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit());
        let is_icpc = matches!(self.format, Format::IcpcLegacy | Format::Icpc2025);
        let is_odd = is_icpc && !is_plain && !export::is_zip(&self.out);
        let mut cautions = Vec::from_iter(is_odd.then(|| say!("export-odd-name")));
        let has_statement =
            is_icpc || matches!(self.format, Format::Hydro | Format::QingdaoProblem);
        cautions.extend(
            (package.own.has_wording() && !has_statement).then(|| say!("export-no-statement")),
        );
        cautions
            .extend((package.own.has_solutions() && !is_icpc).then(|| say!("export-no-solutions")));

        let cases: usize = package.batches().iter().map(|(_, members)| members.len()).sum();
        let seconds = cases * TIME_LIMIT_SECONDS as usize;
        if self.format == Format::Hydro && (cases > HYDRO_CASES || seconds > HYDRO_SECONDS) {
            cautions.push(say!("export-hydro-limit", cases, seconds));
        }
        cautions.extend(
            (self.format == Format::Hydro && files > HYDRO_FILES)
                .then(|| say!("export-hydro-files")),
        );
        let numbers = |counted: &GroupTests| {
            let runs = counted.tests.chunk_by(|a, b| a + 1 == *b);
            let runs = runs.map(|run| match run {
                [first, .., last] => format!("{}-{}", first + 1, last + 1),
                _ => (run[0] + 1).to_string(),
            });
            format!("{} {}", inert(&counted.group.name), Vec::from_iter(runs).join(" "))
        };
        cautions.extend(match self.format {
            _ if package.groups.is_empty() => None,
            Format::Dmoj | Format::Hydro | Format::Fuzz => None,
            Format::IcpcLegacy if self.no_scores => None,
            Format::IcpcLegacy => Some(say!("export-domjudge-groups")),
            Format::Icpc2025 => Some(say!("export-unscored-groups")),
            Format::Qingdao | Format::QingdaoProblem | Format::Oj | Format::Boj => Some(say!(
                "export-no-groups",
                tests = Vec::from_iter(package.groups.iter().map(numbers))
            )),
        });
        cautions
    }
}
