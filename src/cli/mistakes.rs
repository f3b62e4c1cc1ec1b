//! `baem mistakes`

use clap::Args;

use super::Status;
use super::console::{inform, print};
use crate::common::error::Result;
use crate::problem::solve::reference;
use crate::report::game::{advice, outcome};
use crate::report::locale::{say, words};
use crate::search::mistakes::{self, Mistake};

#[derive(Args)]
pub(super) struct MistakesArgs {
    #[arg(value_parser = by_name)]
    name: Option<&'static Mistake>,
}

pub(super) fn by_name(name: &str) -> Result<&'static Mistake, String> {
    mistakes::named(name).ok_or_else(|| say!("value-no-such-mistake"))
}

impl MistakesArgs {
    pub fn run(self) -> Result<Status> {
        if let Some(mistake) = self.name {
            let witness = mistake.witness();
            let (right, wrong) = (reference(&witness), mistake.run(&witness));
            inform(words(&advice(mistake)));
            inform(say!("witness-outcome", answer = right, outcome = outcome(wrong)));
            print(witness.to_string())?;
        } else {
            let row =
                |mistake: &Mistake| format!("{:<29} {}\n", mistake.name(), words(&advice(mistake)));
            print(mistakes::all().map(row).collect::<String>())?;
        }
        Ok(Status::Fine)
    }
}
