//! `baem validate`

use std::collections::HashSet;
use std::path::PathBuf;
use std::sync::Arc;

use clap::Args;
use rayon::prelude::*;

use super::Status;
use super::console::{Progress, print};
use super::options::TiesFlag;
use crate::common::error::Result;
use crate::common::text::inert;
use crate::report::locale::{say, words};
use crate::search::groups::Groups;
use crate::sets::{Fault, Folder, Pair};

#[derive(Args)]
pub(super) struct ValidateArgs {
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    #[command(flatten)]
    ties: TiesFlag,
}

impl ValidateArgs {
    pub fn run(self) -> Result<Status> {
        let (mut pairs, mut faults) = (Vec::new(), Vec::new());
        for path in &self.paths {
            if path.is_dir() {
                let folder = Folder::scan(path)?;
                let groups = Arc::new(folder.groups);
                pairs.extend(folder.pairs.into_iter().map(|pair| (pair, groups.clone())));
                faults.extend(folder.faults);
            } else {
                pairs.push((Pair::of_file(path), Arc::default()));
            }
        }
        let progress = Progress::new(say!("unit-inputs"), pairs.len() as u64);
        let inspect = |(pair, groups): &(Pair, Arc<Groups>)| {
            progress.advance(1);
            pair.inspect(groups, self.ties.get()).map(|(_, faults)| faults)
        };
        let found: Vec<Vec<Fault>> = pairs.par_iter().map(inspect).collect::<Result<_>>()?;
        drop(progress);
        faults.splice(..0, found.into_iter().flatten());

        let mut text: String = faults.iter().map(|fault| inert(&words(fault)) + "\n").collect();
        let faulty: HashSet<&str> = faults.iter().map(|fault| &*fault.file).collect();
        let answers: usize = pairs.iter().map(|(pair, _)| pair.answers.len()).sum();
        text += &(say!("validate-checked", inputs = pairs.len(), answers, faulty = faulty.len())
            + "\n");
        print(text).map(|()| Status::fine_if(faults.is_empty()))
    }
}
