//! `baem mistakes`

use anyhow::Result;
use clap::Args;

use super::Status;
use super::console::{inform, print};
use crate::problem::solve::reference;
use crate::search::mistakes::{self, Mistake};

/// List the known mistakes, or print the input that exposes one
#[derive(Args)]
#[command(after_help = "Examples:
  baem mistakes
  baem mistakes start-cell-unmarked > small.in")]
pub(super) struct MistakesArgs {
    /// Print this mistake's witness to stdout, and what happens on it to stderr
    #[arg(value_parser = by_name)]
    name: Option<&'static Mistake>,
}

pub(super) fn by_name(name: &str) -> Result<&'static Mistake, &'static str> {
    mistakes::named(name).ok_or("no such mistake: `baem mistakes` lists them")
}

impl MistakesArgs {
    pub fn run(self) -> Result<Status> {
        if let Some(mistake) = self.name {
            let witness = mistake.witness();
            let (right, wrong) = (reference(&witness), mistake.run(&witness));
            inform(mistake.explanation());
            inform(format_args!("The answer to this input is {right}; such a program {wrong}."));
            print(witness.to_string())?;
        } else {
            let row =
                |mistake: &Mistake| format!("{:<29} {}\n", mistake.name(), mistake.explanation());
            print(mistakes::all().map(row).collect::<String>())?;
        }
        Ok(Status::Fine)
    }
}
