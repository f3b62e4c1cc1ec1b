//! `baem doctor`

use clap::Args;
use rayon::prelude::*;

use super::Status;
use super::console::print;
use super::running::RunArgs;
use crate::common::error::Result;
use crate::report;
use crate::report::locale::say;

#[derive(Args)]
pub(super) struct DoctorArgs {
    #[command(flatten)]
    running: RunArgs,
}

impl DoctorArgs {
    pub fn run(self) -> Result<Status> {
        let machine = self.running.open()?;
        let (table, asked) = (&machine.builder.table, self.running.language.as_ref());
        let ids = match asked {
            Some(id) => vec![id],
            None => Vec::from_iter(table.languages.keys()),
        };
        let checkups: Vec<_> =
            ids.into_par_iter().map(|id| machine.examine(id)).collect::<Result<_>>()?;
        print(report::doctor::render(&checkups, machine.sandbox.runner.protections))?;
        if self.running.require_sandbox {
            self.running.report_gaps(&machine.sandbox.runner.protections.gaps())?;
            print(say!("doctor-complete") + "\n")?;
        }
        let can_judge = checkups.iter().any(|checkup| checkup.trouble.is_none());
        Ok(if can_judge { Status::Fine } else { Status::Failed })
    }
}
