//! `baem shrink`

use std::path::PathBuf;

use anyhow::Result;
use clap::Args;

use super::Status;
use super::console::{inform, print};
use super::options::TiesFlag;
use super::running::{RunArgs, milliseconds};
use crate::judge::{Judgement, Verdict};
use crate::problem::game::Game;
use crate::report::judge::entry;
use crate::search::explain::Effort;
use crate::sets::Test;

/// Reduce an input that a program fails to a small one that it fails in the same way
#[derive(Args)]
#[command(
    allow_missing_positional = true,
    after_help = "Examples:
  baem shrink 뱀.py big.in > small.in

The small input goes to stdout, and its explanation to stderr."
)]
pub(super) struct ShrinkArgs {
    /// The source file
    #[arg(required_unless_present = "cmd")]
    file: Option<PathBuf>,
    /// The failing input; - is standard input
    input: PathBuf,
    /// Settle for the best input once the program has run this long in all
    #[arg(long, value_name = "N", value_parser = milliseconds)]
    seconds: Option<u64>,
    /// Settle for the best input after this many runs
    #[arg(long, value_name = "N", default_value_t = 5000)]
    runs: usize,
    /// Only reduce this input; do not try the known mistakes' witnesses first
    #[arg(long)]
    no_witnesses: bool,
    #[command(flatten)]
    ties: TiesFlag,
    #[command(flatten)]
    running: RunArgs,
}

impl ShrinkArgs {
    pub fn run(self) -> Result<Status> {
        let game = Game::solved(self.ties.read(&self.input)?);
        let test = Test { name: self.input.to_string_lossy().into(), game };
        let (submission, builder) = self.running.start_one(self.file.as_deref())?;
        let mut judgement = Judgement::new(&submission);
        if let Some(program) = judgement.built(builder.build(&submission)?) {
            let run = program.run(&test.game)?;
            if run.verdict == Verdict::Ac {
                inform("The program gets this input right, so there is nothing to shrink.");
                return Ok(Status::Fine);
            }
            let (runs, lanes) = (self.runs, rayon::current_num_threads());
            let effort =
                Effort { runs, own_ms: self.seconds, try_witnesses: !self.no_witnesses, lanes };
            judgement.fail(&builder, &program, (&test, &run), &[], Some(effort))?;
        }
        inform(entry(&judgement, false).trim_end());
        match (judgement.explained.counterexample, judgement.failure) {
            (Some(small), _) => print(small.input)?,
            (None, Some(whole)) => {
                inform("Only a steady WA or RE can be shrunk, so this is the input as it was.");
                print(whole.input)?;
            }
            (None, None) => {}
        }
        Ok(Status::Rejected)
    }
}
