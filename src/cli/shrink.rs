//! `baem shrink`

use std::path::PathBuf;

use clap::Args;

use super::Status;
use super::console::{inform, print};
use super::options::TiesFlag;
use super::running::{RunArgs, milliseconds};
use crate::judge::Judgement;
use crate::problem::game::Game;
use crate::report::judge::entry;
use crate::report::locale::say;
use crate::search::executor::Executor;
use crate::search::explain::{Counterexample, Effort};
use crate::search::run::Verdict;
use crate::system::error::Result;
use crate::system::text::path_text;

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
        let (submission, builder) = self.running.start_one(self.file.as_deref())?;
        let mut judgement = Judgement::new(&submission);
        if let Some(program) = judgement.built(builder.build(&submission)?) {
            let run = program.run(&game)?;
            if run.verdict == Verdict::Ac {
                inform(say!("shrink-passes"));
                return Ok(Status::Fine);
            }
            let effort =
                Effort { runs: self.runs, own_ms: self.seconds, try_witnesses: !self.no_witnesses };
            let failure = (path_text(&self.input), Counterexample { game, run });
            judgement.fail(&builder, &program, failure, &[], Some(effort))?;
        }
        inform(entry(&judgement, false).trim_end());
        if let Some(smallest) = judgement.smallest_case() {
            if judgement.explained.counterexample.is_none() {
                inform(say!("shrink-unchanged"));
            }
            print(smallest.game.input.to_string())?;
        }
        Ok(Status::Rejected)
    }
}
