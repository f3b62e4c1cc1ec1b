//! `baem export`

use std::path::PathBuf;

use clap::Args;
use clap::builder::NonEmptyStringValueParser;

use super::Status;
use super::console::{print, warn};
use super::options::TiesFlag;
use crate::report::locale::say;
use crate::search::mistakes::Mistake;
use crate::sets;
use crate::sets::export::{self, Format, Package};
use crate::system::error::Result;
use crate::system::text::inert_path;

/// All that the package formats take, less `unknown`, which fails their checks.
const LICENSES: [&str; 6] =
    ["cc0", "cc by", "cc by-sa", "educational", "permission", "public domain"];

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
        let tests = sets::chosen(self.tests.as_deref(), self.ties.get())?;
        let files = Package {
            tests: &tests,
            author: &self.author,
            license: &self.license,
            explain: Mistake::explanation,
        }
        .files(self.format)?;
        export::write(&files, &self.out)?;

        let name = self.out.file_name().unwrap_or_default().to_string_lossy();
        let is_plain = name.bytes().all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit());
        match self.format {
            Format::IcpcLegacy | Format::Icpc2025 if !is_plain && !export::is_zip(&self.out) => {
                warn(say!("export-odd-name"));
            }
            Format::Hydro if tests.len() >= 50 => {
                warn(say!("export-hydro-limit"));
            }
            _ => {}
        }
        let (tests, files, path) = (tests.len(), files.len(), inert_path(&self.out));
        print(say!("export-wrote", tests, files, path) + "\n").map(|()| Status::Fine)
    }
}
