//! `baem doctor`

use clap::Args;
use rayon::prelude::*;

use super::Status;
use super::console::print;
use super::running::RunArgs;
use crate::report;
use crate::system::error::Result;

#[derive(Args)]
pub(super) struct DoctorArgs {
    #[command(flatten)]
    running: RunArgs,
}

impl DoctorArgs {
    pub fn run(self) -> Result<Status> {
        let builder = self.running.open()?;
        let (table, asked) = (&builder.settings.toolbox.table, self.running.language.as_ref());
        let ids = match asked {
            Some(id) => table.get(id).map(|_| vec![id])?,
            None => Vec::from_iter(table.languages.keys()),
        };
        let checkups: Vec<_> =
            ids.into_par_iter().map(|id| builder.examine(id)).collect::<Result<_>>()?;
        print(report::doctor::render(&checkups, builder.runner.protections))?;
        let can_judge = checkups.iter().any(|checkup| checkup.trouble.is_none());
        Ok(if can_judge { Status::Fine } else { Status::Failed })
    }
}
