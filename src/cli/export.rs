//! `baem export`

use std::path::PathBuf;

use clap::Args;
use clap::builder::NonEmptyStringValueParser;

use super::Status;
use super::console::{print, warn};
use super::options::TiesFlag;
use crate::problem::bounds::TIME_LIMIT_SECONDS;
use crate::report::locale::say;
use crate::search::mistakes::Mistake;
use crate::sets::export::{self, Format, Package};
use crate::sets::{self, Portion};
use crate::system::error::Result;
use crate::system::text::{inert, inert_path};

/// All that the package formats take, less `unknown`, which fails their checks.
const LICENSES: [&str; 6] =
    ["cc0", "cc by", "cc by-sa", "educational", "permission", "public domain"];

/// Hydro's judge cancels every submission to a problem with more, unless it is set to allow that.
const HYDRO_CASES: usize = 100;
const HYDRO_SECONDS: usize = 60;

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
    #[command(flatten)]
    ties: TiesFlag,
}

impl ExportArgs {
    pub fn run(self) -> Result<Status> {
        let (tests, grouping) = sets::chosen(self.tests.as_deref(), self.ties.get())?;
        let (author, license, groups) = (&self.author, &self.license, &grouping.portions(&tests));
        let package =
            Package { tests: &tests, groups, author, license, explain: Mistake::explanation };
        let files = package.files(self.format)?;
        self.cautions(&package).iter().for_each(warn);
        export::write(&files, &self.out)?;
        let (tests, files, path) =
            (package.tests_in(self.format), files.len(), inert_path(&self.out));
        print(say!("export-wrote", tests, files, path) + "\n").map(|()| Status::Fine)
    }

    /// What would surprise its author on the day.
    fn cautions(&self, package: &Package<'_>) -> Vec<String> {
        let name = self.out.file_name().unwrap_or_default().to_string_lossy();
        let is_plain = name.bytes().all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit());
        let is_icpc = matches!(self.format, Format::IcpcLegacy | Format::Icpc2025);
        let is_odd = is_icpc && !is_plain && !export::is_zip(&self.out);
        let mut cautions = Vec::from_iter(is_odd.then(|| say!("export-odd-name")));

        let cases: usize = package.batches().iter().map(|(_, members)| members.len()).sum();
        let seconds = cases * TIME_LIMIT_SECONDS as usize;
        if self.format == Format::Hydro && (cases > HYDRO_CASES || seconds > HYDRO_SECONDS) {
            cautions.push(say!("export-hydro-limit", cases, seconds));
        }
        let numbers = |group: &Portion| {
            let runs = group.members.chunk_by(|a, b| a + 1 == *b);
            let runs = runs.map(|run| format!("{}-{}", run[0] + 1, run[run.len() - 1] + 1));
            format!("{} {}", inert(&group.subtask.name), Vec::from_iter(runs).join(" "))
        };
        cautions.extend(match self.format {
            _ if package.groups.is_empty() => None,
            Format::Dmoj | Format::Hydro | Format::Fuzz => None,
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
