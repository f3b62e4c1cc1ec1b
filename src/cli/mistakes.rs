//! `baem mistakes`

use clap::Args;

use super::Status;
use super::console::{inform, print};
use crate::problem::solve::reference;
use crate::report::game::{advice, outcome};
use crate::report::locale::{say, words};
use crate::search::mistakes::{self, Mistake};
use crate::system::error::Result;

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
