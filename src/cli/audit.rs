//! `baem audit`

use std::path::{Path, PathBuf};

use clap::Args;

use super::Status;
use super::console::{Progress, inform, print};
use super::options::{Jobs, TiesFlag};
use super::outputs::{Outputs, check_folder};
use crate::common::error::{Context, Result};
use crate::common::text::inert_path;
use crate::problem::test::Test;
use crate::report;
use crate::report::locale::say;
use crate::system::files::{cannot_write, write_new};

#[derive(Args)]
pub(super) struct AuditArgs {
    dir: PathBuf,
    #[arg(long, value_name = "FILE", num_args = 0..=1, default_missing_value = "-")]
    json: Option<PathBuf>,
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
    #[arg(long, value_name = "DIR")]
    fill: Option<PathBuf>,
    #[arg(long, value_name = "DIR")]
    subset: Option<PathBuf>,
    #[arg(short, long)]
    verbose: bool,
    #[command(flatten)]
    ties: TiesFlag,
    #[command(flatten)]
    jobs: Jobs,
}

impl AuditArgs {
    pub fn run(self) -> Result<Status> {
        let mut outputs = Outputs::new(true);
        self.json.iter().chain(&self.html).try_for_each(|path| outputs.claim(path))?;
        for folder in self.fill.iter().chain(&self.subset) {
            check_folder(folder).context(cannot_write(folder))?;
        }
        self.jobs.start()?;
        let progress = Progress::new(say!("unit-tests"), 0);
        let audit = crate::sets::audit::Audit::of(&self.dir, self.ties.get(), |total| {
            progress.set_total(total);
            progress.advance(1);
        })?;
        drop(progress);
        if self.json.iter().chain(&self.html).all(|path| path != "-") {
            print(report::audit::render(&audit, self.verbose))?;
        }
        if let Some(path) = &self.json {
            outputs.deliver(path, report::json::audited(&audit)?.as_bytes())?;
        }
        if let Some(path) = &self.html {
            let summary =
                anstream::adapter::strip_str(&report::audit::render(&audit, false)).to_string();
            outputs.deliver(
                path,
                report::overview::page(&inert_path(&self.dir), &audit, &summary)?.as_bytes(),
            )?;
        }
        if let Some(folder) = &self.fill {
            save(folder, "gap-", &audit.fillers()?, audit.answer_extension)?;
        }
        if let Some(folder) = &self.subset {
            save(folder, "", &audit.subset, audit.answer_extension)?;
        }
        Ok(Status::fine_if(!audit.has_gaps()))
    }
}

fn save(folder: &Path, prefix: &str, tests: &[Test], answer_extension: &str) -> Result<()> {
    let files = |test: &Test| test.files(&format!("{prefix}{}", test.name), answer_extension);
    write_new(folder, &tests.iter().flat_map(files).collect::<Vec<_>>())?;
    inform(say!("wrote-tests", tests = tests.len(), path = inert_path(folder)));
    Ok(())
}
