//! `baem export`

use std::path::{Path, PathBuf};

use clap::Args;
use clap::builder::NonEmptyStringValueParser;

use super::Status;
use super::console::{inform, print, warn};
use super::error::UsageError;
use super::options::{Jobs, TiesFlag};
use super::running::{RunArgs, milliseconds};
use crate::common::error::{Blame, Error, Result};
use crate::common::text::{inert, inert_path};
use crate::judge::{Expectation, Judge};
use crate::problem::bounds::TIME_LIMIT_SECONDS;
use crate::problem::test::Test;
use crate::report::locale::say;
use crate::report::{matrix, overview};
use crate::search::groups::{GroupTests, Groups};
use crate::search::mistakes::Mistake;
use crate::search::run::Verdict;
use crate::sets;
use crate::sets::Manifest;
use crate::sets::export::{self, Format, KOREAN_FOR_BAPCTOOLS, Own, Package};
use crate::submissions::Batch;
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
    #[arg(long, value_name = "N", value_parser = milliseconds)]
    time_limit: Option<u64>,
    #[command(flatten)]
    ties: TiesFlag,
}

/// Judges the setter's solutions on the tests, and refuses a package in which one is not as declared.
fn check_solutions(
    folder: &Path,
    tests: &[Test],
    groups: &Groups,
    time_limit_ms: u64,
) -> Result<()> {
    let (submissions, machine) = RunArgs::usual(time_limit_ms).start_all(&[folder.into()], None)?;
    let judge = Judge::plain(&machine.builder, tests, groups);
    let judgements =
        Batch { machine: &machine, judge, listener: &() }.judge_all(&submissions, |_| Ok(()))?;
    let mut faults = Vec::new();
    for judgement in &judgements {
        let (path, ms) = (inert(&judgement.path), matrix::slowest_ms(judgement));
        // A judge gives no language extra time.
        let is_too_slow = ms > time_limit_ms;
        if let Some(error) = &judgement.error {
            warn(say!("export-not-checked", path, error));
        } else if judgement.is_fine()
            && judgement.expectation == Expectation::ACCEPTED
            && is_too_slow
        {
            warn(say!("export-too-tight", path, ms, limit = time_limit_ms));
        } else if !(judgement.is_fine()
            || is_too_slow && judgement.expectation == Expectation::Exactly(Verdict::Tle))
        {
            faults.push(matrix::surprise(judgement));
        }
    }
    if judgements
        .iter()
        .any(|it| it.expectation == Expectation::ACCEPTED && it.verdict == Some(Verdict::Wa))
    {
        faults.push(say!("export-rules-are-fixed"));
    }
    match faults.is_empty() {
        true => Ok(()),
        false => Err(Error::new(UsageError::NotAsDeclared { faults: faults.join("; ") })
            .blaming(Blame::Data)),
    }
}

impl ExportArgs {
    pub fn run(self) -> Result<Status> {
        Jobs::default().start()?;
        let (tests, groups) = sets::chosen(self.tests.as_deref(), self.ties.get())?;
        let mut own = Own::default();
        if let Some(folder) = &self.tests
            && let Some(sources) = Manifest::read(folder)?.and_then(|it| it.package)
        {
            own = Own::read(&sources, folder)?;
        }
        let time_limit_ms =
            self.time_limit.or(own.time_limit_ms).unwrap_or(TIME_LIMIT_SECONDS * 1000);
        if let Some(folder) = &own.solutions_folder {
            check_solutions(folder, &tests, &groups, time_limit_ms)?;
        }
        let (author, license, groups) = (&self.author, &self.license, &groups.with_tests(&tests));
        let package = Package {
            time_limit_ms,
            describe: overview::ending,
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
        let seconds = (cases * package.time_limit_ms as usize).div_ceil(1000);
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
